typed-fillers = 请，请问，麻烦，帮我，谢谢，一下，吧，呢，啊
typed-numbers = 0 零，0 〇，1 一，2 二，2 两，3 三，4 四，5 五，6 六，7 七，8 八，9 九，10 十，11 十一，12 十二，13 十三，14 十四，15 十五，16 十六，17 十七，18 十八，19 十九，20 二十，21 二十一，22 二十二，23 二十三，24 二十四，25 二十五，26 二十六，27 二十七，28 二十八，29 二十九，30 三十，31 三十一，32 三十二，33 三十三，34 三十四，35 三十五，36 三十六，37 三十七，38 三十八，39 三十九，40 四十，41 四十一，42 四十二，43 四十三，44 四十四，45 四十五，46 四十六，47 四十七，48 四十八，49 四十九，50 五十，51 五十一，52 五十二，53 五十三，54 五十四，55 五十五，56 五十六，57 五十七，58 五十八，59 五十九，60 六十，61 六十一，62 六十二，63 六十三，64 六十四，65 六十五，66 六十六，67 六十七，68 六十八，69 六十九，70 七十，71 七十一，72 七十二，73 七十三，74 七十四，75 七十五，76 七十六，77 七十七，78 七十八，79 七十九，80 八十，81 八十一，82 八十二，83 八十三，84 八十四，85 八十五，86 八十六，87 八十七，88 八十八，89 八十九，90 九十，91 九十一，92 九十二，93 九十三，94 九十四，95 九十五，96 九十六，97 九十七，98 九十八，99 九十九

typed-before-cell = 在，从，把，将，位于，格子
typed-cell-row = 第#行，#行，行#，第#排，#排
typed-cell-column = 第#列，#列，列#，的第#列
typed-after-cell = 的格子，格子，格，处，的位置，那一格，的拼块，的那块，的弹珠，的那组，的那一组

typed-again = 再说一遍，重复，重复一遍，再说一次，再读一遍
typed-help = 帮助，按键，快捷键，玩法，怎么玩
typed-undo = 撤销，撤消，撤回，悔棋，退一步
typed-redo = 重做，恢复
typed-restart = 重新开始，重来，重开
typed-hint = 提示，给个提示，给我提示
typed-do-it = 照做，走这步，走这一步，就这么走，执行
typed-try = 试走，开始试走，试试，试一试，试一下，尝试
typed-keep = 保留，保留试走
typed-discard = 放弃，放弃试走，丢弃
typed-to-do = 还剩什么，还差什么，还剩多少，剩余，进度，状态
typed-board = 朗读棋盘，棋盘，读棋盘，读出棋盘，朗读，读
typed-row = 行#，第#行，#行，读第#行，朗读第#行，读出第#行，第#行是什么，第#行有什么，这一行，当前行
typed-column = 列#，第#列，#列，读第#列，朗读第#列，读出第#列，第#列是什么，第#列有什么，这一列，当前列
typed-cell = 格子#，查看#，读格子#，朗读格子#，#是什么，#有什么
typed-where = 查找#，找#，查找一下#，找一下#，#在哪，#在哪里，#在哪儿，#在什么位置，哪里有#
typed-next = 下一个#，下个#，下一处#，下一条#，下一盏#，下一颗#
typed-previous = 上一个#，上个#，上一处#，上一条#，上一盏#，上一颗#，前一个#

typed-slide = 滑动#，移动#，滑动一下#，移动一下#，把#，将#，走#，走一下#
typed-tile = #号滑块，#号，#号块，#号方块，滑块#，方块#，数字#
typed-up = 向上，上，往上，朝上，上移，上滑，向上滑，向上滑动，向上移，向上移动，往上滑，往上滑动，往上移，往上移动
typed-right = 向右，右，往右，朝右，右移，右滑，向右滑，向右滑动，向右移，向右移动，往右滑，往右滑动，往右移，往右移动
typed-down = 向下，下，往下，朝下，下移，下滑，向下滑，向下滑动，向下移，向下移动，往下滑，往下滑动，往下移，往下移动
typed-left = 向左，左，往左，朝左，左移，左滑，向左滑，向左滑动，向左移，向左移动，往左滑，往左滑动，往左移，往左移动
typed-then = 然后，再，接着，然后再，和

typed-the-gap = 空格，空位，空白
typed-strays = 错位滑块，错位的滑块，错位，未归位的滑块，没归位的滑块，未归位

typed-put-light = 放灯#，灯#，点灯#，开灯#，#放灯，#点灯，#开灯，#放一盏灯，#放个灯，#放置灯，把灯放#，把灯放到#
typed-put-mark = 标记#，标记一下#，打叉#，叉#，#标记，#做标记，#做个标记，#加标记，#打叉，#画叉
typed-clear = 清除#，清除一下#，清空#，擦除#，删除#，移除#，#清除，#清空，#擦除，#删除
typed-take-light = 关灯#，拿走灯#，移除灯#，#关灯，拿走#的灯，去掉#的灯，关掉#的灯，移除#的灯，清除#的灯，删除#的灯，#的灯拿走，#的灯去掉，#的灯关掉
typed-take-mark = 取消标记#，去掉标记#，清除标记#，#取消标记，取消#的标记，去掉#的标记，擦除#的标记，移除#的标记，清除#的标记，删除#的标记，#的标记去掉

