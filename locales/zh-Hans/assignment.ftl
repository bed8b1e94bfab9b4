assignment-name = 作业
assignment-id = 学号：{ $id }
assignment-change = 修改
assignment-change-id = 修改学号
assignment-full-within =
    { $moves ->
        [0] 满分要求：最少步数。
       *[other] 满分要求：最少步数 + { $moves } 步。
    }
assignment-full-for-solving = 解开即得满分。
assignment-by-share = 按正确率评分。
assignment-help-free = 使用辅助不扣分。
assignment-hints-free = 使用提示不扣分。
assignment-no-hints = 不能使用提示。
assignment-no-help = 不能使用辅助。
assignment-being-marked = 解开了。正在评分，请不要离开…
assignment-no-marks = 暂无成绩。
assignment-marks = 成绩：{ $marks }%。

assignment-hand-in = 请提交作答记录。
assignment-sending = 正在发送…
assignment-stored = 已记入成绩册。
assignment-moves-unsaved = 最近几步还没保存。
assignment-passed = 已传给课程页面。
assignment-not-stored = 未记入成绩册。
assignment-unreachable = 无法连接成绩册。
assignment-review = 当前为回顾模式，不会记录新内容。
assignment-preview = 当前为预览模式，不会记录任何内容。
assignment-practice = 这个棋盘仅供练习。
assignment-in-set-record = 已写入习题集的作答记录。

assignment-moves-failed = 成绩册已收到你的成绩，但还没收到最近几步。本页面会继续重试。
assignment-marks-failed = 你的成绩还没传到成绩册。只要本页面开着，就会继续重试。
assignment-attempt-closed = 本次作答已关闭，更高的成绩不会被记录。请在课程平台上另开一次作答。
assignment-preview-failed = 预览模式不会记录任何内容。请在此浏览器中正式进入该活动，以发送成绩。
assignment-no-minimum = 满分取决于最少步数，但没能算出最少步数。
assignment-copy-left = 课程平台上的副本保持原样。
assignment-record-to-hand-in = 要提交的作答记录
assignment-keep-work = 为免丢失作答，请{ $link }
assignment-own-tab = 在新标签页中继续
assignment-back-to-assigned = 这是练习棋盘：返回作业棋盘

assignment-whose-won = 此浏览器中有一局游戏，用 { $moves } 步完成。是你的吗？
assignment-whose-won-tries = 此浏览器中有一局游戏，作答 { $tries } 次后完成。是你的吗？
assignment-whose-begun = 此浏览器中有一局游戏，已走了 { $moves } 步。是你的吗？
assignment-whose-begun-tries = 此浏览器中有一局游戏，已作答 { $tries } 次。是你的吗？
assignment-mine = 是我的
assignment-not-mine = 不是我的

assignment-own-board = 你的专属棋盘
assignment-who = 是谁在作答？
assignment-id-decides = 题目会根据你的学号生成。
assignment-type-id = 请输入学号，须与老师登记的一致。
assignment-student-id = 学号
assignment-work-is-mine = 已有的作答是我的，请保留
assignment-start = 开始

assignment-finished = 已结束
assignment-work-removed = 你在这份作业中的作答已从此浏览器移除。
assignment-start-again = 再次开始

assignment-restoring-bar = 正在恢复
assignment-restoring = 正在恢复你的作答…
assignment-no-record = 这里没有作答记录。作答记录以 NF1~ 开头。
assignment-not-a-record = “{ $text }”不是作答记录。作答记录以 NF1~ 开头。
assignment-record-too-long = 作答记录不能超过 1 MB。
assignment-record-newer = 这份作答记录来自较新版本的 Ninefold。
assignment-record-changed = 这份作答记录不完整或被改动过：校验和不符。
assignment-record-of-other = 这份作答记录的学号是“{ $id }”，与你的不符。
assignment-record-unrelated = 这份作答记录里没有本作业任何棋盘的走法。
