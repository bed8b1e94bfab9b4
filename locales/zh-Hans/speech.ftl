speech-field = 走法或问题
speech-read-board = 朗读棋盘
speech-ask-to-do = 还剩什么？
speech-ask-where = { $name }在哪？
speech-ask-again = 再说一遍

speech-large-board = 共 { $rows } 行，每行 { $columns } 格。
speech-ask-for-line = 请指定要朗读的行或列。
speech-row = 第 { $row } 行：{ $cells }。
speech-column = 第 { $column } 列：{ $cells }。
speech-cell = { $place }：{ $cell }。
speech-run = { $count } 个{ $cell }
speech-nowhere = { $name }：没有。
speech-places = { $name }：{ $places }。
speech-first-places = { $name }，共 { $all } 处，前 { $listed } 处是：{ $places }。
speech-landmark = { $place }，{ $what }
speech-between-places = ；
speech-goal = 目标：{ $board }

speech-empty-line = 请输入走法、问题或“{ $help }”。
speech-unknown-start = “{ $word }”不是这里可用的走法或问题。输入“{ $help }”可查看列表。
speech-unknown-word = 无法理解“{ $after }”后面的“{ $word }”，没有执行任何操作。
speech-unfinished = “{ $word }”这句还不完整。输入“{ $help }”可查看列表。
speech-no-place = 每个位置都要给出行号和列号。
speech-no-cell = 这个 { $size } 的棋盘上没有第 { $row } 行第 { $column } 列。
speech-no-row = 没有第 { $row } 行，一共只有 { $last } 行。
speech-no-column = 没有第 { $column } 列，一共只有 { $last } 列。
speech-no-change = 这样不会有任何变化，所以没有执行。
speech-game-over = 本局已结束。
speech-no-trial = 当前不在试走中。
speech-no-hint = 目前没有可以照做的提示。
speech-not-now = 现在不能这样做。

speech-gap = 空格
speech-the-gap = 空格
speech-strays = 错位滑块
speech-all-home = 所有滑块都已归位。
speech-not-home = 未归位：{ $tiles }。
speech-many-not-home = 还有 { $count } 个滑块未归位，其中最小的是 { $lowest } 号。
speech-no-tile = 没有 { $tile } 号滑块。
speech-not-in-line = { $tile } 号滑块和空格既不同行，也不同列。
speech-other-way =
    { $way ->
        [up] { $tile } 号滑块只能向上滑。
        [right] { $tile } 号滑块只能向右滑。
        [down] { $tile } 号滑块只能向下滑。
       *[left] { $tile } 号滑块只能向左滑。
    }
speech-none-slides =
    { $way ->
        [up] 没有滑块能向上滑。
        [right] 没有滑块能向右滑。
        [down] 没有滑块能向下滑。
       *[left] 没有滑块能向左滑。
    }

speech-clue = 数字 { $number }
speech-block = 黑格
speech-light = 灯
speech-dark = 暗格
speech-lit = 亮格
speech-marked-dark = 有标记的暗格
speech-marked-lit = 有标记的亮格

speech-dark-cells = 暗格
speech-unmet = 缺灯的数字
speech-conflicts = 冲突
speech-lights = 灯
speech-lit-cells = 亮格
speech-marks = 标记
speech-blocks = 黑格
speech-clues = 数字
speech-clues-of = 数字 { $number }

speech-lightup-to-do = 暗格 { $dark } 个，缺灯的数字 { $unmet } 个，冲突 { $conflicts } 处。
speech-is-block = { $place }是黑格。
speech-has-light = { $place }已经有灯了。
speech-has-mark = { $place }已经有标记了。
speech-has-nothing = { $place }没有可清除的东西。
speech-no-light = { $place }没有灯。
speech-no-mark = { $place }没有标记。

speech-color =
    { $color ->
       *[red] 红色
        [blue] 蓝色
        [yellow] 黄色
        [green] 绿色
        [purple] 紫色
        [orange] 橙色
        [cyan] 青色
        [pink] 粉色
        [brown] 棕色
    }
speech-marbles =
    { $color ->
       *[red] 红色 { $count } 颗
        [blue] 蓝色 { $count } 颗
        [yellow] 黄色 { $count } 颗
        [green] 绿色 { $count } 颗
        [purple] 紫色 { $count } 颗
        [orange] 橙色 { $count } 颗
        [cyan] 青色 { $count } 颗
        [pink] 粉色 { $count } 颗
        [brown] 棕色 { $count } 颗
    }
speech-empty = 空格
speech-groups = 同色组
speech-empty-cells = 空格
speech-puzzler-to-do = 还剩：{ $marbles }。可消除 { $groups } 组。
speech-board-clear = 棋盘已清空。
speech-no-marble = 那里没有弹珠。
speech-lone-marble = 单颗弹珠不能消除。

speech-pieces-preface = 每块从北边起，按顺时针读。
speech-between-pieces = ；下一块，
speech-pinned-piece = { $sides }，已固定
speech-seams = 没对上的接缝
speech-pins = 固定的拼块
speech-pieces-to-do = { $seams } 条接缝中有 { $wrong } 条没对上。
speech-is-pinned = { $place }的拼块已经固定了。
speech-not-pinned = { $place }的拼块没有固定。

speech-swatch = 衣物：{ $color }。
speech-score = 分数：{ $score }。
speech-all-sorted = 全部分完了。
speech-baskets = 可以放进：白色、深色、彩色。
speech-bins = 可以放进：{ $bins }。
speech-sorted = 正确 { $correct } 次，错误 { $incorrect } 次。
speech-left-to-sort = 共 { $all } 项，还剩 { $left } 项。
speech-endless = 本局是无尽模式。

speech-done = 共 { $all } 问，已答 { $done } 问。
speech-limit = 上限为 { $limit }。
speech-node = { $name }：{ $costs }。
speech-too-high = “{ $answer }”不是 0 到 { $highest } 的整数。
