dialogs-try = Probar
dialogs-coach = Tutor
dialogs-solve = Resolver

dialogs-menu = Menú
dialogs-menu-new-game = Nueva partida…
dialogs-menu-open = Abrir
dialogs-menu-picture = Imagen
dialogs-menu-lab = Laboratorio
dialogs-menu-code = Crear un solucionador
dialogs-menu-manual = Manual
dialogs-menu-about = Acerca de
dialogs-teach = Usar en un curso
dialogs-learn = Aprender a resolver

dialogs-menu-site = Ninefold
dialogs-menu-game = Partida
dialogs-menu-help = Ayuda
dialogs-menu-board = Tablero
dialogs-menu-yours = Tus cosas

dialogs-new-levels = Jugar los niveles
dialogs-new-more = Más
dialogs-new-start = Empezar

dialogs-how-to-play = Cómo se juega
dialogs-how-try = recordar esta posición; luego, «Conservar» mantiene tus jugadas y «Descartar» te devuelve a ella
dialogs-how-keys = Teclas
dialogs-how-undo-keys = Ctrl+Z, Ctrl+Y
dialogs-how-undo = deshacer, rehacer
dialogs-how-by-ear = Con lector de pantalla o escribiendo
dialogs-how-keys-note = Estas teclas funcionan mientras el tablero tiene el foco. La tecla ? abre esta lista.
dialogs-how-typing-note = Con un lector de pantalla, encontrarás el campo «Jugada o pregunta» después del tablero. En Ajustes puedes hacerlo visible.

dialogs-share = Compartir
dialogs-share-line = Texto para compartir
dialogs-share-link = Enlace a este tablero
dialogs-share-board = Este tablero
dialogs-share-as-dealt = Como al principio, sin mis jugadas
dialogs-share-record = Comprobante de esta partida
dialogs-share-practice = Los tableros de práctica no tienen comprobante.
dialogs-share-replay = Las repeticiones no tienen comprobante.
dialogs-share-too-long = Esta partida fue demasiado larga para guardarla entera. Si quieres un comprobante, reiníciala y gánala.

dialogs-open-title = Abrir un tablero
dialogs-open-text = Escribe, pega o arrastra un tablero
dialogs-open-same-setup = Como en esta partida
dialogs-open-file = Elegir un archivo
dialogs-open-reading = Leyendo el archivo
dialogs-open-confirm = Abrir
dialogs-open-as-answer = Usar como respuesta
dialogs-open-answer =
    { $moves ->
        [one] Esto es una respuesta para tu tablero. «Abrir» reproduce { $moves } jugada de ella, desde el principio.
       *[other] Esto es una respuesta para tu tablero. «Abrir» reproduce { $moves } jugadas de ella, desde el principio.
    }
dialogs-open-preview = El tablero tal como se leyó
dialogs-open-read = Así se leyó
dialogs-open-read-size = Así se leyó: { $size }

dialogs-review = Análisis
dialogs-review-back = Estás justo antes de la jugada { $number }. Busca otro camino.

dialogs-finish = Terminar y borrar mi trabajo
dialogs-finish-title = Terminar en este equipo
dialogs-finish-removes = Tu trabajo se borrará de este navegador para que la siguiente persona no pueda verlo.
dialogs-finish-marks-kept = El curso conserva tu nota.
dialogs-finish-others = También se borrarán las demás partidas de esta tarea que no tengan ID.
dialogs-finish-undelivered = Parte de tu trabajo no ha llegado al libro de calificaciones. Copia antes tu comprobante.
dialogs-finish-copy-first = Copia antes tu comprobante. Puede que sea lo único que quede.
dialogs-finish-record = Tu comprobante
dialogs-finish-confirm = Borrar mi trabajo
