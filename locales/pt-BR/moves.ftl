moves-off-board = A casa da { $place } fica fora do tabuleiro.

moves-no-such-tile = Não existe a peça { $tile }.
moves-not-beside-gap = A peça { $tile } não está ao lado do espaço vazio.

moves-no-marble = Não há bolinha na { $place }.
moves-lone-marble = A bolinha da { $place } está sozinha, por isso não pode ser removida.

moves-plain-block = Há um bloco sem número na { $place }.
moves-numbered-block = Há um bloco com número na { $place }.

moves-pinned = A peça da { $place } está fixada.
moves-same-piece = Não dá para trocar uma peça com ela mesma.

moves-no-such-target = Não dá para soltar o item aí.
moves-round-over = A rodada terminou.
moves-count-limit = Este jogo chegou ao limite e não pode continuar.

moves-question-finished = A questão já foi concluída.
moves-not-in-frontier = O nó { $node } não está na fronteira.
