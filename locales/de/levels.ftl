levels-note = In jedem Spiel geht es von leicht bis schwer. Kein Level ist gesperrt, fang also an, wo du magst.
levels-blocked = Der Browserspeicher ist gesperrt, deshalb lassen sich deine Sterne nicht speichern.
levels-by-game = Level nach Spiel
levels-tally = { $won } von { $most } Sternen
levels-manual = Level im Handbuch

levels-play = Spielen
levels-continue = Weiter
levels-play-level = Spielen: { $game }, Level { $level }
levels-continue-level = Weiter: { $game }, Level { $level }
levels-every-star = Alle Sterne!
levels-level = Level { $level }
levels-level-won = Level { $level }, { $stars } von { $most } Sternen
