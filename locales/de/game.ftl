game-daily-title = { $title } vom { $day }
game-level-title = { $title }, Level { $level }
game-with-options = { $title }, { $options }
game-options-button = Größe und Optionen: { $deal }
game-menu = Menü

game-dealing-bar = Brett wird erstellt
game-dealing-board = Das Brett wird erstellt …
game-no-board-in-time = Die Zeit hat nicht gereicht, um ein Brett zu finden. Versuch es mit einem kleineren.
game-bad-link = Dieser Link lässt sich nicht öffnen. { $detail }
game-not-here = „{ $title }“ gibt es auf dieser Seite nicht.
game-daily-too-early = Das Tagesrätsel vom { $day } ist noch nicht erschienen. Heutiges Datum: { $today }.
game-save-newer = Ein Spielstand stammt aus einer neueren Version von Ninefold.
game-save-damaged = Ein Spielstand ist beschädigt.
game-save-set-aside = Er bleibt unverändert in „Meine Spiele“ unter „Beiseitegelegt“.

game-start-new = Neu
game-last-result = Letztes Ergebnis
game-stop-coach = Coach beenden
game-do-it = Ausführen
game-dismiss = Schließen
game-play-this-one = Diese abspielen
game-play = Abspielen
game-pause = Pause
game-step = Schritt
game-stop = Stopp
game-speed = Tempo { $speed }×
game-solver-working = Der Solver rechnet

game-trial = Probe { $depth }
game-keep = Behalten
game-discard = Verwerfen
game-trial-begun = Stellung gemerkt. Probiere Züge aus, dann „Behalten“ oder „Verwerfen“.
game-too-many-trials = Es können höchstens { $most } Proben offen sein. Behalte oder verwirf zuerst eine.
game-trial-kept =
    { $moves ->
        [one] { $moves } Zug als einen Schritt behalten.
       *[other] { $moves } Züge als einen Schritt behalten.
    }
game-trial-discarded =
    { $moves ->
        [one] { $moves } Zug verworfen. „Wiederholen“ holt ihn zurück.
       *[other] { $moves } Züge verworfen. „Wiederholen“ holt sie zurück.
    }
game-trial-empty = Probe ohne Züge beendet.
game-trials-ended =
    { $trials ->
        [one] { $trials } offene Probe beendet.
       *[other] { $trials } offene Proben beendet.
    }

game-new = Ein neues Spiel.
game-opened = Geöffnet.
game-resumed = Zurück in einem früheren Spiel.
game-previous = Zurück im vorigen Spiel.
game-followed = Es geht beim zuletzt gespeicherten Stand weiter.
game-undone = Zurückgenommen.
game-redone = Wiederholt.
game-restarted = Zurück am Anfang.
game-restart-undone = Neustart zurückgenommen.
game-moves-made =
    { $moves ->
        [one] Bisher { $moves } Zug.
       *[other] Bisher { $moves } Züge.
    }
game-tries-made =
    { $tries ->
        [one] Bisher { $tries } Versuch.
       *[other] Bisher { $tries } Versuche.
    }
game-mistake-stands = Ein Fehler lässt sich nicht zurücknehmen.
game-coach-off = Der Coach ist aus.
game-coach-left = Der Coach ist aus, weil du dieses Spiel bisher ohne Hilfe gespielt hast.

game-dealing = Brett wird erstellt …
game-thinking = Der Solver rechnet …
game-found =
    { $moves ->
        [one] Lösung mit { $moves } Zug gefunden; die Suche nach einer besseren läuft.
       *[other] Lösung mit { $moves } Zügen gefunden; die Suche nach einer besseren läuft.
    }
game-playing-solution =
    { $moves ->
        [one] Eine Lösung mit { $moves } Zug wird abgespielt.
       *[other] Eine Lösung mit { $moves } Zügen wird abgespielt.
    }
game-playing-minimum =
    { $moves ->
        [one] Eine Lösung mit { $moves } Zug wird abgespielt. Das ist das Minimum.
       *[other] Eine Lösung mit { $moves } Zügen wird abgespielt. Das ist das Minimum.
    }
game-out-of-time = Die Zeit hat nicht gereicht, um eine Lösung zu finden.
game-stopped = Gestoppt.
game-has-changed = Das Spiel hat sich geändert, seit der Solver es untersucht hat.

game-playing-answer =
    { $moves ->
        [one] { $moves } Zug einer Antwort wird abgespielt.
       *[other] { $moves } Züge einer Antwort werden abgespielt.
    }
game-wrong-step = Schritt { $step } ist falsch. { $detail }
game-answer-ends = Die Antwort endet hier, aber das Rätsel ist nicht gelöst.
game-line-read = Zeile { $line } wurde gelesen.
game-lines-read = Die Zeilen { $first } bis { $last } wurden gelesen.

game-cannot-save = Dieses Spiel lässt sich nicht speichern: Der Browserspeicher ist gesperrt oder voll.
game-storage-nearly-full = Der Browserspeicher ist fast voll. Schaffe Platz in „Meine Spiele“.
game-unsolvable = Dieses Brett ist nicht lösbar.

game-rules = Die Regeln
game-got-it = Alles klar

game-solved = Gelöst!
game-retry-is-helped = Ein weiterer Versuch auf diesem Brett zählt als Spiel mit Hilfe.
game-retry-from-here = Ab hier neu versuchen
game-read-position = Stellung vorlesen

game-share = Teilen
game-share-link = Link zu diesem Rätsel

game-show-timer = Uhr anzeigen
game-animate = Züge animieren
game-play-sounds = Töne abspielen
game-show-typing = Eingabefeld für Züge anzeigen (für die Sprachsteuerung)
