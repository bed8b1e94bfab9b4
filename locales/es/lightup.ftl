lightup-aim = Pon luces hasta iluminar todas las casillas.
lightup-rules = Cada luz ilumina su fila y su columna hasta topar con un bloque, y no debe iluminar otra luz. El número de un bloque indica cuántas de sus cuatro casillas vecinas llevan luz.
lightup-picture-lit = Ilumina todas las casillas
lightup-picture-clash = Dos luces no deben verse
lightup-picture-clue = Un 2 lleva 2 luces al lado

lightup-click = Clic o toque
lightup-click-does = poner o quitar una luz; en el modo «Marca», una marca
lightup-right-click = Clic derecho o toque largo
lightup-right-click-does = marcar que una casilla no lleva luz
lightup-drag = Arrastrar
lightup-drag-does = poner marcas, o borrarlas si empiezas sobre una
lightup-arrows = Flechas
lightup-arrows-does = mover el cursor
lightup-enter = Enter o Espacio
lightup-enter-does = lo mismo que un clic
lightup-put-keys = L, X, Supr
lightup-put-keys-does = poner una luz, marcar o vaciar la casilla del cursor
lightup-look-key = S
lightup-look-key-does = decir qué se ve desde el cursor en cada dirección

lightup-type-put = luz 3 4
lightup-type-put-does = poner una luz en la fila 3, columna 4; también «marcar» y «vaciar»
lightup-type-where = dónde hay luces
lightup-type-where-does = enumerarlas; también «marcas», «bloques», «números» y «número 2»

lightup-easy = Fácil: casilla por casilla
lightup-medium = Medio: dejar espacio a los números
lightup-hard = Difícil: seguir una suposición
lightup-deal = { $size }, { $difficulty }
lightup-too-small =
    { $difficulty ->
        [easy] En { $size } no cabe un puzzle simétrico fácil: hace falta al menos { $least }.
        [medium] En { $size } no cabe un puzzle simétrico de dificultad media: hace falta al menos { $least }.
       *[hard] En { $size } no cabe un puzzle simétrico difícil: hace falta al menos { $least }.
    }

lightup-dark-counter = Oscuras
lightup-modes = Qué se pone al tocar
lightup-mode-light = Luz
lightup-mode-mark = Marca
lightup-look = Decir qué se ve desde el cursor
lightup-show-errors = Señalar al instante las luces que chocan y los números que ya no se pueden cumplir
lightup-won = ¡Todo iluminado!
lightup-print = Imprimir
lightup-print-lights = Imprimir con mis luces
lightup-share-kit = Descripción del KIT
lightup-share-tatham = ID de partida de Tatham
lightup-share-puzzlink = puzz.link

lightup-cell-block = Bloque
lightup-cell-clue = Número { $number }
lightup-cell-clue-met = Número { $number }, completo
lightup-cell-clue-over = Número { $number }, con luces de más
lightup-cell-clue-starved = Número { $number }, sin espacio para sus luces
lightup-cell-light = Luz
lightup-cell-clash = Luz, choca con otra
lightup-cell-dark = Oscura
lightup-cell-lit = Iluminada
lightup-cell-marked-dark = Marcada, oscura
lightup-cell-marked-lit = Marcada, iluminada

lightup-hint-light = { $cell }, pon una luz aquí
lightup-hint-mark = { $cell }, aquí no va una luz
lightup-hint-empty = { $cell }, quita esto
lightup-hint-part = { $cell }, parte de la pista

lightup-put-light =
    { $cells ->
        [1] Luz en la { $place }.
       *[other] Luces en { $cells } casillas.
    }
lightup-put-mark =
    { $cells ->
        [1] Marca en la { $place }.
       *[other] Marcas en { $cells } casillas.
    }
lightup-emptied =
    { $cells ->
        [1] Vaciaste la casilla de la { $place }.
       *[other] Vaciaste { $cells } casillas.
    }
lightup-met = El { $number } de la { $place } está completo.
lightup-still-dark =
    { $cells ->
        [one] { $cells } casilla oscura.
       *[other] { $cells } casillas oscuras.
    }

