use std::rc::Rc;

use ninefold_core::{GameState, Link};
use yew::prelude::*;

use super::assignment_bar::{self, assignment_bar, instructions, own_tab_link};
use super::autosave::{SaveStatus, use_autosave};
use super::header::Header;
use super::reporting::use_reporting;
use super::shortcuts::use_shortcuts;
use super::status_line::StatusLine;
use super::toolbar::{Toolbar, ToolbarProps};
use super::warnings::warnings;
use crate::browser::dom::{self, use_title};
use crate::browser::events::{use_on_change, use_window_events};
use crate::browser::host::use_host;
use crate::browser::storage::STORES;
use crate::browser::{address, clock};
use crate::controls::text::t_html;
use crate::controls::use_settings;
use crate::dialogs::{FinishDialog, dialog, use_dropped_boards};
use crate::gradebook::GradebookStatus;
use crate::ptr_eq::PtrEq;
use crate::results::{ResultCard, confetti, use_level_stars};
use crate::session::opening::Opened;
use crate::session::{Action, Change, Session, StartOptions};
use crate::store::coaching;
use crate::store::tab::Loaded;
use crate::view::{
    ANIMATION, AnyView, DialogId, GameContext, RulesStrip, TypedInput, read_button,
    use_session_solver, use_sounds, use_typed_lines,
};

#[derive(PartialEq, Properties)]
pub struct PuzzleProps {
    pub view: &'static dyn AnyView,
    pub link: Rc<Link>,
    /// The game to begin with.
    pub opened: PtrEq<Opened>,
    /// Where that game is stored, if it is.
    pub loaded: PtrEq<Loaded>,
    /// The dialog that is open at first.
    pub dialog: Option<DialogId>,
    pub gradebook: GradebookStatus,
    /// Has the student correct the id that they typed, and takes their work so far.
    pub correct_id: Option<Callback<Option<GameState>>>,
    /// Closes the puzzle and removes the student's work, unless a set does that.
    pub finish: Option<Callback<()>>,
}

/// A game's window: its heading, its board, what is said about it, and the buttons.
#[component]
pub fn Puzzle(props: &PuzzleProps) -> Html {
    let PuzzleProps {
        view,
        link,
        opened,
        loaded,
        dialog: first_dialog,
        gradebook,
        correct_id,
        finish,
    } = props;
    let (view, host) = (*view, use_host());
    let session = use_reducer(|| {
        let is_coached = view.profile().has_coach && coaching::is_on(STORES.tab, link);
        let start = StartOptions { has_gradebook: host.doubts_saves(), is_coached };
        Session::new(view, link.clone(), Opened::clone(opened), start)
    });
    let dispatcher = session.dispatcher();
    let act = use_callback((), move |action, ()| dispatcher.dispatch((action, clock::now())));
    let open_dialog = use_state_eq(|| first_dialog.clone());
    let setter = open_dialog.setter();
    let show = use_callback((), move |dialog, ()| setter.set(dialog));
    let context = GameContext::new(view, &session, act.clone(), show);

    use_title(&context.title());
    let save_status = use_autosave(&context, loaded);
    let save_status = if use_level_stars(&session) { SaveStatus::Failed } else { save_status };
    use_address(&session);
    use_effect_with(
        (session.timeline.link_in_force(), session.help.is_coached),
        |(link, is_on)| {
            coaching::note(STORES.tab, link, *is_on);
        },
    );
    use_session_solver(&session, &act);
    use_reporting(&context, gradebook);
    use_shortcuts(&context);
    use_board_keys(&context);
    use_visibility(&act);
    use_sounds(&session.announcement);
    use_dropped_boards(&context, open_dialog.as_ref());
    let hear = use_typed_lines(&context);

    let play = session.play();
    let size = play.current().size();
    // A board of a new size takes the focus that the old one had.
    use_on_change(size, |_| dom::recover_focus());
    let is_still = !use_settings().is_on(ANIMATION);
    // A frame that no platform saves for. A set speaks of that in its list.
    let is_adrift = host.is_present() && !host.is_part() && gradebook.is_silent();
    let aspect = size.map(|size| format!("--aspect:calc({}/{})", size.cols, size.rows));
    let class = classes!(
        "puzzle",
        (session.timeline.trial_depth() > 0).then_some("trying"),
        session.ending.is_shown.then_some("with-card"),
        is_still.then_some("still"),
    );
    html! {
        <main
            {class}
            ~style={aspect.unwrap_or_default()}
            data-game={play.game().name}
            data-board={play.current().to_string()}
            data-status={play.status().name()}
            data-moves={play.moves().to_string()}
            data-stars={session.stars().map(|stars| stars.to_string())}
            data-gradebook={assignment_bar::attribute(&session, gradebook)}
        >
            <Header ..context.clone() />
            if session.is_assignment() { { assignment_bar(&context, gradebook, correct_id.as_ref()) } }
            // A board of another size gets a new stage, so no cell that a view holds outlives it.
            <div key={size.map(|size| size.to_string()).unwrap_or_default()} class="stage">
                { view.stage(context.stage.clone()) }
            </div>
            <div class="panel">
                <Toolbar ..ToolbarProps::of(&context) />
                <div class="messages">
                    <TypedInput {view} hear={&hear} has_ended={session.ending.is_shown} />
                    // After the line, which Orca would otherwise enter in silence.
                    { read_button(&hear) }
                    { warnings(&context, save_status, gradebook, is_adrift) }
                    if session.ending.is_shown {
                        <ResultCard ..context.clone() />
                    } else {
                        { instructions(&session) }
                    }
                    <RulesStrip ..context.clone() />
                    <StatusLine ..context.clone() />
                    if is_adrift && session.is_assignment() && link.is_fixed() {
                        <p class="note own-tab">
                            { t_html!("assignment-keep-work"; link = own_tab_link(&session.work_record())) }
                        </p>
                    }
                </div>
            </div>
            if !is_still { { confetti(&session) } }
            if let (Some(DialogId::Finish), Some(onfinish)) = (&*open_dialog, finish) {
                <FinishDialog
                    record={session.work_record()}
                    delivery={assignment_bar::delivery(&session, gradebook)}
                    takes_others={link.student().is_none() && !gradebook.owns_saves}
                    {onfinish}
                    onclose={context.close()}
                />
            } else if let Some(id) = &*open_dialog {
                { dialog(id.clone(), &context) }
            }
        </main>
    }
}

/// In a game for speed, readies each new board for its letter keys, which need the focus.
#[hook]
fn use_board_keys(context: &GameContext) {
    let GameContext { view, session, .. } = context;
    let is_wanted = view.profile().is_for_speed && !session.link().settings().is_embedded;
    let new_board = (is_wanted && session.timeline.change == Change::Loaded)
        .then_some(session.timeline.revision);
    use_effect_with(new_board, |new_board| {
        if new_board.is_some() {
            dom::offer_board();
        }
    });
}

/// Has the address follow the player from the link's board to a new one, and back. Each is a step
/// in the browser's history.
#[hook]
fn use_address(session: &Session) {
    let link = session.timeline.link_in_force();
    let is_practice = session.timeline.is_practice();
    let is_first = use_mut_ref(|| true);
    use_effect_with(is_practice, move |_| match is_first.replace(false) {
        _ if link.settings().is_embedded => {}
        // A step here would lead Back to a link that leaves at once again.
        true if is_practice => address::replace_fragment(&link.to_string()),
        true => {}
        false => address::push_fragment(&link.to_string()),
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
