lightup-aim = ضع المصابيح حتى تُضاء كل الخانات.
lightup-rules = يضيء المصباح صفه وعموده حتى أقرب حاجز، ولا يجوز أن يصل ضوؤه إلى مصباح آخر. والرقم على الحاجز هو عدد المصابيح في الخانات الأربع المجاورة له.
lightup-picture-lit = ضع المصابيح حتى يُضاء الكل
lightup-picture-clash = لا يجوز أن يتقابل مصباحان
lightup-picture-clue = الرقم 2 بجواره مصباحان

lightup-click = نقرة أو لمسة
lightup-click-does = وضع مصباح أو إزالته؛ وعند اختيار «علامة»، وضع علامة أو إزالتها
lightup-right-click = نقرة بالزر الأيمن أو ضغطة مطوّلة
lightup-right-click-does = وضع علامة تعني: لا مصباح هنا
lightup-drag = السحب
lightup-drag-does = رسم علامات، أو مسحها إن بدأت من علامة
lightup-arrows = مفاتيح الأسهم
lightup-arrows-does = تحريك المؤشر
lightup-enter = { "\u200F" }Enter أو المسافة
lightup-enter-does = مثل النقرة
lightup-put-keys = { "\u200F" }L أو X أو Delete
lightup-put-keys-does = وضع مصباح أو علامة في خانة المؤشر، أو مسحها
lightup-look-key = S
lightup-look-key-does = قراءة ما تراه خانة المؤشر في كل اتجاه

lightup-type-put = مصباح 3 4
lightup-type-put-does = وضع مصباح في الصف 3 والعمود 4؛ وكذلك «علامة» و«امسح»
lightup-type-where = أين المصابيح
lightup-type-where-does = سرد أماكنها؛ وكذلك «العلامات» و«الحواجز» و«الأرقام» و«الرقم 2»

lightup-easy = سهل: رقم أو خانة في كل مرة
lightup-medium = متوسط: انظر ما يمنعه المصباح
lightup-hard = صعب: تتبّع افتراضًا
lightup-deal = { "\u200F" }{ $size }، { $difficulty }
lightup-too-small =
    { $difficulty ->
        [easy] الحجم { $size } أصغر من أن يتسع للغز متناظر سهل: يلزم { $least } على الأقل.
        [medium] الحجم { $size } أصغر من أن يتسع للغز متناظر متوسط: يلزم { $least } على الأقل.
       *[hard] الحجم { $size } أصغر من أن يتسع للغز متناظر صعب: يلزم { $least } على الأقل.
    }

lightup-dark-counter = المظلمة
lightup-modes = ما تضعه اللمسة
lightup-mode-light = مصباح
lightup-mode-mark = علامة
lightup-look = اقرأ ما تراه خانة المؤشر
lightup-show-errors = إظهار تعارض المصابيح ومخالفة الأرقام فورًا
lightup-won = أضأتها كلها!
lightup-print = طباعة
lightup-print-lights = طباعة مع مصابيحي
lightup-share-kit = وصف بصيغة KIT
lightup-share-tatham = معرّف اللعبة بصيغة Tatham
lightup-share-puzzlink = puzz.link

lightup-cell-block = حاجز
lightup-cell-clue = الرقم { $number }
lightup-cell-clue-met = الرقم { $number }، اكتملت مصابيحه
lightup-cell-clue-over = الرقم { $number }، مصابيحه أكثر من اللازم
lightup-cell-clue-starved = الرقم { $number }، لا يمكن إكمال مصابيحه
lightup-cell-light = مصباح
lightup-cell-clash = مصباح، يتعارض مع آخر
lightup-cell-dark = مظلمة
lightup-cell-lit = مضاءة
lightup-cell-marked-dark = مظلمة بعلامة
lightup-cell-marked-lit = مضاءة بعلامة

lightup-hint-light = { $cell }، ضع مصباحًا هنا
lightup-hint-mark = { $cell }، لا مصباح هنا
lightup-hint-empty = { $cell }، امسح هذه الخانة
lightup-hint-part = { $cell }، جزء من التلميح

lightup-put-light =
    { $cells ->
        [1] وُضع مصباح في { $place }.
        [zero] وُضعت مصابيح في { $cells } خانة.
        [two] وُضع مصباحان في خانتين.
        [few] وُضعت مصابيح في { $cells } خانات.
        [many] وُضعت مصابيح في { $cells } خانة.
       *[other] وُضعت مصابيح في { $cells } خانة.
    }
