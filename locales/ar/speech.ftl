speech-field = حركة أو سؤال
speech-read-board = اقرأ اللوحة
speech-ask-to-do = ماذا بقي؟
speech-ask-where = { $name }؟
speech-ask-again = كرّر

speech-large-board =
    { $rows ->
        [zero] { $rows } صف
        [one] صف واحد
        [two] صفان
        [few] { $rows } صفوف
        [many] { $rows } صفًا
       *[other] { $rows } صف
    }، في كل صف { $columns ->
        [zero] { $columns } خانة
        [one] خانة واحدة
        [two] خانتان
        [few] { $columns } خانات
        [many] { $columns } خانة
       *[other] { $columns } خانة
    }.
speech-ask-for-line = اسأل عن صف أو عمود.
speech-row = الصف { $row }: { $cells }.
speech-column = العمود { $column }: { $cells }.
speech-cell = { "\u200F" }{ $place }: { $cell }.
speech-run =
    { $count ->
        [zero] { $cell } { $count } مرة
        [one] { $cell } مرة واحدة
        [two] { $cell } مرتين
        [few] { $cell } { $count } مرات
        [many] { $cell } { $count } مرة
       *[other] { $cell } { $count } مرة
    }
speech-nowhere = { $name }: لا يوجد.
speech-places = { "\u200F" }{ $name }: { $places }.
speech-first-places = { $name }، أول { $listed } من { $all }: { $places }.
speech-landmark = { $what } في { $place }
speech-between-places = ؛{ " " }
speech-goal = الهدف: { $board }

speech-empty-line = اكتب حركة أو سؤالًا أو «{ $help }».
speech-unknown-start = «{ $word }» ليست حركة ولا سؤالًا هنا. اكتب «{ $help }» لعرض القائمة.
speech-unknown-word = «{ $word }» غير مفهومة بعد «{ $after }». لم يُنفَّذ شيء.
speech-unfinished = ينقص شيء بعد «{ $word }». اكتب «{ $help }» لعرض القائمة.
speech-no-place = يلزم صف وعمود لكل موضع.
speech-no-cell = لا توجد خانة في الصف { $row } والعمود { $column }، فحجم هذه اللوحة { $size }.
speech-no-row = لا يوجد صف رقمه { $row }: آخر صف هو { $last }.
speech-no-column = لا يوجد عمود رقمه { $column }: آخر عمود هو { $last }.
speech-no-change = هذا لن يغيّر شيئًا، فلم تُنفَّذ أي حركة.
speech-game-over = انتهت اللعبة.
speech-no-trial = لا توجد تجربة مفتوحة.
speech-no-hint = لا توجد حركة مقترحة من تلميح.
speech-not-now = هذا غير ممكن الآن.

speech-gap = فراغ
speech-the-gap = الفراغ
speech-strays = المربعات غير المرتبة
speech-all-home = كل المربعات في أماكنها.
speech-not-home = مربعات في غير مكانها: { $tiles }.
speech-many-not-home = عدد المربعات التي في غير مكانها { $count }، وأصغرها { $lowest }.
speech-no-tile = لا يوجد مربع رقمه { $tile }.
speech-not-in-line = المربع { $tile } ليس في صف الفراغ ولا في عموده.
speech-other-way =
    { $way ->
        [up] المربع { $tile } لا يتحرك إلا لأعلى.
        [right] المربع { $tile } لا يتحرك إلا يمينًا.
        [down] المربع { $tile } لا يتحرك إلا لأسفل.
       *[left] المربع { $tile } لا يتحرك إلا يسارًا.
    }
speech-none-slides =
    { $way ->
        [up] لا يمكن تحريك أي مربع لأعلى.
        [right] لا يمكن تحريك أي مربع يمينًا.
        [down] لا يمكن تحريك أي مربع لأسفل.
       *[left] لا يمكن تحريك أي مربع يسارًا.
    }

speech-clue = الرقم { $number }
speech-block = حاجز
speech-light = مصباح
speech-dark = مظلمة
speech-lit = مضاءة
speech-marked-dark = مظلمة بعلامة
speech-marked-lit = مضاءة بعلامة

speech-dark-cells = الخانات المظلمة
speech-unmet = الأرقام الناقصة
speech-conflicts = التعارضات
speech-lights = المصابيح
speech-lit-cells = الخانات المضاءة
speech-marks = العلامات
speech-blocks = الحواجز
speech-clues = الأرقام
speech-clues-of = الرقم { $number }

