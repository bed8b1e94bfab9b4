//! The sentences of the status line.

use yew::prelude::*;

use super::context::GameContext;
use super::profile::Marking;
use crate::format;
use crate::session::{Activity, Message, Purpose, Query};

impl GameContext {
    /// What the status line says: how the solver is getting on, or else what was announced last.
    pub fn status_text(&self) -> String {
        let help = &self.session.help;
        match (&help.activity, help.solution_so_far()) {
            (_, Some(solution)) => {
                let moves = format::moves(solution.length());
                format!("Found {moves}; looking for better. {}", solution.explanation)
            }
            (Activity::Asking(Query { purpose: Purpose::Deal(_), .. }), _) => "Dealing…".into(),
            (
                Activity::Asking(Query { purpose: Purpose::Solve | Purpose::Hint, so_far, .. }),
                _,
            ) => {
                format!("Thinking… {so_far}")
            }
            _ => {
                let message = &self.session.announcement.message;
                let said = self.sentence(message);
                match (message, self.view.reminder(&**self.session.play().current())) {
                    (Message::MistakeStands, Some(reminder)) => format!("{said} {reminder}"),
                    (Message::Aim | Message::Resumed | Message::Followed, Some(reminder)) => {
                        reminder
                    }
                    (_, Some(reminder)) if said.is_empty() => reminder,
                    _ => said,
                }
            }
        }
    }

    /// What is shown in place of the status, if that only repeats what the eye has seen. It is
    /// empty where there is nothing to add.
    pub fn in_place_of_narration(&self) -> Option<&str> {
        // Where each move is marked, what is said of it is the verdict.
        let is_plain_move = self.view.profile().marking == Marking::Win;
        let activity = &self.session.help.activity;
        match &self.session.announcement.message {
            _ if matches!(activity, Activity::Asking(it) if it.purpose != Purpose::Minimum) => None,
            Message::Narration { shown, .. } => Some(shown),
            Message::Moved { .. } if is_plain_move => Some(""),
            Message::NewGame | Message::Undone | Message::Redone | Message::Restarted => Some(""),
            _ => None,
        }
    }

    /// `text` as the content of a status line.
    ///
    /// It is made anew for each announcement, since a screen reader says nothing of a text that is
    /// set to what it was. Orca also drops a new text that equals the last, so every other one is
    /// styled to end in a space.
    pub fn announced(&self, text: String) -> Html {
        let announcement = &self.session.announcement;
        let class = (announcement.serial % 2 == 1).then_some("spaced");
        html! {
            <>
                <span key={announcement.serial} {class}>
                    if let Some(moved) = &announcement.displaced {
                        <span class="sr-only">{ format!("{}\u{a0}", self.sentence(moved)) }</span>
                    }
                    { text }
                </span>
            </>
        }
    }

    fn sentence(&self, message: &Message) -> String {
        let play = self.session.play();
        let made = || format::made(play);
        match message {
            Message::None => String::new(),
            Message::Aim => self.view.profile().aim.text().into(),
            Message::Text(text) | Message::Narration { heard: text, .. } => text.clone(),

            Message::NewGame => "A new game.".into(),
            Message::Opened(notices) => format!("Opened. {}", notices.join(" ")).trim().into(),
            Message::Resumed => "Back to an earlier game.".into(),
            Message::PreviousGame => "Back to the game before.".into(),
            Message::Followed => "Going on from where this game was saved last.".into(),

            Message::Moved { before, moves } => {
                self.view.narrate(&**before, &**play.current(), moves)
            }
            Message::IllegalMove(fault) => fault.to_string(),
            Message::Undone => format!("Undone. {} made.", made()),
            Message::Redone => format!("Redone. {} made.", made()),
            Message::Restarted => format!("Back at the start. {} made.", made()),
            Message::RestartUndone => format!("The restart is undone. {} made.", made()),
            Message::MistakeStands => "A mistake can't be taken back.".into(),
            Message::TrialRefused(refusal) => refusal.to_string(),
            Message::TrialBegun => {
                "This position is marked. Try some moves, then Keep or Discard.".into()
            }
            Message::TrialKept(moves) => format!("Kept {} as one step.", format::moves(*moves)),
            Message::TrialDiscarded(moves) => {
                format!("Discarded {}. Redo goes there again.", format::moves(*moves))
            }
            Message::TrialEmpty => "The trial has ended, with no moves in it.".into(),

            Message::Hint => self.stage.hint().map(|hint| hint.message.clone()).unwrap_or_default(),
            Message::PlayingSolution { moves, is_minimum: true } => {
                format!("Playing a solution of {}, the minimum.", format::moves(*moves))
            }
            Message::PlayingSolution { moves, .. } => {
                format!("Playing a solution of {}.", format::moves(*moves))
            }
            Message::PlayingAnswer(moves, lines) => {
                let playing = format!("Playing {} of an answer.", format::moves(*moves));
                lines.as_ref().map(|lines| lines.after(&playing)).unwrap_or(playing)
            }
            Message::OutOfTime(progress) => {
                format!("No way was found in time. {progress}")
            }
            Message::Stopped => "Stopped.".into(),
            Message::CoachOff => "The coach is off.".into(),
            Message::CoachLeft => "The coach is off, since this game has had no help.".into(),
            Message::TrialsEnded(message, trials) => {
                let ended = format::count(*trials, "open trial has", "open trials have");
                format!("{} {ended} ended.", self.sentence(message))
            }
        }
    }
}
