//! The dialogs that only list something.

use yew::prelude::*;

use super::PanelProps;
use crate::components::{Dialog, button, note};
use crate::games::{clock, count};
use crate::session::{Action, bests, effects, saves};

pub fn how_to_play(props: &PanelProps) -> Html {
    let view = props.session.view;
    let shared = [("Ctrl+Z, Ctrl+Y", "undo, redo")];
    let controls =
        view.controls.iter().chain(&shared).map(|&(keys, effect)| (keys.into(), effect.into()));
    html! {
        <Dialog title="How to play" onclose={props.close()}>
            <p>{ view.how_to_play }</p>
            { pairs(controls.collect()) }
        </Dialog>
    }
}

pub fn bests(props: &PanelProps) -> Html {
    let mut kinds: Vec<(String, String)> = Vec::new();
    for best in bests::list(props.session.view) {
        let text = format!("{} {}", best.feat, best.value);
        match kinds.iter_mut().find(|(kind, _)| *kind == best.kind) {
            Some((_, feats)) => *feats += &format!(" · {text}"),
            None => kinds.push((best.kind, text)),
        }
    }
    let remark = if kinds.is_empty() {
        "None yet. Win a new game without help to set one."
    } else {
        "Games with help don't count."
    };
    html! {
        <Dialog title="Personal bests" onclose={props.close()}>
            { pairs(kinds) }
            { note(remark) }
        </Dialog>
    }
}

pub fn shelf(props: &PanelProps) -> Html {
    let session = &props.session;
    let rounds = saves::shelf(&effects::slot(session));
    let remark = if rounds.is_empty() {
        "A game that you leave for another, here or in a second tab, will wait here."
    } else {
        "Choose one to go on with it."
    };
    let entries = rounds.into_iter().map(|round| {
        let kind = session.view.describe(&round.options);
        let label =
            format!("{kind}: {} in {}", count(round.play.moves(), "move"), clock(round.elapsed));
        let (act, close) = (props.stage.act.clone(), props.close());
        let resume = move |_| {
            close.emit(());
            act.emit(Action::Resume(round.clone()));
        };
        button("play", &label, "", Some(resume.into()))
    });
    html! {
        <Dialog title="Unfinished games" onclose={props.close()}>
            { note(remark) }
            { for entries }
        </Dialog>
    }
}

fn pairs(pairs: Vec<(String, String)>) -> Html {
    html! {
        <dl class="pairs">
            for (term, text) in pairs {
                <div><dt>{ term }</dt><dd>{ text }</dd></div>
            }
        </dl>
    }
}
