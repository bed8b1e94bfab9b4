sorter-nav = Jogos de separar
sorter-tab = Lavanderia
sorter-random-colors = Cores Aleatórias

sorter-laundry-aim = Ponha cada roupa no cesto certo.
sorter-laundry-rules = O que decide é a soma do vermelho, do verde e do azul da roupa, cada um de 0 a 255: abaixo de 230, ela é escura; acima de 675, é branca; nos outros casos, é colorida. Se você errar o cesto, a roupa volta.
sorter-rule-whites = Bem clara vai com as brancas
sorter-rule-darks = Bem escura vai com as escuras
sorter-rule-colors = O resto vai com as coloridas

sorter-grades-aim = Ponha cada nota na caixa do conceito certo: de 60 a 69 na D, de 70 a 79 na C, de 80 a 89 na B e de 90 para cima na A.
sorter-grades-rules = A nota fica onde cair: verde com um tique na caixa certa, vermelha com um X na errada e azul com uma interrogação se cair fora.
sorter-rule-top = De 90 para cima é A
sorter-rule-rest = 80–89 é B, 70–79 C, 60–69 D
sorter-rule-wrong = Se errar, não tem volta

sorter-drag = Arrastar
sorter-laundry-drag-does = levar a roupa até um cesto
sorter-laundry-press = Clicar ou tocar em um cesto
sorter-laundry-enter = Enter em um cesto
sorter-laundry-press-does = pôr a roupa nele
sorter-laundry-keys = W, D, C ou 1, 2, 3
sorter-laundry-keys-does = pôr a roupa com as brancas, as escuras ou as coloridas
sorter-laundry-typed = escuras
sorter-laundry-typed-does = pôr a roupa nesse cesto; também “brancas” e “coloridas”
sorter-grades-drag-does = levar a nota até uma caixa
sorter-grades-press = Clicar ou tocar em uma caixa
sorter-grades-enter = Enter em uma caixa
sorter-grades-press-does = pôr a nota nela
sorter-grades-keys = De A a D ou de 1 a 4
sorter-grades-keys-does = pôr a nota nessa caixa
sorter-grades-typed = B
sorter-grades-typed-does = pôr a nota nessa caixa

sorter-short = Curto
sorter-long = Longo
sorter-endless = Infinito
sorter-no-limit = sem limite
sorter-items =
    { $items ->
        [one] { $items } item
       *[other] { $items } itens
    }
sorter-length = Duração
sorter-round = Rodada de { $items }
sorter-mix = Mistura
sorter-mix-uniform = Uniforme: maioria colorida
sorter-mix-balanced = Equilibrada: um terço de cada
sorter-fact-uniform = uniforme
sorter-fact-balanced = equilibrada
sorter-share-text = Texto
sorter-values = Mostrar os valores RGB

sorter-whites = brancas
sorter-darks = escuras
sorter-colors = coloridas
sorter-rgb = vermelho { $red }, verde { $green }, azul { $blue }
sorter-swatch = Roupa: { $color }
sorter-score = Nota: { $score }
sorter-scale = A soma é { $sum }. Abaixo de { $dark } é escura; acima de { $white } é branca.
sorter-correct = Acertos = { $count }
sorter-progress = { $number } de { $items }
sorter-incorrect = Erros = { $count }

sorter-laundry-right =
    { $basket ->
        [whites] Certo: com soma { $sum }, vai com as brancas.
        [darks] Certo: com soma { $sum }, vai com as escuras.
       *[colors] Certo: com soma { $sum }, vai com as coloridas.
    }
sorter-laundry-wrong =
    { $basket ->
        [whites] Errado: com soma { $sum }, não vai com as brancas. Tente de novo.
        [darks] Errado: com soma { $sum }, não vai com as escuras. Tente de novo.
       *[colors] Errado: com soma { $sum }, não vai com as coloridas. Tente de novo.
    }
sorter-laundry-outside = Caiu fora dos cestos, então não conta.
sorter-grades-right = Certo: { $score } vai na caixa { $home }.
sorter-grades-wrong = { $score } vai na caixa { $home }, e não na { $bin }.
sorter-grades-outside = { $score } caiu fora; o certo é a caixa { $home }.

sorter-spotless = Impecável!
sorter-all-sorted = Tudo separado
sorter-first-try = Você acertou { $right } de { $items } na primeira tentativa.
sorter-best = Taxa de acertos
sorter-best-noun = taxa de acertos

sorter-mistake-basket =
    { $home ->
        [whites]
            { $basket ->
                [darks] { $addition } vai com as brancas, não com as escuras
               *[colors] { $addition } vai com as brancas, não com as coloridas
            }
        [darks]
            { $basket ->
                [whites] { $addition } vai com as escuras, não com as brancas
               *[colors] { $addition } vai com as escuras, não com as coloridas
            }
       *[colors]
            { $basket ->
                [whites] { $addition } vai com as coloridas, não com as brancas
               *[darks] { $addition } vai com as coloridas, não com as escuras
            }
    }
sorter-mistake-bin = { $score } vai na caixa { $home }, e não na { $bin }
sorter-mistake-outside = { $score } caiu fora; o certo é a caixa { $home }

sorter-draw-prompt = Clique na toalha para sortear uma cor.
sorter-draw-one = Sortear uma cor
sorter-draw-total =
    { $shade ->
        [white] Total { $sum }: branca
        [dark] Total { $sum }: escura
       *[color] Total { $sum }: colorida
    }
sorter-use-uniform = Mistura uniforme
sorter-use-balanced = Mistura equilibrada
sorter-draw-many = Sortear 1.000
sorter-draw-both = 1.000 de cada
sorter-draw-reset = Zerar a contagem
sorter-chart-uniform = Uniforme
sorter-chart-balanced = Equilibrada
sorter-chart-heading =
    { $count ->
        [0] { $mix }: { $count } sorteios
        [one] { $mix }: { $count } sorteio
       *[other] { $mix }: { $count } sorteios
    }
sorter-chart-count =
    { $shade ->
        [white] brancas = { $count }
        [dark] escuras = { $count }
       *[color] coloridas = { $count }
    }
sorter-chart-bar = { $tally } ({ $share }%), esperado: { $expected }%
