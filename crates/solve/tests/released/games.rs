//! `Game`, the options of each game, and what is built on a position.

use std::rc::Rc;

use ninefold_core::{
    GAMES, Game, Link, Origin, Params, Plan, Playthrough, Record, Round, Save, Size, lightup,
    pieces, puzzler, sliding,
};

use crate::recorded::{Transcript, describe};

const NAMES: [&str; 6] = ["sliding", "puzzler", "lightup", "pieces", "laundry", "grades"];

/// Options for a deal, good and bad. Every game is given all of them, and ignores those of others.
pub const OPTIONS: &[&str] = &[
    "",
    "rows=2",
    "cols=+4+&unknown=1",
    "rows=2&cols=3&difficulty=EASY",
    "rows=3&rows=5&difficulty=medium",
    "rows=2&difficulty=hard",
    "rows=4&difficulty=classic",
    "difficulty=classic",
    "rows=1&cols=2",
    "rows=99&cols=x&difficulty=x&goal=x&rules=x&colors=x&round=x&mix=x",
    "cols=&difficulty=x&rules=x&colors=x&mix=x",
    "difficulty=x&distance=x&rules=x&colors=x&mix=uniform",
    "goal=+Snail&rules=SameGame&colors=3&round=3",
    "goal=1+2/3+0&colors=10&round=3&mix=uniform",
    "goal=1+2/3+0&rows=3&colors=9&mix=balanced",
    "goal=1+1/3+0&round=101",
    "goal=412503&rows=2&cols=3&round=0",
    "distance=8&deal=1",
    "distance=7",
    "distance=8&rows=4",
    "distance=8&difficulty=easy",
    "deal=2",
    "deal=0&rows=x",
];

#[test]
fn the_games_keep_their_names_options_and_formats() {
    let mut transcript = Transcript::default();
    for (name, &listed) in NAMES.into_iter().zip(GAMES) {
        let game = Game::named(name).unwrap();
        assert!(game == listed);
        let formats: Vec<_> = game.formats.iter().map(|it| (it.name, it.write.is_some())).collect();
        transcript.note(name, format!("{} {:?} {formats:?}", game.title, game.options));
    }
    transcript.assert_is("games");
    assert!(Game::named("").is_err() && Game::named("Sliding").is_err());
}

#[test]
fn games_deal_and_refuse_as_released() {
    let mut transcript = Transcript::default();
    for game in NAMES.map(|name| Game::named(name).unwrap()) {
        for options in OPTIONS {
            let dealt = game.deal(&Params::parse(options), "week2");
            let dealt =
                dealt.map(|dealt| dealt.map_or("by the solver".into(), |it| describe(&*it)));
            transcript.note_result(format!("{} [{options}]", game.name), dealt);
        }
    }
    transcript.assert_is("deals");
}

#[test]
fn options_are_read_as_released() {
    let mut transcript = Transcript::default();
    for text in OPTIONS {
        let options = Params::parse(text);
        transcript.note_result(format!("[{text}] size"), Size::from_options(&options, 2..=9, 5));
        transcript.note_result("  goal", sliding::Goal::from_options(&options));
        let deal = sliding::Deal::from_options(&options);
        let deal = deal.map(|deal| format!("{} {} {:?}", deal.size, deal.goal, deal.spread));
        transcript.note_result("  sliding", deal);
        let deal = lightup::Deal::from_options(&options);
        let deal = deal.map(|deal| format!("{} {:?}", deal.size(), deal.difficulty()));
        transcript.note_result("  lightup", deal);
        let deal = pieces::Deal::from_options(&options);
        transcript.note_result("  pieces", deal.map(|deal| format!("{deal:?}")));
        transcript.note_result("  puzzler", puzzler::Dealer::new(&options, "a").map(finished));
    }
    transcript.assert_is("options");
}

fn finished(mut dealer: puzzler::Dealer) -> String {
    loop {
        if let Some((puzzler, line)) = dealer.advance().unwrap() {
            return format!("{} {line:?}", describe(&puzzler));
        }
    }
}

