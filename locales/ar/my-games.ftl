my-games-tabs = أقسام هذه الصفحة
my-games-saved = المحفوظة
my-games-history = النتائج
my-games-bests = الأرقام القياسية
my-games-manual = هذه الصفحة في الدليل

my-games-storage-blocked = هذا المتصفح يحظر التخزين هنا، فلن يُحفظ شيء مما تلعبه.
my-games-storage-tight = مساحة تخزين المتصفح توشك أن تمتلئ، وقد يتوقف حفظ الحركات الجديدة قريبًا. صدّر نسخة احتياطية، ثم احذف ما لا تحتاج إليه. الصور أكثر ما يشغل المساحة.
my-games-storage-lasts = تبقى هذه العناصر في هذا المتصفح حتى تحذفها أو تمسح بياناته.
my-games-storage-may-go = قد يمسح المتصفح هذه العناصر إذا ضاقت المساحة، أو مرّت أيام دون زيارة، أو أُغلقت نافذة التصفح الخاص. صدّر نسخة احتياطية لتطمئن.

my-games-none = لا شيء هنا بعد. كل لعبة تبدؤها تُحفظ مع كل حركة، وتنتظرك هنا حتى تنهيها.
my-games-assignments = الواجبات
my-games-assignments-note = تبقى حتى تحذفها. ما تلعبه من هنا لا يُرسَل إلى المقرر، فسلّم سجله.
my-games-in-progress = قيد اللعب
my-games-in-progress-note =
    { $games ->
        [zero] من الألعاب التي تركتها لتبدأ غيرها، تبقى آخر { $games } لعبة ويُحذف الأقدم.
        [one] من الألعاب التي تركتها لتبدأ غيرها، تبقى آخر لعبة ويُحذف الأقدم.
        [two] من الألعاب التي تركتها لتبدأ غيرها، تبقى آخر لعبتين ويُحذف الأقدم.
        [few] من الألعاب التي تركتها لتبدأ غيرها، تبقى آخر { $games } ألعاب ويُحذف الأقدم.
        [many] من الألعاب التي تركتها لتبدأ غيرها، تبقى آخر { $games } لعبة ويُحذف الأقدم.
       *[other] من الألعاب التي تركتها لتبدأ غيرها، تبقى آخر { $games } لعبة ويُحذف الأقدم.
    }
my-games-code = كودك بلغة Python
my-games-code-note = يبقى حتى تحذفه.
my-games-puzzles = ألغازك
my-games-pictures = صورك
my-games-set-aside = موضوعة جانبًا
my-games-they-stay = تبقى حتى تحذفها.
my-games-latest-results = أحدث النتائج
my-games-result =
    { $moves ->
        [zero] { $moves } حركة خلال { $time }
        [one] حركة واحدة خلال { $time }
        [two] حركتان خلال { $time }
        [few] { $moves } حركات خلال { $time }
        [many] { $moves } حركة خلال { $time }
       *[other] { $moves } حركة خلال { $time }
    }
my-games-result-helped =
    { $moves ->
        [zero] { $moves } حركة خلال { $time }، بمساعدة
        [one] حركة واحدة خلال { $time }، بمساعدة
        [two] حركتان خلال { $time }، بمساعدة
        [few] { $moves } حركات خلال { $time }، بمساعدة
        [many] { $moves } حركة خلال { $time }، بمساعدة
       *[other] { $moves } حركة خلال { $time }، بمساعدة
    }

my-games-draft = اللغز { $number }
my-games-draft-copy = { $name } (نسخة)
my-games-untitled = بلا عنوان
my-games-your-picture = صورتك
my-games-undated-save = حُفظت بإصدار سابق
my-games-finished =
    { $moves ->
        [zero] انتهت في { $moves } حركة
        [one] انتهت في حركة واحدة
        [two] انتهت في حركتين
        [few] انتهت في { $moves } حركات
        [many] انتهت في { $moves } حركة
       *[other] انتهت في { $moves } حركة
    }
my-games-finished-tries =
    { $tries ->
        [zero] انتهت في { $tries } محاولة
        [one] انتهت في محاولة واحدة
        [two] انتهت في محاولتين
        [few] انتهت في { $tries } محاولات
        [many] انتهت في { $tries } محاولة
       *[other] انتهت في { $tries } محاولة
    }
