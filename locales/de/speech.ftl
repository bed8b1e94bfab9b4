speech-field = Zug oder Frage
speech-read-board = Brett vorlesen
speech-ask-to-do = Was fehlt noch?
speech-ask-where = { $name }?
speech-ask-again = Noch mal ansagen

speech-large-board = { $rows } Zeilen, { $columns } Spalten.
speech-ask-for-line = Frag nach einer Zeile oder Spalte.
speech-row = Zeile { $row }: { $cells }.
speech-column = Spalte { $column }: { $cells }.
speech-cell = { $place }: { $cell }.
speech-run = { $count }-mal { $cell }
speech-nowhere = { $name }: nirgends.
speech-places = { $name }: { $places }.
speech-first-places = { $name }, die ersten { $listed } von { $all }: { $places }.
speech-landmark = { $what } in { $place }
speech-between-places = ;{ " " }
speech-goal = Das Ziel: { $board }

speech-empty-line = Gib einen Zug, eine Frage oder „{ $help }“ ein.
speech-unknown-start = „{ $word }“ ist hier weder Zug noch Frage. Mit „{ $help }“ bekommst du eine Liste.
speech-unknown-word = „{ $word }“ nach „{ $after }“ wurde nicht verstanden. Nichts ausgeführt.
speech-unfinished = Nach „{ $word }“ fehlt etwas. Mit „{ $help }“ bekommst du eine Liste.
speech-no-place = Gib für jedes Feld Zeile und Spalte an.
speech-no-cell = Zeile { $row }, Spalte { $column } gibt es auf diesem { $size }-Brett nicht.
speech-no-row = Zeile { $row } gibt es nicht: Die letzte ist { $last }.
speech-no-column = Spalte { $column } gibt es nicht: Die letzte ist { $last }.
speech-no-change = Das würde nichts ändern. Kein Zug ausgeführt.
speech-game-over = Das Spiel ist vorbei.
speech-no-trial = Es ist keine Probe offen.
speech-no-hint = Kein Tipp hat einen Zug vorgeschlagen.
speech-not-now = Das geht gerade nicht.

speech-gap = Lücke
speech-the-gap = Lücke
speech-strays = Falsche Steine
speech-all-home = Alle Steine sind am Platz.
speech-not-home = Nicht am Platz: { $tiles }.
speech-many-not-home = { $count } Steine sind nicht am Platz. Die kleinste Nummer ist { $lowest }.
speech-no-tile = Es gibt keinen Stein { $tile }.
speech-not-in-line = Stein { $tile } liegt nicht in der Zeile oder Spalte der Lücke.
speech-other-way =
    { $way ->
        [up] Stein { $tile } lässt sich nur nach oben schieben.
        [right] Stein { $tile } lässt sich nur nach rechts schieben.
        [down] Stein { $tile } lässt sich nur nach unten schieben.
       *[left] Stein { $tile } lässt sich nur nach links schieben.
    }
speech-none-slides =
    { $way ->
        [up] Kein Stein lässt sich nach oben schieben.
        [right] Kein Stein lässt sich nach rechts schieben.
        [down] Kein Stein lässt sich nach unten schieben.
       *[left] Kein Stein lässt sich nach links schieben.
    }

speech-clue = Zahl { $number }
speech-block = Block
speech-light = Lampe
speech-dark = dunkel
speech-lit = hell
speech-marked-dark = dunkel mit Kreuz
speech-marked-lit = hell mit Kreuz

speech-dark-cells = Dunkle Felder
speech-unmet = Unerfüllte Zahlen
speech-conflicts = Konflikte
speech-lights = Lampen
speech-lit-cells = Helle Felder
speech-marks = Kreuze
speech-blocks = Blöcke
speech-clues = Zahlen
speech-clues-of = Zahl { $number }

speech-lightup-to-do = Dunkle Felder: { $dark }. Unerfüllte Zahlen: { $unmet }. Konflikte: { $conflicts }.
speech-is-block = In { $place } steht ein Block.
speech-has-light = In { $place } steht schon eine Lampe.
speech-has-mark = In { $place } ist schon ein Kreuz.
speech-has-nothing = { $place } ist schon leer.
speech-no-light = In { $place } steht keine Lampe.
speech-no-mark = In { $place } ist kein Kreuz.

speech-color =
    { $color ->
       *[red] Rot
        [blue] Blau
        [yellow] Gelb
        [green] Grün
        [purple] Lila
        [orange] Orange
        [cyan] Türkis
        [pink] Rosa
        [brown] Braun
    }
speech-marbles =
    { $color ->
       *[red] { $count }-mal Rot
        [blue] { $count }-mal Blau
        [yellow] { $count }-mal Gelb
        [green] { $count }-mal Grün
        [purple] { $count }-mal Lila
        [orange] { $count }-mal Orange
        [cyan] { $count }-mal Türkis
        [pink] { $count }-mal Rosa
        [brown] { $count }-mal Braun
    }
speech-empty = leer
speech-groups = Gruppen
speech-empty-cells = Leere Felder
speech-puzzler-to-do = Übrig: { $marbles }. Gruppen: { $groups }.
speech-board-clear = Das Brett ist abgeräumt.
speech-no-marble = Dort liegt keine Murmel.
speech-lone-marble = Eine einzelne Murmel lässt sich nicht entfernen.

speech-pieces-preface = Jedes Teil ab Nord im Uhrzeigersinn.
speech-between-pieces = ; nächstes Teil,{ " " }
speech-pinned-piece = { $sides }, fixiert
speech-seams = Falsche Kanten
speech-pins = Fixierte Teile
speech-pieces-to-do = Falsche Kanten: { $wrong } von { $seams }.
speech-is-pinned = Das Teil in { $place } ist schon fixiert.
speech-not-pinned = Das Teil in { $place } ist nicht fixiert.

speech-swatch = Wäschestück: { $color }.
speech-score = Punktzahl: { $score }.
speech-all-sorted = Alles ist sortiert.
speech-baskets = Zur Wahl stehen: Weißes, Dunkles, Buntes.
speech-bins = Zur Wahl stehen: { $bins }.
speech-sorted = { $correct } richtig, { $incorrect } falsch.
speech-left-to-sort = Noch { $left } von { $all }.
speech-endless = Das Spiel ist endlos.

speech-done = { $done } von { $all } erledigt.
speech-limit = Schranke { $limit }.
speech-node = { $name }: { $costs }.
speech-too-high = „{ $answer }“ ist keine ganze Zahl von 0 bis { $highest }.
