//! Typed lines in each language of `locales/`, and in samples of three.

use std::fs;
use std::path::Path;

use ninefold_language::{MessageId, Translation, id, speak};

use super::*;
use crate::speech::{Find, filled, first_way, ways};
use crate::view::Profile;

const ROUNDS: &str = "lab?quiz=next&algorithm=idastar&board=845312760";

/// So that a line whose words weren't understood can be told in any language.
const NOT_UNDERSTOOD: &str = "
speech-empty-line = ?
speech-unknown-start = ? { $word }
speech-unknown-word = ? { $after } | { $word }
speech-unfinished = ? { $word } |
speech-no-place = ? place
";

fn translate(tag: &str, messages: &str) {
    let messages = format!("{messages}\n{NOT_UNDERSTOOD}");
    speak(Translation { tag, is_right_to_left: false, messages });
}

/// Runs `test` in each language, and fails with all the faults that it finds.
fn in_each_language(test: impl Fn(&mut Vec<String>)) {
    let paths = |folder: &Path| fs::read_dir(folder).unwrap().map(|it| it.unwrap().path());
    let mut all = Vec::new();
    for folder in paths(&Path::new(env!("CARGO_MANIFEST_DIR")).join("locales")) {
        if folder.is_dir() {
            let files = paths(&folder).filter(|it| it.extension().is_some_and(|it| it == "ftl"));
            let tag = folder.file_name().unwrap().to_str().unwrap();
            translate(
                tag,
                &String::from_iter(files.map(|it| fs::read_to_string(it).unwrap() + "\n")),
            );
            let mut faults = Vec::new();
            test(&mut faults);
            all.extend(faults.iter().map(|fault| format!("{tag}: {fault}")));
        }
    }
    assert!(all.is_empty(), "\n{}\n", all.join("\n"));
}

/// What is said after `lines`, and the moves that have been made.
fn outcome(game: &str, lines: &str) -> String {
    let after = typing(game, lines);
    format!("{} {:?}", said(&after), Vec::from_iter(after.play().words()))
}

fn is_understood(game: &str, lines: &str) -> bool {
    !outcome(game, lines).starts_with('?')
}

fn profile(game: &str) -> &'static Profile {
    games::ALL.of(open(game).game()).unwrap().profile()
}

#[test]
fn english_lines_make_the_same_moves() {
    let outcomes = || {
        let lines =
            SAME_MOVES.iter().flat_map(|(game, lines)| lines.iter().map(move |it| (game, it)));
        Vec::from_iter(lines.map(|(game, line)| (line, board(&typing(game, line)))))
    };
    let english = outcomes();
    in_each_language(|faults| {
        assert_same_moves();
        let changed = outcomes().into_iter().filter(|it| !english.contains(it));
        faults.extend(changed.map(|(line, _)| format!("“{line}” makes another move")));
    });
}

