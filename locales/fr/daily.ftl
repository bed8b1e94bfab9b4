daily-title = Défis du jour
daily-streak = Série
daily-longest = Record
daily-days =
    { $days ->
        [one] { $days } jour
       *[other] { $days } jours
    }
daily-today = Aujourd’hui, { $date }
daily-to-today = Aujourd’hui
daily-play = Jouer
daily-note = Les grilles sont les mêmes pour tout le monde, et se corsent du lundi au dimanche. Réussissez-en une le jour même pour prolonger votre série.
daily-share = Message à partager
daily-share-streak = série de { $days } jours
daily-manual = Les défis du jour dans le manuel

daily-previous-month = Mois précédent
daily-next-month = Mois suivant
daily-day = { $date } : { $tally }
daily-none-won = aucun défi réussi
daily-game-won = défi { $game } réussi
daily-between-wins = { "\u00A0; " }
daily-legend-won = réussi à temps
daily-legend-helped = avec aide
daily-legend-late = en retard
daily-legend-not-won = non réussi

daily-won-in = Réussi en { $time }
daily-helped = { $win }, avec aide
daily-early = { $win }, en avance
daily-early-helped = { $win }, en avance, avec aide
daily-late = { $win }, en retard
daily-late-helped = { $win }, en retard, avec aide

daily-win-streak =
    { $days ->
        [one] Série : { $days } jour.
       *[other] Série : { $days } jours.
    }
daily-win-early = Cette victoire s’ajoutera à votre série le jour du défi.
daily-win-late = Un défi réussi en retard ne compte pas dans la série.
daily-win-unsaved = Cette victoire n’a pas pu être inscrite au calendrier.
