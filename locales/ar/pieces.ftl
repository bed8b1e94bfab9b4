pieces-tab = القطع التسع
pieces-aim = على كل جانب من القطعة نصف صورة: أعلاها أو أسفلها.
pieces-rules = بدّل القطع وأدرها حتى يلتقي عند كل وصلة نصفا صورة واحدة. لا تهم الحافة الخارجية، ولا اتجاه اللوحة كلها.
pieces-rule-join = صِل أعلى كل صورة بأسفلها
pieces-rule-move = بدّل القطع وأدرها
pieces-rule-match = طابق الوصلات الداخلية

pieces-control-swap = السحب، أو لمس قطعتين
pieces-control-swap-does = تبديل القطعتين
pieces-control-turn = لمس قطعة، ثم «أدر يسارًا» أو «أدر يمينًا»
pieces-control-turn-does = تدويرها
pieces-control-click = نقرة بالزر الأيمن
pieces-control-click-does = تدوير القطعة يمينًا، أو يسارًا مع Shift
pieces-key-arrows = مفاتيح الأسهم
pieces-key-arrows-does = تحريك المؤشر
pieces-key-enter = { "\u200F" }Enter أو المسافة
pieces-key-enter-does = رفع قطعة، أو تبديلها مع القطعة المرفوعة
pieces-key-turn = { "\u200F" }R وL
pieces-key-turn-does = التدوير يمينًا ويسارًا
pieces-key-pin = P
pieces-key-pin-does = تثبيت قطعة أو تحريرها
pieces-key-escape = Esc
pieces-key-escape-does = إنزال القطعة

pieces-type-swap = بدل 1 1 2 3
pieces-type-swap-does = تبديل قطعتين، تُحدَّد كل منهما بصفها وعمودها
pieces-type-turn = يمين 2 3
pieces-type-turn-does = تدوير هذه القطعة يمينًا؛ وكذلك «يسار» و«تثبيت» و«تحرير»
pieces-type-where = أين أعلى البومة
pieces-type-where-does = سرد الجوانب التي يظهر عليها؛ وكذلك «البومة» و«المثبّتة»

pieces-set = القطع
pieces-set-classic = القطع التسع الكلاسيكية
pieces-set-easy = طقم جديد: سهل
pieces-set-medium = طقم جديد: متوسط
pieces-set-hard = طقم جديد: صعب
pieces-classic = كلاسيكي
pieces-deal = { "\u200F" }{ $size }، { $kind }
pieces-format-text = نص

pieces-board = القطع
pieces-seams = الوصلات
pieces-turn-left = أدر يسارًا
pieces-turn-right = أدر يمينًا
pieces-pin = تثبيت
pieces-unpin = تحرير

pieces-picked-up = رفعت القطعة في { $place }.
pieces-picked-tip = أدرها، أو اختر قطعة تبدّلها معها.
pieces-put-down = أنزلت القطعة.
pieces-went-back = عادت القطعة إلى مكانها.
pieces-moved = انتقلت إلى { $place }.
pieces-moved-other = القطعة الأخرى في { $place }.
pieces-turned-right = دارت يمينًا.
pieces-turned-left = دارت يسارًا.
pieces-pinned = ثُبّتت القطعة في { $place }.
pieces-freed = حُرّرت القطعة في { $place }.
pieces-matched-at = تطابق: { $sides }.
pieces-wrong-at = خطأ: { $sides }.
pieces-seams-match = الوصلات المتطابقة: { $matched } من { $seams }.

pieces-north = الشمال
pieces-east = الشرق
pieces-south = الجنوب
pieces-west = الغرب
pieces-side = { "\u200F" }{ $side }: { $half }
pieces-side-matched = { $side }: { $half }، متطابق
pieces-side-wrong = { $side }: { $half }، خاطئ
pieces-sides = { $north }؛ { $east }؛ { $south }؛ { $west }
pieces-cell = قطعة: { $sides }
pieces-cell-pinned = قطعة: { $sides }؛ مثبّتة
pieces-cell-held = قطعة: { $sides }؛ مرفوعة

