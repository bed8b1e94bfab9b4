typed-fillers = o, a, os, as, ao, de, do, da, dos, das, para, pra, pro, por favor
typed-numbers = 1 um, 1 uma, 1 primeira, 1 primeiro, 2 dois, 2 duas, 2 segunda, 2 segundo, 3 três, 3 terceira, 3 terceiro, 4 quatro, 4 quarta, 4 quarto, 5 cinco, 5 quinta, 5 quinto, 6 seis, 6 meia, 6 sexta, 6 sexto, 7 sete, 7 sétima, 7 sétimo, 8 oito, 8 oitava, 8 oitavo, 9 nove, 9 nona, 9 nono, 10 dez, 10 décima, 11 onze, 11 décima primeira, 12 doze, 12 décima segunda, 13 treze, 13 décima terceira, 14 catorze, 14 quatorze, 14 décima quarta, 15 quinze, 15 décima quinta, 16 dezesseis, 16 décima sexta, 17 dezessete, 17 décima sétima, 18 dezoito, 18 décima oitava, 19 dezenove, 19 décima nona, 20 vinte, 21 vinte e um, 21 vinte e uma, 22 vinte e dois, 22 vinte e duas, 23 vinte e três, 24 vinte e quatro, 25 vinte e cinco, 26 vinte e seis, 27 vinte e sete, 28 vinte e oito, 29 vinte e nove

typed-before-cell = em, na, no, casa, célula, na casa, na célula, posição, na posição
typed-cell-row = linha #, e linha #, na linha #, # linha, e # linha, fileira #
typed-cell-column = coluna #, e coluna #, na coluna #, # coluna, e # coluna
typed-after-cell = { "" }

typed-again = repetir, repita, repete, de novo, outra vez, diga de novo, fala de novo
typed-help = ajuda, teclas, comandos, atalhos
typed-undo = desfazer, desfaça, desfaz, desfazer jogada, desfaça jogada, desfaz jogada, voltar, voltar jogada
typed-redo = refazer, refaça, refaz, refazer jogada, refaça jogada, refaz jogada
typed-restart = reiniciar, reinicie, reinicia, reiniciar jogo, recomeçar, recomece, recomeça
typed-hint = dica, uma dica, outra dica, me dá uma dica, me dê uma dica, quero uma dica
typed-do-it = aplicar, aplique, aplica, aplicar dica, aplique dica, aplica dica, faça isso, faz isso
typed-try = testar, teste, testa, novo teste
typed-keep = manter, mantenha, mantém, manter teste, mantenha teste
typed-discard = descartar, descarte, descarta, descartar teste, descarte teste
typed-to-do = o que falta, que falta, falta, o que falta fazer, o que resta, quanto falta, situação
typed-board = tabuleiro, ler, leia, lê, ler tabuleiro, leia tabuleiro, lê tabuleiro
typed-row = linha #, ler linha #, leia linha #, lê linha #, # linha, ler # linha, leia # linha, fileira #
typed-column = coluna #, ler coluna #, leia coluna #, lê coluna #, # coluna, ler # coluna, leia # coluna
typed-cell = casa #, célula #, ler casa #, leia casa #, o que tem #, que tem #, o que há #, o que é #
typed-where = onde #, onde está #, onde estão #, onde tá #, onde fica #, onde ficam #, onde tem #, onde há #, cadê #, procurar #, procure #, buscar #, achar #
typed-next = próximo #, próxima #, próximos #, próximas #, # seguinte
typed-previous = anterior #, # anterior, # anteriores

typed-slide = deslizar #, deslize #, desliza #, mover #, mova #, empurrar #, empurre #, empurra #
typed-tile = peça #, peças #, número #, peça número #
typed-up = cima, acima, subir, suba, sobe
typed-right = direita, dir
typed-down = baixo, abaixo, descer, desça, desce
typed-left = esquerda, esq
typed-then = e, depois, e depois, então, em seguida, e em seguida

