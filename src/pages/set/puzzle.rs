use std::rc::Rc;

use ninefold_core::{ProblemSet, Save};
use ninefold_language::t;
use yew::prelude::*;

use crate::browser::dom;
use crate::browser::host::Host;
use crate::controls::{Button, ButtonStyle, Icon};
use crate::gradebook::GradebookStatus;
use crate::ptr_eq::PtrEq;
use crate::puzzle::Opener;
use crate::view::Games;

#[derive(PartialEq, Properties)]
pub struct SetPuzzleProps {
    pub games: Games,
    pub set: ProblemSet,
    /// The puzzle's place in the set.
    pub at: usize,
    /// What takes the puzzle's reports.
    pub host: Host,
    /// How things stand for this puzzle alone.
    pub gradebook: GradebookStatus,
    /// Its game as the set knows it, which may be ahead of the browser's.
    pub save: String,
    /// Opens another puzzle, or the list.
    pub onopen: Callback<Option<usize>>,
}

/// One puzzle of a set, under a bar that leads to the others.
#[component]
pub fn SetPuzzle(
    SetPuzzleProps { games, set, at, host, gradebook, save, onopen }: &SetPuzzleProps,
) -> Html {
    let (at, count) = (*at, set.puzzles().len());
    let link = use_memo((), |()| set.puzzles()[at].clone());
    let carried = use_memo((), |()| Save::from_text(save).ok().map(|save| PtrEq(Rc::new(save))));
    // The puzzle goes on from the first handshake. Later ones only repeat its own moves.
    let handshake = use_memo(gradebook.handshake.is_some(), |_| gradebook.handshake.clone());
    let gradebook = GradebookStatus { handshake: (*handshake).clone(), ..gradebook.clone() };
    use_effect_with((), |()| dom::focus(".set-bar p"));

    let view = games.of(link.game()).unwrap_or(games.first());
    let kind = ButtonStyle::Small;
    let next = Some(at + 1).filter(|&next| next < count);
    let class = classes!(gradebook.best.is_some().then_some("primary"));
    html! {
        <div class="page fitted">
            <nav class="set-bar" aria-label={t!("set-title")}>
                <Button
                    label={t!("set-all-puzzles")}
                    icon={Icon::Left}
                    {kind}
                    onclick={onopen.reform(|()| None)}
                />
                <p aria-live="polite" tabindex="-1">
                    { t!("set-puzzle-of", number = at + 1, puzzles = count) }
                </p>
                <Button
                    label={if next.is_some() { t!("set-next") } else { t!("set-finish") }}
                    {kind}
                    {class}
                    onclick={onopen.reform(move |()| next)}
                />
            </nav>
            <ContextProvider<Host> context={host.clone()}>
                <Opener {view} {link} {gradebook} carried={(*carried).clone()} />
            </ContextProvider<Host>>
        </div>
    }
}
