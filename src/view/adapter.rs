//! From the shell's positions, words and options to a game's own types, and back.

use ninefold_core::play::{Options, Play};
use ninefold_core::{Playthrough, Position, Refusal, Round};
use yew::prelude::*;

use super::profile::Profile;
use super::stage::{Scene, Stage, own_type, read_moves, write_moves};
use super::typed::{Finale, Occasion, Tally, View};
use crate::components::Choice;
use crate::session::{Advice, AnyOptions, Commentary, Cue, Hint};
use crate::speech::{Line, Survey};
use crate::store::bests::{self, Best, Feat, Kind};

/// A [`View`] of any game, as the shell sees it. [`View`] says what each part is for.
pub trait AnyView: Commentary + Sync {
    /// The game's names, rules and other plain data.
    fn profile(&self) -> &Profile;

    /// The board.
    fn stage(&self, scene: Scene) -> Html;

    /// A small picture of the position that `play` has reached.
    fn thumbnail(&self, play: &Playthrough) -> Html;

    /// What can be chosen for a new game, given the choices so far.
    fn choices(&self, now: &AnyOptions, occasion: Occasion) -> Vec<Choice<AnyOptions>>;

    /// Options that the choices offer, in a few words.
    fn describe_offered(&self, options: &AnyOptions) -> String;

    /// Whether the game can read `options`.
    fn accepts(&self, options: &AnyOptions) -> bool;

    /// What can be chosen for a board that is opened.
    fn setup(&self) -> Option<Choice<AnyOptions>>;

    /// A board like the default deal that needs no solver.
    fn ready(&self, seed: &str) -> Option<Box<dyn Position>>;

    /// The heading over `position`.
    fn title(&self, position: &dyn Position) -> String;

    /// The position `now` in words, in a game that began at `start`.
    fn survey(&self, start: &dyn Position, now: &dyn Position) -> Survey;

    /// The moves that a typed line stands for, with spaces between them.
    fn typed(&self, position: &dyn Position, line: &Line) -> Result<String, Refusal>;

    /// Buttons that help out of the position now.
    fn ways_out(&self, scene: Scene) -> Html;

    /// The game's part of the final dialog.
    fn finale(&self, scene: Scene) -> Finale;

    /// What a personal best is kept of, beside the time.
    fn feat(&self) -> Option<Feat>;

    /// The game's own figures in the heading.
    fn tallies(&self, position: &dyn Position) -> Vec<Tally>;
}

impl dyn AnyView {
    /// The options nearest to `options` that the choices offer, with nothing left to a default.
    pub fn offered(&self, options: &AnyOptions, occasion: Occasion) -> AnyOptions {
        let mut options = options.clone();
        // Picking one value may add or remove later choices, so they are asked for again each time.
        let mut settled = 0;
        while let Some(choice) = self.choices(&options, occasion).into_iter().nth(settled) {
            options = choice.into_selected();
            settled += 1;
        }
        options
    }

    /// A deal's options in a few words.
    pub fn describe(&self, options: &AnyOptions) -> String {
        self.describe_offered(&self.offered(options, Occasion::Play))
    }

    /// The deals that share the bests of `kind`, in a few words.
    pub fn describe_kind(&self, kind: &Kind) -> String {
        let options =
            kind.options(self.profile().game, &|tried| self.accepts(&tried.clone().into()));
        self.describe(&options.into())
    }

    /// What personal bests are kept of.
    pub fn feats(&self) -> Vec<Feat> {
        self.feat().into_iter().chain([bests::TIME]).collect()
    }

    /// The kind of the deals with `options`.
    pub fn kind(&self, options: &AnyOptions) -> Kind {
        Kind::of(self.offered(options, Occasion::Play).params())
    }

    /// What `round` achieved in each of those feats.
    pub fn results(&self, round: &Round) -> Vec<Best> {
        let kind = self.kind(&AnyOptions::of_round(round));
        let own = self.feat().zip(self.measure(&**round.play.current(), round.play.moves()));
        let all = own.into_iter().chain([(bests::TIME, (round.elapsed / 1000) as i32)]);
        all.map(|(feat, value)| Best { kind: kind.clone(), feat, value }).collect()
    }

