speech-field = Coup ou question
speech-read-board = Lire la grille
speech-ask-to-do = Que reste-t-il ?
speech-ask-where = { $name } ?
speech-ask-again = Répéter

speech-large-board =
    { $rows ->
        [one] { $rows } ligne de { $columns }.
       *[other] { $rows } lignes de { $columns }.
    }
speech-ask-for-line = Demandez une ligne ou une colonne.
speech-row = Ligne { $row } : { $cells }.
speech-column = Colonne { $column } : { $cells }.
speech-cell = { $place } : { $cell }.
speech-run = { $count } fois { $cell }
speech-nowhere = { $name } : il n’y en a pas.
speech-places = { $name } : { $places }.
speech-first-places = { $name }, les { $listed } premiers résultats sur { $all } : { $places }.
speech-landmark = { $what } en { $place }
speech-between-places = { "\u00A0; " }
speech-goal = Le but : { $board }

speech-empty-line = Tapez un coup, une question ou « { $help } ».
speech-unknown-start = « { $word } » n’est ici ni un coup ni une question. Tapez « { $help } » pour avoir la liste.
speech-unknown-word = « { $word } » n’est pas compris après « { $after } ». Rien n’a été fait.
speech-unfinished = Il manque quelque chose après « { $word } ». Tapez « { $help } » pour avoir la liste.
speech-no-place = Il faut une ligne et une colonne pour chaque case.
speech-no-cell = Il n’y a pas de case ligne { $row }, colonne { $column } dans cette grille { $size }.
speech-no-row = Il n’y a pas de ligne { $row } : la dernière est la ligne { $last }.
speech-no-column = Il n’y a pas de colonne { $column } : la dernière est la colonne { $last }.
speech-no-change = Cela ne changerait rien : aucun coup n’a été joué.
speech-game-over = La partie est terminée.
speech-no-trial = Aucun essai n’est en cours.
speech-no-hint = Aucun indice n’a proposé de coup.
speech-not-now = Ce n’est pas possible pour l’instant.

speech-gap = vide
speech-the-gap = Case vide
speech-strays = Tuiles mal placées
speech-all-home = Toutes les tuiles sont en place.
speech-not-home = Tuiles mal placées : { $tiles }.
speech-many-not-home = { $count } tuiles sont mal placées. La plus petite est la tuile { $lowest }.
speech-no-tile = Il n’y a pas de tuile { $tile }.
speech-not-in-line = La tuile { $tile } n’est ni dans la ligne ni dans la colonne de la case vide.
speech-other-way =
    { $way ->
        [up] La tuile { $tile } ne peut glisser que vers le haut.
        [right] La tuile { $tile } ne peut glisser qu’à droite.
        [down] La tuile { $tile } ne peut glisser que vers le bas.
       *[left] La tuile { $tile } ne peut glisser qu’à gauche.
    }
speech-none-slides =
    { $way ->
        [up] Aucune tuile ne peut glisser vers le haut.
        [right] Aucune tuile ne peut glisser à droite.
        [down] Aucune tuile ne peut glisser vers le bas.
       *[left] Aucune tuile ne peut glisser à gauche.
    }

speech-clue = chiffre { $number }
speech-block = mur
speech-light = ampoule
speech-dark = sombre
speech-lit = éclairée
speech-marked-dark = croix sombre
speech-marked-lit = croix éclairée

speech-dark-cells = Cases sombres
speech-unmet = Chiffres incomplets
speech-conflicts = Conflits
speech-lights = Ampoules
speech-lit-cells = Cases éclairées
speech-marks = Croix
speech-blocks = Murs
speech-clues = Chiffres
speech-clues-of = Chiffre { $number }

speech-lightup-to-do = Cases sombres : { $dark }. Chiffres incomplets : { $unmet }. Conflits : { $conflicts }.
speech-is-block = Il y a un mur en { $place }.
speech-has-light = Il y a déjà une ampoule en { $place }.
speech-has-mark = Il y a déjà une croix en { $place }.
speech-has-nothing = Il n’y a rien à effacer en { $place }.
speech-no-light = Il n’y a pas d’ampoule en { $place }.
speech-no-mark = Il n’y a pas de croix en { $place }.

speech-color =
    { $color ->
       *[red] rouge
        [blue] bleu
        [yellow] jaune
        [green] vert
        [purple] violet
        [orange] orange
        [cyan] cyan
        [pink] rose
        [brown] marron
    }
speech-marbles =
    { $color ->
       *[red]
            { $count ->
                [one] { $count } rouge
               *[other] { $count } rouges
            }
        [blue]
            { $count ->
                [one] { $count } bleue
               *[other] { $count } bleues
            }
        [yellow]
            { $count ->
                [one] { $count } jaune
               *[other] { $count } jaunes
            }
        [green]
            { $count ->
                [one] { $count } verte
               *[other] { $count } vertes
            }
        [purple]
            { $count ->
                [one] { $count } violette
               *[other] { $count } violettes
            }
        [orange] { $count } orange
        [cyan] { $count } cyan
        [pink]
            { $count ->
                [one] { $count } rose
               *[other] { $count } roses
            }
        [brown] { $count } marron
    }
speech-empty = vide
speech-groups = Groupes
speech-empty-cells = Cases vides
speech-puzzler-to-do = Il reste { $marbles }. Groupes : { $groups }.
speech-board-clear = La grille est vide.
speech-no-marble = Il n’y a pas de bille à cet endroit.
speech-lone-marble = Une bille isolée ne se retire pas.

speech-pieces-preface = Chaque pièce à partir du nord, dans le sens horaire.
speech-between-pieces = { "\u00A0" }; suivante,{ " " }
speech-pinned-piece = { $sides }, épinglée
speech-seams = Raccords incorrects
speech-pins = Pièces épinglées
speech-pieces-to-do =
    { $wrong ->
        [one] { $wrong } raccord incorrect sur { $seams }.
       *[other] { $wrong } raccords incorrects sur { $seams }.
    }
speech-is-pinned = La pièce en { $place } est déjà épinglée.
speech-not-pinned = La pièce en { $place } n’est pas épinglée.

speech-swatch = Linge : { $color }.
speech-score = Note à trier : { $score }.
speech-all-sorted = Tout est trié.
speech-baskets = Paniers possibles : blanc, foncé, couleurs.
speech-bins = Casiers possibles : { $bins }.
speech-sorted = Réussis : { $correct }. Erreurs : { $incorrect }.
speech-left-to-sort = Il en reste { $left } sur { $all }.
speech-endless = La partie est sans fin.

speech-done =
    { $done ->
        [one] { $done } étape faite sur { $all }.
       *[other] { $done } étapes faites sur { $all }.
    }
speech-limit = Limite : { $limit }.
speech-node = { $name } : { $costs }.
speech-too-high = « { $answer } » n’est pas un entier de 0 à { $highest }.
