question-aim = 每一问都只按第一次作答计分。
question-rules = 手动模拟搜索，选出下一个被取出的节点；或者算出几个棋盘的启发函数值。答错时会告诉你原因，然后可以再试。

question-control-node = 点击节点，或在节点上按回车键
question-control-node-does = 把它从边界（OPEN 表）中取出
question-control-h = 输入数字，再按回车键
question-control-h-does = 回答 h 值
question-type-number = 7
question-type-number-does = 取出该节点，或以此数回答 h 值
question-type-round = 新一轮
question-type-round-does = 提高上限，重新搜索

question-bfs = 广度优先搜索
question-ucs = 一致代价搜索
question-dfs = 深度优先搜索
question-dls = 深度受限搜索
question-iddfs = 迭代加深搜索
question-greedy = 贪婪最佳优先搜索
question-astar = A*
question-wastar = 加权 A*
question-idastar = IDA*
question-dls-with = 深度受限搜索（上限 { $limit }）
question-wastar-with = 加权 A*（w = { $weight }）
question-guided = { $algorithm }，{ $heuristic }

question-misplaced = 错位滑块数
question-manhattan = 曼哈顿距离
question-conflict = 线性冲突
question-patterns = 模式数据库
question-own = 你的启发函数

question-topic = 题型
question-algorithm = 算法
question-heuristic = 启发函数
question-limit = 深度上限
question-weight = 权重
question-order = 空格移动顺序
question-ties = 并列时选择
question-ties-any = 任意一个节点
question-ties-to =
    { $ties ->
        [h] h 最小的，再选最早生成的
        [oldest] 最早生成的
       *[newest] 最新生成的
    }
question-steps = 步数
question-boards = 棋盘数
question-goal = 目标
question-goal-last = 空格在最后
question-goal-first = 空格在最前
question-goal-snail = 螺旋
question-goal-own = 链接自带的目标
question-own-next = 下一个节点：{ $method }
question-own-h = h 值：{ $heuristic }
question-of-steps = { $method }，{ $count } 步
question-of-boards = { $heuristic }，{ $count } 个棋盘
question-format-text = 文本

question-title-next = 下一个节点是？
question-title-h = h 是多少？
question-group = 题目
question-done = 已答
question-ask-next = { $method }。请选出下一个节点。编号越大，生成得越晚。
question-ask-in-round = { $method }，当前上限为 { $limit }。请选出下一个节点。编号越大，生成得越晚。
question-ask-ties =
    { $ties ->
        [h] 并列时选 h 最小的，仍并列则选最早生成的。
        [oldest] 并列时选最早生成的。
        [newest] 并列时选最新生成的。
       *[any] 并列时选哪个都对。
    }
question-ask-misplaced = 数出错位的滑块有几个。空格不计。
question-ask-manhattan = 求曼哈顿距离。空格不计。
question-ask-conflict = 先求曼哈顿距离；每有一个滑块必须离开它的目标行或目标列来让路，就再加 2。空格不计。

question-nodes = 节点，排列不分先后
question-node = 节点 { $node }
question-new-round = 新一轮
question-g = g={ $g }
question-g-h = g={ $g } h={ $h }
question-node-board = ：{ $tiles }
question-spoken-gap = 空格
question-captioned = { $name }：{ $tiles }

question-h-is = h =
question-check = 检查
question-type-first = 请先输入 h 值。
question-not-a-number = “{ $typed }”不是 0 到 { $highest } 的整数。

question-board = 第 { $nth } 个棋盘，共 { $all } 个
question-gap = 空格
question-tile = { $tile } 号滑块
question-tile-home = { $tile } 号滑块，已归位
question-tile-misplaced = { $tile } 号滑块，计 { $moves }：未归位
question-tile-away = { $tile } 号滑块，计 { $moves }：{ $distance }
question-rows-away = 相差 { $rows } 行
question-cols-away = 相差 { $cols } 列
question-both-away = 相差 { $rows } 行、{ $cols } 列

question-right = 答对了。
question-is-goal = 节点 { $node } 就是目标。
question-at-limit = 节点 { $node } 已达上限，不再扩展。
question-expanded = 扩展节点 { $node }，得到子节点：{ $children }。
question-round-begins = 新一轮开始，上限为 { $limit }。初始节点的子节点：{ $children }。
question-child = 节点 { $node }
question-child-goal = 节点 { $node }（目标）
question-child-repeat = 节点 { $node }（重复，已舍弃）

question-wrong = 不对。
question-round-not-over = 没有待扩展的节点时，一轮才结束，而节点 { $rival } 还没超过上限 { $limit }。
question-over-limit = 节点 { $node } 的 { $value }，超过了上限 { $limit }。
question-not-lowest = { $algorithm }：应选 { $formula } 最小的节点。节点 { $node } 为 { $value }，而节点 { $rival } 为 { $lower }。
question-not-shallowest = { $algorithm }：应选最浅的节点。节点 { $node } 的深度为 { $depth }，而节点 { $rival } 的深度为 { $other }。
question-not-deepest = { $algorithm }：应选最深的节点。节点 { $node } 的深度为 { $depth }，而节点 { $rival } 的深度为 { $other }。
question-tie =
    { $ties ->
        [h] 节点 { $node } 和 { $rival } 都是 { $value }，并列时选 h 最小的，仍并列则选最早生成的。
        [oldest] 节点 { $node } 和 { $rival } 都是 { $value }，并列时选最早生成的。
       *[newest] 节点 { $node } 和 { $rival } 都是 { $value }，并列时选最新生成的。
    }
question-tie-depth =
    { $ties ->
        [h] 节点 { $node } 和 { $rival } 的深度都是 { $depth }，并列时选 h 最小的，仍并列则选最早生成的。
        [oldest] 节点 { $node } 和 { $rival } 的深度都是 { $depth }，并列时选最早生成的。
       *[newest] 节点 { $node } 和 { $rival } 的深度都是 { $depth }，并列时选最新生成的。
    }

question-right-h = 答对了，h 是 { $answer }。
question-next-board = 下一个：{ $tiles }。
question-wrong-h = 不是 { $answer }。
question-slip-gap = 这是把空格也算进去的结果。
question-slip-conflicts = 这个数漏算了冲突。
question-slip-misplaced = 这是错位滑块的个数，不是距离。
question-row-conflict =
    { $leaving ->
       *[other] 第 { $line } 行的滑块 { $tiles } 顺序不对：其中{ $word }个必须先离开这一行再回来，要多走 { $moves } 步。
    }
question-col-conflict =
    { $leaving ->
       *[other] 第 { $line } 列的滑块 { $tiles } 顺序不对：其中{ $word }个必须先离开这一列再回来，要多走 { $moves } 步。
    }
question-in-words =
    { $number ->
        [1] 一
        [2] 两
        [3] 三
        [4] 四
        [5] 五
        [6] 六
        [7] 七
        [8] 八
        [9] 九
        [10] 十
        [11] 十一
        [12] 十二
        [13] 十三
        [14] 十四
        [15] 十五
       *[other] 多
    }
question-all-home = 所有滑块都已归位。
question-away = 未归位的滑块：{ $tiles }。
question-away-by = 未归位的滑块：{ $tiles }。它们的距离：{ $sum }。

question-all-right = 全对！
question-finished = 答完了
question-result = 共 { $all } 问，一次就答对的有 { $right } 问：{ $marks }%。
