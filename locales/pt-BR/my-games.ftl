my-games-tabs = Seções desta página
my-games-saved = Salvos
my-games-history = Histórico
my-games-bests = Recordes
my-games-manual = Esta página no manual

my-games-storage-blocked = Este navegador bloqueia o armazenamento aqui, então nada do que você jogar será salvo.
my-games-storage-tight = O armazenamento do navegador está quase cheio, e logo as novas jogadas podem deixar de ser salvas. Exporte um backup e exclua o que não for usar. As imagens são o que mais ocupa espaço.
my-games-storage-lasts = Estes itens ficam neste navegador até você excluí-los ou limpar os dados dele.
my-games-storage-may-go = Este navegador pode apagar estes itens se faltar espaço, após alguns dias sem visita ou ao fechar uma janela anônima. Por segurança, exporte um backup.

my-games-none = Ainda não há nada aqui. Todo jogo que você começa é salvo a cada jogada e fica aqui até você terminar.
my-games-assignments = Tarefas
my-games-assignments-note = Ficam aqui até você excluir. O que você jogar a partir desta página não é enviado ao curso: entregue o comprovante.
my-games-in-progress = Em andamento
my-games-in-progress-note = Dos jogos que você deixou para começar outro, ficam os { $games } mais recentes. Os mais antigos são apagados.
my-games-code = Seu código Python
my-games-code-note = Fica aqui até você excluir.
my-games-puzzles = Seus desafios
my-games-pictures = Suas imagens
my-games-set-aside = Guardados à parte
my-games-they-stay = Ficam aqui até você excluir.
my-games-latest-results = Últimos resultados
my-games-result =
    { $moves ->
        [one] { $moves } jogada em { $time }
       *[other] { $moves } jogadas em { $time }
    }
my-games-result-helped =
    { $moves ->
        [one] { $moves } jogada em { $time }, com ajuda
       *[other] { $moves } jogadas em { $time }, com ajuda
    }

my-games-draft = Desafio { $number }
my-games-draft-copy = { $name } (cópia)
my-games-untitled = Sem título
my-games-your-picture = Sua imagem
my-games-undated-save = Salvo por uma versão anterior
my-games-finished =
    { $moves ->
        [one] Concluído em { $moves } jogada
       *[other] Concluído em { $moves } jogadas
    }
my-games-finished-tries =
    { $tries ->
        [one] Concluído em { $tries } tentativa
       *[other] Concluído em { $tries } tentativas
    }
my-games-stuck =
    { $moves ->
        [one] Sem saída após { $moves } jogada
       *[other] Sem saída após { $moves } jogadas
    }
my-games-stuck-tries =
    { $tries ->
        [one] Sem saída após { $tries } tentativa
       *[other] Sem saída após { $tries } tentativas
    }
my-games-figure = { $label }:{ "\u00A0" }{ $value }
my-games-with-help = Com ajuda
my-games-student = ID de aluno: { $id }
my-games-marks = Nota: { $marks }%
my-games-marks-no-link = Abra de novo o link da tarefa para ver a nota e o comprovante.
my-games-marks-unknown = A nota depende do mínimo, que ainda não foi calculado.
my-games-code-lines =
    { $lines ->
        [0] Python, { $lines } linhas
        [one] Python, { $lines } linha
       *[other] Python, { $lines } linhas
    }
my-games-code-versions =
    { $versions ->
        [one] { $versions } versão anterior
       *[other] { $versions } versões anteriores
    }
my-games-editor = Editor de { $game }
my-games-try-again = Clique para tentar de novo.
my-games-newer = De uma versão mais nova
my-games-newer-advice = Para abrir, conecte-se e recarregue a página.
my-games-damaged = Jogo salvo corrompido
my-games-damaged-advice = Não é possível lê-lo.
my-games-download = Clique para baixar.
my-games-delete = Excluir { $title }
my-games-deleted = Você excluiu “{ $title }”.
my-games-cant-open = Não é possível abrir: o armazenamento do navegador está bloqueado ou cheio.
my-games-cant-bring-back = Não é possível recuperar: o armazenamento do navegador está cheio.

my-games-hidden = Feito com um ID de aluno
my-games-hidden-press = Clique se for seu.
my-games-id-title = É seu?
my-games-id-ask = Este trabalho foi feito com um ID de aluno. Digite o seu para vê-lo.
my-games-id-label = ID de aluno
my-games-id-wrong = Ele foi feito com outro ID.
my-games-id-show = Mostrar meu trabalho
my-games-id-shown = Mostrando o trabalho de { $id }.
my-games-remove-all = Isso remove deste navegador todas as suas tarefas e o seu ID.
my-games-remove-warning = Antes, copie os comprovantes que você ainda precisa entregar.

