puzzler-aim = Videz la grille.
puzzler-rules = Appuyez sur une bille pour sélectionner toutes celles de sa couleur qui lui sont reliées, et de nouveau pour les retirer ; une bille isolée ne se retire pas. Les autres tombent et se resserrent. Un groupe de n billes rapporte (n − 2)² points, et vider la grille en ajoute 1 000. Mais s’il n’y a plus de coup possible, chaque couleur restante coûte ce qu’elle aurait rapporté en un seul groupe.
puzzler-picture-remove = Retirez les groupes unicolores
puzzler-picture-fall = Le reste tombe et se resserre
puzzler-picture-win = Videz la grille pour gagner

puzzler-click = Clic ou appui
puzzler-click-does = sélectionner un groupe, puis le retirer
puzzler-arrows = Flèches
puzzler-arrows-does = déplacer le curseur
puzzler-enter = Entrée ou Espace
puzzler-enter-does = sélectionner le groupe sous le curseur, puis le retirer
puzzler-escape = Échap
puzzler-escape-does = désélectionner

puzzler-type-remove = retirer 3 4
puzzler-type-remove-does = retirer le groupe en ligne 3, colonne 4
puzzler-type-where = où sont les rouges
puzzler-type-where-does = énumérer les billes de cette couleur

puzzler-colors-label = Couleurs
puzzler-rules-label = Règles
puzzler-rules-own = Puzzler : lignes resserrées à droite
puzzler-rules-samegame = SameGame : colonnes resserrées à gauche
puzzler-rules-implied = Selon le texte, sinon Puzzler
puzzler-colors = { $colors } couleurs
puzzler-deal = { $size }, { $colors } couleurs
puzzler-deal-samegame = { $size }, { $colors } couleurs, SameGame

puzzler-red = rouge
puzzler-blue = bleu
puzzler-yellow = jaune
puzzler-green = vert
puzzler-purple = violet
puzzler-orange = orange
puzzler-cyan = cyan
puzzler-pink = rose
puzzler-brown = marron

puzzler-red-triangle = triangle rouge
puzzler-blue-circle = cercle bleu
puzzler-yellow-star = étoile jaune
puzzler-green-square = carré vert
puzzler-purple-diamond = losange violet
puzzler-orange-cross = croix orange
puzzler-cyan-hourglass = sablier cyan
puzzler-pink-heart = cœur rose
puzzler-brown-bar = barre marron

puzzler-board = Billes
puzzler-cell-empty = Vide
puzzler-cell =
    { $marbles ->
        [1] { $marble }, bille isolée
       *[other] { $marble }, groupe de { $marbles }
    }
puzzler-cell-selected = { $marble }, groupe de { $marbles }, sélectionné
puzzler-cell-next = { $marble }, bille retirée au coup suivant

puzzler-badge = { $marbles } · +{ $points }
puzzler-selected =
    { $points ->
        [one] Groupe { $color } de { $marbles } billes sélectionné : { $points } point.
       *[other] Groupe { $color } de { $marbles } billes sélectionné : { $points } points.
    }
puzzler-press-again = Appuyez de nouveau pour le retirer.
puzzler-deselected = Rien n’est sélectionné.
puzzler-removed =
    { $points ->
        [one] { $marbles } billes retirées pour { $points } point.
       *[other] { $marbles } billes retirées pour { $points } points.
    }
puzzler-fell =
    { $count ->
        [1]
            { $marbles ->
                [one] { $marbles } bille est tombée en colonne { $columns }.
               *[other] { $marbles } billes sont tombées en colonne { $columns }.
            }
       *[other] { $marbles } billes sont tombées dans les colonnes { $columns }.
    }
puzzler-closed-up =
    { $marbles ->
        [one] { $marbles } bille a glissé de côté.
       *[other] { $marbles } billes ont glissé de côté.
    }
puzzler-left =
    { $marbles ->
        [one] Il reste { $marbles } bille.
       *[other] Il reste { $marbles } billes.
    }
puzzler-hint = Indice : retirez le groupe de { $marbles } billes en { $place }.
puzzler-for-points = Viser le score
puzzler-one-click = Retirer un groupe d’un seul clic
puzzler-share-text = Texte
puzzler-share-tatham = ID de partie Tatham

puzzler-won = Grille vidée !
puzzler-stuck = Plus aucun coup
puzzler-score = Score : { $score }
puzzler-score-noun = score
puzzler-earned = { $earned } pour les groupes et { $bonus } pour la grille vidée.
puzzler-stranded = Billes isolées : { $list }.
puzzler-stranded-color = { $marbles } en { $color }
puzzler-step-back = Reculer
puzzler-rewind = Dernière position gagnable
puzzler-rewinding = Recherche…

