use std::rc::Rc;

use ninefold_core::{Link, Position};
use ninefold_language::MessageId;

use crate::session::opening::{self, Opening};
use crate::session::{Change, Session, StartOptions};
use crate::view::AnyView;

/// One idea, and a board to try it on.
pub struct Lesson {
    pub title: MessageId,
    /// What is said above the board.
    pub idea: MessageId,
    /// The board and its terms, as in a link: `board=…&coach=1`.
    pub query: &'static str,
    /// What to do, which is shown while there is nothing else to say.
    pub task: MessageId,
    pub judge: fn(&Attempt) -> Verdict,
    /// What is said when it is done.
    pub moral: MessageId,
}

/// How far a player has come on a lesson's board.
pub struct Attempt<'a> {
    pub start: &'a dyn Position,
    /// The position before the last change, if that was a move.
    pub before: Option<&'a dyn Position>,
    pub now: &'a dyn Position,
    pub moves: usize,
}

/// What a lesson makes of an [`Attempt`].
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Verdict {
    Open,
    /// It is open, and this is worth pointing out.
    Remark(String),
    /// It has gone wrong for this reason, and Undo leads back.
    WrongTry(&'static str),
    Done,
}

impl Lesson {
    /// The link to its board, without the picture that the player may have chosen.
    pub(super) fn link(&self, view: &dyn AnyView) -> Link {
        let fragment = format!("#/{}?{}&picture=", view.profile().game.name, self.query);
        Link::parse(&fragment).expect("a test opens each lesson")
    }

    pub(super) fn begin(&self, view: &'static dyn AnyView) -> Session {
        let link = self.link(view);
        let Opening::Ready(opened) = opening::open(view, &link, None, "") else {
            unreachable!("a test opens each lesson")
        };
        let start = StartOptions { is_coached: link.settings().is_coached, has_gradebook: false };
        Session::new(view, Rc::new(link), opened, start)
    }

    pub(super) fn verdict(&self, session: &Session) -> Verdict {
        let (timeline, play) = (&session.timeline, session.play());
        (self.judge)(&Attempt {
            start: &**play.start(),
            before: timeline.before.as_deref().filter(|_| timeline.change == Change::Played),
            now: &**play.current(),
            moves: play.moves(),
        })
    }
}
