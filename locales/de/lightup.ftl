lightup-aim = Setze Lampen, bis jedes Feld hell ist.
lightup-rules = Eine Lampe leuchtet in ihrer Zeile und Spalte bis zum nächsten Block und darf keine andere Lampe anstrahlen. Eine Zahl gibt an, auf wie vielen der vier Felder neben ihrem Block eine Lampe steht.
lightup-picture-lit = Mach mit Lampen alles hell
lightup-picture-clash = Keine darf andere anstrahlen
lightup-picture-clue = Eine 2 hat 2 Lampen neben sich

lightup-click = Klicken oder antippen
lightup-click-does = Lampe setzen oder entfernen; im Modus „Kreuz“ ein Kreuz
lightup-right-click = Rechtsklick oder lange drücken
lightup-right-click-does = Kreuz setzen: Hier steht keine Lampe
lightup-drag = Ziehen
lightup-drag-does = Kreuze malen oder, wenn du auf einem beginnst, wegwischen
lightup-arrows = Pfeiltasten
lightup-arrows-does = Cursor bewegen
lightup-enter = Enter oder Leertaste
lightup-enter-does = wie ein Klick
lightup-put-keys = L, X, Entf
lightup-put-keys-does = am Cursor Lampe setzen, Kreuz setzen oder Feld leeren
lightup-look-key = S
lightup-look-key-does = ansagen, was vom Cursor aus in jeder Richtung liegt

lightup-type-put = Lampe 3 4
lightup-type-put-does = Lampe in Zeile 3, Spalte 4 setzen; ebenso „Kreuz“ und „leeren“
lightup-type-where = wo Lampen
lightup-type-where-does = alle aufzählen; ebenso „Kreuze“, „Blöcke“, „Zahlen“ und „Zahl 2“

lightup-easy = Leicht: Schritt für Schritt
lightup-medium = Mittel: Engpässe erkennen
lightup-hard = Schwer: Annahmen prüfen
lightup-deal = { $size }, { $difficulty }
lightup-too-small =
    { $difficulty ->
        [easy] { $size } ist zu klein für ein leichtes symmetrisches Rätsel: Dafür braucht es mindestens { $least }.
        [medium] { $size } ist zu klein für ein mittelschweres symmetrisches Rätsel: Dafür braucht es mindestens { $least }.
       *[hard] { $size } ist zu klein für ein schweres symmetrisches Rätsel: Dafür braucht es mindestens { $least }.
    }

lightup-dark-counter = Dunkel
lightup-modes = Was beim Antippen gesetzt wird
lightup-mode-light = Lampe
lightup-mode-mark = Kreuz
lightup-look = Sicht vom Cursor ansagen
lightup-show-errors = Konflikte bei Lampen und Zahlen sofort anzeigen
lightup-won = Alles hell!
lightup-print = Drucken
lightup-print-lights = Mit meinen Lampen drucken
lightup-share-kit = KIT-Beschreibung
lightup-share-tatham = Tatham-Spiel-ID
lightup-share-puzzlink = puzz.link

lightup-cell-block = Block
lightup-cell-clue = Zahl { $number }
lightup-cell-clue-met = Zahl { $number }, erfüllt
lightup-cell-clue-over = Zahl { $number }, hat zu viele Lampen
lightup-cell-clue-starved = Zahl { $number }, nicht mehr erfüllbar
lightup-cell-light = Lampe
lightup-cell-clash = Lampe, strahlt eine andere an
lightup-cell-dark = Dunkel
lightup-cell-lit = Hell
lightup-cell-marked-dark = Kreuz, dunkel
lightup-cell-marked-lit = Kreuz, hell

lightup-hint-light = { $cell }, hier eine Lampe setzen
lightup-hint-mark = { $cell }, hier keine Lampe
lightup-hint-empty = { $cell }, dieses Feld leeren
lightup-hint-part = { $cell }, gehört zum Tipp

lightup-put-light =
    { $cells ->
        [1] Lampe in { $place }.
       *[other] Lampen auf { $cells } Feldern.
    }
lightup-put-mark =
    { $cells ->
        [1] Kreuz in { $place }.
       *[other] Kreuze auf { $cells } Feldern.
    }
lightup-emptied =
    { $cells ->
        [1] { $place } geleert.
       *[other] { $cells } Felder geleert.
    }
lightup-met = Die { $number } in { $place } ist erfüllt.
lightup-still-dark =
    { $cells ->
        [one] { $cells } Feld dunkel.
       *[other] { $cells } Felder dunkel.
    }

lightup-new-clash = Die Lampe in { $place } und eine andere strahlen sich an.
lightup-new-over = Die { $number } in { $place } hat zu viele Lampen.
lightup-new-starved = Die { $number } in { $place } kann nicht mehr genug Lampen bekommen.
lightup-not-solved =
    { $others ->
        [0] Alles hell, aber nicht gelöst. { $fault }
        [one] Alles hell, aber nicht gelöst. { $fault } Dazu { $others } weiterer Fehler.
       *[other] Alles hell, aber nicht gelöst. { $fault } Dazu { $others } weitere Fehler.
    }
