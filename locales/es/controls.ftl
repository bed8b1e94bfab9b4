controls-page-title = { $title } · Ninefold

controls-copy = Copiar: { $label }
controls-copied = Copiado.
controls-copy-by-hand = Texto seleccionado: cópialo con Ctrl+C o con un toque largo.

controls-draft-list = Puzzle
controls-draft-name = Nombre
controls-draft-rename = Renombrar
controls-draft-new = Nuevo puzzle
controls-draft-unsaved = No se puede guardar este puzzle: el almacenamiento del navegador está bloqueado o lleno.

controls-step-slider = Jugadas hechas
controls-step-back = Jugada anterior
controls-step-on = Jugada siguiente
controls-step-mistake = Siguiente error

controls-file-unreadable = No se puede leer «{ $name }».
controls-file-too-large = «{ $name }» es demasiado grande: el límite es de { $megabytes } MB.
controls-file-empty = El archivo «{ $name }» está vacío.
controls-picture-undecodable = No se puede abrir el archivo «{ $name }»: está dañado o tiene un formato que este navegador no lee, como HEIC o SVG. Puedes usar JPEG, PNG, WebP o GIF.
controls-picture-other-type = «{ $name }» no es una imagen: es de tipo { $kind }.