lightup-put-mark =
    { $cells ->
        [1] وُضعت علامة في { $place }.
        [zero] وُضعت علامات في { $cells } خانة.
        [two] وُضعت علامتان في خانتين.
        [few] وُضعت علامات في { $cells } خانات.
        [many] وُضعت علامات في { $cells } خانة.
       *[other] وُضعت علامات في { $cells } خانة.
    }
lightup-emptied =
    { $cells ->
        [1] مُسحت الخانة في { $place }.
        [zero] مُسحت { $cells } خانة.
        [two] مُسحت خانتان.
        [few] مُسحت { $cells } خانات.
        [many] مُسحت { $cells } خانة.
       *[other] مُسحت { $cells } خانة.
    }
lightup-met = اكتمل الرقم { $number } في { $place }.
lightup-still-dark =
    { $cells ->
        [zero] لا خانات مظلمة.
        [one] خانة مظلمة واحدة.
        [two] خانتان مظلمتان.
        [few] { $cells } خانات مظلمة.
        [many] { $cells } خانة مظلمة.
       *[other] { $cells } خانة مظلمة.
    }

lightup-new-clash = المصباح في { $place } يتعارض مع مصباح آخر.
lightup-new-over = الرقم { $number } في { $place } مصابيحه أكثر من اللازم.
lightup-new-starved = لم يعد ممكنًا إكمال مصابيح الرقم { $number } في { $place }.
lightup-not-solved =
    { $others ->
        [0] كل الخانات مضاءة، لكن اللغز لم يُحلّ. { $fault }
        [one] كل الخانات مضاءة، لكن اللغز لم يُحلّ. { $fault } وهناك خطأ آخر.
        [two] كل الخانات مضاءة، لكن اللغز لم يُحلّ. { $fault } وهناك خطآن آخران.
        [few] كل الخانات مضاءة، لكن اللغز لم يُحلّ. { $fault } وهناك { $others } أخطاء أخرى.
        [many] كل الخانات مضاءة، لكن اللغز لم يُحلّ. { $fault } وهناك { $others } خطأً آخر.
       *[other] كل الخانات مضاءة، لكن اللغز لم يُحلّ. { $fault } وهناك { $others } خطأ آخر.
    }
lightup-fault-clash = مصباحان يصل ضوء كل منهما إلى الآخر: أحدهما في { $first }، والثاني في { $second }.
lightup-fault-over = الرقم { $number } في { $place } بجواره مصابيح أكثر من اللازم: { $lights }.
lightup-fault-under = الرقم { $number } في { $place } بجواره مصابيح أقل من اللازم: { $lights }.

lightup-sees = من { $place }. لأعلى: { $up }. يمينًا: { $right }. لأسفل: { $down }. يسارًا: { $left }.
lightup-sees-dark =
    { $cells ->
        [zero] { $cells } خانة مظلمة
        [one] خانة مظلمة
        [two] خانتان مظلمتان
        [few] { $cells } خانات مظلمة
        [many] { $cells } خانة مظلمة
       *[other] { $cells } خانة مظلمة
    }
lightup-sees-marked-dark =
    { $cells ->
        [zero] { $cells } خانة مظلمة بعلامة
        [one] خانة مظلمة بعلامة
        [two] خانتان مظلمتان بعلامة
        [few] { $cells } خانات مظلمة بعلامة
        [many] { $cells } خانة مظلمة بعلامة
       *[other] { $cells } خانة مظلمة بعلامة
    }
lightup-sees-lit =
    { $cells ->
        [zero] { $cells } خانة مضاءة
        [one] خانة مضاءة
        [two] خانتان مضاءتان
        [few] { $cells } خانات مضاءة
        [many] { $cells } خانة مضاءة
       *[other] { $cells } خانة مضاءة
    }
lightup-sees-marked-lit =
    { $cells ->
        [zero] { $cells } خانة مضاءة بعلامة
        [one] خانة مضاءة بعلامة
        [two] خانتان مضاءتان بعلامة
        [few] { $cells } خانات مضاءة بعلامة
        [many] { $cells } خانة مضاءة بعلامة
       *[other] { $cells } خانة مضاءة بعلامة
    }
lightup-sees-edge = الحافة
lightup-sees-clue = الرقم { $number }
lightup-sees-block = حاجز
lightup-sees-light = مصباح

