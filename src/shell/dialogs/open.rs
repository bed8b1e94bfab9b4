use ninefold_core::{Reading, Refusal};
use web_sys::File;
use yew::platform::spawn_local;
use yew::prelude::*;

use crate::components::{
    Alert, Button, Choice, Dialog, FileButton, Kind, Selects, TextArea, lists,
};
use crate::platform::{address, files};
use crate::session::{Action, AnyOptions, opening};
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
    /// What was dropped or pasted on the page, which is opened at once.
    pub brought: Option<Brought>,
}

/// Opens a board that is typed, pasted, dropped or chosen. What was entered stays if it is refused.
#[component]
pub fn Open(OpenProps { panel, brought }: &OpenProps) -> Html {
    let view = panel.sitting.view;
    let form = use_state_eq(|| Form {
        text: String::new(),
        setup: Setup::Listed(AnyOptions::default()),
        typed_setup: String::new(),
        problem: None,
    });

    let open = Callback::from({
        let (form, panel) = (form.clone(), panel.clone());
        move |text: String| {
            let entered = Form { text, ..Form::clone(&form) };
            let next = match route::elsewhere(view.profile().game, &entered.text) {
                Some(link) => link.map(|to| Callback::from(move |()| address::go_to(&to))),
                None => entered.read(view).map(|read| panel.sitting.doing(Action::Open(read))),
            };
            match next {
                Ok(next) => panel.closing(next).emit(()),
                Err(problem) => form.set(Form { problem: Some(problem), ..entered }),
            }
        }
    });
    let open_file = Callback::from({
        let (form, open) = (form.clone(), open.clone());
        move |file: File| spawn_local(open_file(file, form.clone(), open.clone()))
    });
    use_effect_with(brought.clone(), {
        let (open, open_file) = (open.clone(), open_file.clone());
        move |brought| match brought.clone() {
            Some(Brought::File(file)) => open_file.emit(file),
            Some(Brought::Text(text)) => open.emit(text),
            None => {}
        }
    });

    let example = view.profile().example;
    let typed = view.profile().typed_setup.filter(|typed| form.setup == Setup::Typed(typed.option));
    let onsetup = editing(&form, |form, setup| form.setup = setup);
    let text = form.text.clone();
    html! {
        <Dialog title="Open a board" onclose={panel.close()}>
            <TextArea
                label="Type, paste or drop a board"
                {example}
                value={text.clone()}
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
            <Alert problem={form.problem.clone()} />
            <footer>
                <FileButton label="Choose a file" onfile={open_file} />
                <Button
                    label="Open"
                    kind={Kind::Primary}
                    onclick={open.reform(move |()| text.clone())}
                />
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

async fn open_file(file: File, form: UseStateHandle<Form>, open: Callback<String>) {
    match files::read_board(&file).await {
        Ok(text) => open.emit(text),
        Err(problem) => form.set(Form { problem: Some(problem), ..Form::clone(&form) }),
    }
}
