sorter-nav = Sortierspiele
sorter-tab = Wäsche
sorter-random-colors = Zufallsfarben

sorter-laundry-aim = Lege jedes Wäschestück in den richtigen Korb.
sorter-laundry-rules = Es kommt auf Rot, Grün und Blau an, jeweils von 0 bis 255: Eine Summe unter 230 ist dunkel, eine über 675 weiß, alles andere bunt. Ein Stück, das seinen Korb verfehlt, kommt zurück.
sorter-rule-whites = Fast weiß: „Weißes“
sorter-rule-darks = Sehr dunkel: „Dunkles“
sorter-rule-colors = Der Rest: „Buntes“

sorter-grades-aim = Lege jede Punktzahl in das Fach ihrer Note: die 60er in D, die 70er in C, die 80er in B und alles ab 90 in A.
sorter-grades-rules = Eine Punktzahl bleibt liegen, wo sie landet: grün mit Haken im richtigen Fach, rot mit Kreuz in einem falschen und blau mit Fragezeichen außerhalb der Fächer.
sorter-rule-top = Alles ab 90 kommt in A
sorter-rule-rest = 80er in B, 70er in C, 60er in D
sorter-rule-wrong = Falsch abgelegt bleibt falsch

sorter-drag = Ziehen
sorter-laundry-drag-does = das Stück zu einem Korb bringen
sorter-laundry-press = Korb anklicken oder antippen
sorter-laundry-enter = Enter auf einem Korb
sorter-laundry-press-does = das Stück dort ablegen
sorter-laundry-keys = W, D, C oder 1, 2, 3
sorter-laundry-keys-does = in „Weißes“, „Dunkles“ oder „Buntes“ ablegen
sorter-laundry-typed = Dunkles
sorter-laundry-typed-does = das Stück dort ablegen; ebenso „Weißes“ und „Buntes“
sorter-grades-drag-does = die Punktzahl zu einem Fach bringen
sorter-grades-press = Fach anklicken oder antippen
sorter-grades-enter = Enter auf einem Fach
sorter-grades-press-does = die Punktzahl dort ablegen
sorter-grades-keys = A bis D oder 1 bis 4
sorter-grades-keys-does = in diesem Fach ablegen
sorter-grades-typed = B
sorter-grades-typed-does = die Punktzahl in diesem Fach ablegen

sorter-short = Kurz
sorter-long = Lang
sorter-endless = Endlos
sorter-no-limit = ohne Limit
sorter-items = { $items } Stück
sorter-length = Länge
sorter-round = Runde mit { $items } Stück
sorter-mix = Mischung
sorter-mix-uniform = Gleichverteilt: meist Buntes
sorter-mix-balanced = Ausgewogen: je ein Drittel
sorter-fact-uniform = gleichverteilt
sorter-fact-balanced = ausgewogen
sorter-share-text = Text
sorter-values = RGB-Werte anzeigen

sorter-whites = Weißes
sorter-darks = Dunkles
sorter-colors = Buntes
sorter-rgb = Rot { $red }, Grün { $green }, Blau { $blue }
sorter-swatch = Wäschestück: { $color }
sorter-score = Punktzahl: { $score }
sorter-scale = Die Summe ist { $sum }. Unter { $dark } ist dunkel, über { $white } ist weiß.
sorter-correct = Richtig = { $count }
sorter-progress = { $number } von { $items }
sorter-incorrect = Falsch = { $count }

sorter-laundry-right =
    { $basket ->
        [whites] Richtig: Summe { $sum } zählt als „Weißes“.
        [darks] Richtig: Summe { $sum } zählt als „Dunkles“.
       *[colors] Richtig: Summe { $sum } zählt als „Buntes“.
    }
sorter-laundry-wrong =
    { $basket ->
        [whites] Falsch: Summe { $sum } zählt nicht als „Weißes“. Versuch es noch mal.
        [darks] Falsch: Summe { $sum } zählt nicht als „Dunkles“. Versuch es noch mal.
       *[colors] Falsch: Summe { $sum } zählt nicht als „Buntes“. Versuch es noch mal.
    }
sorter-laundry-outside = Das ist neben den Körben gelandet und zählt nicht.
sorter-grades-right = Richtig: { $score } gehört in { $home }.
sorter-grades-wrong = { $score } gehört in { $home }, nicht in { $bin }.
sorter-grades-outside = { $score } ist daneben gelandet und gehört in { $home }.

sorter-spotless = Blitzsauber!
sorter-all-sorted = Alles sortiert
sorter-first-try = { $right } von { $items } auf Anhieb richtig.
sorter-best = Trefferquote
sorter-best-noun = Trefferquote

sorter-mistake-basket =
    { $home ->
        [whites]
            { $basket ->
                [darks] { $addition }: „Weißes“, nicht „Dunkles“
               *[colors] { $addition }: „Weißes“, nicht „Buntes“
            }
        [darks]
            { $basket ->
                [whites] { $addition }: „Dunkles“, nicht „Weißes“
               *[colors] { $addition }: „Dunkles“, nicht „Buntes“
            }
       *[colors]
            { $basket ->
                [whites] { $addition }: „Buntes“, nicht „Weißes“
               *[darks] { $addition }: „Buntes“, nicht „Dunkles“
            }
    }
sorter-mistake-bin = { $score } gehört in { $home }, nicht in { $bin }
sorter-mistake-outside = { $score } ist daneben gelandet und gehört in { $home }

sorter-draw-prompt = Klicke auf das Tuch, um eine Farbe zu ziehen.
sorter-draw-one = Eine Farbe ziehen
sorter-draw-total =
    { $shade ->
        [white] Summe { $sum }: weiß
        [dark] Summe { $sum }: dunkel
       *[color] Summe { $sum }: bunt
    }
sorter-use-uniform = Gleichverteilt
sorter-use-balanced = Ausgewogen
sorter-draw-many = 1.000 ziehen
sorter-draw-both = Je 1.000 ziehen
sorter-draw-reset = Zähler zurücksetzen
sorter-chart-uniform = Gleichverteilt
sorter-chart-balanced = Ausgewogen
sorter-chart-heading = { $mix }: { $count } gezogen
sorter-chart-count =
    { $shade ->
        [white] weiß = { $count }
        [dark] dunkel = { $count }
       *[color] bunt = { $count }
    }
sorter-chart-bar = { $tally } ({ $share } %), erwartet { $expected } %
