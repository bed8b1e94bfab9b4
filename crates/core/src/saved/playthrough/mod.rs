mod trial;

use std::rc::Rc;

use crate::{Game, ImportedBoard, MoveError, Params, Position, Refusal, Status, refuse};
use trial::Trial;

/// Ends each step in the log.
const STEP_END: char = ';';

/// How many bytes of an endless game's log are kept.
const ENDLESS_LOG: usize = 400;

/// Where the count of folded moves stops, so that it fits 32 bits with room to spare.
pub(crate) const MOST_FOLDED: usize = 1_000_000_000;

/// One board and all that was played on it.
///
/// A step is what one undo takes back: one move, a push of several tiles, or a whole solution.
#[derive(Clone)]
pub struct Playthrough {
    game: &'static Game,
    /// The board as it was dealt. It is `start` too, until steps are folded.
    puzzle: Rc<dyn Position>,
    start: Rc<dyn Position>,
    current: Rc<dyn Position>,
    /// That of `current`. It is asked for often, and on a large board it takes a while.
    status: Status,
    /// All steps as one text, `1 2;3;`, so that copying or saving a long game is one `memcpy`.
    log: String,
    /// How many bytes of the log are played. The rest can be redone.
    cursor: usize,
    /// How many moves were folded into `start`.
    folded: usize,
    moves: usize,
    assisted: bool,
    /// The trials that are open, from the outermost in.
    trials: Vec<Trial>,
}

impl Playthrough {
    /// A game that begins at `start`.
    pub fn new(game: &'static Game, start: Box<dyn Position>) -> Self {
        let start: Rc<dyn Position> = start.into();
        Self {
            game,
            puzzle: start.clone(),
            current: start.clone(),
            status: start.status(),
            start,
            log: String::new(),
            cursor: 0,
            folded: 0,
            moves: 0,
            assisted: false,
            trials: Vec::new(),
        }
    }

    /// A game on a board that was imported, with its progress as the first step.
    pub fn open(game: &'static Game, imported: ImportedBoard) -> Result<Self, Refusal> {
        let mut play = Self::new(game, imported.start);
        play.play(&imported.progress)?;
        Ok(play)
    }

