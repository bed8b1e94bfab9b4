sorter-nav = ألعاب الفرز
sorter-tab = الغسيل
sorter-random-colors = ألوان عشوائية

sorter-laundry-aim = ضع كل قطعة غسيل في سلتها.
sorter-laundry-rules = اجمع قيم الأحمر والأخضر والأزرق في لونها، وكل منها من 0 إلى 255: المجموع الأقل من 230 داكن، والأكبر من 675 أبيض، وما عدا ذلك ملوّن. والقطعة التي تخطئ سلتها تعود إليك.
sorter-rule-whites = شبه الأبيض في سلة الأبيض
sorter-rule-darks = الغامق جدًا في سلة الداكن
sorter-rule-colors = الباقي في سلة الملوّن

sorter-grades-aim = ضع كل درجة في صندوق تقديرها: الستينات في D، والسبعينات في C، والثمانينات في B، ومن 90 فما فوق في A.
sorter-grades-rules = تبقى الدرجة حيث تقع: خضراء بعلامة صح في الصندوق الصحيح، وحمراء بعلامة خطأ في غيره، وزرقاء بعلامة استفهام خارج الصناديق.
sorter-rule-top = من 90 فما فوق في A
sorter-rule-rest = الثمانينات B والسبعينات C والستينات D
sorter-rule-wrong = الخطأ لا رجعة فيه

sorter-drag = السحب
sorter-laundry-drag-does = نقل القطعة إلى سلة
sorter-laundry-press = نقرة أو لمسة على سلة
sorter-laundry-enter = { "\u200F" }Enter على سلة
sorter-laundry-press-does = وضع القطعة فيها
sorter-laundry-keys = { "\u200F" }W، { "\u200F" }D، { "\u200F" }C، أو 1، 2، 3
sorter-laundry-keys-does = وضعها في سلة الأبيض أو الداكن أو الملوّن
sorter-laundry-typed = الداكن
sorter-laundry-typed-does = وضع القطعة في هذه السلة؛ وكذلك «الأبيض» و«الملوّن»
sorter-grades-drag-does = نقل الدرجة إلى صندوق
sorter-grades-press = نقرة أو لمسة على صندوق
sorter-grades-enter = { "\u200F" }Enter على صندوق
sorter-grades-press-does = وضع الدرجة فيه
sorter-grades-keys = من A إلى D، أو من 1 إلى 4
sorter-grades-keys-does = وضعها في هذا الصندوق
sorter-grades-typed = B
sorter-grades-typed-does = وضع الدرجة في هذا الصندوق

sorter-short = قصيرة
sorter-long = طويلة
sorter-endless = بلا نهاية
sorter-no-limit = دون حد
sorter-items =
    { $items ->
        [zero] { $items } عنصر
        [one] عنصر واحد
        [two] عنصران
        [few] { $items } عناصر
        [many] { $items } عنصرًا
       *[other] { $items } عنصر
    }
sorter-length = الطول
sorter-round =
    { $items ->
        [zero] جولة من { $items } عنصر
        [one] جولة من عنصر واحد
        [two] جولة من عنصرين
        [few] جولة من { $items } عناصر
        [many] جولة من { $items } عنصرًا
       *[other] جولة من { $items } عنصر
    }
sorter-mix = المزيج
sorter-mix-uniform = منتظم: أغلبه ملوّن
sorter-mix-balanced = متوازن: ثلث لكل نوع
sorter-fact-uniform = منتظم
sorter-fact-balanced = متوازن
sorter-share-text = نص
sorter-values = إظهار قيم RGB

sorter-whites = الأبيض
sorter-darks = الداكن
sorter-colors = الملوّن
sorter-rgb = أحمر { $red }، أخضر { $green }، أزرق { $blue }
sorter-swatch = القطعة: { $color }
sorter-score = الدرجة: { $score }
sorter-scale = المجموع { $sum }. ما دون { $dark } داكن، وما فوق { $white } أبيض.
sorter-correct = صحيح = { $count }
sorter-progress = { $number } من { $items }
sorter-incorrect = خطأ = { $count }

sorter-laundry-right =
    { $basket ->
        [whites] صحيح: المجموع { $sum } مكانه سلة الأبيض.
        [darks] صحيح: المجموع { $sum } مكانه سلة الداكن.
       *[colors] صحيح: المجموع { $sum } مكانه سلة الملوّن.
    }
sorter-laundry-wrong =
    { $basket ->
        [whites] خطأ: المجموع { $sum } ليس مكانه سلة الأبيض. حاول مجددًا.
        [darks] خطأ: المجموع { $sum } ليس مكانه سلة الداكن. حاول مجددًا.
       *[colors] خطأ: المجموع { $sum } ليس مكانه سلة الملوّن. حاول مجددًا.
    }
sorter-laundry-outside = وقعت القطعة خارج السلال، فلا تُحتسب.
sorter-grades-right = صحيح: الدرجة { $score } مكانها { $home }.
sorter-grades-wrong = الدرجة { $score } مكانها { $home } وليس { $bin }.
sorter-grades-outside = وقعت الدرجة { $score } خارج الصناديق، ومكانها { $home }.

sorter-spotless = بلا شائبة!
sorter-all-sorted = اكتمل الفرز
sorter-first-try = أصبت في { $right } من { $items } من أول محاولة.
sorter-best = نسبة الصواب
sorter-best-noun = نسبة الصواب

sorter-mistake-basket =
    { $home ->
        [whites]
            { $basket ->
                [darks] { $addition }: أبيض لا داكن
               *[colors] { $addition }: أبيض لا ملوّن
            }
        [darks]
            { $basket ->
                [whites] { $addition }: داكن لا أبيض
               *[colors] { $addition }: داكن لا ملوّن
            }
       *[colors]
            { $basket ->
                [whites] { $addition }: ملوّن لا أبيض
               *[darks] { $addition }: ملوّن لا داكن
            }
    }
sorter-mistake-bin = { $score } مكانها { $home } وليس { $bin }
sorter-mistake-outside = { $score } وقعت خارج الصناديق، ومكانها { $home }

sorter-draw-prompt = انقر على المنشفة لسحب لون عشوائي.
sorter-draw-one = اسحب لونًا
sorter-draw-total =
    { $shade ->
        [white] المجموع { $sum }: أبيض
        [dark] المجموع { $sum }: داكن
       *[color] المجموع { $sum }: ملوّن
    }
sorter-use-uniform = مزيج منتظم
sorter-use-balanced = مزيج متوازن
sorter-draw-many = اسحب 1,000
sorter-draw-both = 1,000 من كل مزيج
sorter-draw-reset = تصفير العدّادات
sorter-chart-uniform = منتظم
sorter-chart-balanced = متوازن
sorter-chart-heading =
    { $count ->
        [zero] { $mix }: لم يُسحب شيء
        [one] { $mix }: سُحب لون واحد
        [two] { $mix }: سُحب لونان
        [few] { $mix }: سُحبت { $count } ألوان
        [many] { $mix }: سُحب { $count } لونًا
       *[other] { $mix }: سُحب { $count } لون
    }
sorter-chart-count =
    { $shade ->
        [white] أبيض = { $count }
        [dark] داكن = { $count }
       *[color] ملوّن = { $count }
    }
sorter-chart-bar = { $tally } ({ $share }%)، والمتوقع { $expected }%
