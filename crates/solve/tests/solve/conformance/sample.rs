use ninefold_core::{Game, Params, Random};
use serde_json::Value;

/// The blanks in the shape of a move, and the bounds of the numbers that fill them.
const BLANKS: [(&str, usize); 3] = [("{r}", 6), ("{c}", 6), ("{n}", 16)];

/// How to deal and play one game: the fields of `samples/NAME.json`.
#[derive(Clone)]
pub struct Sample {
    /// Options that deal quickly, and between them reach each of the game's rules. A board that
    /// moves can spoil must be small enough to try every move on, and at most 6×6.
    pub deals: Vec<Params>,
    /// The shapes of its moves, with `{r}` for a row, `{c}` for a column and `{n}` for a small
    /// number. Many will be illegal.
    moves: Vec<String>,
    pub has_solver: bool,
}

impl Sample {
    pub fn of(game: &Game) -> Self {
        let folder = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/solve/conformance/samples");
        let path = format!("{folder}/{}.json", game.name);
        let text = std::fs::read_to_string(&path).unwrap_or_else(|error| panic!("{path}: {error}"));
        let fields: Value = serde_json::from_str(&text).unwrap();
        let list = |name: &str| {
            let list: Vec<String> = serde_json::from_value(fields[name].clone()).unwrap();
            assert!(!list.is_empty(), "{path} has no {name}");
            list
        };
        Self {
            deals: list("deals").iter().map(|options| Params::parse(options)).collect(),
            moves: list("moves"),
            has_solver: fields["has_solver"].as_bool().unwrap(),
        }
    }

    /// One of the words that have the shape of a move.
    pub fn random_word(&self, random: &mut Random) -> String {
        let mut word = self.moves[random.below(self.moves.len())].clone();
        for (blank, bound) in BLANKS {
            word = word.replace(blank, &random.below(bound).to_string());
        }
        word
    }

    /// All the words that have the shape of a move.
    pub fn all_words(&self) -> Vec<String> {
        let mut words = self.moves.clone();
        for (blank, bound) in BLANKS {
            let fill = |word: String| (0..bound).map(move |n| word.replace(blank, &n.to_string()));
            words = words.into_iter().flat_map(fill).collect();
            words.dedup();
        }
        words
    }
}
