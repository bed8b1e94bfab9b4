levels-note = Cada juego va de fácil a difícil. No hay niveles bloqueados, así que empieza por donde quieras.
levels-blocked = El almacenamiento de este navegador está bloqueado, así que no se pueden guardar tus estrellas.
levels-by-game = Niveles por juego
levels-tally = { $won } de { $most } estrellas
levels-manual = Los niveles en el manual

levels-play = Jugar
levels-continue = Seguir
levels-play-level = Jugar a { $game }, nivel { $level }
levels-continue-level = Seguir con { $game }, nivel { $level }
levels-every-star = ¡Las tienes todas!
levels-level = Nivel { $level }
levels-level-won = Nivel { $level }, { $stars } de { $most } estrellas