pieces-balloon = المنطاد
pieces-balloon-top = أعلى المنطاد
pieces-balloon-bottom = أسفل المنطاد
pieces-gecko = السحلية
pieces-gecko-top = أعلى السحلية
pieces-gecko-bottom = أسفل السحلية
pieces-owl = البومة
pieces-owl-top = أعلى البومة
pieces-owl-bottom = أسفل البومة
pieces-strawberry = الفراولة
pieces-strawberry-top = أعلى الفراولة
pieces-strawberry-bottom = أسفل الفراولة
pieces-fish = السمكة
pieces-fish-top = أعلى السمكة
pieces-fish-bottom = أسفل السمكة
pieces-key = المفتاح
pieces-key-top = أعلى المفتاح
pieces-key-bottom = أسفل المفتاح
pieces-mushroom = الفطر
pieces-mushroom-top = أعلى الفطر
pieces-mushroom-bottom = أسفل الفطر
pieces-rocket = الصاروخ
pieces-rocket-top = أعلى الصاروخ
pieces-rocket-bottom = أسفل الصاروخ
pieces-tulip = التوليب
pieces-tulip-top = أعلى التوليب
pieces-tulip-bottom = أسفل التوليب
pieces-cactus = الصبار
pieces-cactus-top = أعلى الصبار
pieces-cactus-bottom = أسفل الصبار
pieces-letter = الحرف { $letter }
pieces-letter-top = أعلى الحرف { $letter }
pieces-letter-bottom = أسفل الحرف { $letter }

pieces-lesson-1-title = أدر قطعة
pieces-lesson-1-idea = على كل جانب نصف صورة، وعلامة × تدل على وصلة لا يتطابق نصفاها. القطع الثلاث المثبّتة في وضعها الصحيح.
pieces-lesson-1-task = اضغط على القطعة السفلى اليمنى، ثم على «أدر يمينًا».
pieces-lesson-1-moral = عند كل وصلة صورة كاملة، وهكذا تفوز. الحافة الخارجية لا تهم.
pieces-lesson-2-title = الأعلى يقابل الأسفل
pieces-lesson-2-idea = لا يكفي أن تكون الصورة نفسها على الجانبين. فهنا أعلى المنطاد يقابل أعلى منطاد آخر، وكذلك الفراولة.
pieces-lesson-2-task = أدر القطعة السفلى اليمنى حتى يقابل أعلى كل صورة أسفلها.
pieces-lesson-2-moral = ابحث عن النصف الآخر، لا عن الصورة نفسها فحسب.
pieces-lesson-3-title = بدّل قطعتين
pieces-lesson-3-idea = لتبديل قطعتين، اسحب إحداهما إلى الأخرى، أو اضغط على الأولى ثم الثانية. التبديل لا يديرهما.
pieces-lesson-3-task = بدّل القطعتين غير المثبّتتين.
pieces-lesson-3-moral = ليس في اللعبة حركات غير التبديل والتدوير.
pieces-lesson-4-title = انظر إلى الجيران
pieces-lesson-4-idea = حدّد النصفين اللذين يحتاج إليهما المكان. ثم ابحث عن القطعة التي تحملهما متجاورين، أيًا كان اتجاهها.
pieces-lesson-4-task = بدّل القطعتين الحرّتين، وأدر كلًا منهما حتى تتطابق.
pieces-lesson-4-moral = المكان أولًا، ثم الاتجاه.
pieces-lesson-5-title = التطابق قد يخدع
pieces-lesson-5-idea = القطعة العليا اليمنى تُكمل حبة فراولة. لكن الصف السفلي يحتاج إلى أسفل السحلية، ولا تحمله قطعة حرّة غيرها.
pieces-lesson-5-task = تخلَّ عن الفراولة، وطابق كل الوصلات.
pieces-lesson-5-moral = تطابق وصلة واحدة لا يُثبت الكثير. إن لم تجد قطعة مناسبة، فتراجع عن القطعة السابقة.
pieces-lesson-6-title = الزوايا في النهاية
pieces-lesson-6-idea = بعد ترتيب القطع الخمس الوسطى على شكل + تصبح لكل زاوية جارتان، وقليل من القطع يناسبهما معًا. وهنا لا تناسبهما إلا واحدة.
pieces-lesson-6-task = ضع كل قطعة من قطع الزوايا في مكانها.
pieces-lesson-6-moral = الزاوية اختبار سريع للقطعتين المجاورتين لها.
pieces-lesson-7-title = ابدأ من الوسط
pieces-lesson-7-idea = قطعة الوسط أكثر القطع وصلات، فابدأ بها. ركّب جارتين لها، ثم الزاوية التي بينهما، وواصل هكذا حولها.
pieces-lesson-7-task = طابق كل الوصلات. ثبّت القطع التي تأكدت منها.
pieces-lesson-7-moral = تم الحل. وأثناء اللعب، إن لم تجد ما يناسب قطعة الوسط فجرّب غيرها مكانها.

pieces-lesson-swapped = كانت القطعتان في مكانيهما. تراجع عن التبديل، واكتفِ بتدويرهما.
pieces-lesson-was-right = كانت هذه القطعة صحيحة كما هي. زر «تراجع» يعيدها إلى وضعها.
pieces-lesson-same-halves = لا تكتمل الصورة بنصفين علويين ولا بنصفين سفليين. واصل البحث.
pieces-lesson-6-wrong = ليس هذا مكان أي من القطعتين. تراجع، وابحث عن القطعة التي تحمل النصفين اللازمين للزاوية.
pieces-lesson-7-wrong = ليس هذا مكان أي من القطعتين، وإن بدا مناسبًا الآن. تراجع، وجرّب قطعة أخرى تحمل النصف الذي تحتاج إليه.

