puzzler-aim = أفرغ اللوحة.
puzzler-rules = اضغط على كرة لتحدد كل ما يتصل بها من لونها، واضغط ثانيةً لتزيل المجموعة؛ أما الكرة المنفردة فتبقى. تسقط بقية الكرات وتتراصّ. نقاط المجموعة { "\u2068" }(n{ "\u00A0" }−{ "\u00A0" }2)²{ "\u2069" } حيث n عدد كراتها، وإفراغ اللوحة يضيف 1,000. وإن نفدت الحركات خُصم عن كل لون باقٍ ما كان سيكسبه لو كان مجموعة واحدة.
puzzler-picture-remove = أزل مجموعات اللون الواحد
puzzler-picture-fall = تسقط البقية وتتراصّ
puzzler-picture-win = أزلها كلها لتفوز

puzzler-click = نقرة أو لمسة
puzzler-click-does = تحديد مجموعة، ثم إزالتها
puzzler-arrows = مفاتيح الأسهم
puzzler-arrows-does = تحريك المؤشر
puzzler-enter = { "\u200F" }Enter أو المسافة
puzzler-enter-does = تحديد المجموعة عند المؤشر، ثم إزالتها
puzzler-escape = Esc
puzzler-escape-does = إلغاء التحديد

puzzler-type-remove = أزل 3 4
puzzler-type-remove-does = إزالة المجموعة في الصف 3 والعمود 4
puzzler-type-where = أين الأحمر
puzzler-type-where-does = سرد أماكن كرات هذا اللون

puzzler-colors-label = الألوان
puzzler-rules-label = القواعد
puzzler-rules-own = الكرات: تتراصّ الصفوف يمينًا
puzzler-rules-samegame = { "\u200F" }SameGame: تتراصّ الأعمدة يسارًا
puzzler-rules-implied = حسب النص، وإلا فقواعد «الكرات»
puzzler-colors =
    { $colors ->
        [zero] { $colors } لون
        [one] لون واحد
        [two] لونان
        [few] { $colors } ألوان
        [many] { $colors } لونًا
       *[other] { $colors } لون
    }
puzzler-deal =
    { $colors ->
        [zero] { $size }، { $colors } لون
        [one] { $size }، لون واحد
        [two] { $size }، لونان
        [few] { $size }، { $colors } ألوان
        [many] { $size }، { $colors } لونًا
       *[other] { $size }، { $colors } لون
    }
puzzler-deal-samegame =
    { $colors ->
        [zero] { $size }، { $colors } لون، SameGame
        [one] { $size }، لون واحد، SameGame
        [two] { $size }، لونان، SameGame
        [few] { $size }، { $colors } ألوان، SameGame
        [many] { $size }، { $colors } لونًا، SameGame
       *[other] { $size }، { $colors } لون، SameGame
    }

puzzler-red = الأحمر
puzzler-blue = الأزرق
puzzler-yellow = الأصفر
puzzler-green = الأخضر
puzzler-purple = البنفسجي
puzzler-orange = البرتقالي
puzzler-cyan = السماوي
puzzler-pink = الوردي
puzzler-brown = البني

puzzler-red-triangle = مثلث أحمر
puzzler-blue-circle = دائرة زرقاء
puzzler-yellow-star = نجمة صفراء
puzzler-green-square = مربع أخضر
puzzler-purple-diamond = معيّن بنفسجي
puzzler-orange-cross = علامة زائد برتقالية
puzzler-cyan-hourglass = ساعة رملية سماوية
puzzler-pink-heart = قلب وردي
puzzler-brown-bar = شريط بني

puzzler-board = الكرات
puzzler-cell-empty = فارغة
puzzler-cell =
    { $marbles ->
        [1] { $marble }، كرة منفردة
        [zero] { $marble }، مجموعة من { $marbles } كرة
        [two] { $marble }، مجموعة من كرتين
        [few] { $marble }، مجموعة من { $marbles } كرات
        [many] { $marble }، مجموعة من { $marbles } كرة
       *[other] { $marble }، مجموعة من { $marbles } كرة
    }
