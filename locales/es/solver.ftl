solver-no-solution-yet = Aún no ha aparecido ninguna solución.
solver-no-step-yet = Aún no se ha encontrado el siguiente paso.
solver-not-ruled-out = Puede que aún se logre vaciar el tablero.
solver-tries = No se ha encontrado ninguna solución en { $tries } intentos.

solver-not-loaded = No se pudo cargar el solucionador. Revisa tu conexión o recarga la página.
solver-crashed = El solucionador falló: { $detail }
solver-wrong-reply = El solucionador respondió a otra pregunta.
solver-missing = { $title } no tiene solucionador.
solver-wrong-known-moves = Las jugadas conocidas no resuelven el tablero.
solver-not-won = Solo se pueden analizar las partidas ganadas.
solver-no-board = No se encontró ningún tablero de { $size } con esa dificultad. Prueba con otra semilla.
solver-no-board-at-distance =
    { $moves ->
        [one] Ningún tablero con el hueco en su lugar está a { $moves } jugada de esta meta.
       *[other] Ningún tablero con el hueco en su lugar está a { $moves } jugadas de esta meta.
    }
solver-no-puzzle =
    { $difficulty ->
        [easy] No se encontró ningún puzzle fácil de { $size }. Prueba con un tablero más grande.
        [medium] No se encontró ningún puzzle de { $size } de dificultad media. Prueba con un tablero más grande.
       *[hard] No se encontró ningún puzzle difícil de { $size }. Prueba con un tablero más grande.
    }

solver-no-solution = Este puzzle no tiene solución.
solver-single-marble = Desde aquí no se puede vaciar el tablero: de un color solo queda una canica.
solver-always-stuck = Desde aquí no se puede vaciar el tablero: sea cual sea el orden, te quedas sin jugadas.
solver-too-few-pairs =
    { $pairs ->
        [one] Estas piezas no tienen solución: el tablero tiene { $seams } uniones, pero las mitades solo forman { $pairs } pareja.
       *[other] Estas piezas no tienen solución: el tablero tiene { $seams } uniones, pero las mitades solo forman { $pairs } parejas.
    }
solver-no-arrangement = Estas piezas no tienen solución: las pongas como las pongas, alguna unión no encaja.

solver-sliding-solved = El tablero ya está resuelto.
solver-minimum =
    { $moves ->
        [one] El mínimo es de { $moves } jugada.
       *[other] El mínimo es de { $moves } jugadas.
    }
solver-building-tables = Preparando tablas.
solver-bound =
    { $moves ->
        [one] No hay solución de menos de { $moves } jugada.
       *[other] No hay solución de menos de { $moves } jugadas.
    }
solver-slide =
    { $way ->
        [up] Mueve la ficha { $tile } hacia arriba.
        [right] Mueve la ficha { $tile } a la derecha.
        [down] Mueve la ficha { $tile } hacia abajo.
       *[left] Mueve la ficha { $tile } a la izquierda.
    }
solver-parity = Este tablero no tiene solución. Su número de inversiones (parejas de fichas en orden inverso) es { $inversions }, y el de la meta es { $goal_inversions }. Ninguna jugada cambia ese número de impar a par, ni al revés.
solver-parity-with-rows = Este tablero no tiene solución. Su número de inversiones (parejas de fichas en orden inverso) es { $inversions } y su hueco está en la fila { $row }, lo que suma { $sum }. En la meta son { $goal_inversions } y la fila { $goal_row }, lo que suma { $goal_sum }. Ninguna jugada cambia esa suma de impar a par, ni al revés.
solver-other-goals = Sí puede llegar a la meta { $goals }.
solver-goal-last = «hueco al final»
solver-goal-first = «hueco al inicio»
solver-goal-snail = «espiral»

solver-clears =
    { $score ->
        [one] Así se vacía el tablero, con { $score } punto.
       *[other] Así se vacía el tablero, con { $score } puntos.
    }
solver-best-found =
    { $score ->
        [one] El mejor resultado encontrado es de { $score } punto.
       *[other] El mejor resultado encontrado es de { $score } puntos.
    }
solver-best-possible =
    { $score ->
        [one] El mejor resultado posible es de { $score } punto.
       *[other] El mejor resultado posible es de { $score } puntos.
    }
solver-winnable-unknown = No se conoce ninguna posición anterior con solución.
solver-winnable-never = Este tablero no se podía vaciar ni desde el principio.
solver-winnable =
    { $moves ->
        [0] Aún se puede vaciar el tablero.
        [one] Si retrocedes una jugada, aún se puede vaciar el tablero.
       *[other] Si retrocedes { $moves } jugadas, aún se puede vaciar el tablero.
    }

solver-some-solution = Esta es una solución; puede haber otras.
solver-only-solution = Esta es la única solución.
solver-one-of-several = Esta es una de varias soluciones.
solver-lightup-solved = El puzzle está resuelto.
solver-needs-one = Al { $number } de la { $clue } solo le queda una casilla vecina libre, así que ahí va una luz.
solver-needs-rest =
    { $free ->
        [2] El { $number } de la { $clue } necesita dos luces más y solo le quedan dos casillas vecinas libres.
       *[3] El { $number } de la { $clue } necesita tres luces más y solo le quedan tres casillas vecinas libres.
    }
