assignment-name = الواجب
assignment-id = المعرّف: { $id }
assignment-change = تغيير
assignment-change-id = تغيير المعرّف
assignment-full-within =
    { $moves ->
        [0] الدرجة الكاملة: أقل عدد من الحركات.
        [one] الدرجة الكاملة: الحد الأدنى + حركة واحدة.
        [two] الدرجة الكاملة: الحد الأدنى + حركتان.
        [few] الدرجة الكاملة: الحد الأدنى + { $moves } حركات.
        [many] الدرجة الكاملة: الحد الأدنى + { $moves } حركة.
       *[other] الدرجة الكاملة: الحد الأدنى + { $moves } حركة.
    }
assignment-full-for-solving = الدرجة الكاملة لمن يحل اللغز.
assignment-by-share = الدرجة بنسبة إجاباتك الصحيحة.
assignment-help-free = المساعدة بلا خصم.
assignment-hints-free = التلميحات بلا خصم.
assignment-no-hints = دون تلميحات.
assignment-no-help = دون مساعدة.
assignment-being-marked = تم الحل. ابقَ هنا حتى تُحسب درجتك…
assignment-no-marks = لا درجة بعد.
assignment-marks = الدرجة: { $marks }%.

assignment-hand-in = سلّم سجلك.
assignment-sending = جارٍ الإرسال…
assignment-stored = رُصدت في دفتر الدرجات.
assignment-moves-unsaved = لم تُحفظ حركاتك الأخيرة.
assignment-passed = أُرسلت إلى صفحة المقرر.
assignment-not-stored = لم تُرصد في دفتر الدرجات.
assignment-unreachable = تعذّر الوصول إلى دفتر الدرجات.
assignment-review = هذه مراجعة: لن يُرصد شيء جديد.
assignment-preview = هذه معاينة: لن يُرصد شيء.
assignment-practice = هذه اللوحة للتدريب فقط.
assignment-in-set-record = تجدها في سجل مجموعة التمارين.

assignment-moves-failed = وصلت درجتك إلى دفتر الدرجات، لكن حركاتك الأخيرة لم تصل. ستواصل هذه الصفحة المحاولة.
assignment-marks-failed = لم تصل درجتك إلى دفتر الدرجات. ستواصل هذه الصفحة المحاولة ما دامت مفتوحة.
assignment-attempt-closed = هذه المحاولة مغلقة، فلم تُرصد درجتك الأعلى. ابدأ محاولة جديدة.
assignment-preview-failed = لا يُرصد شيء في المعاينة. ادخل إلى النشاط من هذا المتصفح لإرسال درجتك.
assignment-no-minimum = تعذّر إيجاد الحد الأدنى الذي تتوقف عليه الدرجة الكاملة.
assignment-copy-left = بقيت نسخة منصة المقرر كما هي.
assignment-record-to-hand-in = سجل التسليم
assignment-keep-work = للاحتفاظ بعملك: { $link }
assignment-own-tab = تابع في علامة تبويب جديدة
assignment-back-to-assigned = لوحة تدريب: عُد إلى لوحة الواجب

assignment-whose-won =
    { $moves ->
        [zero] في هذا المتصفح لعبة حُلّت في { $moves } حركة. هل هي لك؟
        [one] في هذا المتصفح لعبة حُلّت في حركة واحدة. هل هي لك؟
        [two] في هذا المتصفح لعبة حُلّت في حركتين. هل هي لك؟
        [few] في هذا المتصفح لعبة حُلّت في { $moves } حركات. هل هي لك؟
        [many] في هذا المتصفح لعبة حُلّت في { $moves } حركة. هل هي لك؟
       *[other] في هذا المتصفح لعبة حُلّت في { $moves } حركة. هل هي لك؟
    }
assignment-whose-won-tries =
    { $tries ->
        [zero] في هذا المتصفح لعبة حُلّت في { $tries } محاولة. هل هي لك؟
        [one] في هذا المتصفح لعبة حُلّت في محاولة واحدة. هل هي لك؟
        [two] في هذا المتصفح لعبة حُلّت في محاولتين. هل هي لك؟
        [few] في هذا المتصفح لعبة حُلّت في { $tries } محاولات. هل هي لك؟
        [many] في هذا المتصفح لعبة حُلّت في { $tries } محاولة. هل هي لك؟
       *[other] في هذا المتصفح لعبة حُلّت في { $tries } محاولة. هل هي لك؟
    }
assignment-whose-begun =
    { $moves ->
        [zero] في هذا المتصفح لعبة نُفّذت فيها { $moves } حركة. هل هي لك؟
        [one] في هذا المتصفح لعبة نُفّذت فيها حركة واحدة. هل هي لك؟
        [two] في هذا المتصفح لعبة نُفّذت فيها حركتان. هل هي لك؟
        [few] في هذا المتصفح لعبة نُفّذت فيها { $moves } حركات. هل هي لك؟
        [many] في هذا المتصفح لعبة نُفّذت فيها { $moves } حركة. هل هي لك؟
       *[other] في هذا المتصفح لعبة نُفّذت فيها { $moves } حركة. هل هي لك؟
    }
assignment-whose-begun-tries =
    { $tries ->
        [zero] في هذا المتصفح لعبة جرت فيها { $tries } محاولة. هل هي لك؟
        [one] في هذا المتصفح لعبة جرت فيها محاولة واحدة. هل هي لك؟
        [two] في هذا المتصفح لعبة جرت فيها محاولتان. هل هي لك؟
        [few] في هذا المتصفح لعبة جرت فيها { $tries } محاولات. هل هي لك؟
        [many] في هذا المتصفح لعبة جرت فيها { $tries } محاولة. هل هي لك؟
       *[other] في هذا المتصفح لعبة جرت فيها { $tries } محاولة. هل هي لك؟
    }
assignment-mine = نعم، هي لي
assignment-not-mine = لا، ليست لي

assignment-own-board = لوحتك الخاصة
assignment-who = من يلعب؟
assignment-id-decides = معرّفك يحدد ما تحصل عليه من ألغاز.
assignment-type-id = اكتب معرّفك كما هو مسجَّل لدى أستاذك.
assignment-student-id = معرّف الطالب
assignment-work-is-mine = ما أُنجز حتى الآن عملي، وأريد إبقاءه
assignment-start = ابدأ

assignment-finished = انتهيت
assignment-work-removed = أُزيل عملك في هذا الواجب من هذا المتصفح.
assignment-start-again = ابدأ من جديد

assignment-restoring-bar = جارٍ الاستعادة
assignment-restoring = جارٍ استعادة عملك…
assignment-no-record = لا يوجد سجل هنا. يبدأ السجل بالرمز { "\u2068" }NF1~{ "\u2069" }.
assignment-not-a-record = النص «{ $text }» ليس سجلًا، فالسجل يبدأ بالرمز { "\u2068" }NF1~{ "\u2069" }.
assignment-record-too-long = الحد الأقصى لحجم السجل 1 ميجابايت.
assignment-record-newer = أُنشئ هذا السجل بإصدار أحدث من Ninefold.
assignment-record-changed = هذا السجل مبتور أو معدَّل: رمز التحقق فيه غير مطابق.
assignment-record-of-other = أُنشئ هذا السجل بالمعرّف «{ $id }»، وهو ليس معرّفك.
assignment-record-unrelated = ليس في هذا السجل حركات على أي لوحة من هذا الواجب.
