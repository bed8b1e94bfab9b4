question-aim = Bei jedem Schritt zählt dein erster Versuch.
question-rules = Führe eine Suche von Hand aus, indem du jeweils den nächsten Knoten wählst. Oder gib für einige Bretter den Wert einer Heuristik an. Bei einer falschen Antwort erfährst du den Grund und versuchst es noch einmal.

question-control-node = Knoten anklicken, antippen oder mit Enter wählen
question-control-node-does = ihn aus der Frontier nehmen
question-control-h = Eine Zahl, dann Enter
question-control-h-does = h angeben
question-type-number = 7
question-type-number-does = diesen Knoten wählen oder dieses h angeben
question-type-round = neue Runde
question-type-round-does = mit höherer Schranke neu beginnen

question-bfs = Breitensuche
question-ucs = Uniforme Kostensuche
question-dfs = Tiefensuche
question-dls = Beschränkte Tiefensuche
question-iddfs = Iterative Tiefensuche
question-greedy = Greedy-Suche
question-astar = A*
question-wastar = Gewichtetes A*
question-idastar = IDA*
question-dls-with = Beschränkte Tiefensuche (Schranke { $limit })
question-wastar-with = Gewichtetes A* (w = { $weight })
question-guided = { $algorithm }, { $heuristic }

question-misplaced = Falsch platzierte Steine
question-manhattan = Manhattan-Distanz
question-conflict = Lineare Konflikte
question-patterns = Musterdatenbanken
question-own = Deine Heuristik

question-topic = Frage
question-algorithm = Algorithmus
question-heuristic = Heuristik
question-limit = Tiefenschranke
question-weight = Gewicht
question-order = Die Lücke wandert nach
question-ties = Bei Gleichstand
question-ties-any = beliebiger Knoten
question-ties-to =
    { $ties ->
        [h] kleinstes h, dann ältester Knoten
        [oldest] ältester Knoten
       *[newest] neuester Knoten
    }
question-steps = Schritte
question-boards = Bretter
question-goal = Ziel
question-goal-last = Lücke zuletzt
question-goal-first = Lücke zuerst
question-goal-snail = Spirale
question-goal-own = Wie im Link
question-own-next = Nächster Knoten: { $method }
question-own-h = Wert von h: { $heuristic }
question-of-steps =
    { $count ->
        [one] { $method }, { $count } Schritt
       *[other] { $method }, { $count } Schritte
    }
question-of-boards =
    { $count ->
        [one] { $heuristic }, { $count } Brett
       *[other] { $heuristic }, { $count } Bretter
    }
question-format-text = Text

question-title-next = Nächster Knoten?
question-title-h = Wie groß ist h?
question-group = Die Frage
question-done = Erledigt
question-ask-next = { $method }. Wähle den nächsten Knoten. Je höher die Nummer, desto neuer.
question-ask-in-round = { $method }, Schranke jetzt { $limit }. Wähle den nächsten Knoten. Je höher die Nummer, desto neuer.
question-ask-ties =
    { $ties ->
        [h] Bei Gleichstand gewinnt das kleinste h, dann der älteste Knoten.
        [oldest] Bei Gleichstand gewinnt der älteste.
        [newest] Bei Gleichstand gewinnt der neueste.
       *[any] Bei Gleichstand hast du die Wahl.
    }
question-ask-misplaced = Zähle die falsch platzierten Steine. Die Lücke ist kein Stein.
question-ask-manhattan = Gib die Manhattan-Distanz an. Die Lücke ist kein Stein.
question-ask-conflict = Gib die Manhattan-Distanz an, plus 2 für jeden Stein, der seine Zielzeile oder Zielspalte verlassen muss, um andere vorbeizulassen. Die Lücke ist kein Stein.

question-nodes = Knoten, ungeordnet
question-node = Knoten { $node }
question-new-round = Neue Runde
question-g = g { $g }
question-g-h = g { $g }, h { $h }
question-node-board = : { $tiles }
question-spoken-gap = Lücke
question-captioned = { $name }: { $tiles }

question-h-is = h =
question-check = Prüfen
question-type-first = Gib zuerst den Wert von h ein.
question-not-a-number = „{ $typed }“ ist keine ganze Zahl von 0 bis { $highest }.

question-board = Brett { $nth } von { $all }
question-gap = Lücke
question-tile = Stein { $tile }
question-tile-home = Stein { $tile }, am Platz
question-tile-misplaced = Stein { $tile }, zählt { $moves }: nicht am Platz
question-tile-away = Stein { $tile }, zählt { $moves }: { $distance }
question-rows-away =
    { $rows ->
        [one] { $rows } Zeile entfernt
       *[other] { $rows } Zeilen entfernt
    }
