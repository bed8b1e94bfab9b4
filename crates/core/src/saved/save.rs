use std::rc::Rc;

use crate::model::random::digest;
use crate::{GameState, Params};

const VERSION: usize = 1;

/// Why a save can't be opened.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SaveError {
    /// Its version is higher than this release knows.
    Newer,
    /// It isn't as it was written.
    Damaged,
}

/// What is stored of a game: the version and a checksum, a space, then a line for each state.
#[derive(Clone)]
pub struct Save {
    /// The game that is being played.
    pub current: Rc<GameState>,
    /// The game that it replaced, which undo brings back.
    pub previous: Option<Rc<GameState>>,
}

impl Save {
    /// The save as text.
    pub fn to_text(&self) -> String {
        let states = std::iter::once(&self.current).chain(&self.previous);
        seal(&Vec::from_iter(states.map(|state| state.to_text())).join("\n"))
    }

    /// A save of `state` alone in at most `room` bytes, or `None` if its board is too long.
    pub fn text_within(state: &GameState, room: usize) -> Option<String> {
        Some(seal(&state.to_text_within(room.checked_sub(seal("").len())?)?))
    }

    /// The save that this or an earlier release wrote.
    pub fn from_text(text: &str) -> Result<Self, SaveError> {
        let (head, body) = text.split_once(' ').unwrap_or((text, ""));
        match Params::parse(head).number("version", 1..=usize::MAX) {
            Ok(Some(VERSION)) if seal(body) == text => {}
            Ok(Some(version)) if version > VERSION => return Err(SaveError::Newer),
            _ => return Err(SaveError::Damaged),
        }
        let mut states = body.lines().map(|line| GameState::from_text(line).map(Rc::new));
        let mut next = || states.next().transpose().map_err(|_| SaveError::Damaged);
        Ok(Self { current: next()?.ok_or(SaveError::Damaged)?, previous: next()? })
    }
}

fn seal(body: &str) -> String {
    format!("version={VERSION}&check={:08x} {body}", digest(0, body) as u32)
}
