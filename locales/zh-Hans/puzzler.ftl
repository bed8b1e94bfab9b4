puzzler-aim = 清空棋盘。
puzzler-rules = 点一颗弹珠，选中与它相连的所有同色弹珠，再点一次即可消除；单颗弹珠不能消除。其余弹珠会下落并靠拢。消除一组 n 颗得 (n − 2)² 分，清空棋盘再加 1,000 分；如果无路可走，剩下的每种颜色各按一组算分，从得分中扣除。
puzzler-picture-remove = 消除相连的同色弹珠
puzzler-picture-fall = 其余弹珠下落靠拢
puzzler-picture-win = 全部消除就赢了

puzzler-click = 点击
puzzler-click-does = 选中一组，再点一次消除
puzzler-arrows = 方向键
puzzler-arrows-does = 移动光标
puzzler-enter = 回车键或空格键
puzzler-enter-does = 选中光标处的一组，再按一次消除
puzzler-escape = Esc
puzzler-escape-does = 取消选择

puzzler-type-remove = 消除 3 4
puzzler-type-remove-does = 消除第 3 行第 4 列的那一组
puzzler-type-where = 查找红色
puzzler-type-where-does = 列出这种颜色的弹珠

puzzler-colors-label = 颜色数
puzzler-rules-label = 规则
puzzler-rules-own = 弹珠消除：每行向右靠拢
puzzler-rules-samegame = SameGame：向左填补空列
puzzler-rules-implied = 按文本判断，默认为弹珠消除
puzzler-colors = { $colors } 种颜色
puzzler-deal = { $size }，{ $colors } 色
puzzler-deal-samegame = { $size }，{ $colors } 色，SameGame

puzzler-red = 红色
puzzler-blue = 蓝色
puzzler-yellow = 黄色
puzzler-green = 绿色
puzzler-purple = 紫色
puzzler-orange = 橙色
puzzler-cyan = 青色
puzzler-pink = 粉色
puzzler-brown = 棕色

puzzler-red-triangle = 红色三角形
puzzler-blue-circle = 蓝色圆形
puzzler-yellow-star = 黄色星形
puzzler-green-square = 绿色方形
puzzler-purple-diamond = 紫色菱形
puzzler-orange-cross = 橙色十字
puzzler-cyan-hourglass = 青色沙漏
puzzler-pink-heart = 粉色心形
puzzler-brown-bar = 棕色短条

puzzler-board = 弹珠
puzzler-cell-empty = 空格
puzzler-cell =
    { $marbles ->
        [1] { $marble }，单颗
       *[other] { $marble }，{ $marbles } 颗一组
    }
puzzler-cell-selected = { $marble }，{ $marbles } 颗一组，已选中
puzzler-cell-next = { $marble }，下一步被消除

puzzler-badge = { $marbles } · +{ $points }
puzzler-selected = 已选中 { $marbles } 颗{ $color }弹珠，可得 { $points } 分。
puzzler-press-again = 再点一次即可消除。
puzzler-deselected = 已取消选择。
puzzler-removed = 消除 { $marbles } 颗，得 { $points } 分。
puzzler-fell =
    { $count ->
        [1] 第 { $columns } 列有 { $marbles } 颗落下。
       *[other] 第 { $columns } 列共有 { $marbles } 颗落下。
    }
puzzler-closed-up = { $marbles } 颗横向靠拢。
puzzler-left = 还剩 { $marbles } 颗。
puzzler-hint = 提示：消除{ $place }的那一组，共 { $marbles } 颗。
puzzler-for-points = 求最高分
puzzler-one-click = 点一次就消除
puzzler-share-text = 文本
puzzler-share-tatham = Tatham 游戏 ID

puzzler-won = 清空了！
puzzler-stuck = 无路可走了
puzzler-score = 得分 { $score }
puzzler-score-noun = 得分
puzzler-earned = 消除得 { $earned } 分，清空奖励 { $bonus } 分。
puzzler-stranded = 剩余弹珠：{ $list }。
puzzler-stranded-color = { $color }{ "\u00A0" }{ $marbles }{ "\u00A0" }颗
puzzler-step-back = 退一步
puzzler-rewind = 退到还能赢的局面
puzzler-rewinding = 正在往回找…