puzzler-review-won = Vous avez vidé la grille : aucun coup n’était une erreur.
puzzler-review-looking = Recherche du coup qui a fait perdre la partie…
puzzler-working = Le solveur cherche
puzzler-review-lost = Après le coup { $number }, la grille ne pouvait plus être vidée.
puzzler-review-unproved = La grille pouvait encore être vidée avant le coup { $number }. Ensuite, le solveur n’a trouvé aucune solution, sans prouver qu’il n’y en a pas.
puzzler-review-played = Coup { $number } : vous avez retiré le groupe { $color } de { $marbles } billes en { $place }.
puzzler-review-better = Mieux valait retirer le groupe { $color } de { $marbles } billes en { $place }.
puzzler-review-end = La partie s’est terminée ici.
puzzler-review-board = La grille à ce coup

puzzler-dead-end = La grille ne peut plus être vidée. Annulez, et commencez par un autre groupe.
puzzler-lesson-1-title = Retirer un groupe
puzzler-lesson-1-idea = Des billes de même couleur qui se touchent, côte à côte ou l’une sur l’autre, forment un groupe. Appuyez sur un groupe pour le sélectionner, et de nouveau pour le retirer.
puzzler-lesson-1-task = Retirez les deux groupes.
puzzler-lesson-1-moral = La grille est vide : c’est ainsi qu’on gagne.
puzzler-lesson-2-title = Les billes tombent
puzzler-lesson-2-idea = Une bille isolée ne se retire pas. Mais quand un groupe disparaît, les billes du dessus tombent, parfois sur leur propre couleur.
puzzler-lesson-2-task = Retirez la ligne rouge, et observez les autres billes.
puzzler-lesson-2-moral = Six billes isolées ont formé trois paires. Regardez ce qu’il y a au-dessus et en dessous d’un groupe.
puzzler-lesson-3-title = Les lignes se resserrent
puzzler-lesson-3-idea = Après la chute, chaque ligne glisse vers la droite jusqu’à ne plus avoir de trou. Cela aussi rapproche des billes.
puzzler-lesson-3-task = Retirez la colonne rouge, et observez les autres billes.
puzzler-lesson-3-moral = Les billes de part et d’autre d’un groupe peuvent devenir voisines.
puzzler-lesson-4-title = N’isoler aucune bille
puzzler-lesson-4-idea = Il y a trois bleues et trois jaunes. Si vous en retirez une paire, la troisième reste seule pour de bon. Réunissez d’abord les trois.
puzzler-lesson-4-task = Videz la grille.
puzzler-lesson-4-wrong = Une bille se retrouve seule de sa couleur. Annulez, et essayez un autre groupe.
puzzler-lesson-4-moral = Avant de retirer un groupe, regardez ce qu’il resterait de sa couleur.
puzzler-lesson-5-title = Partir du haut
puzzler-lesson-5-idea = Un coup en bas déplace tout ce qui est au-dessus ; un coup en haut, presque rien. Mieux vaut donc souvent commencer par un petit groupe du haut.
puzzler-lesson-5-task = Videz la grille.
puzzler-lesson-5-wrong = La grille ne peut plus être vidée. Annulez, et prenez d’abord le groupe le plus haut.
puzzler-lesson-5-moral = En jouant de haut en bas, vous voyez venir l’effet de chaque coup.
puzzler-lesson-6-title = Laisser grossir un groupe
puzzler-lesson-6-idea = Un groupe de n billes rapporte (n − 2)² points. Quatre billes en valent 4, mais huit en valent 36. Retirez donc ce qui sépare les billes d’une couleur, et gardez celles-ci pour la fin.
puzzler-lesson-6-task = Videz la grille en formant un groupe de huit.
puzzler-lesson-6-wrong = Quatre rouges ne valent que 4 points. Annulez, et retirez d’abord les bleues qui séparent les rouges.
puzzler-lesson-6-moral = Ce groupe a rapporté 36 points, contre 8 pour ses deux moitiés. Vider la grille en ajoute 1 000.
puzzler-lesson-7-title = Une grille entière
puzzler-lesson-7-idea = Un seul ordre de coups vide cette grille. Repérez la couleur qui a le moins de billes, et cherchez comment les réunir.
puzzler-lesson-7-task = Videz la grille.
puzzler-lesson-7-moral = Grille vidée. Toutes celles que tire Ninefold peuvent l’être, et le bouton Annuler est toujours là.
