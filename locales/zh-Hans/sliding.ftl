sliding-tab = 华容道
sliding-aim = 把滑块移入空格，直到全部按顺序排好。
sliding-rules = 点空格旁边的滑块可以移动它；点同一行或同一列上更远的滑块，可以一次推动好几块。每滑动一块算一步。
sliding-rule-slide = 点击滑块移入空格
sliding-rule-push = 一次推动好几块
sliding-rule-order = 按照顺序全部排好

sliding-press = 点击或轻扫
sliding-press-does = 移动滑块
sliding-key-arrows = 方向键
sliding-key-arrows-does = 朝该方向滑动滑块；可在“设置”中改为移动光标
sliding-key-shift = Shift + 方向键
sliding-key-shift-does = 只移动光标，不动滑块
sliding-key-digit = 数字键
sliding-key-digit-does = 读出该滑块的位置
sliding-key-letters = W A S D 或 I J K L
sliding-key-letters-does = 向上、左、下、右滑动滑块
sliding-key-enter = 回车键或空格键
sliding-key-enter-does = 滑动光标处的滑块
sliding-key-new = N
sliding-key-new-does = 开始新游戏
sliding-typed-tile = 7
sliding-typed-tile-does = 滑动该滑块；可以连着输入多个，用空格隔开
sliding-typed-way = 向左
sliding-typed-way-does = 朝该方向滑动滑块
sliding-typed-where = 查找 5
sliding-typed-where-does = 读出该滑块的位置

sliding-any-shuffle = 随机打乱
sliding-band-from = { $difficulty }：距目标 { $least } 步及以上
sliding-band-exact = { $difficulty }：距目标 { $moves } 步
sliding-band-between = { $difficulty }：距目标 { $least } 至 { $most } 步
sliding-distance = 距目标的步数
sliding-distance-any = 不限
sliding-distance-exact = 距目标正好 { $moves } 步
sliding-goal = 目标
sliding-goal-last = 按顺序，空格在最后
sliding-goal-first = 空格在最前
sliding-goal-snail = 螺旋
sliding-goal-other = 自定义棋盘
sliding-goal-typed = 目标棋盘
sliding-share-text = 文本

sliding-fact-distance = 距目标 { $moves } 步
sliding-fact-first = 空格在最前
sliding-fact-snail = 螺旋
sliding-best-moves = 步数

sliding-board = 数字华容道
sliding-board-goal = 目标
sliding-guidance = 用方向键滑动滑块，按住 Shift 则逐格浏览。
sliding-gap = 空格
sliding-tile = { $tile } 号滑块
sliding-tile-home = { $tile } 号滑块，已归位
sliding-tile-finished = { $tile } 号滑块，不用再动
sliding-tile-waiting = { $tile } 号滑块，暂时停在这里
sliding-tile-bound = { $tile } 号滑块，要去{ $place }
sliding-tile-next = { $tile } 号滑块，下一步滑动

sliding-shown-first = 目标：空格在最前
sliding-shown-snail = 目标：螺旋
sliding-peek = 看一眼目标
sliding-peek-end = 返回游戏

sliding-slid-way = { $tiles } 号滑块已{ $way }滑动。
sliding-slid = 已滑动 { $tiles } 号滑块。
sliding-came-home = 已归位：{ $tiles }。
sliding-left-home = 离开了目标位置：{ $tiles }。
sliding-gap-at = 空格在{ $place }。
sliding-pressed-gap = 这是空格。
sliding-not-in-line = { $tile } 号滑块和空格既不同行，也不同列。
sliding-none-goes = 没有滑块能{ $way }滑。
sliding-hint = 提示：把{ $place }的 { $tile } { $way }滑。

sliding-coach-unsolvable = 这个棋盘怎么走都无解，教练也给不出建议。
sliding-coach-slide = 把 { $tile } { $way }滑。
sliding-coach-home = 它正在归位，要去{ $place }。
sliding-coach-lead = 空格要先绕到 { $tile } 的前面，才能带它回到{ $place }。
sliding-coach-last = 只剩最后三块了：让它们转圈，直到归位。
sliding-coach-park =
    { $line ->
        [column] { $first } 和 { $second } 必须一起归位才能排好这一列，所以先把 { $first } 停在 { $second } 的目标位置上。
       *[row] { $first } 和 { $second } 必须一起归位才能排好这一行，所以先把 { $first } 停在 { $second } 的目标位置上。
    }
sliding-coach-free = { $second } 会被困在 { $first } 旁边，所以先把 { $second } 挪开。
sliding-coach-join =
    { $line ->
        [column] 把 { $second } 排到 { $first } 后面，好让它们一起拐进这一列。
       *[row] 把 { $second } 排到 { $first } 后面，好让它们一起拐进这一行。
    }
sliding-coach-turn =
    { $line ->
        [column] { $first } 和 { $second } 已排好队：让它们拐进去，这一列就完成了。
       *[row] { $first } 和 { $second } 已排好队：让它们拐进去，这一行就完成了。
    }

sliding-cursor = 方向键移动光标，而不是滑块
sliding-steering = 滑动方式
sliding-steering-swipe = 逐块点击或轻扫
sliding-steering-drag = 连续拖动
sliding-steering-hover = 悬停或连续拖动
sliding-colors = 滑块着色
sliding-colors-home = 归位时着色
sliding-colors-rows = 按行
sliding-colors-fringes = 按层（一行加一列）

