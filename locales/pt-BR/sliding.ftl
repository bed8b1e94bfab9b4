sliding-tab = Jogo do 8
sliding-aim = Deslize as peças para o espaço vazio até que fiquem em ordem.
sliding-rules = Clique em uma peça ao lado do espaço vazio para movê-la, ou em uma mais distante, na mesma linha ou coluna, para empurrar várias. Cada peça que desliza conta uma jogada.
sliding-rule-slide = Deslize uma peça para o vazio
sliding-rule-push = Empurre várias de uma vez
sliding-rule-order = Ponha todas em ordem

sliding-press = Clicar, tocar ou arrastar
sliding-press-does = deslizar uma peça
sliding-key-arrows = Setas
sliding-key-arrows-does = deslizar uma peça nessa direção, ou mover o cursor, conforme as Configurações
sliding-key-shift = Shift e uma seta
sliding-key-shift-does = mover só o cursor, sem mexer nas peças
sliding-key-digit = Um dígito
sliding-key-digit-does = dizer onde está essa peça
sliding-key-letters = W A S D ou I J K L
sliding-key-letters-does = deslizar uma peça para cima, para a esquerda, para baixo ou para a direita
sliding-key-enter = Enter ou Espaço
sliding-key-enter-does = deslizar a peça sob o cursor
sliding-key-new = N
sliding-key-new-does = começar um novo jogo
sliding-typed-tile = 7
sliding-typed-tile-does = deslizar essa peça; dá para indicar várias em seguida
sliding-typed-way = esquerda
sliding-typed-way-does = deslizar uma peça nessa direção
sliding-typed-where = onde está o 5
sliding-typed-where-does = dizer onde está essa peça

sliding-any-shuffle = Qualquer uma
sliding-band-from = { $difficulty }: solução em { $least } jogadas ou mais
sliding-band-exact =
    { $moves ->
        [one] { $difficulty }: solução em { $moves } jogada
       *[other] { $difficulty }: solução em { $moves } jogadas
    }
sliding-band-between = { $difficulty }: solução de { $least } a { $most } jogadas
sliding-distance = Distância exata
sliding-distance-any = Qualquer uma
sliding-distance-exact = Solução em exatamente { $moves } jogadas
sliding-goal = Objetivo
sliding-goal-last = Em ordem, vazio no fim
sliding-goal-first = Vazio no início
sliding-goal-snail = Espiral
sliding-goal-other = Outro tabuleiro
sliding-goal-typed = Tabuleiro a alcançar
sliding-share-text = Texto

sliding-fact-distance = distância { $moves }
sliding-fact-first = vazio no início
sliding-fact-snail = espiral
sliding-best-moves = jogadas

sliding-board = Quebra-cabeça deslizante
sliding-board-goal = Objetivo
sliding-guidance = As setas deslizam as peças; com Shift, exploram o tabuleiro.
sliding-gap = Espaço vazio
sliding-tile = Peça { $tile }
sliding-tile-home = Peça { $tile }, no lugar
sliding-tile-finished = Peça { $tile }, pronta
sliding-tile-waiting = Peça { $tile }, esperando aqui
sliding-tile-bound = Peça { $tile }, a caminho da { $place }
sliding-tile-next = Peça { $tile }, a próxima a deslizar

sliding-shown-first = Objetivo: vazio no início
sliding-shown-snail = Objetivo: espiral
sliding-peek = Espiar o objetivo
sliding-peek-end = Voltar ao jogo

sliding-slid-way = Você deslizou { $tiles } { $way }.
sliding-slid = Você deslizou { $tiles }.
sliding-came-home = No lugar: { $tiles }.
sliding-left-home = Agora fora do lugar: { $tiles }.
sliding-gap-at = O espaço vazio está na { $place }.
sliding-pressed-gap = Esse é o espaço vazio.
sliding-not-in-line = A peça { $tile } não está na linha nem na coluna do espaço vazio.
sliding-none-goes = Nenhuma peça pode deslizar { $way }.
sliding-hint = Dica: deslize o { $tile } { $way }. Ele está na { $place }.

