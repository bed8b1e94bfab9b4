dialogs-try = تجربة
dialogs-coach = المدرّب
dialogs-solve = الحل

dialogs-menu = القائمة
dialogs-menu-new-game = لعبة جديدة…
dialogs-menu-open = فتح
dialogs-menu-picture = الصورة
dialogs-menu-lab = المختبر
dialogs-menu-code = اكتب برنامج حل
dialogs-menu-manual = الدليل
dialogs-menu-about = نبذة
dialogs-teach = إضافة إلى مقرر
dialogs-learn = تعلّم طريقة الحل

dialogs-menu-site = Ninefold
dialogs-menu-game = اللعبة
dialogs-menu-help = المساعدة
dialogs-menu-board = اللوحة
dialogs-menu-yours = ما يخصّك

dialogs-new-levels = العب المستويات
dialogs-new-more = المزيد
dialogs-new-start = ابدأ

dialogs-how-to-play = طريقة اللعب
dialogs-how-try = حفظ هذا الوضع، ثم «اعتماد» لإبقاء الحركات التي بعده أو «تجاهل» للعودة إليه
dialogs-how-keys = المفاتيح
dialogs-how-undo-keys = { "\u200F" }Ctrl+Z، { "\u200F" }Ctrl+Y
dialogs-how-undo = تراجع، إعادة
dialogs-how-by-ear = بالسماع أو بالكتابة
dialogs-how-keys-note = تعمل هذه المفاتيح حين يكون التركيز على اللوحة. وعلامة الاستفهام تفتح هذه القائمة.
dialogs-how-typing-note = يجد قارئ الشاشة حقل «حركة أو سؤال» بعد اللوحة. ويمكن إظهاره للجميع من «الإعدادات».

dialogs-share = مشاركة
dialogs-share-line = نص للمشاركة
dialogs-share-link = رابط هذه اللوحة
dialogs-share-board = هذه اللوحة
dialogs-share-as-dealt = كما كانت في البداية، دون حركاتي
dialogs-share-record = سجل هذه اللعبة
dialogs-share-practice = لا سجل للوحة التدريب.
dialogs-share-replay = لا سجل لإعادة العرض.
dialogs-share-too-long = هذه اللعبة أطول من أن تُحفظ كاملة. للحصول على سجل، العبها من البداية وفُز بها.

dialogs-open-title = فتح لوحة
dialogs-open-text = اكتب لوحة أو الصقها أو اسحب ملفها إلى هنا
dialogs-open-same-setup = كما في هذه اللعبة
dialogs-open-file = اختيار ملف
dialogs-open-reading = جارٍ قراءة الملف
dialogs-open-confirm = فتح
dialogs-open-as-answer = تشغيل كإجابة
dialogs-open-answer =
    { $moves ->
        [zero] هذه إجابة للوحتك. زر «فتح» يعرض منها { $moves } حركة، من البداية.
        [one] هذه إجابة للوحتك. زر «فتح» يعرض منها حركة واحدة، من البداية.
        [two] هذه إجابة للوحتك. زر «فتح» يعرض منها حركتين، من البداية.
        [few] هذه إجابة للوحتك. زر «فتح» يعرض منها { $moves } حركات، من البداية.
        [many] هذه إجابة للوحتك. زر «فتح» يعرض منها { $moves } حركة، من البداية.
       *[other] هذه إجابة للوحتك. زر «فتح» يعرض منها { $moves } حركة، من البداية.
    }
dialogs-open-preview = اللوحة كما قُرئت
dialogs-open-read = كما قُرئت
dialogs-open-read-size = كما قُرئت: { $size }

dialogs-review = المراجعة
dialogs-review-back = عدت إلى ما قبل الحركة { $number }. جرّب طريقًا آخر.

dialogs-finish = إنهاء وإزالة عملي
dialogs-finish-title = إنهاء العمل على هذا الجهاز
dialogs-finish-removes = سيُزال عملك من هذا المتصفح حتى لا يراه من يأتي بعدك.
dialogs-finish-marks-kept = تبقى درجتك محفوظة في المقرر.
dialogs-finish-others = ستُزال أيضًا ألعاب هذا الواجب الأخرى التي لا تحمل معرّفًا.
dialogs-finish-undelivered = لم يصل عملك كله إلى دفتر الدرجات. انسخ سجلك أولًا.
dialogs-finish-copy-first = انسخ سجلك أولًا، فقد لا يبقى غيره.
dialogs-finish-record = سجلك
dialogs-finish-confirm = إزالة عملي
