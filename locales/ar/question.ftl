question-aim = تُحتسب محاولتك الأولى في كل خطوة.
question-rules = نفّذ البحث يدويًا باختيار العقدة التالية كل مرة، أو احسب قيمة دالة استدلالية لبعض اللوحات. وإن أخطأت ظهر لك السبب لتحاول مجددًا.

question-control-node = نقرة أو لمسة أو Enter على عقدة
question-control-node-does = أخذها من جبهة البحث
question-control-h = عدد، ثم Enter
question-control-h-does = إدخال قيمة h
question-type-number = 7
question-type-number-does = أخذ هذه العقدة، أو إدخال هذه القيمة للدالة h
question-type-round = جولة جديدة
question-type-round-does = البدء من جديد بحدّ أعلى

question-bfs = البحث بالعرض أولًا
question-ucs = البحث بالتكلفة الموحّدة
question-dfs = البحث بالعمق أولًا
question-dls = البحث محدود العمق
question-iddfs = التعميق التكراري
question-greedy = البحث الجشع
question-astar = A*{ "\u200E" }
question-wastar = { "\u200F" }A*{ "\u200E" } الموزونة
question-idastar = IDA*{ "\u200E" }
question-dls-with = البحث محدود العمق (الحد { $limit })
question-wastar-with = { "\u200F" }A*{ "\u200E" } الموزونة ({ "\u2068" }w = { $weight }{ "\u2069" })
question-guided = { "\u200F" }{ $algorithm }، { $heuristic }

question-misplaced = عدد المربعات في غير مكانها
question-manhattan = مسافة مانهاتن
question-conflict = التعارض الخطي
question-patterns = قواعد بيانات الأنماط
question-own = دالتك الاستدلالية

question-topic = السؤال
question-algorithm = الخوارزمية
question-heuristic = الدالة الاستدلالية
question-limit = حد العمق
question-weight = الوزن
question-order = ترتيب حركات الفراغ
question-ties = الأولوية عند التعادل
question-ties-any = أي عقدة
question-ties-to =
    { $ties ->
        [h] أقل h، ثم الأقدم
        [oldest] الأقدم
       *[newest] الأحدث
    }
question-steps = الخطوات
question-boards = اللوحات
question-goal = الهدف
question-goal-last = الفراغ أخيرًا
question-goal-first = الفراغ أولًا
question-goal-snail = حلزوني
question-goal-own = كما في الرابط
question-own-next = العقدة التالية: { $method }
question-own-h = قيمة h: { $heuristic }
question-of-steps =
    { $count ->
        [zero] { $method }، { $count } خطوة
        [one] { $method }، خطوة واحدة
        [two] { $method }، خطوتان
        [few] { $method }، { $count } خطوات
        [many] { $method }، { $count } خطوة
       *[other] { $method }، { $count } خطوة
    }
question-of-boards =
    { $count ->
        [zero] { $heuristic }، { $count } لوحة
        [one] { $heuristic }، لوحة واحدة
        [two] { $heuristic }، لوحتان
        [few] { $heuristic }، { $count } لوحات
        [many] { $heuristic }، { $count } لوحة
       *[other] { $heuristic }، { $count } لوحة
    }
question-format-text = نص

question-title-next = ما العقدة التالية؟
question-title-h = ما قيمة h؟
question-group = السؤال
question-done = المنجَز
question-ask-next = { $method }. اختر العقدة التالية. الأكبر رقمًا هي الأحدث.
question-ask-in-round = { $method }، والحد الآن { $limit }. اختر العقدة التالية. الأكبر رقمًا هي الأحدث.
question-ask-ties =
    { $ties ->
        [h] عند التعادل تؤخذ الأقل في h، ثم الأقدم.
        [oldest] عند التعادل تؤخذ الأقدم.
        [newest] عند التعادل تؤخذ الأحدث.
       *[any] عند التعادل اختر أيًّا منها.
    }
question-ask-misplaced = عُدّ المربعات التي في غير مكانها. الفراغ لا يُحسب مربعًا.
question-ask-manhattan = احسب مسافة مانهاتن. الفراغ لا يُحسب مربعًا.
question-ask-conflict = احسب مسافة مانهاتن، وأضف 2 عن كل مربع يضطر إلى مغادرة صفه أو عموده الصحيح ليمرّ غيره. الفراغ لا يُحسب مربعًا.

