my-games-tabs = Secciones de esta página
my-games-saved = Guardado
my-games-history = Historial
my-games-bests = Récords
my-games-manual = Esta página en el manual

my-games-storage-blocked = Este navegador bloquea aquí el almacenamiento, así que no se guarda nada de lo que juegas.
my-games-storage-tight = El almacenamiento del navegador está casi lleno y pronto podrían dejar de guardarse tus jugadas. Exporta una copia de seguridad y elimina lo que no necesites. Las imágenes son lo que más ocupa.
my-games-storage-lasts = Todo esto se conserva en este navegador hasta que lo elimines o borres los datos de navegación.
my-games-storage-may-go = Este navegador puede borrar todo esto si le falta espacio, si pasas unos días sin entrar o al cerrar una ventana privada. Por si acaso, exporta una copia de seguridad.

my-games-none = Aún no hay nada. Cada partida que empiezas se guarda jugada a jugada y te espera aquí hasta que la termines.
my-games-assignments = Tareas
my-games-assignments-note = Se conservan hasta que las elimines. Lo que juegues desde aquí no se envía a ningún curso: entrega su comprobante.
my-games-in-progress = En curso
my-games-in-progress-note = De las partidas que dejaste para empezar otra, se conservan las últimas { $games }; las más antiguas se borran.
my-games-code = Tu código Python
my-games-code-note = Se conserva hasta que lo elimines.
my-games-puzzles = Tus puzzles
my-games-pictures = Tus imágenes
my-games-set-aside = Apartadas
my-games-they-stay = Todo esto se conserva hasta que lo elimines.
my-games-latest-results = Últimos resultados
my-games-result =
    { $moves ->
        [one] { $moves } jugada en { $time }
       *[other] { $moves } jugadas en { $time }
    }
my-games-result-helped =
    { $moves ->
        [one] { $moves } jugada en { $time }, con ayuda
       *[other] { $moves } jugadas en { $time }, con ayuda
    }

my-games-draft = Puzzle { $number }
my-games-draft-copy = { $name } (copia)
my-games-untitled = Sin título
my-games-your-picture = Tu imagen
my-games-undated-save = Se guardó con una versión anterior
my-games-finished =
    { $moves ->
        [one] Terminada en { $moves } jugada
       *[other] Terminada en { $moves } jugadas
    }
my-games-finished-tries =
    { $tries ->
        [one] Terminada en { $tries } intento
       *[other] Terminada en { $tries } intentos
    }
my-games-stuck =
    { $moves ->
        [one] Sin salida tras { $moves } jugada
       *[other] Sin salida tras { $moves } jugadas
    }
my-games-stuck-tries =
    { $tries ->
        [one] Sin salida tras { $tries } intento
       *[other] Sin salida tras { $tries } intentos
    }
my-games-figure = { $label }:{ "\u00A0" }{ $value }
my-games-with-help = Con ayuda
my-games-student = Estudiante { $id }
my-games-marks = Nota: { $marks } %
my-games-marks-no-link = Vuelve a abrir el enlace de la tarea para ver la nota y el comprobante.
my-games-marks-unknown = La nota depende del mínimo, que aún no se conoce.
my-games-code-lines =
    { $lines ->
        [one] Python, { $lines } línea
       *[other] Python, { $lines } líneas
    }
my-games-code-versions =
    { $versions ->
        [one] { $versions } versión anterior
       *[other] { $versions } versiones anteriores
    }
my-games-editor = Editor de { $game }
my-games-try-again = Pulsa para intentar abrirla de nuevo.
my-games-newer = De una versión más reciente
my-games-newer-advice = Para abrirla, recarga la página con conexión.
my-games-damaged = Partida dañada
my-games-damaged-advice = No se puede leer.
my-games-download = Pulsa para descargarla.
my-games-delete = Eliminar { $title }
my-games-deleted = Se eliminó «{ $title }».
my-games-cant-open = No se puede abrir: el almacenamiento del navegador está bloqueado o lleno.
my-games-cant-bring-back = No se puede recuperar: el almacenamiento del navegador está lleno.

my-games-hidden = Trabajo hecho con un ID de estudiante
my-games-hidden-press = Pulsa si es tuyo.
my-games-id-title = ¿Es tuyo?
my-games-id-ask = Este trabajo se hizo con un ID de estudiante. Escribe el tuyo para verlo.
my-games-id-label = ID de estudiante
my-games-id-wrong = Se hizo con otro ID.
my-games-id-show = Ver mi trabajo
my-games-id-shown = Estás viendo el trabajo de { $id }.
my-games-remove-all = Esto borra de este navegador todas tus tareas y tu ID.
my-games-remove-warning = Copia antes los comprobantes que aún tengas que entregar.

