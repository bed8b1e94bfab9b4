my-games-tabs = Bereiche dieser Seite
my-games-saved = Gespeichert
my-games-history = Verlauf
my-games-bests = Bestwerte
my-games-manual = Diese Seite im Handbuch

my-games-storage-blocked = Dieser Browser sperrt hier den Speicher, deshalb wird keins deiner Spiele gespeichert.
my-games-storage-tight = Der Browserspeicher ist fast voll, und neue Züge werden vielleicht bald nicht mehr gespeichert. Exportiere ein Backup und lösche dann, was du nicht brauchst. Bilder belegen am meisten Platz.
my-games-storage-lasts = All das bleibt in diesem Browser, bis du es löschst oder die Browserdaten entfernst.
my-games-storage-may-go = Der Browser löscht all das womöglich, wenn der Platz knapp wird, du einige Tage nicht hier warst oder ein privates Fenster geschlossen wird. Exportiere zur Sicherheit ein Backup.

my-games-none = Hier ist noch nichts. Jedes angefangene Spiel wird nach jedem Zug gespeichert und wartet hier, bis du es zu Ende spielst.
my-games-assignments = Aufgaben
my-games-assignments-note = Sie bleiben, bis du sie löschst. Was du von hier aus spielst, wird an keinen Kurs gesendet: Gib dafür das Protokoll ab.
my-games-in-progress = Angefangen
my-games-in-progress-note = Von den Spielen, die du für ein neues verlassen hast, bleiben die letzten { $games } erhalten. Ältere werden gelöscht.
my-games-code = Dein Python-Code
my-games-code-note = Er bleibt, bis du ihn löschst.
my-games-puzzles = Deine Rätsel
my-games-pictures = Deine Bilder
my-games-set-aside = Beiseitegelegt
my-games-they-stay = Sie bleiben, bis du sie löschst.
my-games-latest-results = Letzte Ergebnisse
my-games-result =
    { $moves ->
        [one] { $moves } Zug in { $time }
       *[other] { $moves } Züge in { $time }
    }
my-games-result-helped =
    { $moves ->
        [one] { $moves } Zug in { $time }, mit Hilfe
       *[other] { $moves } Züge in { $time }, mit Hilfe
    }

my-games-draft = Rätsel { $number }
my-games-draft-copy = { $name } (Kopie)
my-games-untitled = Ohne Titel
my-games-your-picture = Dein Bild
my-games-undated-save = Mit einer früheren Version gespeichert
my-games-finished =
    { $moves ->
        [one] Geschafft in { $moves } Zug
       *[other] Geschafft in { $moves } Zügen
    }
my-games-finished-tries =
    { $tries ->
        [one] Geschafft mit { $tries } Versuch
       *[other] Geschafft mit { $tries } Versuchen
    }
my-games-stuck =
    { $moves ->
        [one] Sackgasse nach { $moves } Zug
       *[other] Sackgasse nach { $moves } Zügen
    }
my-games-stuck-tries =
    { $tries ->
        [one] Sackgasse nach { $tries } Versuch
       *[other] Sackgasse nach { $tries } Versuchen
    }
my-games-figure = { $label }: { $value }
my-games-with-help = Mit Hilfe
my-games-student = Kennung { $id }
my-games-marks = Bewertung: { $marks } %
my-games-marks-no-link = Bewertung und Protokoll siehst du, wenn du den Link der Aufgabe noch einmal öffnest.
my-games-marks-unknown = Die Bewertung hängt vom Minimum ab, und das steht noch nicht fest.
my-games-code-lines =
    { $lines ->
        [one] Python, { $lines } Zeile
       *[other] Python, { $lines } Zeilen
    }
my-games-code-versions =
    { $versions ->
        [one] { $versions } frühere Version
       *[other] { $versions } frühere Versionen
    }
my-games-editor = Editor für { $game }
my-games-try-again = Drücke hier, um es erneut zu versuchen.
my-games-newer = Aus einer neueren Version
my-games-newer-advice = Geh online und lade die Seite neu, um den Spielstand zu öffnen.
my-games-damaged = Beschädigter Spielstand
my-games-damaged-advice = Er lässt sich nicht lesen.
my-games-download = Drücke hier, um ihn herunterzuladen.
my-games-delete = { $title } löschen
my-games-deleted = „{ $title }“ wurde gelöscht.
my-games-cant-open = Öffnen nicht möglich: Der Browserspeicher ist gesperrt oder voll.
my-games-cant-bring-back = Zurückholen nicht möglich: Der Browserspeicher ist voll.

my-games-hidden = Unter einer Kennung bearbeitet
my-games-hidden-press = Drücke hier, wenn das von dir ist.
my-games-id-title = Ist das von dir?
my-games-id-ask = Das wurde unter einer Kennung bearbeitet. Gib deine ein, um es zu sehen.
my-games-id-label = Kennung (z. B. Matrikelnummer)
my-games-id-wrong = Das wurde unter einer anderen Kennung bearbeitet.
my-games-id-show = Meine Arbeit zeigen
my-games-id-shown = Du siehst die Arbeit von { $id }.
my-games-remove-all = Das löscht alle deine Aufgaben samt deiner Kennung aus diesem Browser.
my-games-remove-warning = Kopiere zuerst alle Protokolle, die du noch abgeben musst.