sliding-coach-unsolvable = Este tabuleiro não tem solução, então o treinador não tem o que sugerir.
sliding-coach-slide = Deslize o { $tile } { $way }.
sliding-coach-home = Ele está indo para o lugar certo, na { $place }.
sliding-coach-lead = O vazio deve ir à frente do { $tile } para levá-lo ao lugar: { $place }.
sliding-coach-last = Só faltam as três últimas peças: faça-as rodar até chegarem ao lugar.
sliding-coach-park =
    { $line ->
        [column] O { $first } e o { $second } só fecham a coluna juntos, então primeiro estacione o { $first } no lugar do { $second }.
       *[row] O { $first } e o { $second } só fecham a linha juntos, então primeiro estacione o { $first } no lugar do { $second }.
    }
sliding-coach-free = O { $second } ficaria preso ao lado do { $first }, então primeiro tire-o do caminho.
sliding-coach-join =
    { $line ->
        [column] Ponha o { $second } atrás do { $first }, para os dois fazerem a curva e entrarem na coluna.
       *[row] Ponha o { $second } atrás do { $first }, para os dois fazerem a curva e entrarem na linha.
    }
sliding-coach-turn =
    { $line ->
        [column] O { $first } e o { $second } estão em fila: faça a curva com eles para fechar a coluna.
       *[row] O { $first } e o { $second } estão em fila: faça a curva com eles para fechar a linha.
    }

sliding-cursor = As setas movem um cursor, e não as peças
sliding-steering = Deslizar as peças
sliding-steering-swipe = Clicando ou arrastando
sliding-steering-drag = Arrastando sem soltar
sliding-steering-hover = Passando o mouse ou arrastando sem soltar
sliding-colors = Colorir as peças
sliding-colors-home = Quando estão no lugar
sliding-colors-rows = Por linha
sliding-colors-fringes = Por camada (uma linha e sua coluna)

sliding-picture = Imagem
sliding-picture-list = Nas peças
sliding-picture-none = Só números
sliding-picture-harbour = Porto
sliding-picture-balloons = Balões
sliding-picture-fox = Raposa
sliding-picture-given = A imagem que veio no desafio
sliding-picture-choose = Escolher imagem
sliding-picture-drop = Ou arraste ou cole uma aqui. Ela não sai deste dispositivo.
sliding-picture-unstored = Não é possível salvar a imagem, então ela vai sumir quando a página for recarregada. Para liberar espaço, exclua outras em Meus jogos.
sliding-picture-done = Pronto
sliding-crop-zoom = Zoom
sliding-crop-across = Horizontal
sliding-crop-down = Vertical
sliding-numbers = Números sobre a imagem
sliding-numbers-alike = Se houver peças parecidas
sliding-numbers-always = Sempre
sliding-numbers-never = Nunca

sliding-review-working = Analisando do fim para o começo…
sliding-review-failed = O solucionador não conseguiu chegar até o começo.
sliding-review-progress = Posições revisadas
sliding-review-perfect =
    { $moves ->
        [one] Você fez { $moves } jogada, o mínimo. Não houve nenhum retrocesso.
       *[other] Você fez { $moves } jogadas, o mínimo. Não houve nenhum retrocesso.
    }
sliding-review-minimum =
    { $moves ->
        [one] Você fez { $moves } jogada, e o mínimo é { $shortest }.
       *[other] Você fez { $moves } jogadas, e o mínimo é { $shortest }.
    }
sliding-review-unproved =
    { $moves ->
        [one] Você fez { $moves } jogada, e o caminho mais curto encontrado tem { $shortest }. O mínimo não foi provado.
       *[other] Você fez { $moves } jogadas, e o caminho mais curto encontrado tem { $shortest }. O mínimo não foi provado.
    }
sliding-review-lost =
    { $times ->
        [one] Houve { $times } retrocesso.
       *[other] Houve { $times } retrocessos.
    }
sliding-review-lost-about = Retrocessos, por estimativa: { $times }.
sliding-review-board = O tabuleiro nesta jogada

sliding-comment-solved =
    { $moves ->
        [one] Resolvido em { $moves } jogada.
       *[other] Resolvido em { $moves } jogadas.
    }
