typed-fillers = der, die, das, den, dem, des, bitte
typed-numbers = 0 null, 1 eins, 2 zwei, 2 zwo, 3 drei, 4 vier, 5 fünf, 6 sechs, 7 sieben, 8 acht, 9 neun, 10 zehn, 11 elf, 12 zwölf, 13 dreizehn, 14 vierzehn, 15 fünfzehn, 16 sechzehn, 17 siebzehn, 18 achtzehn, 19 neunzehn, 20 zwanzig, 21 einundzwanzig, 22 zweiundzwanzig, 23 dreiundzwanzig, 24 vierundzwanzig, 25 fünfundzwanzig, 1 erste, 1 ersten, 2 zweite, 2 zweiten, 3 dritte, 3 dritten, 4 vierte, 4 vierten, 5 fünfte, 5 fünften, 6 sechste, 6 sechsten, 7 siebte, 7 siebten, 8 achte, 8 achten, 9 neunte, 9 neunten, 10 zehnte, 10 zehnten, 11 elfte, 11 elften, 12 zwölfte, 12 zwölften, 13 dreizehnte, 13 dreizehnten, 14 vierzehnte, 14 vierzehnten, 15 fünfzehnte, 15 fünfzehnten, 5 fuenf, 12 zwoelf, 15 fuenfzehn, 25 fuenfundzwanzig, 5 fuenfte, 5 fuenften, 12 zwoelfte, 12 zwoelften, 15 fuenfzehnte, 15 fuenfzehnten

typed-before-cell = auf, bei, an, von, aus, Feld, auf Feld, in Feld, im Feld, bei Feld, von Feld, vom Feld, aus Feld
typed-cell-row = Zeile #, Reihe #, # Zeile, # Reihe, und Zeile #, und Reihe #
typed-cell-column = Spalte #, # Spalte, und Spalte #, und # Spalte
typed-after-cell = { "" }

typed-again = noch mal, nochmal, noch einmal, noch mal ansagen, nochmal ansagen, sag es noch mal, sag es nochmal, wie bitte
typed-help = Hilfe, Tasten, Befehle, Anleitung
typed-undo = rückgängig, zurück, Zug zurück, zurücknehmen, rückgängig machen, rueckgaengig, zurueck, Zug zurueck, zuruecknehmen, rueckgaengig machen
typed-redo = wiederholen, Zug wiederholen, wiederherstellen, vor
typed-restart = Neustart, neu starten, von vorn, von vorne
typed-hint = Tipp, Tip, Hinweis, gib mir einen Tipp
typed-do-it = ausführen, Tipp ausführen, mach das, mach es, ausfuehren, Tipp ausfuehren
typed-try = probieren, probiere, probier, ausprobieren, Probe
typed-keep = behalten, behalte, Probe behalten
typed-discard = verwerfen, verwirf, Probe verwerfen
typed-to-do = was fehlt noch, was fehlt, was ist noch offen, was ist noch zu tun, was ist übrig, Stand, was ist uebrig
typed-board = Brett, Brett vorlesen, vorlesen, lies vor, lies Brett, lies Brett vor, Spielfeld, Spielfeld vorlesen
typed-row = Zeile #, Reihe #, # Zeile, # Reihe, Zeile # vorlesen, Reihe # vorlesen, lies Zeile #, lies Zeile # vor
typed-column = Spalte #, # Spalte, Spalte # vorlesen, lies Spalte #, lies Spalte # vor
typed-cell = Feld #, Feld # vorlesen, lies Feld #, lies Feld # vor, was ist #, was liegt #, was steht #
typed-where = wo #, wo ist #, wo sind #, wo liegt #, wo liegen #, wo steht #, wo stehen #, finde #, suche #
typed-next = nächste #, nächster #, nächstes #, nächsten #, zum nächsten #, zur nächsten #, naechste #, naechster #, naechstes #, naechsten #, zum naechsten #, zur naechsten #
typed-previous = vorige #, voriger #, voriges #, vorigen #, vorherige #, vorheriger #, vorheriges #, vorherigen #, zum vorigen #, zur vorigen #

typed-slide = schiebe #, schieb #, schieben #, # schieben, verschiebe #, # verschieben, bewege #, # bewegen, ziehe #, zieh #
typed-tile = Stein #, Steine #, Kachel #, Plättchen #, Nummer #, Plaettchen #
typed-up = oben, nach oben, hoch, rauf, aufwärts, aufwaerts
typed-right = rechts, nach rechts
typed-down = unten, nach unten, runter, abwärts, abwaerts
typed-left = links, nach links
typed-then = und, dann, und dann, danach

