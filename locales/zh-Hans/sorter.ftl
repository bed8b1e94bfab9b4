sorter-nav = 分类游戏
sorter-tab = 衣物分类
sorter-random-colors = 随机颜色

sorter-laundry-aim = 把每件衣物放进对应的篮子。
sorter-laundry-rules = 把衣物的红、绿、蓝值（各为 0 到 255）加起来：总和小于 230 是深色，大于 675 是白色，其余都是彩色。没放对篮子的衣物会退回来。
sorter-rule-whites = 接近纯白归入白色
sorter-rule-darks = 颜色很深归入深色
sorter-rule-colors = 其余衣物归入彩色

sorter-grades-aim = 把每个分数放进对应等级的箱子：60 至 69 分放 D，70 至 79 分放 C，80 至 89 分放 B，90 分及以上放 A。
sorter-grades-rules = 分数落在哪里就留在哪里：放对了变绿并打勾，放错了变红并打叉，落在箱子外面则变蓝并带问号。
sorter-rule-top = 90+ 放 A
sorter-rule-rest = 80+ 放 B，70+ 放 C，60+ 放 D
sorter-rule-wrong = 放错了就不能改

sorter-drag = 拖动
sorter-laundry-drag-does = 把衣物拖进篮子
sorter-laundry-press = 点击篮子
sorter-laundry-enter = 在篮子上按回车键
sorter-laundry-press-does = 把衣物放进去
sorter-laundry-keys = W、D、C 或 1、2、3
sorter-laundry-keys-does = 分别放进白色、深色、彩色篮子
sorter-laundry-typed = 深色
sorter-laundry-typed-does = 把衣物放进该篮子；“白色”和“彩色”用法相同
sorter-grades-drag-does = 把分数拖进箱子
sorter-grades-press = 点击箱子
sorter-grades-enter = 在箱子上按回车键
sorter-grades-press-does = 把分数放进去
sorter-grades-keys = A 到 D，或 1 到 4
sorter-grades-keys-does = 放进对应的箱子
sorter-grades-typed = B
sorter-grades-typed-does = 把分数放进该箱子

sorter-short = 短局
sorter-long = 长局
sorter-endless = 无尽
sorter-no-limit = 不限数量
sorter-items = { $items } 项
sorter-length = 每轮数量
sorter-round = 一轮 { $items } 项
sorter-mix = 分布
sorter-mix-uniform = 均匀分布：大多是彩色
sorter-mix-balanced = 三类均衡：各占三分之一
sorter-fact-uniform = 均匀分布
sorter-fact-balanced = 三类均衡
sorter-share-text = 文本
sorter-values = 显示 RGB 值

sorter-whites = 白色
sorter-darks = 深色
sorter-colors = 彩色
sorter-rgb = 红 { $red }，绿 { $green }，蓝 { $blue }
sorter-swatch = 衣物：{ $color }
sorter-score = 分数：{ $score }
sorter-scale = 总和是 { $sum }。小于 { $dark } 是深色，大于 { $white } 是白色。
sorter-correct = 正确 = { $count }
sorter-progress = { $number }/{ $items }
sorter-incorrect = 错误 = { $count }

sorter-laundry-right =
    { $basket ->
        [whites] 正确：总和 { $sum } 属于白色。
        [darks] 正确：总和 { $sum } 属于深色。
       *[colors] 正确：总和 { $sum } 属于彩色。
    }
sorter-laundry-wrong =
    { $basket ->
        [whites] 错误：总和 { $sum } 不属于白色。再试一次。
        [darks] 错误：总和 { $sum } 不属于深色。再试一次。
       *[colors] 错误：总和 { $sum } 不属于彩色。再试一次。
    }
sorter-laundry-outside = 掉在篮子外面了，这次不算。
sorter-grades-right = 正确：{ $score } 分放 { $home }。
sorter-grades-wrong = { $score } 分应放 { $home }，不是 { $bin }。
sorter-grades-outside = { $score } 分掉在外面了，应放 { $home }。

sorter-spotless = 干净利落！
sorter-all-sorted = 全部分完
sorter-first-try = 共 { $items } 项，一次就分对的有 { $right } 项。
sorter-best = 正确率
sorter-best-noun = 正确率

sorter-mistake-basket =
    { $home ->
        [whites]
            { $basket ->
                [darks] { $addition }，属于白色，不是深色
               *[colors] { $addition }，属于白色，不是彩色
            }
        [darks]
            { $basket ->
                [whites] { $addition }，属于深色，不是白色
               *[colors] { $addition }，属于深色，不是彩色
            }
       *[colors]
            { $basket ->
                [whites] { $addition }，属于彩色，不是白色
               *[darks] { $addition }，属于彩色，不是深色
            }
    }
sorter-mistake-bin = { $score } 分应放 { $home }，不是 { $bin }
sorter-mistake-outside = { $score } 分掉在外面了，应放 { $home }

sorter-draw-prompt = 点一下毛巾，抽一种颜色。
sorter-draw-one = 抽一种颜色
sorter-draw-total =
    { $shade ->
        [white] 总和 { $sum }：白色
        [dark] 总和 { $sum }：深色
       *[color] 总和 { $sum }：彩色
    }
sorter-use-uniform = 均匀分布
sorter-use-balanced = 三类均衡
sorter-draw-many = 抽 1,000 次
sorter-draw-both = 各抽 1,000 次
sorter-draw-reset = 计数清零
sorter-chart-uniform = 均匀分布
sorter-chart-balanced = 三类均衡
sorter-chart-heading = { $mix }：已抽 { $count } 次
sorter-chart-count =
    { $shade ->
        [white] 白色 = { $count }
        [dark] 深色 = { $count }
       *[color] 彩色 = { $count }
    }
sorter-chart-bar = { $tally }（{ $share }%），理论值 { $expected }%
