results-details = 详情
results-all-mistakes = 全部 { $mistakes } 处错误
results-review = 复盘
results-share = 分享
results-try-again = 再试一次
results-play-again = 再来一局
results-next-level = 下一关
results-all-levels = 全部关卡
results-next-daily = 今日下一题
results-calendar = 日历

results-last = 最近结果
results-mistakes = 错误
results-record = 要提交的作答记录
results-right = 正确率 { $percent }%

results-stars = 获得 { $won } 颗星，共 { $most } 颗
results-stars-unknown = 星级尚未确定
results-rule-moves = 不用辅助且不超过 { $three } 步得三星；不超过 { $two } 步且最多用 { $hints } 次提示得两星。
results-rule-near = 不用辅助，且比最少步数多出不超过四分之一，得三星。
results-rule-win = 不用辅助得三星，最多用 { $hints } 次提示得两星。
results-rule-right = 不用辅助且全对得三星，正确率达到 { $percent }% 得两星。
results-helped = 本局用了辅助。
results-hints = 本局用了辅助：{ $hints } 次提示。

results-working = 正在计算最少步数…
results-no-minimum = 没能算出最少步数，无法评定星级。
results-is-minimum = 已是最少步数。
results-minimum = 最少需要 { $moves } 步。
results-none-shorter = 求解器没找到更短的解，但未能证明这就是最少步数。
results-shorter = 求解器找到了 { $moves } 步的解，但未能证明这就是最少步数。
results-full-marks =
    { $moves ->
        [0] 用最少步数完成才能得满分。
       *[other] 比最少步数多出不超过 { $moves } 步才能得满分。
    }

results-moves =
    { $helped ->
        [yes] 共 { $moves } 步，用了辅助。
       *[no] 共 { $moves } 步。
    }
results-moves-timed =
    { $helped ->
        [yes] 共 { $moves } 步，用时 { $time }，用了辅助。
       *[no] 共 { $moves } 步，用时 { $time }。
    }
results-tries =
    { $helped ->
        [yes] 作答 { $tries } 次，用了辅助。
       *[no] 作答 { $tries } 次。
    }
results-tries-timed =
    { $helped ->
        [yes] 作答 { $tries } 次，用时 { $time }，用了辅助。
       *[no] 作答 { $tries } 次，用时 { $time }。
    }
results-pace = 每秒 { $moves } 步。
results-seconds = { $seconds }{ "\u00A0" }秒
results-rows = 各行用时：{ $rows }，最后两行 { $rest }。

results-best = 刷新个人最佳：{ $metrics }！
results-best-unsaved = 这次的结果没能存入个人最佳。

results-invitation = 我在 Ninefold 的“{ $title }”拿到了 { $stars }，你也来试试：
