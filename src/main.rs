//! The players' binary: every game, and no solver.

fn main() {
    ninefold_app::run::<ninefold_app::components::App>();
}
