moves-off-board = الخانة في { $place } تقع خارج اللوحة.

moves-no-such-tile = لا يوجد مربع رقمه { $tile }.
moves-not-beside-gap = المربع { $tile } ليس بجوار الفراغ.

moves-no-marble = لا توجد كرة في { $place }.
moves-lone-marble = الكرة في { $place } منفردة، والكرة المنفردة لا تُزال.

moves-plain-block = في { $place } حاجز بلا رقم.
moves-numbered-block = في { $place } حاجز عليه رقم.

moves-pinned = القطعة في { $place } مثبّتة.
moves-same-piece = لا يمكن تبديل قطعة مع نفسها.

moves-no-such-target = لا يمكن وضع العنصر هناك.
moves-round-over = انتهت الجولة.
moves-count-limit = لا يمكن أن تستمر هذه اللعبة أكثر من ذلك.

moves-question-finished = انتهى السؤال.
moves-not-in-frontier = العقدة { $node } ليست في جبهة البحث.