question-nodes = العقد، دون ترتيب
question-node = العقدة { $node }
question-new-round = جولة جديدة
question-g = { "\u2068" }g { $g }{ "\u2069" }
question-g-h = { "\u2068" }g { $g }, h { $h }{ "\u2069" }
question-node-board = : { $tiles }
question-spoken-gap = { "\u2068" }فراغ{ "\u2069" }
question-captioned = { "\u200F" }{ $name }: { $tiles }

question-h-is = h =
question-check = تحقّق
question-type-first = اكتب قيمة h أولًا.
question-not-a-number = «{ $typed }» ليس عددًا صحيحًا من 0 إلى { $highest }.

question-board = اللوحة { $nth } من { $all }
question-gap = الفراغ
question-tile = المربع { $tile }
question-tile-home = المربع { $tile }، في مكانه
question-tile-misplaced = المربع { $tile }، يضيف { $moves }: في غير مكانه
question-tile-away = المربع { $tile }، يضيف { $moves }: { $distance }
question-rows-away =
    { $rows ->
        [zero] على بعد { $rows } صف
        [one] على بعد صف واحد
        [two] على بعد صفين
        [few] على بعد { $rows } صفوف
        [many] على بعد { $rows } صفًا
       *[other] على بعد { $rows } صف
    }
question-cols-away =
    { $cols ->
        [zero] على بعد { $cols } عمود
        [one] على بعد عمود واحد
        [two] على بعد عمودين
        [few] على بعد { $cols } أعمدة
        [many] على بعد { $cols } عمودًا
       *[other] على بعد { $cols } عمود
    }
question-both-away =
    على بعد { $rows ->
        [zero] { $rows } صف
        [one] صف واحد
        [two] صفين
        [few] { $rows } صفوف
        [many] { $rows } صفًا
       *[other] { $rows } صف
    } و{ $cols ->
        [zero] { $cols } عمود
        [one] عمود واحد
        [two] عمودين
        [few] { $cols } أعمدة
        [many] { $cols } عمودًا
       *[other] { $cols } عمود
    }

question-right = صحيح.
question-is-goal = العقدة { $node } هي الهدف.
question-at-limit = العقدة { $node } عند الحد، فلا تُوسَّع.
question-expanded = وُسّعت العقدة { $node }. أبناؤها: { $children }.
question-round-begins = تبدأ جولة حدّها { $limit }. أبناء عقدة البداية: { $children }.
question-child = العقدة { $node }
question-child-goal = العقدة { $node } (الهدف)
question-child-repeat = العقدة { $node } (مكررة، فتُهمل)

question-wrong = خطأ.
question-round-not-over = لا تنتهي الجولة حتى تفرغ جبهة البحث، والعقدة { $rival } ما زالت ضمن الحد { $limit }.
question-over-limit = العقدة { $node } قيمتها { $value }، وهذا يتجاوز الحد { $limit }.
question-not-lowest = خوارزمية { $algorithm } تأخذ العقدة الأقل في قيمة { $formula }. العقدة { $node } قيمتها { $value }، أما العقدة { $rival } فقيمتها { $lower }.
question-not-shallowest = خوارزمية { $algorithm } تأخذ الأقل عمقًا. العقدة { $node } عمقها { $depth }، أما العقدة { $rival } فعمقها { $other }.
question-not-deepest = خوارزمية { $algorithm } تأخذ الأعمق. العقدة { $node } عمقها { $depth }، أما العقدة { $rival } فعمقها { $other }.
question-tie =
    { $ties ->
        [h] للعقدتين { $node } و{ $rival } القيمة نفسها { $value }، وعند التعادل تؤخذ الأقل في h، ثم الأقدم.
        [oldest] للعقدتين { $node } و{ $rival } القيمة نفسها { $value }، وعند التعادل تؤخذ الأقدم.
       *[newest] للعقدتين { $node } و{ $rival } القيمة نفسها { $value }، وعند التعادل تؤخذ الأحدث.
    }
question-tie-depth =
    { $ties ->
        [h] العقدتان { $node } و{ $rival } كلتاهما على العمق { $depth }، وعند التعادل تؤخذ الأقل في h، ثم الأقدم.
        [oldest] العقدتان { $node } و{ $rival } كلتاهما على العمق { $depth }، وعند التعادل تؤخذ الأقدم.
       *[newest] العقدتان { $node } و{ $rival } كلتاهما على العمق { $depth }، وعند التعادل تؤخذ الأحدث.
    }

