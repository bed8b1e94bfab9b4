daily-title = Tagesrätsel
daily-streak = Serie
daily-longest = Längste
daily-days =
    { $days ->
        [one] { $days } Tag
       *[other] { $days } Tage
    }
daily-today = Heute, { $date }
daily-to-today = Heute
daily-play = Spielen
daily-note = Alle bekommen dieselben Rätsel, von leicht am Montag bis schwer am Sonntag. Löse eins davon noch am selben Tag, und deine Serie geht weiter.
daily-share = Text zum Teilen
daily-share-streak = { $days } Tage in Serie
daily-manual = Tagesrätsel im Handbuch

daily-previous-month = Voriger Monat
daily-next-month = Nächster Monat
daily-day = { $date }: { $tally }
daily-none-won = nichts gelöst
daily-game-won = { $game } gelöst
daily-between-wins = { "; " }
daily-legend-won = pünktlich gelöst
daily-legend-helped = mit Hilfe
daily-legend-late = nachgeholt
daily-legend-not-won = nicht gelöst

daily-won-in = Gelöst in { $time }
daily-helped = { $win }, mit Hilfe
daily-early = { $win }, vorab
daily-early-helped = { $win }, vorab, mit Hilfe
daily-late = { $win }, nachgeholt
daily-late-helped = { $win }, nachgeholt, mit Hilfe

daily-win-streak =
    { $days ->
        [one] Serie: { $days } Tag.
       *[other] Serie: { $days } Tage.
    }
daily-win-early = Dieser Sieg zählt für deine Serie, sobald der Tag des Rätsels da ist.
daily-win-late = Ein nachgeholtes Rätsel zählt nicht für die Serie.
daily-win-unsaved = Dieser Sieg ließ sich nicht im Kalender speichern.
