sliding-tab = لغز الـ8
sliding-aim = حرّك المربعات إلى الفراغ حتى تصطف بالترتيب.
sliding-rules = اضغط على مربع بجوار الفراغ لتحركه، أو على مربع أبعد في صف الفراغ أو عموده لتدفع عدة مربعات. كل مربع يتحرك يُحسب حركة.
sliding-rule-slide = حرّك مربعًا إلى الفراغ
sliding-rule-push = ادفع عدة مربعات معًا
sliding-rule-order = رتّبها كلها

sliding-press = نقرة أو لمسة أو تمريرة
sliding-press-does = تحريك مربع
sliding-key-arrows = مفاتيح الأسهم
sliding-key-arrows-does = تحريك مربع في اتجاه السهم، أو تحريك المؤشر إن اخترت ذلك في «الإعدادات»
sliding-key-shift = { "\u200F" }Shift مع سهم
sliding-key-shift-does = تحريك المؤشر دون المربعات
sliding-key-digit = رقم
sliding-key-digit-does = معرفة مكان هذا المربع
sliding-key-letters = { "\u200F" }W A S D أو I J K L
sliding-key-letters-does = تحريك مربع لأعلى أو يسارًا أو لأسفل أو يمينًا
sliding-key-enter = { "\u200F" }Enter أو المسافة
sliding-key-enter-does = تحريك المربع الذي عند المؤشر
sliding-key-new = N
sliding-key-new-does = بدء لعبة جديدة
sliding-typed-tile = 7
sliding-typed-tile-does = تحريك هذا المربع؛ ويمكن كتابة عدة أرقام متتالية
sliding-typed-way = يسار
sliding-typed-way-does = تحريك مربع في هذا الاتجاه
sliding-typed-where = أين 5
sliding-typed-where-does = معرفة مكان هذا المربع

sliding-any-shuffle = خلط عشوائي
sliding-band-from =
    { $least ->
        [zero] { $difficulty }: الحل في { $least } حركة أو أكثر
        [one] { $difficulty }: الحل في حركة واحدة أو أكثر
        [two] { $difficulty }: الحل في حركتين أو أكثر
        [few] { $difficulty }: الحل في { $least } حركات أو أكثر
        [many] { $difficulty }: الحل في { $least } حركة أو أكثر
       *[other] { $difficulty }: الحل في { $least } حركة أو أكثر
    }
sliding-band-exact =
    { $moves ->
        [zero] { $difficulty }: الحل في { $moves } حركة
        [one] { $difficulty }: الحل في حركة واحدة
        [two] { $difficulty }: الحل في حركتين
        [few] { $difficulty }: الحل في { $moves } حركات
        [many] { $difficulty }: الحل في { $moves } حركة
       *[other] { $difficulty }: الحل في { $moves } حركة
    }
sliding-band-between =
    { $most ->
        [zero] { $difficulty }: الحل من { $least } إلى { $most } حركة
        [one] { $difficulty }: الحل من { $least } إلى حركة واحدة
        [two] { $difficulty }: الحل من { $least } إلى حركتين
        [few] { $difficulty }: الحل من { $least } إلى { $most } حركات
        [many] { $difficulty }: الحل من { $least } إلى { $most } حركة
       *[other] { $difficulty }: الحل من { $least } إلى { $most } حركة
    }
sliding-distance = المسافة بالضبط
sliding-distance-any = أي مسافة
sliding-distance-exact =
    { $moves ->
        [zero] الحل في { $moves } حركة بالضبط
        [one] الحل في حركة واحدة بالضبط
        [two] الحل في حركتين بالضبط
        [few] الحل في { $moves } حركات بالضبط
        [many] الحل في { $moves } حركة بالضبط
       *[other] الحل في { $moves } حركة بالضبط
    }
sliding-goal = الهدف
sliding-goal-last = بالترتيب، والفراغ أخيرًا
sliding-goal-first = الفراغ أولًا
sliding-goal-snail = حلزوني
sliding-goal-other = لوحة أخرى
sliding-goal-typed = اللوحة المطلوب الوصول إليها
sliding-share-text = نص