puzzler-cell-selected =
    { $marbles ->
        [zero] { $marble }، مجموعة محدَّدة من { $marbles } كرة
        [one] { $marble }، مجموعة محدَّدة من كرة واحدة
        [two] { $marble }، مجموعة محدَّدة من كرتين
        [few] { $marble }، مجموعة محدَّدة من { $marbles } كرات
        [many] { $marble }، مجموعة محدَّدة من { $marbles } كرة
       *[other] { $marble }، مجموعة محدَّدة من { $marbles } كرة
    }
puzzler-cell-next = { $marble }، كرة أزالتها الحركة التالية

puzzler-badge = { $marbles } · +{ $points }
puzzler-selected =
    حدّدت { $marbles ->
        [zero] { $marbles } كرة
        [one] كرة واحدة
        [two] كرتين
        [few] { $marbles } كرات
        [many] { $marbles } كرة
       *[other] { $marbles } كرة
    } باللون { $color }، والقيمة { $points ->
        [zero] { $points } نقطة
        [one] نقطة واحدة
        [two] نقطتان
        [few] { $points } نقاط
        [many] { $points } نقطة
       *[other] { $points } نقطة
    }.
puzzler-press-again = اضغط ثانيةً للإزالة.
puzzler-deselected = لا شيء محدَّد.
puzzler-removed =
    أزلت { $marbles ->
        [zero] { $marbles } كرة
        [one] كرة واحدة
        [two] كرتين
        [few] { $marbles } كرات
        [many] { $marbles } كرة
       *[other] { $marbles } كرة
    } { $points ->
        [zero] دون نقاط
        [one] وكسبت نقطة واحدة
        [two] وكسبت نقطتين
        [few] وكسبت { $points } نقاط
        [many] وكسبت { $points } نقطة
       *[other] وكسبت { $points } نقطة
    }.
puzzler-fell =
    { $count ->
        [1]
            { $marbles ->
                [zero] سقطت { $marbles } كرة في العمود { $columns }.
                [one] سقطت كرة واحدة في العمود { $columns }.
                [two] سقطت كرتان في العمود { $columns }.
                [few] سقطت { $marbles } كرات في العمود { $columns }.
                [many] سقطت { $marbles } كرة في العمود { $columns }.
               *[other] سقطت { $marbles } كرة في العمود { $columns }.
            }
        [two]
            { $marbles ->
                [zero] سقطت { $marbles } كرة في العمودين { $columns }.
                [one] سقطت كرة واحدة في العمودين { $columns }.
                [two] سقطت كرتان في العمودين { $columns }.
                [few] سقطت { $marbles } كرات في العمودين { $columns }.
                [many] سقطت { $marbles } كرة في العمودين { $columns }.
               *[other] سقطت { $marbles } كرة في العمودين { $columns }.
            }
       *[other]
            { $marbles ->
                [zero] سقطت { $marbles } كرة في الأعمدة { $columns }.
                [one] سقطت كرة واحدة في الأعمدة { $columns }.
                [two] سقطت كرتان في الأعمدة { $columns }.
                [few] سقطت { $marbles } كرات في الأعمدة { $columns }.
                [many] سقطت { $marbles } كرة في الأعمدة { $columns }.
               *[other] سقطت { $marbles } كرة في الأعمدة { $columns }.
            }
    }
puzzler-closed-up =
    { $marbles ->
        [zero] انزاحت { $marbles } كرة جانبًا.
        [one] انزاحت كرة واحدة جانبًا.
        [two] انزاحت كرتان جانبًا.
        [few] انزاحت { $marbles } كرات جانبًا.
        [many] انزاحت { $marbles } كرة جانبًا.
       *[other] انزاحت { $marbles } كرة جانبًا.
    }
