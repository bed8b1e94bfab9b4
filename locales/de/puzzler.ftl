puzzler-aim = Räume das Brett ab.
puzzler-rules = Drücke auf eine Murmel, um ihre Gruppe auszuwählen, also alle verbundenen Murmeln derselben Farbe, und noch einmal, um sie zu entfernen. Der Rest fällt und rückt auf. Einzelne Murmeln lassen sich nicht entfernen. Eine Gruppe aus n Murmeln bringt (n − 2)² Punkte, das Abräumen 1.000 dazu. Bleibst du stecken, kostet jede übrige Farbe so viel, wie sie als Gruppe gebracht hätte.
puzzler-picture-remove = Entferne Gruppen einer Farbe
puzzler-picture-fall = Der Rest fällt und rückt auf
puzzler-picture-win = Räume alle ab und gewinne

puzzler-click = Klicken oder antippen
puzzler-click-does = Gruppe auswählen, dann entfernen
puzzler-arrows = Pfeiltasten
puzzler-arrows-does = Cursor bewegen
puzzler-enter = Enter oder Leertaste
puzzler-enter-does = Gruppe am Cursor auswählen, dann entfernen
puzzler-escape = Esc
puzzler-escape-does = Auswahl aufheben

puzzler-type-remove = entferne 3 4
puzzler-type-remove-does = die Gruppe in Zeile 3, Spalte 4 entfernen
puzzler-type-where = wo rot
puzzler-type-where-does = die Murmeln dieser Farbe aufzählen

puzzler-colors-label = Farben
puzzler-rules-label = Regeln
puzzler-rules-own = Puzzler: Zeilen nach rechts
puzzler-rules-samegame = SameGame: Spalten nach links
puzzler-rules-implied = Je nach Text, sonst Puzzler
puzzler-colors = { $colors } Farben
puzzler-deal = { $size }, { $colors } Farben
puzzler-deal-samegame = { $size }, { $colors } Farben, SameGame

puzzler-red = Rot
puzzler-blue = Blau
puzzler-yellow = Gelb
puzzler-green = Grün
puzzler-purple = Lila
puzzler-orange = Orange
puzzler-cyan = Türkis
puzzler-pink = Rosa
puzzler-brown = Braun

puzzler-red-triangle = rotes Dreieck
puzzler-blue-circle = blauer Kreis
puzzler-yellow-star = gelber Stern
puzzler-green-square = grünes Quadrat
puzzler-purple-diamond = lila Raute
puzzler-orange-cross = oranges Kreuz
puzzler-cyan-hourglass = türkise Sanduhr
puzzler-pink-heart = rosa Herz
puzzler-brown-bar = brauner Balken

puzzler-board = Murmeln
puzzler-cell-empty = Leer
puzzler-cell =
    { $marbles ->
        [1] { $marble }, allein
       *[other] { $marble }, { $marbles }er-Gruppe
    }
puzzler-cell-selected = { $marble }, { $marbles }er-Gruppe, ausgewählt
puzzler-cell-next = { $marble }, als Nächstes entfernt

puzzler-badge = { $marbles } · +{ $points }
puzzler-selected =
    { $points ->
        [one] { $marbles }-mal { $color } ausgewählt, bringt { $points } Punkt.
       *[other] { $marbles }-mal { $color } ausgewählt, bringt { $points } Punkte.
    }
puzzler-press-again = Zum Entfernen noch einmal drücken.
puzzler-deselected = Nichts ausgewählt.
puzzler-removed =
    { $points ->
        [one] { $marbles } entfernt, { $points } Punkt.
       *[other] { $marbles } entfernt, { $points } Punkte.
    }
puzzler-fell =
    { $count ->
        [1] { $marbles } in Spalte { $columns } gefallen.
       *[other] { $marbles } in den Spalten { $columns } gefallen.
    }
puzzler-closed-up = { $marbles } seitlich aufgerückt.
puzzler-left = { $marbles } übrig.
puzzler-hint = Tipp: Entferne die Gruppe aus { $marbles } Murmeln in { $place }.
puzzler-for-points = Auf Punkte spielen
puzzler-one-click = Gruppen mit einem Klick entfernen
puzzler-share-text = Text
puzzler-share-tatham = Tatham-Spiel-ID

puzzler-won = Abgeräumt!
puzzler-stuck = Kein Zug mehr möglich
puzzler-score = Punkte: { $score }
puzzler-score-noun = Punkte
puzzler-earned = { $earned } für Gruppen und { $bonus } fürs Abräumen.
puzzler-stranded = Liegen geblieben: { $list }.
puzzler-stranded-color = { $marbles }×{ "\u00A0" }{ $color }
puzzler-step-back = Zug zurück
puzzler-rewind = Letzte lösbare Stellung
puzzler-rewinding = Suche läuft …

