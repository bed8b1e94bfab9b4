lightup-aim = Placez des ampoules pour éclairer toutes les cases.
lightup-rules = Une ampoule éclaire sa ligne et sa colonne jusqu’au premier mur, et ne doit pas en éclairer une autre. Le chiffre d’un mur indique combien de ses quatre cases voisines portent une ampoule.
lightup-picture-lit = Éclairez toutes les cases
lightup-picture-clash = Pas d’ampoules face à face
lightup-picture-clue = Un 2 touche 2 ampoules

lightup-click = Clic ou appui
lightup-click-does = poser ou retirer une ampoule ; en mode Croix, une croix
lightup-right-click = Clic droit ou appui long
lightup-right-click-does = marquer d’une croix une case qui doit rester sans ampoule
lightup-drag = Faire glisser
lightup-drag-does = tracer des croix, ou les effacer si vous partez d’une croix
lightup-arrows = Flèches
lightup-arrows-does = déplacer le curseur
lightup-enter = Entrée ou Espace
lightup-enter-does = comme un clic
lightup-put-keys = L, X, Suppr
lightup-put-keys-does = poser une ampoule, tracer une croix ou vider la case du curseur
lightup-look-key = S
lightup-look-key-does = dire ce que voit la case du curseur dans chaque direction

lightup-type-put = ampoule 3 4
lightup-type-put-does = poser une ampoule en ligne 3, colonne 4 ; de même avec « croix » et « effacer »
lightup-type-where = où sont les ampoules
lightup-type-where-does = les énumérer ; de même avec « croix », « murs », « chiffres » et « chiffre 2 »

lightup-easy = Facile : un chiffre ou une case à la fois
lightup-medium = Moyen : voir ce qu’une ampoule bloquerait
lightup-hard = Difficile : suivre une hypothèse
lightup-deal = { $size }, { $difficulty }
lightup-too-small =
    { $difficulty ->
        [easy] { $size }, c’est trop petit pour une grille symétrique facile : il faut au moins { $least }.
        [medium] { $size }, c’est trop petit pour une grille symétrique de difficulté moyenne : il faut au moins { $least }.
       *[hard] { $size }, c’est trop petit pour une grille symétrique difficile : il faut au moins { $least }.
    }

lightup-dark-counter = Sombres
lightup-modes = Ce que pose un appui
lightup-mode-light = Ampoule
lightup-mode-mark = Croix
lightup-look = Dire ce que voit la case du curseur
lightup-show-errors = Signaler aussitôt les ampoules en conflit et les chiffres non respectés
lightup-won = Tout est éclairé !
lightup-print = Imprimer
lightup-print-lights = Imprimer avec mes ampoules
lightup-share-kit = Description KIT
lightup-share-tatham = ID de partie Tatham
lightup-share-puzzlink = puzz.link

lightup-cell-block = Mur
lightup-cell-clue = Chiffre { $number }
lightup-cell-clue-met = Chiffre { $number }, complet
lightup-cell-clue-over = Chiffre { $number }, trop d’ampoules
lightup-cell-clue-starved = Chiffre { $number }, impossible à compléter
lightup-cell-light = Ampoule
lightup-cell-clash = Ampoule, en conflit avec une autre
lightup-cell-dark = Sombre
lightup-cell-lit = Éclairée
lightup-cell-marked-dark = Croix, sombre
lightup-cell-marked-lit = Croix, éclairée

lightup-hint-light = { $cell }, posez une ampoule ici
lightup-hint-mark = { $cell }, pas d’ampoule ici
lightup-hint-empty = { $cell }, à retirer
lightup-hint-part = { $cell }, fait partie de l’indice

lightup-put-light =
    { $cells ->
        [1] Ampoule en { $place }.
       *[other] Ampoules sur { $cells } cases.
    }
lightup-put-mark =
    { $cells ->
        [1] Croix en { $place }.
       *[other] Croix sur { $cells } cases.
    }
lightup-emptied =
    { $cells ->
        [1] Case vidée en { $place }.
       *[other] { $cells } cases vidées.
    }
lightup-met = Le { $number } en { $place } est complet.
lightup-still-dark =
    { $cells ->
        [one] { $cells } case sombre.
       *[other] { $cells } cases sombres.
    }

lightup-new-clash = L’ampoule en { $place } en éclaire une autre.
lightup-new-over = Le { $number } en { $place } a trop d’ampoules.
lightup-new-starved = Le { $number } en { $place } ne peut plus avoir assez d’ampoules.
lightup-not-solved =
    { $others ->
        [0] Tout est éclairé, mais ce n’est pas résolu. { $fault }
        [one] Tout est éclairé, mais ce n’est pas résolu. { $fault } Il y a { $others } autre erreur.
       *[other] Tout est éclairé, mais ce n’est pas résolu. { $fault } Il y a { $others } autres erreurs.
    }
