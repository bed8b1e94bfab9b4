site-games = Juegos
site-pages = Sitio
site-daily = Retos
site-lab = Lab
site-instructors = Docentes

site-left-out-title = No está en este archivo
site-left-out-heading = Esta página no está en este archivo
site-left-out = Este archivo único contiene los juegos de Ninefold, pero no el laboratorio, la página para docentes, las hojas de trabajo ni los ejercicios de Python. Para usarlos, abre Ninefold en un sitio web.
site-play = Jugar una partida
