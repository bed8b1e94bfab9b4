//! The weights by which positions are judged, and the files in which `examples/tune` leaves them.

use std::fmt;
use std::sync::LazyLock;

use ninefold_core::Random;
use ninefold_core::puzzler::Rules;
use ninefold_protocol::Aim;

/// The stage at which a weight has its plain value.
const MIDDLE: i32 = 3;

/// By how many hundredths a round's weights may differ from the tuned ones.
const VARIETY: i32 = 40;

/// The stage of a game with so many `marbles` to get rid of. It falls from 7 to 0.
pub(super) fn stage(marbles: i32) -> i32 {
    8 * marbles / (marbles + 100)
}

/// How much one feature of a position matters, in sixteenths of a point.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Weight {
    /// The name by which the evaluator asks for it.
    pub name: String,
    /// Its value in the middle of a game.
    pub value: i32,
    /// How much less it is at the end of a game. Early on it is more, at the same rate.
    pub drift: i32,
}

/// All the weights for one aim.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Weights(pub Vec<Weight>);

impl Weights {
    /// The weights that the solver uses for `aim` under `rules`.
    pub(super) fn tuned(aim: Aim, rules: Rules) -> &'static Self {
        const FILES: [&str; 3] = [
            include_str!("weights/clear-puzzler.txt"),
            include_str!("weights/clear-samegame.txt"),
            include_str!("weights/points.txt"),
        ];
        static TUNED: LazyLock<[Weights; 3]> =
            LazyLock::new(|| FILES.map(|file| Weights::parse(file).expect("the tuner wrote it")));
        let [puzzler, samegame, points] = &*TUNED;
        match (aim, rules) {
            (Aim::Win, Rules::Puzzler) => puzzler,
            (Aim::Win, Rules::SameGame) => samegame,
            (Aim::Points, _) => points,
        }
    }

    /// Reads what `Display` writes. A line that begins with `#` is a comment.
    pub fn parse(text: &str) -> Option<Self> {
        let weight = |line: &str| {
            let mut words = line.split_ascii_whitespace();
            let (name, value, drift) = (words.next()?, words.next()?, words.next()?);
            Some(Weight {
                name: name.into(),
                value: value.parse().ok()?,
                drift: drift.parse().ok()?,
            })
        };
        text.lines()
            .filter(|line| !line.starts_with('#'))
            .map(weight)
            .collect::<Option<_>>()
            .map(Self)
    }

    /// No one set of weights suits every board, so each round varies them.
    pub(super) fn varied(&self, random: &mut Random) -> Self {
        let mut varied = self.clone();
        for Weight { value, drift, .. } in &mut varied.0 {
            let share = 100 - VARIETY + random.below(2 * VARIETY as usize + 1) as i32;
            (*value, *drift) = (*value * share / 100, *drift * share / 100);
        }
        varied
    }

    /// The weight called `name` at some [`stage`], or 0 if this aim has no use for it.
    pub(super) fn at(&self, name: &str, stage: i32) -> i32 {
        let weight = self.0.iter().find(|weight| weight.name == name);
        weight.map_or(0, |weight| weight.value + weight.drift * (stage - MIDDLE) / MIDDLE)
    }
}

impl fmt::Display for Weights {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        writeln!(f, "{:<16}{:>7}{:>7}", "# name", "value", "drift")?;
        for Weight { name, value, drift } in &self.0 {
            writeln!(f, "{name:<16}{value:>7}{drift:>7}")?;
        }
        Ok(())
    }
}
