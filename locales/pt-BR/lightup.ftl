lightup-aim = Coloque lâmpadas até iluminar todas as casas.
lightup-rules = Cada lâmpada ilumina sua linha e sua coluna até o próximo bloco e não pode iluminar outra lâmpada. O número em um bloco diz quantas das quatro casas vizinhas têm lâmpada.
lightup-picture-lit = Ilumine tudo com lâmpadas
lightup-picture-clash = Nenhuma ilumina outra
lightup-picture-clue = Um 2 tem 2 lâmpadas ao lado

lightup-click = Clique ou toque
lightup-click-does = pôr ou tirar uma lâmpada; no modo Marca, uma marca
lightup-right-click = Clique direito ou toque longo
lightup-right-click-does = marcar uma casa como sem lâmpada
lightup-drag = Arrastar
lightup-drag-does = marcar várias casas, ou desmarcar se você começar por uma marca
lightup-arrows = Setas
lightup-arrows-does = mover o cursor
lightup-enter = Enter ou Espaço
lightup-enter-does = o mesmo que um clique
lightup-put-keys = L, X, Delete
lightup-put-keys-does = pôr lâmpada, marcar ou limpar a casa do cursor
lightup-look-key = S
lightup-look-key-does = dizer o que se vê da casa do cursor em cada direção

lightup-type-put = lâmpada 3 4
lightup-type-put-does = pôr uma lâmpada na linha 3, coluna 4; também “marcar” e “limpar”
lightup-type-where = onde estão as lâmpadas
lightup-type-where-does = listar todas; também “marcas”, “blocos”, “números” e “número 2”

lightup-easy = Fácil: um número ou uma casa por vez
lightup-medium = Médio: prever o que a lâmpada impede
lightup-hard = Difícil: seguir uma hipótese
lightup-deal = { $size }, { $difficulty }
lightup-too-small =
    { $difficulty ->
        [easy] { $size } é pequeno demais para um desafio simétrico fácil: o tamanho mínimo é { $least }.
        [medium] { $size } é pequeno demais para um desafio simétrico médio: o tamanho mínimo é { $least }.
       *[hard] { $size } é pequeno demais para um desafio simétrico difícil: o tamanho mínimo é { $least }.
    }

lightup-dark-counter = Escuras
lightup-modes = O que o toque coloca
lightup-mode-light = Lâmpada
lightup-mode-mark = Marca
lightup-look = Dizer o que se vê da casa do cursor
lightup-show-errors = Mostrar na hora os conflitos de lâmpadas e de números
lightup-won = Tudo iluminado!
lightup-print = Imprimir
lightup-print-lights = Imprimir com minhas lâmpadas
lightup-share-kit = Descrição do KIT
lightup-share-tatham = ID de jogo de Tatham
lightup-share-puzzlink = puzz.link

lightup-cell-block = Bloco
lightup-cell-clue = Número { $number }
lightup-cell-clue-met = Número { $number }, completo
lightup-cell-clue-over = Número { $number }, com lâmpadas demais
lightup-cell-clue-starved = Número { $number }, impossível de completar
lightup-cell-light = Lâmpada
lightup-cell-clash = Lâmpada, em conflito com outra
lightup-cell-dark = Escura
lightup-cell-lit = Iluminada
lightup-cell-marked-dark = Marcada, escura
lightup-cell-marked-lit = Marcada, iluminada

lightup-hint-light = { $cell }, coloque uma lâmpada aqui
lightup-hint-mark = { $cell }, aqui não vai lâmpada
lightup-hint-empty = { $cell }, limpe esta casa
lightup-hint-part = { $cell }, faz parte da dica

lightup-put-light =
    { $cells ->
        [1] Lâmpada na { $place }.
       *[other] Lâmpadas em { $cells } casas.
    }
lightup-put-mark =
    { $cells ->
        [1] Marca na { $place }.
       *[other] Marcas em { $cells } casas.
    }
lightup-emptied =
    { $cells ->
        [1] Casa limpa na { $place }.
       *[other] { $cells } casas limpas.
    }
lightup-met = O { $number } da { $place } está completo.
lightup-still-dark = Casas escuras: { $cells }.

