typed-fillers = le, la, les, s’il vous plaît, s’il te plaît, svp, stp, merci, numéro
typed-numbers = 0 zéro, 1 un, 1 une, 1 première, 1 premier, 2 deux, 2 deuxième, 3 trois, 3 troisième, 4 quatre, 4 quatrième, 5 cinq, 5 cinquième, 6 six, 6 sixième, 7 sept, 7 septième, 8 huit, 8 huitième, 9 neuf, 9 neuvième, 10 dix, 10 dixième, 11 onze, 11 onzième, 12 douze, 12 douzième, 13 treize, 13 treizième, 14 quatorze, 14 quatorzième, 15 quinze, 15 quinzième, 16 seize, 16 seizième, 17 dix-sept, 17 dix-septième, 18 dix-huit, 18 dix-huitième, 19 dix-neuf, 19 dix-neuvième, 20 vingt, 21 vingt et un, 22 vingt-deux, 23 vingt-trois, 24 vingt-quatre, 25 vingt-cinq, 26 vingt-six, 27 vingt-sept, 28 vingt-huit, 29 vingt-neuf, 30 trente, 31 trente et un, 32 trente-deux, 33 trente-trois, 34 trente-quatre, 35 trente-cinq, 36 trente-six, 37 trente-sept, 38 trente-huit, 39 trente-neuf, 40 quarante, 41 quarante et un, 42 quarante-deux, 43 quarante-trois, 44 quarante-quatre, 45 quarante-cinq, 46 quarante-six, 47 quarante-sept, 48 quarante-huit, 49 quarante-neuf, 50 cinquante, 51 cinquante et un, 52 cinquante-deux, 53 cinquante-trois, 54 cinquante-quatre, 55 cinquante-cinq, 56 cinquante-six, 57 cinquante-sept, 58 cinquante-huit, 59 cinquante-neuf, 60 soixante, 61 soixante et un, 62 soixante-deux, 63 soixante-trois, 64 soixante-quatre, 65 soixante-cinq, 66 soixante-six, 67 soixante-sept, 68 soixante-huit, 69 soixante-neuf, 70 soixante-dix, 71 soixante et onze, 72 soixante-douze, 73 soixante-treize, 74 soixante-quatorze, 75 soixante-quinze, 76 soixante-seize, 77 soixante-dix-sept, 78 soixante-dix-huit, 79 soixante-dix-neuf, 80 quatre-vingt, 80 quatre-vingts, 81 quatre-vingt-un, 82 quatre-vingt-deux, 83 quatre-vingt-trois, 84 quatre-vingt-quatre, 85 quatre-vingt-cinq, 86 quatre-vingt-six, 87 quatre-vingt-sept, 88 quatre-vingt-huit, 89 quatre-vingt-neuf, 90 quatre-vingt-dix, 91 quatre-vingt-onze, 92 quatre-vingt-douze, 93 quatre-vingt-treize, 94 quatre-vingt-quatorze, 95 quatre-vingt-quinze, 96 quatre-vingt-seize, 97 quatre-vingt-dix-sept, 98 quatre-vingt-dix-huit, 99 quatre-vingt-dix-neuf

typed-before-cell = en, à, sur, dans, de, depuis, case, en case, à case, sur case, dans case, de case
typed-cell-row = ligne #, rangée #, # ligne, # rangée, et ligne #
typed-cell-column = colonne #, # colonne, et colonne #
typed-after-cell = { "" }

