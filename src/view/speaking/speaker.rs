use ninefold_core::text::excerpt;
use ninefold_core::{Refusal, Status, refuse};
use yew::prelude::*;

use crate::components::cursor;
use crate::same::Same;
use crate::session::{Action, Session};
use crate::speech::{Command, Line, Response, respond};
use crate::view::AnyView;

/// What it takes to answer a line about a game.
#[derive(Clone, PartialEq)]
pub struct Speaker {
    /// The game's view.
    pub view: &'static dyn AnyView,
    /// The game.
    pub session: Same<Session>,
    /// Changes it.
    pub act: Callback<Action>,
    /// Lists the keys.
    pub help: Callback<()>,
}

impl Speaker {
    /// Does what `text` asks for, or says why not.
    pub fn hear(&self, text: &str) {
        if let Err(fault) = self.obey(text) {
            self.act.emit(Action::Refuse(fault.to_string()));
        }
    }

    fn obey(&self, text: &str) -> Result<(), Refusal> {
        let (line, play, profile) = (Line::read(text), self.session.play(), self.view.profile());
        let survey = self.view.survey(&**play.start(), &**play.current());
        let at = cursor::of_game(survey.size).unwrap_or(0);
        let action = match respond(&line, &survey, profile.finds, at)? {
            Response::Say(answer) => Action::Say(answer),
            Response::Go(cell) => {
                cursor::move_in_game(survey.size, cell);
                return Ok(());
            }
            Response::Do(Command::Help) => {
                self.help.emit(());
                return Ok(());
            }
            Response::Do(Command::Again) => Action::Repeat,
            Response::Do(Command::Undo) if self.session.can_undo() => Action::Undo,
            Response::Do(Command::Redo) if play.can_redo() => Action::Redo,
            Response::Do(Command::Restart) if play.moves() > 0 => Action::Restart,
            Response::Do(Command::Hint)
                if profile.has_solver() && self.session.link.terms().hints =>
            {
                Action::Hint
            }
            Response::Do(_) => refuse!("That can't be done now."),
            Response::Move if line.words.is_empty() => refuse!("Type a move, a question, or help."),
            Response::Move if play.status() == Status::Won => refuse!("The game is over."),
            Response::Move => match self.view.typed(&**play.current(), &line)? {
                moves if moves.is_empty() => {
                    refuse!(
                        "“{}” is no move or question here. Type help for a list.",
                        excerpt(text)
                    )
                }
                moves => Action::Play(moves),
            },
        };
        self.act.emit(action);
        Ok(())
    }
}
