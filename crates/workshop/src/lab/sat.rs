//! The SAT part: Light Up's clauses cell by cell, and a solver's answer on the board.

use ninefold_app::components::{Alert, Board, Button, Grid, Icon, Input, Kind, Note};
use ninefold_app::games::lightup::faces;
use ninefold_app::platform::{events, files};
use ninefold_app::words::count;
use ninefold_core::Refusal;
use ninefold_core::lightup::cnf::{self, Clause, Rule};
use ninefold_core::lightup::{self, Answer, Fault, Field, LightUp};
use yew::prelude::*;

use super::encoding::Encoding;
use super::widgets::{card, grouped, table};

/// How many broken rules are listed. All are marked on the board.
const FAULTS_LISTED: usize = 12;

#[derive(PartialEq, Properties)]
pub(super) struct ClausesProps {
    /// The puzzle, perhaps with a player's lights.
    pub given: lightup::Board,
}

#[component]
pub(super) fn Clauses(ClausesProps { given }: &ClausesProps) -> Html {
    let puzzle = use_memo((), |()| given.without_lights());
    // A player's lights are an assignment too.
    let lights = use_state(|| Some(given.lights().collect::<Vec<_>>()).filter(|it| !it.is_empty()));
    let judged = use_memo((*lights).clone(), |lights| lights.as_ref().map(|it| puzzle.judge(it)));
    let (board, faults) = (*judged).as_ref().map_or((&*puzzle, &[][..]), |(it, all)| (it, all));
    let is_clue = |field: &Field| matches!(field, Field::Clue(_));
    // A cell, and perhaps one of its clauses.
    let picked = use_state_eq(|| (puzzle.fields().iter().position(is_clue).unwrap_or(0), None));
    let (cell, chosen) = *picked;
    let clauses = cnf::clauses_of(&puzzle, cell);

    let grid = grid(board, faults, cell, &clauses, chosen);
    let pick = picked.setter();
    let oninput = move |input| {
        if let Input::Cursor(cell) | Input::Activate(cell) = input {
            pick.set((cell, None));
        }
    };
    let item = |(index, clause): (usize, &Clause)| {
        let pick = picked.setter();
        let choose = Callback::from(move |()| pick.set((cell, Some(index))));
        let holds = lights.as_ref().map(|lights| {
            clause.literals.iter().any(|&it| lights.contains(&cnf::cell_of(it)) == (it > 0))
        });
        html! {
            <li>
                <button
                    type="button"
                    aria-current={(chosen == Some(index)).then_some("true")}
                    onclick={choose.reform(drop)}
                    onfocus={choose.reform(drop)}
                >
                    <code>{ formula(clause) }</code>
                    if let Some(holds) = holds {
                        <b class={if holds { "holds" } else { "fails" }}>{ holds.to_string() }</b>
                    }
                    <span>{ clause.describe(&puzzle) }</span>
                </button>
            </li>
        }
    };
    let (place, variable) = (puzzle.size().place(cell), cnf::variable(cell));
    let list = html! {
        <>
            <p role="status">
                { format!("Variable {variable} says “a light at {place}”. ") }
                { format!("The cell gives {}.", count(clauses.len(), "clause", "clauses")) }
            </p>
            <ul class="lab-clauses">{ for clauses.iter().enumerate().map(item) }</ul>
        </>
    };
    let drawn = html! {
        <>
            <div class="lab-board">
                <Board {grid} label="Light Up board" class="lightup" {oninput} />
            </div>
            <Note text="Pick a cell or a clue. The small numbers are variables." />
        </>
    };
    let described = judged.is_some().then(|| {
        let listed = faults.iter().take(FAULTS_LISTED).map(|fault| fault.describe(puzzle.size()));
        (faults.len(), listed.collect())
    });
    let setter = lights.setter();
    let onlights = Callback::from(move |lights| setter.set(lights));
    html! {
        <div class="lab-columns even">
            { card("Board", "", drawn) }
            { card("Clauses", "", list) }
            <div class="lab-stack">
                <Encoding puzzle={(*puzzle).clone()} onlights={&onlights} />
                <Formula puzzle={(*puzzle).clone()} />
            </div>
            <Output puzzle={(*puzzle).clone()} faults={described} {onlights} />
        </div>
    }
}

/// `3 ∨ ¬7`.
fn formula(clause: &Clause) -> String {
    let literals: Vec<String> = clause.literals.iter().map(|&it| literal(it)).collect();
    if literals.is_empty() { "(empty)".into() } else { literals.join(" ∨ ") }
}

fn literal(literal: i32) -> String {
    format!("{}{}", if literal < 0 { "¬" } else { "" }, literal.abs())
}

