game-daily-title = { $title } del { $day }
game-level-title = { $title }, nivel { $level }
game-with-options = { $title }, { $options }
game-options-button = Tamaño y opciones: { $deal }
game-menu = Menú

game-dealing-bar = Generando
game-dealing-board = Generando el tablero…
game-no-board-in-time = No se encontró ningún tablero a tiempo. Prueba con uno más pequeño.
game-bad-link = No se puede abrir este enlace. { $detail }
game-not-here = Esta página no incluye «{ $title }».
game-daily-too-early = El reto diario del { $day } aún no está disponible. Hoy es { $today }.
game-save-newer = Hay una partida guardada con una versión más reciente de Ninefold.
game-save-damaged = Hay una partida guardada que está dañada.
game-save-set-aside = Se conserva tal cual en Mis partidas, en la sección «Apartadas».

game-start-new = Otra partida
game-last-result = Último resultado
game-stop-coach = Detener el tutor
game-do-it = Aplicar
game-dismiss = Cerrar
game-play-this-one = Usar esta
game-play = Seguir
game-pause = Pausa
game-step = Paso
game-stop = Parar
game-speed = Ritmo { $speed }×
game-solver-working = El solucionador está trabajando

game-trial = Prueba { $depth }
game-keep = Conservar
game-discard = Descartar
game-trial-begun = Posición guardada. Juega y elige «Conservar» o «Descartar».
game-too-many-trials = Solo puede haber { $most } pruebas abiertas. Conserva o descarta una primero.
game-trial-kept =
    { $moves ->
        [one] { $moves } jugada conservada como un solo paso.
       *[other] { $moves } jugadas conservadas como un solo paso.
    }
game-trial-discarded =
    { $moves ->
        [one] { $moves } jugada descartada. «Rehacer» la recupera.
       *[other] { $moves } jugadas descartadas. «Rehacer» las recupera.
    }
game-trial-empty = La prueba terminó sin ninguna jugada.
game-trials-ended =
    { $trials ->
        [one] Se cerró { $trials } prueba abierta.
       *[other] Se cerraron { $trials } pruebas abiertas.
    }

game-new = Nueva partida.
game-opened = Tablero abierto.
game-resumed = De vuelta en una partida anterior.
game-previous = De vuelta en la partida anterior.
game-followed = La partida sigue desde donde se guardó por última vez.
game-undone = Jugada deshecha.
game-redone = Jugada rehecha.
game-restarted = De vuelta al principio.
game-restart-undone = Reinicio deshecho.
game-moves-made =
    { $moves ->
        [one] Llevas { $moves } jugada.
       *[other] Llevas { $moves } jugadas.
    }
game-tries-made =
    { $tries ->
        [one] Llevas { $tries } intento.
       *[other] Llevas { $tries } intentos.
    }
game-mistake-stands = Los errores no se pueden deshacer.
game-coach-off = Tutor desactivado.
game-coach-left = El tutor se desactivó porque en esta partida no has usado ayuda.

game-dealing = Generando…
game-thinking = Pensando…
game-found =
    { $moves ->
        [one] Hay una solución de { $moves } jugada; buscando otra mejor.
       *[other] Hay una solución de { $moves } jugadas; buscando otra mejor.
    }
game-playing-solution =
    { $moves ->
        [one] Reproduciendo una solución de { $moves } jugada.
       *[other] Reproduciendo una solución de { $moves } jugadas.
    }
game-playing-minimum =
    { $moves ->
        [one] Reproduciendo una solución de { $moves } jugada, el mínimo.
       *[other] Reproduciendo una solución de { $moves } jugadas, el mínimo.
    }
game-out-of-time = No se encontró una solución a tiempo.
game-stopped = Detenido.
game-has-changed = La partida cambió después de que el solucionador la examinara.

game-playing-answer =
    { $moves ->
        [one] Reproduciendo { $moves } jugada de una respuesta.
       *[other] Reproduciendo { $moves } jugadas de una respuesta.
    }
game-wrong-step = El paso { $step } es incorrecto. { $detail }
game-answer-ends = La respuesta termina aquí, sin resolver el puzzle.
game-line-read = Se leyó la línea { $line }.
game-lines-read = Se leyeron las líneas { $first } a { $last }.

game-cannot-save = No se puede guardar esta partida: el almacenamiento del navegador está bloqueado o lleno.
game-storage-nearly-full = El almacenamiento del navegador está casi lleno. Libera espacio en Mis partidas.
game-unsolvable = Este tablero no tiene solución.

game-rules = Las reglas
game-got-it = Entendido

game-solved = ¡Resuelto!
game-retry-is-helped = Otro intento en este tablero contará como partida con ayuda.
game-retry-from-here = Reintentar desde aquí
game-read-position = Leer esta posición

game-share = Compartir
game-share-link = Enlace a este puzzle

game-show-timer = Mostrar el cronómetro
game-animate = Animar las jugadas
game-play-sounds = Activar los sonidos
game-show-typing = Mostrar el campo para escribir jugadas (para control por voz)
