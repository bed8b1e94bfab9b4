//! All of a set's puzzles as one save: `NAME:MARKS:SERIAL:SAVE` for each, with `|` between them.

use ninefold_core::{Save, Status};

use crate::store::sets::PuzzleWork;

/// It starts as any save of this release does.
const START: &str = "version=1&set ";

/// By how many bytes a game's room grows, until the game fits.
const STEP: usize = 32;

/// The work on each puzzle that has some, with the puzzle's name.
pub type Works = Vec<(String, PuzzleWork)>;

/// What `text` holds, if it is a set's save.
pub fn read(text: &str) -> Option<Works> {
    let read = |entry: &str| {
        let mut fields = entry.splitn(4, ':');
        let name = fields.next()?.into();
        let marks = fields.next()?.parse().ok().filter(|&marks| marks <= 100);
        let serial = fields.next()?.parse().ok()?;
        Some((
            name,
            PuzzleWork { marks, serial, save: fields.next()?.into(), record: String::new() },
        ))
    };
    Some(text.strip_prefix(START)?.split('|').filter_map(read).collect())
}

/// The joint save of `works`, in `room` bytes. Every puzzle's marks stay, whatever else has to go:
/// first the games that are won, then the others' oldest moves, and then the largest boards.
pub fn within(mut works: Works, room: usize) -> String {
    let round = |work: &PuzzleWork| Save::from_text(&work.save).ok().map(|save| save.current);
    let is_won = |work: &PuzzleWork| round(work).is_some_and(|it| it.play.status() == Status::Won);
    for at in 0..works.len() {
        if to_text(&works).len() > room && works[at].1.marks.is_some() && is_won(&works[at].1) {
            works[at].1.save.clear();
        }
    }
    if to_text(&works).len() > room {
        let saved: usize = works.iter().map(|(_, work)| work.save.len()).sum();
        let mut left = room.saturating_sub(to_text(&works).len() - saved);
        // Each gets an even share of what the shorter ones leave.
        works.sort_by_key(|(_, work)| work.save.len());
        for (after, (_, work)) in works.iter_mut().rev().enumerate().rev() {
            let share = left / (after + 1);
            if work.save.len() > share {
                // A board that needs more than its share takes little more than it needs.
                let mut rooms = (share..=left).step_by(STEP);
                let folded =
                    round(work).and_then(|it| rooms.find_map(|n| Save::text_within(&it, n)));
                work.save = folded.unwrap_or_default();
            }
            left -= work.save.len();
        }
    }
    to_text(&works)
}

pub fn to_text(works: &[(String, PuzzleWork)]) -> String {
    let entry = |(name, PuzzleWork { marks, serial, save, .. }): &(String, PuzzleWork)| {
        format!("{name}:{}:{serial}:{save}", marks.map(|it| it.to_string()).unwrap_or_default())
    };
    let begun = works.iter().filter(|(_, work)| work.serial > 0);
    [START, &begun.map(entry).collect::<Vec<_>>().join("|")].concat()
}
