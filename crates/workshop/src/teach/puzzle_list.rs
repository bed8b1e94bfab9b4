use ninefold_app::browser::random_seed::fresh_seed;
use ninefold_app::controls::{Button, Icon, Note};
use ninefold_app::format;
use ninefold_core::ProblemSet;
use yew::prelude::*;

use super::assignment;
use super::form::{AssignmentForm, FormEdit};
use super::puzzle_form::{BoardSource, PuzzleForm};

#[derive(PartialEq, Properties)]
pub struct PuzzleListProps {
    pub form: AssignmentForm,
    pub onedit: Callback<FormEdit>,
}

/// A set's puzzles, and the tools that add one or act on the chosen one.
#[component]
pub fn PuzzleList(PuzzleListProps { form, onedit }: &PuzzleListProps) -> Html {
    let (chosen, last) = (form.chosen, form.puzzles.len() - 1);
    let seed = || fresh_seed()[..6].to_string();
    let tool = |label: &'static str, icon, disabled, onclick| {
        html! { <Button {label} {icon} icon_only=true {disabled} {onclick} /> }
    };
    let doing = |edit: FormEdit| onedit.reform(move |()| edit.clone());
    let copy = onedit.reform(move |()| FormEdit::Copy(seed()));
    html! {
        <>
            if form.is_set {
                <ol class="lineup" aria-label="The set's puzzles">
                    for (at, puzzle) in form.puzzles.iter().enumerate() {
                        <li>{ entry(puzzle, at, at == chosen, onedit) }</li>
                    }
                </ol>
            }
            <div class="row tools">
                <Button
                    label="Add a puzzle"
                    icon={Icon::Plus}
                    disabled={form.is_full()}
                    onclick={onedit.reform(move |()| FormEdit::Add(seed()))}
                />
                if form.is_set {
                    <div class="row" role="group" aria-label={format!("Puzzle {}", chosen + 1)}>
                        { tool("Move up", Icon::Up, chosen == 0, doing(FormEdit::MoveTo(chosen.saturating_sub(1)))) }
                        { tool("Move down", Icon::Down, chosen == last, doing(FormEdit::MoveTo(chosen + 1))) }
                        { tool("Copy this puzzle", Icon::Copy, form.is_full(), copy) }
                        { tool("Remove this puzzle", Icon::Trash, last == 0, doing(FormEdit::Remove)) }
                    </div>
                } else {
                    <Note text="Several make a problem set: one link, and one record." />
                }
            </div>
            if form.is_full() {
                <Note text={format!("A set has {} puzzles at most.", ProblemSet::MOST)} />
            } else if !form.removed.is_empty() {
                <div class="row">
                    <Button label="Put back the removed puzzle" icon={Icon::Undo} onclick={doing(FormEdit::PutBack)} />
                </div>
            }
        </>
    }
}

fn entry(puzzle: &PuzzleForm, at: usize, is_chosen: bool, onedit: &Callback<FormEdit>) -> Html {
    let (profile, options) = (puzzle.view.profile(), puzzle.view.describe(&puzzle.options));
    let title = match puzzle.set_entry.title.trim() {
        "" => profile.game.title_for(&assignment::board(puzzle).unwrap_or_default()),
        own => own.into(),
    };
    let board = match puzzle.source {
        BoardSource::Deal => options,
        BoardSource::DealEach => format!("{options}, each student's own"),
        BoardSource::Text => "Your board".into(),
    };
    html! {
        <button
            type="button"
            class="task"
            aria-pressed={is_chosen.to_string()}
            onclick={onedit.reform(move |_| FormEdit::Choose(at))}
        >
            <svg aria-hidden="true"><use href={format!("#game-{}", profile.family.name)} /></svg>
            <span><b>{ format!("{}. {title}", at + 1) }</b>{ " " }<small>{ board }</small></span>
            { " " }
            <small>{ format::count(puzzle.set_entry.points, "point", "points") }</small>
        </button>
    }
}
