moves-off-board = La casilla de la { $place } queda fuera del tablero.

moves-no-such-tile = No hay ninguna ficha { $tile }.
moves-not-beside-gap = La ficha { $tile } no está junto al hueco.

moves-no-marble = No hay ninguna canica en la { $place }.
moves-lone-marble = La canica de la { $place } está sola, y una canica sola no se puede quitar.

moves-plain-block = En la { $place } hay un bloque sin número.
moves-numbered-block = En la { $place } hay un bloque con número.

moves-pinned = La pieza de la { $place } está fija.
moves-same-piece = Una pieza no se puede intercambiar consigo misma.

moves-no-such-target = Eso no se puede soltar ahí.
moves-round-over = La ronda ya terminó.
moves-count-limit = Esta partida no puede alargarse más.

moves-question-finished = La pregunta ya terminó.
moves-not-in-frontier = El nodo { $node } no está en la frontera.
