use std::rc::Rc;

use crate::random::digest;
use crate::{Params, Round};

const VERSION: usize = 1;

/// Why a save can't be opened.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum SaveError {
    /// Its version is higher than this release knows.
    #[error("A saved game comes from a newer version of Ninefold.")]
    Newer,
    /// It isn't as it was written.
    #[error("A saved game is damaged.")]
    Damaged,
}

/// What is stored of a game: the version and a checksum, a space, then a line for each round.
#[derive(Clone)]
pub struct Save {
    /// The round that is being played.
    pub round: Rc<Round>,
    /// The round that it replaced, which undo brings back.
    pub previous: Option<Rc<Round>>,
}

impl Save {
    /// The save as text.
    pub fn to_text(&self) -> String {
        let mut body = self.round.to_text();
        if let Some(previous) = &self.previous {
            body.push('\n');
            body.push_str(&previous.to_text());
        }
        seal(&body)
    }

    /// A save of `round` alone in at most `room` bytes, or `None` if its board is too long.
    pub fn text_within(round: &Round, room: usize) -> Option<String> {
        Some(seal(&round.to_text_within(room.checked_sub(seal("").len())?)?))
    }

    /// The save that this or an earlier release wrote.
    pub fn from_text(text: &str) -> Result<Self, SaveError> {
        let (head, body) = text.split_once(' ').unwrap_or((text, ""));
        match Params::parse(head).number("version", 1..=usize::MAX) {
            Ok(Some(VERSION)) if seal(body) == text => {}
            Ok(Some(version)) if version > VERSION => return Err(SaveError::Newer),
            _ => return Err(SaveError::Damaged),
        }
        let mut rounds = body.lines().map(|line| Round::from_text(line).map(Rc::new));
        let mut next = || rounds.next().transpose().map_err(|_| SaveError::Damaged);
        Ok(Self { round: next()?.ok_or(SaveError::Damaged)?, previous: next()? })
    }
}

fn seal(body: &str) -> String {
    format!("version={VERSION}&check={:08x} {body}", digest(0, body) as u32)
}