puzzler-left =
    { $marbles ->
        [zero] لم تبقَ أي كرة.
        [one] بقيت كرة واحدة.
        [two] بقيت كرتان.
        [few] بقيت { $marbles } كرات.
        [many] بقيت { $marbles } كرة.
       *[other] بقيت { $marbles } كرة.
    }
puzzler-hint =
    { $marbles ->
        [zero] تلميح: أزل المجموعة المكوّنة من { $marbles } كرة في { $place }.
        [one] تلميح: أزل المجموعة المكوّنة من كرة واحدة في { $place }.
        [two] تلميح: أزل المجموعة المكوّنة من كرتين في { $place }.
        [few] تلميح: أزل المجموعة المكوّنة من { $marbles } كرات في { $place }.
        [many] تلميح: أزل المجموعة المكوّنة من { $marbles } كرة في { $place }.
       *[other] تلميح: أزل المجموعة المكوّنة من { $marbles } كرة في { $place }.
    }
puzzler-for-points = حل بأعلى النقاط
puzzler-one-click = إزالة المجموعة بنقرة واحدة
puzzler-share-text = نص
puzzler-share-tatham = معرّف اللعبة بصيغة Tatham

puzzler-won = أفرغت اللوحة!
puzzler-stuck = نفدت الحركات
puzzler-score = النقاط: { $score }
puzzler-score-noun = النقاط
puzzler-earned = { $earned } للمجموعات و{ $bonus } لإفراغ اللوحة.
puzzler-stranded = الكرات العالقة: { $list }.
puzzler-stranded-color = { $marbles }{ "\u00A0" }من{ "\u00A0" }{ $color }
puzzler-step-back = خطوة للخلف
puzzler-rewind = آخر وضع قابل للفوز
puzzler-rewinding = جارٍ البحث…

puzzler-review-won = أفرغت اللوحة، فلا خطأ في أي حركة.
puzzler-review-looking = جارٍ البحث عن الحركة التي أضاعت الفوز…
puzzler-working = برنامج الحل يعمل
puzzler-review-lost = بعد الحركة { $number } لم يعد إفراغ اللوحة ممكنًا.
puzzler-review-unproved = كان إفراغ اللوحة ممكنًا قبل الحركة { $number }. وبعدها لم يجد برنامج الحل طريقًا، لكنه لم يُثبت استحالة ذلك.
puzzler-review-played =
    { $marbles ->
        [zero] الحركة { $number }: أزلت { $marbles } كرة باللون { $color } في { $place }.
        [one] الحركة { $number }: أزلت كرة واحدة باللون { $color } في { $place }.
        [two] الحركة { $number }: أزلت كرتين باللون { $color } في { $place }.
        [few] الحركة { $number }: أزلت { $marbles } كرات باللون { $color } في { $place }.
        [many] الحركة { $number }: أزلت { $marbles } كرة باللون { $color } في { $place }.
       *[other] الحركة { $number }: أزلت { $marbles } كرة باللون { $color } في { $place }.
    }
puzzler-review-better =
    { $marbles ->
        [zero] الأفضل: إزالة { $marbles } كرة باللون { $color } في { $place }.
        [one] الأفضل: إزالة كرة واحدة باللون { $color } في { $place }.
        [two] الأفضل: إزالة كرتين باللون { $color } في { $place }.
        [few] الأفضل: إزالة { $marbles } كرات باللون { $color } في { $place }.
        [many] الأفضل: إزالة { $marbles } كرة باللون { $color } في { $place }.
       *[other] الأفضل: إزالة { $marbles } كرة باللون { $color } في { $place }.
    }
puzzler-review-end = انتهت اللعبة هنا.
puzzler-review-board = اللوحة عند هذه الحركة

puzzler-dead-end = لا يمكن إفراغ اللوحة من هنا. تراجع، وابدأ بمجموعة أخرى.

