use std::rc::Rc;

use ninefold_core::{Save, Set};
use yew::prelude::*;

use crate::components::{Button, Icon, Kind};
use crate::gradebook::Standing;
use crate::platform::dom;
use crate::platform::host::Host;
use crate::same::Same;
use crate::shell::loader::Opener;
use crate::view::Games;

#[derive(PartialEq, Properties)]
pub struct PartProps {
    pub games: Games,
    pub set: Set,
    /// The puzzle's place in the set.
    pub at: usize,
    /// What takes the puzzle's reports.
    pub host: Host,
    /// How things stand for this puzzle alone.
    pub standing: Standing,
    /// Its game as the set knows it, for a browser that stores nothing.
    pub save: String,
    /// Opens another puzzle, or the list.
    pub onopen: Callback<Option<usize>>,
}

/// One puzzle of a set, under a bar that leads to the others.
#[component]
pub fn Part(PartProps { games, set, at, host, standing, save, onopen }: &PartProps) -> Html {
    let (at, count) = (*at, set.puzzles().len());
    let link = use_memo((), |()| set.puzzles()[at].clone());
    let carried = use_memo((), |()| Save::from_text(save).ok().map(|save| Same(Rc::new(save))));
    // The puzzle goes on from the first greeting. Later ones only repeat its own moves.
    let greeting = use_memo(standing.greeting.is_some(), |_| standing.greeting.clone());
    let standing = Standing { greeting: (*greeting).clone(), ..standing.clone() };
    use_effect_with((), |()| dom::focus(".set-bar p"));

    let view = games.of(link.game()).unwrap_or(games.first());
    let kind = Kind::Small;
    let next = Some(at + 1).filter(|&next| next < count);
    let class = classes!(standing.best.is_some().then_some("primary"));
    html! {
        <div class="page fitted">
            <nav class="set-bar" aria-label="Problem set">
                <Button label="All puzzles" icon={Icon::Left} {kind} onclick={onopen.reform(|()| None)} />
                <p aria-live="polite" tabindex="-1">{ format!("Puzzle {} of {count}", at + 1) }</p>
                <Button
                    label={if next.is_some() { "Next" } else { "Finish" }}
                    {kind}
                    {class}
                    onclick={onopen.reform(move |()| next)}
                />
            </nav>
            <ContextProvider<Host> context={host.clone()}>
                <Opener {view} {link} {standing} carried={(*carried).clone()} />
            </ContextProvider<Host>>
        </div>
    }
}
