//! From the positions, words and options that all games share to a game's own types, and back.

use ninefold_core::play::{Options, Play};
use ninefold_core::{Day, GameState, Link, Playthrough, Position, Refusal};
use ninefold_language::{DateStyle, Words, date, t, title_for};
use ninefold_protocol::Solution;
use yew::prelude::*;

use super::game_view::{Counter, DealFor, ResultText, View};
use super::hint::ShownHint;
use super::profile::{Marking, Profile};
use super::stage::{Stage, StageState, read_moves, write_moves};
use crate::controls::Choice;
use crate::session::{Advice, AnyOptions, Cue, GameFacts, HintStyle, StarRule};
use crate::speech::{Description, LineError, TypedLine};
use crate::store::bests::{self, Best, Category, Metric};

/// A [`View`] of any game, as the rest of the page sees it. [`View`] says what each part is for.
pub trait AnyView: GameFacts + Sync {
    /// The game's names, rules and other plain data.
    fn profile(&self) -> &Profile;

    /// The board.
    fn stage(&self, state: StageState) -> Html;

    /// A small picture of the position that `play` has reached.
    fn thumbnail(&self, play: &Playthrough) -> Html;

    /// What can be chosen for a new game, given the choices so far.
    fn choices(&self, now: &AnyOptions, deal_for: DealFor) -> Vec<Choice<AnyOptions>>;

    /// Options that the choices offer, in a few words.
    fn describe_offered(&self, options: &AnyOptions) -> String;

    /// Why options that the choices offer can't be dealt, if they can't.
    fn deal_fault(&self, options: &AnyOptions) -> Option<Refusal>;

    /// Whether the game can read `options`.
    fn accepts(&self, options: &AnyOptions) -> bool;

    /// What can be chosen for a board that is opened.
    fn setup(&self) -> Option<Choice<AnyOptions>>;

    /// The setup that `position` has.
    fn setup_of(&self, position: &dyn Position) -> AnyOptions;

    /// What the status line says after `moves` led from one position to another.
    fn narrate(&self, before: &dyn Position, after: &dyn Position, moves: &str) -> String;

    /// A hint on `position`, in words and cells.
    fn show_hint(&self, position: &dyn Position, hint: &Advice) -> ShownHint;

    /// What the status line goes on saying of `position`.
    fn reminder(&self, position: &dyn Position) -> Option<String>;

    /// The game's name for `position`.
    fn title(&self, position: &dyn Position) -> String;

    /// The position `now` in words, in a game that began at `start`.
    fn description(&self, start: &dyn Position, now: &dyn Position) -> Description;

    /// The moves that a typed line stands for, with spaces between them.
    fn typed(&self, position: &dyn Position, line: TypedLine) -> Result<String, Refusal>;

    /// Buttons that help out of the position now.
    fn ways_out(&self, state: StageState) -> Html;

    /// The game's part of the result card.
    fn result_text(&self, state: StageState) -> ResultText;

    /// The figure that the card leads with, if the game has its own.
    fn figure(&self, end: &dyn Position) -> Option<String>;

    /// What went wrong in a game that has ended.
    fn mistakes(&self, end: &dyn Position) -> Vec<Html>;

    /// What a personal best is kept of, beside the time.
    fn metric(&self) -> Option<Metric>;

    /// The game's own figures in the heading.
    fn counters(&self, position: &dyn Position) -> Vec<Counter>;
}

impl dyn AnyView {
    /// The options nearest to `options` that the choices offer, with nothing left to a default.
    pub fn offered(&self, options: &AnyOptions, deal_for: DealFor) -> AnyOptions {
        let mut options = options.clone();
        // Picking one value may add or remove later choices, so they are asked for again each time.
        let mut settled = 0;
        while let Some(choice) = self.choices(&options, deal_for).into_iter().nth(settled) {
            options = choice.into_selected();
            settled += 1;
        }
        options
    }

    /// A deal's options in a few words.
    pub fn describe(&self, options: &AnyOptions) -> String {
        self.describe_offered(&self.offered(options, DealFor::Play))
    }

