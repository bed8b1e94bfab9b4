assignment-name = Devoir
assignment-id = Identifiant : { $id }
assignment-change = Modifier
assignment-change-id = Modifier l’identifiant
assignment-full-within =
    { $moves ->
        [0] Pour 100 % : le minimum de coups.
        [one] Pour 100 % : le minimum + { $moves } coup.
       *[other] Pour 100 % : le minimum + { $moves } coups.
    }
assignment-full-for-solving = Note maximale si la grille est résolue.
assignment-by-share = Noté selon votre taux de réussite.
assignment-help-free = Aide sans pénalité.
assignment-hints-free = Indices sans pénalité.
assignment-no-hints = Sans indices.
assignment-no-help = Sans aide.
assignment-being-marked = Résolu. Restez ici le temps de la notation…
assignment-no-marks = Pas encore de note.
assignment-marks = Note : { $marks } %.

assignment-hand-in = Rendez votre relevé.
assignment-sending = Envoi…
assignment-stored = Inscrite au carnet de notes.
assignment-moves-unsaved = Vos derniers coups ne sont pas enregistrés.
assignment-passed = Transmise à la page du cours.
assignment-not-stored = Absente du carnet de notes.
assignment-unreachable = Le carnet de notes est inaccessible.
assignment-review = Mode relecture : rien de nouveau n’est enregistré.
assignment-preview = Mode aperçu : rien n’est enregistré.
assignment-practice = Cette grille ne sert qu’à s’entraîner.
assignment-in-set-record = Reportée sur le relevé.

assignment-moves-failed = Le carnet de notes a reçu votre note, mais pas vos derniers coups. Cette page continue d’essayer.
assignment-marks-failed = Votre note n’est pas arrivée dans le carnet de notes. Cette page réessaie tant qu’elle reste ouverte.
assignment-attempt-closed = Cette tentative est close : votre meilleure note n’est donc pas enregistrée. Commencez une nouvelle tentative.
assignment-preview-failed = Un aperçu n’enregistre rien. Lancez l’activité dans ce navigateur pour envoyer votre note.
assignment-no-minimum = Le minimum, dont dépend la note maximale, n’a pas été trouvé.
assignment-copy-left = La copie conservée par la plateforme du cours reste telle quelle.
assignment-record-to-hand-in = Relevé à rendre
assignment-keep-work = Pour conserver votre travail : { $link }
assignment-own-tab = Continuer dans un nouvel onglet
assignment-back-to-assigned = Grille d’entraînement : revenir à celle du devoir

assignment-whose-won =
    { $moves ->
        [one] Ce navigateur contient une partie gagnée en { $moves } coup. Est-ce la vôtre ?
       *[other] Ce navigateur contient une partie gagnée en { $moves } coups. Est-ce la vôtre ?
    }
assignment-whose-won-tries =
    { $tries ->
        [one] Ce navigateur contient une partie gagnée en { $tries } tentative. Est-ce la vôtre ?
       *[other] Ce navigateur contient une partie gagnée en { $tries } tentatives. Est-ce la vôtre ?
    }
assignment-whose-begun =
    { $moves ->
        [one] Ce navigateur contient une partie commencée, avec { $moves } coup joué. Est-ce la vôtre ?
       *[other] Ce navigateur contient une partie commencée, avec { $moves } coups joués. Est-ce la vôtre ?
    }
assignment-whose-begun-tries =
    { $tries ->
        [one] Ce navigateur contient une partie commencée, avec { $tries } tentative. Est-ce la vôtre ?
       *[other] Ce navigateur contient une partie commencée, avec { $tries } tentatives. Est-ce la vôtre ?
    }
assignment-mine = Oui, c’est la mienne
assignment-not-mine = Non

assignment-own-board = Votre propre grille
assignment-who = Qui joue ?
assignment-id-decides = Le tirage dépend de votre identifiant.
assignment-type-id = Saisissez l’identifiant sous lequel votre enseignant vous connaît.
assignment-student-id = Identifiant étudiant
assignment-work-is-mine = Le travail déjà fait est le mien : le garder
assignment-start = Commencer

assignment-finished = Terminé
assignment-work-removed = Votre travail sur ce devoir a été effacé de ce navigateur.
assignment-start-again = Recommencer

assignment-restoring-bar = Restauration
assignment-restoring = Restauration de votre travail…
assignment-no-record = Il n’y a pas de relevé ici. Un relevé commence par NF1~.
assignment-not-a-record = « { $text } » n’est pas un relevé : un relevé commence par NF1~.
assignment-record-too-long = Un relevé ne peut pas dépasser 1 Mo.
assignment-record-newer = Ce relevé vient d’une version plus récente de Ninefold.
assignment-record-changed = Ce relevé a été tronqué ou modifié : sa somme de contrôle ne correspond pas.
assignment-record-of-other = Ce relevé a été créé sous l’identifiant « { $id } », qui n’est pas le vôtre.
assignment-record-unrelated = Ce relevé ne contient aucun coup joué sur une grille de ce devoir.
