//! A board in its game's own look, which plays an answer's moves and takes no input.

use std::hash::{DefaultHasher, Hash, Hasher};
use std::rc::Rc;

use ninefold_core::{BoardOrigin, GameState, Link, Playthrough, Position, Save};
use yew::prelude::*;

use crate::browser::clock::use_ticks;
use crate::browser::events;
use crate::browser::pointer::REPEATS;
use crate::controls::{Button, ButtonStyle, Icon};
use crate::ptr_eq::PtrEq;
use crate::session::opening::Opened;
use crate::session::{Action, Session, StartOptions};
use crate::view::{AnyView, StageState};

/// How many milliseconds a replay takes, within the limits of a move's time.
const DURATION: usize = 6000;
const FASTEST: usize = 40;
const SLOWEST: usize = 450;

#[derive(Clone, PartialEq, Properties)]
pub struct ReplayProps {
    pub view: &'static dyn AnyView,
    pub start: PtrEq<dyn Position>,
    /// Moves that the rules allow, each as a word.
    #[prop_or_default]
    pub moves: Rc<[String]>,
    /// What is said once they are all made.
    #[prop_or_default]
    pub ending: AttrValue,
}

impl ReplayProps {
    /// The session after so many moves.
    fn at(&self, count: usize) -> Rc<Session> {
        let game = self.view.profile().game;
        let mut play = Playthrough::new(game, self.start.boxed());
        // Moves that are refused leave the board as it is.
        let _ = play.play(&self.moves[..count].join(" "));
        let round = Rc::new(GameState::new(play, BoardOrigin::Linked, self.start.options()));
        let save = Save { current: round, previous: None };
        let opened = Opened { save, notices: String::new(), alert: None };
        Rc::new(Session::new(self.view, Link::to(game).into(), opened, StartOptions::default()))
    }
}

/// It opens on the last position, and again whenever it is given another answer.
#[component]
pub fn Replay(props: &ReplayProps) -> Html {
    let mut answer = DefaultHasher::new();
    (props.start.to_string(), &props.moves).hash(&mut answer);
    html! { <ReplayOfOne key={answer.finish()} ..props.clone() /> }
}

#[component]
fn ReplayOfOne(props: &ReplayProps) -> Html {
    let last = props.moves.len();
    let shown = use_state(|| (last, props.at(last)));
    let is_playing = use_state_eq(|| false);
    let (at, session) = (*shown).clone();
    let go = Callback::from({
        let (props, session) = (props.clone(), session.clone());
        move |to: usize| {
            // Only a move that the session makes itself is animated.
            let next = props.moves.get(at).filter(|_| to == at + 1).cloned();
            let played = next.map(|word| session.clone().reduce((Action::Play(word), 0.0)));
            shown.set((to, played.unwrap_or_else(|| props.at(to))));
        }
    });
    let runs = *is_playing && at < last;
    let pause = (DURATION / last.max(1)).clamp(FASTEST, SLOWEST) as u32;
    use_ticks(runs.then_some(pause), go.reform(move |()| last.min(at + 1)));
    let playing = is_playing.setter();
    let seek = go.reform(move |to| {
        playing.set(false);
        to
    });
    let toggle = move |()| {
        if at == last {
            go.emit(0);
        }
        is_playing.set(!runs);
    };

    let step = |label: &'static str, icon, to: usize| {
        let (kind, onclick) = (ButtonStyle::Small, seek.reform(move |()| to));
        html! { <Button {label} {icon} icon_only=true {kind} class={REPEATS} disabled={to == at} {onclick} /> }
    };
    let in_words = props.view.description(&*props.start, &**session.play().current()).board();
    let stage = props.view.stage(StageState::of(props.view, &session, &Callback::noop()));
    let caption = match at {
        _ if at == last => props.ending.to_string(),
        0 => "The board that your code was given.".into(),
        _ => format!("Move {at} of {last}."),
    };
    html! {
        <figure class="replay">
            <div role="img" aria-label={in_words}>
                <div class="stage" inert=true>{ stage }</div>
            </div>
            if last > 0 {
                <div class="replay-controls">
                    <Button
                        label={if runs { "Pause" } else { "Replay" }}
                        icon={if runs { Icon::Pause } else { Icon::Play }}
                        kind={ButtonStyle::Small}
                        onclick={toggle}
                    />
                    <input
                        type="range"
                        aria-label="Moves made"
                        min="0"
                        max={last.to_string()}
                        value={at.to_string()}
                        oninput={seek.reform(move |it: InputEvent| events::value(&it).parse().unwrap_or(at))}
                    />
                    { step("Previous move", Icon::Left, at.saturating_sub(1)) }
                    { step("Next move", Icon::Right, last.min(at + 1)) }
                </div>
            }
            <figcaption aria-live={if runs { "off" } else { "polite" }}>{ caption }</figcaption>
        </figure>
    }
}
