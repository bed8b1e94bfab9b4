daily-title = Desafios diários
daily-streak = Sequência
daily-longest = Mais longa
daily-days =
    { $days ->
        [0] { $days } dias
        [one] { $days } dia
       *[other] { $days } dias
    }
daily-today = Hoje, { $date }
daily-to-today = Hoje
daily-play = Jogar
daily-note = Os tabuleiros são iguais para todo mundo e vão do fácil, na segunda, ao difícil, no domingo. Vença qualquer um deles no próprio dia para manter sua sequência.
daily-share = Texto para compartilhar
daily-share-streak = { $days } dias seguidos
daily-manual = Desafios diários no manual

daily-previous-month = Mês anterior
daily-next-month = Próximo mês
daily-day = { $date }: { $tally }
daily-none-won = nenhuma vitória
daily-game-won = vitória em { $game }
daily-between-wins = { "; " }
daily-legend-won = vitória no dia
daily-legend-helped = com ajuda
daily-legend-late = com atraso
daily-legend-not-won = sem vitória

daily-won-in = Vitória em { $time }
daily-helped = { $win }, com ajuda
daily-early = { $win }, antes do dia
daily-early-helped = { $win }, antes do dia e com ajuda
daily-late = { $win }, com atraso
daily-late-helped = { $win }, com atraso e com ajuda

daily-win-streak =
    { $days ->
        [0] Sequência: { $days } dias.
        [one] Sequência: { $days } dia.
       *[other] Sequência: { $days } dias.
    }
daily-win-early = Esta vitória entra na sua sequência quando chegar o dia do desafio.
daily-win-late = Vencer depois do dia do desafio não conta para a sequência.
daily-win-unsaved = Não foi possível salvar esta vitória no calendário.
