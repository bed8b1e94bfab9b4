//! The rules, text formats and history of Ninefold's games.
//!
//! Nothing here touches a browser, a clock, a file or a global random source, so the page, the
//! solvers and the command all share it.
//!
//! A game implements [`play::Play`], which makes it a [`Position`], and has an entry in [`GAMES`].
//! A [`Playthrough`] then gives it undo, redo, restart and saving:
//!
//! ```
//! use ninefold_core::{Game, Params, Playthrough, Status};
//!
//! let game = Game::named("sliding")?;
//! let mut play = Playthrough::open(game, game.read("1 2 3/4 5 6/0 7 8", &Params::new())?)?;
//! play.play("7 8")?;
//! assert_eq!(play.status(), Status::Won);
//! play.undo();
//! assert_eq!(play.moves(), 0);
//! # Ok::<(), ninefold_core::Refusal>(())
//! ```

mod day;
mod difficulty;
mod game;
mod grid;
mod link;
mod params;
mod playthrough;
mod position;
mod random;
mod record;
mod refusal;
mod reply;
mod round;
mod save;

#[doc(hidden)]
pub mod answers;
pub mod lightup;
pub mod pieces;
pub mod play;
pub mod puzzler;
#[doc(hidden)]
pub mod quiz;
pub mod sliding;
pub mod sorter;
pub mod text;

#[doc(hidden)]
pub use day::Day;
pub use difficulty::Difficulty;
pub use game::{Game, Reading};
pub use grid::{Direction, Size};
pub use link::{Link, Set, Student, Terms};
pub use params::Params;
pub use playthrough::Playthrough;
pub use position::{Position, Status};
pub use random::Random;
pub use record::Record;
pub use refusal::Refusal;
pub use reply::{Reply, Verdict};
pub use round::{Origin, Plan, Round};
pub use save::{Save, SaveError};

/// Every game. The first is the one that an address without a fragment opens.
pub static GAMES: &[&Game] = &[
    &sliding::GAME,
    &puzzler::GAME,
    &lightup::GAME,
    &pieces::GAME,
    &sorter::LAUNDRY,
    &sorter::GRADES,
];

/// What each game's cells mean. A [`Game`] doesn't lead to them, so that a page which reads only
/// Ninefold's own boards is linked without them.
static CELLS: &[&text::table::Cells] = &[
    &sliding::CELLS,
    &puzzler::CELLS,
    &lightup::CELLS,
    &pieces::CELLS,
    &sorter::CELLS[0],
    &sorter::CELLS[1],
];
