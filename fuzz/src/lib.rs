//! What must hold for any bytes at all: a reader refuses them or gives something that can be
//! played, written and read back. Each check panics where that fails.
//!
//! `crates/core/tests/core/fuzz_finds.rs` runs the same checks on the seeds and on what was found.

use std::rc::Rc;

use ninefold_core::answers::Answer;
use ninefold_core::play::typed;
use ninefold_core::{
    Game, GameState, Link, Params, Playthrough, Position, Record, Save, Status, sliding, text,
};

const BILLION: usize = 1_000_000_000;

/// Checks a board of `game`. Byte 1 divides the file from the options, and those from some moves.
pub fn board(game: &str, data: &[u8]) {
    let game = Game::named(game).unwrap();
    let mut parts = data.splitn(3, |&byte| byte == 1);
    let mut part = || parts.next().unwrap_or_default();
    let (file, options, moves) = (part(), part(), part());
    let options = Params::parse(&String::from_utf8_lossy(options));
    let text = text::decode(file);
    let Ok(reading) = text.and_then(|text| game.import(&text, &options)) else {
        return;
    };
    let mut play = Playthrough::open(game, reading).unwrap();
    answer(game, &**play.start(), &String::from_utf8_lossy(moves));
    for word in String::from_utf8_lossy(moves).split_ascii_whitespace().take(50) {
        let before = play.current().to_params();
        let mut position = play.current().boxed();
        match position.play(word) {
            Ok(()) => drop(play.play(word)),
            Err(_) => assert_eq!(position.to_params(), before, "a refused move changes nothing"),
        }
    }
    for format in game.formats() {
        assert!(game.write(format, &**play.current()).is_some());
    }
    playthrough(play);
}

/// Reads `text` as an answer. Its moves must be legal, and what is said to solve a sliding board
/// must do so.
fn answer(game: &Game, start: &dyn Position, text: &str) {
    start.boxed().play_all(&game.answer_moves(start, text).moves.join(" ")).unwrap();
    if let Ok(puzzle) = typed(start)
        && let Answer::Given(answer, _) = sliding::read_answer(puzzle, text).answer
    {
        let mut end = puzzle.clone();
        answer.tiles.iter().for_each(|&tile| end.slide(tile).unwrap());
        assert!(!answer.solves || end.status() == Status::Won);
    }
}

/// Checks a page's address.
pub fn link(data: &[u8]) {
    let Ok(link) = Link::parse(&String::from_utf8_lossy(data)) else { return };
    let again = Link::parse(&link.to_string()).unwrap();
    assert!(again == link && again.slot() == link.slot(), "{link} reads back as {again}");
    link.grade(100, usize::MAX, Some(80));
    let game = link.game();
    let start = match link.get("board") {
        Some(text) => game.import(text, link.params()).ok().map(|reading| reading.start),
        None => game.deal(&link.options(), &link.seed().unwrap_or_default()).ok().flatten(),
    };
    if let Some(start) = start {
        position(game, &*start);
        rewritten(&Record::new(&link, &Playthrough::new(game, start)));
    }
}

/// Checks a save, and also the game state inside one, which the checksum would hide from a fuzzer.
pub fn save(data: &[u8]) {
    let text = String::from_utf8_lossy(data);
    let round = match Save::from_text(&text) {
        Ok(save) => save.current,
        Err(_) => match GameState::from_text(&text) {
            Ok(round) => Rc::new(round),
            Err(_) => return,
        },
    };
    round.remaining_solution();
    if let Some(short) = Save::text_within(&round, 300) {
        let folded = Save::from_text(&short).unwrap().current;
        assert!(short.len() <= 300);
        assert_eq!(folded.play.current().to_params(), round.play.current().to_params());
        // The count of folded moves stops at a billion.
        assert_eq!(folded.play.moves().min(BILLION), round.play.moves().min(BILLION));
    }
    let written = Save { current: round.clone(), previous: Some(round.clone()) }.to_text();
    assert_eq!(Save::from_text(&written).unwrap().to_text(), written);
    playthrough(round.play.clone());
}

/// Checks a text of records, and also the text as one record with a good checksum.
pub fn record(data: &[u8]) {
    let text = String::from_utf8_lossy(data);
    Record::student_in(&text);
    let sealed = sealed(&text);
    for text in Record::find_all(&text).into_iter().chain([sealed.as_str()]) {
        if let Ok(mut record) = Record::parse(text) {
            rewritten(&record);
            drop(record.start.play_all(&record.moves));
            position(record.link.game(), &*record.start);
        }
    }
}

/// `body` with the checksum that version 1 of a record ends in.
pub fn sealed(body: &str) -> String {
    let digest = body.bytes().fold(0, |hash: u64, byte| {
        let value = (hash ^ u64::from(byte)).wrapping_add(0x9e37_79b9_7f4a_7c15);
        let value = (value ^ (value >> 30)).wrapping_mul(0xbf58_476d_1ce4_e5b9);
        let value = (value ^ (value >> 27)).wrapping_mul(0x94d0_49bb_1331_11eb);
        value ^ (value >> 31)
    });
    format!("{body}~{:06x}", digest & 0xff_ffff)
}

fn rewritten(record: &Record) {
    let line = record.to_string();
    assert_eq!(Record::find_all(&line), [&line]);
    let content = |record: &Record| {
        let Record { link, start, moves, folded, assisted } = record.clone();
        let terms = (
            link.game().name,
            link.seed(),
            link.student().map(String::from),
            link.settings().within,
        );
        (terms, start.to_params(), moves, folded, assisted)
    };
    assert_eq!(content(&Record::parse(&line).unwrap()), content(record));
}

fn playthrough(mut play: Playthrough) {
    position(play.game(), &**play.start());
    position(play.game(), &**play.current());
    let written = play.to_params();
    assert_eq!(Playthrough::from_params(&written).unwrap().to_params(), written);
    let now = play.current().to_params();
    if play.undo() {
        assert!(play.redo() && play.current().to_params() == now, "redo reverses undo");
    }
}

fn position(game: &Game, position: &dyn Position) {
    let restored = game.restore(&position.to_params()).unwrap();
    assert_eq!(restored.to_params(), position.to_params());
    assert_eq!((restored.status(), restored.marks()), (position.status(), position.marks()));
    assert!(position.marks() <= 100);
}
