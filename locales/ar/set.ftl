set-title = مجموعة تمارين
set-total = الواجب
set-marks = الدرجة: { $marks }%.
set-marks-bar = الدرجة
set-unreachable = تعذّر الوصول إلى دفتر الدرجات.
set-done-of = اكتمل { $done } من { $puzzles }
set-points =
    { $points ->
        [zero] { $points } نقطة
        [one] نقطة واحدة
        [two] نقطتان
        [few] { $points } نقاط
        [many] { $points } نقطة
       *[other] { $points } نقطة
    }
set-points-of = النقاط: { $earned } من { $points }
set-entry = { "\u200F" }{ $number }. { $title }
set-kind = { "\u200F" }{ $game } { $options }
set-to-do = لم يبدأ
set-begun = قيد الحل
set-unmarked = افتحه لتُحسب درجته
set-done = مكتمل

set-all-puzzles = كل الألغاز
set-puzzle-of = اللغز { $number } من { $puzzles }
set-next = التالي
set-finish = إنهاء

set-any-order = حُلّ الألغاز بأي ترتيب، وسيشملها كلها سجل واحد.
set-record = سجل التسليم
set-save-record = حفظ السجل في ملف
set-record-note = يشمل كل ما أنجزته حتى الآن. إن أنجزت المزيد فانسخه أو احفظه من جديد.
set-unsaved = مساحة تخزين المتصفح محظورة أو ممتلئة. انسخ سجلك أو احفظه قبل أن تغادر.
set-adrift = المقرر لا يحفظ عملك، وقد يفقده المتصفح هنا. { $link }
set-lacking =
    { $puzzles ->
        [zero] ليست في هذا المتصفح حركات الفوز في الألغاز { $numbers }. لكي تُحسب في السجل، استعدها من سجل سابق أو فُز مجددًا هنا.
        [one] ليست في هذا المتصفح حركات الفوز في اللغز { $numbers }. لكي تُحسب في السجل، استعدها من سجل سابق أو فُز مجددًا هنا.
        [two] ليست في هذا المتصفح حركات الفوز في اللغزين { $numbers }. لكي تُحسب في السجل، استعدها من سجل سابق أو فُز مجددًا هنا.
        [few] ليست في هذا المتصفح حركات الفوز في الألغاز { $numbers }. لكي تُحسب في السجل، استعدها من سجل سابق أو فُز مجددًا هنا.
        [many] ليست في هذا المتصفح حركات الفوز في الألغاز { $numbers }. لكي تُحسب في السجل، استعدها من سجل سابق أو فُز مجددًا هنا.
       *[other] ليست في هذا المتصفح حركات الفوز في الألغاز { $numbers }. لكي تُحسب في السجل، استعدها من سجل سابق أو فُز مجددًا هنا.
    }

set-restore-title = استعادة من سجل
set-your-record = سجلك
set-restore-note = أي لغز نتيجتك فيه هنا أفضل يبقى كما هو.
set-choose-file = اختيار ملف السجل
set-restore = استعادة
set-restored =
    { $puzzles ->
        [zero] استُعيد عملك في { $puzzles } لغز.
        [one] استُعيد عملك في لغز واحد.
        [two] استُعيد عملك في لغزين.
        [few] استُعيد عملك في { $puzzles } ألغاز.
        [many] استُعيد عملك في { $puzzles } لغزًا.
       *[other] استُعيد عملك في { $puzzles } لغز.
    }
set-nothing-restored = لديك بالفعل كل ما في هذا السجل.

set-whose = في هذا المتصفح عمل على هذه المجموعة بتاريخ { $date }. هل هو لك؟
set-whose-undated = في هذا المتصفح عمل سابق على هذه المجموعة. هل هو لك؟
set-whose-several = في هذا المتصفح أعمال لعدة أشخاص على هذه المجموعة. هل منها ما هو لك؟
set-mine = نعم، هو لي
set-not-mine = لا، ليس لي
set-mine-from = عملي بتاريخ { $date }
set-mine-undated = عملي من وقت سابق
