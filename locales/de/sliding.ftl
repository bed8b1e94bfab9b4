sliding-tab = 8-Puzzle
sliding-aim = Schiebe die Steine in die Lücke, bis die Reihenfolge stimmt.
sliding-rules = Drücke auf einen Stein neben der Lücke, um ihn zu schieben, oder auf einen weiter entfernten in ihrer Zeile oder Spalte, um mehrere zu schieben. Jeder bewegte Stein zählt als ein Zug.
sliding-rule-slide = Schiebe Steine in die Lücke
sliding-rule-push = Schiebe mehrere auf einmal
sliding-rule-order = Ordne alle der Reihe nach

sliding-press = Klicken, antippen oder wischen
sliding-press-does = Stein schieben
sliding-key-arrows = Pfeiltasten
sliding-key-arrows-does = Stein in diese Richtung schieben oder, je nach Einstellung, Cursor bewegen
sliding-key-shift = Umschalt und Pfeiltaste
sliding-key-shift-does = nur den Cursor bewegen
sliding-key-digit = Eine Ziffer
sliding-key-digit-does = ansagen, wo dieser Stein liegt
sliding-key-letters = W A S D oder I J K L
sliding-key-letters-does = Stein nach oben, links, unten oder rechts schieben
sliding-key-enter = Enter oder Leertaste
sliding-key-enter-does = Stein am Cursor schieben
sliding-key-new = N
sliding-key-new-does = neues Spiel starten
sliding-typed-tile = 7
sliding-typed-tile-does = diesen Stein schieben; auch mehrere nacheinander
sliding-typed-way = links
sliding-typed-way-does = Stein in diese Richtung schieben
sliding-typed-where = wo 5
sliding-typed-where-does = ansagen, wo dieser Stein liegt

sliding-any-shuffle = Beliebig gemischt
sliding-band-from = { $difficulty }: { $least } oder mehr Züge bis zum Ziel
sliding-band-exact = { $difficulty }: { $moves } Züge bis zum Ziel
sliding-band-between = { $difficulty }: { $least }–{ $most } Züge bis zum Ziel
sliding-distance = Genauer Abstand
sliding-distance-any = Beliebig
sliding-distance-exact = Genau { $moves } Züge bis zum Ziel
sliding-goal = Ziel
sliding-goal-last = Der Reihe nach, Lücke zuletzt
sliding-goal-first = Lücke zuerst
sliding-goal-snail = Spirale
sliding-goal-other = Anderes Brett
sliding-goal-typed = Zielstellung
sliding-share-text = Text

sliding-fact-distance = Abstand { $moves }
sliding-fact-first = Lücke zuerst
sliding-fact-snail = Spirale
sliding-best-moves = Züge

sliding-board = Schiebepuzzle
sliding-board-goal = Das Ziel
sliding-guidance = Pfeiltasten schieben Steine, mit Umschalt erkundest du das Brett.
sliding-gap = Lücke
sliding-tile = Stein { $tile }
sliding-tile-home = Stein { $tile }, am Platz
sliding-tile-finished = Stein { $tile }, fertig
sliding-tile-waiting = Stein { $tile }, wartet hier
sliding-tile-bound = Stein { $tile }, unterwegs zu { $place }
sliding-tile-next = Stein { $tile }, als Nächstes geschoben

sliding-shown-first = Ziel: Lücke zuerst
sliding-shown-snail = Ziel: Spirale
sliding-peek = Ziel ansehen
sliding-peek-end = Zurück zum Spiel

sliding-slid-way = { $tiles } nach { $way } geschoben.
sliding-slid = { $tiles } geschoben.
sliding-came-home = Am Platz: { $tiles }.
sliding-left-home = Nicht mehr am Platz: { $tiles }.
sliding-gap-at = Die Lücke ist in { $place }.
sliding-pressed-gap = Das ist die Lücke.
sliding-not-in-line = Stein { $tile } liegt nicht in der Zeile oder Spalte der Lücke.
sliding-none-goes = Kein Stein lässt sich nach { $way } schieben.
sliding-hint = Tipp: Schiebe die { $tile } ({ $place }) nach { $way }.

sliding-coach-unsolvable = Dieses Brett ist nicht lösbar, da weiß auch der Coach keinen Rat.
sliding-coach-slide = Schiebe die { $tile } nach { $way }.
sliding-coach-home = Sie ist unterwegs zu ihrem Platz in { $place }.
sliding-coach-lead = Die Lücke muss vor die { $tile }, denn die gehört in { $place }.
sliding-coach-last = Es fehlen nur noch drei Steine: Schiebe sie im Kreis, bis sie am Platz sind.
sliding-coach-park =
    { $line ->
        [column] { $first } und { $second } kommen nur gemeinsam in ihre Spalte. Parke die { $first } also erst dort, wo die { $second } hingehört.
       *[row] { $first } und { $second } kommen nur gemeinsam in ihre Zeile. Parke die { $first } also erst dort, wo die { $second } hingehört.
    }
