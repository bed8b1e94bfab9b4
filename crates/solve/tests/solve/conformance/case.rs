use ninefold_core::{GAMES, Game, Params, Playthrough, Random};

use super::sample::Sample;

/// How many seeds each set of options is dealt from.
pub const SEEDS: usize = 6;

/// One dealt board, and a source of moves for it.
pub struct Case {
    pub game: &'static Game,
    pub sample: Sample,
    pub options: Params,
    pub seed: String,
    pub play: Playthrough,
    random: Random,
}

impl Case {
    pub fn now(&self) -> Params {
        self.play.current().to_params()
    }

    pub fn guess(&mut self) -> String {
        self.sample.random_word(&mut self.random)
    }

    /// Makes up to 15 random moves, and gives each position that was passed, the first included.
    pub fn wander(&mut self) -> Vec<Params> {
        let mut passed = vec![self.now()];
        for _ in 0..500 {
            let word = self.guess();
            if passed.len() <= 15 && self.play.play(&word).is_ok() {
                passed.push(self.now());
            }
        }
        assert!(passed.len() > 1, "no move was legal");
        passed
    }
}

pub fn for_each_case(check: fn(&mut Case)) {
    for &game in GAMES {
        let sample = Sample::of(game);
        for options in &sample.deals {
            for seed in (0..SEEDS).map(|number| number.to_string()) {
                // Shown only if the check fails.
                println!("{} with “{options}” from the seed {seed}", game.name);
                let start = ninefold_solve::deal(game, options, &seed).unwrap();
                check(&mut Case {
                    game,
                    sample: sample.clone(),
                    options: options.clone(),
                    play: Playthrough::new(game, start),
                    random: Random::from_seed(&seed),
                    seed,
                });
            }
        }
    }
}
