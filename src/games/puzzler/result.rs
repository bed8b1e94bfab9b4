use ninefold_core::puzzler::{CLEARING_BONUS, Puzzler};
use ninefold_core::{Position, Status};
use yew::prelude::*;

use super::palette::Palette;
use super::rewind::Rewind;
use crate::controls::{Button, ButtonStyle};
use crate::view::{ResultText, Stage};

/// What the score is made of, or the marbles that are stranded.
pub fn result_text(stage: &Stage<Puzzler>) -> ResultText {
    let puzzler = stage.position();
    let earned = puzzler.earned();
    if puzzler.status() == Status::Won {
        let text = format!("{earned} for groups and {CLEARING_BONUS} for clearing.");
        return ResultText { title: "Cleared!", body: html! { <p>{ text }</p> } };
    }
    let palette = Palette::of(stage.start());
    let name = |&(color, left): &(u8, usize)| format!("{left}\u{a0}{}", palette.color(color));
    let stranded: Vec<String> = puzzler.board().census().iter().map(name).collect();
    let text = format!("Stranded: {}.", stranded.join(", "));
    ResultText { title: "No moves left", body: html! { <p>{ text }</p> } }
}

/// The ways back from a game that is stuck, or that a hint has called lost.
pub fn ways_back(stage: &Stage<Puzzler>) -> Html {
    let is_lost = stage.position().status() == Status::Stuck || stage.is_hopeless();
    let undo = stage.callback(|stage, ()| stage.undo());
    html! {
        if is_lost && stage.round().play.can_undo() {
            <Button label="Step back" kind={ButtonStyle::Small} onclick={undo} />
            <Rewind ..stage.clone() />
        }
    }
}