lightup-new-clash = A lâmpada da { $place } ilumina outra lâmpada.
lightup-new-over = O { $number } da { $place } tem lâmpadas demais.
lightup-new-starved = Agora não dá para completar o { $number } da { $place }.
lightup-not-solved =
    { $others ->
        [0] Tudo iluminado, mas não resolvido. { $fault }
        [one] Tudo iluminado, mas não resolvido. { $fault } Há mais { $others } erro.
       *[other] Tudo iluminado, mas não resolvido. { $fault } Há mais { $others } erros.
    }
lightup-fault-clash = As lâmpadas da { $first } e da { $second } iluminam uma à outra.
lightup-fault-over = O { $number } da { $place } tem lâmpadas demais ao lado: { $lights }.
lightup-fault-under = Faltam lâmpadas ao lado do { $number } da { $place }: ele tem { $lights }.

lightup-sees = A partir da { $place }. Acima: { $up }. À direita: { $right }. Abaixo: { $down }. À esquerda: { $left }.
lightup-sees-dark =
    { $cells ->
        [one] { $cells } escura
       *[other] { $cells } escuras
    }
lightup-sees-marked-dark =
    { $cells ->
        [one] { $cells } marcada escura
       *[other] { $cells } marcadas escuras
    }
lightup-sees-lit =
    { $cells ->
        [one] { $cells } iluminada
       *[other] { $cells } iluminadas
    }
lightup-sees-marked-lit =
    { $cells ->
        [one] { $cells } marcada iluminada
       *[other] { $cells } marcadas iluminadas
    }
lightup-sees-edge = borda
lightup-sees-clue = número { $number }
lightup-sees-block = bloco
lightup-sees-light = lâmpada

lightup-editor = Editor
lightup-brushes = O que desenhar
lightup-draft = Rascunho
lightup-cell-empty = Vazia
lightup-symmetric = Manter os blocos simétricos
lightup-clear = Limpar
lightup-copy-game = Copiar o jogo
lightup-share = Compartilhar
lightup-play = Jogar
lightup-draft-facts =
    { $blocks ->
        [0] { $size }, { $blocks } blocos
        [one] { $size }, { $blocks } bloco
       *[other] { $size }, { $blocks } blocos
    }
lightup-counting = Contando as soluções…
lightup-solutions-none = Nenhuma solução.
lightup-solutions-one = Exatamente uma solução.
lightup-solutions-some = Pelo menos uma solução. Não deu tempo de verificar se há outras.
lightup-solutions-unknown = O solucionador não conseguiu contar as soluções.
lightup-solutions-several = Várias soluções. { lightup-solution-a } e { lightup-solution-b } mostram onde as lâmpadas de duas delas diferem.
lightup-solution-a = A
lightup-solution-b = B
lightup-cell-only-in = Vazia, com lâmpada só na solução { $letter }

lightup-wrong-clash = Duas lâmpadas iluminam uma à outra. Desfaça e escolha uma casa ainda escura.
lightup-wrong-count = Um bloco tem mais lâmpadas ao lado do que o número pede. Desfaça e conte.
lightup-wrong-mark = Você marcou uma casa que precisa de lâmpada. Use Desfazer para tirar a marca.
lightup-dead-end = Nenhuma solução tem essa lâmpada. Desfaça e tente outra casa.

lightup-lesson-1-title = Ilumine todas as casas
lightup-lesson-1-idea = Clique em uma casa para pôr uma lâmpada, e de novo para tirá-la. A lâmpada ilumina sua linha e sua coluna.
lightup-lesson-1-task = Ilumine as cinco casas. Basta uma lâmpada.
lightup-lesson-1-moral = Todas as casas estão iluminadas: é assim que se vence.

lightup-lesson-2-title = Separe as lâmpadas
lightup-lesson-2-idea = Uma lâmpada não pode iluminar outra, então a próxima sempre vai em uma casa escura. Os blocos barram a luz.
lightup-lesson-2-task = Ilumine todas as casas em volta do bloco.
lightup-lesson-2-moral = Os feixes de luz podem se cruzar. Duas lâmpadas podem até ficar na mesma linha, se houver um bloco entre elas.

lightup-lesson-3-title = Números contam lâmpadas
lightup-lesson-3-idea = O número diz quantas lâmpadas ficam ao lado do bloco: acima, abaixo, à esquerda ou à direita. Este 3 só tem três casas vizinhas.
lightup-lesson-3-task = Coloque as lâmpadas do 3.
lightup-lesson-3-wrong = Isso ilumina uma casa em que o 3 precisa de lâmpada. Desfaça e jogue ao lado do 3.
lightup-lesson-3-moral = Comece sempre pelos números que precisam de lâmpada em todas as vizinhas livres.

