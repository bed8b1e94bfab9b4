game-sliding = لغز الـ8
game-of-tiles = لغز الـ{ $tiles }
game-puzzler = الكرات
game-lightup = المصابيح
game-pieces = القطع التسع
game-laundry = فرز الغسيل
game-grades = فرز الدرجات
game-lab = سؤال المختبر

between-sentences = { " " }
between-items = { "، " }
place = الصف { $row } والعمود { $column }
direction-up = لأعلى
direction-right = يمينًا
direction-down = لأسفل
direction-left = يسارًا

difficulty-easy = سهل
difficulty-medium = متوسط
difficulty-hard = صعب
count-moves =
    { $moves ->
        [zero] بلا حركات
        [one] حركة واحدة
        [two] حركتان
        [few] { $moves } حركات
        [many] { $moves } حركة
       *[other] { $moves } حركة
    }
count-tries =
    { $tries ->
        [zero] بلا محاولات
        [one] محاولة واحدة
        [two] محاولتان
        [few] { $tries } محاولات
        [many] { $tries } محاولة
       *[other] { $tries } محاولة
    }

label-difficulty = الصعوبة
label-easy = سهل
label-medium = متوسط
label-hard = صعب
label-rows = الصفوف
label-columns = الأعمدة
label-close = إغلاق
label-cancel = إلغاء
label-undo = تراجع
label-redo = إعادة
label-restart = من البداية
label-hint = تلميح
label-new-game = لعبة جديدة
label-moves = الحركات
label-time = الوقت
label-score = النقاط
label-lessons = الدروس
label-levels = المستويات
label-settings = الإعدادات
label-my-games = ألعابي
