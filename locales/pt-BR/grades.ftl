grades-assignment = Tarefa
grades-id = ID: { $id }
grades-change = Alterar
grades-change-id = Alterar o ID
grades-full-within =
    { $moves ->
        [0] Nota máxima: o mínimo de jogadas.
        [one] Nota máxima: o mínimo + { $moves } jogada.
       *[other] Nota máxima: o mínimo + { $moves } jogadas.
    }
grades-full-for-solving = Nota máxima: basta resolver.
grades-by-share = A nota é a proporção de acertos.
grades-help-free = Ajuda liberada.
grades-hints-free = Dicas liberadas.
grades-no-hints = Sem dicas.
grades-no-help = Sem ajuda.
grades-being-marked = Resolvido. Aguarde aqui até sair a nota…
grades-no-marks = Ainda sem nota.
grades-marks = Nota: { $marks }%.

grades-hand-in = Entregue seu comprovante.
grades-sending = Enviando…
grades-stored = Lançada no livro de notas.
grades-moves-unsaved = Suas últimas jogadas não foram salvas.
grades-passed = Enviada à página do curso.
grades-not-stored = Não lançada no livro de notas.
grades-unreachable = Sem acesso ao livro de notas.
grades-review = Modo de revisão: nada de novo é registrado.
grades-preview = Pré-visualização: nada é registrado.
grades-practice = Este tabuleiro é só para treino.
grades-in-set-record = No comprovante da lista.

grades-moves-failed = O livro de notas recebeu sua nota, mas não suas últimas jogadas. Esta página continua tentando.
grades-marks-failed = Sua nota não chegou ao livro de notas. Esta página continua tentando enquanto estiver aberta.
grades-attempt-closed = Esta tentativa foi encerrada, então a melhora na sua nota não foi registrada. Comece uma nova.
grades-preview-failed = A pré-visualização não registra nada. Entre na atividade neste navegador para enviar sua nota.
grades-no-minimum = Não foi possível calcular o mínimo, do qual depende a nota máxima.
grades-copy-left = A cópia na plataforma do curso fica como está.
grades-record-to-hand-in = Comprovante para entregar
grades-keep-work = Para não perder seu trabalho: { $link }
grades-own-tab = Continuar em nova aba
grades-back-to-assigned = Tabuleiro de treino: voltar ao da tarefa

grades-whose-won =
    { $moves ->
        [one] Há neste navegador um jogo vencido em { $moves } jogada. É seu?
       *[other] Há neste navegador um jogo vencido em { $moves } jogadas. É seu?
    }
grades-whose-won-tries =
    { $tries ->
        [one] Há neste navegador um jogo vencido em { $tries } tentativa. É seu?
       *[other] Há neste navegador um jogo vencido em { $tries } tentativas. É seu?
    }
grades-whose-begun =
    { $moves ->
        [one] Há neste navegador um jogo com { $moves } jogada feita. É seu?
       *[other] Há neste navegador um jogo com { $moves } jogadas feitas. É seu?
    }
grades-whose-begun-tries =
    { $tries ->
        [one] Há neste navegador um jogo com { $tries } tentativa feita. É seu?
       *[other] Há neste navegador um jogo com { $tries } tentativas feitas. É seu?
    }
grades-mine = Sim, é meu
grades-not-mine = Não é meu

grades-own-board = Um tabuleiro só seu
grades-who = Quem vai jogar?
grades-id-decides = Seu ID define o que é sorteado para você.
grades-type-id = Digite o ID pelo qual o professor identifica você.
grades-student-id = ID de aluno
grades-work-is-mine = O trabalho feito até aqui é meu: manter
grades-start = Começar

grades-finished = Tarefa encerrada
grades-work-removed = Seu trabalho nesta tarefa foi removido deste navegador.
grades-start-again = Começar de novo

grades-restoring-bar = Restaurando
grades-restoring = Restaurando seu trabalho…
grades-no-record = Não há nenhum comprovante aqui. Todo comprovante começa com NF1~.
grades-not-a-record = “{ $text }” não é um comprovante: todo comprovante começa com NF1~.
grades-record-too-long = Um comprovante pode ter no máximo 1 MB.
grades-record-newer = Este comprovante vem de uma versão mais nova do Ninefold.
grades-record-changed = Este comprovante está incompleto ou foi alterado: o código de verificação não confere.
grades-record-of-other = Este comprovante foi gerado com o ID “{ $id }”, que não é o seu.
grades-record-unrelated = Este comprovante não tem jogadas em nenhum tabuleiro desta tarefa.
