assignment-name = Tarefa
assignment-id = ID: { $id }
assignment-change = Alterar
assignment-change-id = Alterar o ID
assignment-full-within =
    { $moves ->
        [0] Nota máxima: o mínimo de jogadas.
        [one] Nota máxima: o mínimo + { $moves } jogada.
       *[other] Nota máxima: o mínimo + { $moves } jogadas.
    }
assignment-full-for-solving = Nota máxima: basta resolver.
assignment-by-share = A nota é a proporção de acertos.
assignment-help-free = Ajuda liberada.
assignment-hints-free = Dicas liberadas.
assignment-no-hints = Sem dicas.
assignment-no-help = Sem ajuda.
assignment-being-marked = Resolvido. Aguarde aqui até sair a nota…
assignment-no-marks = Ainda sem nota.
assignment-marks = Nota: { $marks }%.

assignment-hand-in = Entregue seu comprovante.
assignment-sending = Enviando…
assignment-stored = Lançada no livro de notas.
assignment-moves-unsaved = Suas últimas jogadas não foram salvas.
assignment-passed = Enviada à página do curso.
assignment-not-stored = Não lançada no livro de notas.
assignment-unreachable = Sem acesso ao livro de notas.
assignment-review = Modo de revisão: nada de novo é registrado.
assignment-preview = Pré-visualização: nada é registrado.
assignment-practice = Este tabuleiro é só para treino.
assignment-in-set-record = No comprovante da lista.

assignment-moves-failed = O livro de notas recebeu sua nota, mas não suas últimas jogadas. Esta página continua tentando.
assignment-marks-failed = Sua nota não chegou ao livro de notas. Esta página continua tentando enquanto estiver aberta.
assignment-attempt-closed = Esta tentativa foi encerrada, então a melhora na sua nota não foi registrada. Comece uma nova.
assignment-preview-failed = A pré-visualização não registra nada. Entre na atividade neste navegador para enviar sua nota.
assignment-no-minimum = Não foi possível calcular o mínimo, do qual depende a nota máxima.
assignment-copy-left = A cópia na plataforma do curso fica como está.
assignment-record-to-hand-in = Comprovante para entregar
assignment-keep-work = Para não perder seu trabalho: { $link }
assignment-own-tab = Continuar em nova aba
assignment-back-to-assigned = Tabuleiro de treino: voltar ao da tarefa

assignment-whose-won =
    { $moves ->
        [one] Há neste navegador um jogo vencido em { $moves } jogada. É seu?
       *[other] Há neste navegador um jogo vencido em { $moves } jogadas. É seu?
    }
assignment-whose-won-tries =
    { $tries ->
        [one] Há neste navegador um jogo vencido em { $tries } tentativa. É seu?
       *[other] Há neste navegador um jogo vencido em { $tries } tentativas. É seu?
    }
assignment-whose-begun =
    { $moves ->
        [one] Há neste navegador um jogo com { $moves } jogada feita. É seu?
       *[other] Há neste navegador um jogo com { $moves } jogadas feitas. É seu?
    }
assignment-whose-begun-tries =
    { $tries ->
        [one] Há neste navegador um jogo com { $tries } tentativa feita. É seu?
       *[other] Há neste navegador um jogo com { $tries } tentativas feitas. É seu?
    }
assignment-mine = Sim, é meu
assignment-not-mine = Não é meu

assignment-own-board = Um tabuleiro só seu
assignment-who = Quem vai jogar?
assignment-id-decides = Seu ID define o que é sorteado para você.
assignment-type-id = Digite o ID pelo qual o professor identifica você.
assignment-student-id = ID de aluno
assignment-work-is-mine = O trabalho feito até aqui é meu: manter
assignment-start = Começar

assignment-finished = Tarefa encerrada
assignment-work-removed = Seu trabalho nesta tarefa foi removido deste navegador.
assignment-start-again = Começar de novo

assignment-restoring-bar = Restaurando
assignment-restoring = Restaurando seu trabalho…
assignment-no-record = Não há nenhum comprovante aqui. Todo comprovante começa com NF1~.
assignment-not-a-record = “{ $text }” não é um comprovante: todo comprovante começa com NF1~.
assignment-record-too-long = Um comprovante pode ter no máximo 1 MB.
assignment-record-newer = Este comprovante vem de uma versão mais nova do Ninefold.
assignment-record-changed = Este comprovante está incompleto ou foi alterado: o código de verificação não confere.
assignment-record-of-other = Este comprovante foi gerado com o ID “{ $id }”, que não é o seu.
assignment-record-unrelated = Este comprovante não tem jogadas em nenhum tabuleiro desta tarefa.
