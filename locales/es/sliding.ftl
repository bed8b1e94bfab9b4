sliding-tab = 8-Puzzle
sliding-aim = Desliza las fichas hacia el hueco hasta dejarlas en orden.
sliding-rules = Pulsa una ficha junto al hueco para moverla, o una más lejana en la fila o columna del hueco para empujar varias. Cada ficha que se mueve cuenta como una jugada.
sliding-rule-slide = Desliza una ficha al hueco
sliding-rule-push = Empuja varias a la vez
sliding-rule-order = Ponlas todas en orden

sliding-press = Hacer clic, tocar o deslizar
sliding-press-does = mover una ficha
sliding-key-arrows = Flechas
sliding-key-arrows-does = mover una ficha en esa dirección, o el cursor si lo eliges en Ajustes
sliding-key-shift = Mayús y una flecha
sliding-key-shift-does = mover solo el cursor
sliding-key-digit = Un dígito
sliding-key-digit-does = decir dónde está esa ficha
sliding-key-letters = W A S D o I J K L
sliding-key-letters-does = mover una ficha arriba, a la izquierda, abajo o a la derecha
sliding-key-enter = Enter o Espacio
sliding-key-enter-does = mover la ficha del cursor
sliding-key-new = N
sliding-key-new-does = empezar otra partida
sliding-typed-tile = 7
sliding-typed-tile-does = mover esa ficha; puedes escribir varias seguidas
sliding-typed-way = izquierda
sliding-typed-way-does = mover una ficha en esa dirección
sliding-typed-where = dónde está el 5
sliding-typed-where-does = decir dónde está esa ficha

sliding-any-shuffle = Cualquiera
sliding-band-from = { $difficulty }: a { $least } jugadas o más de la meta
sliding-band-exact =
    { $moves ->
        [one] { $difficulty }: a { $moves } jugada de la meta
       *[other] { $difficulty }: a { $moves } jugadas de la meta
    }
sliding-band-between = { $difficulty }: entre { $least } y { $most } jugadas hasta la meta
sliding-distance = Distancia exacta
sliding-distance-any = Cualquiera
sliding-distance-exact = Justo a { $moves } jugadas de la meta
sliding-goal = Meta
sliding-goal-last = En orden, hueco al final
sliding-goal-first = Hueco al inicio
sliding-goal-snail = Espiral
sliding-goal-other = Otro tablero
sliding-goal-typed = Tablero al que llegar
sliding-share-text = Texto

sliding-fact-distance = distancia { $moves }
sliding-fact-first = hueco al inicio
sliding-fact-snail = espiral
sliding-best-moves = jugadas

sliding-board = Puzzle deslizante
sliding-board-goal = La meta
sliding-guidance = Las flechas mueven fichas; con Mayús, exploran el tablero.
sliding-gap = Hueco
sliding-tile = Ficha { $tile }
sliding-tile-home = Ficha { $tile }, en su lugar
sliding-tile-finished = Ficha { $tile }, ya lista
sliding-tile-waiting = Ficha { $tile }, espera aquí
sliding-tile-bound = Ficha { $tile }, va a la { $place }
sliding-tile-next = Ficha { $tile }, la siguiente en moverse

sliding-shown-first = Meta: hueco al inicio
sliding-shown-snail = Meta: espiral
sliding-peek = Ver la meta
sliding-peek-end = Volver a la partida

sliding-slid-way = Moviste { $tiles } { $way }.
sliding-slid = Moviste { $tiles }.
sliding-came-home = En su lugar: { $tiles }.
sliding-left-home = Ahora fuera de lugar: { $tiles }.
sliding-gap-at = El hueco está en la { $place }.
sliding-pressed-gap = Ese es el hueco.
sliding-not-in-line = La ficha { $tile } no está en la fila ni en la columna del hueco.
sliding-none-goes = Ninguna ficha puede ir { $way }.
sliding-hint = Pista: mueve el { $tile } { $way }, desde la { $place }.

