//! The players' binary: every game and page, and no solver.

use ninefold_app::{games, shell};

fn main() {
    shell::run(games::ALL);
}
