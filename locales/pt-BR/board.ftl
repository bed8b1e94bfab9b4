board-guidance = A tecla E lê o tabuleiro. O ponto de interrogação lista as teclas.

board-cell = { $face }, linha { $row }, coluna { $column }
board-cell-hinted = { $face }, dica, linha { $row }, coluna { $column }
board-cell-tried = { $face }, no teste { $trial }, linha { $row }, coluna { $column }
board-cell-tried-hinted = { $face }, no teste { $trial }, dica, linha { $row }, coluna { $column }

board-zoom-tools = Zoom e rolagem
board-zoom-out = Diminuir o zoom
board-zoom-in = Aumentar o zoom
board-pan-up = Rolar para cima
board-pan-right = Rolar para a direita
board-pan-down = Rolar para baixo
board-pan-left = Rolar para a esquerda
