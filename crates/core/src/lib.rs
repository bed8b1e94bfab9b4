//! The rules, text formats and history of Ninefold's games.
//!
//! Nothing here touches a browser, a clock, a file or a global random source, so the page, the
//! solvers and the command all share it.
//!
//! | Folder | Holds |
//! |---|---|
//! | `model` | What a position and a move are, and the small types that all games use |
//! | `import` | The forgiving readers of other people's boards and answers |
//! | `games` | A folder for each game, its [`Game`] descriptor, and the list [`GAMES`] |
//! | `saved` | A game's history, and the links, saves and records that hold it |
//!
//! Each folder uses only those above it.
//!
//! A game implements [`Position`] and [`play::Play`]. A [`Playthrough`] then gives it undo, redo,
//! restart and saving:
//!
//! ```
//! use ninefold_core::{Game, Params, Playthrough, Status};
//!
//! let game = Game::named("sliding")?;
//! let mut play = Playthrough::new(game, game.parse("1 2 3/4 5 6/0 7 8", &Params::new())?);
//! play.play("7 8")?;
//! assert_eq!(play.status(), Status::Won);
//! play.undo();
//! assert_eq!(play.moves(), 0);
//! # Ok::<(), ninefold_core::Refusal>(())
//! ```

mod games;
mod import;
mod model;
mod saved;

pub use games::{GAMES, Game, lightup, pieces, puzzler, quiz, sliding, sorter};
pub use import::{ImportedBoard, answers, text};
pub use model::day::Day;
pub use model::difficulty::Difficulty;
pub use model::grid::{Direction, Size};
pub use model::move_error::MoveError;
pub use model::params::Params;
pub use model::play;
pub use model::position::{AnyPlay, Position, Status};
pub use model::random::Random;
pub use model::refusal::Refusal;
pub use saved::game_state::{BoardOrigin, GameState, KnownSolution};
pub use saved::link::{Link, LinkSettings, LinkStudent};
pub use saved::minimum_bounds::MinimumBounds;
pub use saved::playthrough::Playthrough;
pub use saved::problem_set::ProblemSet;
pub use saved::record::Record;
pub use saved::save::{Save, SaveError};
