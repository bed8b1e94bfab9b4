controls-page-title = { $title } · Ninefold

controls-copy = Kopieren: { $label }
controls-copied = Kopiert.
controls-copy-by-hand = Der Text ist markiert. Kopiere ihn mit Strg+C oder durch langes Drücken.

controls-draft-list = Rätsel
controls-draft-name = Name
controls-draft-rename = Umbenennen
controls-draft-new = Neues Rätsel
controls-draft-unsaved = Dieses Rätsel lässt sich nicht speichern: Der Browserspeicher ist gesperrt oder voll.

controls-step-slider = Gespielte Züge
controls-step-back = Voriger Zug
controls-step-on = Nächster Zug
controls-step-mistake = Nächster Fehler

controls-file-unreadable = „{ $name }“ lässt sich nicht lesen.
controls-file-too-large = „{ $name }“ ist zu groß: Erlaubt sind höchstens { $megabytes } MB.
controls-file-empty = „{ $name }“ ist leer.
controls-picture-undecodable = „{ $name }“ lässt sich nicht anzeigen: Die Datei ist beschädigt oder hat ein Format, das dieser Browser nicht liest, etwa HEIC oder SVG. JPEG, PNG, WebP und GIF funktionieren.
controls-picture-other-type = „{ $name }“ ist kein Bild, sondern vom Typ { $kind }.
