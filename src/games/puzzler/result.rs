use ninefold_core::puzzler::{CLEARING_BONUS, Puzzler};
use ninefold_core::{Position, Status};
use ninefold_language::{series, t};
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
        let text = t!("puzzler-earned", earned, bonus = CLEARING_BONUS);
        return ResultText { title: t!("puzzler-won"), body: html! { <p>{ text }</p> } };
    }
    let palette = Palette::of(stage.start());
    let stranded = puzzler.board().census().into_iter().map(|(letter, marbles)| {
        t!("puzzler-stranded-color", marbles, color = palette.color_name(letter))
    });
    let text = t!("puzzler-stranded", list = series(stranded));
    ResultText { title: t!("puzzler-stuck"), body: html! { <p>{ text }</p> } }
}

/// The ways back from a game that is stuck, or that a hint has called lost.
pub fn ways_back(stage: &Stage<Puzzler>) -> Html {
    let is_lost = stage.position().status() == Status::Stuck || stage.is_hopeless();
    let undo = stage.callback(|stage, ()| stage.undo());
    html! {
        if is_lost && stage.round().play.can_undo() {
            <Button label={t!("puzzler-step-back")} kind={ButtonStyle::Small} onclick={undo} />
            <Rewind ..stage.clone() />
        }
    }
}
