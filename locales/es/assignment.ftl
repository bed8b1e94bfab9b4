assignment-name = Tarea
assignment-id = ID: { $id }
assignment-change = Cambiar
assignment-change-id = Cambiar el ID
assignment-full-within =
    { $moves ->
        [0] Nota máxima con el mínimo de jugadas.
        [one] Nota máxima con el mínimo + { $moves } jugada.
       *[other] Nota máxima con el mínimo + { $moves } jugadas.
    }
assignment-full-for-solving = Nota máxima por resolverlo.
assignment-by-share = La nota es tu porcentaje de aciertos.
assignment-help-free = La ayuda no resta.
assignment-hints-free = Las pistas no restan.
assignment-no-hints = Sin pistas.
assignment-no-help = Sin ayuda.
assignment-being-marked = Resuelto. No salgas mientras se califica…
assignment-no-marks = Aún sin nota.
assignment-marks = Nota: { $marks } %.

assignment-hand-in = Entrega tu comprobante.
assignment-sending = Enviando…
assignment-stored = Ya está en Calificaciones.
assignment-moves-unsaved = Tus últimas jugadas no están guardadas.
assignment-passed = Enviada a la página del curso.
assignment-not-stored = No está en Calificaciones.
assignment-unreachable = Sin conexión con el libro de calificaciones.
assignment-review = Es una revisión: no se registra nada nuevo.
assignment-preview = Es una vista previa: no se registra nada.
assignment-practice = Este tablero es solo de práctica.
assignment-in-set-record = Consta en el comprobante.

assignment-moves-failed = El libro de calificaciones tiene tu nota, pero no tus últimas jugadas. Esta página sigue intentando enviarlas.
assignment-marks-failed = Tu nota no ha llegado al libro de calificaciones. Esta página seguirá intentando enviarla mientras esté abierta.
assignment-attempt-closed = Este intento está cerrado, así que tu nueva nota, aunque es mejor, no se registra. Empieza otro intento.
assignment-preview-failed = La vista previa no registra nada. Entra en la actividad desde este navegador para enviar tu nota.
assignment-no-minimum = No se encontró el mínimo, del que depende la nota máxima.
assignment-copy-left = La copia de la plataforma del curso queda como está.
assignment-record-to-hand-in = Comprobante para entregar
assignment-keep-work = Para no perder tu trabajo: { $link }
assignment-own-tab = Sigue en otra pestaña
assignment-back-to-assigned = Tablero de práctica: volver al de la tarea

assignment-whose-won =
    { $moves ->
        [one] En este navegador hay una partida ganada en { $moves } jugada. ¿Es tuya?
       *[other] En este navegador hay una partida ganada en { $moves } jugadas. ¿Es tuya?
    }
assignment-whose-won-tries =
    { $tries ->
        [one] En este navegador hay una partida ganada en { $tries } intento. ¿Es tuya?
       *[other] En este navegador hay una partida ganada en { $tries } intentos. ¿Es tuya?
    }
assignment-whose-begun =
    { $moves ->
        [one] En este navegador hay una partida que lleva { $moves } jugada. ¿Es tuya?
       *[other] En este navegador hay una partida que lleva { $moves } jugadas. ¿Es tuya?
    }
assignment-whose-begun-tries =
    { $tries ->
        [one] En este navegador hay una partida que lleva { $tries } intento. ¿Es tuya?
       *[other] En este navegador hay una partida que lleva { $tries } intentos. ¿Es tuya?
    }
assignment-mine = Sí, es mía
assignment-not-mine = No es mía

assignment-own-board = Tu propio tablero
assignment-who = ¿Quién juega?
assignment-id-decides = El tablero que te toca depende de tu ID.
assignment-type-id = Escribe tu ID tal como lo tiene registrado tu docente.
assignment-student-id = ID de estudiante
assignment-work-is-mine = Lo hecho hasta ahora es mío: conservarlo
assignment-start = Empezar

assignment-finished = Terminaste
assignment-work-removed = Tu trabajo en esta tarea se borró de este navegador.
assignment-start-again = Empezar de nuevo

assignment-restoring-bar = Restaurando
assignment-restoring = Restaurando tu trabajo…
assignment-no-record = Aquí no hay ningún comprobante. Todos empiezan con NF1~.
assignment-not-a-record = «{ $text }» no es un comprobante: debería empezar con NF1~.
assignment-record-too-long = Un comprobante puede ocupar 1 MB como máximo.
assignment-record-newer = Este comprobante es de una versión más reciente de Ninefold.
assignment-record-changed = Este comprobante está incompleto o modificado: su suma de verificación no coincide.
assignment-record-of-other = Este comprobante se creó con el ID «{ $id }», que no es el tuyo.
assignment-record-unrelated = Este comprobante no tiene jugadas de ningún tablero de esta tarea.