sliding-coach-unsolvable = Este tablero no tiene solución, así que el tutor no puede ayudarte.
sliding-coach-slide = Mueve el { $tile } { $way }.
sliding-coach-home = Así avanza hacia su lugar, en la { $place }.
sliding-coach-lead = El hueco debe ir delante del { $tile } para llevarlo a la { $place }.
sliding-coach-last = Solo quedan las tres últimas fichas: hazlas rotar hasta que estén en su lugar.
sliding-coach-park =
    { $line ->
        [column] El { $first } y el { $second } tienen que entrar juntos en su columna, así que deja primero el { $first } donde va el { $second }.
       *[row] El { $first } y el { $second } tienen que entrar juntos en su fila, así que deja primero el { $first } donde va el { $second }.
    }
sliding-coach-free = El { $second } quedaría atrapado junto al { $first }, así que apártalo primero.
sliding-coach-join =
    { $line ->
        [column] Pon el { $second } detrás del { $first } para que entren juntos en su columna.
       *[row] Pon el { $second } detrás del { $first } para que entren juntos en su fila.
    }
sliding-coach-turn =
    { $line ->
        [column] El { $first } y el { $second } ya están alineados: hazlos entrar para completar la columna.
       *[row] El { $first } y el { $second } ya están alineados: hazlos entrar para completar la fila.
    }

sliding-cursor = Las flechas mueven un cursor, no las fichas
sliding-steering = Mover las fichas
sliding-steering-swipe = Pulsando o deslizando
sliding-steering-drag = Arrastrando sin soltar
sliding-steering-hover = Pasando el puntero o arrastrando
sliding-colors = Colorear las fichas
sliding-colors-home = Cuando están en su lugar
sliding-colors-rows = Por filas
sliding-colors-fringes = Por capas (una fila con su columna)

sliding-picture = Imagen
sliding-picture-list = En las fichas
sliding-picture-none = Solo números
sliding-picture-harbour = Puerto
sliding-picture-balloons = Globos
sliding-picture-fox = Zorro
sliding-picture-given = La imagen que venía incluida
sliding-picture-choose = Elegir una imagen
sliding-picture-drop = O arrastra o pega una aquí. No sale de este dispositivo.
sliding-picture-unstored = No se puede guardar la imagen, así que desaparecerá al recargar. Para liberar espacio, elimina otras en Mis partidas.
sliding-picture-done = Listo
sliding-crop-zoom = Zoom
sliding-crop-across = Horizontal
sliding-crop-down = Vertical
sliding-numbers = Números sobre la imagen
sliding-numbers-alike = Si hay fichas parecidas
sliding-numbers-always = Siempre
sliding-numbers-never = Nunca

sliding-review-working = Analizando desde el final…
sliding-review-failed = El solucionador no llegó hasta el principio.
sliding-review-progress = Posiciones analizadas
sliding-review-perfect =
    { $moves ->
        [one] Hiciste { $moves } jugada, el mínimo. Nunca perdiste terreno.
       *[other] Hiciste { $moves } jugadas, el mínimo. Nunca perdiste terreno.
    }
sliding-review-minimum =
    { $moves ->
        [one] Hiciste { $moves } jugada y el mínimo es { $shortest }.
       *[other] Hiciste { $moves } jugadas y el mínimo es { $shortest }.
    }
sliding-review-unproved =
    { $moves ->
        [one] Hiciste { $moves } jugada y el camino más corto que se encontró tiene { $shortest }. No está demostrado que sea el mínimo.
       *[other] Hiciste { $moves } jugadas y el camino más corto que se encontró tiene { $shortest }. No está demostrado que sea el mínimo.
    }
sliding-review-lost =
    { $times ->
        [one] Perdiste terreno una vez.
       *[other] Perdiste terreno { $times } veces.
    }
sliding-review-lost-about =
    { $times ->
        [one] Se estima que perdiste terreno una vez.
       *[other] Se estima que perdiste terreno { $times } veces.
    }
sliding-review-board = El tablero en esta jugada

sliding-comment-solved =
    { $moves ->
        [one] Resuelto en { $moves } jugada.
       *[other] Resuelto en { $moves } jugadas.
    }
sliding-comment-unknown = Jugada { $number }: moviste el { $tile } { $way }. El solucionador no ha llegado a esta posición.
sliding-comment-exact =
    { $to ->
        [one] Jugada { $number }: moviste el { $tile } { $way } y la distancia a la meta pasó de { $from } a { $to } jugada.
       *[other] Jugada { $number }: moviste el { $tile } { $way } y la distancia a la meta pasó de { $from } a { $to } jugadas.
    }