sliding-comment-unknown = Jogada { $number }: você deslizou o { $tile } { $way }. O solucionador não chegou a esta posição.
sliding-comment-exact = Jogada { $number }: você deslizou o { $tile } { $way }. A distância até o objetivo foi de { $from } para { $to }.
sliding-comment-about = Jogada { $number }: você deslizou o { $tile } { $way }. A distância estimada até o objetivo foi de { $from } para { $to }.
sliding-comment-better = Foi um retrocesso. Melhor: deslizar o { $tile } { $way }.
sliding-comment-likely = Parece um retrocesso. Provavelmente melhor: deslizar o { $tile } { $way }.
sliding-comment-best = Não havia jogada melhor.

sliding-chart = Distância até o objetivo após cada jogada. Os valores estão na tabela.
sliding-chart-distance = Jogadas até o objetivo
sliding-chart-estimate = Estimativa
sliding-chart-lost = Retrocesso
sliding-chart-start = Início
sliding-chart-end = Jogada { $number }

sliding-table = Ver em tabela
sliding-table-move = Jogada
sliding-table-slid = Peça
sliding-table-distance = Até o objetivo
sliding-table-better = Melhor
sliding-table-slide = { $tile } { $way }
sliding-table-about = cerca de { $moves }

sliding-lesson-1 = Mova uma peça
sliding-lesson-1-idea = Leve o 1 ao canto superior esquerdo, sem ligar para o resto. Uma peça só anda para o espaço vazio, então, antes de cada passo, leve o vazio para a frente dela, contornando-a.
sliding-lesson-1-task = Leve o 1 ao canto superior esquerdo.
sliding-lesson-1-moral = O 1 está no lugar. Desse jeito, qualquer peça chega a qualquer casa. Daqui em diante, o espaço vazio não passa mais por ele.

sliding-lesson-2 = Feche uma linha
sliding-lesson-2-idea = Se o 2 fosse para o lugar primeiro, o 3 não teria como passar. Então estacione o 2 no canto, ponha o 3 logo abaixo e faça a curva com os dois juntos.
sliding-lesson-2-moral = A linha de cima está pronta, e você não precisa mais mexer nela. Toda linha termina com esse truque.

sliding-lesson-3 = Solte uma peça presa
sliding-lesson-3-idea = Aqui o 2 está estacionado, mas o 3 ficou preso ao lado dele. Leve o 3 para bem longe e recomece o par.
sliding-lesson-3-moral = Essa é a única armadilha. Quando um par estiver na ordem errada, separe-o primeiro.

sliding-lesson-4 = As duas últimas linhas
sliding-lesson-4-idea = Não dá para fechar as duas últimas linhas uma de cada vez. Feche-as coluna por coluna, com o mesmo truque, só que de lado.
sliding-lesson-4-moral = Depois das colunas, é só rodar as três últimas peças. O método é só isso.

sliding-lesson-5 = Um Jogo do 8 inteiro
sliding-lesson-5-idea = A linha de cima, depois a coluna da esquerda e o giro final. Tente adivinhar o motivo de cada jogada antes de ler.
sliding-lesson-5-moral = Resolvido. Esse caminho raramente é o mais curto, mas sempre funciona.

sliding-lesson-6 = Um Jogo do 15 inteiro
sliding-lesson-6-idea = Um tabuleiro maior não exige nada de novo: duas linhas, depois duas colunas e o giro final.
sliding-lesson-6-moral = Resolvido. Agora você sabe resolver tabuleiros de qualquer tamanho. Se empacar, é só chamar o Treinador.

sliding-lesson-7 = Por que metade não tem solução
sliding-lesson-7-idea = Leia as peças como um texto. Cada par em que o número maior vem antes é uma inversão, como o 8 e o 7 aqui. O objetivo não tem nenhuma. Faça oito jogadas e acompanhe a contagem.
sliding-lesson-7-task = Faça oito jogadas.
sliding-lesson-7-moral = Continua ímpar. Uma jogada na vertical faz a peça passar por outras duas, e na horizontal, por nenhuma, então um total ímpar nunca chega a 0. Trocar duas peças transforma par em ímpar, por isso metade dos tabuleiros é ímpar. (Se a largura for par, some a linha do espaço vazio à contagem.)
sliding-inversions-even = Inversões: { $count }, que é par.
sliding-inversions-odd = Inversões: { $count }, que é ímpar.

sliding-task-row = Feche a linha de cima.
sliding-task-all = Ponha todas as peças em ordem.