    /// The same after the game's name for those boards: `15-Puzzle, 4×4, hard`.
    pub fn describe_with_title(&self, options: &AnyOptions) -> String {
        let title = title_for(self.profile().game, options.params());
        match self.describe(options) {
            words if words.is_empty() => title,
            words => t!("game-with-options", title, options = words),
        }
    }

    /// The heading over `position`: a link's `own`, or else the game's name for the board, with the
    /// `day` of a daily puzzle or the number of a `level`.
    pub(crate) fn heading(
        &self,
        position: &dyn Position,
        own: Option<&str>,
        day: Option<Day>,
        level: Option<usize>,
    ) -> String {
        let title = self.title(position);
        match (own, day, level) {
            (Some(own), ..) => own.into(),
            (None, Some(day), _) => {
                t!("game-daily-title", title, day = date(DateStyle::Short, day))
            }
            (None, None, Some(level)) => t!("game-level-title", title, level),
            (None, None, None) => title,
        }
    }

    /// The game's name for its daily puzzle of `day`.
    pub(crate) fn daily_title(&self, day: Day) -> String {
        let options = Link::daily(self.profile().game, day).map(|link| link.options());
        title_for(self.profile().game, &options.unwrap_or_default())
    }

    /// The deals that share the bests of `category`, in a few words.
    pub(crate) fn describe_category(&self, category: &Category) -> String {
        let options =
            category.options(self.profile().game, |tried| self.accepts(&tried.clone().into()));
        self.describe(&options.into())
    }

    /// What personal bests are kept of.
    pub(crate) fn metrics(&self) -> Vec<Metric> {
        self.metric().into_iter().chain([bests::TIME]).collect()
    }

    /// The category of the deals with `options`.
    pub(crate) fn category(&self, options: &AnyOptions) -> Category {
        Category::of(self.offered(options, DealFor::Play).params())
    }

    /// What `round` achieved in each of those metrics.
    pub fn results(&self, round: &GameState) -> Vec<Best> {
        let category = self.category(&AnyOptions::of_round(round));
        let own = self.metric().zip(self.measure(&**round.play.current(), round.play.moves()));
        let all = own.into_iter().chain([(bests::TIME, (round.elapsed / 1000) as i32)]);
        all.map(|(metric, value)| Best { category: category.clone(), metric, value }).collect()
    }

    /// The same, and in a game for speed also the time to the hundredth.
    pub(crate) fn fine_results(&self, round: &GameState) -> Vec<Best> {
        let mut results = self.results(round);
        let fine = |time: &Best| Best {
            metric: bests::FINE_TIME,
            value: (round.elapsed / 10) as i32,
            ..time.clone()
        };
        results.extend(results.last().filter(|_| self.profile().is_for_speed).map(fine));
        results
    }
}

impl PartialEq for dyn AnyView {
    fn eq(&self, other: &Self) -> bool {
        self.profile().game == other.profile().game
    }
}

impl<G: Play> AnyView for View<G> {
    fn profile(&self) -> &Profile {
        &self.profile
    }

    fn stage(&self, state: StageState) -> Html {
        (self.stage)(Stage::new(state))
    }

    fn thumbnail(&self, play: &Playthrough) -> Html {
        (self.thumbnail)(play.start().of(), play.current().of())
    }

    fn choices(&self, now: &AnyOptions, deal_for: DealFor) -> Vec<Choice<AnyOptions>> {
        (self.choices)(&now.typed(), deal_for).into_iter().map(erased).collect()
    }

    fn describe_offered(&self, options: &AnyOptions) -> String {
        (self.describe)(&options.typed())
    }

    fn deal_fault(&self, options: &AnyOptions) -> Option<Refusal> {
        (self.deal_fault)(&options.typed()).or_else(|| options.fault(self.profile.game))
    }

    fn accepts(&self, options: &AnyOptions) -> bool {
        G::Options::from_params(options.params()).is_ok()
    }

    fn setup(&self) -> Option<Choice<AnyOptions>> {
        self.setup.map(|choice| erased(choice()))
    }

