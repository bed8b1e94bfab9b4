site-games = Spiele
site-pages = Website
site-daily = Täglich
site-lab = Labor
site-instructors = Lehrende

site-left-out-title = Nicht in dieser Datei
site-left-out-heading = Diese Seite ist nicht in dieser Datei
site-left-out = Diese einzelne Datei enthält die Spiele von Ninefold, aber nicht das Labor, die Seite für Lehrende, die Arbeitsblätter und die Python-Übungen. Die findest du in einer Online-Version von Ninefold.
site-play = Zu den Spielen
