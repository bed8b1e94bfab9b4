sorter-nav = Juegos de clasificar
sorter-tab = Lavandería
sorter-random-colors = Colores al azar

sorter-laundry-aim = Pon cada prenda en su cesto.
sorter-laundry-rules = Suma sus valores de rojo, verde y azul, cada uno de 0 a 255: con menos de 230 es ropa oscura; con más de 675, blanca; y si no, de color. Si una prenda no cae en su cesto, vuelve al tendedero.
sorter-rule-whites = Muy clara: ropa blanca
sorter-rule-darks = Casi negra: ropa oscura
sorter-rule-colors = Lo demás: ropa de color

sorter-grades-aim = Pon cada nota en la caja de su letra: de 60 a 69 en la D, de 70 a 79 en la C, de 80 a 89 en la B y desde 90 en la A.
sorter-grades-rules = Cada nota se queda donde cae: en verde y con un visto bueno si es la caja correcta, en rojo y con una cruz si no lo es, y en azul y con un signo de interrogación si cae fuera.
sorter-rule-top = 90 o más va en la A
sorter-rule-rest = 80–89: B 70–79: C 60–69: D
sorter-rule-wrong = Un error no tiene arreglo

sorter-drag = Arrastrar
sorter-laundry-drag-does = llevar la prenda a un cesto
sorter-laundry-press = Clic o toque en un cesto
sorter-laundry-enter = Enter en un cesto
sorter-laundry-press-does = echar ahí la prenda
sorter-laundry-keys = W, D, C o 1, 2, 3
sorter-laundry-keys-does = echarla con la ropa blanca, oscura o de color
sorter-laundry-typed = oscura
sorter-laundry-typed-does = echar ahí la prenda; también «blanca» y «de color»
sorter-grades-drag-does = llevar la nota a una caja
sorter-grades-press = Clic o toque en una caja
sorter-grades-enter = Enter en una caja
sorter-grades-press-does = poner ahí la nota
sorter-grades-keys = De A a D o de 1 a 4
sorter-grades-keys-does = ponerla en esa caja
sorter-grades-typed = B
sorter-grades-typed-does = poner la nota en esa caja

sorter-short = Corta
sorter-long = Larga
sorter-endless = Infinita
sorter-no-limit = sin límite
sorter-items =
    { $items ->
        [one] { $items } elemento
       *[other] { $items } elementos
    }
sorter-length = Duración
sorter-round = Ronda de { $items }
sorter-mix = Mezcla
sorter-mix-uniform = Uniforme: casi todo de color
sorter-mix-balanced = Equilibrada: un tercio de cada tipo
sorter-fact-uniform = uniforme
sorter-fact-balanced = equilibrada
sorter-share-text = Texto
sorter-values = Mostrar los valores RGB

sorter-whites = blanca
sorter-darks = oscura
sorter-colors = de color
sorter-rgb = rojo { $red }, verde { $green }, azul { $blue }
sorter-swatch = Prenda: { $color }
sorter-score = Nota: { $score }
sorter-scale = La suma es { $sum }. Con menos de { $dark } es oscura; con más de { $white }, blanca.
sorter-correct = Aciertos = { $count }
sorter-progress = { $number } de { $items }
sorter-incorrect = Errores = { $count }

sorter-laundry-right =
    { $basket ->
        [whites] Correcto: una suma de { $sum } va con la ropa blanca.
        [darks] Correcto: una suma de { $sum } va con la ropa oscura.
       *[colors] Correcto: una suma de { $sum } va con la ropa de color.
    }
sorter-laundry-wrong =
    { $basket ->
        [whites] Incorrecto: una suma de { $sum } no va con la ropa blanca. Inténtalo de nuevo.
        [darks] Incorrecto: una suma de { $sum } no va con la ropa oscura. Inténtalo de nuevo.
       *[colors] Incorrecto: una suma de { $sum } no va con la ropa de color. Inténtalo de nuevo.
    }
sorter-laundry-outside = Cayó fuera de los cestos, así que no cuenta.
sorter-grades-right = Correcto: el { $score } va en la { $home }.
sorter-grades-wrong = El { $score } va en la { $home }, no en la { $bin }.
sorter-grades-outside = El { $score } cayó fuera; va en la { $home }.

sorter-spotless = ¡Impecable!
sorter-all-sorted = Todo clasificado
sorter-first-try = Acertaste { $right } de { $items } al primer intento.
sorter-best = Porcentaje de aciertos
sorter-best-noun = aciertos

sorter-mistake-basket =
    { $home ->
        [whites]
            { $basket ->
                [darks] { $addition } es ropa blanca, no oscura
               *[colors] { $addition } es ropa blanca, no de color
            }
        [darks]
            { $basket ->
                [whites] { $addition } es ropa oscura, no blanca
               *[colors] { $addition } es ropa oscura, no de color
            }
       *[colors]
            { $basket ->
                [whites] { $addition } es ropa de color, no blanca
               *[darks] { $addition } es ropa de color, no oscura
            }
    }
sorter-mistake-bin = El { $score } va en la { $home }, no en la { $bin }
sorter-mistake-outside = El { $score } cayó fuera; va en la { $home }

sorter-draw-prompt = Pulsa la toalla para sacar un color.
sorter-draw-one = Sacar un color
sorter-draw-total =
    { $shade ->
        [white] Total { $sum }: ropa blanca
        [dark] Total { $sum }: ropa oscura
       *[color] Total { $sum }: ropa de color
    }
sorter-use-uniform = Mezcla uniforme
sorter-use-balanced = Mezcla equilibrada
sorter-draw-many = Sacar 1000
sorter-draw-both = 1000 de cada una
sorter-draw-reset = Poner a cero
sorter-chart-uniform = Uniforme
sorter-chart-balanced = Equilibrada
sorter-chart-heading =
    { $count ->
        [one] { $mix }: { $count } muestra
       *[other] { $mix }: { $count } muestras
    }
sorter-chart-count =
    { $shade ->
        [white] blanca = { $count }
        [dark] oscura = { $count }
       *[color] de color = { $count }
    }
sorter-chart-bar = { $tally } ({ $share } %), esperado: { $expected } %
