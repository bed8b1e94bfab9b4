use ninefold_core::{Playthrough, Reading, Refusal};
use web_sys::File;
use yew::platform::spawn_local;
use yew::prelude::*;

use crate::components::{
    Alert, Button, Choice, Dialog, FileButton, Kind, Note, Selects, TextArea, lists,
};
use crate::platform::{address, files};
use crate::session::{Action, AnyOptions, opening};
use crate::shell::extras::Extras;
use crate::shell::panel::{Brought, PanelProps};
use crate::shell::route;
use crate::view::AnyView;

/// Where the board's setup, such as its goal, comes from.
#[derive(Clone, PartialEq)]
enum Setup {
    Listed(AnyOptions),
    /// From the second box, as the option of this name.
    Typed(&'static str),
}

/// What was entered.
#[derive(Clone, PartialEq)]
struct Form {
    text: String,
    setup: Setup,
    typed_setup: String,
    /// Why the board was refused. Any change clears it.
    problem: Option<Refusal>,
}

impl Form {
    fn read(&self, view: &dyn AnyView) -> Result<Reading, Refusal> {
        let setup = match &self.setup {
            Setup::Listed(options) => options.clone(),
            Setup::Typed(option) => AnyOptions::entered(option, &self.typed_setup),
        };
        let reading = opening::read(view.profile().game, &self.text, &setup)?;
        view.fault(&*reading.start).map_or(Ok(reading), Err)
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
    pub panel: PanelProps,
    /// What was dropped or pasted on the page, which fills the box.
    pub brought: Option<Brought>,
    pub extras: Extras,
}

/// Shows a board that is typed, pasted, dropped or chosen as it was read, and then opens it. What
/// was entered stays if it is refused.
#[component]
pub fn Open(OpenProps { panel, brought, extras }: &OpenProps) -> Html {
    let view = panel.sitting.view;
    let form = use_state_eq(|| Form {
        text: String::new(),
        setup: Setup::Listed(AnyOptions::default()),
        typed_setup: String::new(),
        problem: None,
    });

    let game = view.profile().game;
    let open = Callback::from({
        let (form, panel) = (form.clone(), panel.clone());
        move |()| {
            let next = match route::elsewhere(game, &form.text) {
                Some(link) => link.map(|to| Callback::from(move |()| address::go_to(&to))),
                None => form.read(view).map(|read| panel.sitting.doing(Action::Open(read))),
            };
            match next {
                Ok(next) => panel.closing(next).emit(()),
                Err(problem) => form.set(Form { problem: Some(problem), ..Form::clone(&form) }),
            }
        }
    });
    // A whole text that can't be read is refused at once. One that is being typed isn't.
    let fill = Callback::from({
        let form = form.clone();
        move |text: Result<String, Refusal>| {
            let mut filled = Form::clone(&form);
            let read = text.and_then(|text| {
                filled.text = text;
                route::elsewhere(game, &filled.text)
                    .map_or_else(|| filled.read(view).map(drop), |it| it.map(drop))
            });
            form.set(Form { problem: read.err(), ..filled });
        }
    });
    let onfile = Callback::from({
        let fill = fill.clone();
        move |file: File| {
            let fill = fill.clone();
            spawn_local(async move { fill.emit(files::read_board(&file).await) });
        }
    });
    use_effect_with(brought.clone(), {
        let onfile = onfile.clone();
        move |brought| match brought.clone() {
            Some(Brought::File(file)) => onfile.emit(file),
            Some(Brought::Text(text)) => fill.emit(Ok(text)),
            None => {}
        }
    });
    let preview = use_memo(Form::clone(&form), |form| {
        form.read(view).ok().map(|it| preview(view, *extras, it))
    });

    let example = view.profile().example;
    let typed = view.profile().typed_setup.filter(|typed| form.setup == Setup::Typed(typed.option));
    let onsetup = editing(&form, |form, setup| form.setup = setup);
    html! {
        <Dialog title="Open a board" onclose={panel.close()}>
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
            <div aria-live="polite">{ Option::clone(&preview) }</div>
            <Alert problem={form.problem.clone()} />
            <footer>
                <FileButton label="Choose a file" {onfile} />
                <Button label="Open" kind={Kind::Primary} onclick={open} />
            </footer>
        </Dialog>
    }
}

fn editing<T: 'static>(form: &UseStateHandle<Form>, edit: fn(&mut Form, T)) -> Callback<T> {
    let form = form.clone();
    Callback::from(move |value| {
        let mut edited = Form { problem: None, ..Form::clone(&form) };
        edit(&mut edited, value);
        form.set(edited);
    })
}

/// The board as it was read, in a picture and as Ninefold writes it, and what was done to read it.
fn preview(view: &dyn AnyView, extras: Extras, reading: Reading) -> Html {
    let notices = reading.notices.clone();
    let Ok(play) = Playthrough::open(view.profile().game, reading) else { return Html::default() };
    let board = play.current().to_string();
    let size = play.current().size().map(|size| format!(": {size}")).unwrap_or_default();
    html! {
        <section class="as-read" aria-label="The board as it was read">
            <span class="thumbnail" aria-hidden="true">{ extras.thumbnail(&play) }</span>
            <div>
                <h3>{ format!("As it was read{size}") }</h3>
                <code>{ board }</code>
                for text in notices { <Note {text} /> }
            </div>
        </section>
    }
}
