//! The SAT part: Light Up's clauses cell by cell, and a solver's answer on the board.

mod answer_check;
mod dropped_file;
mod encoding_check;
mod shown_lights;

use ninefold_app::board::{Board, Grid, Input};
use ninefold_app::browser::files;
use ninefold_app::controls::{Button, ButtonStyle, Icon, Note};
use ninefold_app::format::count;
use ninefold_app::games::lightup::faces;
use ninefold_core::lightup::cnf::{self, Clause, Rule};
use ninefold_core::lightup::{self, BrokenRule, Field, LightUp};
use yew::prelude::*;

pub(super) use dropped_file::DroppedFile;

use super::literals::{formula, marked, with_literal};
use super::retained::use_retained_state;
use super::widgets::{card, grouped, table};
use answer_check::AnswerCheck;
use encoding_check::EncodingCheck;
use shown_lights::{LightSource, ShownLights};

#[derive(PartialEq, Properties)]
pub(super) struct SatPartProps {
    /// The puzzle, perhaps with a player's lights.
    pub given: lightup::Board,
}

#[component]
pub(super) fn SatPart(SatPartProps { given }: &SatPartProps) -> Html {
    let puzzle = use_memo((), |()| given.without_lights());
    // A player's lights are an assignment too.
    let own = || ShownLights { source: LightSource::Player, cells: given.lights().collect() };
    let (shown, onshown) =
        use_retained_state(given.clone(), || Some(own()).filter(|it| !it.cells.is_empty()));
    let (source, lights) = shown.map(|it| (it.source, it.cells)).unzip();
    // A card may replace any lights, but takes away only its own.
    let onlights = |own: &[LightSource]| {
        let is_own = source.is_some_and(|source| own.contains(&source));
        let onshown = onshown.clone();
        Callback::from(move |lights: Option<ShownLights>| {
            if lights.is_some() || is_own {
                onshown.emit(lights);
            }
        })
    };
    let judged = use_memo(lights.clone(), |lights| lights.as_ref().map(|it| puzzle.judge(it)));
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
            <div class="row lab-decide">
                <p>{ source.map_or("No lights are shown.", |it| it.caption(faults.is_empty())) }</p>
                <Button
                    label="Clear the lights"
                    icon={Icon::Close}
                    kind={ButtonStyle::Small}
                    disabled={source.is_none()}
                    onclick={onshown.reform(|()| None)}
                />
            </div>
        </>
    };
    html! {
        <div class="lab-columns even">
            { card("Board", "", drawn) }
            { card("Clauses", "", list) }
            <div class="lab-stack">
                <EncodingCheck puzzle={(*puzzle).clone()} is_shown={source == Some(LightSource::Formula)} onlights={onlights(&[LightSource::Formula])} />
                <FormulaCard puzzle={(*puzzle).clone()} />
            </div>
            <AnswerCheck puzzle={(*puzzle).clone()} onlights={onlights(&[LightSource::Output, LightSource::Refutation])} />
        </div>
    }
}

/// The board, with the literals of the `chosen` clause on it, or else the variables of all.
fn grid(
    board: &lightup::Board,
    faults: &[BrokenRule],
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
        if cell == picked {
            face = marked(face, "picked", "picked");
        }
        if is_broken[cell] {
            face = marked(face, "at-fault", "breaks a rule");
        }
        if literals[cell] != 0 { with_literal(face, literals[cell]) } else { face }
    })
}

#[derive(PartialEq, Properties)]
struct FormulaCardProps {
    puzzle: lightup::Board,
}

#[component]
fn FormulaCard(FormulaCardProps { puzzle }: &FormulaCardProps) -> Html {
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