    /// The game that is played.
    pub fn game(&self) -> &'static Game {
        self.game
    }

    /// The board as it was dealt, which restart goes back to.
    pub fn puzzle(&self) -> &Rc<dyn Position> {
        &self.puzzle
    }

    /// The earliest position that undo can reach: the puzzle, unless steps were folded.
    pub fn start(&self) -> &Rc<dyn Position> {
        &self.start
    }

    /// The position now.
    pub fn current(&self) -> &Rc<dyn Position> {
        &self.current
    }

    /// How the game stands.
    pub fn status(&self) -> Status {
        self.status
    }

    /// How many moves led to the position now.
    pub fn moves(&self) -> usize {
        self.moves
    }

    /// The steps that led from [`start`](Self::start) to the position now.
    pub fn steps(&self) -> impl DoubleEndedIterator<Item = &str> {
        self.log[..self.cursor].split_terminator(STEP_END)
    }

    /// The moves of those steps.
    pub fn words(&self) -> impl Iterator<Item = &str> {
        self.log[..self.cursor].split_terminator([STEP_END, ' '])
    }

    /// Whether help was ever used on this board.
    pub fn is_assisted(&self) -> bool {
        self.assisted
    }

    /// Notes that help was used. Neither undo nor restart takes that back.
    pub fn assist(&mut self) {
        self.assisted = true;
    }

    /// Makes `moves`, which spaces divide, as one step. If one is refused, nothing changes.
    pub fn play(&mut self, moves: &str) -> Result<(), MoveError> {
        let words: Vec<&str> = moves.split_ascii_whitespace().collect();
        if words.is_empty() {
            return Ok(());
        }
        if moves.contains(STEP_END) {
            let why = Refusal::new(format!("No move has a “{STEP_END}” in it."));
            return Err(MoveError::Unreadable(why));
        }
        let mut next = self.current.boxed();
        next.play_all(moves)?;
        (self.status, self.current) = (next.status(), next.into());
        self.moves += words.len();
        self.log.truncate(self.cursor);
        self.log.push_str(&words.join(" "));
        self.log.push(STEP_END);
        self.cursor = self.log.len();
        if self.current.is_endless() {
            self.fold(ENDLESS_LOG);
        }
        Ok(())
    }

    /// Makes `moves` as part of the last step, so that one undo takes back both.
    pub fn extend(&mut self, moves: &str) -> Result<(), MoveError> {
        let joint = self.cursor;
        self.play(moves)?;
        let begins_trial = self.trials.last().is_some_and(|trial| trial.cursor == joint);
        if 0 < joint && joint < self.cursor && !begins_trial && !self.current.is_endless() {
            self.log.replace_range(joint - 1..joint, " ");
        }
        Ok(())
    }

    /// Whether there is a step before the position now.
    pub fn can_undo(&self) -> bool {
        self.cursor > 0
    }

    /// Whether there is a step that was undone.
    pub fn can_redo(&self) -> bool {
        self.cursor < self.log.len()
    }

    /// Takes back one step, and says whether it could. A trial that began after that step ends.
    pub fn undo(&mut self) -> bool {
        let last = self.steps().next_back().map(str::len);
        last.is_some_and(|length| self.go_back_to(self.cursor - length - 1))
    }

    /// Takes back every step, and says whether it could. Redo brings them back.
    pub fn restart(&mut self) -> bool {
        if self.folded == 0 {
            return self.can_undo() && self.go_back_to(0);
        }
        let allowed = self.current.may_return_to(&*self.puzzle);
        if allowed {
            *self = Self { assisted: self.assisted, ..Self::new(self.game, self.puzzle.boxed()) };
        }
        allowed
    }

    /// Goes back to the position after `keep` of the [`words`](Self::words), and says whether it
    /// could. The rest become one step to redo. A trial that began after that position ends.
    pub fn rewind(&mut self, keep: usize) -> bool {
        let played = &self.log[..self.cursor];
        let ends = played.match_indices([STEP_END, ' ']).map(|(at, _)| at + 1);
        let Some(joint) = [0].into_iter().chain(ends).nth(keep) else { return false };
        let (kept, dropped) = played.split_at(joint);
        let step = |moves: &str| match moves.trim_end_matches([STEP_END, ' ']) {
            "" => String::new(),
            moves => format!("{moves}{STEP_END}"),
        };
        let log = step(kept) + &step(&dropped.replace(STEP_END, " "));
        let mut earlier = Self { log, ..self.clone() };
        let allowed = earlier.go_back_to(joint);
        if allowed {
            *self = earlier;
        }
        allowed
    }

    /// Makes the step that was undone last, and says whether there was one.
    pub fn redo(&mut self) -> bool {
        let next = self.log[self.cursor..].find(STEP_END);
        next.is_some_and(|length| self.seek(self.cursor + length + 1).is_ok())
    }

    fn go_back_to(&mut self, cursor: usize) -> bool {
        let mut earlier = self.clone();
        let allowed = earlier.seek(cursor).is_ok() && self.current.may_return_to(&*earlier.current);
        if allowed {
            earlier.trials.retain(|trial| trial.cursor <= cursor);
            *self = earlier;
        }
        allowed
    }

    /// Replays the first `cursor` bytes of the log. So no game needs to know how to undo a move.
    fn seek(&mut self, cursor: usize) -> Result<(), Refusal> {
        let mut position = self.start.boxed();
        let mut moves = self.folded;
        for word in self.log[..cursor].split_terminator([STEP_END, ' ']) {
            position.play(word)?;
            moves += 1;
        }
        self.status = position.status();
        (self.current, self.cursor, self.moves) = (position.into(), cursor, moves);
        Ok(())
    }

    /// Shortens the log to `room` bytes: what was undone is dropped, then the oldest steps become
    /// part of the start. The position and the count of moves stay.
    pub fn fold(&mut self, room: usize) {
        if self.log.len() <= room {
            return;
        }
        self.log.truncate(self.cursor);
        let mut cut = 0;
        for step in self.steps() {
            if self.cursor - cut <= room {
                break;
            }
            cut += step.len() + 1;
        }
        let mut old = self.clone();
        if old.seek(cut).is_ok() {
            (self.start, self.folded) = (old.current, old.moves.min(MOST_FOLDED));
            self.log.drain(..cut);
            self.cursor -= cut;
            self.trials.retain(|trial| trial.cursor >= cut);
            self.trials.iter_mut().for_each(|trial| trial.cursor -= cut);
        }
    }

    /// Everything about this game as named values.
    pub fn to_params(&self) -> Params {
        let mut params = Params::new()
            .with("game", self.game.name)
            .with("start", self.start.to_params())
            .with("done", &self.log[..self.cursor])
            .with("undone", &self.log[self.cursor..])
            .with("assisted", u8::from(self.assisted));
        if !self.trials.is_empty() {
            params.set("trials", self.write_trials());
        }
        match self.folded {
            0 => params,
            folded => params.with("folded", folded).with("puzzle", self.puzzle.to_params()),
        }
    }

    /// The game that [`to_params`](Self::to_params) wrote. Every move is replayed, so a damaged
    /// text is refused here and not at some later undo.
    pub fn from_params(params: &Params) -> Result<Self, Refusal> {
        let field =
            |name| params.get(name).ok_or_else(|| Refusal::new(format!("“{name}” is missing.")));
        let game = Game::named(field("game")?)?;
        let mut play = Self::new(game, game.restore(&Params::parse(field("start")?))?);
        let (done, undone) = (field("done")?, field("undone")?);
        if [done, undone].iter().any(|steps| !steps.is_empty() && !steps.ends_with(STEP_END)) {
            refuse!("The list of moves is cut short.");
        }
        play.log = [done, undone].concat();
        play.folded = params.number("folded", 0..=MOST_FOLDED)?.unwrap_or(0);
        if play.folded > 0 {
            play.puzzle = game.restore(&Params::parse(field("puzzle")?))?.into();
        }
        play.assisted = field("assisted")? != "0";
        play.seek(play.log.len())?;
        play.read_trials(params.get("trials").unwrap_or_default(), done)?;
        play.seek(done.len())?;
        Ok(play)
    }
}
