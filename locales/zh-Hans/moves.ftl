moves-off-board = { $place }在棋盘之外。

moves-no-such-tile = 没有 { $tile } 号滑块。
moves-not-beside-gap = { $tile } 号滑块不在空格旁边。

moves-no-marble = { $place }没有弹珠。
moves-lone-marble = { $place }的弹珠落单了，单颗弹珠不能消除。

moves-plain-block = { $place }是不带数字的黑格。
moves-numbered-block = { $place }是带数字的黑格。

moves-pinned = { $place }的拼块已固定。
moves-same-piece = 拼块不能和自己交换。

moves-no-such-target = 不能放在那里。
moves-round-over = 这一轮已结束。
moves-count-limit = 本局已达上限，无法继续。

moves-question-finished = 这道题已答完。
moves-not-in-frontier = 节点 { $node } 不在边界（OPEN 表）中。
