//! The forms in which Puzzler boards are written.

mod cells;
mod own;
mod tatham;

pub(crate) use cells::CELLS;
pub(super) use own::read as read_own;

use super::{Board, Puzzler, Rules};
use crate::text::Format;
use crate::{Params, Reading, Refusal};

/// More than any game can earn.
const MAX_EARNED: usize = 1_000_000;

pub(super) static FORMATS: &[Format] = &[
    Format::table("ninefold", own::is_row, Some(|position| position.to_string())),
    Format::table("console", |_| false, Some(|position| position.to_string().replace('/', "\n"))),
    Format {
        name: "tatham",
        begins: |line| tatham::id(line).is_some(),
        read: |text, options| Some(tatham::read(tatham::id(&text.joined(""))?, options)),
        write: Some(|position| tatham::write(position.of::<Puzzler>().board())),
    },
];

/// The game on `board`, under `implied` rules unless the options name others.
fn reading(board: &Board, implied: Rules, options: &Params) -> Result<Reading, Refusal> {
    let rules = Rules::from_options(options)?.unwrap_or(implied);
    let mut puzzler = Puzzler::new(board, rules);
    // Room is left for what these marbles can still earn, so that every later position reads too.
    let most = MAX_EARNED - board.marbles().pow(2);
    puzzler.earned = options.number("earned", 0..=most)?.unwrap_or(0) as i32;
    let mut notices = Vec::new();
    if puzzler.board() != board {
        let name = rules.name();
        notices.push(format!("The marbles weren't at rest, so they fell by the “{name}” rules."));
    }
    Ok(Reading { notices, ..Reading::new(puzzler) })
}
