game-sliding = Taquin
game-of-tiles = Taquin { $tiles }
game-puzzler = Puzzler
game-lightup = Akari
game-pieces = Neuf pièces
game-laundry = Tri du linge
game-grades = Tri des notes
game-lab = Question du labo

between-sentences = { " " }
between-items = { ", " }
place = ligne { $row }, colonne { $column }
direction-up = vers le haut
direction-right = à droite
direction-down = vers le bas
direction-left = à gauche

difficulty-easy = facile
difficulty-medium = moyen
difficulty-hard = difficile
count-moves =
    { $moves ->
        [one] { $moves } coup
       *[other] { $moves } coups
    }
count-tries =
    { $tries ->
        [one] { $tries } tentative
       *[other] { $tries } tentatives
    }

label-difficulty = Difficulté
label-easy = Facile
label-medium = Moyen
label-hard = Difficile
label-rows = Lignes
label-columns = Colonnes
label-close = Fermer
label-cancel = Annuler
label-undo = Annuler
label-redo = Rétablir
label-restart = Recommencer
label-hint = Indice
label-new-game = Nouvelle partie
label-moves = Coups
label-time = Temps
label-score = Score
label-lessons = Leçons
label-levels = Niveaux
label-settings = Réglages
label-my-games = Mes parties