typed-the-gap = espaço vazio, vazio, espaço, casa vazia, espaço em branco, buraco
typed-strays = peças fora do lugar, peça fora do lugar, fora do lugar, peças fora de lugar, peça fora de lugar, fora de lugar, peças erradas, peça errada, erradas, errada

typed-put-light = lâmpada #, luz #, pôr lâmpada #, põe lâmpada #, ponha lâmpada #, colocar lâmpada #, coloque lâmpada #, coloca lâmpada #, pôr uma lâmpada #, põe uma lâmpada #, ponha uma lâmpada #, colocar uma lâmpada #, coloque uma lâmpada #, coloca uma lâmpada #, acender #, acenda #, acende #, acender lâmpada #, acenda lâmpada #, acender luz #, acenda luz #
typed-put-mark = marcar #, marque #, marca #, pôr marca #, põe marca #, ponha marca #, colocar marca #, coloque marca #, coloca marca #, pôr uma marca #, ponha uma marca #, colocar uma marca #, coloque uma marca #, riscar #, risque #, risca #, xis #
typed-clear = limpar #, limpe #, limpa #, apagar #, apague #, apaga #, tirar #, tire #, tira #, remover #, remova #, esvaziar #
typed-take-light = tirar lâmpada #, tire lâmpada #, tira lâmpada #, remover lâmpada #, remova lâmpada #, remove lâmpada #, apagar lâmpada #, apague lâmpada #, apaga lâmpada #, tirar luz #, apagar luz #, apague luz #, apaga luz #
typed-take-mark = desmarcar #, desmarque #, desmarca #, tirar marca #, tire marca #, tira marca #, remover marca #, remova marca #, remove marca #, apagar marca #, apague marca #, apaga marca #

typed-dark-cells = casas escuras, casa escura, escuras, escura, células escuras, célula escura, sem luz
typed-unmet = números incompletos, número incompleto, incompletos, incompleto
typed-conflicts = conflitos, conflito, erros, erro
typed-lights = lâmpadas, lâmpada, luzes, luz
typed-lit-cells = casas iluminadas, casa iluminada, iluminadas, iluminada, células iluminadas, célula iluminada
typed-marks = marcas, marca, marcadas, marcada, casas marcadas, casa marcada
typed-blocks = blocos, bloco
typed-clues = números, número
typed-clue = número #, números #

typed-remove = remover #, remova #, remover grupo #, remova grupo #, remove grupo #, remover bolinhas #, remova bolinhas #, tirar #, tire #, tira #, tirar grupo #, tire grupo #, tira grupo #, eliminar #, elimine #, estourar #, estoure #

typed-groups = grupos, grupo
typed-empty-cells = casas vazias, casa vazia, vazias, vazia, vazios, vazio, células vazias, célula vazia
typed-red = vermelha, vermelhas, vermelho, vermelhos, bolinha vermelha, bolinhas vermelhas
typed-blue = azul, azuis, bolinha azul, bolinhas azuis
typed-yellow = amarela, amarelas, amarelo, amarelos, bolinha amarela, bolinhas amarelas
typed-green = verde, verdes, bolinha verde, bolinhas verdes
typed-purple = roxa, roxas, roxo, roxos, lilás, violeta, bolinha roxa, bolinhas roxas
typed-orange = laranja, laranjas, bolinha laranja, bolinhas laranja, bolinhas laranjas
typed-cyan = ciano, cianos, azul-claro, azul-clara, turquesa, bolinha ciano, bolinhas ciano
typed-pink = rosa, rosas, cor-de-rosa, bolinha rosa, bolinhas rosa, bolinhas rosas
typed-brown = marrom, marrons, bolinha marrom, bolinhas marrons

