sliding-tab = Taquin
sliding-aim = Faites glisser les tuiles dans la case vide pour les remettre dans l’ordre.
sliding-rules = Appuyez sur une tuile voisine de la case vide pour la déplacer, ou sur une tuile plus éloignée, dans la même ligne ou colonne, pour en pousser plusieurs. Chaque tuile déplacée compte pour un coup.
sliding-rule-slide = Glissez une tuile dans le vide
sliding-rule-push = Poussez-en plusieurs à la fois
sliding-rule-order = Remettez tout dans l’ordre

sliding-press = Clic, appui ou balayage
sliding-press-does = glisser une tuile
sliding-key-arrows = Flèches
sliding-key-arrows-does = glisser une tuile dans ce sens, ou déplacer le curseur, selon les Réglages
sliding-key-shift = Maj et une flèche
sliding-key-shift-does = déplacer le curseur sans bouger de tuile
sliding-key-digit = Un chiffre
sliding-key-digit-does = dire où est cette tuile
sliding-key-letters = W A S D ou I J K L
sliding-key-letters-does = glisser une tuile vers le haut, la gauche, le bas ou la droite
sliding-key-enter = Entrée ou Espace
sliding-key-enter-does = glisser la tuile sous le curseur
sliding-key-new = N
sliding-key-new-does = lancer une nouvelle partie
sliding-typed-tile = 7
sliding-typed-tile-does = glisser cette tuile ; vous pouvez en enchaîner plusieurs
sliding-typed-way = gauche
sliding-typed-way-does = glisser une tuile dans ce sens
sliding-typed-where = où est le 5
sliding-typed-where-does = dire où est cette tuile

sliding-any-shuffle = Mélange au hasard
sliding-band-from = { $difficulty } : à { $least } coups du but au moins
sliding-band-exact =
    { $moves ->
        [one] { $difficulty } : à { $moves } coup du but
       *[other] { $difficulty } : à { $moves } coups du but
    }
sliding-band-between = { $difficulty } : de { $least } à { $most } coups du but
sliding-distance = Distance exacte
sliding-distance-any = Peu importe
sliding-distance-exact = À { $moves } coups du but exactement
sliding-goal = But
sliding-goal-last = Dans l’ordre, vide à la fin
sliding-goal-first = Case vide au début
sliding-goal-snail = Spirale
sliding-goal-other = Une autre grille
sliding-goal-typed = La grille à atteindre
sliding-share-text = Texte

sliding-fact-distance = distance { $moves }
sliding-fact-first = vide au début
sliding-fact-snail = spirale
sliding-best-moves = coups

sliding-board = Taquin
sliding-board-goal = Le but
sliding-guidance = Les flèches déplacent les tuiles ; avec Maj, elles explorent la grille.
sliding-gap = Case vide
sliding-tile = Tuile { $tile }
sliding-tile-home = Tuile { $tile }, en place
sliding-tile-finished = Tuile { $tile }, placée pour de bon
sliding-tile-waiting = Tuile { $tile }, en attente ici
sliding-tile-bound = Tuile { $tile }, à amener en { $place }
sliding-tile-next = Tuile { $tile }, jouée au coup suivant

sliding-shown-first = But : vide au début
sliding-shown-snail = But : spirale
sliding-peek = Voir le but
sliding-peek-end = Retour à la partie

sliding-slid-way = Vous avez joué { $tiles } { $way }.
sliding-slid = Vous avez joué { $tiles }.
sliding-came-home = En place : { $tiles }.
sliding-left-home = Tuiles délogées : { $tiles }.
sliding-gap-at = La case vide est en { $place }.
sliding-pressed-gap = C’est la case vide.
sliding-not-in-line = La tuile { $tile } n’est ni dans la ligne ni dans la colonne de la case vide.
sliding-none-goes = Aucune tuile ne peut glisser { $way }.
sliding-hint = Indice : glissez le { $tile } ({ $place }) { $way }.

sliding-coach-unsolvable = Cette grille n’a pas de solution : le coach n’a donc aucun conseil.
sliding-coach-slide = Glissez le { $tile } { $way }.
sliding-coach-home = Il rejoint sa place, en { $place }.
sliding-coach-lead = La case vide doit passer devant le { $tile } pour le conduire à sa place, en { $place }.
sliding-coach-last = Il ne reste que trois tuiles : faites-les tourner jusqu’à ce qu’elles soient en place.
sliding-coach-park =
    { $line ->
        [column] Le { $first } et le { $second } ne peuvent finir leur colonne qu’ensemble : garez d’abord le { $first } à la place du { $second }.
       *[row] Le { $first } et le { $second } ne peuvent finir leur ligne qu’ensemble : garez d’abord le { $first } à la place du { $second }.
    }
