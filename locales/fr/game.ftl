game-daily-title = { $title } du { $day }
game-level-title = { $title }, niveau { $level }
game-with-options = { $title }, { $options }
game-options-button = Taille et options : { $deal }
game-menu = Menu

game-dealing-bar = Tirage
game-dealing-board = Tirage de la grille…
game-no-board-in-time = Aucune grille n’a été trouvée à temps. Essayez une taille plus petite.
game-bad-link = Impossible d’ouvrir ce lien. { $detail }
game-not-here = Le jeu { $title } n’est pas disponible sur cette page.
game-daily-too-early = Le défi du { $day } n’est pas encore sorti. Nous sommes le { $today }.
game-save-newer = Une partie enregistrée vient d’une version plus récente de Ninefold.
game-save-damaged = Une partie enregistrée est endommagée.
game-save-set-aside = Elle est conservée telle quelle dans Mes parties, sous « Mises de côté ».

game-start-new = Nouvelle partie
game-last-result = Dernier résultat
game-stop-coach = Arrêter le coach
game-do-it = Appliquer
game-dismiss = Fermer
game-play-this-one = Jouer celle-ci
game-play = Lecture
game-pause = Pause
game-step = Avancer
game-stop = Arrêter
game-speed = Vitesse ×{ $speed }
game-solver-working = Le solveur cherche

game-trial = Essai { $depth }
game-keep = Garder
game-discard = Rejeter
game-trial-begun = Position mémorisée. Essayez des coups, puis choisissez Garder ou Rejeter.
game-too-many-trials = Pas plus de { $most } essais à la fois. Gardez-en ou rejetez-en un d’abord.
game-trial-kept =
    { $moves ->
        [one] { $moves } coup gardé, en une seule étape.
       *[other] { $moves } coups gardés, en une seule étape.
    }
game-trial-discarded =
    { $moves ->
        [one] { $moves } coup rejeté. Le bouton Rétablir le rejoue.
       *[other] { $moves } coups rejetés. Le bouton Rétablir les rejoue.
    }
game-trial-empty = L’essai s’est terminé sans aucun coup.
game-trials-ended =
    { $trials ->
        [one] { $trials } essai en cours a pris fin.
       *[other] { $trials } essais en cours ont pris fin.
    }

game-new = Nouvelle partie.
game-opened = Grille ouverte.
game-resumed = Reprise d’une ancienne partie.
game-previous = Retour à la partie précédente.
game-followed = La partie reprend à son dernier enregistrement.
game-undone = Annulé.
game-redone = Rétabli.
game-restarted = Retour au départ.
game-restart-undone = Retour au départ annulé.
game-moves-made =
    { $moves ->
        [one] { $moves } coup joué.
       *[other] { $moves } coups joués.
    }
game-tries-made =
    { $tries ->
        [one] { $tries } tentative faite.
       *[other] { $tries } tentatives faites.
    }
game-mistake-stands = Une erreur ne peut pas être annulée.
game-coach-off = Le coach est arrêté.
game-coach-left = Le coach s’est arrêté, pour que cette partie reste sans aide.

game-dealing = Tirage…
game-thinking = Recherche…
game-found =
    { $moves ->
        [one] Solution en { $moves } coup trouvée ; le solveur cherche mieux.
       *[other] Solution en { $moves } coups trouvée ; le solveur cherche mieux.
    }
game-playing-solution =
    { $moves ->
        [one] Lecture d’une solution en { $moves } coup.
       *[other] Lecture d’une solution en { $moves } coups.
    }
game-playing-minimum =
    { $moves ->
        [one] Lecture d’une solution en { $moves } coup, le minimum.
       *[other] Lecture d’une solution en { $moves } coups, le minimum.
    }
game-out-of-time = Aucune solution n’a été trouvée à temps.
game-stopped = Solveur arrêté.
game-has-changed = La partie a changé depuis que le solveur l’a examinée.

game-playing-answer =
    { $moves ->
        [one] Lecture d’une réponse : { $moves } coup.
       *[other] Lecture d’une réponse : { $moves } coups.
    }
game-wrong-step = L’étape { $step } est incorrecte. { $detail }
game-answer-ends = La réponse s’arrête ici, sans résoudre le casse-tête.
game-line-read = La ligne { $line } a été lue.
game-lines-read = Les lignes { $first } à { $last } ont été lues.

game-cannot-save = Impossible d’enregistrer cette partie : le stockage du navigateur est bloqué ou plein.
game-storage-nearly-full = Le stockage du navigateur est presque plein. Faites de la place dans Mes parties.
game-unsolvable = Cette grille n’a pas de solution.

game-rules = Les règles
game-got-it = Compris

game-solved = Résolu !
game-retry-is-helped = Si vous rejouez cette grille, la partie comptera comme jouée avec aide.
game-retry-from-here = Reprendre ici
game-read-position = Lire cette position

game-share = Partager
game-share-link = Lien vers ce casse-tête

game-show-timer = Afficher le chrono
game-animate = Animer les coups
game-play-sounds = Activer les sons
game-show-typing = Afficher le champ de saisie des coups (pour la commande vocale)
