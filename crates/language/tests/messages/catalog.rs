//! How messages are looked up. Each test has a thread of its own, and so a language of its own.

use ninefold_core::Refusal;
use ninefold_language::{
    ListStyle, Translation, Words, list, refusal, sentences, series, speak, split_english, t,
};

fn translate(tag: &str, messages: &str) {
    speak(Translation { tag, is_right_to_left: tag == "ar", messages: messages.into() });
}

#[test]
fn a_message_that_is_missing_or_faulty_is_english() {
    assert_eq!(t!("label-close"), "Close");
    translate("de", "label-close = Schließen\nlabel-hint = { Tipp\nplace = Zeile { $zeile }");
    assert_eq!(
        [t!("label-close"), t!("label-undo"), t!("label-hint")],
        ["Schließen", "Undo", "Hint"]
    );
    assert_eq!(t!("place", row = 1, column = 2), "row 1, column 2");
}

#[test]
fn plurals_follow_the_language_of_the_message() {
    let plurals =
        "count-moves = { $moves ->\n[zero] 0\n[one] 1\n[two] 2\n[few] few\n*[other] more\n}";
    let forms = || [0, 1, 2, 3].map(|moves| t!("count-moves", moves));
    assert_eq!(forms(), ["0 moves", "1 move", "2 moves", "3 moves"]);
    translate("pt-BR", plurals);
    assert_eq!(forms(), ["1", "1", "more", "more"]);
    assert_eq!(t!("count-tries", tries = 0), "0 tries");
    translate("ar", plurals);
    assert_eq!(forms(), ["0", "1", "2", "few"]);
}

#[test]
fn english_is_marked_only_within_another_language() {
    let (of_core, of_page) = (Refusal::new("No board."), || refusal!("label-close"));
    assert_eq!(of_core.words(), "No board.");
    translate("de", "label-close = Schließen");
    let text = sentences([of_page().words(), String::new(), of_core.words()]);
    assert_eq!(split_english(&text), Some(("Schließen ", "No board.", "")));
    assert_eq!(split_english(&of_page().words()), None);
}

#[test]
fn lists_are_english_without_a_browser() {
    let lists = [0, 1, 2, 3].map(|last| list(ListStyle::And, 1..=last));
    assert_eq!(lists, ["", "1", "1 and 2", "1, 2 and 3"]);
    assert_eq!([list(ListStyle::Or, 1..=3), series(1..=3)], ["1, 2 or 3", "1, 2, 3"]);
}

#[test]
fn arabic_plurals_go_by_the_last_two_digits() {
    let variants = ["two", "few", "many"].map(|it| format!("[{it}] {it} {{ $moves }}\n")).concat();
    let messages = format!("count-moves = {{ $moves ->\n{variants}*[other] other {{ $moves }}\n}}");
    speak(Translation { tag: "ar", is_right_to_left: false, messages });
    let forms = [2, 11, 100, 102, 103, 111].map(|moves| t!("count-moves", moves));
    assert_eq!(forms, ["two 2", "many 11", "other 100", "other 102", "few 103", "many 111"]);
}

#[test]
fn from_right_to_left_a_size_in_a_list_keeps_its_order() {
    translate("ar", "between-items = ،");
    assert_eq!(series(["3×4", "2×6"]), "\u{200F}\u{2068}3×4\u{2069}،\u{200F}\u{2068}2×6\u{2069}");
}
