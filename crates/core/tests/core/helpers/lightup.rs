//! What the tests of Light Up's formats share with those in `reference/`.

use ninefold_core::Params;
use ninefold_core::lightup::{GAME, LightUp};

pub fn read(text: &str) -> (LightUp, String) {
    let reading =
        GAME.import(text, &Params::new()).unwrap_or_else(|refusal| panic!("{text}: {refusal}"));
    (reading.current().unwrap().of::<LightUp>().clone(), reading.notices.join(" "))
}
