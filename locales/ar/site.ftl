site-games = الألعاب
site-pages = الموقع
site-daily = اليومي
site-lab = المختبر
site-instructors = للأساتذة

site-left-out-title = ليست في هذا الملف
site-left-out-heading = هذه الصفحة ليست في هذا الملف
site-left-out = يضم هذا الملف ألعاب Ninefold، وليس فيه المختبر ولا صفحة الأساتذة ولا أوراق العمل ولا تمارين Python. لاستخدامها، افتح نسخة من Ninefold على الويب.
site-play = ابدأ اللعب