    /// The same, and in a game for speed also the time to the hundredth.
    pub(crate) fn fine_results(&self, round: &Round) -> Vec<Best> {
        let mut results = self.results(round);
        let fine = |time: &Best| Best {
            feat: bests::FINE_TIME,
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

    fn stage(&self, scene: Scene) -> Html {
        (self.stage)(Stage::new(scene))
    }

    fn thumbnail(&self, play: &Playthrough) -> Html {
        (self.thumbnail)(own_type(&**play.start()), own_type(&**play.current()))
    }

    fn choices(&self, now: &AnyOptions, occasion: Occasion) -> Vec<Choice<AnyOptions>> {
        (self.choices)(&now.typed(), occasion).into_iter().map(erased).collect()
    }

    fn describe_offered(&self, options: &AnyOptions) -> String {
        (self.describe)(&options.typed())
    }

    fn accepts(&self, options: &AnyOptions) -> bool {
        G::Options::from_params(options.params()).is_ok()
    }

    fn setup(&self) -> Option<Choice<AnyOptions>> {
        self.setup.map(|choice| erased(choice()))
    }

    fn ready(&self, seed: &str) -> Option<Box<dyn Position>> {
        let start = (self.ready)(seed)?;
        Some(Box::new(start))
    }

    fn title(&self, position: &dyn Position) -> String {
        (self.title)(own_type(position)).unwrap_or_else(|| self.profile.game.title.into())
    }

    fn survey(&self, start: &dyn Position, now: &dyn Position) -> Survey {
        (self.survey)(own_type(start), own_type(now))
    }

    fn typed(&self, position: &dyn Position, line: &Line) -> Result<String, Refusal> {
        let position = own_type::<G>(position);
        Ok(write_moves(position, &(self.typed)(position, line)?))
    }

    fn ways_out(&self, scene: Scene) -> Html {
        (self.ways_out)(&Stage::new(scene))
    }

    fn finale(&self, scene: Scene) -> Finale {
        (self.finale)(&Stage::new(scene))
    }

    fn feat(&self) -> Option<Feat> {
        self.score.as_ref().map(|score| score.feat)
    }

    fn tallies(&self, position: &dyn Position) -> Vec<Tally> {
        (self.tallies)(own_type(position))
    }
}

fn erased<O: Options>(choice: Choice<O>) -> Choice<AnyOptions> {
    choice.map(|options| AnyOptions::new(&options))
}

impl<G: Play> Commentary for View<G> {
    fn aim(&self) -> &'static str {
        self.profile.aim
    }

    fn advice(&self) -> Advice {
        self.profile.advice
    }

    fn narrate(&self, before: &dyn Position, after: &dyn Position, moves: &str) -> String {
        let before = own_type::<G>(before);
        (self.narrate)(before, own_type(after), &read_moves(before, moves))
    }

    fn cue(&self, before: &dyn Position, after: &dyn Position) -> Cue {
        (self.cue)(own_type(before), own_type(after))
    }

    fn hint(&self, position: &dyn Position, next: &str) -> Hint {
        let position = own_type::<G>(position);
        position.read_move(next).map(|next| (self.hint)(position, next)).unwrap_or_default()
    }

    fn rows_finished(&self, position: &dyn Position) -> usize {
        (self.rows_finished)(own_type(position))
    }

    fn measure(&self, end: &dyn Position, moves: usize) -> Option<i32> {
        self.score.as_ref().map(|score| (score.measure)(own_type(end), moves))
    }

    fn fault(&self, position: &dyn Position) -> Option<Refusal> {
        (self.fault)(own_type(position)).map(Refusal::new)
    }

    fn is_unsolvable(&self, position: &dyn Position) -> bool {
        (self.is_unsolvable)(own_type(position))
    }
}
