pieces-tab = Neuf pièces
pieces-aim = Chaque côté d’une pièce montre le haut ou le bas d’un dessin.
pieces-rules = Échangez et tournez les pièces jusqu’à ce que chaque raccord réunisse les deux moitiés d’un même dessin. Le pourtour ne compte pas, ni le sens de la grille.
pieces-rule-join = Assemblez le haut et le bas
pieces-rule-move = Échangez et tournez les pièces
pieces-rule-match = Réussissez tous les raccords

pieces-control-swap = Faire glisser, ou appuyer sur deux pièces
pieces-control-swap-does = les échanger
pieces-control-turn = Appuyer sur une pièce, puis sur « { pieces-turn-left } » ou « { pieces-turn-right } »
pieces-control-turn-does = la tourner
pieces-control-click = Clic droit
pieces-control-click-does = tourner une pièce à droite, ou à gauche avec Maj
pieces-key-arrows = Flèches
pieces-key-arrows-does = déplacer le curseur
pieces-key-enter = Entrée ou Espace
pieces-key-enter-does = prendre une pièce, ou l’échanger avec celle qui est en main
pieces-key-turn = R et L
pieces-key-turn-does = tourner à droite et à gauche
pieces-key-pin = P
pieces-key-pin-does = épingler une pièce, ou la libérer
pieces-key-escape = Échap
pieces-key-escape-does = reposer la pièce

pieces-type-swap = échanger 1 1 2 3
pieces-type-swap-does = échanger deux pièces, chacune désignée par sa ligne et sa colonne
pieces-type-turn = droite 2 3
pieces-type-turn-does = tourner cette pièce à droite ; de même avec « gauche », « épingler » et « libérer »
pieces-type-where = où est le haut de hibou
pieces-type-where-does = énumérer les côtés qui le montrent ; de même avec « hibou » et « épingles »

pieces-set = Pièces
pieces-set-classic = Les neuf pièces classiques
pieces-set-easy = Nouvelles pièces : facile
pieces-set-medium = Nouvelles pièces : moyen
pieces-set-hard = Nouvelles pièces : difficile
pieces-classic = classique
pieces-deal = { $size }, { $kind }
pieces-format-text = Texte

pieces-board = Pièces
pieces-seams = Raccords
pieces-turn-left = Tourner à gauche
pieces-turn-right = Tourner à droite
pieces-pin = Épingler
pieces-unpin = Libérer

pieces-picked-up = Vous avez pris la pièce en { $place }.
pieces-picked-tip = Tournez-la, ou choisissez une pièce avec laquelle l’échanger.
pieces-put-down = Pièce reposée.
pieces-went-back = La pièce est revenue à sa place.
pieces-moved = Pièce déplacée en { $place }.
pieces-moved-other = L’autre pièce est en { $place }.
pieces-turned-right = Pièce tournée à droite.
pieces-turned-left = Pièce tournée à gauche.
pieces-pinned = Pièce épinglée en { $place }.
pieces-freed = Pièce libérée en { $place }.
pieces-matched-at = Correct : { $sides }.
pieces-wrong-at = Incorrect : { $sides }.
pieces-seams-match =
    { $matched ->
        [one] { $matched } raccord correct sur { $seams }.
       *[other] { $matched } raccords corrects sur { $seams }.
    }

pieces-north = nord
pieces-east = est
pieces-south = sud
pieces-west = ouest
pieces-side = { $side } : { $half }
pieces-side-matched = { $side } : { $half }, correct
pieces-side-wrong = { $side } : { $half }, incorrect
pieces-sides = { $north } ; { $east } ; { $south } ; { $west }
pieces-cell = Pièce, { $sides }
pieces-cell-pinned = Pièce, { $sides } ; épinglée
pieces-cell-held = Pièce, { $sides } ; en main

