//! The players' binary with My games and the editors. It is fetched when one of those is asked for.

use ninefold_app::{games, shell};

fn main() {
    shell::run(games::ALL, Some(shell::Extras::with(games::EDITORS)));
}
