solver-no-solution-yet = Aucune solution trouvée pour l’instant.
solver-no-step-yet = Aucune déduction trouvée pour l’instant.
solver-not-ruled-out = Il est peut-être encore possible de vider la grille.
solver-tries = Aucune solution trouvée en { $tries } tentatives.

solver-not-loaded = Impossible de charger le solveur. Vérifiez votre connexion, ou rechargez la page.
solver-crashed = Le solveur a échoué : { $detail }
solver-wrong-reply = Le solveur a répondu à une autre question.
solver-missing = Le jeu { $title } n’a pas de solveur.
solver-wrong-known-moves = Les coups connus ne résolvent pas la grille.
solver-not-won = Seule une partie gagnée peut être analysée.
solver-no-board = Aucune grille { $size } de cette difficulté n’a été trouvée. Essayez une autre graine.
solver-no-board-at-distance =
    { $moves ->
        [one] Aucune grille dont la case vide est à sa place ne se trouve à { $moves } coup de ce but.
       *[other] Aucune grille dont la case vide est à sa place ne se trouve à { $moves } coups de ce but.
    }
solver-no-puzzle =
    { $difficulty ->
        [easy] Aucune grille { $size } facile n’a été trouvée. Essayez une taille plus grande.
        [medium] Aucune grille { $size } de difficulté moyenne n’a été trouvée. Essayez une taille plus grande.
       *[hard] Aucune grille { $size } difficile n’a été trouvée. Essayez une taille plus grande.
    }

solver-no-solution = Ce casse-tête n’a pas de solution.
solver-single-marble = La grille ne peut plus être vidée : une couleur n’a qu’une seule bille.
solver-always-stuck = La grille ne peut plus être vidée : toutes les suites de coups mènent à une impasse.
solver-too-few-pairs = Ces pièces n’ont pas de solution : la grille compte { $seams } raccords, mais leurs hauts et leurs bas ne permettent d’en former que { $pairs }.
solver-no-arrangement = Ces pièces n’ont pas de solution : chaque disposition laisse un raccord incorrect.

solver-sliding-solved = La grille est déjà résolue.
solver-minimum =
    { $moves ->
        [one] Le minimum est de { $moves } coup.
       *[other] Le minimum est de { $moves } coups.
    }
solver-building-tables = Calcul des tables.
solver-bound =
    { $moves ->
        [one] Aucune solution en moins de { $moves } coup.
       *[other] Aucune solution en moins de { $moves } coups.
    }
solver-slide =
    { $way ->
        [up] Glissez la tuile { $tile } vers le haut.
        [right] Glissez la tuile { $tile } à droite.
        [down] Glissez la tuile { $tile } vers le bas.
       *[left] Glissez la tuile { $tile } à gauche.
    }
solver-parity = Cette grille n’a pas de solution. Nombre d’inversions (paires de tuiles dans le mauvais ordre) : { $inversions }, contre { $goal_inversions } pour le but. Or aucun coup n’en change la parité.
solver-parity-with-rows = Cette grille n’a pas de solution. Son nombre d’inversions (paires de tuiles dans le mauvais ordre) est { $inversions } et sa case vide est en ligne { $row }, soit un total de { $sum }. Pour le but, c’est { $goal_inversions } et la ligne { $goal_row }, soit { $goal_sum }. Or aucun coup ne change la parité de ce total.
solver-other-goals = On peut en revanche atteindre le but { $goals }.
solver-goal-last = « vide à la fin »
solver-goal-first = « vide au début »
solver-goal-snail = « spirale »

solver-clears = Cette solution vide la grille, pour un score de { $score }.
solver-best-found = Le meilleur score trouvé est de { $score }.
solver-best-possible = Le meilleur score possible est de { $score }.
solver-winnable-unknown = Aucune position gagnable n’a été trouvée parmi les précédentes.
solver-winnable-never = Cette grille était impossible à vider dès le départ.
solver-winnable =
    { $moves ->
        [0] La grille peut encore être vidée.
        [one] En reculant d’un coup, on peut encore vider la grille.
       *[other] En reculant de { $moves } coups, on peut encore vider la grille.
    }

solver-some-solution = Voici une solution ; il y en a peut-être d’autres.
solver-only-solution = C’est la seule solution.
solver-one-of-several = C’est une solution parmi d’autres.
solver-lightup-solved = La grille est résolue.
solver-needs-one = Le { $number } en { $clue } n’a plus qu’une voisine libre : il y faut donc une ampoule.
solver-needs-rest =
    { $free ->
        [2] Le { $number } en { $clue } attend encore deux ampoules et n’a plus que deux voisines libres.
       *[3] Le { $number } en { $clue } attend encore trois ampoules et n’a plus que trois voisines libres.
    }
solver-needs-all =
    { $free ->
        [2] Le { $number } en { $clue } n’a que deux voisines libres : chacune reçoit donc une ampoule.
        [3] Le { $number } en { $clue } n’a que trois voisines libres : chacune reçoit donc une ampoule.
       *[4] Le { $number } en { $clue } n’a que quatre voisines libres : chacune reçoit donc une ampoule.
    }
