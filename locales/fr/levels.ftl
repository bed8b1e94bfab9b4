levels-note = Les niveaux vont du plus facile au plus difficile. Aucun n’est verrouillé : commencez où vous voulez.
levels-blocked = Le stockage de ce navigateur est bloqué : vos étoiles ne seront pas conservées.
levels-by-game = Niveaux par jeu
levels-tally =
    { $won ->
        [one] { $won } étoile sur { $most }
       *[other] { $won } étoiles sur { $most }
    }
levels-manual = Les niveaux dans le manuel

levels-play = Jouer
levels-continue = Continuer
levels-play-level = Jouer : { $game }, niveau { $level }
levels-continue-level = Continuer : { $game }, niveau { $level }
levels-every-star = Carton plein !
levels-level = Niveau { $level }
levels-level-won =
    { $stars ->
        [one] Niveau { $level }, { $stars } étoile sur { $most }
       *[other] Niveau { $level }, { $stars } étoiles sur { $most }
    }