sliding-comment-about =
    { $to ->
        [one] Jugada { $number }: moviste el { $tile } { $way } y la distancia estimada a la meta pasó de { $from } a { $to } jugada.
       *[other] Jugada { $number }: moviste el { $tile } { $way } y la distancia estimada a la meta pasó de { $from } a { $to } jugadas.
    }
sliding-comment-better = Ahí perdiste terreno. Era mejor mover el { $tile } { $way }.
sliding-comment-likely = Parece que ahí perdiste terreno. Probablemente era mejor mover el { $tile } { $way }.
sliding-comment-best = No había jugada mejor.

sliding-chart = Distancia a la meta tras cada jugada. Los datos están en la tabla.
sliding-chart-distance = Distancia a la meta
sliding-chart-estimate = Estimación
sliding-chart-lost = Terreno perdido
sliding-chart-start = Inicio
sliding-chart-end = Jugada { $number }

sliding-table = Ver como tabla
sliding-table-move = Jugada
sliding-table-slid = Moviste
sliding-table-distance = Distancia restante
sliding-table-better = Mejor
sliding-table-slide = { $tile } { $way }
sliding-table-about = aprox. { $moves }

sliding-lesson-1 = Mueve una ficha
sliding-lesson-1-idea = Lleva el 1 a la esquina superior izquierda y olvídate del resto. Una ficha solo puede ir al hueco, así que antes de cada paso lleva el hueco delante de ella, dando un rodeo.
sliding-lesson-1-task = Lleva el 1 a la esquina superior izquierda.
sliding-lesson-1-moral = El 1 está en su lugar. Así puedes llevar cualquier ficha adonde quieras. Desde ahora, el hueco ya no pasará por ahí.
sliding-lesson-2 = Completa una fila
sliding-lesson-2-idea = Si colocaras primero el 2, el 3 no podría pasar. Así que deja el 2 en la esquina, pon el 3 justo debajo y hazlos entrar juntos.
sliding-lesson-2-moral = La fila de arriba está completa y ya no hay que tocarla. Todas las filas se terminan con este truco.
sliding-lesson-3 = Libera una ficha
sliding-lesson-3-idea = Aquí el 2 ya espera en la esquina, pero el 3 está atrapado a su lado. Aleja bien el 3 y vuelve a formar la pareja.
sliding-lesson-3-moral = Es la única complicación posible. Si una pareja está al revés, sepárala primero.
sliding-lesson-4 = Las dos últimas filas
sliding-lesson-4-idea = Las dos últimas filas no se pueden completar por separado. Complétalas columna por columna, con el mismo truco, pero de lado.
sliding-lesson-4-moral = Después de las columnas, solo falta rotar las tres últimas fichas. Ese es todo el método.
sliding-lesson-5 = Un 8-Puzzle completo
sliding-lesson-5-idea = La fila de arriba, luego la columna izquierda y, por último, la rotación final. Intenta adivinar el porqué de cada jugada antes de leerlo.
sliding-lesson-5-moral = Resuelto. Este camino rara vez es el más corto, pero siempre funciona.
sliding-lesson-6 = Un 15-Puzzle completo
sliding-lesson-6-idea = Un tablero más grande no requiere nada nuevo: dos filas, dos columnas y la rotación final.
sliding-lesson-6-moral = Resuelto. Ya puedes con tableros de cualquier tamaño y, si te atascas, pulsa «Tutor».
sliding-lesson-7 = Por qué la mitad no tiene solución
sliding-lesson-7-idea = Lee las fichas como si fueran un texto. Cada pareja en la que el número mayor va antes es una inversión, como aquí el 8 y el 7. La meta no tiene ninguna. Haz ocho jugadas y observa el total.
sliding-lesson-7-task = Haz ocho jugadas.
sliding-lesson-7-moral = El total sigue siendo impar. En una jugada vertical, la ficha salta otras dos; en una horizontal, ninguna. Por eso un total impar nunca llega a 0. Intercambiar dos fichas convierte par en impar, así que la mitad de los tableros son impares. (Si el ancho es par, suma al total la fila del hueco).
sliding-inversions-even = Inversiones: { $count }, un número par.
sliding-inversions-odd = Inversiones: { $count }, un número impar.
sliding-task-row = Completa la fila de arriba.
sliding-task-all = Ordena todas las fichas.