pieces-editor = افحص طقمك
pieces-begin = اجعل كل صورة هنا تمثّل صورة من طقمك.
pieces-to-go =
    { $sides ->
        [zero] لم يبقَ أي جانب.
        [one] بقي جانب واحد.
        [two] بقي جانبان.
        [few] بقيت { $sides } جوانب.
        [many] بقي { $sides } جانبًا.
       *[other] بقي { $sides } جانب.
    }
pieces-draft =
    { $all ->
        [zero] { $size }، { $entered } من { $all } جانب
        [one] { $size }، { $entered } من جانب واحد
        [two] { $size }، { $entered } من جانبين
        [few] { $size }، { $entered } من { $all } جوانب
        [many] { $size }، { $entered } من { $all } جانبًا
       *[other] { $size }، { $entered } من { $all } جانب
    }
pieces-picker = قطعك
pieces-picker-side = القطعة { $piece }، { $side }: { $half }
pieces-picker-blank = القطعة { $piece }، { $side }: فارغ
pieces-picker-half = { "\u200F" }{ $code }، { $half }
pieces-picker-prompt = اختر النصف الذي على القطعة { $piece }، جهة { $side }:
pieces-or-type = أو اكتبها بالترتيب: الشمال، الشرق، الجنوب، الغرب؛ 1 للنصف الأعلى و2 للأسفل
pieces-more-pictures = صور أخرى
pieces-drop-extra = حذف القطع الزائدة
pieces-clear = مسح
pieces-copy = نسخ قطع اللعبة
pieces-share = مشاركة
pieces-play = العب بهذا الطقم

pieces-too-many = عدد القطع { $entered }، لكن الحجم { $size } يتسع لـ{ $area } فقط.
pieces-bad-zero = في القطعة { $piece }، «{ $word }»: الرمز «0» ليس حرفًا (هل كتبت صفرًا بدل الحرف O؟).
pieces-bad-letter = في القطعة { $piece }، «{ $word }»: الرمز «{ $found }» ليس حرفًا من A إلى Z.
pieces-bad-half = في القطعة { $piece }، «{ $word }»: الرمز «{ $found }» ليس 1 (النصف الأعلى) ولا 2 (النصف الأسفل).
pieces-bad-length = في القطعة { $piece }، «{ $word }»: للقطعة أربعة جوانب، لكل منها حرف ورقم، مثل S2G2B1G2.

pieces-searching = جارٍ البحث…
pieces-not-found =
    { $seconds ->
        [zero] لم يُعثر على حل خلال { $seconds } ثانية، لكنه قد يكون موجودًا.
        [one] لم يُعثر على حل خلال ثانية واحدة، لكنه قد يكون موجودًا.
        [two] لم يُعثر على حل خلال ثانيتين، لكنه قد يكون موجودًا.
        [few] لم يُعثر على حل خلال { $seconds } ثوانٍ، لكنه قد يكون موجودًا.
        [many] لم يُعثر على حل خلال { $seconds } ثانية، لكنه قد يكون موجودًا.
       *[other] لم يُعثر على حل خلال { $seconds } ثانية، لكنه قد يكون موجودًا.
    }
pieces-count-distinct = المختلفة، دون تمييز القطع المتماثلة
pieces-count-turning = دون احتساب تدوير اللوحة
pieces-count-raw = الكل، مع احتساب كل تدوير
pieces-count-tried = القطع التي جُرّبت في البحث
pieces-count-difficulty = الصعوبة بالنسبة إلى الحجم
pieces-show-more = عرض المزيد من أصل { $all }
pieces-solution = الحل { $nth }: القطع { $numbers }، ووضعها { $board }

pieces-print-title = طباعة للقص
pieces-print = طباعة
pieces-print-rules =
    قُصّ على الخطوط المتقطعة. ثم رتّب القطع في { $rows ->
        [zero] { $rows } صف
        [one] صف واحد
        [two] صفين
        [few] { $rows } صفوف
        [many] { $rows } صفًا
       *[other] { $rows } صف
    }، في كل صف { $cols ->
        [zero] { $cols } قطعة
        [one] قطعة واحدة
        [two] قطعتان
        [few] { $cols } قطع
        [many] { $cols } قطعة
       *[other] { $cols } قطعة
    }، بحيث يلتقي عند كل وصلة أعلى صورة وأسفلها.
pieces-print-sheet = القطع { $board }