/// Lists, with a game and lines to try their phrases in. A phrase stands at the `@`, and has what
/// follows in its slot. The lists of a row are alternatives, so each must have its own outcome.
const LISTS: &[(&str, &str, &str, &[MessageId])] = &[
    (
        SLIDING,
        "try; 4; 5; 7; undo; @",
        "",
        &[
            id!("typed-again"),
            id!("typed-help"),
            id!("typed-undo"),
            id!("typed-redo"),
            id!("typed-restart"),
            id!("typed-hint"),
            id!("typed-do-it"),
            id!("typed-try"),
            id!("typed-keep"),
            id!("typed-discard"),
            id!("typed-to-do"),
            id!("typed-board"),
        ],
    ),
    (SLIDING, "@", "2", &[id!("typed-row"), id!("typed-column")]),
    (SLIDING, "@", "stray", &[id!("typed-where"), id!("typed-next"), id!("typed-previous")]),
    (SLIDING, "@", "4", &[id!("typed-slide")]),
    (SLIDING, "@", "4", &[id!("typed-tile")]),
    (SLIDING, "4 @ 5", "", &[id!("typed-then")]),
    (
        SLIDING,
        "4; @",
        "",
        &[id!("typed-up"), id!("typed-right"), id!("typed-down"), id!("typed-left")],
    ),
    (SLIDING, "where @", "", &[id!("typed-the-gap"), id!("typed-strays")]),
    (LIGHT_UP, "@", "1 2", &[id!("typed-cell")]),
    (LIGHT_UP, "mark @ 1 2", "", &[id!("typed-before-cell")]),
    (LIGHT_UP, "mark @ column 3", "1", &[id!("typed-cell-row")]),
    (LIGHT_UP, "mark row 1 @", "3", &[id!("typed-cell-column")]),
    (
        LIGHT_UP,
        "@",
        "1 2",
        &[
            id!("typed-put-light"),
            id!("typed-put-mark"),
            id!("typed-clear"),
            id!("typed-take-light"),
            id!("typed-take-mark"),
        ],
    ),
    (
        LIGHT_UP,
        "where @",
        "",
        &[
            id!("typed-dark-cells"),
            id!("typed-unmet"),
            id!("typed-conflicts"),
            id!("typed-lights"),
            id!("typed-lit-cells"),
            id!("typed-marks"),
            id!("typed-blocks"),
            id!("typed-clues"),
        ],
    ),
    (LIGHT_UP, "where @", "1", &[id!("typed-clue")]),
    (PUZZLER, "@", "3 1", &[id!("typed-remove")]),
    (
        PUZZLER,
        "where @",
        "",
        &[
            id!("typed-groups"),
            id!("typed-empty-cells"),
            id!("typed-red"),
            id!("typed-blue"),
            id!("typed-yellow"),
            id!("typed-green"),
            id!("typed-purple"),
            id!("typed-orange"),
            id!("typed-cyan"),
            id!("typed-pink"),
            id!("typed-brown"),
        ],
    ),
    (PIECES, "@", "1 2 2 1", &[id!("typed-swap")]),
    (
        PIECES,
        "@",
        "1 2",
        &[id!("typed-turn-left"), id!("typed-turn-right"), id!("typed-pin"), id!("typed-unpin")],
    ),
    (PIECES, "@", "1 2 left", &[id!("typed-turn")]),
    (PIECES, "turn 1 2 @", "", &[id!("typed-leftward"), id!("typed-rightward")]),
    (PIECES, "pin @ 1 2", "", &[id!("typed-piece")]),
    (PIECES, "swap 1 2 @ 2 1", "", &[id!("typed-with")]),
    (
        PIECES,
        "where @",
        "",
        &[
            id!("typed-seams"),
            id!("typed-pins"),
            id!("typed-balloon"),
            id!("typed-gecko"),
            id!("typed-owl"),
            id!("typed-strawberry"),
            id!("typed-fish"),
            id!("typed-key"),
            id!("typed-mushroom"),
            id!("typed-rocket"),
            id!("typed-tulip"),
            id!("typed-cactus"),
        ],
    ),
    (PIECES, "where @", "owl", &[id!("typed-top"), id!("typed-bottom")]),
    (LAUNDRY, "@", "", &[id!("typed-whites"), id!("typed-darks"), id!("typed-colors")]),
    (LAUNDRY, "@", "darks", &[id!("typed-put")]),
    (GRADES, "@ b", "", &[id!("typed-into")]),
    (GRADES, "@", "a", &[id!("typed-bin")]),
    (NEXT_NODE, "@", "3", &[id!("typed-node")]),
    (HEURISTIC, "@", "3", &[id!("typed-value")]),
    (ROUNDS, "@", "", &[id!("typed-new-round")]),
];

#[test]
fn each_phrase_has_the_meaning_of_its_list_and_no_other() {
    in_each_language(|faults| {
        for &(game, lines, slot, lists) in LISTS {
            let outcome = |phrase| outcome(game, &lines.replace('@', &filled(phrase, slot)));
            let english = Vec::from_iter(lists.iter().map(|list| list.english()));
            let mut meanings = Vec::new();
            for (list, english) in lists.iter().zip(&english) {
                let meant = outcome(ways(english).next().unwrap());
                assert!(!meant.starts_with('?') && !meanings.contains(&meant), "{list:?}: {meant}");
                for phrase in ways(list.text()).filter(|phrase| outcome(phrase) != meant) {
                    faults.push(format!("{list:?}: “{phrase}” gives {}", outcome(phrase)));
                }
                meanings.push(meant);
            }
        }
    });
}

#[test]
fn each_spelled_number_is_its_digits() {
    in_each_language(|faults| {
        for entry in ways(id!("typed-numbers").text()) {
            let (digits, name) = entry.split_once(' ').unwrap_or((entry, ""));
            if outcome(HEURISTIC, name) != outcome(HEURISTIC, digits) {
                faults.push(format!("typed-numbers: “{entry}” gives {}", outcome(HEURISTIC, name)));
            }
        }
    });
}

