//! Clauses and literals as text and on the board, for the SAT and DPLL parts.

use ninefold_app::board::Face;
use ninefold_app::games::quiz::boards::chip;
use ninefold_core::lightup::cnf::Clause;
use yew::prelude::*;

/// `3 ∨ ¬7`.
pub(super) fn formula(clause: &Clause) -> String {
    let literals: Vec<String> = clause.literals.iter().map(|&it| literal(it)).collect();
    if literals.is_empty() { "(empty)".into() } else { literals.join(" ∨ ") }
}

pub(super) fn literal(literal: i32) -> String {
    format!("{}{}", if literal < 0 { "¬" } else { "" }, literal.abs())
}

/// `face` with one more class, and the words that say the same.
pub(super) fn marked(face: Face, class: &str, said: &str) -> Face {
    let (class, label) = (format!("{} {class}", face.class), format!("{}, {said}", face.label));
    Face { class: class.into(), label: label.into(), ..face }
}

/// `face` as that of a cell that a clause has as `shown`.
pub(super) fn with_literal(face: Face, shown: i32) -> Face {
    let said = format!("{}variable {}", if shown < 0 { "not " } else { "" }, shown.abs());
    let content = html! { <>{ face.content.clone() }{ chip(literal(shown)) }</> };
    Face { content, ..marked(face, "in-clause", &said) }
}
