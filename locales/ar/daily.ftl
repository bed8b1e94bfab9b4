daily-title = الألغاز اليومية
daily-streak = السلسلة
daily-longest = الأطول
daily-days =
    { $days ->
        [zero] { $days } يوم
        [one] يوم واحد
        [two] يومان
        [few] { $days } أيام
        [many] { $days } يومًا
       *[other] { $days } يوم
    }
daily-today = اليوم: { $date }
daily-to-today = اليوم
daily-play = العب
daily-note = اللوحات نفسها للجميع، تبدأ سهلة يوم الاثنين وتنتهي صعبة يوم الأحد. حُلّ أي واحدة منها في يومها لتحافظ على سلسلتك.
daily-share = نص للمشاركة
daily-share-streak =
    { $days ->
        [zero] سلسلة من { $days } يوم
        [one] سلسلة من يوم واحد
        [two] سلسلة من يومين
        [few] سلسلة من { $days } أيام
        [many] سلسلة من { $days } يومًا
       *[other] سلسلة من { $days } يوم
    }
daily-manual = الألغاز اليومية في الدليل

daily-previous-month = الشهر السابق
daily-next-month = الشهر التالي
daily-day = { "\u200F" }{ $date }: { $tally }
daily-none-won = لا فوز
daily-game-won = فوز في { $game }
daily-between-wins = { "؛ " }
daily-legend-won = فوز في الموعد
daily-legend-helped = بمساعدة
daily-legend-late = بعد الموعد
daily-legend-not-won = لم يُحلّ

daily-won-in = فوز خلال { $time }
daily-helped = { $win }، بمساعدة
daily-early = { $win }، قبل الموعد
daily-early-helped = { $win }، قبل الموعد، بمساعدة
daily-late = { $win }، بعد الموعد
daily-late-helped = { $win }، بعد الموعد، بمساعدة

daily-win-streak =
    { $days ->
        [zero] السلسلة: { $days } يوم.
        [one] السلسلة: يوم واحد.
        [two] السلسلة: يومان.
        [few] السلسلة: { $days } أيام.
        [many] السلسلة: { $days } يومًا.
       *[other] السلسلة: { $days } يوم.
    }
daily-win-early = يُضاف هذا الفوز إلى سلسلتك حين يأتي يوم اللغز.
daily-win-late = الفوز بعد يوم اللغز لا يُضاف إلى أي سلسلة.
daily-win-unsaved = تعذّر حفظ هذا الفوز في التقويم.
