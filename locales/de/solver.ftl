solver-no-solution-yet = Noch keine Lösung gefunden.
solver-no-step-yet = Noch keinen Schritt gefunden.
solver-not-ruled-out = Vielleicht lässt sich das Brett noch abräumen.
solver-tries = In { $tries } Versuchen wurde keine Lösung gefunden.

solver-not-loaded = Der Solver ließ sich nicht laden. Prüfe deine Verbindung oder lade die Seite neu.
solver-crashed = Fehler im Solver: { $detail }
solver-wrong-reply = Der Solver hat auf eine andere Frage geantwortet.
solver-missing = Für „{ $title }“ gibt es keinen Solver.
solver-wrong-known-moves = Die bekannten Züge lösen das Brett nicht.
solver-not-won = Nur ein gewonnenes Spiel lässt sich analysieren.
solver-no-board = Es wurde kein { $size }-Brett mit dieser Schwierigkeit gefunden. Versuch es mit einem anderen Seed.
solver-no-board-at-distance = Bei diesem Ziel gibt es kein Brett mit Abstand { $moves }, auf dem die Lücke an ihrem Platz ist.
solver-no-puzzle =
    { $difficulty ->
        [easy] Es wurde kein leichtes { $size }-Rätsel gefunden. Versuch es mit einem größeren Brett.
        [medium] Es wurde kein mittelschweres { $size }-Rätsel gefunden. Versuch es mit einem größeren Brett.
       *[hard] Es wurde kein schweres { $size }-Rätsel gefunden. Versuch es mit einem größeren Brett.
    }

solver-no-solution = Dieses Rätsel hat keine Lösung.
solver-single-marble = Von hier aus lässt sich das Brett nicht abräumen: Von einer Farbe gibt es nur eine Murmel.
solver-always-stuck = Von hier aus lässt sich das Brett nicht abräumen: Jede Zugfolge endet in einer Sackgasse.
solver-too-few-pairs = Mit diesen Teilen gibt es keine Lösung: Das Brett hat { $seams } innere Kanten, aber die Paare aus oberen und unteren Hälften reichen nur für { $pairs }.
solver-no-arrangement = Mit diesen Teilen gibt es keine Lösung: In jeder Anordnung bleibt eine Kante, die nicht passt.

solver-sliding-solved = Das Brett ist schon gelöst.
solver-minimum =
    { $moves ->
        [one] Das Minimum liegt bei { $moves } Zug.
       *[other] Das Minimum liegt bei { $moves } Zügen.
    }
solver-building-tables = Tabellen werden berechnet.
solver-bound =
    { $moves ->
        [one] Keine Lösung mit weniger als { $moves } Zug.
       *[other] Keine Lösung mit weniger als { $moves } Zügen.
    }
solver-slide =
    { $way ->
        [up] Schiebe Stein { $tile } nach oben.
        [right] Schiebe Stein { $tile } nach rechts.
        [down] Schiebe Stein { $tile } nach unten.
       *[left] Schiebe Stein { $tile } nach links.
    }
solver-parity = Dieses Brett ist nicht lösbar. Die Anzahl seiner Inversionen (Paare von Steinen in falscher Reihenfolge) ist { $inversions }, beim Ziel ist sie { $goal_inversions }. Kein Zug macht eine ungerade Anzahl gerade oder umgekehrt.
solver-parity-with-rows = Dieses Brett ist nicht lösbar. Die Anzahl seiner Inversionen (Paare von Steinen in falscher Reihenfolge) ist { $inversions }, und die Lücke ist in Zeile { $row }, macht zusammen { $sum }. Beim Ziel sind es { $goal_inversions } und Zeile { $goal_row }, zusammen { $goal_sum }. Kein Zug macht eine ungerade Summe gerade oder umgekehrt.
solver-other-goals = Erreichbar wäre das Ziel { $goals }.
solver-goal-last = „Lücke zuletzt“
solver-goal-first = „Lücke zuerst“
solver-goal-snail = „Spirale“

solver-clears = So wird das Brett abgeräumt, mit { $score } Punkten.
solver-best-found = Die beste gefundene Punktzahl ist { $score }.
solver-best-possible = Die bestmögliche Punktzahl ist { $score }.
solver-winnable-unknown = Von keiner früheren Stellung ist bekannt, dass sie lösbar ist.
solver-winnable-never = Dieses Brett ließ sich von Anfang an nicht abräumen.
solver-winnable =
    { $moves ->
        [0] Das Brett lässt sich noch abräumen.
        [one] Einen Zug früher lässt sich das Brett noch abräumen.
       *[other] { $moves } Züge früher lässt sich das Brett noch abräumen.
    }

solver-some-solution = Das ist eine Lösung; es kann weitere geben.
solver-only-solution = Das ist die einzige Lösung.
solver-one-of-several = Das ist eine von mehreren Lösungen.
solver-lightup-solved = Das Rätsel ist gelöst.
solver-needs-one = Die { $number } in { $clue } hat nur noch ein freies Nachbarfeld, also gehört dorthin eine Lampe.
solver-needs-rest =
    { $free ->
        [2] Die { $number } in { $clue } braucht noch zwei Lampen und hat nur noch zwei freie Nachbarfelder.
       *[3] Die { $number } in { $clue } braucht noch drei Lampen und hat nur noch drei freie Nachbarfelder.
    }
solver-needs-all =
    { $free ->
        [2] Die { $number } in { $clue } hat nur zwei freie Nachbarfelder, also bekommt jedes eine Lampe.
        [3] Die { $number } in { $clue } hat nur drei freie Nachbarfelder, also bekommt jedes eine Lampe.
       *[4] Die { $number } in { $clue } hat nur vier freie Nachbarfelder, also bekommt jedes eine Lampe.
    }
