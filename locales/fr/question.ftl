question-aim = À chaque étape, c’est votre première tentative qui compte.
question-rules = Déroulez une recherche à la main en choisissant le prochain nœud traité, ou donnez la valeur d’une heuristique pour quelques grilles. Chaque erreur vous est expliquée, puis vous réessayez.

question-control-node = Clic, appui ou Entrée sur un nœud
question-control-node-does = l’extraire de la frontière
question-control-h = Un nombre, puis Entrée
question-control-h-does = donner h
question-type-number = 7
question-type-number-does = prendre ce nœud, ou donner cette valeur de h
question-type-round = nouvelle itération
question-type-round-does = repartir avec une limite plus élevée

question-bfs = Largeur d’abord
question-ucs = Coût uniforme
question-dfs = Profondeur d’abord
question-dls = Profondeur limitée
question-iddfs = Approfondissement itératif
question-greedy = Recherche gloutonne
question-astar = A*
question-wastar = A* pondéré
question-idastar = IDA*
question-dls-with = Profondeur limitée (à { $limit })
question-wastar-with = A* pondéré (w = { $weight })
question-guided = { $algorithm } – { $heuristic }

question-misplaced = Tuiles mal placées
question-manhattan = Distance de Manhattan
question-conflict = Conflits linéaires
question-patterns = Bases de motifs
question-own = Votre heuristique

question-topic = Question
question-algorithm = Algorithme
question-heuristic = Heuristique
question-limit = Limite de profondeur
question-weight = Poids
question-order = La case vide va, dans l’ordre
question-ties = En cas d’égalité
question-ties-any = n’importe quel nœud
question-ties-to =
    { $ties ->
        [h] le plus petit h, puis le plus ancien
        [oldest] le plus ancien
       *[newest] le plus récent
    }
question-steps = Étapes
question-boards = Grilles
question-goal = But
question-goal-last = Case vide à la fin
question-goal-first = Case vide au début
question-goal-snail = Spirale
question-goal-own = Celui du lien
question-own-next = Prochain nœud : { $method }
question-own-h = Valeur de h : { $heuristic }
question-of-steps =
    { $count ->
        [one] { $method }, { $count } étape
       *[other] { $method }, { $count } étapes
    }
question-of-boards =
    { $count ->
        [one] { $heuristic }, { $count } grille
       *[other] { $heuristic }, { $count } grilles
    }
question-format-text = Texte

question-title-next = Prochain nœud ?
question-title-h = Que vaut h ?
question-group = La question
question-done = Fait
question-ask-next = { $method }. Choisissez le prochain nœud. Les numéros suivent l’ordre de création.
question-ask-in-round = { $method }, limite actuelle : { $limit }. Choisissez le prochain nœud. Les numéros suivent l’ordre de création.
question-ask-ties =
    { $ties ->
        [h] À égalité, on prend le plus petit h, puis le plus ancien.
        [oldest] À égalité, on prend le plus ancien.
        [newest] À égalité, on prend le plus récent.
       *[any] À égalité, le choix est libre.
    }
question-ask-misplaced = Comptez les tuiles mal placées. La case vide n’est pas une tuile.
question-ask-manhattan = Donnez la distance de Manhattan. La case vide n’est pas une tuile.
question-ask-conflict = Donnez la distance de Manhattan, plus 2 par tuile qui doit quitter sa ligne ou sa colonne d’arrivée pour en laisser passer d’autres. La case vide n’est pas une tuile.

question-nodes = Nœuds, dans le désordre
question-node = Nœud { $node }
question-new-round = Nouvelle itération
question-g = g { $g }
question-g-h = g { $g }, h { $h }
question-node-board = { "\u00A0" }: { $tiles }
question-spoken-gap = vide
question-captioned = { $name } : { $tiles }

question-h-is = h =
question-check = Valider
question-type-first = Saisissez d’abord la valeur de h.
question-not-a-number = « { $typed } » n’est pas un entier de 0 à { $highest }.

question-board = Grille { $nth } sur { $all }
question-gap = Case vide
question-tile = Tuile { $tile }
question-tile-home = Tuile { $tile }, en place
question-tile-misplaced = Tuile { $tile }, ajoute { $moves } : mal placée
question-tile-away = Tuile { $tile }, ajoute { $moves } : { $distance }
question-rows-away =
    { $rows ->
        [one] à { $rows } ligne de sa place
       *[other] à { $rows } lignes de sa place
    }
question-cols-away =
    { $cols ->
        [one] à { $cols } colonne de sa place
       *[other] à { $cols } colonnes de sa place
    }
