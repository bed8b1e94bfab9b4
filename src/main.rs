//! The binary of a first visit: all that it takes to play every game, and no solver.

use ninefold_app::{games, shell};

fn main() {
    shell::run(games::ALL, None);
}
