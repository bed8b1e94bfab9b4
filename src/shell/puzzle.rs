use std::rc::Rc;

use ninefold_core::{Link, Save, Size};
use yew::prelude::*;

use super::autosave::use_autosave;
use super::brief::{self, brief, instructions};
use super::coach;
use super::dialogs::Dialogs;
use super::finale::{FinaleDialog, confetti};
use super::header::Header;
use super::help::use_help;
use super::panel::{Panel, PanelProps};
use super::reporting::{use_host, use_reporting};
use super::shortcuts::use_shortcuts;
use super::sitting::{ANIMATION, Sitting};
use super::status::StatusLine;
use super::toolbar::{Onward, Toolbar};
use super::warnings::warnings;
use crate::components::use_settings;
use crate::gradebook::Standing;
use crate::platform::dom::{self, use_title};
use crate::platform::events::use_window_events;
use crate::platform::{address, clock};
use crate::same::Same;
use crate::session::opening::Opened;
use crate::session::{Action, Change, Session};
use crate::store::tab::Loaded;
use crate::view::{AnyView, Speaking};

#[derive(PartialEq, Properties)]
pub struct PuzzleProps {
    pub view: &'static dyn AnyView,
    pub link: Rc<Link>,
    /// The game to begin with.
    pub opened: Same<Opened>,
    /// Where that game is stored, if it is.
    pub loaded: Same<Loaded>,
    /// The dialog that is open at first.
    pub panel: Option<Panel>,
    pub standing: Standing,
    /// Has the student correct the id that they typed, and takes the game as it stands.
    pub correct_id: Option<Callback<Save>>,
}

/// A game's window: its heading, its board, what is said about it, and the buttons.
#[component]
pub fn Puzzle(props: &PuzzleProps) -> Html {
    let PuzzleProps { view, link, opened, loaded, panel, standing, correct_id } = props;
    let (view, host) = (*view, use_host());
    let state = use_reducer(|| {
        let session = Session::new(view, link.clone(), Opened::clone(opened));
        let session = if host.is_present() { session.before_a_gradebook() } else { session };
        let teaching = view.profile().teaching.filter(|_| coach::is_awaited(view, link));
        match teaching {
            Some(teaching) => Rc::unwrap_or_clone(
                Rc::new(session).reduce((Action::Coach(Some(teaching.coach)), 0.0)),
            ),
            None => session,
        }
    });
    let dispatcher = state.dispatcher();
    let act = use_callback((), move |action, ()| dispatcher.dispatch((action, clock::now())));
    let session = Same(Rc::new(Session::clone(&state)));
    let sitting = Sitting { view, session: session.clone(), act: act.clone() };

    let panel = use_state_eq(|| panel.clone());
    let setter = panel.setter();
    let show = use_callback((), move |panel, ()| setter.set(panel));

    use_title(&sitting.title());
    let keeping = use_autosave(&sitting, loaded);
    use_address(&session);
    use_help(&session, &act);
    use_reporting(&sitting, standing);
    use_shortcuts(&sitting);
    use_board_keys(&sitting);
    use_visibility(&act);

    let play = session.play();
    let size = play.current().size();
    use_refocus(size);
    let is_still = !use_settings().is_on(ANIMATION);
    let speaker = PanelProps { sitting: sitting.clone(), show: show.clone() }.speaker();
    let aspect = size.map(|size| format!("--aspect:calc({}/{})", size.cols, size.rows));
    html! {
        <main
            class={classes!("puzzle", (session.depth() > 0).then_some("trying"), is_still.then_some("still"))}
            ~style={aspect.unwrap_or_default()}
            data-game={play.game().name}
            data-board={play.current().to_string()}
            data-status={play.status().name()}
            data-moves={play.moves().to_string()}
            data-gradebook={brief::attribute(&session, standing)}
        >
            <Header sitting={sitting.clone()} show={&show} />
            if session.is_set() { { brief(&sitting, standing, correct_id.as_ref()) } }
            // A board of another size gets a new stage, so no cell that a view holds outlives it.
            <div key={size.map(|size| size.to_string()).unwrap_or_default()} class="stage">
                { view.stage(sitting.scene()) }
            </div>
            <div class="panel">
                <Toolbar sitting={sitting.clone()} show={&show} />
                <div class="talk">
                    <Speaking {speaker} />
                    { warnings(&sitting, keeping, standing) }
                    if session.finale {
                        <FinaleDialog sitting={sitting.clone()} show={&show} />
                    } else {
                        { instructions(&session) }
                    }
                    <StatusLine sitting={sitting.clone()} show={&show} />
                </div>
                <Onward sitting={sitting.clone()} show={&show} />
            </div>
            { confetti(&session) }
            <Dialogs {sitting} panel={(*panel).clone()} {show} />
        </main>
    }
}

/// Gives the focus to a board of a new size, if the old one took it along.
#[hook]
fn use_refocus(size: Option<Size>) {
    let first = use_mut_ref(|| true);
    use_effect_with(size, move |_| {
        if !first.replace(false) {
            dom::recover_focus();
        }
    });
}

/// In a game for speed, readies each new board for its letter keys, which need the focus.
#[hook]
fn use_board_keys(sitting: &Sitting) {
    let Sitting { view, session, .. } = sitting;
    let is_wanted = view.profile().is_for_speed && !session.link.is_embedded();
    let new_board = (is_wanted && session.change == Change::Loaded).then_some(session.revision);
    use_effect_with(new_board, |new_board| {
        if new_board.is_some() {
            dom::offer_board();
        }
    });
}

/// Has the address follow the player from the link's board to a new one, and back.
#[hook]
fn use_address(session: &Session) {
    let link = session.link.clone();
    let had_left = use_mut_ref(|| false);
    use_effect_with(session.is_practice(), move |&is_practice| {
        if is_practice && !link.is_embedded() {
            had_left.replace(true);
            address::replace_fragment(&link.practice().to_string());
        } else if had_left.replace(false) {
            address::replace_fragment(&link.to_string());
        }
    });
}

/// Stops the clock while the tab is hidden.
#[hook]
fn use_visibility(act: &Callback<Action>) {
    let hear = act.reform(|event: Event| {
        Action::Visible(event.type_() != "pagehide" && !gloo::utils::document().hidden())
    });
    use_window_events(&["visibilitychange", "pagehide"], hear);
}
