dialogs-try = Probieren
dialogs-coach = Coach
dialogs-solve = Lösen

dialogs-menu = Menü
dialogs-menu-new-game = Neues Spiel …
dialogs-menu-open = Öffnen
dialogs-menu-picture = Bild
dialogs-menu-lab = Labor
dialogs-menu-code = Solver schreiben
dialogs-menu-manual = Handbuch
dialogs-menu-about = Info
dialogs-teach = Im Kurs einsetzen
dialogs-learn = Lösen lernen

dialogs-menu-site = Ninefold
dialogs-menu-game = Spiel
dialogs-menu-help = Hilfe
dialogs-menu-board = Brett
dialogs-menu-yours = Dein Bereich

dialogs-new-levels = Level spielen
dialogs-new-more = Mehr
dialogs-new-start = Starten

dialogs-how-to-play = Anleitung
dialogs-how-try = diese Stellung merken; die Züge danach mit „Behalten“ übernehmen oder mit „Verwerfen“ zurücknehmen
dialogs-how-keys = Tasten
dialogs-how-undo-keys = Strg+Z, Strg+Y
dialogs-how-undo = rückgängig, wiederholen
dialogs-how-by-ear = Nach Gehör oder per Texteingabe
dialogs-how-keys-note = Diese Tasten gelten, solange das Brett den Fokus hat. ? öffnet diese Liste.
dialogs-how-typing-note = Screenreader finden nach dem Brett das Eingabefeld „Zug oder Frage“. In den Einstellungen lässt es sich für alle einblenden.

dialogs-share = Teilen
dialogs-share-line = Text zum Teilen
dialogs-share-link = Link zu diesem Brett
dialogs-share-board = Dieses Brett
dialogs-share-as-dealt = Wie am Anfang, ohne meine Züge
dialogs-share-record = Protokoll dieses Spiels
dialogs-share-practice = Für ein Übungsbrett gibt es kein Protokoll.
dialogs-share-replay = Für eine Wiedergabe gibt es kein Protokoll.
dialogs-share-too-long = Dieses Spiel war zu lang, um es ganz zu speichern. Für ein Protokoll musst du es neu starten und gewinnen.

dialogs-open-title = Brett öffnen
dialogs-open-text = Brett eingeben, einfügen oder hierher ziehen
dialogs-open-same-setup = Wie in diesem Spiel
dialogs-open-file = Datei wählen
dialogs-open-reading = Datei wird gelesen
dialogs-open-confirm = Öffnen
dialogs-open-as-answer = Als Antwort abspielen
dialogs-open-answer =
    { $moves ->
        [one] Das ist eine Antwort zu deinem Brett. „Öffnen“ spielt { $moves } Zug daraus ab, von Anfang an.
       *[other] Das ist eine Antwort zu deinem Brett. „Öffnen“ spielt { $moves } Züge daraus ab, von Anfang an.
    }
dialogs-open-preview = Das Brett, wie es erkannt wurde
dialogs-open-read = So erkannt
dialogs-open-read-size = So erkannt: { $size }

dialogs-review = Analyse
dialogs-review-back = Du stehst wieder vor Zug { $number }. Versuch es anders.

dialogs-finish = Beenden und meine Arbeit löschen
dialogs-finish-title = An diesem Computer beenden
dialogs-finish-removes = Das löscht deine Arbeit aus diesem Browser, damit sie nach dir niemand sieht.
dialogs-finish-marks-kept = Deine Bewertung bleibt im Kurs erhalten.
dialogs-finish-others = Andere Spiele dieser Aufgabe, die keine Kennung haben, werden mitgelöscht.
dialogs-finish-undelivered = Deine Arbeit ist noch nicht vollständig im Notenbuch angekommen. Kopiere zuerst dein Protokoll.
dialogs-finish-copy-first = Kopiere zuerst dein Protokoll. Vielleicht bleibt sonst nichts übrig.
dialogs-finish-record = Dein Protokoll
dialogs-finish-confirm = Meine Arbeit löschen