pieces-balloon = ballon
pieces-balloon-top = haut de ballon
pieces-balloon-bottom = bas de ballon
pieces-gecko = gecko
pieces-gecko-top = haut de gecko
pieces-gecko-bottom = bas de gecko
pieces-owl = hibou
pieces-owl-top = haut de hibou
pieces-owl-bottom = bas de hibou
pieces-strawberry = fraise
pieces-strawberry-top = haut de fraise
pieces-strawberry-bottom = bas de fraise
pieces-fish = poisson
pieces-fish-top = haut de poisson
pieces-fish-bottom = bas de poisson
pieces-key = clé
pieces-key-top = haut de clé
pieces-key-bottom = bas de clé
pieces-mushroom = champignon
pieces-mushroom-top = haut de champignon
pieces-mushroom-bottom = bas de champignon
pieces-rocket = fusée
pieces-rocket-top = haut de fusée
pieces-rocket-bottom = bas de fusée
pieces-tulip = tulipe
pieces-tulip-top = haut de tulipe
pieces-tulip-bottom = bas de tulipe
pieces-cactus = cactus
pieces-cactus-top = haut de cactus
pieces-cactus-bottom = bas de cactus
pieces-letter = lettre { $letter }
pieces-letter-top = haut de lettre { $letter }
pieces-letter-bottom = bas de lettre { $letter }

pieces-lesson-1-title = Tourner une pièce
pieces-lesson-1-idea = Chaque côté montre la moitié d’un dessin, et une croix signale un raccord dont les moitiés ne vont pas ensemble. Les trois pièces épinglées sont déjà bien placées.
pieces-lesson-1-task = Appuyez sur la pièce en bas à droite, puis sur le bouton « { pieces-turn-right } ».
pieces-lesson-1-moral = Chaque raccord montre un dessin entier : c’est ainsi qu’on gagne. Le pourtour ne compte pas.
pieces-lesson-2-title = Un haut avec un bas
pieces-lesson-2-idea = Avoir le même dessin des deux côtés ne suffit pas. Ici, deux hauts de ballon se touchent, et deux hauts de fraise aussi.
pieces-lesson-2-task = Tournez la pièce en bas à droite jusqu’à ce que chaque haut retrouve son bas.
pieces-lesson-2-moral = Cherchez l’autre moitié, et pas seulement le même dessin.
pieces-lesson-3-title = Échanger deux pièces
pieces-lesson-3-idea = Faites glisser une pièce sur une autre pour les échanger, ou appuyez sur l’une puis sur l’autre. L’échange ne les fait pas tourner.
pieces-lesson-3-task = Échangez les deux pièces sans épingle.
pieces-lesson-3-moral = Échanger et tourner : il n’y a pas d’autres coups.
pieces-lesson-4-title = Observer les voisines
pieces-lesson-4-idea = Repérez les deux moitiés qu’il faut à un emplacement. Cherchez ensuite la pièce qui les porte côte à côte, quel que soit son sens.
pieces-lesson-4-task = Échangez les deux pièces libres, puis tournez chacune dans le bon sens.
pieces-lesson-4-moral = D’abord la place, ensuite le sens.
pieces-lesson-5-title = Un raccord peut tromper
pieces-lesson-5-idea = La pièce en haut à droite forme une fraise entière. Mais il faut un bas de gecko sur la ligne du bas, et aucune autre pièce libre n’en a.
pieces-lesson-5-task = Renoncez à la fraise, et réussissez tous les raccords.
pieces-lesson-5-moral = Un seul bon raccord ne prouve pas grand-chose. Quand plus rien ne va, revenez sur la pièce précédente.
pieces-lesson-6-title = Les coins en dernier
pieces-lesson-6-idea = Une fois la croix centrale posée, chaque coin a deux voisines, et peu de pièces s’accordent avec les deux. Ici, il n’y en a qu’une.
pieces-lesson-6-task = Mettez chaque coin à sa place.
pieces-lesson-6-moral = Un coin permet de vérifier rapidement ses deux voisines.
pieces-lesson-7-title = Partir du centre
pieces-lesson-7-idea = C’est le centre qui a le plus de raccords : commencez par lui. Placez deux voisines, puis le coin entre elles, et faites ainsi le tour.
pieces-lesson-7-task = Réussissez tous les raccords. Épinglez les pièces qui ne font aucun doute.
pieces-lesson-7-moral = Résolu. Pendant une partie, si aucune voisine ne convient, essayez une autre pièce au centre.