lightup-fault-clash = Die Lampen in { $first } und in { $second } strahlen sich an.
lightup-fault-over = Neben der { $number } in { $place } stehen zu viele Lampen: { $lights }.
lightup-fault-under = Neben der { $number } in { $place } stehen zu wenige Lampen: { $lights }.

lightup-sees = Von { $place } aus. Oben: { $up }. Rechts: { $right }. Unten: { $down }. Links: { $left }.
lightup-sees-dark = { $cells }-mal dunkel
lightup-sees-marked-dark = { $cells }-mal dunkel mit Kreuz
lightup-sees-lit = { $cells }-mal hell
lightup-sees-marked-lit = { $cells }-mal hell mit Kreuz
lightup-sees-edge = Rand
lightup-sees-clue = Zahl { $number }
lightup-sees-block = Block
lightup-sees-light = Lampe

lightup-editor = Editor
lightup-brushes = Was gezeichnet wird
lightup-draft = Der Entwurf
lightup-cell-empty = Leer
lightup-symmetric = Blöcke symmetrisch setzen
lightup-clear = Leeren
lightup-copy-game = Aus Spiel kopieren
lightup-share = Teilen
lightup-play = Spielen
lightup-draft-facts =
    { $blocks ->
        [one] { $size }, { $blocks } Block
       *[other] { $size }, { $blocks } Blöcke
    }
lightup-counting = Lösungen werden gezählt …
lightup-solutions-none = Keine Lösung.
lightup-solutions-one = Genau eine Lösung.
lightup-solutions-some = Mindestens eine Lösung. Die Zeit hat nicht gereicht, um weitere auszuschließen.
lightup-solutions-unknown = Der Solver konnte die Lösungen nicht zählen.
lightup-solutions-several = Mehrere Lösungen. { lightup-solution-a } und { lightup-solution-b } zeigen, in welchen Lampen sich zwei davon unterscheiden.
lightup-solution-a = A
lightup-solution-b = B
lightup-cell-only-in = Leer, Lampe nur in Lösung { $letter }

lightup-wrong-clash = Zwei Lampen strahlen sich an. Nimm den Zug zurück und wähle ein Feld, das noch dunkel ist.
lightup-wrong-count = Neben einem Block stehen mehr Lampen, als seine Zahl erlaubt. Nimm den Zug zurück und zähle nach.
lightup-wrong-mark = Auf ein Feld mit deinem Kreuz gehört eine Lampe. „Rückgängig“ nimmt das Kreuz wieder weg.
lightup-dead-end = Diese Lampe kommt in keiner Lösung vor. Nimm sie zurück und probiere ein anderes Feld.

lightup-lesson-1-title = Mach alles hell
lightup-lesson-1-idea = Drücke auf ein Feld, um eine Lampe zu setzen, und noch einmal, um sie zu entfernen. Eine Lampe beleuchtet ihre Zeile und ihre Spalte.
lightup-lesson-1-task = Beleuchte alle fünf Felder. Eine Lampe reicht.
lightup-lesson-1-moral = Jedes Feld ist hell: So gewinnst du.

lightup-lesson-2-title = Nicht anstrahlen
lightup-lesson-2-idea = Keine Lampe darf eine andere anstrahlen, eine neue kommt also immer auf ein dunkles Feld. Ein Block hält den Strahl auf.
lightup-lesson-2-task = Beleuchte alle Felder rund um den Block.
lightup-lesson-2-moral = Strahlen dürfen sich kreuzen. Zwei Lampen dürfen sogar in einer Zeile stehen, wenn ein Block dazwischen ist.

lightup-lesson-3-title = Zahlen zählen Lampen
lightup-lesson-3-idea = Eine Zahl gibt an, wie viele Lampen neben ihrem Block stehen: darüber, darunter, links oder rechts. Diese 3 hat nur drei solche Felder.
lightup-lesson-3-task = Gib der 3 ihre Lampen.
lightup-lesson-3-wrong = Das beleuchtet ein Feld, auf dem die 3 eine Lampe braucht. Nimm den Zug zurück und bleib neben der 3.
lightup-lesson-3-moral = Beginne jedes Rätsel mit den Zahlen, die alle ihre freien Nachbarfelder brauchen.

