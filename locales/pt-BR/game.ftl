game-daily-title = { $title }, { $day }
game-level-title = { $title }, fase { $level }
game-with-options = { $title }, { $options }
game-options-button = Tamanho e opções: { $deal }
game-menu = Menu

game-dealing-bar = Sorteando
game-dealing-board = Sorteando o tabuleiro…
game-no-board-in-time = Nenhum tabuleiro foi encontrado a tempo. Tente um menor.
game-bad-link = Não é possível abrir este link. { $detail }
game-not-here = Esta página não inclui { $title }.
game-daily-too-early = O desafio diário de { $day } ainda não saiu. Hoje é { $today }.
game-save-newer = Um jogo salvo vem de uma versão mais nova do Ninefold.
game-save-damaged = Um jogo salvo está corrompido.
game-save-set-aside = Ele fica como está, na seção “Guardados à parte” de Meus jogos.

game-start-new = Novo jogo
game-last-result = Último resultado
game-stop-coach = Parar o treinador
game-do-it = Aplicar
game-dismiss = Fechar
game-play-this-one = Usar esta
game-play = Reproduzir
game-pause = Pausar
game-step = Avançar
game-stop = Parar
game-speed = Ritmo { $speed }×
game-solver-working = O solucionador está calculando

game-trial = Teste { $depth }
game-keep = Manter
game-discard = Descartar
game-trial-begun = Posição guardada. Jogue e depois use Manter ou Descartar.
game-too-many-trials = O limite é de { $most } testes abertos. Mantenha ou descarte um antes.
game-trial-kept =
    { $moves ->
        [one] { $moves } jogada mantida como um só passo.
       *[other] { $moves } jogadas mantidas como um só passo.
    }
game-trial-discarded =
    { $moves ->
        [one] { $moves } jogada descartada. Para recuperá-la, use Refazer.
       *[other] { $moves } jogadas descartadas. Para recuperá-las, use Refazer.
    }
game-trial-empty = O teste terminou sem nenhuma jogada.
game-trials-ended =
    { $trials ->
        [one] { $trials } teste aberto foi encerrado.
       *[other] { $trials } testes abertos foram encerrados.
    }

game-new = Novo jogo.
game-opened = Tabuleiro aberto.
game-resumed = De volta a um jogo anterior.
game-previous = De volta ao jogo anterior.
game-followed = Continuando de onde este jogo foi salvo pela última vez.
game-undone = Desfeito.
game-redone = Refeito.
game-restarted = De volta ao início.
game-restart-undone = Reinício desfeito.
game-moves-made =
    { $moves ->
        [0] Nenhuma jogada feita.
        [one] { $moves } jogada feita.
       *[other] { $moves } jogadas feitas.
    }
game-tries-made =
    { $tries ->
        [0] Nenhuma tentativa feita.
        [one] { $tries } tentativa feita.
       *[other] { $tries } tentativas feitas.
    }
game-mistake-stands = Não dá para desfazer um erro.
game-coach-off = O treinador está desligado.
game-coach-left = O treinador foi desligado, pois até aqui este jogo não teve ajuda.

game-dealing = Sorteando…
game-thinking = Pensando…
game-found =
    { $moves ->
        [one] Há uma solução de { $moves } jogada; buscando outra melhor.
       *[other] Há uma solução de { $moves } jogadas; buscando outra melhor.
    }
game-playing-solution =
    { $moves ->
        [one] Reproduzindo uma solução de { $moves } jogada.
       *[other] Reproduzindo uma solução de { $moves } jogadas.
    }
game-playing-minimum =
    { $moves ->
        [one] Reproduzindo uma solução de { $moves } jogada, o mínimo.
       *[other] Reproduzindo uma solução de { $moves } jogadas, o mínimo.
    }
game-out-of-time = Nenhuma solução foi encontrada a tempo.
game-stopped = Interrompido.
game-has-changed = O jogo mudou depois que o solucionador o analisou.

game-playing-answer =
    { $moves ->
        [0] Reproduzindo { $moves } jogadas de uma resposta.
        [one] Reproduzindo { $moves } jogada de uma resposta.
       *[other] Reproduzindo { $moves } jogadas de uma resposta.
    }
game-wrong-step = O passo { $step } está errado. { $detail }
game-answer-ends = A resposta termina aqui, sem resolver o desafio.
game-line-read = Foi lida a linha { $line }.
game-lines-read = Foram lidas as linhas { $first } a { $last }.

game-cannot-save = Não é possível salvar este jogo: o armazenamento do navegador está bloqueado ou cheio.
game-storage-nearly-full = O armazenamento do navegador está quase cheio. Libere espaço em Meus jogos.
game-unsolvable = Este tabuleiro não tem solução.

game-rules = Regras
game-got-it = Entendi

game-solved = Resolvido!
game-retry-is-helped = Uma nova tentativa neste tabuleiro conta como jogo com ajuda.
game-retry-from-here = Tentar de novo daqui
game-read-position = Ler esta posição

game-share = Compartilhar
game-share-link = Link deste desafio

game-show-timer = Mostrar o cronômetro
game-animate = Animar as jogadas
game-play-sounds = Ativar sons
game-show-typing = Mostrar o campo para digitar jogadas (para controle por voz)