sliding-fact-distance = المسافة { $moves }
sliding-fact-first = الفراغ أولًا
sliding-fact-snail = حلزوني
sliding-best-moves = الحركات

sliding-board = لغز المربعات المنزلقة
sliding-board-goal = الهدف
sliding-guidance = الأسهم تحرّك المربعات، ومع Shift تستكشف اللوحة.
sliding-gap = الفراغ
sliding-tile = المربع { $tile }
sliding-tile-home = المربع { $tile }، في مكانه
sliding-tile-finished = المربع { $tile }، استقر في مكانه
sliding-tile-waiting = المربع { $tile }، ينتظر هنا
sliding-tile-bound = المربع { $tile }، في طريقه إلى { $place }
sliding-tile-next = المربع { $tile }، صاحب الحركة التالية

sliding-shown-first = الهدف: الفراغ أولًا
sliding-shown-snail = الهدف: حلزوني
sliding-peek = نظرة على الهدف
sliding-peek-end = العودة إلى اللعبة

sliding-slid-way = حرّكت { $tiles } { $way }.
sliding-slid = حرّكت { $tiles }.
sliding-came-home = وصل إلى مكانه: { $tiles }.
sliding-left-home = غادر مكانه: { $tiles }.
sliding-gap-at = الفراغ في { $place }.
sliding-pressed-gap = هذا هو الفراغ.
sliding-not-in-line = المربع { $tile } ليس في صف الفراغ ولا في عموده.
sliding-none-goes = لا يمكن تحريك أي مربع { $way }.
sliding-hint = تلميح: حرّك { $tile } { $way }، من { $place }.

sliding-coach-unsolvable = هذه اللوحة لا حل لها، فليس لدى المدرّب نصيحة.
sliding-coach-slide = حرّك { $tile } { $way }.
sliding-coach-home = إنه في الطريق إلى مكانه في { $place }.
sliding-coach-lead = يجب أن يصير الفراغ أمام { $tile } ليقوده إلى مكانه في { $place }.
sliding-coach-last = بقيت المربعات الثلاثة الأخيرة: دوّرها حتى تصل إلى أماكنها.
sliding-coach-park =
    { $line ->
        [column] المربعان { $first } و{ $second } لا يُكملان عمودهما إلا معًا، فاركن { $first } أولًا في مكان { $second }.
       *[row] المربعان { $first } و{ $second } لا يُكملان صفهما إلا معًا، فاركن { $first } أولًا في مكان { $second }.
    }
sliding-coach-free = سيُحبس { $second } بجوار { $first }، فأبعده عن الطريق أولًا.
sliding-coach-join =
    { $line ->
        [column] ضع { $second } خلف { $first } لينعطفا معًا إلى عمودهما.
       *[row] ضع { $second } خلف { $first } لينعطفا معًا إلى صفهما.
    }
sliding-coach-turn =
    { $line ->
        [column] اصطفّ { $first } و{ $second }: أدخلهما معًا ليكتمل العمود.
       *[row] اصطفّ { $first } و{ $second }: أدخلهما معًا ليكتمل الصف.
    }

sliding-cursor = مفاتيح الأسهم تحرّك المؤشر لا المربعات
sliding-steering = طريقة تحريك المربعات
sliding-steering-swipe = ضغطة أو تمريرة لكل مربع
sliding-steering-drag = سحبة واحدة متصلة
sliding-steering-hover = مرور الفأرة، أو سحبة متصلة
sliding-colors = تلوين المربعات
sliding-colors-home = حين تكون في مكانها
sliding-colors-rows = حسب الصف
sliding-colors-fringes = حسب الطبقة (صف مع عموده)