lightup-fault-clash = Les ampoules en { $first } et en { $second } s’éclairent l’une l’autre.
lightup-fault-over = Le { $number } en { $place } a trop d’ampoules : il en touche { $lights }.
lightup-fault-under = Le { $number } en { $place } manque d’ampoules : il en touche { $lights }.

lightup-sees = Depuis la case { $place }. En haut : { $up }. À droite : { $right }. En bas : { $down }. À gauche : { $left }.
lightup-sees-dark =
    { $cells ->
        [one] { $cells } sombre
       *[other] { $cells } sombres
    }
lightup-sees-marked-dark =
    { $cells ->
        [one] { $cells } croix sombre
       *[other] { $cells } croix sombres
    }
lightup-sees-lit =
    { $cells ->
        [one] { $cells } éclairée
       *[other] { $cells } éclairées
    }
lightup-sees-marked-lit =
    { $cells ->
        [one] { $cells } croix éclairée
       *[other] { $cells } croix éclairées
    }
lightup-sees-edge = bord
lightup-sees-clue = chiffre { $number }
lightup-sees-block = mur
lightup-sees-light = ampoule

lightup-editor = Éditeur
lightup-brushes = Élément à dessiner
lightup-draft = Le brouillon
lightup-cell-empty = Vide
lightup-symmetric = Garder les murs symétriques
lightup-clear = Effacer
lightup-copy-game = Copier la partie
lightup-share = Partager
lightup-play = Jouer
lightup-draft-facts =
    { $blocks ->
        [one] { $size }, { $blocks } mur
       *[other] { $size }, { $blocks } murs
    }
lightup-counting = Décompte des solutions…
lightup-solutions-none = Aucune solution.
lightup-solutions-one = Une seule solution.
lightup-solutions-some = Au moins une solution. Le temps a manqué pour savoir s’il y en a d’autres.
lightup-solutions-unknown = Le solveur n’a pas pu compter les solutions.
lightup-solutions-several = Plusieurs solutions. { lightup-solution-a } et { lightup-solution-b } montrent les ampoules qui diffèrent entre deux d’entre elles.
lightup-solution-a = A
lightup-solution-b = B
lightup-cell-only-in = Vide, ampoule dans la solution { $letter } seulement

