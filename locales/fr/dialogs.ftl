dialogs-try = Essayer
dialogs-coach = Coach
dialogs-solve = Résoudre

dialogs-menu = Menu
dialogs-menu-new-game = Nouvelle partie…
dialogs-menu-open = Ouvrir
dialogs-menu-picture = Image
dialogs-menu-lab = Le labo
dialogs-menu-code = Écrire un solveur
dialogs-menu-manual = Manuel
dialogs-menu-about = À propos
dialogs-teach = Ajouter à un cours
dialogs-learn = Apprendre la méthode

dialogs-menu-site = Ninefold
dialogs-menu-game = Partie
dialogs-menu-help = Aide
dialogs-menu-board = Grille
dialogs-menu-yours = Votre espace

dialogs-new-levels = Choisir un niveau
dialogs-new-more = Plus d’options
dialogs-new-start = Commencer

dialogs-how-to-play = Comment jouer
dialogs-how-try = mémoriser la position ; ensuite, « Garder » conserve les coups joués et « Rejeter » revient à cette position
dialogs-how-keys = Touches
dialogs-how-undo-keys = Ctrl+Z, Ctrl+Y
dialogs-how-undo = annuler, rétablir
dialogs-how-by-ear = À l’oreille ou par écrit
dialogs-how-keys-note = Ces touches fonctionnent quand la grille a le focus. La touche « ? » ouvre cette liste.
dialogs-how-typing-note = Un lecteur d’écran trouve le champ « Coup ou question » après la grille. Les Réglages permettent aussi de l’afficher.

dialogs-share = Partager
dialogs-share-line = Message à partager
dialogs-share-link = Lien vers cette grille
dialogs-share-board = Cette grille
dialogs-share-as-dealt = Comme au départ, sans mes coups
dialogs-share-record = Relevé de cette partie
dialogs-share-practice = Une grille d’entraînement n’a pas de relevé.
dialogs-share-replay = La lecture d’une partie ne donne pas de relevé.
dialogs-share-too-long = Cette partie était trop longue pour être conservée en entier. Pour obtenir un relevé, recommencez-la et gagnez-la.

dialogs-open-title = Ouvrir une grille
dialogs-open-text = Tapez, collez ou déposez une grille
dialogs-open-same-setup = Comme dans cette partie
dialogs-open-file = Choisir un fichier
dialogs-open-reading = Lecture du fichier
dialogs-open-confirm = Ouvrir
dialogs-open-as-answer = Jouer comme réponse
dialogs-open-answer =
    { $moves ->
        [one] C’est une réponse à votre grille. Le bouton Ouvrir en joue { $moves } coup, depuis le début.
       *[other] C’est une réponse à votre grille. Le bouton Ouvrir en joue { $moves } coups, depuis le début.
    }
dialogs-open-preview = La grille telle qu’elle a été lue
dialogs-open-read = Grille lue
dialogs-open-read-size = Grille lue : { $size }

dialogs-review = Analyse
dialogs-review-back = Vous revoilà avant le coup { $number }. Essayez autre chose.

dialogs-finish = Terminer et effacer mon travail
dialogs-finish-title = Terminer sur cet ordinateur
dialogs-finish-removes = Votre travail sera effacé de ce navigateur, pour que la personne suivante ne puisse pas le voir.
dialogs-finish-marks-kept = Votre note reste enregistrée dans le cours.
dialogs-finish-others = Les autres parties de ce devoir jouées sans identifiant seront aussi effacées.
dialogs-finish-undelivered = Votre travail n’est pas arrivé en entier dans le carnet de notes. Copiez d’abord votre relevé.
dialogs-finish-copy-first = Copiez d’abord votre relevé : il ne restera peut-être rien d’autre.
dialogs-finish-record = Votre relevé
dialogs-finish-confirm = Effacer mon travail
