use std::rc::Rc;

use ninefold_core::{Link, Save};
use yew::prelude::*;

use super::dialogs::{Dialogs, Panel};
use super::finale::FinaleDialog;
use super::header::Header;
use super::toolbar::toolbar;
use super::{alert, button};
use crate::games::{Stage, View};
use crate::platform::page;
use crate::session::effects::{use_address, use_autosave, use_help, use_shortcuts};
use crate::session::reporting::use_reporting;
use crate::session::settings::use_settings;
use crate::session::{Action, Help, Same, Session};

#[derive(PartialEq, Properties)]
pub struct PuzzleProps {
    pub link: Rc<Link>,
    /// The game to begin with.
    pub save: Same<Save>,
    /// What to say first about the board.
    pub notices: AttrValue,
    /// An error to begin with.
    pub fault: AttrValue,
    /// The save that the course platform kept, once it has answered.
    pub kept: AttrValue,
}

/// A game's window: its board, the figures above it and the buttons below.
#[component]
pub fn Puzzle(PuzzleProps { link, save, notices, fault, kept }: &PuzzleProps) -> Html {
    let view = View::for_game(link.game());
    let state = use_reducer(|| {
        page::set_title(link.get("title").unwrap_or(view.game.title));
        Session::new(view, link.clone(), Save::clone(save)).saying(notices, fault)
    });
    let dispatcher = state.dispatcher();
    let act = use_callback((), move |action, ()| dispatcher.dispatch((action, page::now())));
    let session = Same(Rc::new(Session::clone(&state)));
    let (settings, set) = use_settings(link);
    let panel = use_state_eq(|| Panel::None);
    let setter = panel.setter();
    let show = use_callback((), move |panel, ()| setter.set(panel));

    let is_unsaved = use_autosave(&session);
    use_address(&session);
    use_help(&session.help, &act);
    use_reporting(&session, kept, &act);
    use_shortcuts(&act);

    let stage = Stage {
        round: Same(session.round.clone()),
        before: session.before.clone().map(Same),
        change: session.change,
        revision: session.revision,
        hint: if let Help::Hint(hint) = &session.help { Some(hint.clone()) } else { None },
        link: link.clone(),
        settings,
        set,
        act: act.clone(),
    };
    let kind = use_memo(session.round.options.clone(), |options| view.describe(options));
    let play = session.play();
    html! {
        <main
            class={if session.finale { "puzzle over" } else { "puzzle" }}
            data-game={view.game.name}
            data-board={play.current().to_string()}
            data-status={play.status().name()}
            data-moves={play.moves().to_string()}
        >
            <Header session={session.clone()} settings={stage.settings.clone()} show={&show} />
            { warnings(&session, is_unsaved, &act) }
            <div class="stage">{ (view.stage)(stage.clone()) }</div>
            if session.finale {
                <FinaleDialog session={session.clone()} stage={stage.clone()} />
            }
            { toolbar(&session, &kind, &act, &show) }
            <Dialogs {session} {stage} panel={(*panel).clone()} {show} />
        </main>
    }
}

/// What the player must know before going on.
fn warnings(session: &Session, is_unsaved: bool, act: &Callback<Action>) -> Html {
    let dismiss = act.reform(|_| Action::Alert(String::new()));
    // Outside a frame, opening the link again leads back.
    let is_astray = session.is_practice() && session.link.is_embedded();
    let back = session.linked.clone().filter(|_| is_astray).map(|round| {
        let resume = act.reform(move |_| Action::Resume(round.clone()));
        button("undo", "Practice board: back to the assigned one", "small", Some(resume))
    });
    html! {
        <div class="notices">
            if is_unsaved {
                <p class="note" role="alert">
                    { "This game can't be saved: the browser's storage is blocked or full." }
                </p>
            }
            if !session.alert.is_empty() {
                <div class="notice">
                    { alert(&session.alert) }
                    { button("close", "Dismiss", "bare", Some(dismiss)) }
                </div>
            }
            { back }
        </div>
    }
}