sliding-picture = 图片
sliding-picture-list = 滑块上显示
sliding-picture-none = 仅数字
sliding-picture-harbour = 海港
sliding-picture-balloons = 热气球
sliding-picture-fox = 狐狸
sliding-picture-given = 题目自带的图片
sliding-picture-choose = 选择图片
sliding-picture-drop = 也可以把图片拖到或粘贴到这里。图片只会留在这台设备上。
sliding-picture-unstored = 图片无法保存，刷新后就会消失。可以到“我的游戏”中删除其他图片来腾出空间。
sliding-picture-done = 完成
sliding-crop-zoom = 缩放
sliding-crop-across = 左右
sliding-crop-down = 上下
sliding-numbers = 在图片上显示数字
sliding-numbers-alike = 滑块相似时
sliding-numbers-always = 始终
sliding-numbers-never = 从不

sliding-review-working = 正在从终局往回推算…
sliding-review-failed = 求解器没能推算到开局。
sliding-review-progress = 已复盘的局面
sliding-review-perfect = 你用了 { $moves } 步，正是最少步数，没走一步弯路。
sliding-review-minimum = 你用了 { $moves } 步，最少需要 { $shortest } 步。
sliding-review-unproved = 你用了 { $moves } 步，目前找到的最短解是 { $shortest } 步，但未能证明这就是最少步数。
sliding-review-lost = 你走了 { $times } 次弯路。
sliding-review-lost-about = 据估算，你走了 { $times } 次弯路。
sliding-review-board = 这一步的棋盘

sliding-comment-solved = 用 { $moves } 步解开。
sliding-comment-unknown = 第 { $number } 步：你把 { $tile } { $way }滑。求解器还没算到这个局面。
sliding-comment-exact = 第 { $number } 步：你把 { $tile } { $way }滑，距目标从 { $from } 步变为 { $to } 步。
sliding-comment-about = 第 { $number } 步：你把 { $tile } { $way }滑，估计距目标从 { $from } 步变为 { $to } 步。
sliding-comment-better = 这步走了弯路。更好的走法：把 { $tile } { $way }滑。
sliding-comment-likely = 这步似乎走了弯路。把 { $tile } { $way }滑可能更好。
sliding-comment-best = 没有比这更好的走法了。

sliding-chart = 每一步之后与目标的距离。具体数据见表格。
sliding-chart-distance = 距目标的步数
sliding-chart-estimate = 估计值
sliding-chart-lost = 弯路
sliding-chart-start = 开局
sliding-chart-end = 第 { $number } 步

sliding-table = 查看表格
sliding-table-move = 第几步
sliding-table-slid = 走法
sliding-table-distance = 走后距目标
sliding-table-better = 更好的走法
sliding-table-slide = { $tile } { $way }
sliding-table-about = 约 { $moves }

sliding-lesson-1 = 移动一个滑块
sliding-lesson-1-idea = 把 1 移到左上角，其他的先不管。滑块只能滑进空格，所以每走一格之前，都要先把空格绕到它的前面。
sliding-lesson-1-task = 把 1 移到左上角。
sliding-lesson-1-moral = 1 归位了。用这个办法，任何滑块都能移到任何位置。从现在起，空格要避开它。

sliding-lesson-2 = 排好一行
sliding-lesson-2-idea = 如果 2 先归位，3 就进不去了。所以先把 2 停在角上，把 3 排在它下面，再让两块一起拐进去。
sliding-lesson-2-moral = 第一行排好了，以后都不用再动。每一行都用这个窍门收尾。

sliding-lesson-3 = 救出被困的滑块
sliding-lesson-3-idea = 这里 2 已经停好，3 却被困在它旁边。先把 3 挪远一些，再重新排这一对。
sliding-lesson-3-moral = 陷阱就只有这一种。一对滑块顺序反了，就先把它们分开。

sliding-lesson-4 = 最后两行
sliding-lesson-4-idea = 最后两行没法一行一行地排。要一列一列地来，窍门还是那个，只是换了个方向。
sliding-lesson-4-moral = 各列排好后，最后三块只要转圈就行。整套方法就是这些。

sliding-lesson-5 = 完整解一局 3×3
sliding-lesson-5-idea = 先排第一行，再排最左列，最后转圈。每一步先猜猜为什么这么走，再看教练怎么说。
sliding-lesson-5-moral = 解开了。这样走通常不是最省步数的，但一定行得通。

sliding-lesson-6 = 完整解一局 4×4
sliding-lesson-6-idea = 棋盘变大也不需要新招：先排两行，再排两列，最后转圈。
sliding-lesson-6-moral = 解开了。现在多大的棋盘你都会解了，卡住时还可以找“教练”。

sliding-lesson-7 = 为什么一半的棋盘无解
sliding-lesson-7-idea = 从左到右、一行一行地读滑块。任意两个数，大的排在前面就构成一个逆序对，比如这里的 8 和 7。目标棋盘没有逆序对。走八步，看看逆序数怎么变。
sliding-lesson-7-task = 走八步。
sliding-lesson-7-moral = 逆序数仍是奇数。上下滑动时，滑块会越过另外两块；左右滑动时，一块也不越过，所以奇数永远变不成 0。交换两个滑块会把偶数变成奇数，所以有一半棋盘的逆序数是奇数。（列数为偶数时，还要加上空格所在的行号。）
sliding-inversions-even = 逆序数：{ $count }，是偶数。
sliding-inversions-odd = 逆序数：{ $count }，是奇数。

sliding-task-row = 排好第一行。
sliding-task-all = 把所有滑块按顺序排好。
