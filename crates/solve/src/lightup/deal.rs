//! Making puzzles.
//!
//! Blocks are scattered, lights are placed and every block gets its number. Where steps of the
//! wanted grade get stuck, only that part is lit anew or given another block, so a large board
//! needs hardly more blocks than a small one. Then every number that can be spared is taken away.

use ninefold_core::lightup::{Board, FeasibleDeal, Field, GAME, LightUp};
use ninefold_core::{Difficulty, Direction, Random};
use ninefold_protocol::{Dealt, Failure};

use super::knowledge::Knowledge;
use crate::descriptor::Dealing;
use crate::job::{Flow, Job};

/// How many boards are tried before giving up. Most sizes take a few; the worst, a hard 2×7,
/// thousands.
const ATTEMPTS: usize = 500_000;

/// How often a stuck part is lit anew before it gets another block.
const RELIGHTS: usize = 4;

enum DealStage {
    Scatter,
    /// Mending the draft for this many rounds so far.
    Mend(usize),
    /// Taking numbers away, with these blocks still to try.
    Thin(Knowledge, Vec<usize>),
    Done(Option<Board>),
}

/// Makes the puzzle that a seed stands for: symmetric, with one solution, and of the wanted grade.
pub(super) struct LightUpDealer {
    deal: FeasibleDeal,
    random: Random,
    attempts: usize,
    /// The blocks, without their numbers, and the solution.
    draft: Vec<Field>,
    stage: DealStage,
    work: u64,
}

impl LightUpDealer {
    pub fn new(deal: FeasibleDeal, seed: &str) -> Self {
        // Else one seed's easy and hard puzzles would often share their solution.
        let random = Random::from_seed(&format!("{} {seed}", deal.difficulty().name()));
        Self { deal, random, attempts: 0, draft: Vec::new(), stage: DealStage::Scatter, work: 0 }
    }

    fn board(&self, fields: Vec<Field>) -> Board {
        Board::from_fields(self.deal.size(), fields).expect("a deal's size and numbers are valid")
    }

    /// Puts blocks on `cell` and on the cell that half a turn brings there.
    fn add_blocks(&mut self, cell: usize) {
        let opposite = self.draft.len() - 1 - cell;
        (self.draft[cell], self.draft[opposite]) = (Field::Block, Field::Block);
    }

    fn scatter(&mut self) -> DealStage {
        if self.attempts == ATTEMPTS {
            return DealStage::Done(None);
        }
        let area = self.deal.size().area();
        // A small board may have puzzles of its grade only at some other density.
        let percent = if self.attempts < 20 { 18 } else { 10 + self.random.below(35) };
        self.attempts += 1;
        self.draft = vec![Field::Empty; area];
        let mut half: Vec<usize> = (0..area.div_ceil(2)).collect();
        self.random.shuffle(&mut half);
        for &cell in &half[..(area * percent + 100) / 200] {
            self.add_blocks(cell);
        }
        DealStage::Mend(0)
    }

    /// Lights the dark cells at random. Those beside blocks go first, since numbers can tell of
    /// them.
    fn light_up(&mut self) {
        let (size, board) = (self.deal.size(), self.board(self.draft.clone()));
        let mut lit: Vec<bool> = self.draft.iter().map(|field| field.is_block()).collect();
        let mut cells: Vec<usize> = (0..size.area()).collect();
        self.random.shuffle(&mut cells);
        let (near, far): (Vec<usize>, Vec<usize>) = cells
            .into_iter()
            .partition(|&cell| size.neighbours(cell).any(|other| self.draft[other].is_block()));
        for cell in board.lights().chain(near).chain(far) {
            if !std::mem::replace(&mut lit[cell], true) {
                self.draft[cell] = Field::Light;
                for direction in Direction::ALL {
                    board.sight(cell, direction).for_each(|other| lit[other] = true);
                }
            }
        }
    }

