typed-fillers = el, la, los, las, a, al, de, del, hacia, por favor, porfa
typed-numbers = 0 cero, 1 uno, 1 una, 1 primera, 1 primero, 1 primer, 2 dos, 2 segunda, 2 segundo, 3 tres, 3 tercera, 3 tercero, 3 tercer, 4 cuatro, 4 cuarta, 4 cuarto, 5 cinco, 5 quinta, 5 quinto, 6 seis, 6 sexta, 6 sexto, 7 siete, 7 séptima, 7 séptimo, 8 ocho, 8 octava, 8 octavo, 9 nueve, 9 novena, 9 noveno, 10 diez, 10 décima, 11 once, 11 décima primera, 12 doce, 12 décima segunda, 13 trece, 13 décima tercera, 14 catorce, 14 décima cuarta, 15 quince, 15 décima quinta, 16 dieciséis, 16 décima sexta, 17 diecisiete, 17 décima séptima, 18 dieciocho, 18 décima octava, 19 diecinueve, 19 décima novena, 20 veinte, 21 veintiuno, 21 veintiuna, 22 veintidós, 23 veintitrés, 24 veinticuatro, 25 veinticinco, 26 veintiséis, 27 veintisiete, 28 veintiocho, 29 veintinueve

typed-before-cell = en, desde, sobre, casilla, celda, en casilla, en celda
typed-cell-row = fila #, y fila #, # fila, renglón #
typed-cell-column = columna #, y columna #, # columna
typed-after-cell = { "" }

typed-again = repetir, repite, repítelo, otra vez, de nuevo
typed-help = ayuda, teclas, comandos
typed-undo = deshacer, deshaz, deshacer jugada, deshaz jugada
typed-redo = rehacer, rehaz, rehacer jugada, rehaz jugada
typed-restart = reiniciar, reinicia, reiniciar partida, reinicia partida
typed-hint = pista, una pista, dame una pista, otra pista
typed-do-it = aplicar, aplica, aplícala, aplicar pista, aplica pista, hazlo, hacerlo
typed-try = probar, prueba, nueva prueba
typed-keep = conservar, conserva, conservar prueba, conserva prueba, mantener
typed-discard = descartar, descarta, descartar prueba, descarta prueba
typed-to-do = qué falta, qué queda, cuánto falta, qué me falta, estado, pendiente
typed-board = tablero, leer, lee, leer tablero, lee tablero
typed-row = fila #, leer fila #, lee fila #, # fila, leer # fila, lee # fila, renglón #
typed-column = columna #, leer columna #, lee columna #, # columna, leer # columna, lee # columna
typed-cell = casilla #, celda #, leer casilla #, lee casilla #, qué hay #, qué es #
typed-where = dónde #, dónde está #, dónde están #, dónde hay #, buscar #, busca #
typed-next = siguiente #, siguientes #, # siguiente, próximo #, próxima #
typed-previous = anterior #, anteriores #, # anterior

typed-slide = mover #, mueve #, deslizar #, desliza #
typed-tile = ficha #, fichas #, número #, ficha número #
typed-up = arriba, para arriba
typed-right = derecha, para la derecha, der
typed-down = abajo, para abajo
typed-left = izquierda, para la izquierda, izq
typed-then = y, luego, y luego, después, y después

typed-the-gap = hueco, espacio, vacío, espacio vacío, casilla vacía
typed-strays = fichas mal colocadas, ficha mal colocada, mal colocadas, mal colocada, fichas fuera de lugar, ficha fuera de lugar, fuera de lugar, descolocadas, descolocada

typed-put-light = luz #, poner luz #, pon luz #, poner una luz #, pon una luz #, encender #, enciende #, encender luz #, enciende luz #, prender #, prende #, prender luz #, prende luz #, bombilla #, foco #
typed-put-mark = marcar #, marca #, poner marca #, pon marca #, poner una marca #, pon una marca #, tachar #, tacha #, cruz #
typed-clear = vaciar #, vacía #, borrar #, borra #, quitar #, quita #, limpiar #, limpia #
typed-take-light = quitar luz #, quita luz #, borrar luz #, borra luz #, apagar #, apaga #, apagar luz #, apaga luz #
typed-take-mark = quitar marca #, quita marca #, borrar marca #, borra marca #, desmarcar #, desmarca #

typed-dark-cells = casillas oscuras, casilla oscura, oscuras, oscura, celdas oscuras, celda oscura, sin iluminar
typed-unmet = números incompletos, número incompleto, incompletos, incompleto, números pendientes, número pendiente
typed-conflicts = conflictos, conflicto, errores, error
typed-lights = luces, luz, bombillas, bombilla, focos, foco
typed-lit-cells = casillas iluminadas, casilla iluminada, iluminadas, iluminada, celdas iluminadas, celda iluminada
typed-marks = marcas, marca, marcadas, marcada, casillas marcadas, casilla marcada, cruces, cruz
typed-blocks = bloques, bloque
typed-clues = números, número
typed-clue = número #, números #