speech-lightup-to-do = الخانات المظلمة: { $dark }. الأرقام الناقصة: { $unmet }. التعارضات: { $conflicts }.
speech-is-block = يوجد حاجز في { $place }.
speech-has-light = يوجد بالفعل مصباح في { $place }.
speech-has-mark = توجد بالفعل علامة في { $place }.
speech-has-nothing = لا يوجد ما يُمسح في { $place }.
speech-no-light = لا يوجد مصباح في { $place }.
speech-no-mark = لا توجد علامة في { $place }.

speech-color =
    { $color ->
       *[red] أحمر
        [blue] أزرق
        [yellow] أصفر
        [green] أخضر
        [purple] بنفسجي
        [orange] برتقالي
        [cyan] سماوي
        [pink] وردي
        [brown] بني
    }
speech-marbles =
    { $color ->
       *[red]
            { $count ->
                [zero] { $count } كرة حمراء
                [one] كرة حمراء
                [two] كرتان حمراوان
                [few] { $count } كرات حمراء
                [many] { $count } كرة حمراء
               *[other] { $count } كرة حمراء
            }
        [blue]
            { $count ->
                [zero] { $count } كرة زرقاء
                [one] كرة زرقاء
                [two] كرتان زرقاوان
                [few] { $count } كرات زرقاء
                [many] { $count } كرة زرقاء
               *[other] { $count } كرة زرقاء
            }
        [yellow]
            { $count ->
                [zero] { $count } كرة صفراء
                [one] كرة صفراء
                [two] كرتان صفراوان
                [few] { $count } كرات صفراء
                [many] { $count } كرة صفراء
               *[other] { $count } كرة صفراء
            }
        [green]
            { $count ->
                [zero] { $count } كرة خضراء
                [one] كرة خضراء
                [two] كرتان خضراوان
                [few] { $count } كرات خضراء
                [many] { $count } كرة خضراء
               *[other] { $count } كرة خضراء
            }
        [purple]
            { $count ->
                [zero] { $count } كرة بنفسجية
                [one] كرة بنفسجية
                [two] كرتان بنفسجيتان
                [few] { $count } كرات بنفسجية
                [many] { $count } كرة بنفسجية
               *[other] { $count } كرة بنفسجية
            }
        [orange]
            { $count ->
                [zero] { $count } كرة برتقالية
                [one] كرة برتقالية
                [two] كرتان برتقاليتان
                [few] { $count } كرات برتقالية
                [many] { $count } كرة برتقالية
               *[other] { $count } كرة برتقالية
            }
        [cyan]
            { $count ->
                [zero] { $count } كرة سماوية
                [one] كرة سماوية
                [two] كرتان سماويتان
                [few] { $count } كرات سماوية
                [many] { $count } كرة سماوية
               *[other] { $count } كرة سماوية
            }
        [pink]
            { $count ->
                [zero] { $count } كرة وردية
                [one] كرة وردية
                [two] كرتان ورديتان
                [few] { $count } كرات وردية
                [many] { $count } كرة وردية
               *[other] { $count } كرة وردية
            }
        [brown]
            { $count ->
                [zero] { $count } كرة بنية
                [one] كرة بنية
                [two] كرتان بنيتان
                [few] { $count } كرات بنية
                [many] { $count } كرة بنية
               *[other] { $count } كرة بنية
            }
    }
speech-empty = فارغة
speech-groups = المجموعات
speech-empty-cells = الخانات الفارغة
speech-puzzler-to-do = الباقي: { $marbles }. المجموعات: { $groups }.
speech-board-clear = اللوحة فارغة.
speech-no-marble = لا توجد كرة هناك.
speech-lone-marble = الكرة المنفردة لا تُزال.

speech-pieces-preface = تُقرأ كل قطعة من الشمال، مع عقارب الساعة.
speech-between-pieces = ؛ التالية:{ " " }
speech-pinned-piece = { $sides }، مثبّتة
speech-seams = الوصلات الخاطئة
speech-pins = القطع المثبّتة
speech-pieces-to-do = الوصلات الخاطئة: { $wrong } من { $seams }.
speech-is-pinned = القطعة في { $place } مثبّتة بالفعل.
speech-not-pinned = القطعة في { $place } غير مثبّتة.

speech-swatch = القطعة: { $color }.
speech-score = الدرجة: { $score }.
speech-all-sorted = اكتمل الفرز.
speech-baskets = توضع في إحدى السلال: الأبيض، الداكن، الملوّن.
speech-bins = توضع في أحد الصناديق: { $bins }.
speech-sorted = صحيح: { $correct }، خطأ: { $incorrect }.
speech-left-to-sort = بقي { $left } من { $all }.
speech-endless = اللعبة بلا نهاية.

speech-done = اكتمل { $done } من { $all }.
speech-limit = الحد { $limit }.
speech-node = { "\u200F" }{ $name }: { $costs }.
speech-too-high = «{ $answer }» ليس عددًا صحيحًا من 0 إلى { $highest }.
