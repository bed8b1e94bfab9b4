game-daily-title = { $title } ليوم { $day }
game-level-title = { $title }، المستوى { $level }
game-with-options = { "\u200F" }{ $title }، { $options }
game-options-button = الحجم والخيارات: { $deal }
game-menu = القائمة

game-dealing-bar = جارٍ التجهيز
game-dealing-board = جارٍ تجهيز اللوحة…
game-no-board-in-time = انتهت المهلة قبل العثور على لوحة. جرّب حجمًا أصغر.
game-bad-link = تعذّر فتح هذا الرابط. { $detail }
game-not-here = لا تتضمن هذه الصفحة «{ $title }».
game-daily-too-early = لغز يوم { $day } لم يصدر بعد. تاريخ اليوم { $today }.
game-save-newer = هناك لعبة محفوظة بإصدار أحدث من Ninefold.
game-save-damaged = هناك لعبة محفوظة تالفة.
game-save-set-aside = تجدها كما هي تحت «موضوعة جانبًا» في «ألعابي».

game-start-new = بدء لعبة جديدة
game-last-result = آخر نتيجة
game-stop-coach = إيقاف المدرّب
game-do-it = نفّذ
game-dismiss = إخفاء
game-play-this-one = اعرض هذا الحل
game-play = تشغيل
game-pause = إيقاف مؤقت
game-step = خطوة
game-stop = إيقاف
game-speed = السرعة { "\u2068" }{ $speed }×{ "\u2069" }
game-solver-working = برنامج الحل يعمل

game-trial = التجربة { $depth }
game-keep = اعتماد
game-discard = تجاهل
game-trial-begun = حُفظ هذا الوضع. جرّب بعض الحركات، ثم اختر «اعتماد» أو «تجاهل».
game-too-many-trials =
    { $most ->
        [zero] لا يمكن فتح أكثر من { $most } تجربة. اعتمد تجربة أو تجاهلها أولًا.
        [one] لا يمكن فتح أكثر من تجربة واحدة. اعتمد تجربة أو تجاهلها أولًا.
        [two] لا يمكن فتح أكثر من تجربتين. اعتمد تجربة أو تجاهلها أولًا.
        [few] لا يمكن فتح أكثر من { $most } تجارب. اعتمد تجربة أو تجاهلها أولًا.
        [many] لا يمكن فتح أكثر من { $most } تجربة. اعتمد تجربة أو تجاهلها أولًا.
       *[other] لا يمكن فتح أكثر من { $most } تجربة. اعتمد تجربة أو تجاهلها أولًا.
    }
game-trial-kept =
    { $moves ->
        [zero] اعتمدت { $moves } حركة في خطوة واحدة.
        [one] اعتمدت حركة واحدة في خطوة واحدة.
        [two] اعتمدت حركتين في خطوة واحدة.
        [few] اعتمدت { $moves } حركات في خطوة واحدة.
        [many] اعتمدت { $moves } حركة في خطوة واحدة.
       *[other] اعتمدت { $moves } حركة في خطوة واحدة.
    }
game-trial-discarded =
    { $moves ->
        [zero] تجاهلت { $moves } حركة. زر «إعادة» يرجع بك إلى حيث كنت.
        [one] تجاهلت حركة واحدة. زر «إعادة» يرجع بك إلى حيث كنت.
        [two] تجاهلت حركتين. زر «إعادة» يرجع بك إلى حيث كنت.
        [few] تجاهلت { $moves } حركات. زر «إعادة» يرجع بك إلى حيث كنت.
        [many] تجاهلت { $moves } حركة. زر «إعادة» يرجع بك إلى حيث كنت.
       *[other] تجاهلت { $moves } حركة. زر «إعادة» يرجع بك إلى حيث كنت.
    }
game-trial-empty = انتهت التجربة دون أي حركة.
game-trials-ended =
    { $trials ->
        [zero] انتهت { $trials } تجربة مفتوحة.
        [one] انتهت تجربة مفتوحة واحدة.
        [two] انتهت تجربتان مفتوحتان.
        [few] انتهت { $trials } تجارب مفتوحة.
        [many] انتهت { $trials } تجربة مفتوحة.
       *[other] انتهت { $trials } تجربة مفتوحة.
    }

