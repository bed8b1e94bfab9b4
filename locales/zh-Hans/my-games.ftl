my-games-tabs = 本页栏目
my-games-saved = 存档
my-games-history = 历史
my-games-bests = 个人最佳
my-games-manual = 手册中的本页说明

my-games-storage-blocked = 此浏览器禁用了本站的存储，你玩的游戏都不会保存。
my-games-storage-tight = 浏览器存储快满了，之后的进度可能无法保存。请先导出备份，再删掉不需要的内容。图片最占空间。
my-games-storage-lasts = 这些内容会一直保存在此浏览器中，除非你删除它们或清除浏览器数据。
my-games-storage-may-go = 空间不足、多日未访问或关闭无痕窗口时，浏览器可能会清除这些内容。保险起见，请导出备份。

my-games-none = 这里还是空的。游戏开始后每一步都会自动保存，没玩完的会在这里等你。
my-games-assignments = 作业
my-games-assignments-note = 只要你不删除，就会一直保留。从这里打开后的作答不会发送到课程，请自行提交作答记录。
my-games-in-progress = 进行中
my-games-in-progress-note = 因开新局而中断的游戏，只保留最近 { $games } 局，更早的会被删除。
my-games-code = 你的 Python 代码
my-games-code-note = 只要你不删除，就会一直保留。
my-games-puzzles = 你的谜题
my-games-pictures = 你的图片
my-games-set-aside = 已搁置
my-games-they-stay = 只要你不删除，就会一直保留。
my-games-latest-results = 最近战绩
my-games-result = { $moves } 步，用时 { $time }
my-games-result-helped = { $moves } 步，用时 { $time }，用了辅助

my-games-draft = 谜题 { $number }
my-games-draft-copy = { $name }（副本）
my-games-untitled = 未命名
my-games-your-picture = 你的图片
my-games-undated-save = 由旧版本保存
my-games-finished = 用 { $moves } 步完成
my-games-finished-tries = 作答 { $tries } 次后完成
my-games-stuck = { $moves } 步后无路可走
my-games-stuck-tries = 作答 { $tries } 次后无法继续
my-games-figure = { $label } { $value }
my-games-with-help = 用了辅助
my-games-student = 学号 { $id }
my-games-marks = 成绩：{ $marks }%
my-games-marks-no-link = 要查看成绩和作答记录，请重新打开这份作业的链接。
my-games-marks-unknown = 成绩取决于最少步数，目前还没算出。
my-games-code-lines = Python，{ $lines } 行
my-games-code-versions = { $versions } 个历史版本
my-games-editor = { $game }编辑器
my-games-try-again = 点击再试一次。
my-games-newer = 来自较新版本
my-games-newer-advice = 联网后刷新页面即可打开。
my-games-damaged = 损坏的存档
my-games-damaged-advice = 无法读取。
my-games-download = 点击下载。
my-games-delete = 删除“{ $title }”
my-games-deleted = 已删除“{ $title }”。
my-games-cant-open = 无法打开：浏览器存储被禁用或已满。
my-games-cant-bring-back = 无法恢复：浏览器存储已满。

my-games-hidden = 填过学号的作答
my-games-hidden-press = 如果是你的，请点击。
my-games-id-title = 是你的吗？
my-games-id-ask = 这份作答填过学号。输入你的学号即可查看。
my-games-id-label = 学号
my-games-id-wrong = 这份作答用的是另一个学号。
my-games-id-show = 显示我的作答
my-games-id-shown = 正在显示“{ $id }”的作答。
my-games-remove-all = 这会从此浏览器中移除你的所有作业和学号。
my-games-remove-warning = 如果还有作答记录没提交，请先复制。

my-games-history-none = 这里还是空的。每赢一局，都会记下用时和步数。
my-games-choose-group = 游戏和大小
my-games-not-dealt = { $deal }（关卡、每日谜题或自选棋盘）
my-games-choose-figure = 指标
my-games-pace = 每秒步数
my-games-best-game = 单局最佳
my-games-best-average = { $games }{ "\u00A0" }局平均最{ "\u2060" }佳
my-games-latest = 最近 { $value }
my-games-history-note = 计算平均值时会去掉最好和最差的各一局。用了辅助的、赢过后重玩的，都不计入。
my-games-chart =
    { $figure ->
       *[time] { $games } 局中每局的用时。具体数据见表格。
        [moves] { $games } 局中每局的步数。具体数据见表格。
        [score] { $games } 局中每局的得分。具体数据见表格。
        [pace] { $games } 局中每局的每秒步数。具体数据见表格。
    }
my-games-game = 单局
my-games-uncounted = 不计入
my-games-line-of-5 = 5 局平均
my-games-line-of-12 = 12 局平均
my-games-table = 战绩，最新的在前
my-games-average = { $games }{ "\u00A0" }局平{ "\u2060" }均
my-games-undated = 无日期
my-games-row = { $moves } 步，用时 { $time }。
my-games-row-helped = 用了辅助。
my-games-row-repeat = 之前赢过。
my-games-show-latest = 显示最近 { $games } 局
my-games-show-all = 显示全部
my-games-export-csv = 导出为 CSV

my-games-bests-none = 还没有个人最佳。赢一局新游戏，且全程不用辅助，就能创下纪录。
my-games-bests-note = 只计随机棋盘的首次获胜，且不能使用辅助。
my-games-best-time = 用时

my-games-export = 导出
my-games-import = 导入
my-games-import-no-backup = 这不是 Ninefold 的备份文件：备份以“Ninefold backup”开头。
my-games-import-newer = 这份备份来自较新版本的 Ninefold。
my-games-import-cut-off = 这份备份不完整，缺少结尾。未导入任何内容。
my-games-import-damaged = 这份备份在导出后被改动或已损坏。未导入任何内容。
my-games-import-unsaved = 浏览器存储被禁用，或放不下这份备份。未导入任何内容。
my-games-nothing-added = 没有新增内容：备份中的游戏和进度，此浏览器里都已经有了。
my-games-added = 已添加：{ $list }。
my-games-added-games = { $count } 局游戏
my-games-added-drafts = { $count } 道自制谜题
my-games-added-code = { $count } 个代码版本
my-games-added-pictures = { $count } 张图片
my-games-added-results = { $count } 条战绩
my-games-added-days = { $count } 道每日谜题
my-games-added-levels = { $count } 个关卡
my-games-added-bests = { $count } 项个人最佳
my-games-added-lessons = { $count } 节已学完的教程
my-games-added-coursework = { $count } 道作业题
my-games-added-assignments = { $count } 份你布置的作业
my-games-added-helped = { $count } 条辅助使用记录
my-games-added-settings = { $count } 项设置
my-games-added-aside = { $count } 个已搁置的存档
my-games-added-other = { $count } 项其他内容
