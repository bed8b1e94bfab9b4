daily-title = Retos diarios
daily-streak = Racha
daily-longest = Mejor racha
daily-days =
    { $days ->
        [one] { $days } día
       *[other] { $days } días
    }
daily-today = Hoy, { $date }
daily-to-today = Hoy
daily-play = Jugar
daily-note = Los tableros son los mismos para todos: fáciles el lunes y cada vez más difíciles hasta el domingo. Gana cualquiera de ellos en su día para mantener tu racha.
daily-share = Texto para compartir
daily-share-streak = racha de { $days } días
daily-manual = Los retos diarios en el manual

daily-previous-month = Mes anterior
daily-next-month = Mes siguiente
daily-day = { $date }: { $tally }
daily-none-won = sin victorias
daily-game-won = victoria en { $game }
daily-between-wins = { "; " }
daily-legend-won = ganado a tiempo
daily-legend-helped = con ayuda
daily-legend-late = con retraso
daily-legend-not-won = sin ganar

daily-won-in = Ganado en { $time }
daily-helped = { $win }, con ayuda
daily-early = { $win }, por adelantado
daily-early-helped = { $win }, por adelantado y con ayuda
daily-late = { $win }, con retraso
daily-late-helped = { $win }, con retraso y con ayuda

daily-win-streak =
    { $days ->
        [one] Racha: { $days } día.
       *[other] Racha: { $days } días.
    }
daily-win-early = Esta victoria se sumará a tu racha cuando llegue el día del reto.
daily-win-late = Ganar un reto después de su día no cuenta para la racha.
daily-win-unsaved = No se pudo guardar esta victoria en el calendario.
