set-title = Lista de exercícios
set-total = Tarefa
set-marks = Nota: { $marks }%.
set-marks-bar = Nota
set-unreachable = Sem acesso ao livro de notas.
set-done-of = Feitos: { $done } de { $puzzles }
set-points =
    { $points ->
        [0] { $points } pontos
        [one] { $points } ponto
       *[other] { $points } pontos
    }
set-points-of =
    { $points ->
        [one] { $earned } de { $points } ponto
       *[other] { $earned } de { $points } pontos
    }
set-entry = { $number }. { $title }
set-kind = { $game } { $options }
set-to-do = A fazer
set-begun = Iniciado
set-unmarked = Abra para receber a nota
set-done = Feito

set-all-puzzles = Ver a lista
set-puzzle-of = Desafio { $number } de { $puzzles }
set-next = Próximo
set-finish = Concluir

set-any-order = Faça os desafios na ordem que quiser. Um só comprovante vale para todos.
set-record = Comprovante para entregar
set-save-record = Salvar comprovante em arquivo
set-record-note = Ele inclui tudo o que você fez até agora. Se fizer mais, copie ou salve de novo.
set-unsaved = O armazenamento do navegador está bloqueado ou cheio. Copie ou salve seu comprovante antes de sair.
set-adrift = O curso não está salvando seu trabalho, e aqui o navegador pode perdê-lo. { $link }
set-lacking =
    { $puzzles ->
        [one] Este navegador não tem as jogadas que resolveram o desafio { $numbers }. Para que entrem no comprovante, restaure-as de outro comprovante ou vença de novo aqui.
       *[other] Este navegador não tem as jogadas que resolveram os desafios { $numbers }. Para que entrem no comprovante, restaure-as de outro comprovante ou vença de novo aqui.
    }

set-restore-title = Restaurar de um comprovante
set-your-record = Seu comprovante
set-restore-note = Os desafios em que você se saiu melhor aqui ficam como estão.
set-choose-file = Escolher arquivo
set-restore = Restaurar
set-restored =
    { $puzzles ->
        [one] Seu trabalho em { $puzzles } desafio foi restaurado.
       *[other] Seu trabalho em { $puzzles } desafios foi restaurado.
    }
set-nothing-restored = Você já tem todo o trabalho que está nesse comprovante.

set-whose = Este navegador tem um trabalho desta lista, feito em { $date }. É seu?
set-whose-undated = Este navegador tem um trabalho anterior desta lista. É seu?
set-whose-several = Este navegador tem trabalhos de várias pessoas nesta lista. Algum é seu?
set-mine = Sim, é meu
set-not-mine = Não é meu
set-mine-from = O meu é o de { $date }
set-mine-undated = O meu é o anterior
