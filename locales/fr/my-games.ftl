my-games-tabs = Sections de cette page
my-games-saved = Enregistrées
my-games-history = Historique
my-games-bests = Records
my-games-manual = Cette page dans le manuel

my-games-storage-blocked = Ce navigateur bloque le stockage ici : aucune de vos parties n’est enregistrée.
my-games-storage-tight = Le stockage du navigateur est presque plein : vos prochains coups risquent de ne plus être enregistrés. Exportez une sauvegarde, puis supprimez le superflu. Ce sont les images qui prennent le plus de place.
my-games-storage-lasts = Tout ceci reste dans ce navigateur jusqu’à ce que vous le supprimiez ou que vous effaciez les données de navigation.
my-games-storage-may-go = Ce navigateur peut tout effacer s’il manque de place, après quelques jours sans visite ou à la fermeture d’une fenêtre privée. Par prudence, exportez une sauvegarde.

my-games-none = Rien pour l’instant. Chaque partie commencée est enregistrée à chaque coup et vous attend ici jusqu’à ce que vous la terminiez.
my-games-assignments = Devoirs
my-games-assignments-note = Ils restent ici tant que vous ne les supprimez pas. Ce que vous jouez depuis cette page n’est pas envoyé au cours : rendez le relevé correspondant.
my-games-in-progress = En cours
my-games-in-progress-note = Parmi les parties quittées pour une nouvelle, seules les { $games } plus récentes sont conservées.
my-games-code = Votre code Python
my-games-code-note = Il reste ici tant que vous ne le supprimez pas.
my-games-puzzles = Vos casse-têtes
my-games-pictures = Vos images
my-games-set-aside = Mises de côté
my-games-they-stay = Ces éléments restent ici tant que vous ne les supprimez pas.
my-games-latest-results = Derniers résultats
my-games-result =
    { $moves ->
        [one] { $moves } coup en { $time }
       *[other] { $moves } coups en { $time }
    }
my-games-result-helped =
    { $moves ->
        [one] { $moves } coup en { $time }, avec aide
       *[other] { $moves } coups en { $time }, avec aide
    }

my-games-draft = Casse-tête { $number }
my-games-draft-copy = { $name } (copie)
my-games-untitled = Sans titre
my-games-your-picture = Votre image
my-games-undated-save = Enregistrement d’une ancienne version
my-games-finished =
    { $moves ->
        [one] Terminée en { $moves } coup
       *[other] Terminée en { $moves } coups
    }
my-games-finished-tries =
    { $tries ->
        [one] Terminée en { $tries } tentative
       *[other] Terminée en { $tries } tentatives
    }
my-games-stuck =
    { $moves ->
        [one] Bloquée après { $moves } coup
       *[other] Bloquée après { $moves } coups
    }
my-games-stuck-tries =
    { $tries ->
        [one] Bloquée après { $tries } tentative
       *[other] Bloquée après { $tries } tentatives
    }
my-games-figure = { $label } : { $value }
my-games-with-help = Avec aide
my-games-student = Identifiant : { $id }
my-games-marks = Note : { $marks } %
my-games-marks-no-link = Rouvrez le lien du devoir pour voir la note et le relevé.
my-games-marks-unknown = La note dépend du minimum, qui n’est pas encore connu.
my-games-code-lines =
    { $lines ->
        [one] Python, { $lines } ligne
       *[other] Python, { $lines } lignes
    }
my-games-code-versions =
    { $versions ->
        [one] { $versions } version antérieure
       *[other] { $versions } versions antérieures
    }
my-games-editor = Éditeur { $game }
my-games-try-again = Appuyez pour réessayer de l’ouvrir.
my-games-newer = D’une version plus récente
my-games-newer-advice = Pour l’ouvrir, connectez-vous à Internet et rechargez la page.
my-games-damaged = Partie endommagée
my-games-damaged-advice = Elle est illisible.
my-games-download = Appuyez pour la télécharger.
my-games-delete = Supprimer « { $title } »
my-games-deleted = Vous avez supprimé « { $title } ».
my-games-cant-open = Ouverture impossible : le stockage du navigateur est bloqué ou plein.
my-games-cant-bring-back = Récupération impossible : le stockage du navigateur est plein.

my-games-hidden = Travail fait sous un identifiant étudiant
my-games-hidden-press = Appuyez si c’est le vôtre.
my-games-id-title = Est-ce votre travail ?
my-games-id-ask = Ce travail a été fait sous un identifiant étudiant. Saisissez le vôtre pour le voir.
my-games-id-label = Identifiant étudiant
my-games-id-wrong = Il a été fait sous un autre identifiant.
my-games-id-show = Afficher mon travail
my-games-id-shown = Travail affiché pour l’identifiant { $id }.
my-games-remove-all = Tous vos devoirs seront effacés de ce navigateur, ainsi que votre identifiant.
my-games-remove-warning = Copiez d’abord les relevés qu’il vous reste à rendre.

