results-details = Detalles
results-all-mistakes = Los { $mistakes } errores
results-review = Análisis
results-share = Compartir
results-try-again = Reintentar
results-play-again = Jugar otra
results-next-level = Siguiente
results-all-levels = Ver niveles
results-next-daily = Otro reto
results-calendar = Calendario

results-last = Último resultado
results-mistakes = Errores
results-record = Comprobante
results-right = Aciertos: { $percent } %

results-stars = { $won } de { $most } estrellas
results-stars-unknown = Aún no se sabe cuántas estrellas son
results-rule-moves =
    { $three ->
        [one] Tres estrellas: hasta { $three } jugada, sin ayuda. Dos: hasta { $two } jugadas y { $hints } pistas.
       *[other] Tres estrellas: hasta { $three } jugadas, sin ayuda. Dos: hasta { $two } jugadas y { $hints } pistas.
    }
results-rule-near = Tres estrellas si no superas el mínimo en más de un 25 %, sin ayuda.
results-rule-win = Tres estrellas sin ayuda; dos con hasta { $hints } pistas.
results-rule-right = Tres estrellas por acertarlo todo sin ayuda; dos por acertar el { $percent } %.
results-helped = Ganaste con ayuda.
results-hints =
    { $hints ->
        [one] Ganaste con ayuda: { $hints } pista.
       *[other] Ganaste con ayuda: { $hints } pistas.
    }

results-working = Calculando el mínimo…
results-no-minimum = Las estrellas dependen del mínimo, que no llegó a calcularse.
results-is-minimum = Es el mínimo posible.
results-minimum =
    { $moves ->
        [one] El mínimo es de { $moves } jugada.
       *[other] El mínimo es de { $moves } jugadas.
    }
results-none-shorter = El solucionador no encontró un camino más corto, pero tampoco demostró cuál es el mínimo.
results-shorter =
    { $moves ->
        [one] El solucionador encontró un camino de { $moves } jugada, pero no demostró que sea el mínimo.
       *[other] El solucionador encontró un camino de { $moves } jugadas, pero no demostró que sea el mínimo.
    }
results-full-marks =
    { $moves ->
        [0] La nota máxima exige el mínimo de jugadas.
        [one] La nota máxima admite hasta { $moves } jugada más que el mínimo.
       *[other] La nota máxima admite hasta { $moves } jugadas más que el mínimo.
    }

results-moves =
    { $helped ->
        [yes]
            { $moves ->
                [one] { $moves } jugada, con ayuda.
               *[other] { $moves } jugadas, con ayuda.
            }
       *[no]
            { $moves ->
                [one] { $moves } jugada.
               *[other] { $moves } jugadas.
            }
    }
results-moves-timed =
    { $helped ->
        [yes]
            { $moves ->
                [one] { $moves } jugada en { $time }, con ayuda.
               *[other] { $moves } jugadas en { $time }, con ayuda.
            }
       *[no]
            { $moves ->
                [one] { $moves } jugada en { $time }.
               *[other] { $moves } jugadas en { $time }.
            }
    }
results-tries =
    { $helped ->
        [yes]
            { $tries ->
                [one] { $tries } intento, con ayuda.
               *[other] { $tries } intentos, con ayuda.
            }
       *[no]
            { $tries ->
                [one] { $tries } intento.
               *[other] { $tries } intentos.
            }
    }
results-tries-timed =
    { $helped ->
        [yes]
            { $tries ->
                [one] { $tries } intento en { $time }, con ayuda.
               *[other] { $tries } intentos en { $time }, con ayuda.
            }
       *[no]
            { $tries ->
                [one] { $tries } intento en { $time }.
               *[other] { $tries } intentos en { $time }.
            }
    }
results-pace = { $moves } jugadas por segundo.
results-seconds = { $seconds }{ "\u00A0" }s
results-rows = Filas: { $rows }; las dos últimas, { $rest }.

results-best = ¡Nuevo récord: { $metrics }!
results-best-unsaved = No se pudo guardar este resultado con tus récords.

results-invitation = { $stars } en { $title } (Ninefold). Te toca:
