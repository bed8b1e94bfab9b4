controls-page-title = { $title } · Ninefold

controls-copy = 复制：{ $label }
controls-copied = 已复制。
controls-copy-by-hand = 已选中，请按 Ctrl+C 或长按复制。

controls-draft-list = 谜题
controls-draft-name = 名称
controls-draft-rename = 重命名
controls-draft-new = 新建谜题
controls-draft-unsaved = 无法保存这道谜题：浏览器存储被禁用或已满。

controls-step-slider = 已走步数
controls-step-back = 上一步
controls-step-on = 下一步
controls-step-mistake = 下一处失误

controls-file-unreadable = 无法读取“{ $name }”。
controls-file-too-large = “{ $name }”太大了，不能超过 { $megabytes } MB。
controls-file-empty = “{ $name }”是空文件。
controls-picture-undecodable = 无法解码“{ $name }”：文件已损坏，或是此浏览器不支持的格式，如 HEIC 或 SVG。JPEG、PNG、WebP 和 GIF 都可以使用。
controls-picture-other-type = “{ $name }”不是图片，它的类型是 { $kind }。