my-games-history-none = Aún no hay nada. Aquí aparecerán el tiempo y las jugadas de cada partida que ganes.
my-games-choose-group = Juego y tamaño
my-games-not-dealt = { $deal } (niveles, retos o tableros elegidos)
my-games-choose-figure = Dato
my-games-pace = Jugadas por segundo
my-games-best-game = Mejor partida
my-games-best-average = Mejor media de{ "\u00A0" }{ $games }
my-games-latest = Última: { $value }
my-games-history-note = Cada media deja fuera su mejor y su peor partida. No cuentan las partidas con ayuda ni las que ya habías ganado antes.
my-games-chart =
    { $figure ->
       *[time] Tiempo en cada una de las { $games } partidas. Los datos están en la tabla.
        [moves] Jugadas en cada una de las { $games } partidas. Los datos están en la tabla.
        [score] Puntos en cada una de las { $games } partidas. Los datos están en la tabla.
        [pace] Jugadas por segundo en cada una de las { $games } partidas. Los datos están en la tabla.
    }
my-games-game = Partida
my-games-uncounted = No cuenta
my-games-line-of-5 = Media de 5
my-games-line-of-12 = Media de 12
my-games-table = Resultados, del más reciente al más antiguo
my-games-average = Media de{ "\u00A0" }{ $games }
my-games-undated = Sin fecha
my-games-row =
    { $moves ->
        [one] { $moves } jugada en { $time }.
       *[other] { $moves } jugadas en { $time }.
    }
my-games-row-helped = Con ayuda.
my-games-row-repeat = Ya la habías ganado.
my-games-show-latest = Ver las últimas { $games }
my-games-show-all = Ver todas
my-games-export-csv = Exportar como CSV

my-games-bests-none = Aún no tienes récords. Gana una partida nueva sin ayuda para lograr el primero.
my-games-bests-note = Solo cuenta tu primera victoria en cada tablero aleatorio, y solo si es sin ayuda.
my-games-best-time = tiempo

my-games-export = Exportar
my-games-import = Importar
my-games-import-no-backup = Este archivo no es una copia de seguridad de Ninefold: todas empiezan con «Ninefold backup».
my-games-import-newer = Esta copia de seguridad es de una versión más reciente de Ninefold.
my-games-import-cut-off = Esta copia de seguridad está incompleta: le falta el final. No se importó nada.
my-games-import-damaged = Esta copia de seguridad se modificó o se dañó después de exportarla. No se importó nada.
my-games-import-unsaved = El almacenamiento del navegador está bloqueado o no tiene espacio para esta copia de seguridad. No se importó nada.
my-games-nothing-added = No se añadió nada: este navegador ya tiene todas las partidas y el progreso de la copia de seguridad.
my-games-added = Se añadió lo siguiente: { $list }.
my-games-added-games =
    { $count ->
        [one] { $count } partida
       *[other] { $count } partidas
    }
my-games-added-drafts =
    { $count ->
        [one] { $count } puzzle tuyo
       *[other] { $count } puzzles tuyos
    }
my-games-added-code =
    { $count ->
        [one] { $count } versión de tu código
       *[other] { $count } versiones de tu código
    }
my-games-added-pictures =
    { $count ->
        [one] { $count } imagen
       *[other] { $count } imágenes
    }
my-games-added-results =
    { $count ->
        [one] { $count } resultado
       *[other] { $count } resultados
    }
my-games-added-days =
    { $count ->
        [one] { $count } reto diario
       *[other] { $count } retos diarios
    }
my-games-added-levels =
    { $count ->
        [one] { $count } nivel
       *[other] { $count } niveles
    }
my-games-added-bests =
    { $count ->
        [one] { $count } récord
       *[other] { $count } récords
    }
my-games-added-lessons =
    { $count ->
        [one] { $count } lección completada
       *[other] { $count } lecciones completadas
    }
my-games-added-coursework =
    { $count ->
        [one] { $count } puzzle de un curso
       *[other] { $count } puzzles de un curso
    }
my-games-added-assignments =
    { $count ->
        [one] { $count } tarea que creaste
       *[other] { $count } tareas que creaste
    }
my-games-added-helped =
    { $count ->
        [one] { $count } registro de ayuda en un tablero
       *[other] { $count } registros de ayuda en un tablero
    }
my-games-added-settings =
    { $count ->
        [one] { $count } ajuste
       *[other] { $count } ajustes
    }
my-games-added-aside =
    { $count ->
        [one] { $count } partida apartada
       *[other] { $count } partidas apartadas
    }
my-games-added-other =
    { $count ->
        [one] { $count } elemento más
       *[other] { $count } elementos más
    }