typed-the-gap = Lücke, Loch, leeres Feld, leere Feld, Leerfeld, Luecke
typed-strays = falsche Steine, falschen Steine, falscher Stein, falsche Stein, falschen Stein, falsch platzierte Steine, falsche, falsch

typed-put-light = Lampe #, Licht #, Lampe # setzen, Lampe setzen #, setze Lampe #, setz Lampe #, setze eine Lampe #, setz eine Lampe #, Lampe # an, Lampe an #, Licht # an, Licht an #
typed-put-mark = Kreuz #, Kreuz # setzen, Kreuz setzen #, setze Kreuz #, setz Kreuz #, setze ein Kreuz #, setz ein Kreuz #, markiere #, markieren #, # markieren, ankreuzen #, # ankreuzen
typed-clear = leeren #, leere #, leer #, # leeren, lösche #, löschen #, # löschen, entferne #, entfernen #, # entfernen, loesche #, loeschen #, # loeschen
typed-take-light = Lampe # entfernen, Lampe entfernen #, entferne Lampe #, Lampe # löschen, Lampe löschen #, lösche Lampe #, Lampe # weg, Lampe weg #, Lampe # aus, Lampe aus #, Licht # aus, Licht aus #, Lampe # loeschen, Lampe loeschen #, loesche Lampe #
typed-take-mark = Kreuz # entfernen, Kreuz entfernen #, entferne Kreuz #, Kreuz # löschen, Kreuz löschen #, lösche Kreuz #, Kreuz # weg, Kreuz weg #, Kreuz # loeschen, Kreuz loeschen #, loesche Kreuz #

typed-dark-cells = dunkle Felder, dunklen Felder, dunkles Feld, dunkle Feld, dunklen Feld, dunkle, dunkel
typed-unmet = unerfüllte Zahlen, unerfüllten Zahlen, unerfüllte Zahl, unerfüllten Zahl, unerfüllte, unerfüllt, offene Zahlen, offenen Zahlen, offene Zahl, unerfuellte Zahlen, unerfuellten Zahlen, unerfuellte Zahl, unerfuellten Zahl, unerfuellte, unerfuellt
typed-conflicts = Konflikte, Konflikt, Fehler
typed-lights = Lampen, Lampe, Lichter, Licht
typed-lit-cells = helle Felder, hellen Felder, helles Feld, helle Feld, hellen Feld, helle, hell, beleuchtete Felder, beleuchtetes Feld, beleuchtet
typed-marks = Kreuze, Kreuz, Markierungen, Markierung
typed-blocks = Blöcke, Wände, Wand, Bloecke, Waende
typed-clues = Zahlen, Zahl
typed-clue = Zahl #

typed-remove = entferne #, entfernen #, # entfernen, entferne Gruppe #, Gruppe # entfernen, entferne Murmeln #, Murmeln # entfernen, lösche #, löschen #, # löschen, nimm #, loesche #, loeschen #, # loeschen

typed-groups = Gruppen, Gruppe
typed-empty-cells = leere Felder, leeren Felder, leeres Feld, leere Feld, leeren Feld, leere, leer
typed-red = rot, rote, roten, rote Murmel, rote Murmeln, roten Murmel, roten Murmeln
typed-blue = blau, blaue, blauen, blaue Murmel, blaue Murmeln, blauen Murmel, blauen Murmeln
typed-yellow = gelb, gelbe, gelben, gelbe Murmel, gelbe Murmeln, gelben Murmel, gelben Murmeln
typed-green = grün, grüne, grünen, grüne Murmel, grüne Murmeln, grünen Murmel, grünen Murmeln, gruen, gruene, gruenen, gruene Murmel, gruene Murmeln, gruenen Murmel, gruenen Murmeln
typed-purple = lila, lila Murmel, lila Murmeln, violett, violette, violetten, violette Murmel, violette Murmeln, violetten Murmeln
typed-orange = orangen, orange Murmel, orange Murmeln, orangen Murmel, orangen Murmeln, orangefarbene Murmel, orangefarbene Murmeln
typed-cyan = türkis, türkise, türkisen, türkise Murmel, türkise Murmeln, türkisen Murmel, türkisen Murmeln, hellblau, tuerkis, tuerkise, tuerkisen, tuerkise Murmel, tuerkise Murmeln, tuerkisen Murmel, tuerkisen Murmeln
typed-pink = rosa, rosa Murmel, rosa Murmeln, pinke, pinken, pinke Murmel, pinke Murmeln, pinken Murmeln
typed-brown = braun, braune, braunen, braune Murmel, braune Murmeln, braunen Murmel, braunen Murmeln

