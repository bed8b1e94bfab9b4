grades-assignment = Devoir
grades-id = Identifiant : { $id }
grades-change = Modifier
grades-change-id = Modifier l’identifiant
grades-full-within =
    { $moves ->
        [0] Pour 100 % : le minimum de coups.
        [one] Pour 100 % : le minimum + { $moves } coup.
       *[other] Pour 100 % : le minimum + { $moves } coups.
    }
grades-full-for-solving = Note maximale si la grille est résolue.
grades-by-share = Noté selon votre taux de réussite.
grades-help-free = Aide sans pénalité.
grades-hints-free = Indices sans pénalité.
grades-no-hints = Sans indices.
grades-no-help = Sans aide.
grades-being-marked = Résolu. Restez ici le temps de la notation…
grades-no-marks = Pas encore de note.
grades-marks = Note : { $marks } %.

grades-hand-in = Rendez votre relevé.
grades-sending = Envoi…
grades-stored = Inscrite au carnet de notes.
grades-moves-unsaved = Vos derniers coups ne sont pas enregistrés.
grades-passed = Transmise à la page du cours.
grades-not-stored = Absente du carnet de notes.
grades-unreachable = Le carnet de notes est inaccessible.
grades-review = Mode relecture : rien de nouveau n’est enregistré.
grades-preview = Mode aperçu : rien n’est enregistré.
grades-practice = Cette grille ne sert qu’à s’entraîner.
grades-in-set-record = Reportée sur le relevé.

grades-moves-failed = Le carnet de notes a reçu votre note, mais pas vos derniers coups. Cette page continue d’essayer.
grades-marks-failed = Votre note n’est pas arrivée dans le carnet de notes. Cette page réessaie tant qu’elle reste ouverte.
grades-attempt-closed = Cette tentative est close : votre meilleure note n’est donc pas enregistrée. Commencez une nouvelle tentative.
grades-preview-failed = Un aperçu n’enregistre rien. Lancez l’activité dans ce navigateur pour envoyer votre note.
grades-no-minimum = Le minimum, dont dépend la note maximale, n’a pas été trouvé.
grades-copy-left = La copie conservée par la plateforme du cours reste telle quelle.
grades-record-to-hand-in = Relevé à rendre
grades-keep-work = Pour conserver votre travail : { $link }
grades-own-tab = Continuer dans un nouvel onglet
grades-back-to-assigned = Grille d’entraînement : revenir à celle du devoir

grades-whose-won =
    { $moves ->
        [one] Ce navigateur contient une partie gagnée en { $moves } coup. Est-ce la vôtre ?
       *[other] Ce navigateur contient une partie gagnée en { $moves } coups. Est-ce la vôtre ?
    }
grades-whose-won-tries =
    { $tries ->
        [one] Ce navigateur contient une partie gagnée en { $tries } tentative. Est-ce la vôtre ?
       *[other] Ce navigateur contient une partie gagnée en { $tries } tentatives. Est-ce la vôtre ?
    }
grades-whose-begun =
    { $moves ->
        [one] Ce navigateur contient une partie commencée, avec { $moves } coup joué. Est-ce la vôtre ?
       *[other] Ce navigateur contient une partie commencée, avec { $moves } coups joués. Est-ce la vôtre ?
    }
grades-whose-begun-tries =
    { $tries ->
        [one] Ce navigateur contient une partie commencée, avec { $tries } tentative. Est-ce la vôtre ?
       *[other] Ce navigateur contient une partie commencée, avec { $tries } tentatives. Est-ce la vôtre ?
    }
grades-mine = Oui, c’est la mienne
grades-not-mine = Non

grades-own-board = Votre propre grille
grades-who = Qui joue ?
grades-id-decides = Le tirage dépend de votre identifiant.
grades-type-id = Saisissez l’identifiant sous lequel votre enseignant vous connaît.
grades-student-id = Identifiant étudiant
grades-work-is-mine = Le travail déjà fait est le mien : le garder
grades-start = Commencer

grades-finished = Terminé
grades-work-removed = Votre travail sur ce devoir a été effacé de ce navigateur.
grades-start-again = Recommencer

grades-restoring-bar = Restauration
grades-restoring = Restauration de votre travail…
grades-no-record = Il n’y a pas de relevé ici. Un relevé commence par NF1~.
grades-not-a-record = « { $text } » n’est pas un relevé : un relevé commence par NF1~.
grades-record-too-long = Un relevé ne peut pas dépasser 1 Mo.
grades-record-newer = Ce relevé vient d’une version plus récente de Ninefold.
grades-record-changed = Ce relevé a été tronqué ou modifié : sa somme de contrôle ne correspond pas.
grades-record-of-other = Ce relevé a été créé sous l’identifiant « { $id } », qui n’est pas le vôtre.
grades-record-unrelated = Ce relevé ne contient aucun coup joué sur une grille de ce devoir.