solver-satisfied =
    { $number ->
        [0] Le { $number } en { $clue } n’admet aucune ampoule à côté de lui.
        [one] Le { $number } en { $clue } a son ampoule : il n’en admet pas d’autre.
       *[other] Le { $number } en { $clue } a toutes ses ampoules : il n’en admet pas d’autre.
    }
solver-lights-itself = Aucune autre case ne peut éclairer la case { $dark } : il lui faut sa propre ampoule.
solver-only-source = Seule une ampoule en { $source } peut éclairer la case { $dark }.
solver-light-too-many = Avec une ampoule en { $place }, le { $number } en { $clue } en aurait trop.
solver-light-too-few = Avec une ampoule en { $place }, le { $number } en { $clue } n’aurait plus assez de voisines libres.
solver-light-dark = Avec une ampoule en { $place }, plus rien ne pourrait éclairer la case { $dark }.
solver-pair-forces = Le { $other_number } en { $other_clue } n’admet qu’une ampoule sur les deux cases qu’il partage avec le { $number } en { $clue }. Ce dernier a donc besoin de toutes ses autres voisines libres.
solver-pair-forbids = Le { $number } en { $clue } a besoin d’une ampoule sur l’une des deux cases qu’il partage avec le { $other_number } en { $other_clue }. Ce dernier ne peut donc pas en avoir ailleurs.
solver-deep-search =
    { $light ->
        [yes] Aucun raisonnement simple ne suffit ici : seule une recherche poussée montre qu’il faut une ampoule en { $place }.
       *[no] Aucun raisonnement simple ne suffit ici : seule une recherche poussée montre qu’il ne faut pas d’ampoule en { $place }.
    }
solver-choice = Aucun coup forcé n’a été trouvé, mais une solution place une ampoule en { $place }.
solver-free-choice = Il y a plusieurs solutions et aucun coup n’est forcé, mais l’une d’elles place une ampoule en { $place }.
solver-wrong-light = L’ampoule en { $place } est une erreur : aucune solution n’en a à cet endroit.
solver-wrong-mark = La croix en { $place } est une erreur : il faut une ampoule à cet endroit.
solver-joint-mistake =
    { $light ->
        [yes] Aucune solution ne concilie l’ampoule en { $place } et vos autres coups mis en évidence : retirez-la.
       *[no] Aucune solution ne concilie la croix en { $place } et vos autres coups mis en évidence : retirez-la.
    }

solver-if-fills =
    { $light ->
        [yes] Une ampoule en { $place } compléterait le { $number } en { $clue }.
       *[no] Sans ampoule en { $place }, le { $number } en { $clue } serait complet.
    }
solver-if-forces-one =
    { $light ->
        [yes] Une ampoule en { $place } en imposerait une autre en { $first }.
       *[no] Sans ampoule en { $place }, il en faudrait une en { $first }.
    }
solver-if-forces-two =
    { $light ->
        [yes] Une ampoule en { $place } en imposerait deux autres, en { $first } et en { $second }.
       *[no] Sans ampoule en { $place }, il en faudrait une en { $first } et une en { $second }.
    }
solver-if-forces-more =
    { $light ->
        [yes] Une ampoule en { $place } en imposerait { $count } autres, la première en { $first }.
       *[no] Sans ampoule en { $place }, il en faudrait { $count } ailleurs, la première en { $first }.
    }
solver-then-too-many = Le { $number } en { $clue } aurait alors trop d’ampoules.
solver-then-too-few = Le { $number } en { $clue } n’aurait alors plus assez de voisines libres.
solver-then-dark = Plus rien ne pourrait alors éclairer la case { $dark }.

solver-count =
    { $exact ->
        [yes] { $count }
       *[no] au moins { $count }
    }
solver-none-so-far = Aucune solution trouvée jusqu’ici.
solver-ways =
    { $ways ->
        [one] Ces pièces ont { $ways } solution.
       *[other] Ces pièces ont { $ways } solutions.
    }
solver-ways-at-least =
    { $ways ->
        [one] Ces pièces ont au moins { $ways } solution.
       *[other] Ces pièces ont au moins { $ways } solutions.
    }
solver-distance =
    { $moves ->
        [0] Tous les raccords sont déjà corrects.
        [one] La solution la plus proche est à { $moves } coup.
       *[other] La solution la plus proche est à { $moves } coups.
    }
solver-breaks-pin = Aucune solution trouvée ne respecte toutes vos épingles.
solver-piece-moved =
    { $turn ->
       *[none] La pièce qui était en { $from } va en { $to }.
        [right] La pièce qui était en { $from } va en { $to }, avec un quart de tour à droite.
        [half] La pièce qui était en { $from } va en { $to }, avec un demi-tour.
        [left] La pièce qui était en { $from } va en { $to }, avec un quart de tour à gauche.
    }
solver-piece-turned =
    { $turn ->
        [right] La pièce en { $place } était à sa place, mais il lui fallait un quart de tour à droite.
        [half] La pièce en { $place } était à sa place, mais il lui fallait un demi-tour.
       *[left] La pièce en { $place } était à sa place, mais il lui fallait un quart de tour à gauche.
    }