my-games-history-none = Ainda não há nada aqui. A cada vitória, ficam registrados o tempo e as jogadas.
my-games-choose-group = Jogo e tamanho
my-games-not-dealt = { $deal } (fases, desafios diários ou tabuleiros escolhidos)
my-games-choose-figure = Medida
my-games-pace = Jogadas por segundo
my-games-best-game = Melhor jogo
my-games-best-average = Melhor média de{ "\u00A0" }{ $games }
my-games-latest = Mais recente: { $value }
my-games-history-note = A média deixa de fora o melhor e o pior resultado. Jogos com ajuda e vitórias repetidas no mesmo jogo não contam.
my-games-chart =
    { $figure ->
       *[time] Tempo em cada um dos { $games } jogos. Os valores estão na tabela.
        [moves] Jogadas em cada um dos { $games } jogos. Os valores estão na tabela.
        [score] Pontos em cada um dos { $games } jogos. Os valores estão na tabela.
        [pace] Jogadas por segundo em cada um dos { $games } jogos. Os valores estão na tabela.
    }
my-games-game = Jogo
my-games-uncounted = Não conta
my-games-line-of-5 = Média de 5
my-games-line-of-12 = Média de 12
my-games-table = Resultados, do mais novo ao mais antigo
my-games-average = Média de{ "\u00A0" }{ $games }
my-games-undated = Sem data
my-games-row =
    { $moves ->
        [one] { $moves } jogada em { $time }.
       *[other] { $moves } jogadas em { $time }.
    }
my-games-row-helped = Com ajuda.
my-games-row-repeat = Vitória repetida.
my-games-show-latest = Mostrar os últimos { $games }
my-games-show-all = Mostrar todos
my-games-export-csv = Exportar em CSV

my-games-bests-none = Nenhum ainda. Vença um jogo novo sem ajuda para ter seu primeiro recorde.
my-games-bests-note = Só vale a primeira vitória em um tabuleiro sorteado, e sem ajuda.
my-games-best-time = tempo

my-games-export = Exportar
my-games-import = Importar
my-games-import-no-backup = Este arquivo não é um backup do Ninefold: os backups começam com “Ninefold backup”.
my-games-import-newer = Este backup vem de uma versão mais nova do Ninefold.
my-games-import-cut-off = Este backup está incompleto: falta o final. Nada foi importado.
my-games-import-damaged = Este backup foi alterado ou corrompido depois da exportação. Nada foi importado.
my-games-import-unsaved = O armazenamento do navegador está bloqueado ou sem espaço para este backup. Nada foi importado.
my-games-nothing-added = Nada foi adicionado: este navegador já tem todos os jogos e o progresso do backup.
my-games-added = Você importou: { $list }.
my-games-added-games =
    { $count ->
        [one] { $count } jogo
       *[other] { $count } jogos
    }
my-games-added-drafts =
    { $count ->
        [one] { $count } desafio seu
       *[other] { $count } desafios seus
    }
my-games-added-code =
    { $count ->
        [one] { $count } versão do seu código
       *[other] { $count } versões do seu código
    }
my-games-added-pictures =
    { $count ->
        [one] { $count } imagem
       *[other] { $count } imagens
    }
my-games-added-results =
    { $count ->
        [one] { $count } resultado
       *[other] { $count } resultados
    }
my-games-added-days =
    { $count ->
        [one] { $count } desafio diário
       *[other] { $count } desafios diários
    }
my-games-added-levels =
    { $count ->
        [one] { $count } fase
       *[other] { $count } fases
    }
my-games-added-bests =
    { $count ->
        [one] { $count } recorde
       *[other] { $count } recordes
    }
my-games-added-lessons =
    { $count ->
        [one] { $count } lição concluída
       *[other] { $count } lições concluídas
    }
my-games-added-coursework =
    { $count ->
        [one] { $count } desafio de curso
       *[other] { $count } desafios de curso
    }
my-games-added-assignments =
    { $count ->
        [one] { $count } tarefa que você criou
       *[other] { $count } tarefas que você criou
    }
my-games-added-helped =
    { $count ->
        [one] { $count } registro de ajuda em tabuleiro
       *[other] { $count } registros de ajuda em tabuleiro
    }
my-games-added-settings =
    { $count ->
        [one] { $count } configuração
       *[other] { $count } configurações
    }
my-games-added-aside =
    { $count ->
        [one] { $count } jogo guardado à parte
       *[other] { $count } jogos guardados à parte
    }
my-games-added-other =
    { $count ->
        [one] { $count } item de outro tipo
       *[other] { $count } itens de outros tipos
    }