my-games-history-none = Rien pour l’instant. Le temps et le nombre de coups de chaque partie gagnée s’afficheront ici.
my-games-choose-group = Jeu et taille
my-games-not-dealt = { $deal } (niveaux, défis ou grilles choisies)
my-games-choose-figure = Mesure
my-games-pace = Coups par seconde
my-games-best-game = Meilleure partie
my-games-best-average = Meilleure moyenne sur { $games }
my-games-latest = Dernière : { $value }
my-games-history-note = Une moyenne exclut la meilleure et la pire de ses parties. Une partie jouée avec aide ou déjà gagnée ne compte pas.
my-games-chart =
    { $figure ->
       *[time] Temps pour chacune des { $games } parties. Les valeurs sont dans le tableau.
        [moves] Coups pour chacune des { $games } parties. Les valeurs sont dans le tableau.
        [score] Score pour chacune des { $games } parties. Les valeurs sont dans le tableau.
        [pace] Coups par seconde pour chacune des { $games } parties. Les valeurs sont dans le tableau.
    }
my-games-game = Partie
my-games-uncounted = Ne compte pas
my-games-line-of-5 = Moyenne sur 5
my-games-line-of-12 = Moyenne sur 12
my-games-table = Résultats, du plus récent au plus ancien
my-games-average = Moyenne sur { $games }
my-games-undated = Sans date
my-games-row =
    { $moves ->
        [one] { $moves } coup en { $time }.
       *[other] { $moves } coups en { $time }.
    }
my-games-row-helped = Avec aide.
my-games-row-repeat = Déjà gagnée.
my-games-show-latest = Afficher les { $games } dernières
my-games-show-all = Tout afficher
my-games-export-csv = Exporter en CSV

my-games-bests-none = Aucun record pour l’instant. Gagnez une nouvelle partie sans aide pour en établir un.
my-games-bests-note = Seule votre première victoire sur une grille aléatoire compte, et seulement sans aide.
my-games-best-time = temps

my-games-export = Exporter
my-games-import = Importer
my-games-import-no-backup = Ce fichier n’est pas une sauvegarde Ninefold : il devrait commencer par « Ninefold backup ».
my-games-import-newer = Cette sauvegarde vient d’une version plus récente de Ninefold.
my-games-import-cut-off = Cette sauvegarde est tronquée : il en manque la fin. Rien n’a été importé.
my-games-import-damaged = Cette sauvegarde a été modifiée ou endommagée depuis son export. Rien n’a été importé.
my-games-import-unsaved = Le stockage du navigateur est bloqué, ou trop plein pour cette sauvegarde. Rien n’a été importé.
my-games-nothing-added = Rien n’a été ajouté : ce navigateur contient déjà toutes les parties et toute la progression de la sauvegarde.
my-games-added = Ajouts : { $list }.
my-games-added-games =
    { $count ->
        [one] { $count } partie
       *[other] { $count } parties
    }
my-games-added-drafts =
    { $count ->
        [one] { $count } casse-tête de votre création
       *[other] { $count } casse-têtes de votre création
    }
my-games-added-code =
    { $count ->
        [one] { $count } version de votre code
       *[other] { $count } versions de votre code
    }
my-games-added-pictures =
    { $count ->
        [one] { $count } image
       *[other] { $count } images
    }
my-games-added-results =
    { $count ->
        [one] { $count } résultat
       *[other] { $count } résultats
    }
my-games-added-days =
    { $count ->
        [one] { $count } défi du jour
       *[other] { $count } défis du jour
    }
my-games-added-levels =
    { $count ->
        [one] { $count } niveau
       *[other] { $count } niveaux
    }
my-games-added-bests =
    { $count ->
        [one] { $count } record
       *[other] { $count } records
    }
my-games-added-lessons =
    { $count ->
        [one] { $count } leçon terminée
       *[other] { $count } leçons terminées
    }
my-games-added-coursework =
    { $count ->
        [one] { $count } exercice de cours
       *[other] { $count } exercices de cours
    }
my-games-added-assignments =
    { $count ->
        [one] { $count } devoir créé par vous
       *[other] { $count } devoirs créés par vous
    }
my-games-added-helped =
    { $count ->
        [one] { $count } mention d’aide sur une grille
       *[other] { $count } mentions d’aide sur une grille
    }
my-games-added-settings =
    { $count ->
        [one] { $count } réglage
       *[other] { $count } réglages
    }
my-games-added-aside =
    { $count ->
        [one] { $count } partie mise de côté
       *[other] { $count } parties mises de côté
    }
my-games-added-other =
    { $count ->
        [one] { $count } autre élément
       *[other] { $count } autres éléments
    }
