grades-assignment = Tarea
grades-id = ID: { $id }
grades-change = Cambiar
grades-change-id = Cambiar el ID
grades-full-within =
    { $moves ->
        [0] Nota máxima con el mínimo de jugadas.
        [one] Nota máxima con el mínimo + { $moves } jugada.
       *[other] Nota máxima con el mínimo + { $moves } jugadas.
    }
grades-full-for-solving = Nota máxima por resolverlo.
grades-by-share = La nota es tu porcentaje de aciertos.
grades-help-free = La ayuda no resta.
grades-hints-free = Las pistas no restan.
grades-no-hints = Sin pistas.
grades-no-help = Sin ayuda.
grades-being-marked = Resuelto. No salgas mientras se califica…
grades-no-marks = Aún sin nota.
grades-marks = Nota: { $marks } %.

grades-hand-in = Entrega tu comprobante.
grades-sending = Enviando…
grades-stored = Ya está en Calificaciones.
grades-moves-unsaved = Tus últimas jugadas no están guardadas.
grades-passed = Enviada a la página del curso.
grades-not-stored = No está en Calificaciones.
grades-unreachable = Sin conexión con el libro de calificaciones.
grades-review = Es una revisión: no se registra nada nuevo.
grades-preview = Es una vista previa: no se registra nada.
grades-practice = Este tablero es solo de práctica.
grades-in-set-record = Consta en el comprobante.

grades-moves-failed = El libro de calificaciones tiene tu nota, pero no tus últimas jugadas. Esta página sigue intentando enviarlas.
grades-marks-failed = Tu nota no ha llegado al libro de calificaciones. Esta página seguirá intentando enviarla mientras esté abierta.
grades-attempt-closed = Este intento está cerrado, así que tu nueva nota, aunque es mejor, no se registra. Empieza otro intento.
grades-preview-failed = La vista previa no registra nada. Entra en la actividad desde este navegador para enviar tu nota.
grades-no-minimum = No se encontró el mínimo, del que depende la nota máxima.
grades-copy-left = La copia de la plataforma del curso queda como está.
grades-record-to-hand-in = Comprobante para entregar
grades-keep-work = Para no perder tu trabajo: { $link }
grades-own-tab = Sigue en otra pestaña
grades-back-to-assigned = Tablero de práctica: volver al de la tarea

grades-whose-won =
    { $moves ->
        [one] En este navegador hay una partida ganada en { $moves } jugada. ¿Es tuya?
       *[other] En este navegador hay una partida ganada en { $moves } jugadas. ¿Es tuya?
    }
grades-whose-won-tries =
    { $tries ->
        [one] En este navegador hay una partida ganada en { $tries } intento. ¿Es tuya?
       *[other] En este navegador hay una partida ganada en { $tries } intentos. ¿Es tuya?
    }
grades-whose-begun =
    { $moves ->
        [one] En este navegador hay una partida que lleva { $moves } jugada. ¿Es tuya?
       *[other] En este navegador hay una partida que lleva { $moves } jugadas. ¿Es tuya?
    }
grades-whose-begun-tries =
    { $tries ->
        [one] En este navegador hay una partida que lleva { $tries } intento. ¿Es tuya?
       *[other] En este navegador hay una partida que lleva { $tries } intentos. ¿Es tuya?
    }
grades-mine = Sí, es mía
grades-not-mine = No es mía

grades-own-board = Tu propio tablero
grades-who = ¿Quién juega?
grades-id-decides = El tablero que te toca depende de tu ID.
grades-type-id = Escribe tu ID tal como lo tiene registrado tu docente.
grades-student-id = ID de estudiante
grades-work-is-mine = Lo hecho hasta ahora es mío: conservarlo
grades-start = Empezar

grades-finished = Terminaste
grades-work-removed = Tu trabajo en esta tarea se borró de este navegador.
grades-start-again = Empezar de nuevo

grades-restoring-bar = Restaurando
grades-restoring = Restaurando tu trabajo…
grades-no-record = Aquí no hay ningún comprobante. Todos empiezan con NF1~.
grades-not-a-record = «{ $text }» no es un comprobante: debería empezar con NF1~.
grades-record-too-long = Un comprobante puede ocupar 1 MB como máximo.
grades-record-newer = Este comprobante es de una versión más reciente de Ninefold.
grades-record-changed = Este comprobante está incompleto o modificado: su suma de verificación no coincide.
grades-record-of-other = Este comprobante se creó con el ID «{ $id }», que no es el tuyo.
grades-record-unrelated = Este comprobante no tiene jugadas de ningún tablero de esta tarea.
