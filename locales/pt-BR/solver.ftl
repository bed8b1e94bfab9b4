solver-no-solution-yet = Nenhuma solução até agora.
solver-no-step-yet = Nenhuma dedução até agora.
solver-not-ruled-out = Talvez ainda dê para limpar o tabuleiro.
solver-tries = Nenhuma solução encontrada em { $tries } tentativas.

solver-not-loaded = Não foi possível carregar o solucionador. Verifique sua conexão ou recarregue a página.
solver-crashed = O solucionador falhou: { $detail }
solver-wrong-reply = O solucionador respondeu a outra pergunta.
solver-missing = { $title } não tem solucionador.
solver-wrong-known-moves = As jogadas conhecidas não resolvem o tabuleiro.
solver-not-won = Só dá para revisar um jogo que você venceu.
solver-no-board = Nenhum tabuleiro { $size } com essa dificuldade foi encontrado. Tente outra semente.
solver-no-board-at-distance =
    { $moves ->
        [one] Com este objetivo, nenhum tabuleiro com o espaço vazio no lugar fica a { $moves } jogada da solução.
       *[other] Com este objetivo, nenhum tabuleiro com o espaço vazio no lugar fica a { $moves } jogadas da solução.
    }
solver-no-puzzle =
    { $difficulty ->
        [easy] Nenhum desafio { $size } fácil foi encontrado. Tente um tabuleiro maior.
        [medium] Nenhum desafio { $size } médio foi encontrado. Tente um tabuleiro maior.
       *[hard] Nenhum desafio { $size } difícil foi encontrado. Tente um tabuleiro maior.
    }

solver-no-solution = Este desafio não tem solução.
solver-single-marble = Daqui não dá para limpar o tabuleiro: uma das cores só tem uma bolinha.
solver-always-stuck = Daqui não dá para limpar o tabuleiro: qualquer ordem de jogadas acaba sem saída.
solver-too-few-pairs = Estas peças não têm solução: o tabuleiro tem { $seams } encaixes, mas os pares de topo e base só dão para { $pairs }.
solver-no-arrangement = Estas peças não têm solução: em qualquer disposição, algum encaixe fica errado.

solver-sliding-solved = O tabuleiro já está resolvido.
solver-minimum =
    { $moves ->
        [one] O mínimo é { $moves } jogada.
       *[other] O mínimo é de { $moves } jogadas.
    }
solver-building-tables = Montando tabelas.
solver-bound = Não há solução com menos de { $moves } jogadas.
solver-slide =
    { $way ->
        [up] Deslize a peça { $tile } para cima.
        [right] Deslize a peça { $tile } para a direita.
        [down] Deslize a peça { $tile } para baixo.
       *[left] Deslize a peça { $tile } para a esquerda.
    }
solver-parity = Este tabuleiro não tem solução. Inversões (pares de peças fora de ordem): { $inversions } nele, { $goal_inversions } no objetivo. Nenhuma jogada faz esse número passar de ímpar a par, nem de par a ímpar.
solver-parity-with-rows = Este tabuleiro não tem solução. O número de inversões dele (pares de peças fora de ordem) é { $inversions } e o espaço vazio está na linha { $row }, o que soma { $sum }. No objetivo, o número é { $goal_inversions } e a linha é a { $goal_row }, o que soma { $goal_sum }. Nenhuma jogada faz essa soma passar de ímpar a par, nem de par a ímpar.
solver-other-goals = Mas dá para chegar ao objetivo { $goals }.
solver-goal-last = “vazio no fim”
solver-goal-first = “vazio no início”
solver-goal-snail = “espiral”

solver-clears = Estas jogadas limpam o tabuleiro. Pontuação: { $score }.
solver-best-found = A melhor pontuação encontrada é { $score }.
solver-best-possible = A melhor pontuação possível é { $score }.
solver-winnable-unknown = Não foi encontrada nenhuma posição anterior com solução.
solver-winnable-never = Não dava para limpar este tabuleiro nem no início.
solver-winnable =
    { $moves ->
        [0] Ainda dá para limpar o tabuleiro.
        [one] Voltando uma jogada, ainda dá para limpar o tabuleiro.
       *[other] Voltando { $moves } jogadas, ainda dá para limpar o tabuleiro.
    }

solver-some-solution = Esta é uma solução; pode haver outras.
solver-only-solution = Esta é a única solução.
solver-one-of-several = Esta é uma de várias soluções.
solver-lightup-solved = O desafio está resolvido.
solver-needs-one = O { $number } da { $clue } só tem mais uma casa vizinha livre, então a lâmpada vai nela.
solver-needs-rest =
    { $free ->
        [2] O { $number } da { $clue } precisa de mais duas lâmpadas, e só restam duas casas vizinhas livres.
       *[3] O { $number } da { $clue } precisa de mais três lâmpadas, e só restam três casas vizinhas livres.
    }
solver-needs-all =
    { $free ->
        [2] O { $number } da { $clue } só tem duas casas vizinhas livres, então vai uma lâmpada em cada.
        [3] O { $number } da { $clue } só tem três casas vizinhas livres, então vai uma lâmpada em cada.
       *[4] O { $number } da { $clue } só tem quatro casas vizinhas livres, então vai uma lâmpada em cada.
    }
