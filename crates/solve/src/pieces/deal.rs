//! New sets with exactly one solution.

use ninefold_core::pieces::{Board, DealOptions, GAME, Piece, Pieces, Side, shuffled};
use ninefold_core::play::Options;
use ninefold_core::{Difficulty, Direction, Params, Random};
use ninefold_protocol::Dealt;

use super::backtracker::{BacktrackEvent, Backtracker, board_turns, events_in, kinds, looks};
use super::difficulty::{grade, pictures};
use crate::descriptor::Dealing;
use crate::job::{Finished, Flow, Job, Started};

/// How many events it costs to make a set and its search, for each piece.
const SETUP_COST: u64 = 100;

pub(super) fn start(options: &Params, seed: &str) -> Started<Dealing> {
    if let Some(start) = GAME.deal(options, seed)? {
        return Ok(Box::new(Finished(Ok(Some(Dealt::new(&GAME, &*start))))));
    }
    let DealOptions::New(size, difficulty) = DealOptions::from_params(options)? else {
        unreachable!("the rules deal the classic set themselves");
    };
    let blank = vec![Piece([Side::from_index(0); 4]); size.area()];
    let mut random = Random::from_seed(seed);
    let set = painted(&Board::new(size, blank)?, difficulty, &mut random);
    let search = Backtracker::new(&set);
    Ok(Box::new(PiecesDealer { difficulty, random, set, search, solutions: 0, dealt: None }))
}

/// The job of dealing a new set: it paints random solved boards until one has no other solution
/// and an effort in the band. Both questions have one right answer, however they are searched.
struct PiecesDealer {
    difficulty: Difficulty,
    random: Random,
    set: Board,
    search: Backtracker,
    solutions: u64,
    dealt: Option<Board>,
}

impl Job for PiecesDealer {
    type Finding = Dealing;

    fn step(&mut self, budget: u64) -> Flow {
        let size = self.set.size();
        let mut events = events_in(budget);
        while events > 0 && self.dealt.is_none() {
            events -= 1;
            match self.search.advance() {
                BacktrackEvent::Placed { .. } if self.search.is_full() => {
                    self.solutions += 1;
                    if self.solutions <= board_turns(size) {
                        continue;
                    }
                }
                BacktrackEvent::Exhausted
                    if grade(size, self.search.tries()) == self.difficulty =>
                {
                    self.dealt = Some(shuffled(&self.set, &mut self.random));
                    continue;
                }
                BacktrackEvent::Exhausted => {}
                _ => continue,
            }
            self.set = painted(&self.set, self.difficulty, &mut self.random);
            (self.search, self.solutions) = (Backtracker::new(&self.set), 0);
            events = events.saturating_sub(SETUP_COST * size.area() as u64);
        }
        if self.dealt.is_some() { Flow::Done } else { Flow::Working }
    }

    fn finding(&self) -> Dealing {
        Ok(self.dealt.clone().map(|board| Dealt::new(&GAME, &Pieces::new(board))))
    }
}

/// A solved board of the same shape as `board`, with no two pieces or turns alike, since those
/// would give a second solution.
fn painted(board: &Board, difficulty: Difficulty, random: &mut Random) -> Board {
    let size = board.size();
    let easy = difficulty == Difficulty::Easy;
    let pictures = pictures(size) + usize::from(easy && size.area() > 9);
    loop {
        let mut pieces: Vec<Piece> = Vec::with_capacity(size.area());
        for cell in 0..size.area() {
            let sides = Direction::ALL.map(|direction| match size.step(cell, direction) {
                Some(other) if other < cell => pieces[other].side(direction.opposite()).mate(),
                // With only tops at the rim, fewer sides fit by chance.
                None if easy => Side::from_index(2 * random.below(pictures)),
                _ => Side::from_index(random.below(2 * pictures)),
            });
            pieces.push(Piece(sides));
        }
        let board = board.refilled(|cell| pieces[cell]);
        if kinds(&board).iter().all(|&(piece, count)| count == 1 && looks(piece) == 4) {
            return board;
        }
    }
}
