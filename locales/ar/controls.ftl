controls-page-title = { $title } · Ninefold

controls-copy = نسخ: { $label }
controls-copied = تم النسخ.
controls-copy-by-hand = النص محدَّد: انسخه بالمفتاحين Ctrl+C أو بضغطة مطوّلة.

controls-draft-list = اللغز
controls-draft-name = الاسم
controls-draft-rename = تغيير الاسم
controls-draft-new = لغز جديد
controls-draft-unsaved = تعذّر حفظ هذا اللغز: مساحة تخزين المتصفح محظورة أو ممتلئة.

controls-step-slider = الحركات المنفَّذة
controls-step-back = الحركة السابقة
controls-step-on = الحركة التالية
controls-step-mistake = الخطأ التالي

controls-file-unreadable = تعذّرت قراءة الملف «{ $name }».
controls-file-too-large = الملف «{ $name }» كبير جدًا: الحد الأقصى { $megabytes } ميجابايت.
controls-file-empty = الملف «{ $name }» فارغ.
controls-picture-undecodable = تعذّر فتح الملف «{ $name }»: فهو تالف، أو بصيغة لا يقرؤها هذا المتصفح مثل HEIC أو SVG. أما الصيغ JPEG وPNG وWebP وGIF فكلها تعمل.
controls-picture-other-type = الملف «{ $name }» ليس صورة: نوعه { $kind }.
