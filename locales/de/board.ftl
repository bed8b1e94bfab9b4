board-guidance = E liest das Brett vor. Fragezeichen nennt die Tasten.

board-cell = { $face }, Zeile { $row }, Spalte { $column }
board-cell-hinted = { $face }, Tipp, Zeile { $row }, Spalte { $column }
board-cell-tried = { $face }, in Probe { $trial }, Zeile { $row }, Spalte { $column }
board-cell-tried-hinted = { $face }, in Probe { $trial }, Tipp, Zeile { $row }, Spalte { $column }

board-zoom-tools = Zoom und Ausschnitt
board-zoom-out = Verkleinern
board-zoom-in = Vergrößern
board-pan-up = Ausschnitt nach oben
board-pan-right = Ausschnitt nach rechts
board-pan-down = Ausschnitt nach unten
board-pan-left = Ausschnitt nach links
