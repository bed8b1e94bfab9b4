lessons-page-title = Apprendre la méthode : { $title }
lessons-numbered = { $number }. { $title }
lessons-numbered-done = { $number }. { $title }, leçon terminée
lessons-all = Les leçons
lessons-progress =
    { $done ->
        [one] { $done } terminée sur { $all }
       *[other] { $done } terminées sur { $all }
    }
lessons-next = Suite
lessons-play-levels = Niveaux
lessons-coach = Le coach
lessons-key = { $key } : { $effect }.
lessons-none = Il n’y a pas de leçons pour « { $name } ».
