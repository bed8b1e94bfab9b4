lightup-aim = 在格子里放灯，把每一格都照亮。
lightup-rules = 灯光沿所在的行和列照出去，遇到黑格为止；两盏灯不能互相照到。黑格上的数字表示它上下左右四格中有几盏灯。
lightup-picture-lit = 放灯照亮所有格子
lightup-picture-clash = 任意两灯不能互照
lightup-picture-clue = 2 的旁边有 2 盏灯

lightup-click = 点击
lightup-click-does = 放置或拿走一盏灯；在“标记”模式下则是标记
lightup-right-click = 右键单击或长按
lightup-right-click-does = 标记这一格不放灯
lightup-drag = 拖动
lightup-drag-does = 连续标记；从已有标记处开始则是擦除
lightup-arrows = 方向键
lightup-arrows-does = 移动光标
lightup-enter = 回车键或空格键
lightup-enter-does = 相当于点击
lightup-put-keys = L、X、Delete
lightup-put-keys-does = 在光标处放灯、标记或清除
lightup-look-key = S
lightup-look-key-does = 读出光标四个方向上有什么

lightup-type-put = 放灯 3 4
lightup-type-put-does = 在第 3 行第 4 列放灯；“标记”和“清除”用法相同
lightup-type-where = 查找灯
lightup-type-where-does = 列出所有的灯；也可以查找“标记”“黑格”“数字”或“数字 2”

lightup-easy = 简单：逐个看数字或格子
lightup-medium = 中等：看数字能否凑够灯
lightup-hard = 困难：先假设，再推演
lightup-deal = { $size }，{ $difficulty }
lightup-too-small =
    { $difficulty ->
        [easy] { $size } 太小，无法生成简单的对称谜题：至少需要 { $least }。
        [medium] { $size } 太小，无法生成中等难度的对称谜题：至少需要 { $least }。
       *[hard] { $size } 太小，无法生成困难的对称谜题：至少需要 { $least }。
    }

lightup-dark-counter = 暗格
lightup-modes = 点击时放置什么
lightup-mode-light = 灯
lightup-mode-mark = 标记
lightup-look = 读出光标四个方向上有什么
lightup-show-errors = 立即标出冲突的灯和无法满足的数字
lightup-won = 全亮了！
lightup-print = 打印
lightup-print-lights = 连我放的灯一起打印
lightup-share-kit = KIT 描述格式
lightup-share-tatham = Tatham 游戏 ID
lightup-share-puzzlink = puzz.link

lightup-cell-block = 黑格
lightup-cell-clue = 数字 { $number }
lightup-cell-clue-met = 数字 { $number }，已满足
lightup-cell-clue-over = 数字 { $number }，灯太多
lightup-cell-clue-starved = 数字 { $number }，凑不够灯
lightup-cell-light = 灯
lightup-cell-clash = 灯，与另一盏冲突
lightup-cell-dark = 暗格
lightup-cell-lit = 亮格
lightup-cell-marked-dark = 暗格，有标记
lightup-cell-marked-lit = 亮格，有标记

lightup-hint-light = { $cell }，在这里放灯
lightup-hint-mark = { $cell }，这里不放灯
lightup-hint-empty = { $cell }，把它去掉
lightup-hint-part = { $cell }，与提示有关

lightup-put-light =
    { $cells ->
        [1] 已在{ $place }放灯。
       *[other] 已在 { $cells } 个格子里放灯。
    }
lightup-put-mark =
    { $cells ->
        [1] 已标记{ $place }。
       *[other] 已标记 { $cells } 格。
    }
lightup-emptied =
    { $cells ->
        [1] 已清除{ $place }。
       *[other] 已清除 { $cells } 格。
    }
lightup-met = { $place }的数字 { $number } 已满足。
lightup-still-dark = 还有 { $cells } 个暗格。

lightup-new-clash = { $place }的灯和另一盏互相照到了。
lightup-new-over = { $place }的数字 { $number } 旁边灯太多了。
lightup-new-starved = { $place }的数字 { $number } 凑不够灯了。
lightup-not-solved =
    { $others ->
        [0] 全亮了，但还没解开。{ $fault }
       *[other] 全亮了，但还没解开。{ $fault }另外还有 { $others } 处错误。
    }
lightup-fault-clash = { $first }和{ $second }的灯互相照到了。
lightup-fault-over = { $place }的数字 { $number } 旁边有 { $lights } 盏灯，太多了。
lightup-fault-under = { $place }的数字 { $number } 旁边有 { $lights } 盏灯，还不够。

lightup-sees = 从{ $place }看。上方：{ $up }。右方：{ $right }。下方：{ $down }。左方：{ $left }。
lightup-sees-dark = { $cells } 个暗格
lightup-sees-marked-dark = { $cells } 个有标记的暗格
lightup-sees-lit = { $cells } 个亮格
lightup-sees-marked-lit = { $cells } 个有标记的亮格
lightup-sees-edge = 边缘
lightup-sees-clue = 数字 { $number }
lightup-sees-block = 黑格
lightup-sees-light = 灯

lightup-editor = 编辑器
lightup-brushes = 要画的内容
lightup-draft = 草稿
lightup-cell-empty = 空白
lightup-symmetric = 保持黑格对称
lightup-clear = 清空
lightup-copy-game = 复制当前谜题
lightup-share = 分享
lightup-play = 开始玩
lightup-draft-facts = { $size }，{ $blocks } 个黑格
lightup-counting = 正在统计解的个数…
lightup-solutions-none = 无解。
lightup-solutions-one = 有唯一解。
lightup-solutions-some = 至少有一个解。时间不够，无法确定是否唯一。
lightup-solutions-unknown = 求解器没能算出解的个数。
lightup-solutions-several = 有多个解。{ lightup-solution-a } 和 { lightup-solution-b } 标出了其中两个解的不同之处。
lightup-solution-a = A
lightup-solution-b = B
lightup-cell-only-in = 空白，只有解 { $letter } 在这里放灯

