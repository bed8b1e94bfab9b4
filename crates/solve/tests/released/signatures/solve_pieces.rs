//! `ninefold_solve::pieces`.

use std::fmt::{Debug, Display};

use ninefold_core::Difficulty;
use ninefold_core::pieces::{Board, Piece, Pieces};
use ninefold_solve::Job;
use ninefold_solve::pieces::{Census, Counts, Event, Nearest, Search, Tally};

implements!(Census: Job + Send + Sync);
const _: fn(&Board) -> Census = Census::new;
const _: fn(&Census) -> Counts = Census::counts;
const _: fn(&Census) -> &[Board] = Census::solutions;
const _: fn(&Census) -> Option<(u64, Difficulty)> = Census::effort;

fields!(Counts { raw: Tally, up_to_rotation: Tally, distinct: Tally });
implements!(Counts: Clone + Copy + Debug + PartialEq + Eq + Send + Sync);
const _: fn(&Counts) -> bool = Counts::is_exact;

fields!(Tally { value: u64, exact: bool });
implements!(Tally: Clone + Copy + Debug + PartialEq + Eq + Display + Send + Sync);

implements!(Nearest: Job + Send + Sync);
const _: fn(&Pieces) -> Nearest = Nearest::new;
const _: fn(&Nearest) -> Option<&Board> = Nearest::solution;
const _: fn(&Nearest) -> u64 = Nearest::tries;

const _: fn(Event) = |value| match value {
    Event::InUse { .. } | Event::Placed { .. } | Event::TakenBack { .. } | Event::Exhausted => {}
};
const _: fn(usize, Piece) -> Event = |cell, piece| Event::InUse { cell, piece };
const _: fn(usize, Piece) -> Event = |cell, piece| Event::Placed { cell, piece };
const _: fn(usize, Piece) -> Event = |cell, piece| Event::TakenBack { cell, piece };
implements!(Event: Clone + Copy + Debug + PartialEq + Eq + Send + Sync);

implements!(Search: Clone + Send + Sync);
const _: fn(&Board) -> Search = Search::new;
const _: fn(&mut Search) -> Event = Search::advance;
const _: fn(&Search) -> usize = Search::depth;
const _: fn(&Search) -> Option<Board> = Search::solution;
const _: fn(&Search) -> &[u64] = Search::tries_by_depth;
const _: fn(&Search) -> u64 = Search::tries;
fn search_placed(this: &Search) -> impl Iterator<Item = (usize, Piece)> {
    Search::placed(this)
}
