use ninefold_app::browser::solver::use_answer;
use ninefold_app::controls::{Note, TextField};
use ninefold_core::Link;
use ninefold_language::Words;
use ninefold_protocol::class::CountBoards;
use yew::prelude::*;

/// A class should get at least this share of different boards, in hundredths.
pub const MIN_DISTINCT_PERCENT: usize = 90;

/// How long to deal for. Other questions to the solver wait meanwhile.
const SECONDS: u32 = 10;

#[derive(PartialEq, Properties)]
pub struct BoardCountNoteProps {
    /// The puzzle, if the form makes one.
    pub link: Option<Link>,
    /// Whether each student gets a board of their own. The class's size is kept meanwhile.
    pub is_shown: bool,
}

/// Deals to an imagined class, and says how many different boards that gave.
#[component]
pub fn BoardCountNote(BoardCountNoteProps { link, is_shown }: &BoardCountNoteProps) -> Html {
    let size = use_state_eq(|| "200".to_string());
    let students =
        size.trim().parse().ok().filter(|it| (1..=CountBoards::MAX_STUDENTS).contains(it));
    let question = link.as_ref().filter(|_| *is_shown).zip(students);
    let question = question.map(|(link, students)| CountBoards::new(link, students));
    let count = use_answer(question.as_ref(), SECONDS).filter(|it| it.is_last).map(|it| it.finding);
    if !is_shown {
        return Html::default();
    }

    let remark = match (students, count) {
        (None, _) => {
            html! { <Note text={format!("Give a number from 1 to {}.", CountBoards::MAX_STUDENTS)} /> }
        }
        (Some(students), Some(Ok(Some(boards)))) => {
            let text = format!("Dealing to {students} students gave {boards} different boards.");
            match boards * 100 < students * MIN_DISTINCT_PERCENT {
                true => html! {
                    <p class="note warning">
                        { text }{ " That is too few: choose a larger or a harder board." }
                    </p>
                },
                false => html! { <Note {text} /> },
            }
        }
        (Some(students), Some(Ok(None))) => {
            let text = format!(
                "The different boards weren't counted: dealing to {students} students takes more \
                 than {SECONDS} seconds."
            );
            html! { <Note {text} /> }
        }
        (Some(_), Some(Err(failure))) => {
            html! { <Note text={format!("The different boards weren't counted. {}", failure.words())} /> }
        }
        (Some(_), None) if question.is_some() => {
            html! { <Note text="Counting the different boards…" /> }
        }
        (Some(_), None) => Html::default(),
    };
    html! {
        <div class="variety">
            <TextField label="Class size" value={(*size).clone()} oninput={move |text| size.set(text)} />
            <div aria-live="polite">{ remark }</div>
        </div>
    }
}
