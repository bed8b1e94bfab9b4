results-details = Détails
results-all-mistakes = Les { $mistakes } erreurs
results-review = Analyse
results-share = Partager
results-try-again = Réessayer
results-play-again = Rejouer
results-next-level = Niveau suivant
results-all-levels = Niveaux
results-next-daily = Défi suivant
results-calendar = Calendrier

results-last = Dernier résultat
results-mistakes = Erreurs
results-record = Relevé à rendre
results-right = Réussite : { $percent } %

results-stars =
    { $won ->
        [one] { $won } étoile sur { $most }
       *[other] { $won } étoiles sur { $most }
    }
results-stars-unknown = Les étoiles ne sont pas encore connues
results-rule-moves =
    { $three ->
        [one] Trois étoiles : { $three } coup au plus, sans aide. Deux : { $two } coups et { $hints } indices au plus.
       *[other] Trois étoiles : { $three } coups au plus, sans aide. Deux : { $two } coups et { $hints } indices au plus.
    }
results-rule-near = Trois étoiles sans aide et sans dépasser le minimum de plus d’un quart.
results-rule-win = Trois étoiles sans aide, deux avec { $hints } indices au plus.
results-rule-right = Trois étoiles pour un sans-faute sans aide, deux à partir de { $percent } %.
results-helped = Gagné avec aide.
results-hints =
    { $hints ->
        [one] Gagné avec aide : { $hints } indice.
       *[other] Gagné avec aide : { $hints } indices.
    }

results-working = Calcul du minimum…
results-no-minimum = Les étoiles dépendent du minimum, qui n’a pas été calculé.
results-is-minimum = C’est le minimum.
results-minimum =
    { $moves ->
        [one] Le minimum est de { $moves } coup.
       *[other] Le minimum est de { $moves } coups.
    }
results-none-shorter = Le solveur n’a pas trouvé plus court, sans prouver que c’est le minimum.
results-shorter =
    { $moves ->
        [one] Le solveur a trouvé une solution en { $moves } coup, sans prouver que c’est le minimum.
       *[other] Le solveur a trouvé une solution en { $moves } coups, sans prouver que c’est le minimum.
    }
results-full-marks =
    { $moves ->
        [0] La note maximale exige le minimum de coups.
        [one] Pour la note maximale, ne dépassez pas le minimum de plus de { $moves } coup.
       *[other] Pour la note maximale, ne dépassez pas le minimum de plus de { $moves } coups.
    }

results-moves =
    { $helped ->
        [yes]
            { $moves ->
                [one] { $moves } coup, avec aide.
               *[other] { $moves } coups, avec aide.
            }
       *[no]
            { $moves ->
                [one] { $moves } coup.
               *[other] { $moves } coups.
            }
    }
results-moves-timed =
    { $helped ->
        [yes]
            { $moves ->
                [one] { $moves } coup en { $time }, avec aide.
               *[other] { $moves } coups en { $time }, avec aide.
            }
       *[no]
            { $moves ->
                [one] { $moves } coup en { $time }.
               *[other] { $moves } coups en { $time }.
            }
    }
results-tries =
    { $helped ->
        [yes]
            { $tries ->
                [one] { $tries } tentative, avec aide.
               *[other] { $tries } tentatives, avec aide.
            }
       *[no]
            { $tries ->
                [one] { $tries } tentative.
               *[other] { $tries } tentatives.
            }
    }
results-tries-timed =
    { $helped ->
        [yes]
            { $tries ->
                [one] { $tries } tentative en { $time }, avec aide.
               *[other] { $tries } tentatives en { $time }, avec aide.
            }
       *[no]
            { $tries ->
                [one] { $tries } tentative en { $time }.
               *[other] { $tries } tentatives en { $time }.
            }
    }
results-pace = Coups par seconde : { $moves }.
results-seconds = { $seconds } s
results-rows = Lignes : { $rows }, puis { $rest } pour les deux dernières.

results-best = Nouveau record : { $metrics } !
results-best-unsaved = Ce résultat n’a pas pu être enregistré avec vos records.

results-invitation = { $stars } sur Ninefold ({ $title }). À vous de jouer :