lightup-lesson-4-title = Marque onde não pode
lightup-lesson-4-idea = Um 0 não aceita lâmpada ao lado, e um número já completo também não. Risque essas casas com o botão Marca.
lightup-lesson-4-task = Marque as duas casas ao lado do 0. Depois escolha Lâmpada: sobra uma casa para cada 1.
lightup-lesson-4-wrong = Isso ilumina a única casa que restava a um 1. Desfaça e ponha a lâmpada ao lado do 1.
lightup-lesson-4-moral = As marcas são só anotações suas, mas cada uma deixa um número com menos opções.

lightup-lesson-5-title = Só há um jeito de iluminar
lightup-lesson-5-idea = As casas ao lado do 0 estão marcadas, mas ainda precisam de luz. Só uma casa livre pode iluminar o canto superior esquerdo.
lightup-lesson-5-task = Ilumine o canto superior esquerdo e depois o direito.
lightup-lesson-5-wrong = Agora não dá para iluminar os dois cantos de cima. Desfaça e veja quais casas os alcançam.
lightup-lesson-5-moral = Quando os números não ajudarem, escolha uma casa escura e pense de onde a luz poderia vir.

lightup-lesson-6-title = Não sufoque um número
lightup-lesson-6-idea = Uma lâmpada na linha 2, coluna 1 iluminaria as duas vizinhas livres do 1, que ficaria sem lugar para a lâmpada dele. Então marque essa casa.
lightup-lesson-6-task = Marque a casa da linha 2, coluna 1. E agora, o que pode iluminar o canto superior esquerdo?
lightup-lesson-6-wrong = Agora o 1 fica sem lâmpada, ou uma casa fica escura. Desfaça e veja o que a lâmpada iluminou.
lightup-lesson-6-moral = Confira as casas na diagonal de um número. As de um 3 nunca têm lâmpada.

lightup-lesson-7-title = Não isole uma casa
lightup-lesson-7-idea = O centro, que está marcado, só pode receber luz da casa à esquerda ou da casa de baixo. Uma lâmpada no canto inferior esquerdo iluminaria as duas.
lightup-lesson-7-task = Marque o canto inferior esquerdo e termine.
lightup-lesson-7-wrong = Assim o centro fica escuro, sem nenhuma casa que possa iluminá-lo. Desfaça e marque o canto.
lightup-lesson-7-moral = Uma lâmpada está errada se elimina todos os lugares de onde uma casa escura poderia receber luz.

lightup-lesson-8-title = Casas em comum
lightup-lesson-8-idea = O 2 tem duas casas em comum com o 1 da direita, que só permite uma lâmpada nelas. Então o 2 também precisa de uma na terceira vizinha.
lightup-lesson-8-task = Ponha uma lâmpada à esquerda do 2 e continue a partir daí.
lightup-lesson-8-wrong = Nenhuma solução tem essa lâmpada. Desfaça e conte quantas lâmpadas cada número ainda permite.
lightup-lesson-8-moral = Números que se tocam na diagonal têm duas casas em comum. Conte quantas lâmpadas cada um permite ali.

lightup-lesson-9-title = Uma lâmpada para os dois
lightup-lesson-9-idea = O 1 do canto tem duas vizinhas, e ambas ficam ao lado do outro 1. Seja qual for a que receber a lâmpada, o outro 1 também fica completo.
lightup-lesson-9-task = Marque as casas acima e à direita do 1 de cima e termine.
lightup-lesson-9-wrong = Nenhuma solução tem essa lâmpada. Desfaça e veja o que pode iluminar cada casa que você eliminou.
lightup-lesson-9-moral = Dá para eliminar casas antes mesmo de saber onde vai a lâmpada.

lightup-lesson-10-title = Siga uma hipótese
lightup-lesson-10-idea = Imagine uma lâmpada no canto inferior esquerdo. O 1 de cima precisaria do canto superior direito, e aí o 1 de baixo ficaria sem nenhuma vizinha escura.
lightup-lesson-10-task = Marque o canto inferior esquerdo e termine.
lightup-lesson-10-wrong = Essa lâmpada acaba deixando um 1 incompleto ou uma casa escura. Desfaça e marque a casa dela.
lightup-lesson-10-moral = Essa é a última técnica, e basta para qualquer desafio difícil. No jogo, use Testar para seguir um palpite e depois voltar atrás de uma vez.