sliding-picture = الصورة
sliding-picture-list = على المربعات
sliding-picture-none = أرقام فقط
sliding-picture-harbour = ميناء
sliding-picture-balloons = مناطيد
sliding-picture-fox = ثعلب
sliding-picture-given = الصورة المرفقة باللغز
sliding-picture-choose = اختيار صورة
sliding-picture-drop = أو اسحب صورة إلى هنا أو الصقها. ستبقى على هذا الجهاز.
sliding-picture-unstored = تعذّر حفظ الصورة، وستختفي بعد إعادة التحميل. لتوفير مساحة، احذف صورًا أخرى من «ألعابي».
sliding-picture-done = تم
sliding-crop-zoom = التكبير
sliding-crop-across = أفقيًا
sliding-crop-down = رأسيًا
sliding-numbers = الأرقام فوق الصورة
sliding-numbers-alike = عند تشابه المربعات
sliding-numbers-always = دائمًا
sliding-numbers-never = أبدًا

sliding-review-working = جارٍ التحليل من آخر حركة إلى أولها…
sliding-review-failed = لم يصل برنامج الحل في تحليله إلى البداية.
sliding-review-progress = الأوضاع التي رُوجعت
sliding-review-perfect =
    { $moves ->
        [zero] حللتها في { $moves } حركة، وهذا هو الحد الأدنى. لم تُبعدك أي حركة عن الهدف.
        [one] حللتها في حركة واحدة، وهذا هو الحد الأدنى. لم تُبعدك أي حركة عن الهدف.
        [two] حللتها في حركتين، وهذا هو الحد الأدنى. لم تُبعدك أي حركة عن الهدف.
        [few] حللتها في { $moves } حركات، وهذا هو الحد الأدنى. لم تُبعدك أي حركة عن الهدف.
        [many] حللتها في { $moves } حركة، وهذا هو الحد الأدنى. لم تُبعدك أي حركة عن الهدف.
       *[other] حللتها في { $moves } حركة، وهذا هو الحد الأدنى. لم تُبعدك أي حركة عن الهدف.
    }
sliding-review-minimum =
    { $moves ->
        [zero] حللتها في { $moves } حركة، والحد الأدنى { $shortest }.
        [one] حللتها في حركة واحدة، والحد الأدنى { $shortest }.
        [two] حللتها في حركتين، والحد الأدنى { $shortest }.
        [few] حللتها في { $moves } حركات، والحد الأدنى { $shortest }.
        [many] حللتها في { $moves } حركة، والحد الأدنى { $shortest }.
       *[other] حللتها في { $moves } حركة، والحد الأدنى { $shortest }.
    }
sliding-review-unproved =
    { $moves ->
        [zero] حللتها في { $moves } حركة، وأقصر حل وُجد طوله { $shortest }. لم يُثبَت الحد الأدنى.
        [one] حللتها في حركة واحدة، وأقصر حل وُجد طوله { $shortest }. لم يُثبَت الحد الأدنى.
        [two] حللتها في حركتين، وأقصر حل وُجد طوله { $shortest }. لم يُثبَت الحد الأدنى.
        [few] حللتها في { $moves } حركات، وأقصر حل وُجد طوله { $shortest }. لم يُثبَت الحد الأدنى.
        [many] حللتها في { $moves } حركة، وأقصر حل وُجد طوله { $shortest }. لم يُثبَت الحد الأدنى.
       *[other] حللتها في { $moves } حركة، وأقصر حل وُجد طوله { $shortest }. لم يُثبَت الحد الأدنى.
    }
sliding-review-lost =
    { $times ->
        [zero] ابتعدت عن الهدف { $times } مرة.
        [one] ابتعدت عن الهدف مرة واحدة.
        [two] ابتعدت عن الهدف مرتين.
        [few] ابتعدت عن الهدف { $times } مرات.
        [many] ابتعدت عن الهدف { $times } مرة.
       *[other] ابتعدت عن الهدف { $times } مرة.
    }