solver-satisfied =
    { $number ->
        [0] Neben die { $number } in { $clue } darf keine Lampe.
        [one] Die { $number } in { $clue } hat ihre Lampe, also darf keine weitere daneben.
       *[other] Die { $number } in { $clue } hat alle ihre Lampen, also darf keine weitere daneben.
    }
solver-lights-itself = Das Feld in { $dark } lässt sich von keinem anderen Feld aus beleuchten, also braucht es selbst eine Lampe.
solver-only-source = Nur eine Lampe in { $source } kann das Feld in { $dark } beleuchten.
solver-light-too-many = Mit einer Lampe in { $place } hätte die { $number } in { $clue } zu viele Lampen.
solver-light-too-few = Mit einer Lampe in { $place } hätte die { $number } in { $clue } zu wenige freie Nachbarfelder.
solver-light-dark = Mit einer Lampe in { $place } ließe sich das Feld in { $dark } nicht mehr beleuchten.
solver-pair-forces = Die { $other_number } in { $other_clue } erlaubt nur eine Lampe auf den beiden Feldern, die sie sich mit der { $number } in { $clue } teilt. Diese braucht deshalb alle ihre anderen freien Nachbarfelder.
solver-pair-forbids = Die { $number } in { $clue } braucht eine Lampe auf einem der beiden Felder, die sie sich mit der { $other_number } in { $other_clue } teilt. Diese darf deshalb nirgends sonst eine bekommen.
solver-deep-search =
    { $light ->
        [yes] Hier hilft kein einfacher Schluss: Erst eine aufwendige Suche zeigt, dass in { $place } eine Lampe steht.
       *[no] Hier hilft kein einfacher Schluss: Erst eine aufwendige Suche zeigt, dass in { $place } keine Lampe steht.
    }
solver-choice = Es wurde kein zwingender Zug gefunden, aber eine Lösung hat eine Lampe in { $place }.
solver-free-choice = Es gibt mehrere Lösungen und keinen zwingenden Zug, aber eine der Lösungen hat eine Lampe in { $place }.
solver-wrong-light = Die Lampe in { $place } ist falsch: In keiner Lösung steht dort eine.
solver-wrong-mark = Das Kreuz in { $place } ist falsch: Dorthin gehört eine Lampe.
solver-joint-mistake =
    { $light ->
        [yes] Die Lampe in { $place } passt in keiner Lösung zu deinen anderen hervorgehobenen Zügen. Nimm sie also zurück.
       *[no] Das Kreuz in { $place } passt in keiner Lösung zu deinen anderen hervorgehobenen Zügen. Nimm es also zurück.
    }

solver-if-fills =
    { $light ->
        [yes] Mit einer Lampe in { $place } wäre die { $number } in { $clue } erfüllt.
       *[no] Ohne Lampe in { $place } wäre die { $number } in { $clue } erfüllt.
    }
solver-if-forces-one =
    { $light ->
        [yes] Eine Lampe in { $place } würde eine Lampe in { $first } erzwingen.
       *[no] Ohne Lampe in { $place } müsste eine in { $first } stehen.
    }
solver-if-forces-two =
    { $light ->
        [yes] Eine Lampe in { $place } würde Lampen in { $first } und in { $second } erzwingen.
       *[no] Ohne Lampe in { $place } müssten Lampen in { $first } und in { $second } stehen.
    }
solver-if-forces-more =
    { $light ->
        [yes] Eine Lampe in { $place } würde { $count } Lampen erzwingen, die erste in { $first }.
       *[no] Ohne Lampe in { $place } wären { $count } Lampen erzwungen, die erste in { $first }.
    }
solver-then-too-many = Dann hätte die { $number } in { $clue } zu viele Lampen.
solver-then-too-few = Dann hätte die { $number } in { $clue } zu wenige freie Nachbarfelder.
solver-then-dark = Dann ließe sich das Feld in { $dark } nicht mehr beleuchten.

solver-count =
    { $exact ->
        [yes] { $count }
       *[no] mindestens { $count }
    }
solver-none-so-far = Bisher wurde keine Lösung gefunden.
solver-ways =
    { $ways ->
        [one] Mit diesen Teilen gibt es { $ways } Lösung.
       *[other] Mit diesen Teilen gibt es { $ways } Lösungen.
    }
solver-ways-at-least =
    { $ways ->
        [one] Mit diesen Teilen gibt es mindestens { $ways } Lösung.
       *[other] Mit diesen Teilen gibt es mindestens { $ways } Lösungen.
    }
solver-distance =
    { $moves ->
        [0] Alle Kanten passen schon.
        [one] Die nächstgelegene Lösung ist { $moves } Zug entfernt.
       *[other] Die nächstgelegene Lösung ist { $moves } Züge entfernt.
    }
solver-breaks-pin = Es wurde keine Lösung gefunden, bei der alle fixierten Teile liegen bleiben.
solver-piece-moved =
    { $turn ->
       *[none] Das Teil aus { $from } gehört in { $to }.
        [right] Das Teil aus { $from } gehört in { $to }, mit einer Vierteldrehung nach rechts.
        [half] Das Teil aus { $from } gehört in { $to }, mit einer halben Drehung.
        [left] Das Teil aus { $from } gehört in { $to }, mit einer Vierteldrehung nach links.
    }
solver-piece-turned =
    { $turn ->
        [right] Das Teil in { $place } lag an seinem Platz, brauchte aber eine Vierteldrehung nach rechts.
        [half] Das Teil in { $place } lag an seinem Platz, brauchte aber eine halbe Drehung.
       *[left] Das Teil in { $place } lag an seinem Platz, brauchte aber eine Vierteldrehung nach links.
    }
