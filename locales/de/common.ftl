game-sliding = 8-Puzzle
game-of-tiles = { $tiles }-Puzzle
game-puzzler = Puzzler
game-lightup = Akari
game-pieces = Legepuzzle
game-laundry = Wäsche sortieren
game-grades = Noten sortieren
game-lab = Laborfrage

between-sentences = { " " }
between-items = { ", " }
place = Zeile { $row }, Spalte { $column }
direction-up = oben
direction-right = rechts
direction-down = unten
direction-left = links

difficulty-easy = leicht
difficulty-medium = mittel
difficulty-hard = schwer
count-moves =
    { $moves ->
        [one] { $moves } Zug
       *[other] { $moves } Züge
    }
count-tries =
    { $tries ->
        [one] { $tries } Versuch
       *[other] { $tries } Versuche
    }

label-difficulty = Schwierigkeit
label-easy = Leicht
label-medium = Mittel
label-hard = Schwer
label-rows = Zeilen
label-columns = Spalten
label-close = Schließen
label-cancel = Abbrechen
label-undo = Rückgängig
label-redo = Wiederholen
label-restart = Neustart
label-hint = Tipp
label-new-game = Neues Spiel
label-moves = Züge
label-time = Zeit
label-score = Punkte
label-lessons = Lektionen
label-levels = Level
label-settings = Einstellungen
label-my-games = Meine Spiele
