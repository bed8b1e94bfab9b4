solver-no-solution-yet = 还没找到解。
solver-no-step-yet = 还没推出下一步。
solver-not-ruled-out = 仍有可能清空。
solver-tries = 已尝试 { $tries } 次，还没找到解。

solver-not-loaded = 无法加载求解器。请检查网络连接，或刷新页面。
solver-crashed = 求解器出错：{ $detail }
solver-wrong-reply = 求解器返回的结果与请求不符。
solver-missing = { $title }没有求解器。
solver-wrong-known-moves = 已知的走法解不开这个棋盘。
solver-not-won = 只有赢了的一局才能复盘。
solver-no-board = 没找到该难度的 { $size } 棋盘，换个种子试试。
solver-no-board-at-distance = 对于这个目标，不存在空格已归位且距目标正好 { $moves } 步的棋盘。
solver-no-puzzle =
    { $difficulty ->
        [easy] 没能生成简单的 { $size } 谜题，换个大一点的棋盘试试。
        [medium] 没能生成中等难度的 { $size } 谜题，换个大一点的棋盘试试。
       *[hard] 没能生成困难的 { $size } 谜题，换个大一点的棋盘试试。
    }

solver-no-solution = 这道谜题无解。
solver-single-marble = 当前局面已无法清空：有一种颜色只剩一颗弹珠。
solver-always-stuck = 当前局面已无法清空：不管按什么顺序消除，最后都会无路可走。
solver-too-few-pairs = 这套拼块无解：棋盘有 { $seams } 条接缝，但上半和下半只能配成 { $pairs } 对。
solver-no-arrangement = 这套拼块无解：不管怎么摆，总有接缝对不上。

solver-sliding-solved = 棋盘已经解开了。
solver-minimum = 最少需要 { $moves } 步。
solver-building-tables = 正在构建查找表。
solver-bound = 不存在少于 { $moves } 步的解。
solver-slide =
    { $way ->
        [up] 把 { $tile } 号滑块向上滑。
        [right] 把 { $tile } 号滑块向右滑。
        [down] 把 { $tile } 号滑块向下滑。
       *[left] 把 { $tile } 号滑块向左滑。
    }
solver-parity = 这个棋盘无解。它的逆序数（顺序颠倒的滑块有多少对）是 { $inversions }，而目标的逆序数是 { $goal_inversions }。无论怎么走，逆序数的奇偶性都不会改变。
solver-parity-with-rows = 这个棋盘无解。它的逆序数（顺序颠倒的滑块有多少对）是 { $inversions }，空格在第 { $row } 行，两者之和为 { $sum }。目标的逆序数是 { $goal_inversions }，空格在第 { $goal_row } 行，两者之和为 { $goal_sum }。无论怎么走，这个和的奇偶性都不会改变。
solver-other-goals = 如果把目标换成{ $goals }，它就有解。
solver-goal-last = “空格在最后”
solver-goal-first = “空格在最前”
solver-goal-snail = “螺旋”

solver-clears = 这样走可以清空棋盘，得 { $score } 分。
solver-best-found = 目前找到的最高得分是 { $score }。
solver-best-possible = 可能的最高得分是 { $score }。
solver-winnable-unknown = 之前的局面中，没找到确定能赢的。
solver-winnable-never = 这个棋盘从开局起就无法清空。
solver-winnable =
    { $moves ->
        [0] 棋盘仍然可以清空。
       *[other] 退回 { $moves } 步，棋盘就还能清空。
    }

solver-some-solution = 这是一个解，可能还有别的解。
solver-only-solution = 这是唯一解。
solver-one-of-several = 这是多个解中的一个。
solver-lightup-solved = 谜题已经解开了。
solver-needs-one = { $clue }的数字 { $number } 旁边只剩一格能放灯，所以灯就放在那里。
solver-needs-rest =
    { $free ->
        [2] { $clue }的数字 { $number } 还差两盏灯，而旁边正好只剩两格能放。
       *[3] { $clue }的数字 { $number } 还差三盏灯，而旁边正好只剩三格能放。
    }
solver-needs-all =
    { $free ->
        [2] { $clue }的数字 { $number } 旁边只有两格能放灯，所以每格都要放。
        [3] { $clue }的数字 { $number } 旁边只有三格能放灯，所以每格都要放。
       *[4] { $clue }的数字 { $number } 旁边只有四格能放灯，所以每格都要放。
    }
