sorter-nav = Jeux de tri
sorter-tab = Linge
sorter-random-colors = Couleurs au hasard

sorter-laundry-aim = Mettez chaque pièce de linge dans le bon panier.
sorter-laundry-rules = Additionnez ses valeurs de rouge, de vert et de bleu (de 0 à 255 chacune) : en dessous de 230, elle va avec le foncé ; au-dessus de 675, avec le blanc ; sinon, avec les couleurs. Une pièce qui manque son panier revient.
sorter-rule-whites = Presque blanc : avec le blanc
sorter-rule-darks = Presque noir : avec le foncé
sorter-rule-colors = Le reste : avec les couleurs

sorter-grades-aim = Rangez chaque note dans le casier de sa lettre : de 60 à 69 en D, de 70 à 79 en C, de 80 à 89 en B, et à partir de 90 en A.
sorter-grades-rules = Une note reste là où elle tombe : verte et cochée dans le bon casier, rouge avec une croix dans un mauvais, bleue avec un point d’interrogation en dehors.
sorter-rule-top = 90 et plus : casier A
sorter-rule-rest = 80 à 89 : B, 70 à 79 : C, 60 à 69 : D
sorter-rule-wrong = Une erreur est définitive

sorter-drag = Faire glisser
sorter-laundry-drag-does = amener le linge jusqu’à un panier
sorter-laundry-press = Clic ou appui sur un panier
sorter-laundry-enter = Entrée sur un panier
sorter-laundry-press-does = y déposer le linge
sorter-laundry-keys = W, D, C ou 1, 2, 3
sorter-laundry-keys-does = le mettre avec le blanc, le foncé ou les couleurs
sorter-laundry-typed = foncé
sorter-laundry-typed-does = y déposer le linge ; de même avec « blanc » et « couleurs »
sorter-grades-drag-does = amener la note jusqu’à un casier
sorter-grades-press = Clic ou appui sur un casier
sorter-grades-enter = Entrée sur un casier
sorter-grades-press-does = y déposer la note
sorter-grades-keys = A à D, ou 1 à 4
sorter-grades-keys-does = la déposer dans ce casier
sorter-grades-typed = B
sorter-grades-typed-does = déposer la note dans ce casier

sorter-short = Courte
sorter-long = Longue
sorter-endless = Sans fin
sorter-no-limit = illimitée
sorter-items =
    { $items ->
        [one] { $items } élément
       *[other] { $items } éléments
    }
sorter-length = Durée
sorter-round = Manche de { $items }
sorter-mix = Mélange
sorter-mix-uniform = Uniforme : surtout des couleurs
sorter-mix-balanced = Équilibré : un tiers de chaque
sorter-fact-uniform = uniforme
sorter-fact-balanced = équilibré
sorter-share-text = Texte
sorter-values = Afficher les valeurs RVB

sorter-whites = blanc
sorter-darks = foncé
sorter-colors = couleurs
sorter-rgb = rouge { $red }, vert { $green }, bleu { $blue }
sorter-swatch = Linge : { $color }
sorter-score = Note à trier : { $score }
sorter-scale = La somme vaut { $sum }. En dessous de { $dark }, c’est du foncé ; au-dessus de { $white }, du blanc.
sorter-correct = Réussis = { $count }
sorter-progress = { $number } sur { $items }
sorter-incorrect = Erreurs = { $count }

sorter-laundry-right =
    { $basket ->
        [whites] Correct : une somme de { $sum } va avec le blanc.
        [darks] Correct : une somme de { $sum } va avec le foncé.
       *[colors] Correct : une somme de { $sum } va avec les couleurs.
    }
sorter-laundry-wrong =
    { $basket ->
        [whites] Erreur : une somme de { $sum } ne va pas avec le blanc. Réessayez.
        [darks] Erreur : une somme de { $sum } ne va pas avec le foncé. Réessayez.
       *[colors] Erreur : une somme de { $sum } ne va pas avec les couleurs. Réessayez.
    }
sorter-laundry-outside = Le linge est tombé à côté des paniers : cela ne compte pas.
sorter-grades-right = Correct : { $score } va en { $home }.
sorter-grades-wrong = { $score } va en { $home }, pas en { $bin }.
sorter-grades-outside = La note { $score } est tombée à côté ; elle va en { $home }.

sorter-spotless = Impeccable !
sorter-all-sorted = Tout est trié
sorter-first-try = { $right } sur { $items } du premier coup.
sorter-best = Taux de réussite
sorter-best-noun = taux de réussite

sorter-mistake-basket =
    { $home ->
        [whites]
            { $basket ->
                [darks] { $addition } va avec le blanc, pas le foncé
               *[colors] { $addition } va avec le blanc, pas les couleurs
            }
        [darks]
            { $basket ->
                [whites] { $addition } va avec le foncé, pas le blanc
               *[colors] { $addition } va avec le foncé, pas les couleurs
            }
       *[colors]
            { $basket ->
                [whites] { $addition } va avec les couleurs, pas le blanc
               *[darks] { $addition } va avec les couleurs, pas le foncé
            }
    }
sorter-mistake-bin = { $score } va en { $home }, pas en { $bin }
sorter-mistake-outside = La note { $score } est tombée à côté ; elle va en { $home }

sorter-draw-prompt = Cliquez sur la serviette pour tirer une couleur.
sorter-draw-one = Tirer une couleur
sorter-draw-total =
    { $shade ->
        [white] Total { $sum } : blanc
        [dark] Total { $sum } : foncé
       *[color] Total { $sum } : couleur
    }
sorter-use-uniform = Mélange uniforme
sorter-use-balanced = Mélange équilibré
sorter-draw-many = En tirer 1 000
sorter-draw-both = 1 000 de chaque
sorter-draw-reset = Remettre à zéro
sorter-chart-uniform = Uniforme
sorter-chart-balanced = Équilibré
sorter-chart-heading =
    { $count ->
        [one] { $mix } : { $count } tirage
       *[other] { $mix } : { $count } tirages
    }
sorter-chart-count =
    { $shade ->
        [white] blanc = { $count }
        [dark] foncé = { $count }
       *[color] couleur = { $count }
    }
sorter-chart-bar = { $tally } ({ $share } %), attendu : { $expected } %