my-games-stuck =
    { $moves ->
        [zero] طريق مسدود بعد { $moves } حركة
        [one] طريق مسدود بعد حركة واحدة
        [two] طريق مسدود بعد حركتين
        [few] طريق مسدود بعد { $moves } حركات
        [many] طريق مسدود بعد { $moves } حركة
       *[other] طريق مسدود بعد { $moves } حركة
    }
my-games-stuck-tries =
    { $tries ->
        [zero] طريق مسدود بعد { $tries } محاولة
        [one] طريق مسدود بعد محاولة واحدة
        [two] طريق مسدود بعد محاولتين
        [few] طريق مسدود بعد { $tries } محاولات
        [many] طريق مسدود بعد { $tries } محاولة
       *[other] طريق مسدود بعد { $tries } محاولة
    }
my-games-figure = { "\u200F" }{ $label } { $value }
my-games-with-help = بمساعدة
my-games-student = الطالب { $id }
my-games-marks = الدرجة: { $marks }%
my-games-marks-no-link = افتح رابط الواجب مجددًا لترى الدرجة والسجل.
my-games-marks-unknown = تتوقف الدرجة على الحد الأدنى، وهو لم يُعرف بعد.
my-games-code-lines =
    { $lines ->
        [zero] كود Python، { $lines } سطر
        [one] كود Python، سطر واحد
        [two] كود Python، سطران
        [few] كود Python، { $lines } أسطر
        [many] كود Python، { $lines } سطرًا
       *[other] كود Python، { $lines } سطر
    }
my-games-code-versions =
    { $versions ->
        [zero] { $versions } نسخة سابقة
        [one] نسخة سابقة واحدة
        [two] نسختان سابقتان
        [few] { $versions } نسخ سابقة
        [many] { $versions } نسخة سابقة
       *[other] { $versions } نسخة سابقة
    }
my-games-editor = محرر { $game }
my-games-try-again = اضغط لتحاول فتحها مجددًا.
my-games-newer = من إصدار أحدث
my-games-newer-advice = لفتحها، أعد التحميل وأنت متصل بالإنترنت.
my-games-damaged = لعبة محفوظة تالفة
my-games-damaged-advice = تتعذّر قراءتها.
my-games-download = اضغط لتنزيلها.
my-games-delete = حذف { $title }
my-games-deleted = تم حذف «{ $title }».
my-games-cant-open = تعذّر الفتح: مساحة تخزين المتصفح محظورة أو ممتلئة.
my-games-cant-bring-back = تعذّرت الاستعادة: مساحة تخزين المتصفح ممتلئة.

my-games-hidden = عمل أُنجز بمعرّف طالب
my-games-hidden-press = اضغط عليه إن كان لك.
my-games-id-title = هل هو لك؟
my-games-id-ask = أُنجز هذا العمل بمعرّف طالب. اكتب معرّفك لتراه.
my-games-id-label = معرّف الطالب
my-games-id-wrong = أُنجز هذا العمل بمعرّف آخر.
my-games-id-show = عرض عملي
my-games-id-shown = هذا عمل الطالب { $id }.
my-games-remove-all = ستُزال كل واجباتك من هذا المتصفح، ومعها معرّفك.
my-games-remove-warning = انسخ أولًا أي سجل لم تسلّمه بعد.

my-games-history-none = لا شيء هنا بعد. كل لعبة تفوز بها يُضاف هنا وقتها وعدد حركاتها.
my-games-choose-group = اللعبة والحجم
my-games-not-dealt = { $deal } (مستويات أو ألغاز يومية أو لوحات مختارة)
my-games-choose-figure = المقياس
my-games-pace = حركات في الثانية
my-games-best-game = أفضل لعبة
my-games-best-average =
    { $games ->
        [few] أفضل متوسط لـ{ $games }{ "\u00A0" }ألعاب
       *[other] أفضل متوسط لـ{ $games }{ "\u00A0" }لعبة
    }