puzzler-review-won = Du hast das Brett abgeräumt, also war kein Zug ein Fehler.
puzzler-review-looking = Der entscheidende Fehlzug wird gesucht …
puzzler-working = Der Solver rechnet
puzzler-review-lost = Nach Zug { $number } ließ sich das Brett nicht mehr abräumen.
puzzler-review-unproved = Vor Zug { $number } ließ sich das Brett noch abräumen. Danach hat der Solver keinen Weg mehr gefunden, aber nicht bewiesen, dass es keinen gibt.
puzzler-review-played = Zug { $number }: Du hast { $marbles }-mal { $color } in { $place } entfernt.
puzzler-review-better = Besser: { $marbles }-mal { $color } in { $place } entfernen.
puzzler-review-end = Hier war das Spiel zu Ende.
puzzler-review-board = Das Brett bei diesem Zug

puzzler-dead-end = Von hier aus lässt sich das Brett nicht abräumen. Nimm den Zug zurück und probiere zuerst eine andere Gruppe.

puzzler-lesson-1-title = Entferne eine Gruppe
puzzler-lesson-1-idea = Murmeln einer Farbe, die direkt neben- oder übereinander liegen, bilden eine Gruppe. Drücke auf eine Gruppe, um sie auszuwählen, und noch einmal, um sie zu entfernen.
puzzler-lesson-1-task = Entferne beide Gruppen.
puzzler-lesson-1-moral = Das Brett ist abgeräumt: So gewinnst du.

puzzler-lesson-2-title = Murmeln fallen
puzzler-lesson-2-idea = Eine einzelne Murmel lässt sich nicht entfernen. Doch wenn eine Gruppe verschwindet, fallen die Murmeln darüber herunter und landen vielleicht auf ihrer eigenen Farbe.
puzzler-lesson-2-task = Entferne die rote Zeile und beobachte die anderen Murmeln.
puzzler-lesson-2-moral = Aus sechs einzelnen Murmeln sind drei Paare geworden. Achte darauf, was über und unter einer Gruppe liegt.

puzzler-lesson-3-title = Zeilen rücken auf
puzzler-lesson-3-idea = Nach dem Fallen rückt jede Zeile nach rechts, bis sie keine Lücken mehr hat. Auch das bringt Murmeln zusammen.
puzzler-lesson-3-task = Entferne die rote Spalte und beobachte die anderen Murmeln.
puzzler-lesson-3-moral = Die Murmeln links und rechts einer Gruppe können zu Nachbarn werden.

puzzler-lesson-4-title = Lass keine allein
puzzler-lesson-4-idea = Es gibt drei blaue und drei gelbe Murmeln. Entfernst du zwei einer Farbe, bleibt die dritte für immer allein. Bring erst alle drei zusammen.
puzzler-lesson-4-task = Räume das Brett ab.
puzzler-lesson-4-wrong = Jetzt ist die letzte Murmel einer Farbe allein. Nimm den Zug zurück und probiere eine andere Gruppe.
puzzler-lesson-4-moral = Bevor du eine Gruppe entfernst, sieh nach, was von ihrer Farbe übrig bliebe.

puzzler-lesson-5-title = Fang oben an
puzzler-lesson-5-idea = Ein Zug ganz unten verschiebt alles darüber, einer ganz oben fast nichts. Deshalb ist eine kleine Gruppe oben oft der bessere Anfang.
puzzler-lesson-5-task = Räume das Brett ab.
puzzler-lesson-5-wrong = Jetzt lässt sich das Brett nicht mehr abräumen. Nimm den Zug zurück und beginne mit der obersten Gruppe.
puzzler-lesson-5-moral = Wenn du von oben nach unten spielst, siehst du, was jeder Zug bewirkt.

puzzler-lesson-6-title = Lass Gruppen wachsen
puzzler-lesson-6-idea = Eine Gruppe aus n Murmeln bringt (n − 2)² Punkte. Vier bringen 4, acht aber schon 36. Entferne also, was eine Farbe trennt, und nimm diese Farbe zuletzt.
puzzler-lesson-6-task = Räume das Brett mit einer Achtergruppe ab.
puzzler-lesson-6-wrong = Vier rote bringen nur 4 Punkte. Nimm den Zug zurück und entferne erst die blauen dazwischen.
puzzler-lesson-6-moral = Diese Gruppe hat 36 Punkte gebracht, ihre Hälften kämen zusammen nur auf 8. Fürs Abräumen gibt es 1.000 dazu.

puzzler-lesson-7-title = Ein ganzes Brett
puzzler-lesson-7-idea = Nur eine Zugfolge räumt dieses Brett ab. Suche die Farbe mit den wenigsten Murmeln und überlege, wie sie zusammenkommen.
puzzler-lesson-7-task = Räume das Brett ab.
puzzler-lesson-7-moral = Abgeräumt. Das geht bei jedem Brett, das Ninefold erstellt, und „Rückgängig“ ist immer für dich da.
