game-sliding = 8-Puzzle
game-of-tiles = { $tiles }-Puzzle
game-puzzler = Puzzler
game-lightup = Akari
game-pieces = Nueve piezas
game-laundry = Lavandería
game-grades = Clasifica notas
game-lab = Pregunta de laboratorio

between-sentences = { " " }
between-items = { ", " }
place = fila { $row }, columna { $column }
direction-up = arriba
direction-right = a la derecha
direction-down = abajo
direction-left = a la izquierda

difficulty-easy = fácil
difficulty-medium = medio
difficulty-hard = difícil
count-moves =
    { $moves ->
        [one] { $moves } jugada
       *[other] { $moves } jugadas
    }
count-tries =
    { $tries ->
        [one] { $tries } intento
       *[other] { $tries } intentos
    }

label-difficulty = Dificultad
label-easy = Fácil
label-medium = Medio
label-hard = Difícil
label-rows = Filas
label-columns = Columnas
label-close = Cerrar
label-cancel = Cancelar
label-undo = Deshacer
label-redo = Rehacer
label-restart = Reiniciar
label-hint = Pista
label-new-game = Nueva partida
label-moves = Jugadas
label-time = Tiempo
label-score = Puntos
label-lessons = Lecciones
label-levels = Niveles
label-settings = Ajustes
label-my-games = Mis partidas
