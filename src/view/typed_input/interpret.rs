use ninefold_core::{Refusal, Size, Status};
use ninefold_language::Words;
use yew::prelude::*;

use crate::board::cursor;
use crate::browser::events::use_latest;
use crate::session::{Action, Activity, Advice};
use crate::speech::{Command, Description, LineError, Reading, Response, TypedLine, respond};
use crate::view::{DialogId, GameContext};

/// What the page does for a line.
pub enum Effect {
    Act(Action),
    /// The cursor goes to this cell of a board of this size.
    Go(Size, usize),
    ShowHelp,
}

/// A callback that does what a typed line asks for, or says why not. It is the same at every render.
#[hook]
pub fn use_typed_lines(context: &GameContext) -> Callback<String> {
    let context = context.clone();
    use_latest(Callback::from(move |text: String| {
        match interpret(&context, &text, cursor::of_game) {
            Ok(Effect::Act(action)) => context.act.emit(action),
            Ok(Effect::Go(size, cell)) => cursor::move_in_game(size, cell),
            Ok(Effect::ShowHelp) => context.show.emit(Some(DialogId::Keys)),
            Err(fault) => context.act.emit(Action::Refuse(fault.words())),
        }
    }))
}

/// What `text` comes to. `cursor` finds the cell that the cursor is on.
///
/// It is read as English first. So no translation can change what an English line does, and keys
/// and buttons send English ones.
pub fn interpret(
    context: &GameContext,
    text: &str,
    cursor: fn(Size) -> Option<usize>,
) -> Result<Effect, Refusal> {
    let play = context.session.play();
    let description = context.view.description(&**play.start(), &**play.current());
    let cursor = cursor(description.size).unwrap_or(0);
    let read = |reading| effect(context, TypedLine::new(text, reading), &description, cursor);
    read(Reading::English).or_else(|_| read(Reading::Translated))
}

fn effect(
    context: &GameContext,
    line: TypedLine,
    description: &Description,
    cursor: usize,
) -> Result<Effect, Refusal> {
    match respond(line.clone(), description, cursor) {
        Ok(Response::Say(answer)) => Ok(Effect::Act(Action::Say(answer))),
        Ok(Response::Go(cell)) => Ok(Effect::Go(description.size, cell)),
        Ok(Response::Do(command)) => Ok(obey(context, command)?),
        Ok(Response::Move) => make_move(context, line),
        // In some languages a move begins as a question does.
        Err(fault) => make_move(context, line).map_err(|_| fault.into()),
    }
}

fn make_move(context: &GameContext, line: TypedLine) -> Result<Effect, Refusal> {
    let play = context.session.play();
    if play.status() == Status::Won {
        return Err(LineError::GameOver.into());
    }
    Ok(Effect::Act(Action::Play(context.view.typed(&**play.current(), line)?)))
}

/// A command is refused where the button of that name is disabled or missing.
fn obey(context: &GameContext, command: Command) -> Result<Effect, LineError> {
    let (timeline, profile) = (&context.session.timeline, context.view.profile());
    let (play, has_hints) =
        (timeline.play(), profile.has_solver() && context.link_settings().hints);
    Ok(Effect::Act(match command {
        Command::Help => return Ok(Effect::ShowHelp),
        Command::Again => Action::Repeat,
        Command::Undo if timeline.can_undo() => Action::Undo,
        Command::Redo if play.can_redo() => Action::Redo,
        Command::Restart if play.moves() > 0 => Action::Restart,
        Command::Hint if has_hints && !timeline.is_won() => Action::Hint,
        Command::DoIt => Action::Play(hinted_moves(context).ok_or(LineError::NoHint)?),
        Command::Try if profile.has_trials && play.status() == Status::Playing => Action::Try,
        Command::Keep | Command::Discard if timeline.trial_depth() == 0 => {
            return Err(LineError::NoTrial);
        }
        Command::Keep => Action::Keep,
        Command::Discard => Action::Discard,
        Command::Undo | Command::Redo | Command::Restart | Command::Hint | Command::Try => {
            return Err(LineError::NotNow);
        }
    }))
}

/// The moves that the hint advises. A single next move has no button, since one tap makes it.
fn hinted_moves(context: &GameContext) -> Option<String> {
    let shown = context.stage.hint()?;
    match &context.session.help.activity {
        Activity::Hint(advice) if let Advice::NextMove(next) = &**advice => Some(next.clone()),
        _ => Some(shown.moves.clone()).filter(|moves| !moves.is_empty()),
    }
}
