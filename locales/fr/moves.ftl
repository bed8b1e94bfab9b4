moves-off-board = La case { $place } est hors de la grille.

moves-no-such-tile = Il n’y a pas de tuile { $tile }.
moves-not-beside-gap = La tuile { $tile } n’est pas à côté de la case vide.

moves-no-marble = Il n’y a pas de bille en { $place }.
moves-lone-marble = La bille en { $place } est isolée : impossible de la retirer.

moves-plain-block = La case { $place } est un mur sans chiffre.
moves-numbered-block = La case { $place } est un mur avec un chiffre.

moves-pinned = La pièce en { $place } est épinglée.
moves-same-piece = Une pièce ne peut pas être échangée avec elle-même.

moves-no-such-target = Impossible de déposer l’élément ici.
moves-round-over = La manche est terminée.
moves-count-limit = Cette partie ne peut pas aller plus loin.

moves-question-finished = La question est terminée.
moves-not-in-frontier = Le nœud { $node } n’est pas dans la frontière.
