results-details = التفاصيل
results-all-mistakes = كل الأخطاء ({ $mistakes })
results-review = المراجعة
results-share = مشاركة
results-try-again = حاول مجددًا
results-play-again = العب مجددًا
results-next-level = المستوى التالي
results-all-levels = كل المستويات
results-next-daily = اللغز التالي
results-calendar = التقويم

results-last = آخر نتيجة
results-mistakes = الأخطاء
results-record = سجل التسليم
results-right = الصواب { $percent }%

results-stars =
    { $most ->
        [zero] { $won } من { $most } نجمة
        [one] { $won } من نجمة واحدة
        [two] { $won } من نجمتين
        [few] { $won } من { $most } نجوم
        [many] { $won } من { $most } نجمة
       *[other] { $won } من { $most } نجمة
    }
results-stars-unknown = لم تُعرف النجوم بعد
results-rule-moves =
    ثلاث نجوم لحل لا يتجاوز { $three ->
        [zero] { $three } حركة
        [one] حركة واحدة
        [two] حركتين
        [few] { $three } حركات
        [many] { $three } حركة
       *[other] { $three } حركة
    } دون مساعدة، ونجمتان لحل لا يتجاوز { $two ->
        [zero] { $two } حركة
        [one] حركة واحدة
        [two] حركتين
        [few] { $two } حركات
        [many] { $two } حركة
       *[other] { $two } حركة
    } و{ $hints ->
        [zero] { $hints } تلميح
        [one] تلميحًا واحدًا
        [two] تلميحين
        [few] { $hints } تلميحات
        [many] { $hints } تلميحًا
       *[other] { $hints } تلميح
    }.
results-rule-near = ثلاث نجوم لحل دون مساعدة لا يتجاوز الحد الأدنى بأكثر من الربع.
results-rule-win =
    { $hints ->
        [zero] ثلاث نجوم دون مساعدة، ونجمتان مع { $hints } تلميح على الأكثر.
        [one] ثلاث نجوم دون مساعدة، ونجمتان مع تلميح واحد على الأكثر.
        [two] ثلاث نجوم دون مساعدة، ونجمتان مع تلميحين على الأكثر.
        [few] ثلاث نجوم دون مساعدة، ونجمتان مع { $hints } تلميحات على الأكثر.
        [many] ثلاث نجوم دون مساعدة، ونجمتان مع { $hints } تلميحًا على الأكثر.
       *[other] ثلاث نجوم دون مساعدة، ونجمتان مع { $hints } تلميح على الأكثر.
    }
results-rule-right = ثلاث نجوم إن أصبت في الكل دون مساعدة، ونجمتان لنسبة { $percent }%.
results-helped = فزت بمساعدة.
results-hints =
    { $hints ->
        [zero] فزت بمساعدة: { $hints } تلميح.
        [one] فزت بمساعدة: تلميح واحد.
        [two] فزت بمساعدة: تلميحان.
        [few] فزت بمساعدة: { $hints } تلميحات.
        [many] فزت بمساعدة: { $hints } تلميحًا.
       *[other] فزت بمساعدة: { $hints } تلميح.
    }

results-working = جارٍ حساب الحد الأدنى…
results-no-minimum = تتوقف النجوم على الحد الأدنى، وقد تعذّر حسابه.
results-is-minimum = هذا هو الحد الأدنى.
results-minimum =
    { $moves ->
        [zero] الحد الأدنى { $moves } حركة.
        [one] الحد الأدنى حركة واحدة.
        [two] الحد الأدنى حركتان.
        [few] الحد الأدنى { $moves } حركات.
        [many] الحد الأدنى { $moves } حركة.
       *[other] الحد الأدنى { $moves } حركة.
    }
results-none-shorter = لم يجد برنامج الحل طريقًا أقصر، لكنه لم يُثبت الحد الأدنى.
results-shorter =
    { $moves ->
        [zero] وجد برنامج الحل طريقًا من { $moves } حركة، لكنه لم يُثبت الحد الأدنى.
        [one] وجد برنامج الحل طريقًا من حركة واحدة، لكنه لم يُثبت الحد الأدنى.
        [two] وجد برنامج الحل طريقًا من حركتين، لكنه لم يُثبت الحد الأدنى.
        [few] وجد برنامج الحل طريقًا من { $moves } حركات، لكنه لم يُثبت الحد الأدنى.
        [many] وجد برنامج الحل طريقًا من { $moves } حركة، لكنه لم يُثبت الحد الأدنى.
       *[other] وجد برنامج الحل طريقًا من { $moves } حركة، لكنه لم يُثبت الحد الأدنى.
    }