solver-satisfied =
    { $number ->
        [0] { $clue }的数字 { $number } 旁边不能放灯。
       *[other] { $clue }的数字 { $number } 已经满足，旁边不能再放灯。
    }
solver-lights-itself = 没有别的格子能照亮{ $dark }，所以这一格自己要放灯。
solver-only-source = 只有在{ $source }放灯，才能照到{ $dark }。
solver-light-too-many = 如果在{ $place }放灯，{ $clue }的数字 { $number } 旁边的灯就太多了。
solver-light-too-few = 如果在{ $place }放灯，{ $clue }的数字 { $number } 旁边能放灯的格子就不够了。
solver-light-dark = 如果在{ $place }放灯，{ $dark }就没法照亮了。
solver-pair-forces = { $other_clue }的数字 { $other_number } 与{ $clue }的数字 { $number } 共用两格。前者只允许这两格里有一盏灯，所以后者旁边其余能放灯的格子都要放。
solver-pair-forbids = { $clue }的数字 { $number } 与{ $other_clue }的数字 { $other_number } 共用两格。前者需要这两格里有一盏灯，所以后者旁边的其他格子都不能再放。
solver-deep-search =
    { $light ->
        [yes] 这里靠简单的推理行不通：要深入搜索才能确定{ $place }必须放灯。
       *[no] 这里靠简单的推理行不通：要深入搜索才能确定{ $place }不能放灯。
    }
solver-choice = 没找到必走的一步，不过有一个解在{ $place }放了灯。
solver-free-choice = 这道题有多个解，没有必走的一步，不过有一个解在{ $place }放了灯。
solver-wrong-light = { $place }的灯放错了：任何解都不在那里放灯。
solver-wrong-mark = { $place }的标记错了：那里必须放灯。
solver-joint-mistake =
    { $light ->
        [yes] { $place }的灯和其他高亮的几步不可能同时成立，请把它拿走。
       *[no] { $place }的标记和其他高亮的几步不可能同时成立，请把它去掉。
    }

solver-if-fills =
    { $light ->
        [yes] 如果在{ $place }放灯，{ $clue }的数字 { $number } 旁边的灯就够数了。
       *[no] 如果{ $place }不放灯，{ $clue }的数字 { $number } 旁边的灯就够数了。
    }
solver-if-forces-one =
    { $light ->
        [yes] 如果在{ $place }放灯，{ $first }就必须放灯。
       *[no] 如果{ $place }不放灯，{ $first }就必须放灯。
    }
solver-if-forces-two =
    { $light ->
        [yes] 如果在{ $place }放灯，{ $first }和{ $second }就都必须放灯。
       *[no] 如果{ $place }不放灯，{ $first }和{ $second }就都必须放灯。
    }
solver-if-forces-more =
    { $light ->
        [yes] 如果在{ $place }放灯，就必须接着放 { $count } 盏灯，头一盏在{ $first }。
       *[no] 如果{ $place }不放灯，就必须接着放 { $count } 盏灯，头一盏在{ $first }。
    }
solver-then-too-many = 这样一来，{ $clue }的数字 { $number } 旁边的灯就太多了。
solver-then-too-few = 这样一来，{ $clue }的数字 { $number } 旁边能放灯的格子就不够了。
solver-then-dark = 这样一来，{ $dark }就没法照亮了。

solver-count =
    { $exact ->
        [yes] { $count }
       *[no] 至少 { $count }
    }
solver-none-so-far = 目前还没找到解。
solver-ways = 这套拼块有 { $ways } 个解。
solver-ways-at-least = 这套拼块至少有 { $ways } 个解。
solver-distance =
    { $moves ->
        [0] 所有接缝都已对上。
       *[other] 离最近的解还差 { $moves } 步。
    }
solver-breaks-pin = 没找到能让固定的拼块都保持不动的解。
solver-piece-moved =
    { $turn ->
       *[none] 原来在{ $from }的拼块应放在{ $to }。
        [right] 原来在{ $from }的拼块应放在{ $to }，并右转 90°。
        [half] 原来在{ $from }的拼块应放在{ $to }，并旋转 180°。
        [left] 原来在{ $from }的拼块应放在{ $to }，并左转 90°。
    }
solver-piece-turned =
    { $turn ->
        [right] { $place }的拼块位置没错，只是需要右转 90°。
        [half] { $place }的拼块位置没错，只是需要旋转 180°。
       *[left] { $place }的拼块位置没错，只是需要左转 90°。
    }
