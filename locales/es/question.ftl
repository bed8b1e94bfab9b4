question-aim = Solo cuenta el primer intento de cada paso.
question-rules = Ejecuta una búsqueda a mano, eligiendo qué nodo sale a continuación. O calcula el valor de una heurística en varios tableros. Si te equivocas, verás por qué y podrás intentarlo de nuevo.

question-control-node = Clic, toque o Enter en un nodo
question-control-node-does = sacarlo de la frontera
question-control-h = Un número y Enter
question-control-h-does = dar el valor de h
question-type-number = 7
question-type-number-does = elegir ese nodo o dar ese valor de h
question-type-round = nueva iteración
question-type-round-does = volver a empezar con un límite mayor

question-bfs = Búsqueda en anchura
question-ucs = Búsqueda de costo uniforme
question-dfs = Búsqueda en profundidad
question-dls = Profundidad limitada
question-iddfs = Profundidad iterativa
question-greedy = Búsqueda voraz
question-astar = A*
question-wastar = A* ponderado
question-idastar = IDA*
question-dls-with = Profundidad limitada (límite { $limit })
question-wastar-with = A* ponderado (w = { $weight })
question-guided = { $algorithm }, { $heuristic }

question-misplaced = Fichas mal colocadas
question-manhattan = Distancia Manhattan
question-conflict = Conflicto lineal
question-patterns = Bases de datos de patrones
question-own = Tu heurística

question-topic = Pregunta
question-algorithm = Algoritmo
question-heuristic = Heurística
question-limit = Límite de profundidad
question-weight = Peso
question-order = El hueco va
question-ties = Los empates los gana
question-ties-any = cualquiera de los nodos
question-ties-to =
    { $ties ->
        [h] el de menor h y luego el más antiguo
        [oldest] el más antiguo
       *[newest] el más reciente
    }
question-steps = Pasos
question-boards = Tableros
question-goal = Meta
question-goal-last = Hueco al final
question-goal-first = Hueco al inicio
question-goal-snail = Espiral
question-goal-own = La del enlace
question-own-next = Siguiente nodo: { $method }
question-own-h = Valor de h: { $heuristic }
question-of-steps =
    { $count ->
        [one] { $method }, { $count } paso
       *[other] { $method }, { $count } pasos
    }
question-of-boards =
    { $count ->
        [one] { $heuristic }, { $count } tablero
       *[other] { $heuristic }, { $count } tableros
    }
question-format-text = Texto

question-title-next = ¿Qué nodo sigue?
question-title-h = ¿Cuánto vale h?
question-group = La pregunta
question-done = Avance
question-ask-next = { $method }. Elige el siguiente nodo. A mayor número, más reciente.
question-ask-in-round = { $method }, límite actual: { $limit }. Elige el siguiente nodo. A mayor número, más reciente.
question-ask-ties =
    { $ties ->
        [h] Si hay empate, gana el de menor h y luego el más antiguo.
        [oldest] Si hay empate, gana el más antiguo.
        [newest] Si hay empate, gana el más reciente.
       *[any] Si hay empate, vale cualquiera.
    }
question-ask-misplaced = Cuenta las fichas mal colocadas. El hueco no es una ficha.
question-ask-manhattan = Calcula la distancia Manhattan. El hueco no es una ficha.
question-ask-conflict = Calcula la distancia Manhattan y suma 2 por cada ficha que deba salir de su fila o columna de destino para dejar pasar a otras. El hueco no es una ficha.

question-nodes = Nodos, sin ordenar
question-node = Nodo { $node }
question-new-round = Nueva iteración
question-g = g { $g }
question-g-h = g { $g }, h { $h }
question-node-board = : { $tiles }
question-spoken-gap = hueco
question-captioned = { $name }: { $tiles }

question-h-is = h =
question-check = Comprobar
question-type-first = Escribe primero el valor de h.
question-not-a-number = «{ $typed }» no es un número entero entre 0 y { $highest }.

question-board = Tablero { $nth } de { $all }
question-gap = Hueco
question-tile = Ficha { $tile }
question-tile-home = Ficha { $tile }, en su lugar
question-tile-misplaced = Ficha { $tile }, suma { $moves }: mal colocada
question-tile-away = Ficha { $tile }, suma { $moves }: { $distance }
question-rows-away =
    { $rows ->
        [one] a { $rows } fila de su lugar
       *[other] a { $rows } filas de su lugar
    }
