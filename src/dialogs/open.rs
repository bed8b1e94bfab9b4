use ninefold_core::text::check_length;
use ninefold_core::{ImportedBoard, Playthrough, Refusal};
use ninefold_protocol::Decode;
use web_sys::File;
use yew::prelude::*;

use super::answer::PastedAnswer;
use crate::browser::events::spawning;
use crate::browser::solver::{SolverAnswer, use_solver};
use crate::browser::{address, files};
use crate::controls::{
    Alert, Button, ButtonStyle, Choice, Dialog, FileButton, Note, Selects, TextArea, lists,
};
use crate::format;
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
    /// Whether the text is finished, so that what is wrong with it is said. Any change clears it.
    is_whole: bool,
    /// Why a file couldn't be read. Any change clears it.
    problem: Option<Refusal>,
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

    fn setup_choice(&self, view: &dyn AnyView) -> Option<Choice<Setup>> {
        let mut choice = view.setup()?.map(Setup::Listed);
        if let Some(typed) = view.profile().typed_setup {
            choice = choice.or("board", typed.entry, Setup::Typed(typed.option));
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
    let form = use_state_eq(|| OpenForm {
        text: String::new(),
        setup: Setup::Listed(AnyOptions::default()),
        typed_setup: String::new(),
        is_whole: false,
        problem: None,
    });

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
    let open = open.unwrap_or_else(|_| editing(&form, |form, ()| form.is_whole = true));
    let fill = editing(&form, |form, text: Result<String, Refusal>| match text {
        Ok(text) => (form.text, form.is_whole) = (text, true),
        Err(problem) => form.problem = Some(problem),
    });
    let (onfile, is_reading) = use_board_file(fill.clone());
    use_effect_with(brought.clone(), {
        let onfile = onfile.clone();
        move |brought| match brought.clone() {
            Some(Dropped::File(file)) => onfile.emit(file),
            Some(Dropped::Text(text)) => fill.emit(Ok(text)),
            None => {}
        }
    });
    let preview = match (played, &*imported) {
        (Some(answer), _) => {
            let moves = format::moves(answer.moves);
            html! { <Note text={format!("This is an answer to your board. Open plays {moves} of it, from the start.")} /> }
        }
        (None, Ok(imported)) => preview(view, imported.clone()),
        (None, Err(_)) => Html::default(),
    };
    let as_answer =
        answer.as_ref().as_ref().filter(|_| played.is_none()).map(|it| going(&it.address));

    let example = view.profile().example;
    let typed = view.profile().typed_setup.filter(|typed| form.setup == Setup::Typed(typed.option));
    let onsetup = editing(&form, |form, setup| form.setup = setup);
    html! {
        <Dialog title="Open a board" onclose={context.close()}>
            <TextArea
                label="Type, paste or drop a board"
                {example}
                value={form.text.clone()}
                oninput={editing(&form, |form, text| form.text = text)}
            />
            <Selects lists={lists(form.setup_choice(view), &onsetup)} />
            if let Some(typed) = typed {
                <TextArea
                    label={typed.label}
                    {example}
                    value={form.typed_setup.clone()}
                    oninput={editing(&form, |form, text| form.typed_setup = text)}
                />
            }
            <div aria-live="polite">{ preview }</div>
            if is_reading { <progress aria-label="Reading the file" /> }
            <Alert {problem} />
            <footer>
                <FileButton label="Choose a file" {onfile} />
                if let Some(onclick) = as_answer { <Button label="Play as an answer" {onclick} /> }
                <Button label="Open" kind={ButtonStyle::Primary} disabled={is_reading} onclick={open} />
            </footer>
        </Dialog>
    }
}

/// A callback that reads a board's file, and passes its text to `fill`. Also gives whether it is
/// doing so now.
#[hook]
fn use_board_file(fill: Callback<Result<String, Refusal>>) -> (Callback<File>, bool) {
    const SECONDS: u32 = 10;
    let undecoded = use_state(|| None::<Decode>);
    let is_reading = use_state_eq(|| false);
    let (setter, reading) = (undecoded.setter(), is_reading.setter());
    let finish = fill.reform(move |text| {
        setter.set(None);
        reading.set(false);
        text
    });
    let hear = finish.reform(|answer: SolverAnswer<String>| {
        let text = answer.finding?;
        check_length(text.len()).map(|()| text)
    });
    use_solver(undecoded.as_ref(), SECONDS, hear);

    let (setter, reading) = (undecoded.setter(), is_reading.setter());
    let onfile = spawning(async move |file| {
        reading.set(true);
        match files::read_bytes(&file, files::BOARD_MEGABYTES).await {
            Ok(bytes) => setter.set(Some(Decode(bytes))),
            Err(fault) => finish.emit(Err(fault)),
        }
    });
    (onfile, *is_reading)
}

fn editing<T: 'static>(form: &UseStateHandle<OpenForm>, edit: fn(&mut OpenForm, T)) -> Callback<T> {
    let form = form.clone();
    Callback::from(move |value| {
        let mut edited = OpenForm { is_whole: false, problem: None, ..OpenForm::clone(&form) };
        edit(&mut edited, value);
        form.set(edited);
    })
}

/// The board as it was read, in a picture and as Ninefold writes it, and what was done to read it.
fn preview(view: &dyn AnyView, imported: ImportedBoard) -> Html {
    let notices = imported.notices.clone();
    let Ok(play) = Playthrough::open(view.profile().game, imported) else { return Html::default() };
    let board = play.current().to_string();
    let size = play.current().size().map(|size| format!(": {size}")).unwrap_or_default();
    html! {
        <section class="as-read" aria-label="The board as it was read">
            <span class="thumbnail" aria-hidden="true">{ view.thumbnail(&play) }</span>
            <div>
                <h3>{ format!("As it was read{size}") }</h3>
                <code>{ board }</code>
                for text in notices { <Note {text} /> }
            </div>
        </section>
    }
}
