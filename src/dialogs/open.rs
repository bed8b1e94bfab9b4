use std::cell::OnceCell;
use std::rc::Rc;

use ninefold_core::text::check_length;
use ninefold_core::{ImportedBoard, Playthrough, Refusal};
use ninefold_language::{Words, in_english, t};
use ninefold_protocol::Decode;
use web_sys::File;
use yew::platform::spawn_local;
use yew::prelude::*;

use super::answer::PastedAnswer;
use crate::browser::solver::{SolverAnswer, use_solver};
use crate::browser::{address, files};
use crate::controls::{
    Alert, Button, ButtonStyle, Choice, Dialog, FileButton, Note, Selects, TextArea, lists,
};
use crate::route;
use crate::session::{Action, AnyOptions, opening};
use crate::view::{AnyView, Dropped, GameContext};

/// Where the board's setup, such as its goal, comes from.
#[derive(Clone, PartialEq)]
enum Setup {
    Listed(AnyOptions),
    /// From the second box, as the option of this name.
    Typed(&'static str),
}

#[derive(Clone, PartialEq)]
struct OpenForm {
    text: String,
    setup: Setup,
    typed_setup: String,
    /// The file that is being read, until the player puts something else into the box.
    file: Option<File>,
    /// Whether the text is finished, so that what is wrong with it is said. Any change clears it.
    is_whole: bool,
    /// Why a file couldn't be read. Any change clears it.
    problem: Option<Refusal>,
}

/// A change to the form.
enum Edit {
    Type(String),
    Paste(String),
    Choose(File),
    /// A file has been read, or has failed to be.
    Read(File, Result<String, Refusal>),
    Setup(Setup),
    TypeSetup(String),
    /// The player wants to open the text as it stands.
    Finish,
}

impl Reducible for OpenForm {
    type Action = Edit;

    fn reduce(self: Rc<Self>, edit: Edit) -> Rc<Self> {
        let form = Self { is_whole: false, problem: None, ..Self::clone(&self) };
        Rc::new(match edit {
            Edit::Read(file, _) if form.file.as_ref() != Some(&file) => return self,
            Edit::Type(text) => Self { text, file: None, ..form },
            Edit::Paste(text) | Edit::Read(_, Ok(text)) => {
                Self { text, file: None, is_whole: true, ..form }
            }
            Edit::Read(_, Err(problem)) => Self { problem: Some(problem), file: None, ..form },
            Edit::Choose(file) => Self { file: Some(file), ..form },
            Edit::Setup(setup) => Self { setup, ..form },
            Edit::TypeSetup(typed_setup) => Self { typed_setup, ..form },
            Edit::Finish => Self { is_whole: true, ..form },
        })
    }
}

impl OpenForm {
    fn read(&self, view: &dyn AnyView) -> Result<ImportedBoard, Refusal> {
        let setup = match &self.setup {
            Setup::Listed(options) => options.clone(),
            Setup::Typed(option) => AnyOptions::entered(option, &self.typed_setup),
        };
        let imported = opening::read(view.profile().game, &self.text, &setup)?;
        view.fault(&*imported.start).map_or(Ok(imported), Err)
    }

