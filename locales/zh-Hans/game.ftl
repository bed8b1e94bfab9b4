game-daily-title = { $title }（{ $day }）
game-level-title = { $title }第 { $level } 关
game-with-options = { $title }，{ $options }
game-options-button = 大小和选项：{ $deal }
game-menu = 菜单

game-dealing-bar = 正在生成
game-dealing-board = 正在生成棋盘…
game-no-board-in-time = 生成棋盘超时，换个小一点的试试。
game-bad-link = 无法打开此链接。{ $detail }
game-not-here = 此页面没有“{ $title }”。
game-daily-too-early = { $day }的每日谜题还没发布。今天是 { $today }。
game-save-newer = 有一个存档来自较新版本的 Ninefold。
game-save-damaged = 有一个存档已损坏。
game-save-set-aside = 它原样保留在“我的游戏”的“已搁置”中。

game-start-new = 开始新游戏
game-last-result = 最近结果
game-stop-coach = 关闭教练
game-do-it = 照做
game-dismiss = 关闭
game-play-this-one = 就用这个解
game-play = 播放
game-pause = 暂停
game-step = 单步
game-stop = 停止
game-speed = 速度 { $speed }×
game-solver-working = 求解器正在计算

game-trial = 试走 { $depth }
game-keep = 保留
game-discard = 放弃
game-trial-begun = 已记住当前局面。先走几步试试，再选“保留”或“放弃”。
game-too-many-trials = 试走最多 { $most } 层，请先保留或放弃一层。
game-trial-kept = 已保留 { $moves } 步，合为一次操作。
game-trial-discarded = 已放弃 { $moves } 步，点“重做”可以恢复。
game-trial-empty = 试走已结束，一步也没走。
game-trials-ended = 进行中的 { $trials } 层试走已结束。

game-new = 新游戏开始了。
game-opened = 已打开。
game-resumed = 已回到之前的一局。
game-previous = 已回到上一局。
game-followed = 从本局最后保存的地方继续。
game-undone = 已撤销。
game-redone = 已重做。
game-restarted = 已回到开局。
game-restart-undone = 已撤销“重新开始”。
game-moves-made = 目前走了 { $moves } 步。
game-tries-made = 目前作答 { $tries } 次。
game-mistake-stands = 出错后不能撤销。
game-coach-off = 教练已关闭。
game-coach-left = 本局还没用过辅助，教练已自动关闭。

game-dealing = 生成中…
game-thinking = 思考中…
game-found = 已找到 { $moves } 步的解，正在找更好的。
game-playing-solution = 正在播放解法，共 { $moves } 步。
game-playing-minimum = 正在播放最短解法，共 { $moves } 步。
game-out-of-time = 没能在限定时间内找到解。
game-stopped = 已停止。
game-has-changed = 求解器开始计算后，局面已经变了。

game-playing-answer = 正在播放答案中的 { $moves } 步。
game-wrong-step = 第 { $step } 步有误。{ $detail }
game-answer-ends = 答案到此结束，但谜题还没解开。
game-line-read = 已读取第 { $line } 行。
game-lines-read = 已读取第 { $first } 至 { $last } 行。

game-cannot-save = 无法保存本局：浏览器存储被禁用或已满。
game-storage-nearly-full = 浏览器存储快满了，请到“我的游戏”中腾出空间。
game-unsolvable = 这个棋盘无解。

game-rules = 规则
game-got-it = 知道了

game-solved = 解开了！
game-retry-is-helped = 再玩这个棋盘会算作用了辅助。
game-retry-from-here = 从这里再试
game-read-position = 朗读此局面

game-share = 分享
game-share-link = 谜题链接

game-show-timer = 显示计时器
game-animate = 显示移动动画
game-play-sounds = 播放音效
game-show-typing = 显示走法输入框（语音控制）
