levels-note = تتدرج كل لعبة من السهل إلى الصعب. المستويات كلها مفتوحة، فابدأ من حيث تشاء.
levels-blocked = مساحة تخزين هذا المتصفح محظورة، فلا يمكن حفظ نجومك.
levels-by-game = المستويات حسب اللعبة
levels-tally =
    { $most ->
        [zero] { $won } من { $most } نجمة
        [one] { $won } من نجمة واحدة
        [two] { $won } من نجمتين
        [few] { $won } من { $most } نجوم
        [many] { $won } من { $most } نجمة
       *[other] { $won } من { $most } نجمة
    }
levels-manual = المستويات في الدليل

levels-play = العب
levels-continue = تابع
levels-play-level = العب { $game }، المستوى { $level }
levels-continue-level = تابع { $game }، المستوى { $level }
levels-every-star = كل النجوم!
levels-level = المستوى { $level }
levels-level-won =
    { $most ->
        [zero] المستوى { $level }، { $stars } من { $most } نجمة
        [one] المستوى { $level }، { $stars } من نجمة واحدة
        [two] المستوى { $level }، { $stars } من نجمتين
        [few] المستوى { $level }، { $stars } من { $most } نجوم
        [many] المستوى { $level }، { $stars } من { $most } نجمة
       *[other] المستوى { $level }، { $stars } من { $most } نجمة
    }
