question-aim = Em cada passo, vale a sua primeira tentativa.
question-rules = Execute uma busca à mão, escolhendo o próximo nó a sair da fronteira. Ou calcule o valor de uma heurística para alguns tabuleiros. Se errar, você vê o motivo e tenta de novo.

question-control-node = Clique, toque ou Enter em um nó
question-control-node-does = tirá-lo da fronteira
question-control-h = Um número e Enter
question-control-h-does = informar h
question-type-number = 7
question-type-number-does = escolher esse nó ou informar esse h
question-type-round = nova iteração
question-type-round-does = recomeçar com um limite maior

question-bfs = Busca em largura
question-ucs = Busca de custo uniforme
question-dfs = Busca em profundidade
question-dls = Profundidade limitada
question-iddfs = Aprofundamento iterativo
question-greedy = Busca gulosa
question-astar = A*
question-wastar = A* ponderado
question-idastar = IDA*
question-dls-with = Profundidade limitada (limite { $limit })
question-wastar-with = A* ponderado (w = { $weight })
question-guided = { $algorithm }, { $heuristic }

question-misplaced = Peças fora do lugar
question-manhattan = Distância de Manhattan
question-conflict = Conflito linear
question-patterns = Bancos de dados de padrões
question-own = Sua heurística

question-topic = Questão
question-algorithm = Algoritmo
question-heuristic = Heurística
question-limit = Limite de profundidade
question-weight = Peso
question-order = O espaço vazio vai
question-ties = No empate, vence
question-ties-any = qualquer um dos nós
question-ties-to =
    { $ties ->
        [h] o menor h, depois o mais antigo
        [oldest] o mais antigo
       *[newest] o mais recente
    }
question-steps = Passos
question-boards = Tabuleiros
question-goal = Objetivo
question-goal-last = Vazio no fim
question-goal-first = Vazio no início
question-goal-snail = Espiral
question-goal-own = O do link
question-own-next = Próximo nó: { $method }
question-own-h = Valor de h: { $heuristic }
question-of-steps =
    { $count ->
        [one] { $method }, { $count } passo
       *[other] { $method }, { $count } passos
    }
question-of-boards =
    { $count ->
        [one] { $heuristic }, { $count } tabuleiro
       *[other] { $heuristic }, { $count } tabuleiros
    }
question-format-text = Texto

question-title-next = Qual é o próximo nó?
question-title-h = Quanto vale h?
question-group = Enunciado
question-done = Feitos
question-ask-next = { $method }. Escolha o próximo nó. Os de número maior são mais recentes.
question-ask-in-round = { $method }, limite atual { $limit }. Escolha o próximo nó. Os de número maior são mais recentes.
question-ask-ties =
    { $ties ->
        [h] No empate, vence o menor h, depois o mais antigo.
        [oldest] No empate, vence o mais antigo.
        [newest] No empate, vence o mais recente.
       *[any] No empate, vale qualquer um.
    }
question-ask-misplaced = Conte as peças fora do lugar. O espaço vazio não é peça.
question-ask-manhattan = Calcule a distância de Manhattan. O espaço vazio não é peça.
question-ask-conflict = Calcule a distância de Manhattan e some 2 para cada peça que precisa sair da sua linha ou coluna de destino para dar passagem a outras. O espaço vazio não é peça.

question-nodes = Nós, sem ordem definida
question-node = Nó { $node }
question-new-round = Nova iteração
question-g = g { $g }
question-g-h = g { $g }, h { $h }
question-node-board = : { $tiles }
question-spoken-gap = vazio
question-captioned = { $name }: { $tiles }

question-h-is = h =
question-check = Conferir
question-type-first = Digite primeiro o valor de h.
question-not-a-number = “{ $typed }” não é um número inteiro de 0 a { $highest }.

question-board = Tabuleiro { $nth } de { $all }
question-gap = Espaço vazio
question-tile = Peça { $tile }
question-tile-home = Peça { $tile }, no lugar
question-tile-misplaced = Peça { $tile }, soma { $moves }: fora do lugar
question-tile-away = Peça { $tile }, soma { $moves }: { $distance }
question-rows-away =
    { $rows ->
        [one] a { $rows } linha do lugar
       *[other] a { $rows } linhas do lugar
    }
