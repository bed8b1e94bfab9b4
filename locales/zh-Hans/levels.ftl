levels-note = 每个游戏的关卡都由易到难。无需解锁，想从哪关开始都行。
levels-blocked = 此浏览器的存储被禁用，无法保存你的星星。
levels-by-game = 各游戏的关卡
levels-tally = 已得 { $won } 颗星，共 { $most } 颗
levels-manual = 手册中的关卡说明

levels-play = 开始
levels-continue = 继续
levels-play-level = 开始{ $game }第 { $level } 关
levels-continue-level = 继续{ $game }第 { $level } 关
levels-every-star = 满星！
levels-level = 第 { $level } 关
levels-level-won = 第 { $level } 关，已得 { $stars } 颗星，共 { $most } 颗
