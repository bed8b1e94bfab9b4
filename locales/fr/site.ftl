site-games = Jeux
site-pages = Site
site-daily = Défis
site-lab = Labo
site-instructors = Enseignants

site-left-out-title = Absent de ce fichier
site-left-out-heading = Cette page n’est pas dans ce fichier
site-left-out = Ce fichier unique contient les jeux de Ninefold, mais ni le labo, ni la page des enseignants, ni les fiches, ni les exercices Python. Pour y accéder, ouvrez une version en ligne de Ninefold.
site-play = Jouer