my-games-history-none = Hier ist noch nichts. Jedes gewonnene Spiel wird mit Zeit und Zügen eingetragen.
my-games-choose-group = Spiel und Größe
my-games-not-dealt = { $deal } (Level, Tagesrätsel oder gewählte Bretter)
my-games-choose-figure = Wert
my-games-pace = Züge pro Sekunde
my-games-best-game = Bestes Spiel
my-games-best-average = Bester Schnitt aus{ "\u00A0" }{ $games }
my-games-latest = Zuletzt { $value }
my-games-history-note = Beim Schnitt fallen das beste und das schlechteste Spiel weg. Spiele mit Hilfe zählen nicht, ebenso wenig ein zweiter Sieg im selben Spiel.
my-games-chart =
    { $figure ->
       *[time] Zeit je Spiel, für { $games } Spiele. Die Werte stehen in der Tabelle.
        [moves] Züge je Spiel, für { $games } Spiele. Die Werte stehen in der Tabelle.
        [score] Punkte je Spiel, für { $games } Spiele. Die Werte stehen in der Tabelle.
        [pace] Züge pro Sekunde je Spiel, für { $games } Spiele. Die Werte stehen in der Tabelle.
    }
my-games-game = Spiel
my-games-uncounted = Zählt nicht
my-games-line-of-5 = Schnitt aus 5
my-games-line-of-12 = Schnitt aus 12
my-games-table = Ergebnisse, neueste zuerst
my-games-average = Schnitt aus{ "\u00A0" }{ $games }
my-games-undated = Ohne Datum
my-games-row =
    { $moves ->
        [one] { $moves } Zug in { $time }.
       *[other] { $moves } Züge in { $time }.
    }
my-games-row-helped = Mit Hilfe.
my-games-row-repeat = Schon einmal gewonnen.
my-games-show-latest = Die letzten { $games } zeigen
my-games-show-all = Alle zeigen
my-games-export-csv = Als CSV exportieren

my-games-bests-none = Noch kein Bestwert. Gewinne dafür ein neues Spiel ohne Hilfe.
my-games-bests-note = Es zählt nur dein erster Sieg auf einem zufälligen Brett, und nur ohne Hilfe.
my-games-best-time = Zeit

my-games-export = Export
my-games-import = Import
my-games-import-no-backup = Diese Datei ist kein Backup von Ninefold: Ein solches beginnt mit „Ninefold backup“.
my-games-import-newer = Dieses Backup stammt aus einer neueren Version von Ninefold.
my-games-import-cut-off = Dieses Backup ist unvollständig: Das Ende fehlt. Es wurde nichts importiert.
my-games-import-damaged = Dieses Backup wurde nach dem Export verändert oder beschädigt. Es wurde nichts importiert.
my-games-import-unsaved = Der Browserspeicher ist gesperrt oder zu voll für dieses Backup. Es wurde nichts importiert.
my-games-nothing-added = Nichts hinzugefügt: Dieser Browser hat schon alle Spiele und Fortschritte aus dem Backup.
my-games-added = Hinzugefügt: { $list }.
my-games-added-games =
    { $count ->
        [one] { $count } Spiel
       *[other] { $count } Spiele
    }
my-games-added-drafts =
    { $count ->
        [one] { $count } eigenes Rätsel
       *[other] { $count } eigene Rätsel
    }
my-games-added-code =
    { $count ->
        [one] { $count } Version deines Codes
       *[other] { $count } Versionen deines Codes
    }
my-games-added-pictures =
    { $count ->
        [one] { $count } Bild
       *[other] { $count } Bilder
    }
my-games-added-results =
    { $count ->
        [one] { $count } Ergebnis
       *[other] { $count } Ergebnisse
    }
my-games-added-days =
    { $count ->
        [one] { $count } gelöstes Tagesrätsel
       *[other] { $count } gelöste Tagesrätsel
    }
my-games-added-levels =
    { $count ->
        [one] { $count } gelöstes Level
       *[other] { $count } gelöste Level
    }
my-games-added-bests =
    { $count ->
        [one] { $count } Bestwert
       *[other] { $count } Bestwerte
    }
my-games-added-lessons =
    { $count ->
        [one] { $count } geschaffte Lektion
       *[other] { $count } geschaffte Lektionen
    }
my-games-added-coursework =
    { $count ->
        [one] { $count } Rätsel aus einem Kurs
       *[other] { $count } Rätsel aus Kursen
    }
my-games-added-assignments =
    { $count ->
        [one] { $count } selbst erstellte Aufgabe
       *[other] { $count } selbst erstellte Aufgaben
    }
my-games-added-helped =
    { $count ->
        [one] { $count } Vermerk über genutzte Hilfe
       *[other] { $count } Vermerke über genutzte Hilfe
    }
my-games-added-settings =
    { $count ->
        [one] { $count } Einstellung
       *[other] { $count } Einstellungen
    }
my-games-added-aside =
    { $count ->
        [one] { $count } beiseitegelegter Spielstand
       *[other] { $count } beiseitegelegte Spielstände
    }
my-games-added-other =
    { $count ->
        [one] { $count } sonstiger Eintrag
       *[other] { $count } sonstige Einträge
    }
