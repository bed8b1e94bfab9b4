//! The players' binary: every game and page, and no solver.

use ninefold_app::{app, games};

fn main() {
    app::run(games::ALL);
}
