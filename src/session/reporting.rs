//! Telling the host page and the gradebook how the game goes, and taking back what they kept.

use ninefold_core::{Origin, Record, Save, Status};
use yew::prelude::*;

use super::{Action, Change, Same, Session};
use crate::platform::host;

/// The most that SCORM 1.2 keeps in `cmi.suspend_data`.
const SUSPEND_DATA: usize = 4096;

impl Session {
    /// Whether this round is the work that the link asks for, and not practice beside it.
    pub fn is_for_credit(&self) -> bool {
        let as_asked =
            self.round.origin == Origin::Dealt && self.round.options == self.link.options();
        if self.link.is_fixed() { !self.is_practice() } else { as_asked }
    }

    /// The marks from 0 to 100, once the game is won. Where they hang on the minimum, they are the
    /// lower ones until the solver has had its say, since a reported score is never lowered.
    pub fn marks(&self) -> Option<usize> {
        let (play, shortest) = (self.play(), self.shortest.or(Some(0)));
        (play.status() == Status::Won)
            .then(|| self.link.grade(play.current().marks(), play.moves(), shortest))
    }

    /// What the student hands in.
    pub fn record(&self) -> String {
        Record::new(&self.terms(), self.play()).to_string()
    }
}

/// Keeps the host up to date, and restores `kept`, the save that it had.
#[hook]
pub fn use_reporting(session: &Same<Session>, kept: &AttrValue, act: &Callback<Action>) {
    let act = act.clone();
    let is_unreadable = use_memo(kept.clone(), move |kept| match Save::from_text(kept) {
        Ok(save) => {
            act.emit(Action::Restore(save.round));
            false
        }
        Err(_) if kept.len() <= 1 => false,
        Err(fault) => {
            act.emit(Action::Alert(format!(
                "{fault} The course platform's copy is left as it is."
            )));
            true
        }
    });

    let now = session.clone();
    use_effect_with(
        (session.revision, session.play().is_assisted(), session.marks()),
        move |&(.., marks)| {
            if host::is_listening() && now.is_for_credit() && now.is_own {
                let room = if host::owns_saves() { SUSPEND_DATA } else { usize::MAX };
                let state = Save::text_within(&now.round, room).filter(|_| !*is_unreadable);
                host::save(&state.unwrap_or_default(), marks.unwrap_or(0), marks.is_some());
            }
        },
    );

    let now = session.clone();
    use_effect_with(session.revision, move |_| {
        if host::is_listening() && now.change != Change::Loaded && !now.is_practice() {
            let (play, record) = (now.play(), now.record());
            let board = play.current().to_string();
            let emit = |name| {
                host::emit(
                    name,
                    play.game().name,
                    &board,
                    play.moves(),
                    play.is_assisted(),
                    &record,
                )
            };
            emit("move");
            if play.status() == Status::Won {
                emit("solved");
            }
        }
    });
}
