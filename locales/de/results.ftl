results-details = Details
results-all-mistakes = Alle { $mistakes } Fehler
results-review = Analyse
results-share = Teilen
results-try-again = Noch mal
results-play-again = Neues Spiel
results-next-level = Nächstes Level
results-all-levels = Alle Level
results-next-daily = Weiter
results-calendar = Kalender

results-last = Letztes Ergebnis
results-mistakes = Fehler
results-record = Protokoll zum Abgeben
results-right = { $percent } % richtig

results-stars = { $won } von { $most } Sternen
results-stars-unknown = Die Sterne stehen noch nicht fest
results-rule-moves =
    { $three ->
        [one] Drei Sterne für höchstens { $three } Zug ohne Hilfe, zwei für bis zu { $two } Züge und { $hints } Tipps.
       *[other] Drei Sterne für bis zu { $three } Züge ohne Hilfe, zwei für bis zu { $two } Züge und { $hints } Tipps.
    }
results-rule-near = Drei Sterne, wenn du ohne Hilfe höchstens ein Viertel über dem Minimum liegst.
results-rule-win = Drei Sterne ohne Hilfe, zwei mit bis zu { $hints } Tipps.
results-rule-right = Drei Sterne, wenn ohne Hilfe alles stimmt, zwei ab { $percent } %.
results-helped = Mit Hilfe gewonnen.
results-hints =
    { $hints ->
        [one] Mit Hilfe gewonnen: { $hints } Tipp.
       *[other] Mit Hilfe gewonnen: { $hints } Tipps.
    }

results-working = Das Minimum wird berechnet …
results-no-minimum = Die Sterne hängen vom Minimum ab, und das wurde nicht berechnet.
results-is-minimum = Das ist das Minimum.
results-minimum =
    { $moves ->
        [one] Das Minimum liegt bei { $moves } Zug.
       *[other] Das Minimum liegt bei { $moves } Zügen.
    }
results-none-shorter = Der Solver hat keinen kürzeren Weg gefunden, aber auch kein Minimum bewiesen.
results-shorter =
    { $moves ->
        [one] Der Solver hat einen Weg mit { $moves } Zug gefunden, aber kein Minimum bewiesen.
       *[other] Der Solver hat einen Weg mit { $moves } Zügen gefunden, aber kein Minimum bewiesen.
    }
results-full-marks =
    { $moves ->
        [0] Die volle Punktzahl gibt es für das Minimum an Zügen.
        [one] Die volle Punktzahl gibt es für höchstens { $moves } Zug über dem Minimum.
       *[other] Die volle Punktzahl gibt es für höchstens { $moves } Züge über dem Minimum.
    }

results-moves =
    { $helped ->
        [yes]
            { $moves ->
                [one] { $moves } Zug, mit Hilfe.
               *[other] { $moves } Züge, mit Hilfe.
            }
       *[no]
            { $moves ->
                [one] { $moves } Zug.
               *[other] { $moves } Züge.
            }
    }
results-moves-timed =
    { $helped ->
        [yes]
            { $moves ->
                [one] { $moves } Zug in { $time }, mit Hilfe.
               *[other] { $moves } Züge in { $time }, mit Hilfe.
            }
       *[no]
            { $moves ->
                [one] { $moves } Zug in { $time }.
               *[other] { $moves } Züge in { $time }.
            }
    }
results-tries =
    { $helped ->
        [yes]
            { $tries ->
                [one] { $tries } Versuch, mit Hilfe.
               *[other] { $tries } Versuche, mit Hilfe.
            }
       *[no]
            { $tries ->
                [one] { $tries } Versuch.
               *[other] { $tries } Versuche.
            }
    }
results-tries-timed =
    { $helped ->
        [yes]
            { $tries ->
                [one] { $tries } Versuch in { $time }, mit Hilfe.
               *[other] { $tries } Versuche in { $time }, mit Hilfe.
            }
       *[no]
            { $tries ->
                [one] { $tries } Versuch in { $time }.
               *[other] { $tries } Versuche in { $time }.
            }
    }
results-pace = { $moves } Züge pro Sekunde.
results-seconds = { $seconds }{ "\u00A0" }s
results-rows = Zeilen: { $rows }, die letzten beiden { $rest }.

results-best = Neuer Bestwert: { $metrics }!
results-best-unsaved = Dieses Ergebnis ließ sich nicht bei deinen Bestwerten speichern.

results-invitation = { $stars } für „{ $title }“ bei Ninefold. Jetzt du:
