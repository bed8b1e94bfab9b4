moves-off-board = { $place } liegt außerhalb des Bretts.

moves-no-such-tile = Es gibt keinen Stein { $tile }.
moves-not-beside-gap = Stein { $tile } liegt nicht neben der Lücke.

moves-no-marble = In { $place } liegt keine Murmel.
moves-lone-marble = Die Murmel in { $place } liegt allein, und einzelne Murmeln lassen sich nicht entfernen.

moves-plain-block = In { $place } steht ein Block ohne Zahl.
moves-numbered-block = In { $place } steht ein Block mit Zahl.

moves-pinned = Das Teil in { $place } ist fixiert.
moves-same-piece = Ein Teil lässt sich nicht mit sich selbst tauschen.

moves-no-such-target = Dort kannst du nichts ablegen.
moves-round-over = Die Runde ist vorbei.
moves-count-limit = In diesem Spiel geht es nicht mehr weiter.

moves-question-finished = Die Frage ist abgeschlossen.
moves-not-in-frontier = Knoten { $node } ist nicht in der Frontier.
