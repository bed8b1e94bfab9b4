//! The menu, and the dialogs behind it.

mod aids;
mod answer;
mod finish;
mod how_to_play;
mod language;
mod links;
mod menu;
mod new_game;
mod open;
mod review;
mod settings;
mod share;

pub use aids::{AidProps, Aids};
pub use finish::{ConfirmRemoval, FINISH, FinishDialog};
pub use links::lessons_link;

use ninefold_core::ImportedBoard;
use web_sys::File;
use yew::prelude::*;

use crate::controls::use_dropped;
use crate::results::LastResult;
use crate::session::Action;
use crate::view::{DialogId, Dropped, GameContext};

/// Has a board or a picture that is dropped or pasted on the page open the dialog that takes it,
/// unless another dialog is `open`.
#[hook]
pub fn use_dropped_boards(context: &GameContext, open: Option<&DialogId>) {
    let show = &context.show;
    let is_free = matches!(open, None | Some(DialogId::Open(_)));
    let takes_boards = is_free && !context.link_settings().is_embedded;
    let onfile = {
        let (view, show) = (context.view, show.clone());
        move |file: File| {
            if is_free && view.profile().picture.is_some() && file.type_().starts_with("image/") {
                show.emit(Some(DialogId::Picture(Some(file))));
            } else if takes_boards {
                show.emit(Some(DialogId::Open(Some(Dropped::File(file)))));
            }
        }
    };
    let ontext = {
        let (context, show, is_closed) = (context.clone(), show.clone(), open.is_none());
        move |text: String| match own_board(&context, &text).filter(|_| is_closed) {
            _ if !takes_boards => {}
            Some(imported) => context.doing(Action::Open(imported)).emit(()),
            None => show.emit(Some(DialogId::Open(Some(Dropped::Text(text))))),
        }
    };
    use_dropped(onfile.into(), ontext.into());
}

pub fn dialog(id: DialogId, context: &GameContext) -> Html {
    let context = context.clone();
    let (profile, state, close) = (context.view.profile(), context.stage.clone(), context.close());
    match id {
        DialogId::Menu => menu::menu(&context),
        DialogId::NewGame => html! { <new_game::NewGame ..context /> },
        DialogId::HowToPlay => how_to_play::how_to_play(&context, false),
        DialogId::Keys => how_to_play::how_to_play(&context, true),
        DialogId::LastResult => html! { <LastResult ..context /> },
        // The window draws it, since only that knows of the gradebook.
        DialogId::Finish => Html::default(),
        DialogId::Settings => html! { <settings::SettingsDialog ..context /> },
        DialogId::Share => html! { <share::Share ..context /> },
        DialogId::Open(brought) => html! { <open::Open {context} {brought} /> },
        DialogId::Review(round) => html! { <review::ReviewDialog {context} {round} /> },
        DialogId::Picture(file) => {
            profile.picture.map(|draw| draw(state, file, close)).unwrap_or_default()
        }
        DialogId::Editor => {
            profile.editor.map(|editor| (editor.dialog)(state, close)).unwrap_or_default()
        }
        DialogId::Tool(index) => (profile.tools[index].dialog)(state, close),
    }
}

/// The board that `text` is, letter for letter as Ninefold writes it. So it needs no preview.
fn own_board(context: &GameContext, text: &str) -> Option<ImportedBoard> {
    let (text, view) = (text.trim(), context.view);
    let start = view.profile().game.parse(text, context.setup().params()).ok()?;
    let is_exact = start.to_string() == text && view.fault(&*start).is_none();
    is_exact.then(|| ImportedBoard { start, progress: String::new(), notices: Vec::new() })
}
