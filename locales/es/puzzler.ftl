puzzler-aim = Vacía el tablero.
puzzler-rules = Pulsa una canica para seleccionar todas las de su color unidas a ella, y pulsa otra vez para quitarlas; una canica sola no se puede quitar. Las demás caen y se juntan. Un grupo de n da (n − 2)² puntos y vaciar el tablero suma 1000, pero si te quedas sin jugadas, cada color que sobre resta lo que habría dado como grupo.
puzzler-picture-remove = Quita grupos de un color
puzzler-picture-fall = Las demás caen y se juntan
puzzler-picture-win = Quítalas todas para ganar

puzzler-click = Clic o toque
puzzler-click-does = seleccionar un grupo y luego quitarlo
puzzler-arrows = Flechas
puzzler-arrows-does = mover el cursor
puzzler-enter = Enter o Espacio
puzzler-enter-does = seleccionar el grupo del cursor y luego quitarlo
puzzler-escape = Esc
puzzler-escape-does = cancelar la selección

puzzler-type-remove = quitar 3 4
puzzler-type-remove-does = quitar el grupo de la fila 3, columna 4
puzzler-type-where = dónde hay rojo
puzzler-type-where-does = enumerar las canicas de ese color

puzzler-colors-label = Colores
puzzler-rules-label = Reglas
puzzler-rules-own = Puzzler: las filas se compactan a la derecha
puzzler-rules-samegame = SameGame: las columnas se juntan a la izquierda
puzzler-rules-implied = Las que indique el texto; si no, Puzzler
puzzler-colors = { $colors } colores
puzzler-deal = { $size }, { $colors } colores
puzzler-deal-samegame = { $size }, { $colors } colores, SameGame

puzzler-red = rojo
puzzler-blue = azul
puzzler-yellow = amarillo
puzzler-green = verde
puzzler-purple = morado
puzzler-orange = naranja
puzzler-cyan = cian
puzzler-pink = rosa
puzzler-brown = marrón

puzzler-red-triangle = triángulo rojo
puzzler-blue-circle = círculo azul
puzzler-yellow-star = estrella amarilla
puzzler-green-square = cuadrado verde
puzzler-purple-diamond = rombo morado
puzzler-orange-cross = cruz naranja
puzzler-cyan-hourglass = reloj de arena cian
puzzler-pink-heart = corazón rosa
puzzler-brown-bar = barra marrón

puzzler-board = Canicas
puzzler-cell-empty = Vacía
puzzler-cell =
    { $marbles ->
        [1] { $marble }, sin grupo
       *[other] { $marble }, grupo de { $marbles }
    }
puzzler-cell-selected = { $marble }, grupo de { $marbles } seleccionado
puzzler-cell-next = { $marble }, se quita en la siguiente jugada

puzzler-badge = { $marbles } · +{ $points }
puzzler-selected =
    { $points ->
        [one] Seleccionaste { $marbles } de color { $color }: { $points } punto.
       *[other] Seleccionaste { $marbles } de color { $color }: { $points } puntos.
    }
puzzler-press-again = Pulsa otra vez para quitarlas.
puzzler-deselected = No hay nada seleccionado.
puzzler-removed =
    { $points ->
        [one] Quitaste { $marbles } canicas: { $points } punto.
       *[other] Quitaste { $marbles } canicas: { $points } puntos.
    }
puzzler-fell =
    { $count ->
        [1]
            { $marbles ->
                [one] Cayó { $marbles } en la columna { $columns }.
               *[other] Cayeron { $marbles } en la columna { $columns }.
            }
       *[other] Cayeron { $marbles } en las columnas { $columns }.
    }
puzzler-closed-up =
    { $marbles ->
        [one] { $marbles } se desplazó hacia un lado.
       *[other] { $marbles } se desplazaron hacia un lado.
    }
puzzler-left =
    { $marbles ->
        [one] Queda { $marbles }.
       *[other] Quedan { $marbles }.
    }
puzzler-hint = Pista: quita el grupo de { $marbles } de la { $place }.
puzzler-for-points = Jugar por puntos
puzzler-one-click = Quitar los grupos con un solo clic
puzzler-share-text = Texto
puzzler-share-tatham = ID de partida de Tatham

puzzler-won = ¡Tablero vacío!
puzzler-stuck = No quedan jugadas
puzzler-score = Puntos: { $score }
puzzler-score-noun = puntos
puzzler-earned = { $earned } por los grupos y { $bonus } por vaciar el tablero.
puzzler-stranded = Canicas aisladas: { $list }.
puzzler-stranded-color = { $color }{ "\u00A0" }({ $marbles })
puzzler-step-back = Retroceder
puzzler-rewind = Última posición con solución
puzzler-rewinding = Buscando…

