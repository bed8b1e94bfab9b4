dialogs-try = Testar
dialogs-coach = Treinador
dialogs-solve = Resolver

dialogs-menu = Menu
dialogs-menu-new-game = Novo jogo…
dialogs-menu-open = Abrir
dialogs-menu-picture = Imagem
dialogs-menu-lab = Laboratório
dialogs-menu-code = Criar solucionador
dialogs-menu-manual = Manual
dialogs-menu-about = Sobre
dialogs-teach = Usar em um curso
dialogs-learn = Aprender a resolver

dialogs-menu-site = Ninefold
dialogs-menu-game = Jogo
dialogs-menu-help = Ajuda
dialogs-menu-board = Tabuleiro
dialogs-menu-yours = Sua área

dialogs-new-levels = Jogar as fases
dialogs-new-more = Mais
dialogs-new-start = Começar

dialogs-how-to-play = Como jogar
dialogs-how-try = guardar esta posição; depois, use Manter para ficar com as jogadas ou Descartar para voltar
dialogs-how-keys = Teclas
dialogs-how-undo-keys = Ctrl+Z, Ctrl+Y
dialogs-how-undo = desfazer, refazer
dialogs-how-by-ear = Ouvindo ou digitando
dialogs-how-keys-note = Estas teclas funcionam quando o foco está no tabuleiro. A tecla ? abre esta lista.
dialogs-how-typing-note = O leitor de tela encontra o campo “Jogada ou pergunta” depois do tabuleiro. Em Configurações, você pode deixar esse campo visível.

dialogs-share = Compartilhar
dialogs-share-line = Texto para compartilhar
dialogs-share-link = Link deste tabuleiro
dialogs-share-board = Este tabuleiro
dialogs-share-as-dealt = Como era no início, sem minhas jogadas
dialogs-share-record = Comprovante deste jogo
dialogs-share-practice = Tabuleiros de treino não têm comprovante.
dialogs-share-replay = Replays não têm comprovante.
dialogs-share-too-long = Este jogo ficou longo demais para ser salvo inteiro. Para ter um comprovante, reinicie e vença.

dialogs-open-title = Abrir um tabuleiro
dialogs-open-text = Digite, cole ou arraste um tabuleiro
dialogs-open-same-setup = Como neste jogo
dialogs-open-file = Escolher arquivo
dialogs-open-reading = Lendo o arquivo
dialogs-open-confirm = Abrir
dialogs-open-as-answer = Reproduzir como resposta
dialogs-open-answer =
    { $moves ->
        [0] Esta é uma resposta para o seu tabuleiro. O botão Abrir reproduz { $moves } jogadas dela, desde o início.
        [one] Esta é uma resposta para o seu tabuleiro. O botão Abrir reproduz { $moves } jogada dela, desde o início.
       *[other] Esta é uma resposta para o seu tabuleiro. O botão Abrir reproduz { $moves } jogadas dela, desde o início.
    }
dialogs-open-preview = O tabuleiro como foi lido
dialogs-open-read = Como foi lido
dialogs-open-read-size = Como foi lido: { $size }

dialogs-review = Revisão
dialogs-review-back = Você voltou para antes da jogada { $number }. Tente outro caminho.

dialogs-finish = Encerrar e remover meu trabalho
dialogs-finish-title = Encerrar neste computador
dialogs-finish-removes = Isso remove seu trabalho deste navegador, para que a próxima pessoa não o veja.
dialogs-finish-marks-kept = Sua nota continua salva no curso.
dialogs-finish-others = Outros jogos desta tarefa que estejam sem ID também serão removidos.
dialogs-finish-undelivered = Parte do seu trabalho não chegou ao livro de notas. Copie seu comprovante antes.
dialogs-finish-copy-first = Copie seu comprovante antes. Pode ser tudo o que vai restar.
dialogs-finish-record = Seu comprovante
dialogs-finish-confirm = Remover meu trabalho