lightup-lesson-4-title = Felder ausschließen
lightup-lesson-4-idea = Neben eine 0 darf keine Lampe, und neben eine erfüllte Zahl keine weitere. Streiche solche Felder mit „Kreuz“.
lightup-lesson-4-task = Setze Kreuze auf die beiden Felder neben der 0. Wähle dann „Lampe“: Jeder 1 bleibt ein Feld.
lightup-lesson-4-wrong = Das beleuchtet das letzte Feld, das einer 1 bleibt. Nimm die Lampe zurück und setze sie neben die 1.
lightup-lesson-4-moral = Kreuze sind nur deine Notizen, aber mit jedem bleiben einer Zahl weniger Möglichkeiten.

lightup-lesson-5-title = Nur ein Weg fürs Licht
lightup-lesson-5-idea = Die Felder neben der 0 haben Kreuze, müssen aber trotzdem hell werden. Die Ecke oben links lässt sich nur von einem einzigen freien Feld aus beleuchten.
lightup-lesson-5-task = Beleuchte die Ecke oben links, dann die oben rechts.
lightup-lesson-5-wrong = Jetzt können nicht mehr beide oberen Ecken hell werden. Nimm den Zug zurück und sieh nach, von wo das Licht sie erreicht.
lightup-lesson-5-moral = Wenn die Zahlen nicht helfen, frag dich bei einem dunklen Feld, woher sein Licht kommen kann.

lightup-lesson-6-title = Lass den Zahlen Platz
lightup-lesson-6-idea = Eine Lampe in Zeile 2, Spalte 1 würde beide freien Nachbarfelder der 1 beleuchten, und die bekäme dann keine Lampe mehr. Setze also statt der Lampe ein Kreuz.
lightup-lesson-6-task = Setze ein Kreuz in Zeile 2, Spalte 1. Woher bekommt die Ecke oben links dann ihr Licht?
lightup-lesson-6-wrong = Jetzt geht die 1 leer aus, oder ein Feld bleibt dunkel. Nimm die Lampe zurück und sieh nach, was sie beleuchtet hat.
lightup-lesson-6-moral = Achte auf die Felder schräg neben einer Zahl. Bei einer 3 steht dort nie eine Lampe.

lightup-lesson-7-title = Lass kein Feld im Dunkeln
lightup-lesson-7-idea = Die Mitte hat ein Kreuz und kann nur von links oder von unten Licht bekommen. Eine Lampe in der Ecke unten links würde diese beiden Felder beleuchten.
lightup-lesson-7-task = Setze ein Kreuz in die Ecke unten links und löse den Rest.
lightup-lesson-7-wrong = So bleibt die Mitte dunkel, und kein Feld kann sie mehr beleuchten. Nimm den Zug zurück und setze ein Kreuz in die Ecke.
lightup-lesson-7-moral = Eine Lampe ist falsch, wenn sie alle Plätze verbaut, von denen ein dunkles Feld Licht bekommen könnte.

lightup-lesson-8-title = Gemeinsame Felder
lightup-lesson-8-idea = Die 2 teilt sich zwei Felder mit der 1 rechts, und die erlaubt dort nur eine Lampe. Also braucht die 2 auch ihr drittes Nachbarfeld.
lightup-lesson-8-task = Setze links neben die 2 eine Lampe und mach von dort aus weiter.
lightup-lesson-8-wrong = Diese Lampe kommt in keiner Lösung vor. Nimm sie zurück und zähle, was jede Zahl noch erlaubt.
lightup-lesson-8-moral = Zahlen, die sich an einer Ecke berühren, teilen sich zwei Felder. Zähle, was jede dort erlaubt.

lightup-lesson-9-title = Eine Lampe für beide
lightup-lesson-9-idea = Die 1 in der Ecke hat zwei Nachbarfelder, und beide liegen neben der anderen 1. Egal, welches die Lampe bekommt: Die andere 1 ist dann auch erfüllt.
lightup-lesson-9-task = Setze Kreuze über die obere 1 und rechts daneben und löse den Rest.
lightup-lesson-9-wrong = Diese Lampe kommt in keiner Lösung vor. Nimm sie zurück und überlege, woher jedes ausgeschlossene Feld sein Licht bekommt.
lightup-lesson-9-moral = Du kannst Felder ausschließen, noch bevor du weißt, wohin die Lampe gehört.

lightup-lesson-10-title = Was wäre, wenn?
lightup-lesson-10-idea = Angenommen, in der Ecke unten links steht eine Lampe. Dann bräuchte die obere 1 die Ecke oben rechts, und der unteren 1 bliebe kein dunkles Nachbarfeld.
lightup-lesson-10-task = Setze ein Kreuz in die Ecke unten links und löse den Rest.
lightup-lesson-10-wrong = Spielst du diese Lampe durch, geht eine 1 leer aus oder ein Feld bleibt dunkel. Nimm sie zurück und setze dort ein Kreuz.
lightup-lesson-10-moral = Das war die letzte Technik, und damit knackst du jedes schwere Rätsel. Im Spiel kannst du mit „Probieren“ einer Vermutung folgen und alles wieder zurücknehmen.
