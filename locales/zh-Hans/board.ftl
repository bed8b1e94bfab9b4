board-guidance = 按 E 朗读棋盘，按问号查看按键。

board-cell = { $face }，第 { $row } 行第 { $column } 列
board-cell-hinted = { $face }，有提示，第 { $row } 行第 { $column } 列
board-cell-tried = { $face }，试走 { $trial }，第 { $row } 行第 { $column } 列
board-cell-tried-hinted = { $face }，试走 { $trial }，有提示，第 { $row } 行第 { $column } 列

board-zoom-tools = 缩放和平移
board-zoom-out = 缩小
board-zoom-in = 放大
board-pan-up = 向上平移
board-pan-right = 向右平移
board-pan-down = 向下平移
board-pan-left = 向左平移
