speech-field = Jogada ou pergunta
speech-read-board = Ler o tabuleiro
speech-ask-to-do = O que falta?
speech-ask-where = { $name }?
speech-ask-again = Repetir

speech-large-board = { $rows } linhas de { $columns } casas.
speech-ask-for-line = Peça uma linha ou uma coluna.
speech-row = Linha { $row }: { $cells }.
speech-column = Coluna { $column }: { $cells }.
speech-cell = { $place }: { $cell }.
speech-run = { $cell } { $count } vezes
speech-nowhere = { $name }: não há.
speech-places = { $name }: { $places }.
speech-first-places = { $name }, as { $listed } primeiras posições de { $all }: { $places }.
speech-landmark = { $what } na { $place }
speech-between-places = ;{ " " }
speech-goal = Objetivo: { $board }

speech-empty-line = Digite uma jogada, uma pergunta ou “{ $help }”.
speech-unknown-start = “{ $word }” não é uma jogada nem uma pergunta aqui. Digite “{ $help }” para ver a lista.
speech-unknown-word = Não deu para entender “{ $word }” depois de “{ $after }”. Nada foi feito.
speech-unfinished = Falta algo depois de “{ $word }”. Digite “{ $help }” para ver a lista.
speech-no-place = Informe a linha e a coluna de cada casa.
speech-no-cell = Não existe linha { $row }, coluna { $column } neste tabuleiro { $size }.
speech-no-row = Não existe linha { $row }: a última é a { $last }.
speech-no-column = Não existe coluna { $column }: a última é a { $last }.
speech-no-change = Isso não mudaria nada, então a jogada não foi feita.
speech-game-over = O jogo terminou.
speech-no-trial = Não há teste aberto.
speech-no-hint = Não há dica com jogada para aplicar.
speech-not-now = Não dá para fazer isso agora.

speech-gap = vazio
speech-the-gap = Espaço vazio
speech-strays = Peças fora do lugar
speech-all-home = Todas as peças estão no lugar.
speech-not-home = Fora do lugar: { $tiles }.
speech-many-not-home = { $count } peças estão fora do lugar. A menor é a { $lowest }.
speech-no-tile = Não existe a peça { $tile }.
speech-not-in-line = A peça { $tile } não está na linha nem na coluna do espaço vazio.
speech-other-way =
    { $way ->
        [up] A peça { $tile } só pode deslizar para cima.
        [right] A peça { $tile } só pode deslizar para a direita.
        [down] A peça { $tile } só pode deslizar para baixo.
       *[left] A peça { $tile } só pode deslizar para a esquerda.
    }
speech-none-slides =
    { $way ->
        [up] Nenhuma peça pode deslizar para cima.
        [right] Nenhuma peça pode deslizar para a direita.
        [down] Nenhuma peça pode deslizar para baixo.
       *[left] Nenhuma peça pode deslizar para a esquerda.
    }

speech-clue = número { $number }
speech-block = bloco
speech-light = lâmpada
speech-dark = escura
speech-lit = iluminada
speech-marked-dark = marcada escura
speech-marked-lit = marcada iluminada

speech-dark-cells = Casas escuras
speech-unmet = Números incompletos
speech-conflicts = Conflitos
speech-lights = Lâmpadas
speech-lit-cells = Casas iluminadas
speech-marks = Marcas
speech-blocks = Blocos
speech-clues = Números
speech-clues-of = Número { $number }

speech-lightup-to-do = Casas escuras: { $dark }. Números incompletos: { $unmet }. Conflitos: { $conflicts }.
speech-is-block = Há um bloco na { $place }.
speech-has-light = Já há uma lâmpada na { $place }.
speech-has-mark = Já há uma marca na { $place }.
speech-has-nothing = Não há nada para limpar na { $place }.
speech-no-light = Não há lâmpada na { $place }.
speech-no-mark = Não há marca na { $place }.

speech-color =
    { $color ->
       *[red] vermelha
        [blue] azul
        [yellow] amarela
        [green] verde
        [purple] roxa
        [orange] laranja
        [cyan] ciano
        [pink] rosa
        [brown] marrom
    }
speech-marbles =
    { $color ->
       *[red]
            { $count ->
                [one] { $count } vermelha
               *[other] { $count } vermelhas
            }
        [blue]
            { $count ->
                [one] { $count } azul
               *[other] { $count } azuis
            }
        [yellow]
            { $count ->
                [one] { $count } amarela
               *[other] { $count } amarelas
            }
        [green]
            { $count ->
                [one] { $count } verde
               *[other] { $count } verdes
            }
        [purple]
            { $count ->
                [one] { $count } roxa
               *[other] { $count } roxas
            }
        [orange] { $count } laranja
        [cyan] { $count } ciano
        [pink] { $count } rosa
        [brown]
            { $count ->
                [one] { $count } marrom
               *[other] { $count } marrons
            }
    }
speech-empty = vazia
speech-groups = Grupos
speech-empty-cells = Casas vazias
speech-puzzler-to-do = O que resta: { $marbles }. Grupos: { $groups }.
speech-board-clear = O tabuleiro está limpo.
speech-no-marble = Não há bolinha aí.
speech-lone-marble = Uma bolinha sozinha não pode ser removida.

speech-pieces-preface = Cada peça é lida a partir do norte, em sentido horário.
speech-between-pieces = ; próxima,{ " " }
speech-pinned-piece = { $sides }, fixada
speech-seams = Encaixes errados
speech-pins = Peças fixadas
speech-pieces-to-do = Encaixes errados: { $wrong } de { $seams }.
speech-is-pinned = A peça da { $place } já está fixada.
speech-not-pinned = A peça da { $place } não está fixada.

speech-swatch = Roupa: { $color }.
speech-score = Nota: { $score }.
speech-all-sorted = Tudo separado.
speech-baskets = Vai em um destes cestos: brancas, escuras, coloridas.
speech-bins = Vai em uma destas caixas: { $bins }.
speech-sorted = Acertos: { $correct }. Erros: { $incorrect }.
speech-left-to-sort = Falta separar: { $left } de { $all }.
speech-endless = O jogo é infinito.

speech-done = Feitos: { $done } de { $all }.
speech-limit = Limite { $limit }.
speech-node = { $name }: { $costs }.
speech-too-high = “{ $answer }” não é um número inteiro de 0 a { $highest }.
