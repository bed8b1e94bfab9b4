#![no_main]

use std::sync::LazyLock;

static GAME: LazyLock<String> =
    LazyLock::new(|| std::env::var("GAME").expect("GAME names the game whose boards are fuzzed"));

libfuzzer_sys::fuzz_target!(|data: &[u8]| ninefold_fuzz::board(&GAME, data));
