puzzler-aim = Limpe o tabuleiro.
puzzler-rules = Clique em uma bolinha para selecionar todas as da mesma cor ligadas a ela, e de novo para removê-las; bolinha sozinha não sai. As outras caem e se juntam. Um grupo de n bolinhas vale (n{ "\u00A0" }−{ "\u00A0" }2)² pontos, e limpar tudo dá mais 1.000. Mas, se as jogadas acabarem, cada cor que sobrar desconta o que valeria como grupo.
puzzler-picture-remove = Remova grupos da mesma cor
puzzler-picture-fall = As outras caem e se juntam
puzzler-picture-win = Limpe tudo para vencer

puzzler-click = Clique ou toque
puzzler-click-does = selecionar um grupo e depois removê-lo
puzzler-arrows = Setas
puzzler-arrows-does = mover o cursor
puzzler-enter = Enter ou Espaço
puzzler-enter-does = selecionar o grupo sob o cursor e depois removê-lo
puzzler-escape = Esc
puzzler-escape-does = cancelar a seleção

puzzler-type-remove = remover 3 4
puzzler-type-remove-does = remover o grupo da linha 3, coluna 4
puzzler-type-where = onde estão as vermelhas
puzzler-type-where-does = listar as bolinhas dessa cor

puzzler-colors-label = Cores
puzzler-rules-label = Regras
puzzler-rules-own = Puzzler: linhas se juntam à direita
puzzler-rules-samegame = SameGame: colunas se juntam à esquerda
puzzler-rules-implied = Conforme o texto; senão, Puzzler
puzzler-colors = { $colors } cores
puzzler-deal = { $size }, { $colors } cores
puzzler-deal-samegame = { $size }, { $colors } cores, SameGame

puzzler-red = vermelha
puzzler-blue = azul
puzzler-yellow = amarela
puzzler-green = verde
puzzler-purple = roxa
puzzler-orange = laranja
puzzler-cyan = ciano
puzzler-pink = rosa
puzzler-brown = marrom

puzzler-red-triangle = triângulo vermelho
puzzler-blue-circle = círculo azul
puzzler-yellow-star = estrela amarela
puzzler-green-square = quadrado verde
puzzler-purple-diamond = losango roxo
puzzler-orange-cross = cruz laranja
puzzler-cyan-hourglass = ampulheta ciano
puzzler-pink-heart = coração rosa
puzzler-brown-bar = barra marrom

puzzler-board = Bolinhas
puzzler-cell-empty = Vazia
puzzler-cell =
    { $marbles ->
        [1] { $marble }, sem grupo
       *[other] { $marble }, grupo de { $marbles }
    }
puzzler-cell-selected = { $marble }, grupo de { $marbles }, selecionado
puzzler-cell-next = { $marble }, sai na próxima jogada

puzzler-badge = { $marbles } · +{ $points }
puzzler-selected =
    { $points ->
        [0] Você selecionou { $marbles } bolinhas de cor { $color }, valendo { $points } pontos.
        [one] Você selecionou { $marbles } bolinhas de cor { $color }, valendo { $points } ponto.
       *[other] Você selecionou { $marbles } bolinhas de cor { $color }, valendo { $points } pontos.
    }
puzzler-press-again = Clique de novo para remover.
puzzler-deselected = Nada selecionado.
puzzler-removed =
    { $points ->
        [0] { $marbles } bolinhas removidas: { $points } pontos.
        [one] { $marbles } bolinhas removidas: { $points } ponto.
       *[other] { $marbles } bolinhas removidas: { $points } pontos.
    }
puzzler-fell =
    { $count ->
        [1]
            { $marbles ->
                [one] { $marbles } caiu na coluna { $columns }.
               *[other] { $marbles } caíram na coluna { $columns }.
            }
       *[other] { $marbles } caíram nas colunas { $columns }.
    }
puzzler-closed-up =
    { $marbles ->
        [one] { $marbles } deslizou para o lado.
       *[other] { $marbles } deslizaram para o lado.
    }
puzzler-left = Bolinhas restantes: { $marbles }.
puzzler-hint = Dica: remova o grupo de { $marbles } na { $place }.
puzzler-for-points = Jogar por pontos
puzzler-one-click = Remover o grupo com um só clique
puzzler-share-text = Texto
puzzler-share-tatham = ID de jogo de Tatham

puzzler-won = Tudo limpo!
puzzler-stuck = Sem jogadas
puzzler-score = Pontos: { $score }
puzzler-score-noun = pontos
puzzler-earned = { $earned } pelos grupos e { $bonus } por limpar tudo.
puzzler-stranded = O que sobrou: { $list }.
puzzler-stranded-color = { $color }{ "\u00A0" }({ $marbles })
puzzler-step-back = Voltar uma jogada
puzzler-rewind = Última posição com solução
puzzler-rewinding = Procurando…