typed-remove = quitar #, quita #, quitar grupo #, quita grupo #, quitar canicas #, quita canicas #, eliminar #, elimina #, eliminar grupo #, elimina grupo #, borrar #, borra #, sacar #, saca #

typed-groups = grupos, grupo
typed-empty-cells = casillas vacías, casilla vacía, vacías, vacía, celdas vacías, celda vacía, huecos, hueco
typed-red = rojo, roja, rojos, rojas, canica roja, canicas rojas
typed-blue = azul, azules, canica azul, canicas azules
typed-yellow = amarillo, amarilla, amarillos, amarillas, canica amarilla, canicas amarillas
typed-green = verde, verdes, canica verde, canicas verdes
typed-purple = morado, morada, morados, moradas, violeta, violetas, púrpura, púrpuras, canica morada, canicas moradas
typed-orange = naranja, naranjas, anaranjado, anaranjada, anaranjadas, canica naranja, canicas naranjas
typed-cyan = cian, celeste, celestes, turquesa, canica cian, canicas cian
typed-pink = rosa, rosas, rosado, rosada, rosadas, canica rosa, canicas rosas
typed-brown = marrón, marrones, café, cafés, canica marrón, canicas marrones

typed-swap = cambiar #, cambia #, intercambiar #, intercambia #
typed-turn-left = izquierda #, izq #, girar izquierda #, gira izquierda #, girar izq #
typed-turn-right = derecha #, der #, girar derecha #, gira derecha #, girar der #
typed-turn = girar #, gira #, rotar #, rota #
typed-pin = fijar #, fija #
typed-unpin = liberar #, libera #, desfijar #

typed-piece = pieza
typed-with = con, y, por
typed-leftward = izquierda, izq, en sentido antihorario
typed-rightward = derecha, der, en sentido horario

typed-seams = uniones incorrectas, unión incorrecta, incorrectas, incorrecta, uniones, unión, errores, error
typed-pins = piezas fijas, pieza fija, fijas, fija, piezas fijadas, pieza fijada, fijadas, fijada
typed-balloon = globo, globos
typed-gecko = geco, gecos, lagartija, lagartijas
typed-owl = búho, búhos, lechuza, lechuzas
typed-strawberry = fresa, fresas, frutilla, frutillas
typed-fish = pez, peces, pescado
typed-key = llave, llaves
typed-mushroom = hongo, hongos, seta, setas, champiñón, champiñones
typed-rocket = cohete, cohetes
typed-tulip = tulipán, tulipanes
typed-cactus = cacto, cactos
typed-letter = letra #, letras #
typed-top = # arriba, # superior, mitad de arriba #, mitad superior #, parte de arriba #
typed-bottom = # abajo, # inferior, mitad de abajo #, mitad inferior #, parte de abajo #

typed-put = poner #, pon #, ponla #, ponlo #, echar #, echa #, échala #, meter #, mete #, métela #, soltar #, suelta #, va #
typed-into = en, con
typed-whites = blanca, blanco, blancas, blancos, ropa blanca
typed-darks = oscura, oscuro, oscuras, oscuros, ropa oscura
typed-colors = de color, colores, ropa de color
typed-bin = caja #, letra #

typed-node = nodo #, elegir #, elige #, elegir nodo #, elige nodo #, sacar nodo #, saca nodo #, expandir #, expande #, expandir nodo #, expande nodo #
typed-value = h vale #, h es #, h igual #, h es igual #, hache #, hache vale #, hache es #, hache igual #
typed-new-round = nueva iteración, otra iteración, nueva ronda, nueva

typed-example-row = fila 2
typed-next-the-gap = siguiente hueco
typed-next-strays = siguiente ficha mal colocada
typed-next-dark-cells = siguiente casilla oscura
typed-next-unmet = siguiente número incompleto
typed-next-conflicts = siguiente conflicto
typed-next-groups = siguiente grupo
typed-next-seams = siguiente unión incorrecta

typed-placeholder = «{ $line }» o «{ $help }»
typed-key-or-line = { $key }, o escribe «{ $line }»
typed-type-line = Escribe «{ $line }»
typed-does-board = leer todo el tablero
typed-does-to-do = decir qué falta por hacer
typed-does-again = repetir el último mensaje
typed-does-row = leer la fila del cursor, o la que escribas: { typed-example-row }
typed-does-column = leer la columna del cursor, o la que escribas
typed-does-where = buscar cosas, o las que nombres a continuación
typed-does-jump = ir ahí; con Mayús, retroceder
typed-does-slash = ir al campo de texto; con Esc vuelves
typed-does-undo = deshacer una jugada; también «{ $redo }» y «{ $restart }»
typed-does-hint = pedir una pista; después, «{ $accept }» hace la jugada que propone
typed-does-try = empezar una prueba; termina con «{ $keep }» o «{ $discard }»
