assignment-name = Aufgabe
assignment-id = Kennung: { $id }
assignment-change = Ändern
assignment-change-id = Kennung ändern
assignment-full-within =
    { $moves ->
        [0] Volle Punktzahl: das Minimum an Zügen.
        [one] Volle Punktzahl: Minimum + { $moves } Zug.
       *[other] Volle Punktzahl: Minimum + { $moves } Züge.
    }
assignment-full-for-solving = Volle Punktzahl fürs Lösen.
assignment-by-share = Es zählt der Anteil richtiger Antworten.
assignment-help-free = Hilfe ohne Abzug.
assignment-hints-free = Tipps ohne Abzug.
assignment-no-hints = Keine Tipps.
assignment-no-help = Keine Hilfe.
assignment-being-marked = Gelöst. Bleib hier, bis die Bewertung da ist …
assignment-no-marks = Noch keine Bewertung.
assignment-marks = Bewertung: { $marks } %.

assignment-hand-in = Gib dein Protokoll ab.
assignment-sending = Wird gesendet …
assignment-stored = Steht im Notenbuch.
assignment-moves-unsaved = Deine letzten Züge sind nicht gespeichert.
assignment-passed = An die Kursseite übergeben.
assignment-not-stored = Steht nicht im Notenbuch.
assignment-unreachable = Das Notenbuch ist nicht erreichbar.
assignment-review = Nur zur Einsicht: Neues wird nicht erfasst.
assignment-preview = Nur eine Vorschau: Nichts wird erfasst.
assignment-practice = Dieses Brett ist nur zum Üben.
assignment-in-set-record = Steht im Protokoll.

assignment-moves-failed = Deine Bewertung ist im Notenbuch, deine letzten Züge fehlen aber noch. Diese Seite versucht es weiter.
assignment-marks-failed = Deine Bewertung ist nicht im Notenbuch angekommen. Diese Seite versucht es weiter, solange sie offen ist.
assignment-attempt-closed = Dieser Versuch ist abgeschlossen, deshalb wird deine bessere Bewertung nicht erfasst. Starte einen neuen.
assignment-preview-failed = In der Vorschau wird nichts erfasst. Starte die Aktivität in diesem Browser, um deine Bewertung zu senden.
assignment-no-minimum = Das Minimum, von dem die volle Punktzahl abhängt, wurde nicht gefunden.
assignment-copy-left = Die Kopie auf der Lernplattform bleibt unverändert.
assignment-record-to-hand-in = Protokoll zum Abgeben
assignment-keep-work = Damit deine Arbeit erhalten bleibt: { $link }
assignment-own-tab = In neuem Tab weitermachen
assignment-back-to-assigned = Übungsbrett: zurück zur Aufgabe

assignment-whose-won =
    { $moves ->
        [one] In diesem Browser gibt es ein Spiel, das in { $moves } Zug gewonnen wurde. Ist es deins?
       *[other] In diesem Browser gibt es ein Spiel, das in { $moves } Zügen gewonnen wurde. Ist es deins?
    }
assignment-whose-won-tries =
    { $tries ->
        [one] In diesem Browser gibt es ein Spiel, das mit { $tries } Versuch gewonnen wurde. Ist es deins?
       *[other] In diesem Browser gibt es ein Spiel, das mit { $tries } Versuchen gewonnen wurde. Ist es deins?
    }
assignment-whose-begun =
    { $moves ->
        [one] In diesem Browser gibt es ein angefangenes Spiel mit { $moves } Zug. Ist es deins?
       *[other] In diesem Browser gibt es ein angefangenes Spiel mit { $moves } Zügen. Ist es deins?
    }
assignment-whose-begun-tries =
    { $tries ->
        [one] In diesem Browser gibt es ein angefangenes Spiel mit { $tries } Versuch. Ist es deins?
       *[other] In diesem Browser gibt es ein angefangenes Spiel mit { $tries } Versuchen. Ist es deins?
    }
assignment-mine = Ja, meins
assignment-not-mine = Nein, nicht meins

assignment-own-board = Dein eigenes Brett
assignment-who = Wer spielt?
assignment-id-decides = Deine Kennung bestimmt, welches Brett du bekommst.
assignment-type-id = Gib deine Kennung so ein, wie deine Kursleitung sie kennt.
assignment-student-id = Kennung (z. B. Matrikelnummer)
assignment-work-is-mine = Die bisherige Arbeit ist von mir: behalten
assignment-start = Starten

assignment-finished = Beendet
assignment-work-removed = Deine Arbeit an dieser Aufgabe wurde aus diesem Browser gelöscht.
assignment-start-again = Neu anfangen

assignment-restoring-bar = Wiederherstellung
assignment-restoring = Deine Arbeit wird wiederhergestellt …
assignment-no-record = Hier steht kein Protokoll. Protokolle beginnen mit NF1~.
assignment-not-a-record = „{ $text }“ ist kein Protokoll. Protokolle beginnen mit NF1~.
assignment-record-too-long = Ein Protokoll darf höchstens 1 MB groß sein.
assignment-record-newer = Dieses Protokoll stammt aus einer neueren Version von Ninefold.
assignment-record-changed = Dieses Protokoll wurde abgeschnitten oder verändert: Die Prüfsumme stimmt nicht.
assignment-record-of-other = Dieses Protokoll gehört zur Kennung „{ $id }“, nicht zu deiner.
assignment-record-unrelated = Dieses Protokoll enthält keine Züge zu den Brettern dieser Aufgabe.