#[test]
fn each_line_that_the_help_shows_is_understood() {
    in_each_language(|faults| {
        let asked = [id!("typed-row"), id!("typed-column"), id!("typed-where")].map(first_way);
        let shared = asked.iter().map(String::as_str).chain([id!("typed-example-row").text()]);
        let mut lines = Vec::from_iter(shared.map(|line| (SLIDING, line)));
        for game in [SLIDING, LIGHT_UP, PUZZLER, PIECES, LAUNDRY, GRADES, ROUNDS] {
            lines.extend(profile(game).typed.iter().map(|(line, _)| (game, line.text())));
            lines.extend(profile(game).finds.iter().map(|find| (game, find.example.text())));
        }
        for (game, line) in lines.into_iter().filter(|(game, line)| !is_understood(game, line)) {
            faults.push(format!("the example “{line}” gives {}", outcome(game, line)));
        }
    });
}

#[test]
fn every_key_and_button_names_a_thing_of_its_game() {
    in_each_language(|faults| {
        for (game, _) in SAME_MOVES {
            for Find { name, example, .. } in profile(game).finds {
                let sent = |verb| outcome(game, &format!("{verb} {}", name.english()));
                assert!(sent("where").contains(name.text()), "{}", sent("where"));
                if outcome(game, example.text()) != sent("next") {
                    faults.push(format!("“{example}” doesn't do what its key does"));
                }
            }
        }
    });
}

/// Each line does what the English one beside it does.
fn assert_like_english(lines: &[(&str, &str, &str)]) {
    for (game, line, english) in lines {
        assert!(is_understood(game, english), "{english}");
        assert_eq!(outcome(game, line), outcome(game, english), "{line}");
    }
}

#[test]
fn chinese_needs_no_spaces() {
    translate(
        "zh-Hans",
        "
typed-fillers = 请，一下
typed-numbers = 1 一、2 二、3 三、4 四、10 十、12 十二
typed-before-cell = 在
typed-after-cell = 的格子
typed-cell-row = 第#行，#行
typed-cell-column = 第#列，#列
typed-undo = 撤销
typed-column = 列，第#列，#列
typed-where = #在哪里
typed-slide = 把#
typed-tile = #号
typed-left = 向左，向左滑动
typed-put-mark = 标记#，#做标记",
    );
    assert_like_english(&[
        (SLIDING, "4向左;请撤销一下。", "4; undo"),
        (SLIDING, "把四号向左滑动", "4"),
        (SLIDING, "第２列", "column 2"),
        (SLIDING, "4号在哪里？", "where 4"),
        (LIGHT_UP, "第1行第3列", "1 3"),
        (LIGHT_UP, "在第三列第一行的格子做标记", "mark 1 3"),
        (LIGHT_UP, "标记2行2列", "mark 2 2"),
        (LIGHT_UP, "十 二", "10 2"),
        (HEURISTIC, "十二", "12"),
    ]);
    assert_answers(SLIDING, &[("二十", "? 二十"), ("4向左两次", "? 4向左 | 两次")]);
    assert_answers(LIGHT_UP, &[("做标记", "? place")]);
}

#[test]
fn arabic_is_read_with_its_own_digits_and_without_its_marks() {
    translate(
        "ar",
        "
typed-cell-row = الصف
typed-cell-column = العمود، والعمود
typed-where = أين
typed-next = # التالية
typed-the-gap = الفجوة
typed-then = و",
    );
    assert_like_english(&[
        (SLIDING, "ايـــن الفَجْوه؟", "where gap"),
        (SLIDING, "\u{200F}٤ و۵", "4 5"),
        (SLIDING, "الفجوة التالية", "next gap"),
        (LIGHT_UP, "الصف ١، والعمود ٣", "1 3"),
    ]);
    assert_answers(SLIDING, &[("أين القِطّة", "? أين | القِطّة")]);
}

#[test]
fn german_may_end_with_its_verb() {
    translate(
        "de",
        "
typed-undo = zurück
typed-put-light = Licht
typed-take-light = Licht # aus
typed-whites = Weißes
typed-put = # legen",
    );
    assert_like_english(&[
        (SLIDING, "4; „ZURUCK“", "4; undo"),
        (LIGHT_UP, "Licht 1 2; Licht 1 2 aus", "light 1 2; light off 1 2"),
        (LAUNDRY, "in WEISSES legen", "whites"),
    ]);
    assert_answers(LIGHT_UP, &[("Licht 1 2 grün", "? 2 | grün")]);
}

#[test]
fn no_word_of_a_language_changes_an_english_line() {
    let english = board(&typing(SLIDING, "left"));
    translate("es", "typed-fillers = a, la, por favor\ntyped-into = a, en\ntyped-undo = left");
    assert_eq!(board(&typing(SLIDING, "left")), english);
    assert_like_english(&[
        (GRADES, "a, por favor", "A"),
        (GRADES, "en la a", "A"),
        (GRADES, "a la b", "B"),
    ]);
}