puzzler-review-won = Você limpou o tabuleiro, então não errou nenhuma jogada.
puzzler-review-looking = Procurando a jogada que pôs tudo a perder…
puzzler-working = O solucionador está calculando
puzzler-review-lost = Depois da jogada { $number }, já não dava para limpar o tabuleiro.
puzzler-review-unproved = Antes da jogada { $number }, ainda dava para limpar o tabuleiro. Depois dela, o solucionador não achou saída, mas não provou que não existe.
puzzler-review-played = Jogada { $number }: você removeu { $marbles } bolinhas de cor { $color } na { $place }.
puzzler-review-better = Melhor: remover { $marbles } bolinhas de cor { $color } na { $place }.
puzzler-review-end = O jogo terminou aqui.
puzzler-review-board = O tabuleiro nesta jogada

puzzler-dead-end = Daqui não dá para limpar o tabuleiro. Desfaça e tente outro grupo primeiro.

puzzler-lesson-1-title = Remova um grupo
puzzler-lesson-1-idea = Bolinhas da mesma cor que se tocam, lado a lado ou uma sobre a outra, formam um grupo. Clique em um grupo para selecioná-lo, e de novo para removê-lo.
puzzler-lesson-1-task = Remova os dois grupos.
puzzler-lesson-1-moral = O tabuleiro está limpo: é assim que se vence.

puzzler-lesson-2-title = As bolinhas caem
puzzler-lesson-2-idea = Uma bolinha sozinha não pode ser removida. Mas, quando um grupo sai, as de cima caem e podem parar sobre outras da mesma cor.
puzzler-lesson-2-task = Remova a linha vermelha e observe as outras bolinhas.
puzzler-lesson-2-moral = Seis bolinhas sozinhas viraram três pares. Repare no que há acima e abaixo de um grupo.

puzzler-lesson-3-title = As linhas se fecham
puzzler-lesson-3-idea = Depois da queda, cada linha desliza para a direita até não sobrar nenhum buraco. Isso também junta bolinhas.
puzzler-lesson-3-task = Remova a coluna vermelha e observe as outras bolinhas.
puzzler-lesson-3-moral = As bolinhas dos dois lados de um grupo podem virar vizinhas.

puzzler-lesson-4-title = Não deixe nenhuma sozinha
puzzler-lesson-4-idea = Há três azuis e três amarelas. Se você remover um par, a terceira fica sozinha de vez. Junte as três primeiro.
puzzler-lesson-4-task = Limpe o tabuleiro.
puzzler-lesson-4-wrong = A última bolinha de uma cor ficou sozinha. Desfaça e tente outro grupo.
puzzler-lesson-4-moral = Antes de remover um grupo, veja o que vai sobrar daquela cor.

puzzler-lesson-5-title = Comece por cima
puzzler-lesson-5-idea = Uma jogada embaixo desloca tudo o que está acima; uma no alto, quase nada. Por isso, muitas vezes é melhor começar por um grupo pequeno no alto.
puzzler-lesson-5-task = Limpe o tabuleiro.
puzzler-lesson-5-wrong = Agora não dá para limpar o tabuleiro. Desfaça e comece pelo grupo mais alto.
puzzler-lesson-5-moral = De cima para baixo, dá para prever o efeito de cada jogada.

puzzler-lesson-6-title = Deixe o grupo crescer
puzzler-lesson-6-idea = Um grupo de n bolinhas vale (n{ "\u00A0" }−{ "\u00A0" }2)². Quatro valem 4 pontos, mas oito valem 36. Então remova o que separa uma cor e deixe essa cor para o fim.
puzzler-lesson-6-task = Limpe o tabuleiro formando um grupo de oito.
puzzler-lesson-6-wrong = Quatro vermelhas valem só 4. Desfaça e remova primeiro as azuis que estão no meio.
puzzler-lesson-6-moral = Esse grupo valeu 36; as duas metades somariam só 8. Limpar tudo dá mais 1.000.

puzzler-lesson-7-title = Um tabuleiro inteiro
puzzler-lesson-7-idea = Só uma ordem de jogadas limpa este tabuleiro. Ache a cor com menos bolinhas e descubra como juntá-las.
puzzler-lesson-7-task = Limpe o tabuleiro.
puzzler-lesson-7-moral = Tudo limpo. Todo tabuleiro que o Ninefold sorteia tem solução, e o botão Desfazer está sempre à mão.
