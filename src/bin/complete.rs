//! The players' binary with all that playing doesn't need. It is fetched when some of that is asked
//! for.

use ninefold_app::{games, shell};

fn main() {
    shell::run(games::COMPLETE, Some(shell::Extras::with(games::ANNEXES)));
}