puzzler-review-won = 你清空了棋盘，没有一步失误。
puzzler-review-looking = 正在找输在哪一步…
puzzler-working = 求解器正在计算
puzzler-review-lost = 第 { $number } 步之后，棋盘就无法清空了。
puzzler-review-unproved = 第 { $number } 步之前，棋盘还能清空。这一步之后，求解器没找到解法，但也没能证明无解。
puzzler-review-played = 第 { $number } 步：你消除了{ $place }的 { $marbles } 颗{ $color }弹珠。
puzzler-review-better = 更好的走法：消除{ $place }的 { $marbles } 颗{ $color }弹珠。
puzzler-review-end = 本局到此结束。
puzzler-review-board = 这一步的棋盘

puzzler-dead-end = 这样就无法清空棋盘了。请撤销，先消除别的组试试。

puzzler-lesson-1-title = 消除一组
puzzler-lesson-1-idea = 上下或左右相连的同色弹珠算作一组。点一下选中，再点一下消除。
puzzler-lesson-1-task = 把两组都消除。
puzzler-lesson-1-moral = 棋盘清空了，这样就赢了。

puzzler-lesson-2-title = 弹珠会下落
puzzler-lesson-2-idea = 单颗弹珠不能消除。不过一组消除后，上面的弹珠会落下来，也许正好碰上同色的。
puzzler-lesson-2-task = 消除红色的那一行，看看其他弹珠怎么动。
puzzler-lesson-2-moral = 六颗落单的弹珠变成了三对。要留意每一组的上面和下面是什么。

puzzler-lesson-3-title = 每行会靠拢
puzzler-lesson-3-idea = 下落之后，每一行都会向右靠拢，不留空隙。这也能让弹珠聚到一起。
puzzler-lesson-3-task = 消除红色的那一列，看看其他弹珠怎么动。
puzzler-lesson-3-moral = 消除一组后，它左右两边的弹珠就可能挨在一起。

puzzler-lesson-4-title = 别让弹珠落单
puzzler-lesson-4-idea = 蓝色和黄色各有三颗。不管先消掉哪种颜色的两颗，第三颗都再也消不掉了。先把三颗凑到一起。
puzzler-lesson-4-task = 清空棋盘。
puzzler-lesson-4-wrong = 有一种颜色只剩一颗了。请撤销，换一组试试。
puzzler-lesson-4-moral = 消除之前，先看看这种颜色还会剩下什么。

puzzler-lesson-5-title = 从上往下消
puzzler-lesson-5-idea = 消除底部的弹珠会牵动上面所有的弹珠，消除顶部的则几乎没有影响。所以先消顶部的一小组往往更好。
puzzler-lesson-5-task = 清空棋盘。
puzzler-lesson-5-wrong = 现在无法清空棋盘了。请撤销，先消除最上面的一组。
puzzler-lesson-5-moral = 从上往下消，每一步的结果都看得清。

puzzler-lesson-6-title = 攒成一大组
puzzler-lesson-6-idea = 一组 n 颗得 (n − 2)² 分：四颗只有 4 分，八颗却有 36 分。所以先消掉把一种颜色隔开的弹珠，把这种颜色留到最后。
puzzler-lesson-6-task = 凑出八颗一组，并清空棋盘。
puzzler-lesson-6-wrong = 四颗红色只得 4 分。请撤销，先消除夹在中间的蓝色。
puzzler-lesson-6-moral = 这一组得了 36 分，分两半消只有 8 分。清空棋盘再加 1,000 分。

puzzler-lesson-7-title = 完整的一局
puzzler-lesson-7-idea = 只有一种顺序能清空这个棋盘。找出弹珠最少的颜色，想想怎样让它们聚到一起。
puzzler-lesson-7-task = 清空棋盘。
puzzler-lesson-7-moral = 清空了。Ninefold 生成的每个棋盘都能清空，而且随时可以“撤销”。