my-games-latest = الأحدث { $value }
my-games-history-note = يُحسب المتوسط بعد استبعاد أفضل لعبة وأسوأ لعبة. ولا يُحتسب الفوز بمساعدة، ولا الفوز الثاني باللعبة نفسها.
my-games-chart =
    { $figure ->
       *[time]
            { $games ->
                [zero] الوقت في كل لعبة، على مدى { $games } لعبة. الأرقام في الجدول.
                [one] الوقت في كل لعبة، على مدى لعبة واحدة. الأرقام في الجدول.
                [two] الوقت في كل لعبة، على مدى لعبتين. الأرقام في الجدول.
                [few] الوقت في كل لعبة، على مدى { $games } ألعاب. الأرقام في الجدول.
                [many] الوقت في كل لعبة، على مدى { $games } لعبة. الأرقام في الجدول.
               *[other] الوقت في كل لعبة، على مدى { $games } لعبة. الأرقام في الجدول.
            }
        [moves]
            { $games ->
                [zero] الحركات في كل لعبة، على مدى { $games } لعبة. الأرقام في الجدول.
                [one] الحركات في كل لعبة، على مدى لعبة واحدة. الأرقام في الجدول.
                [two] الحركات في كل لعبة، على مدى لعبتين. الأرقام في الجدول.
                [few] الحركات في كل لعبة، على مدى { $games } ألعاب. الأرقام في الجدول.
                [many] الحركات في كل لعبة، على مدى { $games } لعبة. الأرقام في الجدول.
               *[other] الحركات في كل لعبة، على مدى { $games } لعبة. الأرقام في الجدول.
            }
        [score]
            { $games ->
                [zero] النقاط في كل لعبة، على مدى { $games } لعبة. الأرقام في الجدول.
                [one] النقاط في كل لعبة، على مدى لعبة واحدة. الأرقام في الجدول.
                [two] النقاط في كل لعبة، على مدى لعبتين. الأرقام في الجدول.
                [few] النقاط في كل لعبة، على مدى { $games } ألعاب. الأرقام في الجدول.
                [many] النقاط في كل لعبة، على مدى { $games } لعبة. الأرقام في الجدول.
               *[other] النقاط في كل لعبة، على مدى { $games } لعبة. الأرقام في الجدول.
            }
        [pace]
            { $games ->
                [zero] معدل الحركات بالثانية في كل لعبة، على مدى { $games } لعبة. الأرقام في الجدول.
                [one] معدل الحركات بالثانية في كل لعبة، على مدى لعبة واحدة. الأرقام في الجدول.
                [two] معدل الحركات بالثانية في كل لعبة، على مدى لعبتين. الأرقام في الجدول.
                [few] معدل الحركات بالثانية في كل لعبة، على مدى { $games } ألعاب. الأرقام في الجدول.
                [many] معدل الحركات بالثانية في كل لعبة، على مدى { $games } لعبة. الأرقام في الجدول.
               *[other] معدل الحركات بالثانية في كل لعبة، على مدى { $games } لعبة. الأرقام في الجدول.
            }
    }
my-games-game = اللعبة
my-games-uncounted = غير محتسبة
my-games-line-of-5 = متوسط 5 ألعاب
my-games-line-of-12 = متوسط 12 لعبة
my-games-table = النتائج، الأحدث أولًا
my-games-average = متوسط{ "\u00A0" }{ $games }
my-games-undated = بلا تاريخ
my-games-row =
    { $moves ->
        [zero] { $moves } حركة خلال { $time }.
        [one] حركة واحدة خلال { $time }.
        [two] حركتان خلال { $time }.
        [few] { $moves } حركات خلال { $time }.
        [many] { $moves } حركة خلال { $time }.
       *[other] { $moves } حركة خلال { $time }.
    }
my-games-row-helped = بمساعدة.
my-games-row-repeat = فزت بها من قبل.
my-games-show-latest = عرض آخر { $games }
my-games-show-all = عرض الكل
my-games-export-csv = تصدير بصيغة CSV

my-games-bests-none = لا أرقام بعد. فُز بلعبة جديدة دون مساعدة لتسجّل أول رقم.
my-games-bests-note = لا يُحتسب إلا فوزك الأول بلوحة عشوائية، على أن يكون دون مساعدة.
my-games-best-time = الوقت

my-games-export = تصدير
my-games-import = استيراد
my-games-import-no-backup = هذا الملف ليس نسخة احتياطية من Ninefold، فهي تبدأ بعبارة «Ninefold backup».
my-games-import-newer = أُنشئت هذه النسخة الاحتياطية بإصدار أحدث من Ninefold.
my-games-import-cut-off = هذه النسخة الاحتياطية مبتورة: آخرها مفقود. لم يُستورد شيء.
my-games-import-damaged = عُدّلت هذه النسخة الاحتياطية أو تلفت بعد تصديرها. لم يُستورد شيء.
my-games-import-unsaved = مساحة تخزين المتصفح محظورة، أو لا تتسع لهذه النسخة الاحتياطية. لم يُستورد شيء.
my-games-nothing-added = لم يُضف شيء: كل ما في النسخة الاحتياطية من ألعاب وتقدّم موجود في هذا المتصفح.
my-games-added = ما أُضيف: { $list }.
my-games-added-games =
    { $count ->
        [zero] { $count } لعبة
        [one] لعبة واحدة
        [two] لعبتان
        [few] { $count } ألعاب
        [many] { $count } لعبة
       *[other] { $count } لعبة
    }
