use ninefold_app::browser::random_seed::fresh_seed;
use ninefold_app::controls::{Button, Icon, Note};
use ninefold_app::format;
use ninefold_core::ProblemSet;
use yew::prelude::*;

use super::form::{Edit, Form};
use super::puzzle::{Puzzle, Source};

#[derive(PartialEq, Properties)]
pub struct LineupProps {
    pub form: Form,
    pub onedit: Callback<Edit>,
}

/// A set's puzzles, and the tools that add one or act on the chosen one.
#[component]
pub fn Lineup(LineupProps { form, onedit }: &LineupProps) -> Html {
    let (chosen, last) = (form.chosen, form.puzzles.len() - 1);
    let seed = || fresh_seed()[..6].to_string();
    let tool = |label: &'static str, icon, disabled, onclick| {
        html! { <Button {label} {icon} icon_only=true {disabled} {onclick} /> }
    };
    let doing = |edit: Edit| onedit.reform(move |()| edit.clone());
    let copy = onedit.reform(move |()| Edit::Copy(seed()));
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
                    onclick={onedit.reform(move |()| Edit::Add(seed()))}
                />
                if form.is_set {
                    <div class="row" role="group" aria-label={format!("Puzzle {}", chosen + 1)}>
                        { tool("Move up", Icon::Up, chosen == 0, doing(Edit::MoveTo(chosen.saturating_sub(1)))) }
                        { tool("Move down", Icon::Down, chosen == last, doing(Edit::MoveTo(chosen + 1))) }
                        { tool("Copy this puzzle", Icon::Copy, form.is_full(), copy) }
                        { tool("Remove this puzzle", Icon::Trash, last == 0, doing(Edit::Remove)) }
                    </div>
                } else {
                    <Note text="Several make a problem set: one link, and one record." />
                }
            </div>
            if form.is_full() {
                <Note text={format!("A set has {} puzzles at most.", ProblemSet::MOST)} />
            } else if !form.removed.is_empty() {
                <div class="row">
                    <Button label="Put back the removed puzzle" icon={Icon::Undo} onclick={doing(Edit::PutBack)} />
                </div>
            }
        </>
    }
}

fn entry(puzzle: &Puzzle, at: usize, is_chosen: bool, onedit: &Callback<Edit>) -> Html {
    let (profile, options) = (puzzle.view.profile(), puzzle.view.describe(&puzzle.options));
    let title =
        Some(puzzle.part.title.trim()).filter(|it| !it.is_empty()).unwrap_or(profile.game.title);
    let board = match puzzle.source {
        Source::Deal => options,
        Source::DealEach => format!("{options}, each student's own"),
        Source::Text => "Your board".into(),
    };
    html! {
        <button
            type="button"
            class="task"
            aria-pressed={is_chosen.to_string()}
            onclick={onedit.reform(move |_| Edit::Choose(at))}
        >
            <svg aria-hidden="true"><use href={format!("#game-{}", profile.family.name)} /></svg>
            <span><b>{ format!("{}. {title}", at + 1) }</b>{ " " }<small>{ board }</small></span>
            { " " }
            <small>{ format::count(puzzle.part.points, "point", "points") }</small>
        </button>
    }
}