sliding-review-lost-about =
    { $times ->
        [zero] حسب التقدير، لم تبتعد عن الهدف قط.
        [one] حسب التقدير، ابتعدت عن الهدف مرة واحدة.
        [two] حسب التقدير، ابتعدت عن الهدف مرتين.
        [few] حسب التقدير، ابتعدت عن الهدف { $times } مرات.
        [many] حسب التقدير، ابتعدت عن الهدف { $times } مرة.
       *[other] حسب التقدير، ابتعدت عن الهدف { $times } مرة.
    }
sliding-review-board = اللوحة عند هذه الحركة

sliding-comment-solved =
    { $moves ->
        [zero] حُلّت بعد { $moves } حركة.
        [one] حُلّت بعد حركة واحدة.
        [two] حُلّت بعد حركتين.
        [few] حُلّت بعد { $moves } حركات.
        [many] حُلّت بعد { $moves } حركة.
       *[other] حُلّت بعد { $moves } حركة.
    }
sliding-comment-unknown = الحركة { $number }: حرّكت { $tile } { $way }. لم يصل برنامج الحل إلى هذا الوضع.
sliding-comment-exact =
    { $to ->
        [zero] الحركة { $number }: حرّكت { $tile } { $way }، فتغيّر بعدك عن الهدف من { $from } إلى 0.
        [one] الحركة { $number }: حرّكت { $tile } { $way }، فتغيّر بعدك عن الهدف من { $from } إلى حركة واحدة.
        [two] الحركة { $number }: حرّكت { $tile } { $way }، فتغيّر بعدك عن الهدف من { $from } إلى حركتين.
        [few] الحركة { $number }: حرّكت { $tile } { $way }، فتغيّر بعدك عن الهدف من { $from } إلى { $to } حركات.
        [many] الحركة { $number }: حرّكت { $tile } { $way }، فتغيّر بعدك عن الهدف من { $from } إلى { $to } حركة.
       *[other] الحركة { $number }: حرّكت { $tile } { $way }، فتغيّر بعدك عن الهدف من { $from } إلى { $to } حركة.
    }
sliding-comment-about =
    { $to ->
        [zero] الحركة { $number }: حرّكت { $tile } { $way }، فتغيّر بعدك عن الهدف من { $from } إلى 0 حسب التقدير.
        [one] الحركة { $number }: حرّكت { $tile } { $way }، فتغيّر بعدك عن الهدف من { $from } إلى حركة واحدة حسب التقدير.
        [two] الحركة { $number }: حرّكت { $tile } { $way }، فتغيّر بعدك عن الهدف من { $from } إلى حركتين حسب التقدير.
        [few] الحركة { $number }: حرّكت { $tile } { $way }، فتغيّر بعدك عن الهدف من { $from } إلى { $to } حركات حسب التقدير.
        [many] الحركة { $number }: حرّكت { $tile } { $way }، فتغيّر بعدك عن الهدف من { $from } إلى { $to } حركة حسب التقدير.
       *[other] الحركة { $number }: حرّكت { $tile } { $way }، فتغيّر بعدك عن الهدف من { $from } إلى { $to } حركة حسب التقدير.
    }
sliding-comment-better = أبعدتك هذه الحركة عن الهدف. الأفضل: تحريك { $tile } { $way }.
sliding-comment-likely = يبدو أن هذه الحركة أبعدتك عن الهدف. الأفضل على الأرجح: تحريك { $tile } { $way }.
sliding-comment-best = لا توجد حركة أفضل.

sliding-chart = البعد عن الهدف بعد كل حركة. الأرقام في الجدول.
sliding-chart-distance = الحركات حتى الهدف
sliding-chart-estimate = تقدير
sliding-chart-lost = ابتعاد عن الهدف
sliding-chart-start = البداية
sliding-chart-end = الحركة { $number }

sliding-table = عرض في جدول
sliding-table-move = الحركة
sliding-table-slid = المربع
sliding-table-distance = الباقي حتى الهدف
sliding-table-better = الأفضل
sliding-table-slide = { "\u200F" }{ $tile } { $way }
sliding-table-about = نحو { $moves }