my-games-added-drafts =
    { $count ->
        [zero] { $count } لغز من تصميمك
        [one] لغز واحد من تصميمك
        [two] لغزان من تصميمك
        [few] { $count } ألغاز من تصميمك
        [many] { $count } لغزًا من تصميمك
       *[other] { $count } لغز من تصميمك
    }
my-games-added-code =
    { $count ->
        [zero] { $count } نسخة من كودك
        [one] نسخة واحدة من كودك
        [two] نسختان من كودك
        [few] { $count } نسخ من كودك
        [many] { $count } نسخة من كودك
       *[other] { $count } نسخة من كودك
    }
my-games-added-pictures =
    { $count ->
        [zero] { $count } صورة
        [one] صورة واحدة
        [two] صورتان
        [few] { $count } صور
        [many] { $count } صورة
       *[other] { $count } صورة
    }
my-games-added-results =
    { $count ->
        [zero] { $count } نتيجة
        [one] نتيجة واحدة
        [two] نتيجتان
        [few] { $count } نتائج
        [many] { $count } نتيجة
       *[other] { $count } نتيجة
    }
my-games-added-days =
    { $count ->
        [zero] { $count } لغز يومي
        [one] لغز يومي واحد
        [two] لغزان يوميان
        [few] { $count } ألغاز يومية
        [many] { $count } لغزًا يوميًا
       *[other] { $count } لغز يومي
    }
my-games-added-levels =
    { $count ->
        [zero] { $count } مستوى
        [one] مستوى واحد
        [two] مستويان
        [few] { $count } مستويات
        [many] { $count } مستوى
       *[other] { $count } مستوى
    }
my-games-added-bests =
    { $count ->
        [zero] { $count } رقم قياسي
        [one] رقم قياسي واحد
        [two] رقمان قياسيان
        [few] { $count } أرقام قياسية
        [many] { $count } رقمًا قياسيًا
       *[other] { $count } رقم قياسي
    }
my-games-added-lessons =
    { $count ->
        [zero] { $count } درس مكتمل
        [one] درس مكتمل واحد
        [two] درسان مكتملان
        [few] { $count } دروس مكتملة
        [many] { $count } درسًا مكتملًا
       *[other] { $count } درس مكتمل
    }
my-games-added-coursework =
    { $count ->
        [zero] { $count } لغز من مقرر
        [one] لغز واحد من مقرر
        [two] لغزان من مقرر
        [few] { $count } ألغاز من مقرر
        [many] { $count } لغزًا من مقرر
       *[other] { $count } لغز من مقرر
    }
my-games-added-assignments =
    { $count ->
        [zero] { $count } واجب من إعدادك
        [one] واجب واحد من إعدادك
        [two] واجبان من إعدادك
        [few] { $count } واجبات من إعدادك
        [many] { $count } واجبًا من إعدادك
       *[other] { $count } واجب من إعدادك
    }
my-games-added-helped =
    { $count ->
        [zero] { $count } ملاحظة عن استخدام المساعدة
        [one] ملاحظة واحدة عن استخدام المساعدة
        [two] ملاحظتان عن استخدام المساعدة
        [few] { $count } ملاحظات عن استخدام المساعدة
        [many] { $count } ملاحظة عن استخدام المساعدة
       *[other] { $count } ملاحظة عن استخدام المساعدة
    }
my-games-added-settings =
    { $count ->
        [zero] { $count } إعداد
        [one] إعداد واحد
        [two] إعدادان
        [few] { $count } إعدادات
        [many] { $count } إعدادًا
       *[other] { $count } إعداد
    }
my-games-added-aside =
    { $count ->
        [zero] { $count } لعبة موضوعة جانبًا
        [one] لعبة موضوعة جانبًا
        [two] لعبتان موضوعتان جانبًا
        [few] { $count } ألعاب موضوعة جانبًا
        [many] { $count } لعبة موضوعة جانبًا
       *[other] { $count } لعبة موضوعة جانبًا
    }
my-games-added-other =
    { $count ->
        [zero] { $count } عنصر آخر
        [one] عنصر آخر
        [two] عنصران آخران
        [few] { $count } عناصر أخرى
        [many] { $count } عنصرًا آخر
       *[other] { $count } عنصر آخر
    }