lightup-new-clash = La luz de la { $place } y otra se iluminan entre sí.
lightup-new-over = El { $number } de la { $place } tiene luces de más.
lightup-new-starved = El { $number } de la { $place } ya no tiene espacio para sus luces.
lightup-not-solved =
    { $others ->
        [0] Todo iluminado, pero sin resolver. { $fault }
        [one] Todo iluminado, pero sin resolver. { $fault } Y hay { $others } error más.
       *[other] Todo iluminado, pero sin resolver. { $fault } Y hay { $others } errores más.
    }
lightup-fault-clash = La luz de la { $first } y la de la { $second } se iluminan entre sí.
lightup-fault-over = Al { $number } de la { $place } le sobran luces: tiene { $lights }.
lightup-fault-under = Al { $number } de la { $place } le faltan luces: tiene { $lights }.

lightup-sees = Desde la { $place }. Arriba: { $up }. Derecha: { $right }. Abajo: { $down }. Izquierda: { $left }.
lightup-sees-dark =
    { $cells ->
        [one] { $cells } oscura
       *[other] { $cells } oscuras
    }
lightup-sees-marked-dark =
    { $cells ->
        [one] { $cells } oscura con marca
       *[other] { $cells } oscuras con marca
    }
lightup-sees-lit =
    { $cells ->
        [one] { $cells } iluminada
       *[other] { $cells } iluminadas
    }
lightup-sees-marked-lit =
    { $cells ->
        [one] { $cells } iluminada con marca
       *[other] { $cells } iluminadas con marca
    }
lightup-sees-edge = borde
lightup-sees-clue = número { $number }
lightup-sees-block = bloque
lightup-sees-light = luz

lightup-editor = Editor
lightup-brushes = Qué dibujar
lightup-draft = El borrador
lightup-cell-empty = Vacía
lightup-symmetric = Mantener los bloques simétricos
lightup-clear = Vaciar
lightup-copy-game = Copiar la partida
lightup-share = Compartir
lightup-play = Jugar
lightup-draft-facts =
    { $blocks ->
        [one] { $size }, { $blocks } bloque
       *[other] { $size }, { $blocks } bloques
    }
lightup-counting = Contando soluciones…
lightup-solutions-none = Sin solución.
lightup-solutions-one = Solución única.
lightup-solutions-some = Al menos una solución. Faltó tiempo para descartar otras.
lightup-solutions-unknown = El solucionador no pudo contar las soluciones.
lightup-solutions-several = Varias soluciones. { lightup-solution-a } y { lightup-solution-b } señalan las luces en que difieren dos de ellas.
lightup-solution-a = A
lightup-solution-b = B
lightup-cell-only-in = Vacía, con luz solo en la solución { $letter }

