results-details = Detalhes
results-all-mistakes = Ver os { $mistakes } erros
results-review = Revisão
results-share = Compartilhar
results-try-again = Tentar de novo
results-play-again = Jogar outro
results-next-level = Próxima fase
results-all-levels = Ver as fases
results-next-daily = Próximo desafio
results-calendar = Calendário

results-last = Último resultado
results-mistakes = Erros
results-record = Comprovante
results-right = { $percent }% de acertos

results-stars = { $won } de { $most } estrelas
results-stars-unknown = As estrelas ainda não foram calculadas
results-rule-moves =
    { $three ->
        [one] Três estrelas com até { $three } jogada, sem ajuda; duas com até { $two } jogadas e { $hints } dicas.
       *[other] Três estrelas com até { $three } jogadas, sem ajuda; duas com até { $two } jogadas e { $hints } dicas.
    }
results-rule-near = Três estrelas com até 25% mais jogadas que o mínimo, sem ajuda.
results-rule-win = Três estrelas sem ajuda; duas com até { $hints } dicas.
results-rule-right = Três estrelas se acertar tudo sem ajuda; duas com { $percent }% de acertos.
results-helped = Vitória com ajuda.
results-hints =
    { $hints ->
        [one] Vitória com ajuda: { $hints } dica.
       *[other] Vitória com ajuda: { $hints } dicas.
    }

results-working = Calculando o mínimo…
results-no-minimum = As estrelas dependem do mínimo, que não foi calculado.
results-is-minimum = Esse é o mínimo.
results-minimum =
    { $moves ->
        [one] O mínimo é { $moves } jogada.
       *[other] O mínimo é de { $moves } jogadas.
    }
results-none-shorter = O solucionador não achou caminho mais curto, mas não provou qual é o mínimo.
results-shorter =
    { $moves ->
        [one] O solucionador achou um caminho de { $moves } jogada, mas não provou qual é o mínimo.
       *[other] O solucionador achou um caminho de { $moves } jogadas, mas não provou qual é o mínimo.
    }
results-full-marks =
    { $moves ->
        [0] A nota máxima exige o mínimo de jogadas.
        [one] A nota máxima permite até { $moves } jogada além do mínimo.
       *[other] A nota máxima permite até { $moves } jogadas além do mínimo.
    }

results-moves =
    { $helped ->
        [yes]
            { $moves ->
                [one] { $moves } jogada, com ajuda.
               *[other] { $moves } jogadas, com ajuda.
            }
       *[no]
            { $moves ->
                [one] { $moves } jogada.
               *[other] { $moves } jogadas.
            }
    }
results-moves-timed =
    { $helped ->
        [yes]
            { $moves ->
                [one] { $moves } jogada em { $time }, com ajuda.
               *[other] { $moves } jogadas em { $time }, com ajuda.
            }
       *[no]
            { $moves ->
                [one] { $moves } jogada em { $time }.
               *[other] { $moves } jogadas em { $time }.
            }
    }
results-tries =
    { $helped ->
        [yes]
            { $tries ->
                [one] { $tries } tentativa, com ajuda.
               *[other] { $tries } tentativas, com ajuda.
            }
       *[no]
            { $tries ->
                [one] { $tries } tentativa.
               *[other] { $tries } tentativas.
            }
    }
results-tries-timed =
    { $helped ->
        [yes]
            { $tries ->
                [one] { $tries } tentativa em { $time }, com ajuda.
               *[other] { $tries } tentativas em { $time }, com ajuda.
            }
       *[no]
            { $tries ->
                [one] { $tries } tentativa em { $time }.
               *[other] { $tries } tentativas em { $time }.
            }
    }
results-pace = Jogadas por segundo: { $moves }.
results-seconds = { $seconds }{ "\u00A0" }s
results-rows = Linhas: { $rows }; as duas últimas: { $rest }.

results-best = Novo recorde: { $metrics }!
results-best-unsaved = Não foi possível salvar este resultado nos seus recordes.

results-invitation = Ganhei { $stars } no Ninefold: { $title }. Agora é sua vez:
