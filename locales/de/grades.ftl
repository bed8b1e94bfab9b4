grades-assignment = Aufgabe
grades-id = Kennung: { $id }
grades-change = Ändern
grades-change-id = Kennung ändern
grades-full-within =
    { $moves ->
        [0] Volle Punktzahl: das Minimum an Zügen.
        [one] Volle Punktzahl: Minimum + { $moves } Zug.
       *[other] Volle Punktzahl: Minimum + { $moves } Züge.
    }
grades-full-for-solving = Volle Punktzahl fürs Lösen.
grades-by-share = Es zählt der Anteil richtiger Antworten.
grades-help-free = Hilfe ohne Abzug.
grades-hints-free = Tipps ohne Abzug.
grades-no-hints = Keine Tipps.
grades-no-help = Keine Hilfe.
grades-being-marked = Gelöst. Bleib hier, bis die Bewertung da ist …
grades-no-marks = Noch keine Bewertung.
grades-marks = Bewertung: { $marks } %.

grades-hand-in = Gib dein Protokoll ab.
grades-sending = Wird gesendet …
grades-stored = Steht im Notenbuch.
grades-moves-unsaved = Deine letzten Züge sind nicht gespeichert.
grades-passed = An die Kursseite übergeben.
grades-not-stored = Steht nicht im Notenbuch.
grades-unreachable = Das Notenbuch ist nicht erreichbar.
grades-review = Nur zur Einsicht: Neues wird nicht erfasst.
grades-preview = Nur eine Vorschau: Nichts wird erfasst.
grades-practice = Dieses Brett ist nur zum Üben.
grades-in-set-record = Steht im Protokoll.

grades-moves-failed = Deine Bewertung ist im Notenbuch, deine letzten Züge fehlen aber noch. Diese Seite versucht es weiter.
grades-marks-failed = Deine Bewertung ist nicht im Notenbuch angekommen. Diese Seite versucht es weiter, solange sie offen ist.
grades-attempt-closed = Dieser Versuch ist abgeschlossen, deshalb wird deine bessere Bewertung nicht erfasst. Starte einen neuen.
grades-preview-failed = In der Vorschau wird nichts erfasst. Starte die Aktivität in diesem Browser, um deine Bewertung zu senden.
grades-no-minimum = Das Minimum, von dem die volle Punktzahl abhängt, wurde nicht gefunden.
grades-copy-left = Die Kopie auf der Lernplattform bleibt unverändert.
grades-record-to-hand-in = Protokoll zum Abgeben
grades-keep-work = Damit deine Arbeit erhalten bleibt: { $link }
grades-own-tab = In neuem Tab weitermachen
grades-back-to-assigned = Übungsbrett: zurück zur Aufgabe

grades-whose-won =
    { $moves ->
        [one] In diesem Browser gibt es ein Spiel, das in { $moves } Zug gewonnen wurde. Ist es deins?
       *[other] In diesem Browser gibt es ein Spiel, das in { $moves } Zügen gewonnen wurde. Ist es deins?
    }
grades-whose-won-tries =
    { $tries ->
        [one] In diesem Browser gibt es ein Spiel, das mit { $tries } Versuch gewonnen wurde. Ist es deins?
       *[other] In diesem Browser gibt es ein Spiel, das mit { $tries } Versuchen gewonnen wurde. Ist es deins?
    }
grades-whose-begun =
    { $moves ->
        [one] In diesem Browser gibt es ein angefangenes Spiel mit { $moves } Zug. Ist es deins?
       *[other] In diesem Browser gibt es ein angefangenes Spiel mit { $moves } Zügen. Ist es deins?
    }
grades-whose-begun-tries =
    { $tries ->
        [one] In diesem Browser gibt es ein angefangenes Spiel mit { $tries } Versuch. Ist es deins?
       *[other] In diesem Browser gibt es ein angefangenes Spiel mit { $tries } Versuchen. Ist es deins?
    }
grades-mine = Ja, meins
grades-not-mine = Nein, nicht meins

grades-own-board = Dein eigenes Brett
grades-who = Wer spielt?
grades-id-decides = Deine Kennung bestimmt, welches Brett du bekommst.
grades-type-id = Gib deine Kennung so ein, wie deine Kursleitung sie kennt.
grades-student-id = Kennung (z. B. Matrikelnummer)
grades-work-is-mine = Die bisherige Arbeit ist von mir: behalten
grades-start = Starten

grades-finished = Beendet
grades-work-removed = Deine Arbeit an dieser Aufgabe wurde aus diesem Browser gelöscht.
grades-start-again = Neu anfangen

grades-restoring-bar = Wiederherstellung
grades-restoring = Deine Arbeit wird wiederhergestellt …
grades-no-record = Hier steht kein Protokoll. Protokolle beginnen mit NF1~.
grades-not-a-record = „{ $text }“ ist kein Protokoll. Protokolle beginnen mit NF1~.
grades-record-too-long = Ein Protokoll darf höchstens 1 MB groß sein.
grades-record-newer = Dieses Protokoll stammt aus einer neueren Version von Ninefold.
grades-record-changed = Dieses Protokoll wurde abgeschnitten oder verändert: Die Prüfsumme stimmt nicht.
grades-record-of-other = Dieses Protokoll gehört zur Kennung „{ $id }“, nicht zu deiner.
grades-record-unrelated = Dieses Protokoll enthält keine Züge zu den Brettern dieser Aufgabe.
