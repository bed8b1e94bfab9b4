grades-assignment = الواجب
grades-id = المعرّف: { $id }
grades-change = تغيير
grades-change-id = تغيير المعرّف
grades-full-within =
    { $moves ->
        [0] الدرجة الكاملة: أقل عدد من الحركات.
        [one] الدرجة الكاملة: الحد الأدنى + حركة واحدة.
        [two] الدرجة الكاملة: الحد الأدنى + حركتان.
        [few] الدرجة الكاملة: الحد الأدنى + { $moves } حركات.
        [many] الدرجة الكاملة: الحد الأدنى + { $moves } حركة.
       *[other] الدرجة الكاملة: الحد الأدنى + { $moves } حركة.
    }
grades-full-for-solving = الدرجة الكاملة لمن يحل اللغز.
grades-by-share = الدرجة بنسبة إجاباتك الصحيحة.
grades-help-free = المساعدة بلا خصم.
grades-hints-free = التلميحات بلا خصم.
grades-no-hints = دون تلميحات.
grades-no-help = دون مساعدة.
grades-being-marked = تم الحل. ابقَ هنا حتى تُحسب درجتك…
grades-no-marks = لا درجة بعد.
grades-marks = الدرجة: { $marks }%.

grades-hand-in = سلّم سجلك.
grades-sending = جارٍ الإرسال…
grades-stored = رُصدت في دفتر الدرجات.
grades-moves-unsaved = لم تُحفظ حركاتك الأخيرة.
grades-passed = أُرسلت إلى صفحة المقرر.
grades-not-stored = لم تُرصد في دفتر الدرجات.
grades-unreachable = تعذّر الوصول إلى دفتر الدرجات.
grades-review = هذه مراجعة: لن يُرصد شيء جديد.
grades-preview = هذه معاينة: لن يُرصد شيء.
grades-practice = هذه اللوحة للتدريب فقط.
grades-in-set-record = تجدها في سجل مجموعة التمارين.

grades-moves-failed = وصلت درجتك إلى دفتر الدرجات، لكن حركاتك الأخيرة لم تصل. ستواصل هذه الصفحة المحاولة.
grades-marks-failed = لم تصل درجتك إلى دفتر الدرجات. ستواصل هذه الصفحة المحاولة ما دامت مفتوحة.
grades-attempt-closed = هذه المحاولة مغلقة، فلم تُرصد درجتك الأعلى. ابدأ محاولة جديدة.
grades-preview-failed = لا يُرصد شيء في المعاينة. ادخل إلى النشاط من هذا المتصفح لإرسال درجتك.
grades-no-minimum = تعذّر إيجاد الحد الأدنى الذي تتوقف عليه الدرجة الكاملة.
grades-copy-left = بقيت نسخة منصة المقرر كما هي.
grades-record-to-hand-in = سجل التسليم
grades-keep-work = للاحتفاظ بعملك: { $link }
grades-own-tab = تابع في علامة تبويب جديدة
grades-back-to-assigned = لوحة تدريب: عُد إلى لوحة الواجب

grades-whose-won =
    { $moves ->
        [zero] في هذا المتصفح لعبة حُلّت في { $moves } حركة. هل هي لك؟
        [one] في هذا المتصفح لعبة حُلّت في حركة واحدة. هل هي لك؟
        [two] في هذا المتصفح لعبة حُلّت في حركتين. هل هي لك؟
        [few] في هذا المتصفح لعبة حُلّت في { $moves } حركات. هل هي لك؟
        [many] في هذا المتصفح لعبة حُلّت في { $moves } حركة. هل هي لك؟
       *[other] في هذا المتصفح لعبة حُلّت في { $moves } حركة. هل هي لك؟
    }
grades-whose-won-tries =
    { $tries ->
        [zero] في هذا المتصفح لعبة حُلّت في { $tries } محاولة. هل هي لك؟
        [one] في هذا المتصفح لعبة حُلّت في محاولة واحدة. هل هي لك؟
        [two] في هذا المتصفح لعبة حُلّت في محاولتين. هل هي لك؟
        [few] في هذا المتصفح لعبة حُلّت في { $tries } محاولات. هل هي لك؟
        [many] في هذا المتصفح لعبة حُلّت في { $tries } محاولة. هل هي لك؟
       *[other] في هذا المتصفح لعبة حُلّت في { $tries } محاولة. هل هي لك؟
    }
grades-whose-begun =
    { $moves ->
        [zero] في هذا المتصفح لعبة نُفّذت فيها { $moves } حركة. هل هي لك؟
        [one] في هذا المتصفح لعبة نُفّذت فيها حركة واحدة. هل هي لك؟
        [two] في هذا المتصفح لعبة نُفّذت فيها حركتان. هل هي لك؟
        [few] في هذا المتصفح لعبة نُفّذت فيها { $moves } حركات. هل هي لك؟
        [many] في هذا المتصفح لعبة نُفّذت فيها { $moves } حركة. هل هي لك؟
       *[other] في هذا المتصفح لعبة نُفّذت فيها { $moves } حركة. هل هي لك؟
    }
grades-whose-begun-tries =
    { $tries ->
        [zero] في هذا المتصفح لعبة جرت فيها { $tries } محاولة. هل هي لك؟
        [one] في هذا المتصفح لعبة جرت فيها محاولة واحدة. هل هي لك؟
        [two] في هذا المتصفح لعبة جرت فيها محاولتان. هل هي لك؟
        [few] في هذا المتصفح لعبة جرت فيها { $tries } محاولات. هل هي لك؟
        [many] في هذا المتصفح لعبة جرت فيها { $tries } محاولة. هل هي لك؟
       *[other] في هذا المتصفح لعبة جرت فيها { $tries } محاولة. هل هي لك؟
    }
grades-mine = نعم، هي لي
grades-not-mine = لا، ليست لي

grades-own-board = لوحتك الخاصة
grades-who = من يلعب؟
grades-id-decides = معرّفك يحدد ما تحصل عليه من ألغاز.
grades-type-id = اكتب معرّفك كما هو مسجَّل لدى أستاذك.
grades-student-id = معرّف الطالب
grades-work-is-mine = ما أُنجز حتى الآن عملي، وأريد إبقاءه
grades-start = ابدأ

grades-finished = انتهيت
grades-work-removed = أُزيل عملك في هذا الواجب من هذا المتصفح.
grades-start-again = ابدأ من جديد

grades-restoring-bar = جارٍ الاستعادة
grades-restoring = جارٍ استعادة عملك…
grades-no-record = لا يوجد سجل هنا. يبدأ السجل بالرمز { "\u2068" }NF1~{ "\u2069" }.
grades-not-a-record = النص «{ $text }» ليس سجلًا، فالسجل يبدأ بالرمز { "\u2068" }NF1~{ "\u2069" }.
grades-record-too-long = الحد الأقصى لحجم السجل 1 ميجابايت.
grades-record-newer = أُنشئ هذا السجل بإصدار أحدث من Ninefold.
grades-record-changed = هذا السجل مبتور أو معدَّل: رمز التحقق فيه غير مطابق.
grades-record-of-other = أُنشئ هذا السجل بالمعرّف «{ $id }»، وهو ليس معرّفك.
grades-record-unrelated = ليس في هذا السجل حركات على أي لوحة من هذا الواجب.
