use std::marker::PhantomData;
use std::rc::Rc;

use ninefold_core::play::Play;
use ninefold_core::{GameState, ImportedBoard, Link, LinkSettings, Position};
use ninefold_language::sentences;
use ninefold_protocol::Aim;
use yew::prelude::*;

use super::adapter::AnyView;
use super::hint::{Guide, ShownHint};
use crate::ptr_eq::PtrEq;
use crate::session::{Action, Activity, Change, Cue, Session};

/// The moves that `words` stand for in `position`'s game.
pub(super) fn read_moves<G: Play>(position: &G, words: &str) -> Vec<G::Move> {
    words.split_ascii_whitespace().filter_map(|word| position.read_move(word).ok()).collect()
}

/// `moves` as words, with spaces between them.
pub(super) fn write_moves<G: Play>(position: &G, moves: &[G::Move]) -> String {
    moves.iter().map(|&step| position.write_move(step)).collect::<Vec<_>>().join(" ")
}

/// The part of a session that a game's components draw. It changes less often than the session.
#[derive(Clone, PartialEq)]
pub struct StageState {
    round: PtrEq<GameState>,
    before: Option<PtrEq<dyn Position>>,
    change: Change,
    revision: u32,
    depth: usize,
    hint: Option<Rc<ShownHint>>,
    link: PtrEq<Link>,
    act: Callback<Action>,
}

impl StageState {
    /// What `view` draws of `session`, which `act` changes.
    pub fn of(view: &dyn AnyView, session: &Session, act: &Callback<Action>) -> Self {
        Self {
            round: PtrEq(session.round().clone()),
            before: session.timeline.before.clone().map(PtrEq),
            change: session.timeline.change,
            revision: session.timeline.revision,
            depth: session.timeline.trial_depth(),
            hint: match &session.help.activity {
                Activity::Hint(hint) => {
                    Some(Rc::new(view.show_hint(&**session.play().current(), hint)))
                }
                _ => None,
            },
            link: PtrEq(session.link().clone()),
            act: act.clone(),
        }
    }

    pub(crate) fn hint(&self) -> Option<&ShownHint> {
        self.hint.as_deref()
    }

    #[must_use]
    pub(crate) fn without_hint(self) -> Self {
        Self { hint: None, ..self }
    }
}

/// What a game's own components get: the position as `G`, and ways to change it.
#[derive(Clone, Properties)]
pub struct Stage<G: Play> {
    state: StageState,
    game: PhantomData<G>,
}

impl<G: Play> PartialEq for Stage<G> {
    fn eq(&self, other: &Self) -> bool {
        self.state == other.state
    }
}

impl<G: Play> Stage<G> {
    pub(super) fn new(state: StageState) -> Self {
        Self { state, game: PhantomData }
    }

    pub fn position(&self) -> &G {
        self.round().play.current().of()
    }

    /// The earliest position that undo can reach.
    pub fn start(&self) -> &G {
        self.round().play.start().of()
    }

    /// The position before the last change, for animation. A board that has just come has none.
    pub fn before(&self) -> Option<&G> {
        self.state.before.as_deref().map(|before| before.of())
    }

    /// The positions at which the open trials began, from the outermost in.
    pub fn trials(&self) -> Trials<'_, G> {
        let starts = self.round().play.trials().take(self.state.depth);
        Trials(starts.map(|start| start.of()).collect())
    }

    /// The move that was made last, if the last change was a move.
    pub fn last_move(&self) -> Option<G::Move> {
        if self.change() != Change::Played {
            return None;
        }
        let word = self.round().play.words().last()?;
        self.before()?.read_move(word).ok()
    }

    /// What the last change was. Selections and the like should end unless it was a move.
    pub fn change(&self) -> Change {
        self.state.change
    }

    /// Counts the changes of position.
    pub fn revision(&self) -> u32 {
        self.state.revision
    }

    pub fn round(&self) -> &GameState {
        &self.state.round
    }

    /// The terms of play, such as whether help is allowed.
    pub fn link_settings(&self) -> &LinkSettings {
        self.state.link.settings()
    }

    /// The cells that the hint speaks of, if one is shown.
    pub fn hinted_cells(&self) -> &[usize] {
        self.state.hint.as_ref().map_or(&[], |hint| &hint.cells)
    }

    /// What the coach shows, if it does.
    pub fn guide(&self) -> Option<&Guide> {
        self.state.hint.as_ref().map(|hint| &hint.guide)
    }

    /// The moves that the hint offers to make.
    pub fn hinted_moves(&self) -> Vec<G::Move> {
        read_moves(self.position(), self.state.hint.as_ref().map_or("", |hint| &hint.moves))
    }

    /// Whether the hint says that the game can't be won from here.
    pub fn is_hopeless(&self) -> bool {
        self.state.hint.as_ref().is_some_and(|hint| hint.is_hopeless)
    }

    pub fn play(&self, moves: &[G::Move]) {
        self.state.act.emit(Action::Play(write_moves(self.position(), moves)));
    }

    pub fn undo(&self) {
        self.state.act.emit(Action::Undo);
    }

    /// Keeps only the first `keep` moves, after which the solver's `line` wins, and says `text`.
    pub fn rewind(&self, keep: usize, line: String, text: String) {
        self.state.act.emit(Action::Rewind { keep, line, text });
    }

    pub fn solve(&self, aim: Aim) {
        self.state.act.emit(Action::Solve(aim));
    }

    /// Notes that the player had help of the game's own kind.
    pub fn assist(&self) {
        self.state.act.emit(Action::Assist);
    }

    /// Starts on a board that the player made.
    pub fn open(&self, start: G) {
        self.state.act.emit(Action::Open(ImportedBoard::new(start)));
    }

    pub fn say(&self, message: impl Into<String>) {
        self.state.act.emit(Action::Say(message.into()));
    }

    /// Tells a screen reader what the eye has seen already. Only `shown`, which may be empty, is
    /// put on the screen.
    pub fn narrate(&self, heard: impl Into<String>, shown: impl Into<String>) {
        let (heard, shown) = (heard.into(), shown.into());
        self.state.act.emit(Action::Narrate { heard, shown, cue: Cue::Answer });
    }

    /// Says what is wrong with a move that was made. A screen reader then hears what it `did`.
    pub fn warn(&self, fault: String, did: &str) {
        let heard = sentences([&fault, did]);
        self.state.act.emit(Action::Narrate { heard, shown: fault, cue: Cue::Refusal });
    }

    /// Says why a move isn't made.
    pub fn refuse(&self, reason: impl Into<String>) {
        self.state.act.emit(Action::Refuse(reason.into()));
    }

    pub fn callback<T>(&self, work: impl Fn(&Self, T) + 'static) -> Callback<T> {
        let stage = self.clone();
        Callback::from(move |value| work(&stage, value))
    }
}

/// The positions at which the open trials began, from the outermost in.
pub struct Trials<'a, G>(Vec<&'a G>);

impl<G> Trials<'_, G> {
    /// The trial in which something came to be as it is, counted from 1, or else 0. `differs` says
    /// whether it was otherwise in an earlier position.
    pub fn level(&self, differs: impl Fn(&G) -> bool) -> usize {
        self.0.iter().rposition(|start| differs(start)).map_or(0, |index| index + 1)
    }
}

#[test]
fn a_change_belongs_to_the_innermost_trial_that_began_without_it() {
    let trials = Trials(vec![&"", &"a", &"ab"]);
    assert_eq!(['a', 'b', 'c'].map(|new| trials.level(|start| !start.contains(new))), [1, 2, 3]);
    assert_eq!(trials.level(|_| false), 0);
}