pieces-lesson-swapped = Ces deux pièces étaient à leur place. Annulez l’échange : il suffit de les tourner.
pieces-lesson-was-right = Cette pièce était dans le bon sens. Le bouton Annuler la remet comme avant.
pieces-lesson-same-halves = Deux hauts ne font pas un dessin, deux bas non plus. Cherchez encore.
pieces-lesson-6-wrong = Aucune des deux pièces n’est à sa place. Annulez, et trouvez celle qui porte les deux moitiés qu’il faut à un coin.
pieces-lesson-7-wrong = Aucune des deux pièces n’est à sa place, même si le raccord est bon pour l’instant. Annulez, et essayez-en une autre qui porte la moitié voulue.

pieces-editor = Tester vos pièces
pieces-begin = Associez chaque dessin à l’un des vôtres.
pieces-to-go =
    { $sides ->
        [one] Encore { $sides } côté.
       *[other] Encore { $sides } côtés.
    }
pieces-draft =
    { $entered ->
        [one] { $size }, { $entered } côté sur { $all }
       *[other] { $size }, { $entered } côtés sur { $all }
    }
pieces-picker = Vos pièces
pieces-picker-side = Pièce { $piece }, { $side } : { $half }
pieces-picker-blank = Pièce { $piece }, { $side } : vide
pieces-picker-half = { $code }, { $half }
pieces-picker-prompt = Choisissez la moitié pour la pièce { $piece }, côté { $side } :
pieces-or-type = Ou tapez-les : nord, est, sud, ouest ; 1 pour un haut, 2 pour un bas
pieces-more-pictures = Plus de dessins
pieces-drop-extra = Retirer les pièces en trop
pieces-clear = Effacer
pieces-copy = Copier les pièces de la partie
pieces-share = Partager
pieces-play = Jouer avec ces pièces

pieces-too-many = Il y a { $entered } pièces, mais une grille { $size } n’en contient que { $area }.
pieces-bad-zero = Pièce { $piece }, « { $word } » : « 0 » n’est pas une lettre (un zéro à la place de la lettre O ?).
pieces-bad-letter = Pièce { $piece }, « { $word } » : « { $found } » n’est pas une lettre de A à Z.
pieces-bad-half = Pièce { $piece }, « { $word } » : « { $found } » n’est ni 1 (un haut) ni 2 (un bas).
pieces-bad-length = Pièce { $piece }, « { $word } » : une pièce a quatre côtés, notés chacun par une lettre et un chiffre, comme S2G2B1G2.

pieces-searching = Recherche…
pieces-not-found = Aucune solution n’a été trouvée en { $seconds } secondes, mais il en existe peut-être une.
pieces-count-distinct = Distinctes, pièces identiques confondues
pieces-count-turning = À rotation de la grille près
pieces-count-raw = Au total, rotations comprises
pieces-count-tried = Pièces essayées par le solveur
pieces-count-difficulty = Difficulté pour cette taille
pieces-show-more = En voir plus (sur { $all })
pieces-solution = Solution { $nth } : pièces { $numbers }, disposées ainsi : { $board }

pieces-print-title = Imprimer et découper
pieces-print = Imprimer
pieces-print-rules = Découpez selon les pointillés. Disposez ensuite les pièces en { $rows } lignes de { $cols }, de sorte que chaque raccord réunisse le haut et le bas d’un même dessin.
pieces-print-sheet = Les pièces { $board }