typed-dark-cells = 暗格，暗的格子，没亮的格子，没照亮的格子
typed-unmet = 缺灯的数字，缺灯数字，缺灯，未满足的数字，没满足的数字，未满足
typed-conflicts = 冲突，错误
typed-lights = 灯，灯泡
typed-lit-cells = 亮格，亮的格子，照亮的格子
typed-marks = 标记，叉，有标记的格子
typed-blocks = 黑格，黑块，墙
typed-clues = 数字，数字格，线索
typed-clue = 数字#，线索#

typed-remove = 消除#，消除一下#，消掉#，消#，移除#，#消除，#消掉

typed-groups = 同色组，组，弹珠组，可消除的组，能消除的组
typed-empty-cells = 空格，空位，空白
typed-red = 红色，红，红色弹珠，红色的弹珠，红球
typed-blue = 蓝色，蓝，蓝色弹珠，蓝色的弹珠，蓝球
typed-yellow = 黄色，黄，黄色弹珠，黄色的弹珠，黄球
typed-green = 绿色，绿，绿色弹珠，绿色的弹珠，绿球
typed-purple = 紫色，紫，紫色弹珠，紫色的弹珠，紫球
typed-orange = 橙色，橙，橘色，橙色弹珠，橙色的弹珠，橙球
typed-cyan = 青色，青，青色弹珠，青色的弹珠，青球
typed-pink = 粉色，粉，粉红，粉红色，粉色弹珠，粉色的弹珠，粉球
typed-brown = 棕色，棕，褐色，咖啡色，棕色弹珠，棕色的弹珠，棕球

typed-swap = 交换#，互换#，对调#，交换一下#，#交换，#互换，#对调，把#交换，把#互换，把#对调
typed-turn-left = 左转#，向左转#，向左旋转#，逆时针旋转#，#左转，#向左转，#往左转，#向左旋转，#逆时针转，#逆时针旋转，把#左转，把#向左转
typed-turn-right = 右转#，向右转#，向右旋转#，顺时针旋转#，#右转，#向右转，#往右转，#向右旋转，#顺时针转，#顺时针旋转，把#右转，把#向右转
typed-turn = 旋转#，转动#，转#
typed-pin = 固定#，锁定#，#固定，#锁定，把#固定
typed-unpin = 取消固定#，解除固定#，解锁#，松开#，#取消固定，#解除固定，#解锁

typed-piece = 拼块，拼图块
typed-with = 和，与，跟，同
typed-leftward = 向左，往左，左，逆时针
typed-rightward = 向右，往右，右，顺时针

typed-seams = 没对上的接缝，未对上的接缝，错误的接缝，错误接缝，接缝，错误
typed-pins = 固定的拼块，已固定的拼块，固定拼块，固定，图钉
typed-balloon = 热气球，气球
typed-gecko = 壁虎
typed-owl = 猫头鹰
typed-strawberry = 草莓
typed-fish = 鱼，小鱼
typed-key = 钥匙
typed-mushroom = 蘑菇
typed-rocket = 火箭
typed-tulip = 郁金香
typed-cactus = 仙人掌
typed-letter = 字母#
typed-top = #上半，#的上半，#上半部分，#的上半部分，#上半部，#上半边
typed-bottom = #下半，#的下半，#下半部分，#的下半部分，#下半部，#下半边

typed-put = 放#，把它放#，把衣物放#，把衣服放#，把分数放#，扔#，归#
typed-into = 进，到，入，在
typed-whites = 白色，白，白色篮子，白色衣物
typed-darks = 深色，深，深色篮子，深色衣物
typed-colors = 彩色，彩，彩色篮子，彩色衣物
typed-bin = #箱，箱子#，#级，#等，#档，等级#

typed-node = 节点#，结点#，#号节点，#号，选#，选择#，选节点#，选择节点#，选#号节点，取出#，取出节点#，扩展#，扩展节点#
typed-value = h等于#，h是#，h为#，h值#，h值是#，h值为#，h值等于#，答案是#
typed-new-round = 新一轮，新的一轮，下一轮，开始新一轮

typed-example-row = 第 2 行
typed-next-the-gap = 下一个空格
typed-next-strays = 下一个错位滑块
typed-next-dark-cells = 下一个暗格
typed-next-unmet = 下一个缺灯的数字
typed-next-conflicts = 下一处冲突
typed-next-groups = 下一个同色组
typed-next-seams = 下一条没对上的接缝

typed-placeholder = 如“{ $line }”或“{ $help }”
typed-key-or-line = 按 { $key }，或输入“{ $line }”
typed-type-line = 输入“{ $line }”
typed-does-board = 读出棋盘上的全部内容
typed-does-to-do = 读出还剩什么没完成
typed-does-again = 把上一条消息再读一遍
typed-does-row = 读出光标所在的行，或指定的行，如“{ typed-example-row }”
typed-does-column = 读出光标所在的列，或指定的列
typed-does-where = 查找位置；后面可以加上要找的东西
typed-does-jump = 跳到那里；按住 Shift 则跳到上一个
typed-does-slash = 跳到输入框；按 Esc 返回
typed-does-undo = 收回一步；还可以输入“{ $redo }”和“{ $restart }”
typed-does-hint = 获取提示；再输入“{ $accept }”就会照提示走
typed-does-try = 开始试走；输入“{ $keep }”或“{ $discard }”结束