results-full-marks =
    { $moves ->
        [0] تتطلب الدرجة الكاملة الحد الأدنى من الحركات.
        [one] تتطلب الدرجة الكاملة ألا تتجاوز الحد الأدنى بأكثر من حركة واحدة.
        [two] تتطلب الدرجة الكاملة ألا تتجاوز الحد الأدنى بأكثر من حركتين.
        [few] تتطلب الدرجة الكاملة ألا تتجاوز الحد الأدنى بأكثر من { $moves } حركات.
        [many] تتطلب الدرجة الكاملة ألا تتجاوز الحد الأدنى بأكثر من { $moves } حركة.
       *[other] تتطلب الدرجة الكاملة ألا تتجاوز الحد الأدنى بأكثر من { $moves } حركة.
    }

results-moves =
    { $helped ->
        [yes]
            { $moves ->
                [zero] { $moves } حركة، بمساعدة.
                [one] حركة واحدة، بمساعدة.
                [two] حركتان، بمساعدة.
                [few] { $moves } حركات، بمساعدة.
                [many] { $moves } حركة، بمساعدة.
               *[other] { $moves } حركة، بمساعدة.
            }
       *[no]
            { $moves ->
                [zero] { $moves } حركة.
                [one] حركة واحدة.
                [two] حركتان.
                [few] { $moves } حركات.
                [many] { $moves } حركة.
               *[other] { $moves } حركة.
            }
    }
results-moves-timed =
    { $helped ->
        [yes]
            { $moves ->
                [zero] { $moves } حركة خلال { $time }، بمساعدة.
                [one] حركة واحدة خلال { $time }، بمساعدة.
                [two] حركتان خلال { $time }، بمساعدة.
                [few] { $moves } حركات خلال { $time }، بمساعدة.
                [many] { $moves } حركة خلال { $time }، بمساعدة.
               *[other] { $moves } حركة خلال { $time }، بمساعدة.
            }
       *[no]
            { $moves ->
                [zero] { $moves } حركة خلال { $time }.
                [one] حركة واحدة خلال { $time }.
                [two] حركتان خلال { $time }.
                [few] { $moves } حركات خلال { $time }.
                [many] { $moves } حركة خلال { $time }.
               *[other] { $moves } حركة خلال { $time }.
            }
    }
results-tries =
    { $helped ->
        [yes]
            { $tries ->
                [zero] { $tries } محاولة، بمساعدة.
                [one] محاولة واحدة، بمساعدة.
                [two] محاولتان، بمساعدة.
                [few] { $tries } محاولات، بمساعدة.
                [many] { $tries } محاولة، بمساعدة.
               *[other] { $tries } محاولة، بمساعدة.
            }
       *[no]
            { $tries ->
                [zero] { $tries } محاولة.
                [one] محاولة واحدة.
                [two] محاولتان.
                [few] { $tries } محاولات.
                [many] { $tries } محاولة.
               *[other] { $tries } محاولة.
            }
    }
results-tries-timed =
    { $helped ->
        [yes]
            { $tries ->
                [zero] { $tries } محاولة خلال { $time }، بمساعدة.
                [one] محاولة واحدة خلال { $time }، بمساعدة.
                [two] محاولتان خلال { $time }، بمساعدة.
                [few] { $tries } محاولات خلال { $time }، بمساعدة.
                [many] { $tries } محاولة خلال { $time }، بمساعدة.
               *[other] { $tries } محاولة خلال { $time }، بمساعدة.
            }
       *[no]
            { $tries ->
                [zero] { $tries } محاولة خلال { $time }.
                [one] محاولة واحدة خلال { $time }.
                [two] محاولتان خلال { $time }.
                [few] { $tries } محاولات خلال { $time }.
                [many] { $tries } محاولة خلال { $time }.
               *[other] { $tries } محاولة خلال { $time }.
            }
    }
results-pace = { $moves } حركة في الثانية.
results-seconds = { $seconds }{ "\u00A0" }ث
results-rows = الصفوف: { $rows }، والصفان الأخيران { $rest }.

results-best = رقم قياسي جديد: { $metrics }!
results-best-unsaved = تعذّر حفظ هذه النتيجة مع أرقامك القياسية.

results-invitation = حصلت على { $stars } في «{ $title }» على Ninefold. دورك الآن:
