levels-note = Cada jogo vai do fácil ao difícil. Todas as fases estão liberadas: comece por onde quiser.
levels-blocked = O armazenamento deste navegador está bloqueado, então suas estrelas não serão salvas.
levels-by-game = Fases por jogo
levels-tally = { $won } de { $most } estrelas
levels-manual = Fases no manual

levels-play = Jogar
levels-continue = Continuar
levels-play-level = Jogar { $game }, fase { $level }
levels-continue-level = Continuar { $game }, fase { $level }
levels-every-star = Gabaritou!
levels-level = Fase { $level }
levels-level-won = Fase { $level }, { $stars } de { $most } estrelas
