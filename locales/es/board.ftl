board-guidance = La tecla E lee el tablero. El signo de interrogación muestra las teclas.

board-cell = { $face }, fila { $row }, columna { $column }
board-cell-hinted = { $face }, con pista, fila { $row }, columna { $column }
board-cell-tried = { $face }, en la prueba { $trial }, fila { $row }, columna { $column }
board-cell-tried-hinted = { $face }, en la prueba { $trial }, con pista, fila { $row }, columna { $column }

board-zoom-tools = Zoom y desplazamiento
board-zoom-out = Alejar
board-zoom-in = Acercar
board-pan-up = Desplazar hacia arriba
board-pan-right = Desplazar a la derecha
board-pan-down = Desplazar hacia abajo
board-pan-left = Desplazar a la izquierda