typed-swap = tausche #, tausch #, tauschen #, # tauschen, vertausche #, # vertauschen
typed-turn-left = links #, linksherum #, nach links #, links drehen #, nach links drehen #, drehe links #, drehe nach links #, # nach links drehen
typed-turn-right = rechts #, rechtsherum #, nach rechts #, rechts drehen #, nach rechts drehen #, drehe rechts #, drehe nach rechts #, # nach rechts drehen
typed-turn = drehe #, dreh #, drehen #, # drehen
typed-pin = fixieren #, fixiere #, fixier #, # fixieren
typed-unpin = freigeben #, # freigeben, gib # frei, löse #, # lösen, loese #, # loesen

typed-piece = Teil, Teile, Karte
typed-with = mit, und, gegen
typed-leftward = links, nach links, linksherum, links herum, gegen den Uhrzeigersinn
typed-rightward = rechts, nach rechts, rechtsherum, rechts herum, im Uhrzeigersinn

typed-seams = falsche Kanten, falschen Kanten, falsche Kante, falschen Kante, falsch, Kanten, Kante
typed-pins = fixierte Teile, fixierten Teile, fixiertes Teil, fixierte Teil, fixierten Teil, fixierte, fixiert
typed-balloon = Ballon, Ballons, Heißluftballon
typed-gecko = Eidechse, Eidechsen
typed-owl = Eule, Eulen
typed-strawberry = Erdbeere, Erdbeeren
typed-fish = Fisch, Fische, Fisches
typed-key = Schlüssel, Schlüssels, Schluessel, Schluessels
typed-mushroom = Pilz, Pilze, Pilzes
typed-rocket = Rakete, Raketen
typed-tulip = Tulpe, Tulpen
typed-cactus = Kaktus, Kakteen
typed-letter = Buchstabe #, Buchstaben #
typed-top = # oben, # obere Hälfte, obere Hälfte #, obere Hälfte von #, obere Hälfte vom #, # obere Haelfte, obere Haelfte #, obere Haelfte von #, obere Haelfte vom #
typed-bottom = # unten, # untere Hälfte, untere Hälfte #, untere Hälfte von #, untere Hälfte vom #, # untere Haelfte, untere Haelfte #, untere Haelfte von #, untere Haelfte vom #

typed-put = lege #, leg #, lege es #, leg es #, # legen, # ablegen, wirf #, wirf es #
typed-into = ins, zu, zum, zur, nach
typed-whites = Weißes, weiß, weiße, Weißen, Weißwäsche, weiße Wäsche, Weißwaesche, weiße Waesche
typed-darks = Dunkles, dunkel, dunkle, Dunklen, dunkle Wäsche, dunkle Waesche
typed-colors = Buntes, bunt, bunte, Bunten, Buntwäsche, bunte Wäsche, farbig, Buntwaesche, bunte Waesche
typed-bin = Fach #, Note #

typed-node = Knoten #, nimm #, nimm Knoten #, wähle #, wähle Knoten #, Knoten # wählen, expandiere #, expandiere Knoten #, waehle #, waehle Knoten #, Knoten # waehlen
typed-value = h ist #, h gleich #, h ist gleich #
typed-new-round = neue Runde, neu

typed-example-row = Zeile 2
typed-next-the-gap = nächste Lücke
typed-next-strays = nächster falscher Stein
typed-next-dark-cells = nächstes dunkles Feld
typed-next-unmet = nächste unerfüllte Zahl
typed-next-conflicts = nächster Konflikt
typed-next-groups = nächste Gruppe
typed-next-seams = nächste falsche Kante

typed-placeholder = „{ $line }“ oder „{ $help }“
typed-key-or-line = { $key } oder „{ $line }“ eingeben
typed-type-line = „{ $line }“ eingeben
typed-does-board = das ganze Brett vorlesen
typed-does-to-do = ansagen, was noch fehlt
typed-does-again = die letzte Meldung noch mal ansagen
typed-does-row = die Zeile am Cursor vorlesen oder eine bestimmte: { typed-example-row }
typed-does-column = die Spalte am Cursor vorlesen oder eine bestimmte
typed-does-where = Dinge finden; dahinter kannst du angeben, welche
typed-does-jump = dorthin springen; mit Umschalt rückwärts
typed-does-slash = zum Eingabefeld springen; Esc führt zurück
typed-does-undo = einen Zug zurücknehmen; ebenso „{ $redo }“ und „{ $restart }“
typed-does-hint = einen Tipp holen; „{ $accept }“ macht dann den vorgeschlagenen Zug
typed-does-try = eine Probe beginnen; „{ $keep }“ oder „{ $discard }“ beendet sie