solver-satisfied =
    { $number ->
        [0] O { $number } da { $clue } não aceita lâmpada ao lado.
        [one] O { $number } da { $clue } já tem sua lâmpada, então não aceita outra ao lado.
       *[other] O { $number } da { $clue } já tem todas as suas lâmpadas, então não aceita outra ao lado.
    }
solver-lights-itself = Nenhuma outra casa pode iluminar a da { $dark }, então a lâmpada vai nela mesma.
solver-only-source = Só uma lâmpada na { $source } pode iluminar a casa da { $dark }.
solver-light-too-many = Uma lâmpada na { $place } deixaria o { $number } da { $clue } com lâmpadas demais.
solver-light-too-few = Uma lâmpada na { $place } deixaria o { $number } da { $clue } sem casas vizinhas livres suficientes.
solver-light-dark = Com uma lâmpada na { $place }, não haveria como iluminar a casa da { $dark }.
solver-pair-forces = O { $other_number } da { $other_clue } só permite uma lâmpada nas duas casas que tem em comum com o { $number } da { $clue }. Então este último precisa de lâmpada em todas as suas outras vizinhas livres.
solver-pair-forbids = O { $number } da { $clue } precisa de uma lâmpada em uma das duas casas que tem em comum com o { $other_number } da { $other_clue }. Então este último não pode ter lâmpada em nenhum outro lugar.
solver-deep-search =
    { $light ->
        [yes] Aqui não há dedução simples: só uma busca longa mostra que vai uma lâmpada na { $place }.
       *[no] Aqui não há dedução simples: só uma busca longa mostra que não vai lâmpada na { $place }.
    }
solver-choice = Nenhuma jogada obrigatória foi encontrada, mas uma solução tem lâmpada na { $place }.
solver-free-choice = Há várias soluções e nenhuma jogada é obrigatória, mas uma das soluções tem lâmpada na { $place }.
solver-wrong-light = A lâmpada da { $place } está errada: nenhuma solução tem lâmpada ali.
solver-wrong-mark = A marca da { $place } está errada: essa casa precisa de uma lâmpada.
solver-joint-mistake =
    { $light ->
        [yes] Nenhuma solução tem a lâmpada da { $place } junto com as outras jogadas em destaque, então tire-a.
       *[no] Nenhuma solução tem a marca da { $place } junto com as outras jogadas em destaque, então tire-a.
    }

solver-if-fills =
    { $light ->
        [yes] Uma lâmpada na { $place } completaria o { $number } da { $clue }.
       *[no] Sem lâmpada na { $place }, o { $number } da { $clue } ficaria completo.
    }
solver-if-forces-one =
    { $light ->
        [yes] Uma lâmpada na { $place } obrigaria a pôr outra na { $first }.
       *[no] Sem lâmpada na { $place }, seria preciso pôr uma na { $first }.
    }
solver-if-forces-two =
    { $light ->
        [yes] Uma lâmpada na { $place } obrigaria a pôr outras na { $first } e na { $second }.
       *[no] Sem lâmpada na { $place }, seria preciso pôr lâmpadas na { $first } e na { $second }.
    }
solver-if-forces-more =
    { $light ->
        [yes] Uma lâmpada na { $place } obrigaria a pôr outras { $count }, a primeira na { $first }.
       *[no] Sem lâmpada na { $place }, seria preciso pôr { $count } lâmpadas, a primeira na { $first }.
    }
solver-then-too-many = Isso deixaria o { $number } da { $clue } com lâmpadas demais.
solver-then-too-few = Isso deixaria o { $number } da { $clue } sem casas vizinhas livres suficientes.
solver-then-dark = Aí não haveria como iluminar a casa da { $dark }.

solver-count =
    { $exact ->
        [yes] { $count }
       *[no] pelo menos { $count }
    }
solver-none-so-far = Nenhuma solução encontrada até agora.
solver-ways =
    { $ways ->
        [one] Estas peças têm { $ways } solução.
       *[other] Estas peças têm { $ways } soluções.
    }
solver-ways-at-least =
    { $ways ->
        [one] Estas peças têm pelo menos { $ways } solução.
       *[other] Estas peças têm pelo menos { $ways } soluções.
    }
solver-distance =
    { $moves ->
        [0] Todos os encaixes já estão certos.
        [one] A solução mais próxima está a { $moves } jogada daqui.
       *[other] A solução mais próxima está a { $moves } jogadas daqui.
    }
solver-breaks-pin = Não foi encontrada solução que mantenha todas as peças que você fixou.
solver-piece-moved =
    { $turn ->
       *[none] A peça que estava na { $from } deve ficar na { $to }.
        [right] A peça que estava na { $from } deve ficar na { $to }, com um quarto de volta à direita.
        [half] A peça que estava na { $from } deve ficar na { $to }, com meia volta.
        [left] A peça que estava na { $from } deve ficar na { $to }, com um quarto de volta à esquerda.
    }
solver-piece-turned =
    { $turn ->
        [right] A peça da { $place } estava no lugar, mas faltava girar um quarto de volta à direita.
        [half] A peça da { $place } estava no lugar, mas faltava girar meia volta.
       *[left] A peça da { $place } estava no lugar, mas faltava girar um quarto de volta à esquerda.
    }