sliding-coach-free = Le { $second } serait coincé à côté du { $first } : écartez-le d’abord.
sliding-coach-join =
    { $line ->
        [column] Amenez le { $second } derrière le { $first }, pour qu’ils entrent ensemble dans leur colonne.
       *[row] Amenez le { $second } derrière le { $first }, pour qu’ils entrent ensemble dans leur ligne.
    }
sliding-coach-turn =
    { $line ->
        [column] Le { $first } et le { $second } se suivent : faites-leur prendre le virage pour finir la colonne.
       *[row] Le { $first } et le { $second } se suivent : faites-leur prendre le virage pour finir la ligne.
    }

sliding-cursor = Les flèches déplacent un curseur, pas les tuiles
sliding-steering = Déplacer les tuiles
sliding-steering-swipe = Par appui ou balayage
sliding-steering-drag = Par glissement continu
sliding-steering-hover = Par survol ou glissement
sliding-colors = Colorer les tuiles
sliding-colors-home = Quand elles sont en place
sliding-colors-rows = Par ligne
sliding-colors-fringes = Par équerre (une ligne et sa colonne)

sliding-picture = Image
sliding-picture-list = Sur les tuiles
sliding-picture-none = Numéros seuls
sliding-picture-harbour = Port
sliding-picture-balloons = Montgolfières
sliding-picture-fox = Renard
sliding-picture-given = L’image fournie
sliding-picture-choose = Choisir une image
sliding-picture-drop = Vous pouvez aussi en déposer ou en coller une ici. Elle reste sur cet appareil.
sliding-picture-unstored = L’image n’a pas pu être enregistrée : elle disparaîtra si vous rechargez la page. Pour faire de la place, supprimez-en d’autres dans Mes parties.
sliding-picture-done = Terminé
sliding-crop-zoom = Zoom
sliding-crop-across = Horizontal
sliding-crop-down = Vertical
sliding-numbers = Numéros sur l’image
sliding-numbers-alike = Si des tuiles se ressemblent
sliding-numbers-always = Toujours
sliding-numbers-never = Jamais

sliding-review-working = Analyse à rebours depuis la victoire…
sliding-review-failed = Le solveur n’a pas pu remonter jusqu’au départ.
sliding-review-progress = Positions analysées
sliding-review-perfect =
    { $moves ->
        [one] Vous avez joué { $moves } coup, le minimum, sans jamais perdre de terrain.
       *[other] Vous avez joué { $moves } coups, le minimum, sans jamais perdre de terrain.
    }
sliding-review-minimum =
    { $moves ->
        [one] Vous avez joué { $moves } coup, pour un minimum de { $shortest }.
       *[other] Vous avez joué { $moves } coups, pour un minimum de { $shortest }.
    }
sliding-review-unproved =
    { $moves ->
        [one] Vous avez joué { $moves } coup, et la plus courte solution trouvée en demande { $shortest }. Le minimum n’est pas prouvé.
       *[other] Vous avez joué { $moves } coups, et la plus courte solution trouvée en demande { $shortest }. Le minimum n’est pas prouvé.
    }
sliding-review-lost =
    { $times ->
        [1] Vous avez perdu du terrain une fois.
       *[other] Vous avez perdu du terrain { $times } fois.
    }
sliding-review-lost-about =
    { $times ->
        [0] D’après l’estimation, vous n’avez jamais perdu de terrain.
        [one] D’après l’estimation, vous avez perdu du terrain une fois.
       *[other] D’après l’estimation, vous avez perdu du terrain { $times } fois.
    }
sliding-review-board = La grille à ce coup

sliding-comment-solved =
    { $moves ->
        [one] Résolu en { $moves } coup.
       *[other] Résolu en { $moves } coups.
    }
sliding-comment-unknown = Coup { $number } : le { $tile } { $way }. Le solveur n’a pas encore analysé cette position.
sliding-comment-exact = Coup { $number } : le { $tile } { $way }. La distance au but passe de { $from } à { $to }.
sliding-comment-about = Coup { $number } : le { $tile } { $way }. La distance estimée au but passe de { $from } à { $to }.
sliding-comment-better = Terrain perdu : mieux valait glisser le { $tile } { $way }.
sliding-comment-likely = Terrain perdu, semble-t-il : mieux valait sans doute glisser le { $tile } { $way }.
sliding-comment-best = Il n’y avait pas mieux.

sliding-chart = La distance au but après chaque coup. Les valeurs sont dans le tableau.
sliding-chart-distance = Distance au but
sliding-chart-estimate = Estimation
sliding-chart-lost = Terrain perdu
sliding-chart-start = Départ
sliding-chart-end = Coup { $number }

sliding-table = Voir le tableau
sliding-table-move = Coup
sliding-table-slid = Joué
sliding-table-distance = Distance restante
sliding-table-better = Mieux
sliding-table-slide = { $tile } { $way }
sliding-table-about = environ { $moves }

sliding-lesson-1 = Déplacer une tuile
sliding-lesson-1-idea = Amenez le 1 en haut à gauche, sans vous soucier du reste. Une tuile ne peut aller que dans la case vide : avant chaque pas, celle-ci doit donc contourner le 1 pour repasser devant lui.
sliding-lesson-1-task = Amenez le 1 en haut à gauche.
sliding-lesson-1-moral = Le 1 est en place. Toute tuile peut ainsi aller n’importe où. Désormais, la case vide ne passera plus par là.
sliding-lesson-2 = Finir une ligne
sliding-lesson-2-idea = Si le 2 prenait sa place en premier, le 3 ne pourrait plus passer. Garez donc le 2 dans le coin, amenez le 3 juste en dessous, puis faites-leur prendre le virage ensemble.
sliding-lesson-2-moral = La ligne du haut est finie et n’aura plus à bouger. Chaque ligne se termine par cette astuce.
sliding-lesson-3 = Libérer une tuile
sliding-lesson-3-idea = Ici, le 2 est garé, mais le 3 est coincé à côté de lui. Éloignez bien le 3, puis reformez la paire.
sliding-lesson-3-moral = C’est le seul piège. Quand une paire est dans le mauvais ordre, commencez par la séparer.
sliding-lesson-4 = Les deux dernières lignes
sliding-lesson-4-idea = Les deux dernières lignes ne peuvent pas se finir l’une sans l’autre. Avancez colonne par colonne, avec la même astuce tournée d’un quart de tour.
sliding-lesson-4-moral = Après les colonnes, il ne reste qu’à faire tourner les trois dernières tuiles. Voilà toute la méthode.
sliding-lesson-5 = Un Taquin 8 entier
sliding-lesson-5-idea = La ligne du haut, puis la colonne de gauche, puis la rotation finale. Essayez de deviner chaque conseil avant de le lire.
sliding-lesson-5-moral = Résolu. Cette méthode est rarement la plus courte, mais elle marche toujours.
sliding-lesson-6 = Un Taquin 15 entier
sliding-lesson-6-idea = Une grille plus grande ne demande rien de nouveau : deux lignes, puis deux colonnes, puis la rotation finale.
sliding-lesson-6-moral = Résolu. Vous savez maintenant résoudre une grille de n’importe quelle taille, et le bouton Coach est là si vous bloquez.
sliding-lesson-7 = Une grille sur deux est insoluble
sliding-lesson-7-idea = Lisez les tuiles comme un texte. Chaque paire où le plus grand nombre vient en premier est une inversion, comme ici 8 et 7. Le but n’en a aucune. Jouez huit coups en surveillant le nombre d’inversions.
sliding-lesson-7-task = Jouez huit coups.
sliding-lesson-7-moral = Le nombre est resté impair. Un coup vertical fait sauter une tuile par-dessus deux autres, un coup horizontal par-dessus aucune : un nombre impair ne tombe donc jamais à 0. Échanger deux tuiles change la parité, si bien qu’une grille sur deux est impaire. (Si la largeur est paire, ajoutez à ce nombre le numéro de ligne de la case vide.)
sliding-inversions-even = Inversions : { $count }, un nombre pair.
sliding-inversions-odd = Inversions : { $count }, un nombre impair.
sliding-task-row = Finissez la ligne du haut.
sliding-task-all = Remettez toutes les tuiles dans l’ordre.