typed-again = répéter, répète, répétez, encore, redire
typed-help = aide, l’aide, touches, commandes
typed-undo = annuler, annule, annulez, annuler coup
typed-redo = rétablir, rétablis, rétablissez, refaire
typed-restart = recommencer, recommence, recommencez
typed-hint = indice, un indice, l’indice
typed-do-it = appliquer, applique, appliquez, appliquer l’indice, vas-y, allez-y
typed-try = essayer, essaie, essaye, essayez, essai
typed-keep = garder, garde, gardez, garder l’essai, conserver
typed-discard = rejeter, rejette, rejetez, rejeter l’essai, abandonner l’essai
typed-to-do = reste, que reste-t-il, que reste-t-il à faire, qu’est-ce qu’il reste, qu’est-ce qui reste, reste à faire, à faire, état, bilan
typed-board = grille, plateau, lire, lire grille, lis grille, lisez grille, lire plateau
typed-row = ligne #, rangée #, lire ligne #, lis ligne #, lisez ligne #, # ligne, lire # ligne
typed-column = colonne #, lire colonne #, lis colonne #, lisez colonne #, # colonne, lire # colonne
typed-cell = case #, lire case #, lis case #, lisez case #, qu’y a-t-il #, qu’est-ce qu’il y a #
typed-where = où #, où est #, où sont #, où se trouve #, où se trouvent #, chercher #, cherche #, trouver #, trouve #
typed-next = # suivant, # suivante, # suivants, # suivantes, suivant #, prochain #, prochaine #, case # suivante
typed-previous = # précédent, # précédente, # précédents, # précédentes, précédent #, case # précédente

typed-slide = glisser #, glisse #, glissez #, faire glisser #, fais glisser #, faites glisser #, déplacer #, déplace #, déplacez #, bouger #, bouge #, pousser #, pousse #, jouer #, joue #
typed-tile = tuile #, tuiles #, pièce #
typed-up = haut, en haut, vers haut, monter, monte
typed-right = droite, à droite, vers droite
typed-down = bas, en bas, vers bas, descendre, descends
typed-left = gauche, à gauche, vers gauche
typed-then = et, puis, et puis, ensuite, et ensuite

typed-the-gap = case vide, vide, trou
typed-strays = tuiles mal placées, tuile mal placée, mal placées, mal placée

typed-put-light = ampoule #, lampe #, allumer #, allume #, allumez #, poser ampoule #, poser une ampoule #, pose une ampoule #, posez une ampoule #, placer une ampoule #, place une ampoule #, mettre une ampoule #, mets une ampoule #, mettez une ampoule #
typed-put-mark = croix #, barrer #, barre #, barrez #, marquer #, marque #, poser une croix #, pose une croix #, tracer une croix #, mettre croix #, mettre une croix #, mets une croix #, mettez une croix #
typed-clear = effacer #, efface #, effacez #, vider #, vide #, videz #, retirer #, retire #, retirez #, enlever #, enlève #, supprimer #
typed-take-light = éteindre #, éteins #, éteignez #, éteindre l’ampoule #, retirer ampoule #, retirer l’ampoule #, retire l’ampoule #, retirez l’ampoule #, enlever l’ampoule #, enlève l’ampoule #, effacer l’ampoule #, retirer lampe #
typed-take-mark = retirer croix #, retire croix #, retirez croix #, enlever croix #, enlève croix #, effacer croix #, efface croix #

typed-dark-cells = cases sombres, case sombre, sombres, sombre, cases non éclairées, case non éclairée, non éclairée
typed-unmet = chiffres incomplets, chiffre incomplet, incomplets, incomplet
typed-conflicts = conflits, conflit, erreurs, erreur
typed-lights = ampoules, ampoule, l’ampoule, lampes, lampe
typed-lit-cells = cases éclairées, case éclairée, éclairées, éclairée
typed-marks = croix, cases barrées, case barrée, marques, marque, barrée
typed-blocks = murs, mur, cases noires, case noire, blocs, bloc, noire
typed-clues = chiffres, chiffre, nombres, nombre
typed-clue = chiffre #, chiffres #

typed-remove = retirer #, retire #, retirez #, enlever #, enlève #, enlevez #, supprimer #, supprime #, retirer groupe #, retire groupe #, retirez groupe #, enlever groupe #, enlève groupe #, supprimer groupe #, retirer billes #, retire billes #, enlever billes #

typed-groups = groupes, groupe
typed-empty-cells = cases vides, case vide, vides, vide
typed-red = rouge, rouges, bille rouge, billes rouges
typed-blue = bleu, bleus, bleue, bleues, bille bleue, billes bleues
typed-yellow = jaune, jaunes, bille jaune, billes jaunes
typed-green = vert, verts, verte, vertes, bille verte, billes vertes
typed-purple = violet, violets, violette, violettes, bille violette, billes violettes, mauve, mauves
typed-orange = l’orange, bille orange, billes orange, billes oranges
typed-cyan = bille cyan, billes cyan, billes cyans, turquoise
typed-pink = rose, roses, bille rose, billes roses
typed-brown = marron, marrons, bille marron, billes marron, billes marrons, brun, bruns, brune, brunes, bille brune, billes brunes

