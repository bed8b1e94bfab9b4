//! What the tests of Puzzler share with those in `reference/`.

use ninefold_core::puzzler::{GAME, Puzzler};
use ninefold_core::{ImportedBoard, Params};

pub fn read(text: &str, options: &str) -> ImportedBoard {
    GAME.import(text, &Params::parse(options)).unwrap_or_else(|error| panic!("{text:?}: {error}"))
}

pub fn after(text: &str, rules: &str, moves: &str) -> Puzzler {
    let mut position = read(text, &format!("rules={rules}")).start;
    position.play_all(moves).unwrap();
    position.of::<Puzzler>().clone()
}