question-right-h = صحيح، قيمة h هي { $answer }.
question-next-board = اللوحة التالية، صفًا بعد صف: { $tiles }.
question-wrong-h = القيمة ليست { $answer }.
question-slip-gap = هذا هو الناتج لو حسبت الفراغ.
question-slip-conflicts = هذا الناتج يُغفل التعارضات.
question-slip-misplaced = هذا عدد المربعات التي في غير مكانها، لا مقدار بعدها عنه.
question-row-conflict =
    { $leaving ->
        [one] في الصف { $line } مربعات مختلّة الترتيب ({ $tiles }): على واحد منها مغادرة الصف ثم العودة إليه، وهذا يضيف حركتين.
       *[other]
            { $moves ->
                [zero] في الصف { $line } مربعات مختلّة الترتيب ({ $tiles }): على { $word } منها مغادرة الصف ثم العودة إليه، وهذا يضيف { $moves } حركة.
                [one] في الصف { $line } مربعات مختلّة الترتيب ({ $tiles }): على { $word } منها مغادرة الصف ثم العودة إليه، وهذا يضيف حركة واحدة.
                [two] في الصف { $line } مربعات مختلّة الترتيب ({ $tiles }): على { $word } منها مغادرة الصف ثم العودة إليه، وهذا يضيف حركتين.
                [few] في الصف { $line } مربعات مختلّة الترتيب ({ $tiles }): على { $word } منها مغادرة الصف ثم العودة إليه، وهذا يضيف { $moves } حركات.
                [many] في الصف { $line } مربعات مختلّة الترتيب ({ $tiles }): على { $word } منها مغادرة الصف ثم العودة إليه، وهذا يضيف { $moves } حركة.
               *[other] في الصف { $line } مربعات مختلّة الترتيب ({ $tiles }): على { $word } منها مغادرة الصف ثم العودة إليه، وهذا يضيف { $moves } حركة.
            }
    }
question-col-conflict =
    { $leaving ->
        [one] في العمود { $line } مربعات مختلّة الترتيب ({ $tiles }): على واحد منها مغادرة العمود ثم العودة إليه، وهذا يضيف حركتين.
       *[other]
            { $moves ->
                [zero] في العمود { $line } مربعات مختلّة الترتيب ({ $tiles }): على { $word } منها مغادرة العمود ثم العودة إليه، وهذا يضيف { $moves } حركة.
                [one] في العمود { $line } مربعات مختلّة الترتيب ({ $tiles }): على { $word } منها مغادرة العمود ثم العودة إليه، وهذا يضيف حركة واحدة.
                [two] في العمود { $line } مربعات مختلّة الترتيب ({ $tiles }): على { $word } منها مغادرة العمود ثم العودة إليه، وهذا يضيف حركتين.
                [few] في العمود { $line } مربعات مختلّة الترتيب ({ $tiles }): على { $word } منها مغادرة العمود ثم العودة إليه، وهذا يضيف { $moves } حركات.
                [many] في العمود { $line } مربعات مختلّة الترتيب ({ $tiles }): على { $word } منها مغادرة العمود ثم العودة إليه، وهذا يضيف { $moves } حركة.
               *[other] في العمود { $line } مربعات مختلّة الترتيب ({ $tiles }): على { $word } منها مغادرة العمود ثم العودة إليه، وهذا يضيف { $moves } حركة.
            }
    }
question-in-words =
    { $number ->
        [1] واحد
        [2] اثنين
        [3] ثلاثة
        [4] أربعة
        [5] خمسة
        [6] ستة
        [7] سبعة
        [8] ثمانية
        [9] تسعة
        [10] عشرة
        [11] أحد عشر
        [12] اثني عشر
        [13] ثلاثة عشر
        [14] أربعة عشر
        [15] خمسة عشر
       *[other] كثير
    }
question-all-home = كل المربعات في أماكنها.
question-away = المربعات التي في غير مكانها: { $tiles }.
question-away-by = المربعات التي في غير مكانها: { $tiles }. مجموع مسافاتها (يُقرأ من اليسار): { $sum }.

question-all-right = كلها صحيحة!
question-finished = انتهيت
question-result = أصبت في { $right } من { $all } من أول محاولة: { $marks }%.