lightup-wrong-clash = Dos luces se iluminan entre sí. Deshaz la jugada y elige una casilla que siga oscura.
lightup-wrong-count = Un bloque tiene al lado más luces de las que indica su número. Deshaz la jugada y cuéntalas.
lightup-wrong-mark = Marcaste una casilla que necesita una luz. Quita la marca con «Deshacer».
lightup-dead-end = Ninguna solución lleva esa luz. Deshaz la jugada y prueba en otra casilla.
lightup-lesson-1-title = Ilumina cada casilla
lightup-lesson-1-idea = Pulsa una casilla para ponerle una luz, y otra vez para quitarla. Cada luz ilumina su fila y su columna.
lightup-lesson-1-task = Ilumina las cinco casillas. Basta con una luz.
lightup-lesson-1-moral = Todas las casillas están iluminadas: así se gana.
lightup-lesson-2-title = Separa las luces
lightup-lesson-2-idea = Ninguna luz debe iluminar otra, así que cada luz nueva va en una casilla oscura. Los bloques detienen los rayos.
lightup-lesson-2-task = Ilumina todas las casillas que rodean el bloque.
lightup-lesson-2-moral = Los rayos pueden cruzarse. Dos luces pueden incluso compartir fila, si hay un bloque entre ellas.
lightup-lesson-3-title = Los números cuentan luces
lightup-lesson-3-idea = Un número indica cuántas luces hay junto a su bloque: arriba, abajo, a la izquierda o a la derecha. Este 3 solo tiene tres casillas vecinas.
lightup-lesson-3-task = Ponle al 3 sus luces.
lightup-lesson-3-wrong = Así iluminas una casilla donde el 3 necesita una luz. Deshaz la jugada y pon las luces junto al 3.
lightup-lesson-3-moral = Empieza siempre por los números que necesitan una luz en cada casilla vecina libre.
lightup-lesson-4-title = Marca lo imposible
lightup-lesson-4-idea = Un 0 no admite luces al lado, y un número que ya tiene las suyas no admite más. Tacha esas casillas con «Marca».
lightup-lesson-4-task = Marca las dos casillas junto al 0. Luego elige «Luz»: a cada 1 le queda una sola casilla.
lightup-lesson-4-wrong = Así iluminas la única casilla que le queda a un 1. Deshaz la jugada y pon la luz junto al 1.
lightup-lesson-4-moral = Las marcas son solo apuntes tuyos, pero cada una le deja menos opciones a un número.
lightup-lesson-5-title = Solo hay una forma
lightup-lesson-5-idea = Las casillas junto al 0 están marcadas, pero también hay que iluminarlas. Solo una casilla libre puede iluminar la esquina superior izquierda.
lightup-lesson-5-task = Ilumina la esquina superior izquierda y luego la superior derecha.
lightup-lesson-5-wrong = Ya no se pueden iluminar las dos esquinas de arriba. Deshaz la jugada y mira qué casillas las alcanzan.
lightup-lesson-5-moral = Si los números no ayudan, elige una casilla oscura y pregúntate de dónde puede llegarle la luz.
lightup-lesson-6-title = Deja espacio a los números
lightup-lesson-6-idea = Una luz en la fila 2, columna 1 iluminaría las dos vecinas libres del 1, que se quedaría sin lugar para la suya. Así que marca esa casilla.
lightup-lesson-6-task = Marca la casilla de la fila 2, columna 1. ¿Qué puede iluminar ahora la esquina superior izquierda?
lightup-lesson-6-wrong = Ahora el 1 se queda sin luz o una casilla queda oscura. Deshaz la jugada y mira qué iluminaba esa luz.
lightup-lesson-6-moral = Fíjate en las casillas en diagonal a un número. Las de un 3 nunca llevan luz.
lightup-lesson-7-title = No aísles una casilla
lightup-lesson-7-idea = El centro, que está marcado, solo se puede iluminar desde su izquierda o desde abajo. Una luz en la esquina inferior izquierda iluminaría esas dos casillas.
lightup-lesson-7-task = Marca la esquina inferior izquierda y termina.
lightup-lesson-7-wrong = Así el centro queda oscuro y no hay desde dónde iluminarlo. Deshaz la jugada y marca la esquina.
lightup-lesson-7-moral = Una luz está mal puesta si elimina todos los lugares desde los que podría iluminarse una casilla oscura.
lightup-lesson-8-title = Casillas compartidas
lightup-lesson-8-idea = El 2 comparte dos casillas con el 1 de la derecha, que solo admite una luz entre las dos. Así que el 2 necesita otra en su tercera vecina.
lightup-lesson-8-task = Pon una luz a la izquierda del 2 y sigue desde ahí.
lightup-lesson-8-wrong = Ninguna solución lleva esa luz. Deshaz la jugada y cuenta cuántas admite aún cada número.
lightup-lesson-8-moral = Dos números que se tocan por una esquina comparten dos casillas. Cuenta cuántas luces admite ahí cada uno.
lightup-lesson-9-title = Una luz para los dos
lightup-lesson-9-idea = El 1 de la esquina tiene dos casillas vecinas, y ambas tocan el otro 1. La luz, vaya en la que vaya, completa también ese otro 1.
lightup-lesson-9-task = Marca dos vecinas del 1 superior: la de encima y la de su derecha. Luego termina.
lightup-lesson-9-wrong = Ninguna solución lleva esa luz. Deshaz la jugada y piensa qué puede iluminar cada casilla que descartaste.
lightup-lesson-9-moral = Puedes descartar casillas antes de saber dónde va la luz.
lightup-lesson-10-title = Supón y deduce
lightup-lesson-10-idea = Supón que hay una luz en la esquina inferior izquierda. El 1 de arriba necesitaría la esquina superior derecha, y al 1 de abajo no le quedaría ninguna vecina oscura.
lightup-lesson-10-task = Marca la esquina inferior izquierda y termina.
lightup-lesson-10-wrong = Con esa luz, al final un 1 se queda sin la suya o una casilla queda oscura. Deshaz la jugada y marca donde la pusiste.
lightup-lesson-10-moral = Esta es la última técnica, y ya tienes lo necesario para cualquier puzzle difícil. En una partida, «Probar» te deja seguir una suposición y luego deshacerlo todo.
