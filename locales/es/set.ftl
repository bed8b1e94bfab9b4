set-title = Serie de ejercicios
set-total = Tarea
set-marks = Nota: { $marks } %.
set-marks-bar = Nota
set-unreachable = Sin conexión con el libro de calificaciones.
set-done-of = Hechos: { $done } de { $puzzles }
set-points =
    { $points ->
        [one] { $points } punto
       *[other] { $points } puntos
    }
set-points-of =
    { $points ->
        [one] { $earned } de { $points } punto
       *[other] { $earned } de { $points } puntos
    }
set-entry = { $number }. { $title }
set-kind = { $game } { $options }
set-to-do = Pendiente
set-begun = Empezado
set-unmarked = Ábrelo para obtener la nota
set-done = Hecho

set-all-puzzles = Ver todos
set-puzzle-of = Puzzle { $number } de { $puzzles }
set-next = Siguiente
set-finish = Terminar

set-any-order = Haz los puzzles en el orden que quieras. Un solo comprobante los incluirá todos.
set-record = Comprobante para entregar
set-save-record = Descargar el comprobante
set-record-note = Incluye todo lo que llevas hecho. Si avanzas más, vuelve a copiarlo o descargarlo.
set-unsaved = El almacenamiento del navegador está bloqueado o lleno. Copia o descarga tu comprobante antes de salir.
set-adrift = El curso no está guardando tu trabajo, y aquí el navegador podría perderlo. { $link }
set-lacking =
    { $puzzles ->
        [one] En este navegador faltan las jugadas con las que ganaste el puzzle { $numbers }. Para que cuenten en el comprobante, restáuralas desde otro o vuelve a ganar aquí.
       *[other] En este navegador faltan las jugadas con las que ganaste los puzzles { $numbers }. Para que cuenten en el comprobante, restáuralas desde otro o vuelve a ganar aquí.
    }

set-restore-title = Restaurar desde un comprobante
set-your-record = Tu comprobante
set-restore-note = Los puzzles en los que te haya ido mejor aquí quedan como están.
set-choose-file = Elegir el archivo
set-restore = Restaurar
set-restored =
    { $puzzles ->
        [one] Se restauró tu trabajo en { $puzzles } puzzle.
       *[other] Se restauró tu trabajo en { $puzzles } puzzles.
    }
set-nothing-restored = Ya tienes todo el trabajo de ese comprobante.

set-whose = En este navegador hay trabajo de esta serie con fecha { $date }. ¿Es tuyo?
set-whose-undated = En este navegador hay trabajo anterior de esta serie. ¿Es tuyo?
set-whose-several = En este navegador hay trabajo de varias personas en esta serie. ¿Hay algo tuyo?
set-mine = Sí, es mío
set-not-mine = No es mío
set-mine-from = El mío es del { $date }
set-mine-undated = El mío es anterior