lightup-editor = المحرر
lightup-brushes = أدوات الرسم
lightup-draft = المسودة
lightup-cell-empty = فارغة
lightup-symmetric = إبقاء الحواجز متناظرة
lightup-clear = مسح
lightup-copy-game = نسخ اللعبة
lightup-share = مشاركة
lightup-play = العب
lightup-draft-facts =
    { $blocks ->
        [zero] { $size }، بلا حواجز
        [one] { $size }، حاجز واحد
        [two] { $size }، حاجزان
        [few] { $size }، { $blocks } حواجز
        [many] { $size }، { $blocks } حاجزًا
       *[other] { $size }، { $blocks } حاجز
    }
lightup-counting = جارٍ عدّ الحلول…
lightup-solutions-none = لا يوجد حل.
lightup-solutions-one = حل واحد فقط.
lightup-solutions-some = حل واحد على الأقل. لم يتسع الوقت لاستبعاد غيره.
lightup-solutions-unknown = لم يتمكن برنامج الحل من عدّ الحلول.
lightup-solutions-several = عدة حلول. الحرفان «{ lightup-solution-a }» و«{ lightup-solution-b }» يبيّنان أين تختلف المصابيح بين حلّين منها.
lightup-solution-a = أ
lightup-solution-b = ب
lightup-cell-only-in = فارغة، فيها مصباح في الحل { $letter } فقط

lightup-wrong-clash = مصباحان يصل ضوء كل منهما إلى الآخر. تراجع، واختر خانة ما زالت مظلمة.
lightup-wrong-count = بجوار أحد الحواجز مصابيح أكثر من رقمه. تراجع، وأعد العدّ.
lightup-wrong-mark = وضعت علامة على خانة تحتاج إلى مصباح. زر «تراجع» يزيل العلامة.
lightup-dead-end = هذا المصباح ليس في أي حل. تراجع، وجرّب خانة أخرى.

lightup-lesson-1-title = أضئ كل خانة
lightup-lesson-1-idea = اضغط على خانة لتضع فيها مصباحًا، واضغط ثانيةً لتزيله. المصباح يضيء صفه وعموده.
lightup-lesson-1-task = أضئ الخانات الخمس كلها. يكفي مصباح واحد.
lightup-lesson-1-moral = كل الخانات مضاءة، وهكذا تفوز.

lightup-lesson-2-title = افصل بين المصابيح
lightup-lesson-2-idea = لا يجوز أن يصل ضوء مصباح إلى آخر، فالمصباح الجديد يوضع دائمًا في خانة مظلمة. والحاجز يوقف الضوء.
lightup-lesson-2-task = أضئ كل الخانات حول الحاجز.
lightup-lesson-2-moral = لا بأس أن تتقاطع الأشعة. بل قد يجتمع مصباحان في صف واحد إن كان بينهما حاجز.

lightup-lesson-3-title = الأرقام تعدّ المصابيح
lightup-lesson-3-idea = الرقم هو عدد المصابيح المجاورة لحاجزه: فوقه وتحته وعن يمينه ويساره. والرقم 3 هنا ليس بجواره إلا ثلاث خانات.
lightup-lesson-3-task = أعطِ الرقم 3 مصابيحه.
lightup-lesson-3-wrong = هذا يضيء خانة يحتاج الرقم 3 إلى مصباح فيها. تراجع، وابقَ بجوار الرقم 3.
lightup-lesson-3-moral = ابدأ أي لغز بالأرقام التي تحتاج إلى كل الخانات المتاحة بجوارها.

lightup-lesson-4-title = استبعد بالعلامات
lightup-lesson-4-idea = الرقم 0 لا يقبل مصباحًا بجواره، وكذلك أي رقم اكتملت مصابيحه. اشطب هذه الخانات بزر «علامة».
lightup-lesson-4-task = ضع علامة على الخانتين المجاورتين للرقم 0. ثم اختر «مصباح»: بقيت لكل رقم 1 خانة واحدة.
lightup-lesson-4-wrong = هذا يضيء الخانة الوحيدة الباقية للرقم 1. تراجع، وضع المصباح بجوار هذا الرقم.
lightup-lesson-4-moral = العلامات مجرد ملاحظات لك، لكن كل علامة تقلّل الخيارات أمام الرقم.

lightup-lesson-5-title = طريق واحد للضوء
lightup-lesson-5-idea = على الخانات المجاورة للرقم 0 علامات، لكن لا بد من إضاءتها. وهناك خانة متاحة واحدة فقط يصل ضوؤها إلى الزاوية العليا اليسرى.
lightup-lesson-5-task = أضئ الزاوية العليا اليسرى، ثم العليا اليمنى.
lightup-lesson-5-wrong = لم يعد ممكنًا إضاءة الزاويتين العلويتين معًا. تراجع، وانظر أي الخانات يصل ضوؤها إليهما.
lightup-lesson-5-moral = حين لا تفيدك الأرقام، اختر خانة مظلمة واسأل: من أين قد يأتيها الضوء؟

lightup-lesson-6-title = لا تحرم رقمًا من مصابيحه
lightup-lesson-6-idea = لو وضعت مصباحًا في الصف 2 والعمود 1 لأضاء الخانتين المتاحتين بجوار الرقم 1، فلا يبقى لمصباحه مكان. إذن ضع علامة على تلك الخانة.
lightup-lesson-6-task = ضع علامة في الصف 2 والعمود 1. من أين تُضاء الزاوية العليا اليسرى بعدها؟
lightup-lesson-6-wrong = الآن سيبقى الرقم 1 ناقصًا، أو ستبقى خانة مظلمة. تراجع، وانظر ماذا أضاء المصباح.
lightup-lesson-6-moral = افحص الخانات المجاورة للرقم قطريًا. إن كان الرقم 3 فلا مصباح فيها أبدًا.

lightup-lesson-7-title = لا تعزل خانة
lightup-lesson-7-idea = خانة الوسط عليها علامة، ولا تُضاء إلا من يسارها أو من تحتها. ولو وضعت مصباحًا في الزاوية السفلى اليسرى لأضاء هاتين الخانتين معًا.
lightup-lesson-7-task = ضع علامة على الزاوية السفلى اليسرى، ثم أكمل.
lightup-lesson-7-wrong = هكذا يبقى الوسط مظلمًا، ولا خانة يُضاء منها. تراجع، وضع علامة على الزاوية.
lightup-lesson-7-moral = المصباح خاطئ إن لم يترك لخانة مظلمة أي مكان تُضاء منه.

lightup-lesson-8-title = رقمان يتشاركان
lightup-lesson-8-idea = يشترك الرقم 2 في خانتين مع الرقم 1 الذي على اليمين، وهذا لا يسمح فيهما إلا بمصباح واحد. إذن يحتاج الرقم 2 إلى خانته الثالثة أيضًا.
lightup-lesson-8-task = ضع مصباحًا على يسار الرقم 2، ثم أكمل من هناك.
lightup-lesson-8-wrong = هذا المصباح ليس في أي حل. تراجع، واحسب ما بقي لكل رقم.
lightup-lesson-8-moral = الرقمان المتلامسان عند زاوية يشتركان في خانتين. احسب ما يسمح به كل منهما فيهما.

lightup-lesson-9-title = مصباح واحد لرقمين
lightup-lesson-9-idea = بجوار الرقم 1 الذي في الزاوية خانتان، وكلتاهما تجاور الرقم 1 الآخر. ففي أيتهما وُضع المصباح اكتمل الرقم الآخر أيضًا.
lightup-lesson-9-task = ضع علامة فوق الرقم 1 العلوي وأخرى على يمينه، ثم أكمل.
lightup-lesson-9-wrong = هذا المصباح ليس في أي حل. تراجع، واسأل من أين تُضاء كل خانة استبعدتها.
lightup-lesson-9-moral = يمكنك استبعاد خانات قبل أن تعرف مكان المصباح.

lightup-lesson-10-title = افترض وتتبّع
lightup-lesson-10-idea = افترض أن في الزاوية السفلى اليسرى مصباحًا. عندها يحتاج الرقم 1 العلوي إلى الزاوية العليا اليمنى، فلا تبقى بجوار الرقم 1 السفلي خانة مظلمة.
lightup-lesson-10-task = ضع علامة على الزاوية السفلى اليسرى، ثم أكمل.
lightup-lesson-10-wrong = تتبّع أثر هذا المصباح تجده يترك الرقم 1 ناقصًا أو خانةً مظلمة. تراجع، وضع علامة مكانه.
lightup-lesson-10-moral = هذا آخر أساليب الاستنتاج، ويكفي لأي لغز صعب. وأثناء اللعب، يتيح لك زر «تجربة» أن تتتبّع تخمينًا ثم تتراجع عنه كله.