typed-swap = trocar #, troque #, troca #
typed-turn-left = esquerda #, esq #, girar esquerda #, gire esquerda #, gira esquerda #, virar esquerda #
typed-turn-right = direita #, dir #, girar direita #, gire direita #, gira direita #, virar direita #
typed-turn = girar #, gire #, gira #, virar #, vire #, vira #, rodar #, rode #, roda #
typed-pin = fixar #, fixe #, fixa #, prender #, prenda #, travar #, trave #
typed-unpin = liberar #, libere #, libera #, soltar #, solte #, solta #, desafixar #, destravar #

typed-piece = peça, peças
typed-with = com, e, por, pela
typed-leftward = esquerda, esq, anti-horário, sentido anti-horário, no sentido anti-horário, em sentido anti-horário
typed-rightward = direita, dir, horário, sentido horário, no sentido horário, em sentido horário

typed-seams = encaixes errados, encaixe errado, errados, errado, encaixes, encaixe, erros, erro
typed-pins = peças fixadas, peça fixada, fixadas, fixada, peças fixas, peça fixa, fixas, fixa
typed-balloon = balão, balões
typed-gecko = lagartixa, lagartixas, lagarto, lagartos
typed-owl = coruja, corujas
typed-strawberry = morango, morangos
typed-fish = peixe, peixes
typed-key = chave, chaves
typed-mushroom = cogumelo, cogumelos
typed-rocket = foguete, foguetes
typed-tulip = tulipa, tulipas
typed-cactus = cacto, cactos
typed-letter = letra #, letras #
typed-top = topo #, topos #, # topo, # cima, metade de cima #, parte de cima #, metade superior #
typed-bottom = base #, bases #, # base, # baixo, metade de baixo #, parte de baixo #, metade inferior #

typed-put = pôr #, põe #, ponha #, colocar #, coloque #, coloca #, botar #, bota #, jogar #, jogue #, joga #, vai #
typed-into = em, na, no, nas, nos, com
typed-whites = brancas, branca, brancos, branco, roupa branca, roupas brancas, cesto das brancas
typed-darks = escuras, escura, escuros, escuro, roupa escura, roupas escuras, cesto das escuras
typed-colors = coloridas, colorida, coloridos, colorido, cores, cor, roupa colorida, roupas coloridas, cesto das coloridas
typed-bin = caixa #, conceito #, letra #

typed-node = nó #, nodo #, escolher #, escolha #, escolho #, escolher nó #, escolha nó #, escolho nó #, tirar nó #, expandir #, expanda #, expandir nó #, expanda nó #
typed-value = h vale #, h é #, h igual #, h é igual #, agá #, agá vale #, agá é #, agá igual #
typed-new-round = nova iteração, próxima iteração, outra iteração, nova rodada, nova

typed-example-row = linha 2
typed-next-the-gap = próximo espaço vazio
typed-next-strays = próxima peça fora do lugar
typed-next-dark-cells = próxima casa escura
typed-next-unmet = próximo número incompleto
typed-next-conflicts = próximo conflito
typed-next-groups = próximo grupo
typed-next-seams = próximo encaixe errado

typed-placeholder = { $line }, ou { $help }
typed-key-or-line = { $key }, ou digite “{ $line }”
typed-type-line = Digite “{ $line }”
typed-does-board = ler o tabuleiro inteiro
typed-does-to-do = dizer o que falta fazer
typed-does-again = repetir a última mensagem
typed-does-row = ler a linha do cursor, ou a que você digitar: { typed-example-row }
typed-does-column = ler a coluna do cursor, ou a que você digitar
typed-does-where = localizar itens, ou o que você indicar em seguida
typed-does-jump = ir até lá; com Shift, voltar
typed-does-slash = ir para o campo de digitação; Esc volta
typed-does-undo = desfazer uma jogada; também “{ $redo }” e “{ $restart }”
typed-does-hint = pedir uma dica; depois, “{ $accept }” faz a jogada sugerida
typed-does-try = começar um teste; “{ $keep }” ou “{ $discard }” o encerra
