game-sliding = Jogo do 8
game-of-tiles = Jogo do { $tiles }
game-puzzler = Puzzler
game-lightup = Akari
game-pieces = Nove Peças
game-laundry = Lavanderia
game-grades = Separe as Notas
game-lab = Questão de laboratório

between-sentences = { " " }
between-items = { ", " }
place = linha { $row }, coluna { $column }
direction-up = para cima
direction-right = para a direita
direction-down = para baixo
direction-left = para a esquerda

difficulty-easy = fácil
difficulty-medium = médio
difficulty-hard = difícil
count-moves =
    { $moves ->
        [0] { $moves } jogadas
        [one] { $moves } jogada
       *[other] { $moves } jogadas
    }
count-tries =
    { $tries ->
        [0] { $tries } tentativas
        [one] { $tries } tentativa
       *[other] { $tries } tentativas
    }

label-difficulty = Dificuldade
label-easy = Fácil
label-medium = Médio
label-hard = Difícil
label-rows = Linhas
label-columns = Colunas
label-close = Fechar
label-cancel = Cancelar
label-undo = Desfazer
label-redo = Refazer
label-restart = Reiniciar
label-hint = Dica
label-new-game = Novo jogo
label-moves = Jogadas
label-time = Tempo
label-score = Pontos
label-lessons = Lições
label-levels = Fases
label-settings = Configurações
label-my-games = Meus jogos
