speech-field = Jugada o pregunta
speech-read-board = Leer el tablero
speech-ask-to-do = ¿Qué falta?
speech-ask-where = ¿{ $name }?
speech-ask-again = Repetir

speech-large-board =
    { $rows ->
        [one] { $rows } fila de { $columns }.
       *[other] { $rows } filas de { $columns }.
    }
speech-ask-for-line = Pide una fila o una columna.
speech-row = Fila { $row }: { $cells }.
speech-column = Columna { $column }: { $cells }.
speech-cell = { $place }: { $cell }.
speech-run = { $count } veces { $cell }
speech-nowhere = { $name }: no hay.
speech-places = { $name }: { $places }.
speech-first-places = { $name }, los primeros { $listed } lugares de { $all }: { $places }.
speech-landmark = { $what } en { $place }
speech-between-places = ;{ " " }
speech-goal = La meta: { $board }

speech-empty-line = Escribe una jugada, una pregunta o «{ $help }».
speech-unknown-start = «{ $word }» no es una jugada ni una pregunta de este juego. Escribe «{ $help }» para ver la lista.
speech-unknown-word = No se entiende «{ $word }» después de «{ $after }». No se hizo nada.
speech-unfinished = Falta algo después de «{ $word }». Escribe «{ $help }» para ver la lista.
speech-no-place = Indica la fila y la columna de cada casilla.
speech-no-cell = No hay fila { $row }, columna { $column } en este tablero de { $size }.
speech-no-row = No hay fila { $row }: la última es la { $last }.
speech-no-column = No hay columna { $column }: la última es la { $last }.
speech-no-change = Eso no cambiaría nada, así que no se hizo la jugada.
speech-game-over = La partida ya terminó.
speech-no-trial = No hay ninguna prueba abierta.
speech-no-hint = No hay ninguna pista que aplicar.
speech-not-now = Eso no se puede hacer ahora.

speech-gap = hueco
speech-the-gap = Hueco
speech-strays = Fichas mal colocadas
speech-all-home = Todas las fichas están en su lugar.
speech-not-home = Fichas mal colocadas: { $tiles }.
speech-many-not-home = Hay { $count } fichas mal colocadas. La menor es la { $lowest }.
speech-no-tile = No hay ninguna ficha { $tile }.
speech-not-in-line = La ficha { $tile } no está en la fila ni en la columna del hueco.
speech-other-way =
    { $way ->
        [up] La ficha { $tile } solo puede ir hacia arriba.
        [right] La ficha { $tile } solo puede ir a la derecha.
        [down] La ficha { $tile } solo puede ir hacia abajo.
       *[left] La ficha { $tile } solo puede ir a la izquierda.
    }
speech-none-slides =
    { $way ->
        [up] Ninguna ficha puede ir hacia arriba.
        [right] Ninguna ficha puede ir a la derecha.
        [down] Ninguna ficha puede ir hacia abajo.
       *[left] Ninguna ficha puede ir a la izquierda.
    }

speech-clue = número { $number }
speech-block = bloque
speech-light = luz
speech-dark = oscura
speech-lit = iluminada
speech-marked-dark = oscura con marca
speech-marked-lit = iluminada con marca

speech-dark-cells = Casillas oscuras
speech-unmet = Números incompletos
speech-conflicts = Conflictos
speech-lights = Luces
speech-lit-cells = Casillas iluminadas
speech-marks = Marcas
speech-blocks = Bloques
speech-clues = Números
speech-clues-of = Número { $number }

speech-lightup-to-do = Casillas oscuras: { $dark }. Números incompletos: { $unmet }. Conflictos: { $conflicts }.
speech-is-block = Hay un bloque en la { $place }.
speech-has-light = Ya hay una luz en la { $place }.
speech-has-mark = Ya hay una marca en la { $place }.
speech-has-nothing = No hay nada que quitar en la { $place }.
speech-no-light = No hay ninguna luz en la { $place }.
speech-no-mark = No hay ninguna marca en la { $place }.

speech-color =
    { $color ->
       *[red] rojo
        [blue] azul
        [yellow] amarillo
        [green] verde
        [purple] morado
        [orange] naranja
        [cyan] cian
        [pink] rosa
        [brown] marrón
    }
speech-marbles =
    { $color ->
       *[red]
            { $count ->
                [one] { $count } roja
               *[other] { $count } rojas
            }
        [blue]
            { $count ->
                [one] { $count } azul
               *[other] { $count } azules
            }
        [yellow]
            { $count ->
                [one] { $count } amarilla
               *[other] { $count } amarillas
            }
        [green]
            { $count ->
                [one] { $count } verde
               *[other] { $count } verdes
            }
        [purple]
            { $count ->
                [one] { $count } morada
               *[other] { $count } moradas
            }
        [orange]
            { $count ->
                [one] { $count } naranja
               *[other] { $count } naranjas
            }
        [cyan] { $count } cian
        [pink]
            { $count ->
                [one] { $count } rosa
               *[other] { $count } rosas
            }
        [brown]
            { $count ->
                [one] { $count } marrón
               *[other] { $count } marrones
            }
    }
speech-empty = vacía
speech-groups = Grupos
speech-empty-cells = Casillas vacías
speech-puzzler-to-do = Canicas restantes: { $marbles }. Grupos: { $groups }.
speech-board-clear = El tablero está vacío.
speech-no-marble = Ahí no hay ninguna canica.
speech-lone-marble = Una canica sola no se puede quitar.

speech-pieces-preface = Cada pieza desde el norte, en sentido horario.
speech-between-pieces = ; siguiente,{ " " }
speech-pinned-piece = { $sides }, fija
speech-seams = Uniones incorrectas
speech-pins = Piezas fijas
speech-pieces-to-do = Uniones incorrectas: { $wrong } de { $seams }.
speech-is-pinned = La pieza de la { $place } ya está fija.
speech-not-pinned = La pieza de la { $place } no está fija.

speech-swatch = Prenda: { $color }.
speech-score = Nota: { $score }.
speech-all-sorted = Todo está clasificado.
speech-baskets = Va en uno de estos cestos: blanca, oscura, de color.
speech-bins = Va en una de estas cajas: { $bins }.
speech-sorted = Aciertos: { $correct }. Errores: { $incorrect }.
speech-left-to-sort =
    { $left ->
        [one] Queda { $left } de { $all }.
       *[other] Quedan { $left } de { $all }.
    }
speech-endless = La partida es infinita.

speech-done = Llevas { $done } de { $all }.
speech-limit = Límite { $limit }.
speech-node = { $name }: { $costs }.
speech-too-high = «{ $answer }» no es un número entero entre 0 y { $highest }.