lightup-wrong-clash = Deux ampoules s’éclairent l’une l’autre. Annulez, et choisissez une case encore sombre.
lightup-wrong-count = Un mur touche plus d’ampoules que ne l’indique son chiffre. Annulez, et recomptez.
lightup-wrong-mark = Il faut une ampoule là où vous avez mis une croix. Le bouton Annuler retire la croix.
lightup-dead-end = Cette ampoule ne fait partie d’aucune solution. Annulez, et essayez une autre case.
lightup-lesson-1-title = Tout éclairer
lightup-lesson-1-idea = Appuyez sur une case pour y poser une ampoule, et de nouveau pour la retirer. Une ampoule éclaire sa ligne et sa colonne.
lightup-lesson-1-task = Éclairez les cinq cases. Une seule ampoule suffit.
lightup-lesson-1-moral = Toutes les cases sont éclairées : c’est ainsi qu’on gagne.
lightup-lesson-2-title = Séparer les ampoules
lightup-lesson-2-idea = Une ampoule ne doit pas en éclairer une autre : on la pose donc toujours sur une case sombre. Un mur arrête la lumière.
lightup-lesson-2-task = Éclairez toutes les cases autour du mur.
lightup-lesson-2-moral = Les rayons peuvent se croiser. Deux ampoules peuvent même partager une ligne, si un mur les sépare.
lightup-lesson-3-title = Lire les chiffres
lightup-lesson-3-idea = Un chiffre indique combien d’ampoules touchent son mur : au-dessus, en dessous, à gauche ou à droite. Ce 3 n’a que trois cases voisines.
lightup-lesson-3-task = Donnez au 3 ses ampoules.
lightup-lesson-3-wrong = Vous éclairez une case où le 3 a besoin d’une ampoule. Annulez, et restez à côté du 3.
lightup-lesson-3-moral = Commencez toujours par les chiffres qui ont besoin de toutes leurs voisines libres.
lightup-lesson-4-title = Barrer l’impossible
lightup-lesson-4-idea = Un 0 n’admet aucune ampoule à côté de lui, et un chiffre qui a toutes les siennes n’en admet pas d’autre. Barrez ces cases avec le bouton Croix.
lightup-lesson-4-task = Mettez une croix sur chacune des deux voisines du 0. Choisissez ensuite Ampoule : chaque 1 n’a plus qu’une case.
lightup-lesson-4-wrong = Vous éclairez la seule case qui restait à un 1. Annulez, et posez l’ampoule à côté du 1.
lightup-lesson-4-moral = Les croix ne sont que des repères, mais chacune laisse moins de choix à un chiffre.
lightup-lesson-5-title = Une seule source possible
lightup-lesson-5-idea = Les voisines du 0 portent une croix, mais il faut quand même les éclairer. Une seule case libre peut éclairer le coin en haut à gauche.
lightup-lesson-5-task = Éclairez le coin en haut à gauche, puis celui en haut à droite.
lightup-lesson-5-wrong = Vous ne pouvez plus éclairer les deux coins du haut. Annulez, et cherchez quelles cases peuvent les atteindre.
lightup-lesson-5-moral = Quand les chiffres ne vous aident pas, prenez une case sombre et cherchez d’où sa lumière peut venir.
lightup-lesson-6-title = Ne pas bloquer un chiffre
lightup-lesson-6-idea = Une ampoule en ligne 2, colonne 1 éclairerait les deux voisines libres du 1, qui ne pourrait plus avoir la sienne. Il faut donc barrer cette case.
lightup-lesson-6-task = Mettez une croix en ligne 2, colonne 1. D’où éclairer alors le coin en haut à gauche ?
lightup-lesson-6-wrong = Le 1 n’aura pas son ampoule, ou bien une case restera sombre. Annulez, et regardez ce que cette ampoule éclairait.
lightup-lesson-6-moral = Surveillez les cases en diagonale d’un chiffre. Celles d’un 3 n’ont jamais d’ampoule.
lightup-lesson-7-title = Ne pas isoler une case
lightup-lesson-7-idea = Le centre, barré, ne peut être éclairé que par la case à sa gauche ou celle du dessous. Une ampoule dans le coin en bas à gauche les éclairerait toutes les deux.
lightup-lesson-7-task = Mettez une croix dans le coin en bas à gauche, puis terminez.
lightup-lesson-7-wrong = Le centre reste sombre, et plus aucune case ne peut l’éclairer. Annulez, et mettez une croix dans le coin.
lightup-lesson-7-moral = Une ampoule est mal placée si elle ne laisse aucun moyen d’éclairer une case sombre.
lightup-lesson-8-title = Des cases en commun
lightup-lesson-8-idea = Le 2 partage deux cases avec le 1 de droite, qui n’y admet qu’une ampoule. Le 2 a donc aussi besoin de sa troisième voisine.
lightup-lesson-8-task = Posez une ampoule à gauche du 2, puis continuez.
lightup-lesson-8-wrong = Cette ampoule ne fait partie d’aucune solution. Annulez, et comptez ce que chaque chiffre admet encore.
lightup-lesson-8-moral = Deux chiffres qui se touchent par un coin partagent deux cases. Comptez ce que chacun y admet.
lightup-lesson-9-title = Une ampoule pour deux
lightup-lesson-9-idea = Le 1 du coin a deux voisines, qui touchent toutes deux l’autre 1. Où qu’aille son ampoule, elle complète donc aussi l’autre 1.
lightup-lesson-9-task = Mettez une croix au-dessus du 1 du haut, une autre à sa droite, puis terminez.
lightup-lesson-9-wrong = Cette ampoule ne fait partie d’aucune solution. Annulez, et cherchez d’où éclairer chaque case que vous avez exclue.
lightup-lesson-9-moral = On peut exclure des cases avant même de savoir où va l’ampoule.
lightup-lesson-10-title = Suivre une hypothèse
lightup-lesson-10-idea = Imaginez une ampoule dans le coin en bas à gauche. Le 1 du haut aurait besoin du coin en haut à droite, et le 1 du bas n’aurait alors plus de voisine sombre.
lightup-lesson-10-task = Mettez une croix dans le coin en bas à gauche, puis terminez.
lightup-lesson-10-wrong = Avec cette ampoule, un 1 restera incomplet, ou bien une case restera sombre. Annulez, et mettez une croix à sa place.
lightup-lesson-10-moral = C’était la dernière technique : vous voilà de taille pour toutes les grilles difficiles. Pendant une partie, le bouton Essayer permet de suivre une hypothèse, puis de tout annuler.