question-both-away =
    { $rows ->
        [one] à { $rows } ligne
       *[other] à { $rows } lignes
    } et { $cols ->
        [one] { $cols } colonne
       *[other] { $cols } colonnes
    } de sa place

question-right = Exact.
question-is-goal = Le nœud { $node } est le but.
question-at-limit = Le nœud { $node } est à la limite : il n’est donc pas développé.
question-expanded = Le nœud { $node } est développé. Ses fils : { $children }.
question-round-begins = Une itération commence, avec la limite { $limit }. Fils de la racine : { $children }.
question-child = nœud { $node }
question-child-goal = nœud { $node } (le but)
question-child-repeat = nœud { $node } (déjà vu, écarté)

question-wrong = Non.
question-round-not-over = Une itération ne s’achève que lorsque la frontière est vide, or le nœud { $rival } ne dépasse pas la limite de { $limit }.
question-over-limit = Pour le nœud { $node }, { $value }, ce qui dépasse la limite de { $limit }.
question-not-lowest = { $algorithm } : on prend le nœud qui minimise { $formula }. Le nœud { $node } donne { $value }, mais le nœud { $rival } donne { $lower }.
question-not-shallowest = { $algorithm } : on prend le nœud le moins profond. Le nœud { $node } est à la profondeur { $depth }, mais le nœud { $rival } à la profondeur { $other }.
question-not-deepest = { $algorithm } : on prend le nœud le plus profond. Le nœud { $node } est à la profondeur { $depth }, mais le nœud { $rival } à la profondeur { $other }.
question-tie =
    { $ties ->
        [h] Les nœuds { $node } et { $rival } ont tous deux { $value }. En cas d’égalité, on prend le plus petit h, puis le plus ancien.
        [oldest] Les nœuds { $node } et { $rival } ont tous deux { $value }. En cas d’égalité, on prend le plus ancien.
       *[newest] Les nœuds { $node } et { $rival } ont tous deux { $value }. En cas d’égalité, on prend le plus récent.
    }
question-tie-depth =
    { $ties ->
        [h] Les nœuds { $node } et { $rival } sont tous deux à la profondeur { $depth }. En cas d’égalité, on prend le plus petit h, puis le plus ancien.
        [oldest] Les nœuds { $node } et { $rival } sont tous deux à la profondeur { $depth }. En cas d’égalité, on prend le plus ancien.
       *[newest] Les nœuds { $node } et { $rival } sont tous deux à la profondeur { $depth }. En cas d’égalité, on prend le plus récent.
    }

question-right-h = Exact, h vaut { $answer }.
question-next-board = Grille suivante : { $tiles }.
question-wrong-h = Ce n’est pas { $answer }.
question-slip-gap = C’est ce qu’on obtient en comptant la case vide.
question-slip-conflicts = Il manque les conflits.
question-slip-misplaced = C’est le nombre de tuiles mal placées, pas leur distance.
question-row-conflict =
    { $leaving ->
        [one] Les tuiles { $tiles } sont dans le désordre sur la ligne { $line } : l’une d’elles doit quitter la ligne puis y revenir, ce qui ajoute { $moves } coups.
       *[other] Les tuiles { $tiles } sont dans le désordre sur la ligne { $line } : { $word } d’entre elles doivent quitter la ligne puis y revenir, ce qui ajoute { $moves } coups.
    }
question-col-conflict =
    { $leaving ->
        [one] Les tuiles { $tiles } sont dans le désordre dans la colonne { $line } : l’une d’elles doit quitter la colonne puis y revenir, ce qui ajoute { $moves } coups.
       *[other] Les tuiles { $tiles } sont dans le désordre dans la colonne { $line } : { $word } d’entre elles doivent quitter la colonne puis y revenir, ce qui ajoute { $moves } coups.
    }
question-in-words =
    { $number ->
        [1] une
        [2] deux
        [3] trois
        [4] quatre
        [5] cinq
        [6] six
        [7] sept
        [8] huit
        [9] neuf
        [10] dix
        [11] onze
        [12] douze
        [13] treize
        [14] quatorze
        [15] quinze
       *[other] beaucoup
    }
question-all-home = Toutes les tuiles sont en place.
question-away = Tuiles mal placées : { $tiles }.
question-away-by = Tuiles mal placées : { $tiles }. Leurs distances : { $sum }.

question-all-right = Sans faute !
question-finished = Terminé
question-result = { $right } sur { $all } du premier coup : { $marks } %.
