controls-page-title = { $title } · Ninefold

controls-copy = Copier : { $label }
controls-copied = Copié.
controls-copy-by-hand = Texte sélectionné : copiez-le avec Ctrl+C ou un appui long.

controls-draft-list = Casse-tête
controls-draft-name = Nom
controls-draft-rename = Renommer
controls-draft-new = Nouveau casse-tête
controls-draft-unsaved = Impossible d’enregistrer ce casse-tête : le stockage du navigateur est bloqué ou plein.

controls-step-slider = Coups joués
controls-step-back = Coup précédent
controls-step-on = Coup suivant
controls-step-mistake = Erreur suivante

controls-file-unreadable = Impossible de lire « { $name } ».
controls-file-too-large = Le fichier « { $name } » est trop lourd : la limite est de { $megabytes } Mo.
controls-file-empty = Le fichier « { $name } » est vide.
controls-picture-undecodable = Impossible de décoder « { $name } » : le fichier est endommagé, ou dans un format que ce navigateur ne lit pas, comme HEIC ou SVG. Les formats JPEG, PNG, WebP et GIF conviennent.
controls-picture-other-type = « { $name } » n’est pas une image, mais un fichier de type { $kind }.