sliding-coach-free = Die { $second } wäre neben der { $first } eingesperrt, also hol sie erst aus dem Weg.
sliding-coach-join =
    { $line ->
        [column] Reihe die { $second } hinter der { $first } ein, damit beide in ihre Spalte einbiegen können.
       *[row] Reihe die { $second } hinter der { $first } ein, damit beide in ihre Zeile einbiegen können.
    }
sliding-coach-turn =
    { $line ->
        [column] { $first } und { $second } stehen bereit: Lass sie einbiegen, dann ist die Spalte fertig.
       *[row] { $first } und { $second } stehen bereit: Lass sie einbiegen, dann ist die Zeile fertig.
    }

sliding-cursor = Pfeiltasten bewegen einen Cursor statt der Steine
sliding-steering = Steine schieben durch
sliding-steering-swipe = Drücken oder Wischen
sliding-steering-drag = Ziehen ohne Absetzen
sliding-steering-hover = Darüberfahren oder Ziehen
sliding-colors = Steine einfärben
sliding-colors-home = Wenn sie am Platz sind
sliding-colors-rows = Nach Zeile
sliding-colors-fringes = Nach Schicht (Zeile samt Spalte)

sliding-picture = Bild
sliding-picture-list = Auf den Steinen
sliding-picture-none = Nur Zahlen
sliding-picture-harbour = Hafen
sliding-picture-balloons = Ballons
sliding-picture-fox = Fuchs
sliding-picture-given = Das mitgelieferte Bild
sliding-picture-choose = Bild wählen
sliding-picture-drop = Du kannst auch eins hierher ziehen oder einfügen. Es bleibt auf diesem Gerät.
sliding-picture-unstored = Das Bild lässt sich nicht speichern und ist nach dem Neuladen weg. Lösche andere in „Meine Spiele“, um Platz zu schaffen.
sliding-picture-done = Fertig
sliding-crop-zoom = Zoom
sliding-crop-across = Horizontal
sliding-crop-down = Vertikal
sliding-numbers = Zahlen auf dem Bild
sliding-numbers-alike = Wenn sich Steine ähneln
sliding-numbers-always = Immer
sliding-numbers-never = Nie

sliding-review-working = Der Solver rechnet vom Ziel aus zurück …
sliding-review-failed = Der Solver ist nicht bis zum Anfang gekommen.
sliding-review-progress = Analysierte Stellungen
sliding-review-perfect =
    { $moves ->
        [one] Du hast { $moves } Zug gebraucht, das Minimum. Kein Zug war ein Umweg.
       *[other] Du hast { $moves } Züge gebraucht, das Minimum. Kein Zug war ein Umweg.
    }
sliding-review-minimum =
    { $moves ->
        [one] Du hast { $moves } Zug gebraucht, das Minimum ist { $shortest }.
       *[other] Du hast { $moves } Züge gebraucht, das Minimum ist { $shortest }.
    }
sliding-review-unproved =
    { $moves ->
        [one] Du hast { $moves } Zug gebraucht, der kürzeste gefundene Weg braucht { $shortest }. Das Minimum ist nicht bewiesen.
       *[other] Du hast { $moves } Züge gebraucht, der kürzeste gefundene Weg braucht { $shortest }. Das Minimum ist nicht bewiesen.
    }
sliding-review-lost =
    { $times ->
        [one] Ein Zug war ein Umweg.
       *[other] { $times } Züge waren Umwege.
    }
sliding-review-lost-about =
    { $times ->
        [0] Der Schätzung nach war kein Zug ein Umweg.
        [one] Der Schätzung nach war ein Zug ein Umweg.
       *[other] Der Schätzung nach waren { $times } Züge Umwege.
    }
sliding-review-board = Das Brett bei diesem Zug

sliding-comment-solved =
    { $moves ->
        [one] Gelöst nach { $moves } Zug.
       *[other] Gelöst nach { $moves } Zügen.
    }