    /// The draft's blocks, each with its number.
    fn numbered(&self) -> Board {
        let size = self.deal.size();
        let lights = |cell| size.neighbours(cell).filter(|&at| self.draft[at] == Field::Light);
        let field = |cell: usize| match self.draft[cell] {
            Field::Block => Field::Clue(lights(cell).count() as u8),
            _ => Field::Empty,
        };
        self.board((0..size.area()).map(field).collect())
    }

    fn mend(&mut self, round: usize) -> DealStage {
        self.light_up();
        let mut known = Knowledge::new(&self.numbered());
        let solved = known.deduce(self.deal.difficulty(), Knowledge::is_complete);
        self.work += 2 * known.work;
        let cells = 0..self.draft.len();
        if solved {
            let mut blocks: Vec<usize> = cells.filter(|&at| self.draft[at].is_block()).collect();
            if 2 * blocks.len() > self.draft.len() {
                return DealStage::Scatter;
            }
            self.random.shuffle(&mut blocks);
            return DealStage::Thin(known, blocks);
        }
        let stuck: Vec<usize> = cells.filter(|&cell| known.is_free(cell)).collect();
        for &cell in &stuck {
            self.draft[cell] = Field::Empty;
        }
        if round % RELIGHTS == RELIGHTS - 1 {
            for _ in 0..=stuck.len() / 100 {
                let cell = stuck[self.random.below(stuck.len())];
                self.add_blocks(cell);
            }
        }
        DealStage::Mend(round + 1)
    }

    /// Takes the number off `block` if the puzzle can do without.
    fn thin(&mut self, known: &mut Knowledge, block: usize) {
        let (number, before) = (known.number(block), known.work);
        known.take_back(0);
        known.set_number(block, None);
        // Once its neighbours are known the number has no more to say, and the rest goes as before.
        let is_spare = |known: &Knowledge| known.beside(block).all(|cell| !known.is_free(cell));
        if !known.deduce(self.deal.difficulty(), is_spare) {
            known.set_number(block, number);
        }
        self.work += known.work - before + 1;
    }

    /// Keeps the puzzle unless easier steps solve it too.
    fn judge(&mut self, mut known: Knowledge) -> DealStage {
        known.take_back(0);
        let easier = match self.deal.difficulty() {
            Difficulty::Easy => None,
            Difficulty::Medium => Some(Difficulty::Easy),
            Difficulty::Hard => Some(Difficulty::Medium),
        };
        if easier.is_some_and(|easier| known.deduce(easier, Knowledge::is_complete)) {
            return DealStage::Scatter;
        }
        let field = |(cell, field): (usize, &Field)| match known.number(cell) {
            Some(number) => Field::Clue(number),
            None if field.is_block() => Field::Block,
            None => Field::Empty,
        };
        DealStage::Done(Some(self.board(self.draft.iter().enumerate().map(field).collect())))
    }
}

impl Job for LightUpDealer {
    type Finding = Dealing;

    fn step(&mut self, budget: u64) -> Flow {
        let end = self.work.saturating_add(budget);
        while !matches!(self.stage, DealStage::Done(_)) {
            if self.work > end {
                return Flow::Working;
            }
            self.stage = match std::mem::replace(&mut self.stage, DealStage::Scatter) {
                DealStage::Mend(round) => self.mend(round),
                DealStage::Thin(mut known, mut blocks) => match blocks.pop() {
                    Some(block) => {
                        self.thin(&mut known, block);
                        DealStage::Thin(known, blocks)
                    }
                    None => self.judge(known),
                },
                DealStage::Scatter | DealStage::Done(_) => self.scatter(),
            };
        }
        Flow::Done
    }

    fn finding(&self) -> Dealing {
        match &self.stage {
            DealStage::Done(Some(puzzle)) => {
                Ok(Some(Dealt::new(&GAME, &LightUp::new(puzzle.clone()))))
            }
            DealStage::Done(None) => {
                let (size, difficulty) = (self.deal.size(), self.deal.difficulty());
                Err(Failure::NoPuzzleOfDifficulty { difficulty, rows: size.rows, cols: size.cols })
            }
            _ => Ok(None),
        }
    }
}