solver-needs-all =
    { $free ->
        [2] El { $number } de la { $clue } solo tiene dos casillas vecinas libres, así que va una luz en cada una.
        [3] El { $number } de la { $clue } solo tiene tres casillas vecinas libres, así que va una luz en cada una.
       *[4] El { $number } de la { $clue } solo tiene cuatro casillas vecinas libres, así que va una luz en cada una.
    }
solver-satisfied =
    { $number ->
        [0] El { $number } de la { $clue } no admite ninguna luz al lado.
        [one] El { $number } de la { $clue } ya tiene su luz, así que no admite otra al lado.
       *[other] El { $number } de la { $clue } ya tiene todas sus luces, así que no admite otra al lado.
    }
solver-lights-itself = Ninguna otra casilla puede iluminar la de la { $dark }, así que lleva su propia luz.
solver-only-source = Solo una luz en la { $source } puede iluminar la casilla de la { $dark }.
solver-light-too-many = Con una luz en la { $place }, el { $number } de la { $clue } tendría luces de más.
solver-light-too-few = Con una luz en la { $place }, al { $number } de la { $clue } le faltarían casillas vecinas libres.
solver-light-dark = Con una luz en la { $place }, no habría forma de iluminar la casilla de la { $dark }.
solver-pair-forces = El { $other_number } de la { $other_clue } solo admite una luz entre las dos casillas que comparte con el { $number } de la { $clue }. Por eso, este último necesita una luz en cada vecina libre que no comparten.
solver-pair-forbids = El { $number } de la { $clue } necesita una luz en una de las dos casillas que comparte con el { $other_number } de la { $other_clue }. Por eso, este último no admite luces en ninguna otra.
solver-deep-search =
    { $light ->
        [yes] Aquí no basta un razonamiento corto: solo una búsqueda a fondo muestra que va una luz en la { $place }.
       *[no] Aquí no basta un razonamiento corto: solo una búsqueda a fondo muestra que no va ninguna luz en la { $place }.
    }
solver-choice = No se encontró ninguna jugada obligada, pero hay una solución con luz en la { $place }.
solver-free-choice = Hay varias soluciones y ninguna jugada es obligada, pero una de las soluciones lleva luz en la { $place }.
solver-wrong-light = La luz de la { $place } está mal: ninguna solución lleva una ahí.
solver-wrong-mark = La marca de la { $place } está mal: ahí debe ir una luz.
solver-joint-mistake =
    { $light ->
        [yes] Ninguna solución combina la luz de la { $place } con tus otras jugadas resaltadas, así que quítala.
       *[no] Ninguna solución combina la marca de la { $place } con tus otras jugadas resaltadas, así que quítala.
    }

solver-if-fills =
    { $light ->
        [yes] Una luz en la { $place } completaría el { $number } de la { $clue }.
       *[no] No poner una luz en la { $place } obligaría a completar el { $number } de la { $clue }.
    }
solver-if-forces-one =
    { $light ->
        [yes] Una luz en la { $place } obligaría a poner otra en la { $first }.
       *[no] No poner una luz en la { $place } obligaría a ponerla en la { $first }.
    }
solver-if-forces-two =
    { $light ->
        [yes] Una luz en la { $place } obligaría a poner luces en la { $first } y en la { $second }.
       *[no] No poner una luz en la { $place } obligaría a poner luces en la { $first } y en la { $second }.
    }
solver-if-forces-more =
    { $light ->
        [yes] Una luz en la { $place } obligaría a poner otras { $count }, la primera en la { $first }.
       *[no] No poner una luz en la { $place } obligaría a poner { $count } luces, la primera en la { $first }.
    }
solver-then-too-many = Entonces el { $number } de la { $clue } tendría luces de más.
solver-then-too-few = Entonces al { $number } de la { $clue } le faltarían casillas vecinas libres.
solver-then-dark = Entonces no habría forma de iluminar la casilla de la { $dark }.

solver-count =
    { $exact ->
        [yes] { $count }
       *[no] al menos { $count }
    }
solver-none-so-far = Por ahora no se ha encontrado ninguna solución.
solver-ways =
    { $ways ->
        [one] Estas piezas tienen { $ways } solución.
       *[other] Estas piezas tienen { $ways } soluciones.
    }
solver-ways-at-least =
    { $ways ->
        [one] Estas piezas tienen al menos { $ways } solución.
       *[other] Estas piezas tienen al menos { $ways } soluciones.
    }
solver-distance =
    { $moves ->
        [0] Ya encajan todas las uniones.
        [one] La solución más cercana está a { $moves } jugada.
       *[other] La solución más cercana está a { $moves } jugadas.
    }
solver-breaks-pin = No se encontró ninguna solución que respete todas tus piezas fijas.
solver-piece-moved =
    { $turn ->
       *[none] La pieza que estaba en la { $from } va en la { $to }.
        [right] La pieza que estaba en la { $from } va en la { $to }, con un cuarto de vuelta a la derecha.
        [half] La pieza que estaba en la { $from } va en la { $to }, con media vuelta.
        [left] La pieza que estaba en la { $from } va en la { $to }, con un cuarto de vuelta a la izquierda.
    }
solver-piece-turned =
    { $turn ->
        [right] La pieza de la { $place } estaba en su lugar, pero le faltaba un cuarto de vuelta a la derecha.
        [half] La pieza de la { $place } estaba en su lugar, pero le faltaba media vuelta.
       *[left] La pieza de la { $place } estaba en su lugar, pero le faltaba un cuarto de vuelta a la izquierda.
    }
