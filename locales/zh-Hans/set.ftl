set-title = 习题集
set-total = 作业
set-marks = 成绩：{ $marks }%。
set-marks-bar = 成绩
set-unreachable = 无法连接成绩册。
set-done-of = 已完成 { $done }/{ $puzzles } 题
set-points = { $points } 分
set-points-of = { $earned }/{ $points }{ "\u00A0" }分
set-entry = 第 { $number } 题：{ $title }
set-kind = { $game } { $options }
set-to-do = 未开始
set-begun = 进行中
set-unmarked = 打开即可评分
set-done = 已完成

set-all-puzzles = 全部题目
set-puzzle-of = 第 { $number }/{ $puzzles } 题
set-next = 下一题
set-finish = 完成

set-any-order = 做题顺序不限，各题共用一份作答记录。
set-record = 要提交的作答记录
set-save-record = 将作答记录存为文件
set-record-note = 其中包含你到目前为止的全部作答。如果之后又做了题，请重新复制或保存。
set-unsaved = 浏览器存储被禁用或已满。离开前请复制或保存作答记录。
set-adrift = 课程平台未保存你的作答，留在这里也可能被浏览器清除。{ $link }
set-lacking = 有 { $puzzles } 道题（第 { $numbers } 题）的解题步骤不在此浏览器中。要把它们计入作答记录，请从已有的作答记录恢复，或在这里重新完成。

set-restore-title = 从作答记录恢复
set-your-record = 你的作答记录
set-restore-note = 你在这里做得更好的题目会保持不变。
set-choose-file = 选择文件
set-restore = 恢复
set-restored = 已恢复 { $puzzles } 道题的作答。
set-nothing-restored = 这份作答记录里的内容，你都已经有了。

set-whose = 此浏览器中有这份习题集的作答，时间是 { $date }。是你的吗？
set-whose-undated = 此浏览器中有这份习题集之前的作答。是你的吗？
set-whose-several = 此浏览器中有好几个人对这份习题集的作答。其中有你的吗？
set-mine = 是我的
set-not-mine = 不是我的
set-mine-from = { $date } 那份是我的
set-mine-undated = 更早的那份是我的