sliding-comment-unknown = Zug { $number }: Du hast die { $tile } nach { $way } geschoben. Bis zu dieser Stellung ist der Solver nicht gekommen.
sliding-comment-exact = Zug { $number }: Du hast die { $tile } nach { $way } geschoben. Züge bis zum Ziel: vorher { $from }, danach { $to }.
sliding-comment-about = Zug { $number }: Du hast die { $tile } nach { $way } geschoben. Geschätzte Züge bis zum Ziel: vorher { $from }, danach { $to }.
sliding-comment-better = Das war ein Umweg. Besser: die { $tile } nach { $way }.
sliding-comment-likely = Das war wohl ein Umweg. Vermutlich besser: die { $tile } nach { $way }.
sliding-comment-best = Kein Zug ist besser.

sliding-chart = Der Abstand zum Ziel nach jedem Zug. Die Werte stehen in der Tabelle.
sliding-chart-distance = Züge bis zum Ziel
sliding-chart-estimate = Schätzung
sliding-chart-lost = Umweg
sliding-chart-start = Start
sliding-chart-end = Zug { $number }

sliding-table = Als Tabelle
sliding-table-move = Zug
sliding-table-slid = Stein
sliding-table-distance = Abstand danach
sliding-table-better = Besser
sliding-table-slide = { $tile } nach { $way }
sliding-table-about = etwa { $moves }

sliding-lesson-1 = Bewege einen Stein
sliding-lesson-1-idea = Bring die 1 nach oben links, der Rest ist egal. Ein Stein kann nur in die Lücke rücken. Führe sie also für jeden Schritt außen herum vor den Stein.
sliding-lesson-1-task = Bring die 1 nach oben links.
sliding-lesson-1-moral = Die 1 ist am Platz. So bekommst du jeden Stein überallhin. Ab jetzt macht die Lücke einen Bogen um die 1.

sliding-lesson-2 = Die erste Zeile
sliding-lesson-2-idea = Wäre die 2 zuerst am Platz, käme die 3 nicht an ihr vorbei. Parke die 2 also in der Ecke, reihe die 3 darunter ein und lass beide zusammen einbiegen.
sliding-lesson-2-moral = Die oberste Zeile ist fertig und muss nie wieder bewegt werden. Jede Zeile endet mit diesem Trick.

sliding-lesson-3 = Befreie einen Stein
sliding-lesson-3-idea = Hier ist die 2 geparkt, aber die 3 ist daneben eingesperrt. Bring die 3 weit genug weg und fang mit dem Paar neu an.
sliding-lesson-3-moral = Das ist die einzige Falle. Liegt ein Paar falsch herum, trenne es zuerst.

sliding-lesson-4 = Die letzten zwei Zeilen
sliding-lesson-4-idea = Die letzten beiden Zeilen lassen sich nicht einzeln lösen. Geh hier Spalte für Spalte vor, mit demselben Trick, nur auf die Seite gekippt.
sliding-lesson-4-moral = Nach den Spalten musst du nur noch die letzten drei Steine im Kreis schieben. Das ist schon die ganze Methode.

sliding-lesson-5 = Ein ganzes 8-Puzzle
sliding-lesson-5-idea = Erst die oberste Zeile, dann die linke Spalte, dann der Rest im Kreis. Versuche jedes Mal, den Plan zu erraten, bevor du ihn liest.
sliding-lesson-5-moral = Gelöst. Dieser Weg ist selten der kürzeste, aber er klappt immer.

sliding-lesson-6 = Ein ganzes 15-Puzzle
sliding-lesson-6-idea = Für ein größeres Brett brauchst du nichts Neues: zwei Zeilen, dann zwei Spalten, dann der Rest im Kreis.
sliding-lesson-6-moral = Gelöst. Jetzt schaffst du Bretter jeder Größe, und wenn du feststeckst, drücke auf „Coach“.

sliding-lesson-7 = Warum die Hälfte unlösbar ist
sliding-lesson-7-idea = Lies die Steine wie einen Text. Jedes Paar, bei dem die größere Zahl zuerst kommt, ist eine Inversion, so wie hier 8 und 7. Das Ziel hat keine. Mach acht Züge und beobachte die Anzahl.
sliding-lesson-7-task = Mach acht Züge.
sliding-lesson-7-moral = Die Anzahl ist immer noch ungerade. Ein Zug nach oben oder unten führt einen Stein an zwei anderen vorbei, ein seitlicher an keinem. Aus ungerade wird also nie 0. Vertauscht man zwei Steine, wird aus gerade ungerade, deshalb ist die Hälfte aller Bretter ungerade. (Bei gerader Breite addierst du die Zeilennummer der Lücke.)
sliding-inversions-even = Inversionen: { $count }, also gerade.
sliding-inversions-odd = Inversionen: { $count }, also ungerade.

sliding-task-row = Mach die oberste Zeile fertig.
sliding-task-all = Bring alle Steine in die richtige Reihenfolge.
