set-title = Aufgabenblatt
set-total = Aufgabe
set-marks = Bewertung: { $marks } %.
set-marks-bar = Bewertung
set-unreachable = Das Notenbuch ist nicht erreichbar.
set-done-of = { $done } von { $puzzles } erledigt
set-points =
    { $points ->
        [one] { $points } Punkt
       *[other] { $points } Punkte
    }
set-points-of =
    { $points ->
        [one] { $earned } von { $points } Punkt
       *[other] { $earned } von { $points } Punkten
    }
set-entry = { $number }. { $title }
set-kind = { $game } { $options }
set-to-do = Offen
set-begun = Angefangen
set-unmarked = Zum Bewerten öffnen
set-done = Erledigt

set-all-puzzles = Alle Rätsel
set-puzzle-of = Rätsel { $number } von { $puzzles }
set-next = Weiter
set-finish = Fertig

set-any-order = Löse die Rätsel in beliebiger Reihenfolge. Ein Protokoll gilt für alle.
set-record = Protokoll zum Abgeben
set-save-record = Protokoll als Datei speichern
set-record-note = Es enthält alles, was du bisher gemacht hast. Sichere es noch einmal, wenn etwas dazukommt.
set-unsaved = Der Browserspeicher ist gesperrt oder voll. Sichere dein Protokoll, bevor du die Seite verlässt.
set-adrift = Der Kurs speichert deine Arbeit nicht, und im Browser kann sie hier verloren gehen. { $link }
set-lacking =
    { $puzzles ->
        [one] In diesem Browser fehlen die Züge, mit denen du Rätsel { $numbers } gelöst hast. Damit sie im Protokoll zählen, stelle sie aus einem Protokoll wieder her oder löse es hier noch einmal.
       *[other] In diesem Browser fehlen die Züge, mit denen du die Rätsel { $numbers } gelöst hast. Damit sie im Protokoll zählen, stelle sie aus einem Protokoll wieder her oder löse die Rätsel hier noch einmal.
    }

set-restore-title = Aus Protokoll wiederherstellen
set-your-record = Dein Protokoll
set-restore-note = Rätsel, bei denen du hier besser warst, bleiben unverändert.
set-choose-file = Datei wählen
set-restore = Wiederherstellen
set-restored =
    { $puzzles ->
        [one] Deine Arbeit an { $puzzles } Rätsel ist wiederhergestellt.
       *[other] Deine Arbeit an { $puzzles } Rätseln ist wiederhergestellt.
    }
set-nothing-restored = Alles aus diesem Protokoll hast du schon.

set-whose = In diesem Browser wurde schon an diesem Aufgabenblatt gearbeitet ({ $date }). Warst du das?
set-whose-undated = In diesem Browser wurde schon an diesem Aufgabenblatt gearbeitet. Warst du das?
set-whose-several = In diesem Browser haben schon mehrere an diesem Aufgabenblatt gearbeitet. Du auch?
set-mine = Ja, das war ich
set-not-mine = Nein, ich nicht
set-mine-from = Ja, am { $date }
set-mine-undated = Ja, schon früher
