dialogs-try = 试走
dialogs-coach = 教练
dialogs-solve = 求解

dialogs-menu = 菜单
dialogs-menu-new-game = 新游戏…
dialogs-menu-open = 打开
dialogs-menu-picture = 图片
dialogs-menu-lab = 实验室
dialogs-menu-code = 编写求解器
dialogs-menu-manual = 手册
dialogs-menu-about = 关于
dialogs-teach = 布置为作业
dialogs-learn = 学习解法

dialogs-menu-site = Ninefold
dialogs-menu-game = 游戏
dialogs-menu-help = 帮助
dialogs-menu-board = 棋盘
dialogs-menu-yours = 我的

dialogs-new-levels = 去闯关
dialogs-new-more = 更多
dialogs-new-start = 开始

dialogs-how-to-play = 玩法
dialogs-how-try = 记住当前局面；之后走的几步可以“保留”，也可以“放弃”并退回这里
dialogs-how-keys = 按键
dialogs-how-undo-keys = Ctrl+Z、Ctrl+Y
dialogs-how-undo = 撤销、重做
dialogs-how-by-ear = 用读屏或打字来玩
dialogs-how-keys-note = 焦点在棋盘上时，这些按键才有效。按 ? 可打开本列表。
dialogs-how-typing-note = 使用读屏软件时，可以在棋盘之后找到“走法或问题”输入框。也可以在“设置”中让它显示出来。

dialogs-share = 分享
dialogs-share-line = 分享文案
dialogs-share-link = 棋盘链接
dialogs-share-board = 当前棋盘
dialogs-share-as-dealt = 只分享开局，不含我的走法
dialogs-share-record = 本局的作答记录
dialogs-share-practice = 练习棋盘没有作答记录。
dialogs-share-replay = 回放没有作答记录。
dialogs-share-too-long = 这一局太长，没能完整保存。如需作答记录，请重新开始并完成。

dialogs-open-title = 打开棋盘
dialogs-open-text = 输入或粘贴棋盘，也可拖入文件
dialogs-open-same-setup = 与本局相同
dialogs-open-file = 选择文件
dialogs-open-reading = 正在读取文件
dialogs-open-confirm = 打开
dialogs-open-as-answer = 作为答案播放
dialogs-open-answer = 这是当前棋盘的一份答案。点“打开”会从开局起播放其中的 { $moves } 步。
dialogs-open-preview = 识别出的棋盘
dialogs-open-read = 识别结果
dialogs-open-read-size = 识别结果：{ $size }

dialogs-review = 复盘
dialogs-review-back = 已回到第 { $number } 步之前，换个走法试试。

dialogs-finish = 结束并移除我的作答
dialogs-finish-title = 结束在这台电脑上的作答
dialogs-finish-removes = 这会从此浏览器中移除你的作答，以免被下一个人看到。
dialogs-finish-marks-kept = 你的成绩仍会保留在课程中。
dialogs-finish-others = 这份作业中未填学号的其他游戏也会一并移除。
dialogs-finish-undelivered = 你还有部分作答没有传到成绩册，请先复制作答记录。
dialogs-finish-copy-first = 请先复制作答记录，它可能是你唯一的凭据。
dialogs-finish-record = 你的作答记录
dialogs-finish-confirm = 移除我的作答
