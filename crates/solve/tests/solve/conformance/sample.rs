use ninefold_core::{Game, Params, Random};

/// The blanks in the shape of a move, and the bounds of the numbers that fill them.
const BLANKS: [(&str, usize); 3] = [("{r}", 6), ("{c}", 6), ("{n}", 16)];

/// How to deal and play one game.
#[derive(Clone)]
pub struct Sample {
    /// Options that deal quickly, and between them reach each of the game's rules. A board that
    /// moves can spoil must be small enough to try every move on, and at most 6×6.
    pub deals: Vec<Params>,
    /// The shapes of its moves, with `{r}` for a row, `{c}` for a column and `{n}` for a small
    /// number. Many will be illegal.
    moves: &'static [&'static str],
    pub has_solver: bool,
}

impl Sample {
    pub fn of(game: &Game) -> Self {
        let (deals, moves): (&[&str], &[&str]) = match game.name {
            "sliding" => (
                &[
                    "",
                    "rows=2&cols=5&goal=snail",
                    "rows=4&difficulty=easy&goal=first",
                    "distance=8",
                ],
                &["{n}"],
            ),
            "puzzler" => {
                (&["rows=5&cols=6&colors=3", "rows=4&cols=4&colors=2&rules=samegame"], &["{r},{c}"])
            }
            "lightup" => (
                &["rows=5&difficulty=easy", "rows=4&cols=7&difficulty=easy"],
                &["L{r},{c}", "X{r},{c}", "E{r},{c}"],
            ),
            "pieces" => (
                &["", "rows=2&cols=3&difficulty=easy"],
                &["{r},{c}-{c},{r}", "{r},{c}r", "{r},{c}l", "{r},{c}p"],
            ),
            "laundry" => (&["", "mix=balanced", "round=10"], &["whites", "darks", "colors"]),
            "grades" => (&["", "round=20"], &["A", "B@{n},{r}", "C", "D", "out"]),
            name => panic!("{name} needs a sample here"),
        };
        let deals = deals.iter().map(|options| Params::parse(options)).collect();
        Self { deals, moves, has_solver: !["laundry", "grades"].contains(&game.name) }
    }

    /// One of the words that have the shape of a move.
    pub fn random_word(&self, random: &mut Random) -> String {
        let mut word = self.moves[random.below(self.moves.len())].to_string();
        for (blank, bound) in BLANKS {
            word = word.replace(blank, &random.below(bound).to_string());
        }
        word
    }

    /// All the words that have the shape of a move.
    pub fn all_words(&self) -> Vec<String> {
        let mut words = Vec::from_iter(self.moves.iter().map(|shape| shape.to_string()));
        for (blank, bound) in BLANKS {
            let fill = |word: String| (0..bound).map(move |n| word.replace(blank, &n.to_string()));
            words = words.into_iter().flat_map(fill).collect();
            words.dedup();
        }
        words
    }
}
