board-guidance = E lit la grille. Le point d’interrogation donne la liste des touches.

board-cell = { $face }, ligne { $row }, colonne { $column }
board-cell-hinted = { $face }, indice, ligne { $row }, colonne { $column }
board-cell-tried = { $face }, essai { $trial }, ligne { $row }, colonne { $column }
board-cell-tried-hinted = { $face }, essai { $trial }, indice, ligne { $row }, colonne { $column }

board-zoom-tools = Zoom et défilement
board-zoom-out = Zoom arrière
board-zoom-in = Zoom avant
board-pan-up = Défiler vers le haut
board-pan-right = Défiler vers la droite
board-pan-down = Défiler vers le bas
board-pan-left = Défiler vers la gauche