puzzler-lesson-1-title = أزل مجموعة
puzzler-lesson-1-idea = كرات اللون الواحد المتلامسة أفقيًا أو رأسيًا تكوّن مجموعة. اضغط على المجموعة لتحددها، واضغط ثانيةً لتزيلها.
puzzler-lesson-1-task = أزل المجموعتين.
puzzler-lesson-1-moral = فرغت اللوحة، وهكذا تفوز.

puzzler-lesson-2-title = الكرات تسقط
puzzler-lesson-2-idea = الكرة المنفردة لا تُزال. لكن حين تختفي مجموعة تسقط الكرات التي فوقها، وقد تستقر على كرات من لونها.
puzzler-lesson-2-task = أزل الصف الأحمر، وراقب البقية.
puzzler-lesson-2-moral = ست كرات منفردة صارت ثلاثة أزواج. انظر إلى ما فوق المجموعة وما تحتها.

puzzler-lesson-3-title = الصفوف تتراصّ
puzzler-lesson-3-idea = بعد السقوط ينزاح كل صف يمينًا حتى لا يبقى فيه فراغ. وهذا أيضًا يجمع الكرات.
puzzler-lesson-3-task = أزل العمود الأحمر، وراقب البقية.
puzzler-lesson-3-moral = الكرات التي على جانبي المجموعة قد تصبح متجاورة.

puzzler-lesson-4-title = لا تترك كرة وحدها
puzzler-lesson-4-idea = هنا ثلاث كرات زرقاء وثلاث صفراء. إن أزلت اثنتين من أي لون بقيت الثالثة وحدها إلى النهاية. اجمع الثلاث أولًا.
puzzler-lesson-4-task = أفرغ اللوحة.
puzzler-lesson-4-wrong = هكذا بقيت آخر كرة من لونها وحدها. تراجع، وجرّب مجموعة أخرى.
puzzler-lesson-4-moral = قبل أن تزيل مجموعة، انظر ماذا سيبقى من لونها.

puzzler-lesson-5-title = ابدأ من الأعلى
puzzler-lesson-5-idea = الحركة في الأسفل تزحزح كل ما فوقها، أما في الأعلى فلا تكاد تزحزح شيئًا. لذلك كثيرًا ما يكون البدء بمجموعة صغيرة في الأعلى أفضل.
puzzler-lesson-5-task = أفرغ اللوحة.
puzzler-lesson-5-wrong = لم يعد إفراغ اللوحة ممكنًا. تراجع، وابدأ بأعلى مجموعة.
puzzler-lesson-5-moral = حين تلعب من الأعلى إلى الأسفل يسهل أن تتوقع أثر كل حركة.

puzzler-lesson-6-title = دع المجموعة تكبر
puzzler-lesson-6-idea = نقاط المجموعة { "\u2068" }(n{ "\u00A0" }−{ "\u00A0" }2)²{ "\u2069" } حيث n عدد كراتها. أربع كرات تعطي 4 نقاط، أما الثماني فتعطي 36. إذن أزل ما يفرّق كرات اللون الواحد، واترك ذلك اللون للنهاية.
puzzler-lesson-6-task = أفرغ اللوحة مع تكوين مجموعة من ثماني كرات.
puzzler-lesson-6-wrong = أربع كرات حمراء تعطي 4 نقاط فقط. تراجع، وأزل أولًا الزرقاء التي تفصل بين الحمراء.
puzzler-lesson-6-moral = أعطت هذه المجموعة 36 نقطة، ولو أزلتها نصفين لأعطت 8. وإفراغ اللوحة يضيف 1,000.

puzzler-lesson-7-title = لوحة كاملة
puzzler-lesson-7-idea = لا تُفرَغ هذه اللوحة إلا بترتيب واحد للحركات. ابحث عن اللون الذي كراته أقل، وفكّر كيف تجمعها.
puzzler-lesson-7-task = أفرغ اللوحة.
puzzler-lesson-7-moral = أفرغتها. كل لوحة يجهّزها Ninefold يمكن إفراغها، وزر «تراجع» معك دائمًا.