question-cols-away =
    { $cols ->
        [one] { $cols } Spalte entfernt
       *[other] { $cols } Spalten entfernt
    }
question-both-away =
    { $rows ->
        [one] { $rows } Zeile
       *[other] { $rows } Zeilen
    } und { $cols ->
        [one] { $cols } Spalte
       *[other] { $cols } Spalten
    } entfernt

question-right = Richtig.
question-is-goal = Knoten { $node } ist das Ziel.
question-at-limit = Knoten { $node } hat die Schranke erreicht und wird deshalb nicht expandiert.
question-expanded = Knoten { $node } wird expandiert. Seine Kinder: { $children }.
question-round-begins = Eine Runde mit der Schranke { $limit } beginnt. Kinder des Startknotens: { $children }.
question-child = Knoten { $node }
question-child-goal = Knoten { $node } (das Ziel)
question-child-repeat = Knoten { $node } (Duplikat, verworfen)

question-wrong = Nein.
question-round-not-over = Eine Runde endet erst, wenn kein Knoten mehr wartet, und Knoten { $rival } liegt innerhalb der Schranke { $limit }.
question-over-limit = Knoten { $node } hat { $value } und liegt damit über der Schranke { $limit }.
question-not-lowest = { $algorithm } wählt den Knoten mit dem kleinsten { $formula }. Knoten { $node } hat { $value }, Knoten { $rival } aber { $lower }.
question-not-shallowest = { $algorithm } wählt den Knoten mit der geringsten Tiefe. Knoten { $node } hat Tiefe { $depth }, Knoten { $rival } aber Tiefe { $other }.
question-not-deepest = { $algorithm } wählt den tiefsten Knoten. Knoten { $node } hat Tiefe { $depth }, Knoten { $rival } aber Tiefe { $other }.
question-tie =
    { $ties ->
        [h] Die Knoten { $node } und { $rival } haben beide { $value }, und bei Gleichstand gewinnt das kleinste h, dann der älteste Knoten.
        [oldest] Die Knoten { $node } und { $rival } haben beide { $value }, und bei Gleichstand gewinnt der älteste.
       *[newest] Die Knoten { $node } und { $rival } haben beide { $value }, und bei Gleichstand gewinnt der neueste.
    }
question-tie-depth =
    { $ties ->
        [h] Die Knoten { $node } und { $rival } haben beide Tiefe { $depth }, und bei Gleichstand gewinnt das kleinste h, dann der älteste Knoten.
        [oldest] Die Knoten { $node } und { $rival } haben beide Tiefe { $depth }, und bei Gleichstand gewinnt der älteste.
       *[newest] Die Knoten { $node } und { $rival } haben beide Tiefe { $depth }, und bei Gleichstand gewinnt der neueste.
    }

question-right-h = Richtig, h ist { $answer }.
question-next-board = Als Nächstes: { $tiles }.
question-wrong-h = { $answer } stimmt nicht.
question-slip-gap = Das kommt heraus, wenn man die Lücke mitzählt.
question-slip-conflicts = Da fehlen die Konflikte.
question-slip-misplaced = Das ist die Zahl der falsch platzierten Steine, nicht ihre Entfernung.
question-row-conflict =
    { $leaving ->
        [one] Die Steine { $tiles } liegen in Zeile { $line } in falscher Reihenfolge: Einer davon muss die Zeile verlassen und zurückkehren, das kostet { $moves } Züge mehr.
       *[other] Die Steine { $tiles } liegen in Zeile { $line } in falscher Reihenfolge: { $word } davon müssen die Zeile verlassen und zurückkehren, das kostet { $moves } Züge mehr.
    }
question-col-conflict =
    { $leaving ->
        [one] Die Steine { $tiles } liegen in Spalte { $line } in falscher Reihenfolge: Einer davon muss die Spalte verlassen und zurückkehren, das kostet { $moves } Züge mehr.
       *[other] Die Steine { $tiles } liegen in Spalte { $line } in falscher Reihenfolge: { $word } davon müssen die Spalte verlassen und zurückkehren, das kostet { $moves } Züge mehr.
    }
question-in-words =
    { $number ->
        [1] Einer
        [2] Zwei
        [3] Drei
        [4] Vier
        [5] Fünf
        [6] Sechs
        [7] Sieben
        [8] Acht
        [9] Neun
        [10] Zehn
        [11] Elf
        [12] Zwölf
        [13] Dreizehn
        [14] Vierzehn
        [15] Fünfzehn
       *[other] Viele
    }
question-all-home = Alle Steine sind am Platz.
question-away = Nicht am Platz: { $tiles }.
question-away-by = Nicht am Platz: { $tiles }. Entfernungen: { $sum }.

question-all-right = Alles richtig!
question-finished = Fertig
question-result = { $right } von { $all } auf Anhieb richtig: { $marks } %.