/// The board, with the literals of the `chosen` clause on it, or else the variables of all.
fn grid(
    board: &lightup::Board,
    faults: &[Fault],
    picked: usize,
    clauses: &[Clause],
    chosen: Option<usize>,
) -> Grid {
    let area = board.size().area();
    let (mut literals, mut is_broken) = (vec![0; area], vec![false; area]);
    for (_, clause) in
        clauses.iter().enumerate().filter(|(index, _)| chosen.is_none_or(|it| it == *index))
    {
        for &it in &clause.literals {
            literals[cnf::cell_of(it)] = if chosen.is_some() { it } else { it.abs() };
        }
    }
    faults.iter().flat_map(|fault| fault.cells()).for_each(|cell| is_broken[cell] = true);
    let position = LightUp::new(board.clone());
    let face = faces(&position, true);
    Grid::new(board.size(), |cell| {
        let mut face = face(cell);
        let mut mark = |class: &str, said: &str| {
            face.class = format!("{} {class}", face.class).into();
            face.label = format!("{}, {said}", face.label).into();
        };
        if cell == picked {
            mark("picked", "picked");
        }
        if is_broken[cell] {
            mark("at-fault", "breaks a rule");
        }
        if literals[cell] != 0 {
            let said = match literals[cell] < 0 {
                true => format!("not variable {}", cnf::variable(cell)),
                false => format!("variable {}", cnf::variable(cell)),
            };
            mark("in-clause", &said);
            let chip = html! { <span class="lab-chip">{ literal(literals[cell]) }</span> };
            face.content = html! { <>{ face.content }{ chip }</> };
        }
        face
    })
}

#[derive(PartialEq, Properties)]
struct FormulaProps {
    puzzle: lightup::Board,
}

#[component]
fn Formula(FormulaProps { puzzle }: &FormulaProps) -> Html {
    let counts = cnf::counts(puzzle);
    let named =
        Rule::ALL.map(Rule::title).into_iter().zip(counts).chain([("All", counts.iter().sum())]);
    let rows = named.map(|(title, count)| vec![title.into(), grouped(count as u64)]);
    let (board, variables) = (puzzle.clone(), grouped(puzzle.size().area() as u64));
    let save =
        move |()| files::download("lightup.cnf", "text/plain", cnf::dimacs(&board).as_bytes());
    let content = html! {
        <>
            { table("Clauses by rule", &["Rule", "Clauses"], rows) }
            <div class="row">
                <Button label="Download DIMACS" icon={Icon::Download} onclick={save} />
                <Note text={format!("{variables} variables, one a cell.")} />
            </div>
        </>
    };
    card("The whole formula", "", content)
}

#[derive(PartialEq, Properties)]
struct OutputProps {
    puzzle: lightup::Board,
    /// If there are lights: how many rules they break, and the first of those in words.
    faults: Option<(usize, Vec<String>)>,
    onlights: Callback<Option<Vec<usize>>>,
}

#[component]
fn Output(OutputProps { puzzle, faults, onlights }: &OutputProps) -> Html {
    let text = use_state(String::new);
    // Whether the output says "unsatisfiable", or why it can't be read.
    let read = use_state(|| Ok::<bool, Refusal>(false));
    let show = Callback::from({
        let (puzzle, text, read, onlights) =
            (puzzle.clone(), text.clone(), read.clone(), onlights.clone());
        move |()| {
            let answer = Answer::read(&puzzle, &text);
            read.set(answer.as_ref().map(|it| *it == Answer::Unsolvable).map_err(Refusal::clone));
            match answer {
                Ok(Answer::Lights(cells)) => onlights.emit(Some(cells)),
                Ok(Answer::Unsolvable) => onlights.emit(None),
                Err(_) => {}
            }
        }
    });
    let verdict = match faults {
        Some((0, _)) => "Every clause is true: these lights solve the puzzle.".into(),
        Some((all, _)) => format!(
            "These lights break the rules in {}, marked on the board.",
            count(*all, "place", "places")
        ),
        None if *read == Ok(true) => {
            "The solver says that there is no solution, so there are no lights to show.".into()
        }
        None => String::new(),
    };
    let typed = text.setter();
    let content = html! {
        <>
            <div class="field">
                <label for="lab-output">{ "A SAT solver's output" }</label>
                <textarea
                    id="lab-output"
                    rows="3"
                    spellcheck="false"
                    placeholder={"s SATISFIABLE\nv 1 -2 -3 … 0"}
                    oninput={move |event: InputEvent| typed.set(events::value(&event))}
                />
            </div>
            <div class="row">
                <Button
                    label="Show on the board"
                    icon={Icon::Eye}
                    kind={Kind::Primary}
                    disabled={text.trim().is_empty()}
                    onclick={show}
                />
                <Button
                    label="Clear the lights"
                    icon={Icon::Close}
                    disabled={faults.is_none()}
                    onclick={onlights.reform(|()| None)}
                />
            </div>
            <Alert problem={(*read).clone().err()} />
            <p role="status">{ verdict }</p>
            if let Some((1.., listed)) = faults {
                <ul class="lab-faults">for fault in listed { <li>{ fault }</li> }</ul>
            }
        </>
    };
    card("Check an answer", "", content)
}