typed-swap = échanger #, échange #, échangez #, permuter #, permute #, intervertir #
typed-turn-left = gauche #, à gauche #, tourner à gauche #, tourne à gauche #, tournez à gauche #, pivoter à gauche #
typed-turn-right = droite #, à droite #, tourner à droite #, tourne à droite #, tournez à droite #, pivoter à droite #
typed-turn = tourner #, tourne #, tournez #, pivoter #, pivote #, faire tourner #, faire pivoter #
typed-pin = épingler #, épingle #, épinglez #, fixer #, fixe #, bloquer #, bloque #
typed-unpin = libérer #, libère #, libérez #, désépingler #, désépingle #, détacher #, débloquer #, débloque #

typed-piece = pièce
typed-with = avec, et, contre
typed-leftward = gauche, à gauche, vers gauche
typed-rightward = droite, à droite, vers droite

typed-seams = raccords incorrects, raccord incorrect, mauvais raccords, mauvais raccord, faux raccords, faux raccord, raccords, raccord, erreurs, erreur
typed-pins = pièces épinglées, pièce épinglée, épinglées, épingles, épingle, l’épingle
typed-balloon = ballon, ballons, montgolfière, montgolfières
typed-gecko = lézard, lézards
typed-owl = hibou, hiboux, chouette, chouettes
typed-strawberry = fraise, fraises
typed-fish = poisson, poissons
typed-key = clé, clés, clef, clefs
typed-mushroom = champignon, champignons
typed-rocket = fusée, fusées
typed-tulip = tulipe, tulipes
typed-cactus = { "" }
typed-letter = lettre #, lettres #
typed-top = haut de #, haut du #, hauts de #, haut #, # haut, moitié haute de #, moitié haute du #
typed-bottom = bas de #, bas du #, bas #, # bas, moitié basse de #, moitié basse du #

typed-put = mettre #, mets #, mettez #, déposer #, dépose #, déposez #, ranger #, range #, rangez #
typed-into = dans, en, avec, au, vers
typed-whites = blanc, blancs, linge blanc, panier blanc
typed-darks = foncé, foncés, sombre, sombres, linge foncé, panier foncé
typed-colors = couleurs, couleur, linge de couleur, panier couleurs
typed-bin = casier #, lettre #, bac #

typed-node = nœud #, prendre #, prends #, prendre nœud #, prends nœud #, choisir #, choisir nœud #, développer #, développer nœud #
typed-value = h vaut #, h égale #, h égal #, h est égal à #
typed-new-round = nouvelle itération, itération, itération suivante, nouveau tour

typed-example-row = ligne 2
typed-next-the-gap = case vide suivante
typed-next-strays = tuile mal placée suivante
typed-next-dark-cells = case sombre suivante
typed-next-unmet = chiffre incomplet suivant
typed-next-conflicts = conflit suivant
typed-next-groups = groupe suivant
typed-next-seams = raccord incorrect suivant

typed-placeholder = { $line }, ou « { $help } »
typed-key-or-line = { $key }, ou tapez « { $line } »
typed-type-line = Tapez « { $line } »
typed-does-board = lire toute la grille
typed-does-to-do = dire ce qu’il reste à faire
typed-does-again = répéter le dernier message
typed-does-row = lire la ligne du curseur, ou celle que vous indiquez : { typed-example-row }
typed-does-column = lire sa colonne, ou celle que vous indiquez
typed-does-where = situer des éléments, ou ceux que vous nommez ensuite
typed-does-jump = y aller ; avec Maj, revenir en arrière
typed-does-slash = aller au champ de saisie ; Échap pour en sortir
typed-does-undo = annuler un coup ; de même avec « { $redo } » et « { $restart } »
typed-does-hint = demander un indice ; « { $accept } » joue ensuite le coup proposé
typed-does-try = commencer un essai ; « { $keep } » ou « { $discard } » y met fin