    fn setup_of(&self, position: &dyn Position) -> AnyOptions {
        AnyOptions::new(&AnyOptions::from(position.options()).typed::<G::Setup>())
    }

    fn narrate(&self, before: &dyn Position, after: &dyn Position, moves: &str) -> String {
        let before = before.of::<G>();
        (self.narrate)(before, after.of(), &read_moves(before, moves))
    }

    fn show_hint(&self, position: &dyn Position, hint: &Advice) -> ShownHint {
        let position = position.of::<G>();
        match hint {
            Advice::NextMove(word) => {
                position.read_move(word).map(|next| (self.hint)(position, next)).unwrap_or_default()
            }
            Advice::Coach => (self.coach)(position),
            Advice::Step(step) => ShownHint { moves: step.moves.clone(), ..explained(step) },
            Advice::Made(step) => explained(step),
            Advice::Hopeless(reason) => {
                ShownHint { message: reason.words(), is_hopeless: true, ..ShownHint::default() }
            }
        }
    }

    fn reminder(&self, position: &dyn Position) -> Option<String> {
        (self.reminder)(position.of())
    }

    fn title(&self, position: &dyn Position) -> String {
        (self.title)(position.of()).unwrap_or_else(|| self.profile.game.words())
    }

    fn description(&self, start: &dyn Position, now: &dyn Position) -> Description {
        (self.description)(start.of(), now.of())
    }

    fn typed(&self, position: &dyn Position, line: TypedLine) -> Result<String, Refusal> {
        let position = position.of::<G>();
        let (moves, mut after) = ((self.typed)(position, line)?, position.clone());
        // A move that the rules forbid is refused by the session, as a tapped one is.
        if moves.iter().all(|&step| after.make(step).is_ok()) && after == *position {
            return Err(LineError::NoChange.into());
        }
        Ok(write_moves(position, &moves))
    }

    fn ways_out(&self, state: StageState) -> Html {
        (self.ways_out)(&Stage::new(state))
    }

    fn result_text(&self, state: StageState) -> ResultText {
        (self.result_text)(&Stage::new(state))
    }

    fn figure(&self, end: &dyn Position) -> Option<String> {
        (self.figure)(end.of())
    }

    fn mistakes(&self, end: &dyn Position) -> Vec<Html> {
        (self.mistakes)(end.of())
    }

    fn metric(&self) -> Option<Metric> {
        self.score.as_ref().map(|score| score.metric)
    }

    fn counters(&self, position: &dyn Position) -> Vec<Counter> {
        (self.counters)(position.of())
    }
}

fn explained(Solution { explanation, cells, .. }: &Solution) -> ShownHint {
    ShownHint { message: explanation.words(), cells: cells.clone(), ..ShownHint::default() }
}

fn erased<O: Options>(choice: Choice<O>) -> Choice<AnyOptions> {
    choice.map(|options| AnyOptions::new(&options))
}

impl<G: Play> GameFacts for View<G> {
    fn hint_style(&self) -> HintStyle {
        self.profile.hint_style
    }

    fn star_rule(&self) -> StarRule {
        match self.profile.marking {
            Marking::Share(_) => StarRule::RightAnswers,
            Marking::Win if self.profile.game.counts_moves => StarRule::FewMoves,
            Marking::Win => StarRule::Win,
        }
    }

    fn ready(&self, seed: &str) -> Option<Box<dyn Position>> {
        Some(Box::new((self.ready)(seed)?))
    }

    fn cue(&self, before: &dyn Position, after: &dyn Position) -> Cue {
        (self.cue)(before.of(), after.of())
    }

    fn rows_finished(&self, position: &dyn Position) -> usize {
        (self.rows_finished)(position.of())
    }

    fn measure(&self, end: &dyn Position, moves: usize) -> Option<i32> {
        self.score.as_ref().map(|score| (score.measure)(end.of(), moves))
    }

    fn fault(&self, position: &dyn Position) -> Option<Refusal> {
        (self.fault)(position.of()).map(Refusal::translated)
    }

    fn is_unsolvable(&self, position: &dyn Position) -> bool {
        (self.is_unsolvable)(position.of())
    }
}