/// A game, a board, its options, and moves of which the last is refused.
const BOARDS: &[(&str, &str, &str, &str)] = &[
    ("sliding", "Week 2\n1 2 3\n4 5 6\n0 7 8", "rows=2", "7 8 1"),
    ("sliding", "412503", "cols=3&goal=first", "1 x"),
    ("sliding", "1 2/3 0", "goal=123456780", ""),
    ("sliding", "1 2/3 0", "rows=x", ""),
    ("sliding", "1 2/3 0\n1 2/0 3", "", ""),
    ("sliding", "", "", ""),
    ("puzzler", "AABBA", "earned=7", "0,2 0,4 0,0"),
    ("puzzler", "AB.CDD", "rows=2&rules=samegame", "1,1 9,9"),
    ("puzzler", "3x2c3s2:1,2,2,3,1,1", "rules=puzzler", "0,0"),
    ("puzzler", "AA", "earned=x", ""),
    ("lightup", "3:Lc4d", "marks=X2,2", "E0,0 L0,1 L1,0 L1,2 L2,1 L1,1"),
    ("lightup", "3:c", "", "X0,0 Q"),
    ("lightup", "3:d4d", "marks=L0,0", ""),
    ("pieces", "B1G1S1O1 B1O1G1G2/S2B1O1O1 B2G2O1S1", "pins=0,0", "1,1l 0,1p 0,0r"),
    ("pieces", "B1G1S1O1 B1O1G1G2 S2B1O1O1 B2G2O1S1", "rows=2", "0,0-1,1 0,0-0,0"),
    ("pieces", "B1G1S1O1 B1O1G1G2/S2B1O1O1 B2G2O1S1", "pins=5,5", ""),
    ("laundry", "0,0,0/250,240,231", "", "whites darks whites darks"),
    ("laundry", "endless:7:balanced", "done=2&correct=2&incorrect=1", "colors A"),
    ("grades", "62/90/79", "done=1&correct=1&placings=0-D*10.20_", "A@5,5 out B"),
    ("grades", "62/90", "done=3", ""),
];

#[test]
fn boards_are_read_played_and_stored_as_released() {
    let mut transcript = Transcript::default();
    for (name, text, options, moves) in BOARDS {
        let (game, options) = (Game::named(name).unwrap(), Params::parse(options));
        let reading = game.read(text, &options);
        let read = reading.clone().map(|reading| {
            format!(
                "{} then {:?} {:?}",
                describe(&*reading.start),
                reading.progress,
                reading.notices
            )
        });
        transcript.note_result(format!("{name} {text:?} [{options}]"), read);
        let restored = game.restore(&options.clone().with("board", text));
        transcript.note_result("  restore", restored.map(|position| position.to_params()));
        let Ok(reading) = reading else { continue };
        let sized = game.sized_like(&Params::parse("cols=9&colors=2"), &*reading.start);
        transcript.note("  sized_like", sized);
        let mut play = Playthrough::open(game, reading).unwrap();
        for word in moves.split_whitespace() {
            let played = play.play(word).map(|()| describe(&**play.current()));
            transcript.note_result(format!("  play {word}"), played);
        }
        for write in game.formats.iter().filter_map(|format| format.write) {
            transcript.note("  write", write(&**play.current()));
        }
        note_stored(&mut transcript, play, options);
    }
    transcript.assert_is("boards");
}

fn note_stored(transcript: &mut Transcript, mut play: Playthrough, options: Params) {
    let link = Link::new(play.game(), Params::parse("title=x&seed=a&student=Ada")).unwrap();
    let record = Record::new(&link, &play).to_string();
    transcript.note("  record", &record);
    transcript.note("  record's link", Record::parse(&record).unwrap().link);
    transcript.note("  undo", play.undo());
    transcript.note("  to_params", play.to_params());
    assert_eq!(Playthrough::from_params(&play.to_params()).unwrap().to_params(), play.to_params());
    let round = Rc::new(Round::new(play, Origin::Opened, options.clone()));
    let save = Save { round, previous: None }.to_text();
    assert_eq!(Save::from_text(&save).unwrap().round.options, options);
    transcript.note("  save", save);
}

#[test]
fn a_round_keeps_its_plan() {
    let start = sliding::GAME.restore(&Params::parse("board=123456078")).unwrap();
    let mut round =
        Round::new(Playthrough::new(&sliding::GAME, start), Origin::Dealt, Params::new());
    assert!(!round.remember(&Plan { moves: "7".into(), advised: true }));
    assert!(round.remember(&Plan { moves: "7 8".into(), advised: true }));
    round.play.play("7").unwrap();
    let round = Round::from_text(&round.to_text()).unwrap();
    assert_eq!(
        (round.line(), round.plan()),
        ("7 8", Some(Plan { moves: "8".into(), advised: true }))
    );
    assert_eq!(round.to_text_within(10), None);
    let refusal = Playthrough::from_params(&Params::parse("game=sliding")).err().unwrap();
    assert_eq!(refusal.to_string(), "“start” is missing.");
}