game-new = لعبة جديدة.
game-opened = فُتحت اللوحة.
game-resumed = عدت إلى لعبة سابقة.
game-previous = عدت إلى اللعبة السابقة.
game-followed = تُستأنف هذه اللعبة من آخر وضع محفوظ.
game-undone = تم التراجع.
game-redone = تمت الإعادة.
game-restarted = عدت إلى البداية.
game-restart-undone = تراجعت عن العودة إلى البداية.
game-moves-made =
    { $moves ->
        [zero] لا حركات حتى الآن.
        [one] حركة واحدة حتى الآن.
        [two] حركتان حتى الآن.
        [few] { $moves } حركات حتى الآن.
        [many] { $moves } حركة حتى الآن.
       *[other] { $moves } حركة حتى الآن.
    }
game-tries-made =
    { $tries ->
        [zero] لا محاولات حتى الآن.
        [one] محاولة واحدة حتى الآن.
        [two] محاولتان حتى الآن.
        [few] { $tries } محاولات حتى الآن.
        [many] { $tries } محاولة حتى الآن.
       *[other] { $tries } محاولة حتى الآن.
    }
game-mistake-stands = لا يمكن التراجع عن خطأ.
game-coach-off = توقّف المدرّب.
game-coach-left = توقّف المدرّب لتبقى هذه اللعبة دون مساعدة.

game-dealing = جارٍ التجهيز…
game-thinking = جارٍ التفكير…
game-found =
    { $moves ->
        [zero] وُجد حل من { $moves } حركة، والبحث جارٍ عن أفضل منه.
        [one] وُجد حل من حركة واحدة، والبحث جارٍ عن أفضل منه.
        [two] وُجد حل من حركتين، والبحث جارٍ عن أفضل منه.
        [few] وُجد حل من { $moves } حركات، والبحث جارٍ عن أفضل منه.
        [many] وُجد حل من { $moves } حركة، والبحث جارٍ عن أفضل منه.
       *[other] وُجد حل من { $moves } حركة، والبحث جارٍ عن أفضل منه.
    }
game-playing-solution =
    { $moves ->
        [zero] جارٍ عرض حل من { $moves } حركة.
        [one] جارٍ عرض حل من حركة واحدة.
        [two] جارٍ عرض حل من حركتين.
        [few] جارٍ عرض حل من { $moves } حركات.
        [many] جارٍ عرض حل من { $moves } حركة.
       *[other] جارٍ عرض حل من { $moves } حركة.
    }
game-playing-minimum =
    { $moves ->
        [zero] جارٍ عرض حل من { $moves } حركة، وهذا هو الحد الأدنى.
        [one] جارٍ عرض حل من حركة واحدة، وهذا هو الحد الأدنى.
        [two] جارٍ عرض حل من حركتين، وهذا هو الحد الأدنى.
        [few] جارٍ عرض حل من { $moves } حركات، وهذا هو الحد الأدنى.
        [many] جارٍ عرض حل من { $moves } حركة، وهذا هو الحد الأدنى.
       *[other] جارٍ عرض حل من { $moves } حركة، وهذا هو الحد الأدنى.
    }
game-out-of-time = انتهت المهلة قبل العثور على حل.
game-stopped = تم الإيقاف.
game-has-changed = تغيّرت اللعبة بعد أن فحصها برنامج الحل.

game-playing-answer =
    { $moves ->
        [zero] جارٍ عرض { $moves } حركة من الإجابة.
        [one] جارٍ عرض حركة واحدة من الإجابة.
        [two] جارٍ عرض حركتين من الإجابة.
        [few] جارٍ عرض { $moves } حركات من الإجابة.
        [many] جارٍ عرض { $moves } حركة من الإجابة.
       *[other] جارٍ عرض { $moves } حركة من الإجابة.
    }
game-wrong-step = الخطوة { $step } خاطئة. { $detail }
game-answer-ends = تنتهي الإجابة هنا ولم يُحلّ اللغز.
game-line-read = قُرئ السطر { $line }.
game-lines-read = قُرئت الأسطر من { $first } إلى { $last }.

game-cannot-save = تعذّر حفظ هذه اللعبة: مساحة تخزين المتصفح محظورة أو ممتلئة.
game-storage-nearly-full = مساحة تخزين المتصفح توشك أن تمتلئ. أفرغ بعضها من «ألعابي».
game-unsolvable = هذه اللوحة لا حل لها.

game-rules = القواعد
game-got-it = فهمت

game-solved = تم الحل!
game-retry-is-helped = أي محاولة أخرى على هذه اللوحة تُعدّ لعبًا بمساعدة.
game-retry-from-here = حاول مجددًا من هنا
game-read-position = اقرأ هذا الوضع

game-share = مشاركة
game-share-link = رابط هذا اللغز

game-show-timer = إظهار المؤقّت
game-animate = مؤثرات الحركة
game-play-sounds = تشغيل الأصوات
game-show-typing = إظهار حقل كتابة الحركات (للتحكم الصوتي)
