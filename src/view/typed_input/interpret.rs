use ninefold_core::text::excerpt;
use ninefold_core::{Refusal, Status, refuse};
use yew::prelude::*;

use crate::board::cursor;
use crate::browser::events::use_latest;
use crate::session::Action;
use crate::speech::{Command, Response, TypedLine, respond};
use crate::view::{DialogId, GameContext};

/// A callback that does what a typed line asks for, or says why not. It is the same at every render.
#[hook]
pub fn use_typed_lines(context: &GameContext) -> Callback<String> {
    let context = context.clone();
    use_latest(Callback::from(move |text: String| {
        if let Err(fault) = obey(&context, &text) {
            context.act.emit(Action::Refuse(fault.to_string()));
        }
    }))
}

fn obey(context: &GameContext, text: &str) -> Result<(), Refusal> {
    let (line, play, profile) =
        (TypedLine::read(text), context.session.play(), context.view.profile());
    let description = context.view.description(&**play.start(), &**play.current());
    let at = cursor::of_game(description.size).unwrap_or(0);
    let action = match respond(&line, &description, profile.finds, at)? {
        Response::Say(answer) => Action::Say(answer),
        Response::Go(cell) => {
            cursor::move_in_game(description.size, cell);
            return Ok(());
        }
        Response::Do(Command::Help) => {
            context.show.emit(Some(DialogId::HowToPlay));
            return Ok(());
        }
        Response::Do(Command::Again) => Action::Repeat,
        Response::Do(Command::Undo) if context.session.timeline.can_undo() => Action::Undo,
        Response::Do(Command::Redo) if play.can_redo() => Action::Redo,
        Response::Do(Command::Restart) if play.moves() > 0 => Action::Restart,
        Response::Do(Command::Hint)
            if profile.has_solver() && context.session.link().settings().hints =>
        {
            Action::Hint
        }
        Response::Do(_) => refuse!("That can't be done now."),
        Response::Move if line.words.is_empty() => refuse!("Type a move, a question, or help."),
        Response::Move if play.status() == Status::Won => refuse!("The game is over."),
        Response::Move => match context.view.typed(&**play.current(), &line)? {
            moves if moves.is_empty() => {
                refuse!("“{}” is no move or question here. Type help for a list.", excerpt(text))
            }
            moves => Action::Play(moves),
        },
    };
    context.act.emit(action);
    Ok(())
}