question-cols-away =
    { $cols ->
        [one] a { $cols } columna de su lugar
       *[other] a { $cols } columnas de su lugar
    }
question-both-away =
    { $rows ->
        [one] a { $rows } fila
       *[other] a { $rows } filas
    } y { $cols ->
        [one] { $cols } columna
       *[other] { $cols } columnas
    } de su lugar

question-right = Correcto.
question-is-goal = El nodo { $node } es la meta.
question-at-limit = El nodo { $node } está en el límite, así que no se expande.
question-expanded = Se expande el nodo { $node }. Sus hijos: { $children }.
question-round-begins = Empieza una iteración con límite { $limit }. Hijos del nodo inicial: { $children }.
question-child = nodo { $node }
question-child-goal = nodo { $node } (la meta)
question-child-repeat = nodo { $node } (repetido, se descarta)

question-wrong = No.
question-round-not-over = Una iteración solo termina cuando la frontera queda vacía, y el nodo { $rival } está dentro del límite de { $limit }.
question-over-limit = El nodo { $node } tiene { $value }, que supera el límite de { $limit }.
question-not-lowest = { $algorithm }: se elige el nodo con menor { $formula }. El nodo { $node } tiene { $value }, pero el nodo { $rival } tiene { $lower }.
question-not-shallowest = { $algorithm }: se elige el nodo menos profundo. El nodo { $node } tiene profundidad { $depth }, pero el nodo { $rival } tiene profundidad { $other }.
question-not-deepest = { $algorithm }: se elige el nodo más profundo. El nodo { $node } tiene profundidad { $depth }, pero el nodo { $rival } tiene profundidad { $other }.
question-tie =
    { $ties ->
        [h] Los nodos { $node } y { $rival } empatan con { $value }, y gana el de menor h y luego el más antiguo.
        [oldest] Los nodos { $node } y { $rival } empatan con { $value }, y gana el más antiguo.
       *[newest] Los nodos { $node } y { $rival } empatan con { $value }, y gana el más reciente.
    }
question-tie-depth =
    { $ties ->
        [h] Los nodos { $node } y { $rival } empatan con profundidad { $depth }, y gana el de menor h y luego el más antiguo.
        [oldest] Los nodos { $node } y { $rival } empatan con profundidad { $depth }, y gana el más antiguo.
       *[newest] Los nodos { $node } y { $rival } empatan con profundidad { $depth }, y gana el más reciente.
    }

question-right-h = Correcto: h vale { $answer }.
question-next-board = Siguiente: { $tiles }.
question-wrong-h = No es { $answer }.
question-slip-gap = Eso es lo que da si cuentas el hueco.
question-slip-conflicts = Falta sumar los conflictos.
question-slip-misplaced = Ese es el número de fichas mal colocadas, no la suma de sus distancias.
question-row-conflict =
    { $leaving ->
        [one] Las fichas { $tiles } están desordenadas en la fila { $line }: una de ellas debe salir de la fila y volver, lo que suma { $moves } jugadas.
       *[other] Las fichas { $tiles } están desordenadas en la fila { $line }: { $word } de ellas deben salir de la fila y volver, lo que suma { $moves } jugadas.
    }
question-col-conflict =
    { $leaving ->
        [one] Las fichas { $tiles } están desordenadas en la columna { $line }: una de ellas debe salir de la columna y volver, lo que suma { $moves } jugadas.
       *[other] Las fichas { $tiles } están desordenadas en la columna { $line }: { $word } de ellas deben salir de la columna y volver, lo que suma { $moves } jugadas.
    }
question-in-words =
    { $number ->
        [1] una
        [2] dos
        [3] tres
        [4] cuatro
        [5] cinco
        [6] seis
        [7] siete
        [8] ocho
        [9] nueve
        [10] diez
        [11] once
        [12] doce
        [13] trece
        [14] catorce
        [15] quince
       *[other] muchas
    }
question-all-home = Todas las fichas están en su lugar.
question-away = Fichas mal colocadas: { $tiles }.
question-away-by = Fichas mal colocadas: { $tiles }. Sus distancias: { $sum }.

question-all-right = ¡Todo correcto!
question-finished = Terminaste
question-result = Acertaste { $right } de { $all } al primer intento: { $marks } %.
