controls-page-title = { $title } · Ninefold

controls-copy = Copiar: { $label }
controls-copied = Copiado.
controls-copy-by-hand = Texto selecionado: copie com Ctrl+C ou com um toque longo.

controls-draft-list = Desafio
controls-draft-name = Nome
controls-draft-rename = Renomear
controls-draft-new = Novo desafio
controls-draft-unsaved = Não é possível salvar este desafio: o armazenamento do navegador está bloqueado ou cheio.

controls-step-slider = Jogadas feitas
controls-step-back = Jogada anterior
controls-step-on = Próxima jogada
controls-step-mistake = Próximo erro

controls-file-unreadable = Não foi possível ler “{ $name }”.
controls-file-too-large = O arquivo “{ $name }” é grande demais: o limite é de { $megabytes } MB.
controls-file-empty = O arquivo “{ $name }” está vazio.
controls-picture-undecodable = Não foi possível abrir “{ $name }”: o arquivo está corrompido ou em um formato que este navegador não lê, como HEIC ou SVG. Use JPEG, PNG, WebP ou GIF.
controls-picture-other-type = “{ $name }” não é uma imagem: é um arquivo do tipo { $kind }.
