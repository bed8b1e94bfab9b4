set-title = Feuille d’exercices
set-total = Devoir
set-marks = Note : { $marks } %.
set-marks-bar = Note
set-unreachable = Le carnet de notes est inaccessible.
set-done-of =
    { $done ->
        [one] { $done } terminé sur { $puzzles }
       *[other] { $done } terminés sur { $puzzles }
    }
set-points =
    { $points ->
        [one] { $points } point
       *[other] { $points } points
    }
set-points-of =
    { $points ->
        [one] { $earned } sur { $points } point
       *[other] { $earned } sur { $points } points
    }
set-entry = { $number }. { $title }
set-kind = { $game } { $options }
set-to-do = À faire
set-begun = Commencé
set-unmarked = Ouvrez-le pour avoir sa note
set-done = Terminé

set-all-puzzles = Exercices
set-puzzle-of = Exercice { $number } sur { $puzzles }
set-next = Suivant
set-finish = Terminer

set-any-order = Faites les exercices dans l’ordre que vous voulez. Un seul relevé les couvrira tous.
set-record = Relevé à rendre
set-save-record = Télécharger le relevé
set-record-note = Il couvre tout ce que vous avez fait jusqu’ici. Si vous continuez, récupérez-le à nouveau.
set-unsaved = Le stockage du navigateur est bloqué ou plein. Récupérez votre relevé avant de partir.
set-adrift = Le cours n’enregistre pas votre travail, et le navigateur risque de l’oublier ici. { $link }
set-lacking =
    { $puzzles ->
        [one] Ce navigateur n’a pas les coups gagnants de l’exercice { $numbers }. Pour qu’ils comptent dans le relevé, restaurez-les depuis un autre relevé ou gagnez de nouveau ici.
       *[other] Ce navigateur n’a pas les coups gagnants des exercices { $numbers }. Pour qu’ils comptent dans le relevé, restaurez-les depuis un autre relevé ou gagnez de nouveau ici.
    }

set-restore-title = Restaurer depuis un relevé
set-your-record = Votre relevé
set-restore-note = Les exercices que vous avez mieux réussis ici restent tels quels.
set-choose-file = Choisir le fichier
set-restore = Restaurer
set-restored =
    { $puzzles ->
        [one] Votre travail sur { $puzzles } exercice est restauré.
       *[other] Votre travail sur { $puzzles } exercices est restauré.
    }
set-nothing-restored = Vous avez déjà tout le travail que contient ce relevé.

set-whose = Ce navigateur contient un travail sur cette feuille, daté du { $date }. Est-ce le vôtre ?
set-whose-undated = Ce navigateur contient un ancien travail sur cette feuille. Est-ce le vôtre ?
set-whose-several = Ce navigateur contient le travail de plusieurs personnes sur cette feuille. Le vôtre en fait-il partie ?
set-mine = Oui, c’est le mien
set-not-mine = Non
set-mine-from = Le mien date du { $date }
set-mine-undated = Le mien est plus ancien