puzzler-review-won = Vaciaste el tablero, así que ninguna jugada fue un error.
puzzler-review-looking = Buscando la jugada que te costó la partida…
puzzler-working = El solucionador está trabajando
puzzler-review-lost = Después de la jugada { $number }, ya no se podía vaciar el tablero.
puzzler-review-unproved = Antes de la jugada { $number } aún se podía vaciar el tablero. Después de ella, el solucionador no encontró la forma, pero no ha demostrado que no exista.
puzzler-review-played = Jugada { $number }: quitaste { $marbles } de color { $color } en la { $place }.
puzzler-review-better = Mejor: quitar { $marbles } de color { $color } en la { $place }.
puzzler-review-end = Aquí terminó la partida.
puzzler-review-board = El tablero en esta jugada

puzzler-dead-end = Desde aquí no se puede vaciar el tablero. Deshaz la jugada y prueba antes con otro grupo.
puzzler-lesson-1-title = Quita un grupo
puzzler-lesson-1-idea = Las canicas de un mismo color que se tocan en horizontal o en vertical forman un grupo. Pulsa un grupo para seleccionarlo, y otra vez para quitarlo.
puzzler-lesson-1-task = Quita los dos grupos.
puzzler-lesson-1-moral = El tablero está vacío: así se gana.
puzzler-lesson-2-title = Las canicas caen
puzzler-lesson-2-idea = Una canica sola no se puede quitar. Pero cuando desaparece un grupo, las de encima caen y pueden quedar junto a otras de su color.
puzzler-lesson-2-task = Quita la fila roja y observa las demás canicas.
puzzler-lesson-2-moral = Seis canicas solas se convirtieron en tres parejas. Mira qué hay encima y debajo de cada grupo.
puzzler-lesson-3-title = Las filas se compactan
puzzler-lesson-3-idea = Tras la caída, cada fila se desliza a la derecha hasta quedar sin huecos. Eso también junta canicas.
puzzler-lesson-3-task = Quita la columna roja y observa las demás canicas.
puzzler-lesson-3-moral = Las canicas que hay a ambos lados de un grupo pueden acabar juntas.
puzzler-lesson-4-title = No dejes ninguna sola
puzzler-lesson-4-idea = Hay tres azules y tres amarillas. Si quitas dos de un color, la tercera se queda sola para siempre. Junta primero las tres.
puzzler-lesson-4-task = Vacía el tablero.
puzzler-lesson-4-wrong = Dejaste sola la última canica de un color. Deshaz la jugada y prueba con otro grupo.
puzzler-lesson-4-moral = Antes de quitar un grupo, mira qué quedaría de su color.
puzzler-lesson-5-title = Empieza por arriba
puzzler-lesson-5-idea = Una jugada abajo mueve todo lo que hay encima; una arriba, casi nada. Por eso suele ser mejor empezar por un grupo pequeño de arriba.
puzzler-lesson-5-task = Vacía el tablero.
puzzler-lesson-5-wrong = Ya no se puede vaciar el tablero. Deshaz la jugada y quita primero el grupo que esté más arriba.
puzzler-lesson-5-moral = Si vas de arriba abajo, puedes prever el efecto de cada jugada.
puzzler-lesson-6-title = Deja crecer un grupo
puzzler-lesson-6-idea = Un grupo de n canicas da (n − 2)² puntos. Cuatro dan 4, pero ocho dan 36. Así que quita lo que divide un color y deja ese color para el final.
puzzler-lesson-6-task = Vacía el tablero formando un grupo de ocho.
puzzler-lesson-6-wrong = Cuatro rojas solo dan 4 puntos. Deshaz la jugada y quita primero las azules que separan las rojas.
puzzler-lesson-6-moral = Ese grupo dio 36 puntos; sus dos mitades habrían dado 8. Vaciar el tablero suma 1000.
puzzler-lesson-7-title = Un tablero completo
puzzler-lesson-7-idea = Solo hay un orden de jugadas que vacía este tablero. Busca el color con menos canicas y piensa cómo juntarlas.
puzzler-lesson-7-task = Vacía el tablero.
puzzler-lesson-7-moral = Lo lograste. Todos los tableros que genera Ninefold se pueden vaciar, y siempre cuentas con «Deshacer».