lightup-wrong-clash = 两盏灯互相照到了。请撤销，选一个还暗着的格子。
lightup-wrong-count = 有个黑格旁边的灯比它的数字多。请撤销，再数一数。
lightup-wrong-mark = 你标记的格子里有一格必须放灯。点“撤销”可以收回标记。
lightup-dead-end = 灯放在那里就无解了。请撤销，换一格试试。

lightup-lesson-1-title = 照亮每一格
lightup-lesson-1-idea = 点一下格子放灯，再点一下拿走。灯会照亮它所在的行和列。
lightup-lesson-1-task = 照亮全部五个格子。一盏灯就够了。
lightup-lesson-1-moral = 每一格都亮了，这样就赢了。

lightup-lesson-2-title = 灯要互相避开
lightup-lesson-2-idea = 灯不能互相照到，所以新的灯总是放在暗格上。黑格会挡住灯光。
lightup-lesson-2-task = 照亮黑格周围的每一格。
lightup-lesson-2-moral = 灯光可以交叉。只要中间隔着黑格，两盏灯也可以在同一行。

lightup-lesson-3-title = 数字就是灯数
lightup-lesson-3-idea = 数字表示黑格的上下左右共有几盏灯。这个 3 的旁边正好只有三格。
lightup-lesson-3-task = 在 3 的旁边把灯放齐。
lightup-lesson-3-wrong = 3 需要放灯的格子被这盏灯照到了。请撤销，紧挨着 3 放。
lightup-lesson-3-moral = 解题时先找这样的数字：旁边能放灯的格子，正好每格都得放。

lightup-lesson-4-title = 标记不能放的格子
lightup-lesson-4-idea = 0 的旁边不能放灯，灯已放齐的数字旁边也不能再放。用“标记”给这些格子打上叉。
lightup-lesson-4-task = 标记 0 旁边的两格，然后切换到“灯”：每个 1 都只剩一格可放。
lightup-lesson-4-wrong = 有个 1 只剩一格可放，却被这盏灯照到了。请撤销，把灯放在 1 的旁边。
lightup-lesson-4-moral = 标记只是你的笔记，但每多一个，数字的选择就少一个。

lightup-lesson-5-title = 唯一的光源
lightup-lesson-5-idea = 0 旁边的格子虽然有标记，但也必须被照亮。能放灯的格子里，只有一格照得到左上角。
lightup-lesson-5-task = 先照亮左上角，再照亮右上角。
lightup-lesson-5-wrong = 这样上面两个角就没法都照亮了。请撤销，看看哪些格子照得到它们。
lightup-lesson-5-moral = 数字帮不上忙时，就挑一个暗格，想想它的光能从哪里来。

lightup-lesson-6-title = 别让数字凑不够灯
lightup-lesson-6-idea = 如果在第 2 行第 1 列放灯，1 旁边能放灯的两格都会被照到，1 就没地方放灯了。所以要标记这一格。
lightup-lesson-6-task = 标记第 2 行第 1 列。这时还有哪一格能照亮左上角？
lightup-lesson-6-wrong = 这样要么 1 凑不够灯，要么有格子照不亮。请撤销，看看那盏灯照到了哪里。
lightup-lesson-6-moral = 留意数字斜角上的格子。3 的斜角上永远不会有灯。

lightup-lesson-7-title = 别让格子照不到光
lightup-lesson-7-idea = 正中央有标记，只能由它左边或下边的格子来照亮。如果在左下角放灯，这两格都会被照到，不能再放灯。
lightup-lesson-7-task = 标记左下角，然后解完这道题。
lightup-lesson-7-wrong = 这样就没有格子能照亮正中央了。请撤销，标记那个角。
lightup-lesson-7-moral = 如果一盏灯让某个暗格再也照不到光，这盏灯就放错了。

lightup-lesson-8-title = 两个数字共用格子
lightup-lesson-8-idea = 2 和右侧的 1 共用两格，而 1 只允许这两格里有一盏灯。所以 2 旁边的第三格必须放灯。
lightup-lesson-8-task = 在 2 的左边放灯，再接着往下解。
lightup-lesson-8-wrong = 灯放在那里就无解了。请撤销，数数每个数字还能放几盏。
lightup-lesson-8-moral = 斜角相邻的两个数字共用两格。数一数它们各自允许那里放几盏灯。

lightup-lesson-9-title = 一灯两用
lightup-lesson-9-idea = 角上的 1 旁边有两格，这两格也都挨着另一个 1。无论灯放在哪一格，另一个 1 都会同时满足。
lightup-lesson-9-task = 找到靠上的那个 1，标记它上边和右边的格子，然后解完这道题。
lightup-lesson-9-wrong = 灯放在那里就无解了。请撤销，想想你排除的每一格要靠哪里照亮。
lightup-lesson-9-moral = 就算还不知道灯放在哪里，也能先排除一些格子。

lightup-lesson-10-title = 先假设，再推演
lightup-lesson-10-idea = 假设左下角有灯，上面的 1 就只能把灯放在右上角，于是下面的 1 旁边就没有暗格了。
lightup-lesson-10-task = 标记左下角，然后解完这道题。
lightup-lesson-10-wrong = 顺着这盏灯推下去，要么有个 1 凑不够灯，要么有格子照不亮。请撤销，标记这一格。
lightup-lesson-10-moral = 这是最后一种推理方法，足以对付任何困难的谜题。游戏中可以用“试走”验证猜想，不对就全部收回。