    /// The game's setups, and the `current` one if it isn't among them.
    fn setup_choice(&self, view: &dyn AnyView, current: AnyOptions) -> Option<Choice<Setup>> {
        let mut choice = view.setup()?;
        if !choice.clone().into_values().contains(&current) {
            choice = choice.or("current", t!("dialogs-open-same-setup"), current);
        }
        let mut choice = choice.map(Setup::Listed);
        if let Some(typed) = view.profile().typed_setup {
            choice = choice.or("board", typed.entry.text(), Setup::Typed(typed.option));
        }
        Some(choice.selecting(&self.setup))
    }
}

#[derive(PartialEq, Properties)]
pub struct OpenProps {
    pub context: GameContext,
    /// What was dropped or pasted on the page, which fills the box.
    pub brought: Option<Dropped>,
}

/// Shows a board that is typed, pasted, dropped or chosen as it was read, and then opens it.
/// An answer is played through. What was entered stays if it is refused.
#[component]
pub fn Open(OpenProps { context, brought }: &OpenProps) -> Html {
    let view = context.view;
    let form = use_reducer_eq(|| OpenForm {
        text: String::new(),
        setup: Setup::Listed(context.setup()),
        typed_setup: String::new(),
        file: None,
        is_whole: false,
        problem: None,
    });
    let dispatcher = form.dispatcher();
    let edit = Callback::from(move |edit| dispatcher.dispatch(edit));

    let game = view.profile().game;
    let session = &context.session;
    let answer = use_memo(form.text.clone(), |text| PastedAnswer::read(session, text));
    let imported = use_memo(OpenForm::clone(&form), |form| form.read(view));
    let going = |to: &str| {
        let to = to.to_string();
        context.closing(Callback::from(move |()| address::go_to(&to)))
    };
    let played = answer.as_ref().as_ref().filter(|it| it.is_meant(imported.is_ok()));
    let open = match (route::elsewhere(game, &form.text), played, &*imported) {
        (Some(link), ..) => link.map(|to| going(&to)),
        (None, Some(answer), _) => Ok(going(&answer.address)),
        (None, None, read) => {
            read.clone().map(|it| context.closing(context.doing(Action::Open(it))))
        }
    };
    let problem = form.problem.clone().or(open.clone().err().filter(|_| form.is_whole));
    let open = open.unwrap_or_else(|_| edit.reform(|()| Edit::Finish));
    use_board_file(form.file.clone(), edit.clone());
    let is_reading = form.file.is_some();
    let fill = edit.clone();
    use_effect_with(brought.clone(), move |brought| match brought.clone() {
        Some(Dropped::File(file)) => fill.emit(Edit::Choose(file)),
        Some(Dropped::Text(text)) => fill.emit(Edit::Paste(text)),
        None => {}
    });
    let preview = match (played, &*imported) {
        (Some(answer), _) => {
            html! { <Note text={t!("dialogs-open-answer", moves = answer.moves)} /> }
        }
        (None, Ok(imported)) => preview(view, imported.clone()),
        (None, Err(_)) => Html::default(),
    };
    let as_answer =
        answer.as_ref().as_ref().filter(|_| played.is_none()).map(|it| going(&it.address));

    let example = view.profile().example;
    let typed = view.profile().typed_setup.filter(|typed| form.setup == Setup::Typed(typed.option));
    let onsetup = edit.reform(Edit::Setup);
    html! {
        <Dialog title={t!("dialogs-open-title")} onclose={context.close()}>
            <TextArea
                label={t!("dialogs-open-text")}
                {example}
                value={form.text.clone()}
                oninput={edit.reform(Edit::Type)}
            />
            <Selects lists={lists(form.setup_choice(view, context.setup()), &onsetup)} />
            if let Some(typed) = typed {
                <TextArea
                    label={typed.label.text()}
                    {example}
                    value={form.typed_setup.clone()}
                    oninput={edit.reform(Edit::TypeSetup)}
                />
            }
            <div aria-live="polite">{ preview }</div>
            if is_reading { <progress aria-label={t!("dialogs-open-reading")} /> }
            <Alert {problem} />
            <footer>
                <FileButton label={t!("dialogs-open-file")} onfile={edit.reform(Edit::Choose)} />
                if let Some(onclick) = as_answer { <Button label={t!("dialogs-open-as-answer")} {onclick} /> }
                <Button label={t!("dialogs-open-confirm")} kind={ButtonStyle::Primary} disabled={is_reading} onclick={open} />
            </footer>
        </Dialog>
    }
}

/// Reads a board's `file`, has the solver decode it, and tells the form how that ended.
#[hook]
fn use_board_file(file: Option<File>, edit: Callback<Edit>) {
    const SECONDS: u32 = 10;
    // Each file gets a place of its own for its bytes, so a slow one can't displace a later one.
    let bytes = use_memo(file.clone(), |_| OnceCell::new());
    let redraw = use_force_update();
    let (place, fail) = (bytes.clone(), edit.clone());
    use_effect_with(file.clone(), move |file| {
        let Some(file) = file.clone() else { return };
        spawn_local(async move {
            match files::read_bytes(&file, files::BOARD_MEGABYTES).await {
                Ok(read) => {
                    place.get_or_init(|| Decode(read));
                    redraw.force_update();
                }
                Err(fault) => fail.emit(Edit::Read(file, Err(fault))),
            }
        });
    });
    let hear = move |answer: SolverAnswer<String>| {
        let text = answer.finding.map_err(|failure| failure.refusal());
        let text = text.and_then(|text| check_length(text.len()).map(|()| text));
        if let Some(file) = file.clone() {
            edit.emit(Edit::Read(file, text));
        }
    };
    use_solver(bytes.get(), SECONDS, hear.into());
}

/// The board as it was read, in a picture and as Ninefold writes it, and what was done to read it.
fn preview(view: &dyn AnyView, imported: ImportedBoard) -> Html {
    let notices = imported.notices.clone();
    let Ok(play) = Playthrough::open(view.profile().game, imported) else { return Html::default() };
    let board = play.current().to_string();
    let heading = match play.current().size() {
        Some(size) => t!("dialogs-open-read-size", size),
        None => t!("dialogs-open-read").into(),
    };
    html! {
        <section class="as-read" aria-label={t!("dialogs-open-preview")}>
            <span class="thumbnail" aria-hidden="true">{ view.thumbnail(&play) }</span>
            <div>
                <h3>{ heading }</h3>
                <code dir="ltr">{ board }</code>
                for notice in notices { <Note text={in_english(&notice)} /> }
            </div>
        </section>
    }
}
