daily-title = 每日谜题
daily-streak = 当前连胜
daily-longest = 最长连胜
daily-days = { $days } 天
daily-today = 今天，{ $date }
daily-to-today = 今天
daily-play = 开始
daily-note = 大家的题目都一样，周一最简单，周日最难。当天完成任意一题，就能保持连胜。
daily-share = 分享文案
daily-share-streak = 连胜 { $days } 天
daily-manual = 手册中的每日谜题说明

daily-previous-month = 上个月
daily-next-month = 下个月
daily-day = { $date }：{ $tally }
daily-none-won = 均未完成
daily-game-won = { $game }已完成
daily-between-wins = ；
daily-legend-won = 按时完成
daily-legend-helped = 用了辅助
daily-legend-late = 补做
daily-legend-not-won = 未完成

daily-won-in = 已完成，用时 { $time }
daily-helped = { $win }，用了辅助
daily-early = { $win }，提前
daily-early-helped = { $win }，提前，用了辅助
daily-late = { $win }，补做
daily-late-helped = { $win }，补做，用了辅助

daily-win-streak = 已连胜 { $days } 天。
daily-win-early = 到了这道题的当天，这一局就会计入连胜。
daily-win-late = 过了当天再补做，不计入连胜。
daily-win-unsaved = 这一局没能存入日历。