sliding-lesson-1 = حرّك مربعًا واحدًا
sliding-lesson-1-idea = أوصل 1 إلى أعلى اليسار، ولا تهتم بالبقية. المربع لا يتحرك إلا إلى الفراغ، فدُر بالفراغ حوله حتى يصير أمامه قبل كل خطوة.
sliding-lesson-1-task = أوصل 1 إلى أعلى اليسار.
sliding-lesson-1-moral = وصل 1 إلى مكانه. بهذه الطريقة يصل أي مربع إلى أي مكان. ومن الآن لن يمرّ الفراغ بمكانه.

sliding-lesson-2 = أكمل صفًا
sliding-lesson-2-idea = لو وصل 2 إلى مكانه أولًا لما استطاع 3 أن يتخطاه. لذلك اركن 2 في الزاوية، وضع 3 تحته، ثم أدخلهما معًا.
sliding-lesson-2-moral = اكتمل الصف العلوي، ولن تحتاج إلى تحريكه بعد الآن. كل صف يُختم بهذه الحيلة.

sliding-lesson-3 = حرّر مربعًا
sliding-lesson-3-idea = المربع 2 مركون هنا، لكن 3 محبوس بجواره. أبعد 3 مسافة كافية، ثم ابدأ بالمربعين من جديد.
sliding-lesson-3-moral = هذا هو الفخ الوحيد. إن وجدت المربعين بترتيب معكوس، ففرّق بينهما أولًا.

sliding-lesson-4 = الصفان الأخيران
sliding-lesson-4-idea = لا يمكن إكمال أحد الصفين الأخيرين وحده. أكملهما عمودًا عمودًا، بالحيلة نفسها مطبَّقةً على العمود بدل الصف.
sliding-lesson-4-moral = بعد الأعمدة لا يبقى إلا تدوير المربعات الثلاثة الأخيرة. هذه هي الطريقة كلها.

sliding-lesson-5 = لغز الـ8 كاملًا
sliding-lesson-5-idea = الصف العلوي، ثم العمود الأيسر، ثم التدوير الأخير. حاول أن تخمّن الغرض من كل حركة قبل أن تقرأه.
sliding-lesson-5-moral = تم الحل. قلّما تكون هذه الطريقة هي الأقصر، لكنها تنجح دائمًا.

sliding-lesson-6 = لغز الـ15 كاملًا
sliding-lesson-6-idea = لا جديد في اللوحة الأكبر: صفان، ثم عمودان، ثم التدوير الأخير.
sliding-lesson-6-moral = تم الحل. يمكنك الآن حل لوحة بأي حجم، وزر «المدرّب» معك إن تعثّرت.

sliding-lesson-7 = لماذا لا يُحلّ نصف اللوحات؟
sliding-lesson-7-idea = اقرأ المربعات من اليسار إلى اليمين، صفًا بعد صف. كل زوج يأتي فيه العدد الأكبر أولًا يسمّى انقلابًا، مثل 8 و7 هنا. والهدف ليس فيه أي انقلاب. نفّذ ثماني حركات، وراقب عدد الانقلابات.
sliding-lesson-7-task = نفّذ ثماني حركات.
sliding-lesson-7-moral = ما زال العدد فرديًا. في الحركة الرأسية يتخطى المربع مربعين، وفي الأفقية لا يتخطى شيئًا، فلا يصل العدد الفردي إلى 0 أبدًا. وتبديل مربعين يجعل الزوجي فرديًا، ولذلك فنصف اللوحات فردي. (إن كان عدد الأعمدة زوجيًا، فأضف إلى العدد رقم صف الفراغ.)
sliding-inversions-even = عدد الانقلابات: { $count }، وهو زوجي.
sliding-inversions-odd = عدد الانقلابات: { $count }، وهو فردي.

sliding-task-row = أكمل الصف العلوي.
sliding-task-all = رتّب كل المربعات.