question-cols-away =
    { $cols ->
        [one] a { $cols } coluna do lugar
       *[other] a { $cols } colunas do lugar
    }
question-both-away =
    { $rows ->
        [one] a { $rows } linha
       *[other] a { $rows } linhas
    } e { $cols ->
        [one] { $cols } coluna
       *[other] { $cols } colunas
    } do lugar

question-right = Certo.
question-is-goal = O nó { $node } é o objetivo.
question-at-limit = O nó { $node } está no limite, por isso não é expandido.
question-expanded = O nó { $node } é expandido. Filhos: { $children }.
question-round-begins = Começa uma iteração com limite { $limit }. Filhos do nó inicial: { $children }.
question-child = nó{ "\u00A0" }{ $node }
question-child-goal = nó{ "\u00A0" }{ $node } (o objetivo)
question-child-repeat = nó{ "\u00A0" }{ $node } (repetido, descartado)

question-wrong = Não.
question-round-not-over = A iteração só termina com a fronteira vazia, e o nó { $rival } está dentro do limite de { $limit }.
question-over-limit = O nó { $node } tem { $value }, acima do limite de { $limit }.
question-not-lowest = { $algorithm }: sai primeiro o nó de menor { $formula }. O nó { $node } tem { $value }, mas o nó { $rival } tem { $lower }.
question-not-shallowest = { $algorithm }: sai primeiro o nó mais raso. O nó { $node } tem profundidade { $depth }, mas o nó { $rival } tem profundidade { $other }.
question-not-deepest = { $algorithm }: sai primeiro o nó mais profundo. O nó { $node } tem profundidade { $depth }, mas o nó { $rival } tem profundidade { $other }.
question-tie =
    { $ties ->
        [h] Os nós { $node } e { $rival } têm { $value }. No empate, vence o menor h, depois o mais antigo.
        [oldest] Os nós { $node } e { $rival } têm { $value }. No empate, vence o mais antigo.
       *[newest] Os nós { $node } e { $rival } têm { $value }. No empate, vence o mais recente.
    }
question-tie-depth =
    { $ties ->
        [h] Os nós { $node } e { $rival } têm profundidade { $depth }. No empate, vence o menor h, depois o mais antigo.
        [oldest] Os nós { $node } e { $rival } têm profundidade { $depth }. No empate, vence o mais antigo.
       *[newest] Os nós { $node } e { $rival } têm profundidade { $depth }. No empate, vence o mais recente.
    }

question-right-h = Certo, h vale { $answer }.
question-next-board = Próximo: { $tiles }.
question-wrong-h = Não é { $answer }.
question-slip-gap = Esse é o valor quando se conta o espaço vazio.
question-slip-conflicts = Faltou contar os conflitos.
question-slip-misplaced = Esse é o número de peças fora do lugar, e não a distância delas.
question-row-conflict =
    { $leaving ->
        [one] As peças { $tiles } estão fora de ordem na linha { $line }: uma delas precisa sair da linha e voltar, o que soma { $moves } jogadas.
       *[other] As peças { $tiles } estão fora de ordem na linha { $line }: { $word } delas precisam sair da linha e voltar, o que soma { $moves } jogadas.
    }
question-col-conflict =
    { $leaving ->
        [one] As peças { $tiles } estão fora de ordem na coluna { $line }: uma delas precisa sair da coluna e voltar, o que soma { $moves } jogadas.
       *[other] As peças { $tiles } estão fora de ordem na coluna { $line }: { $word } delas precisam sair da coluna e voltar, o que soma { $moves } jogadas.
    }
question-in-words =
    { $number ->
        [1] uma
        [2] duas
        [3] três
        [4] quatro
        [5] cinco
        [6] seis
        [7] sete
        [8] oito
        [9] nove
        [10] dez
        [11] onze
        [12] doze
        [13] treze
        [14] catorze
        [15] quinze
       *[other] muitas
    }
question-all-home = Todas as peças estão no lugar.
question-away = Peças fora do lugar: { $tiles }.
question-away-by = Peças fora do lugar: { $tiles }. Distâncias: { $sum }.

question-all-right = Acertou tudo!
question-finished = Questão concluída
question-result = Você acertou { $right } de { $all } na primeira tentativa: { $marks }%.
