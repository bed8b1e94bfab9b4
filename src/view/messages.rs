//! The sentences of the status line.

use ninefold_core::Playthrough;
use ninefold_language::{Words, in_english, sentences, t};
use yew::prelude::*;

use super::context::GameContext;
use super::profile::Marking;
use crate::controls::text::with_english_marked;
use crate::session::{Activity, Message, Purpose, Query};

impl GameContext {
    /// What the status line says: how the solver is getting on, or else what was announced last.
    pub fn status_text(&self) -> String {
        let help = &self.session.help;
        match (&help.activity, help.solution_so_far()) {
            (_, Some(solution)) => sentences([
                t!("game-found", moves = solution.length()),
                solution.explanation.words(),
            ]),
            (Activity::Asking(Query { purpose: Purpose::Deal(_), .. }), _) => {
                t!("game-dealing").into()
            }
            (
                Activity::Asking(Query { purpose: Purpose::Solve | Purpose::Hint, so_far, .. }),
                _,
            ) => sentences([t!("game-thinking"), &so_far.words()]),
            _ => {
                let message = &self.session.announcement.message;
                let said = self.sentence(message);
                match (message, self.view.reminder(&**self.session.play().current())) {
                    (Message::MistakeStands, Some(reminder)) => sentences([said, reminder]),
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
                    { with_english_marked(&text) }
                </span>
            </>
        }
    }

    fn sentence(&self, message: &Message) -> String {
        let play = self.session.play();
        let with_count = |news: &str| match play.current().counts_tries() {
            true => sentences([news, &t!("game-tries-made", tries = play.moves())]),
            false => sentences([news, &t!("game-moves-made", moves = play.moves())]),
        };
        match message {
            Message::None => String::new(),
            Message::Aim => self.view.profile().aim.text().into(),
            Message::Text(text) | Message::Narration { heard: text, .. } => text.clone(),

            Message::NewGame => t!("game-new").into(),
            Message::Opened(notices) => {
                sentences([t!("game-opened"), &in_english(&notices.join(" "))])
            }
            Message::Resumed => t!("game-resumed").into(),
            Message::PreviousGame => t!("game-previous").into(),
            Message::Followed => t!("game-followed").into(),

            Message::Moved { before, moves } => {
                self.view.narrate(&**before, &**play.current(), moves)
            }
            Message::IllegalMove(fault) => fault.words(),
            Message::Undone => with_count(t!("game-undone")),
            Message::Redone => with_count(t!("game-redone")),
            Message::Restarted => with_count(t!("game-restarted")),
            Message::RestartUndone => with_count(t!("game-restart-undone")),
            Message::MistakeStands => t!("game-mistake-stands").into(),
            Message::TooManyTrials => t!("game-too-many-trials", most = Playthrough::MOST_TRIALS),
            Message::TrialBegun => t!("game-trial-begun").into(),
            Message::TrialKept(moves) => t!("game-trial-kept", moves),
            Message::TrialDiscarded(moves) => {
                t!("game-trial-discarded", moves)
            }
            Message::TrialEmpty => t!("game-trial-empty").into(),

            Message::Hint => self.stage.hint().map(|hint| hint.message.clone()).unwrap_or_default(),
            Message::PlayingSolution { moves, is_minimum: true } => {
                t!("game-playing-minimum", moves)
            }
            Message::PlayingSolution { moves, .. } => {
                t!("game-playing-solution", moves)
            }
            Message::PlayingAnswer(moves, lines) => {
                let lines = lines.as_ref().map(Words::words).unwrap_or_default();
                sentences([t!("game-playing-answer", moves), lines])
            }
            Message::OutOfTime(progress) => sentences([t!("game-out-of-time"), &progress.words()]),
            Message::Stopped => t!("game-stopped").into(),
            Message::CoachOff => t!("game-coach-off").into(),
            Message::CoachLeft => t!("game-coach-left").into(),
            Message::TrialsEnded(message, trials) => {
                sentences([self.sentence(message), t!("game-trials-ended", trials)])
            }
        }
    }
}
