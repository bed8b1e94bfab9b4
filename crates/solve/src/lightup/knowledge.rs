//! What is known of a puzzle's solutions, and the easy steps that add to it.

use std::iter::StepBy;
use std::ops::Range;

use ninefold_core::lightup::{Board, Field};
use ninefold_core::{Direction, Size};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Value {
    Free,
    Light,
    NoLight,
}

/// A clue or a dark cell that can't get what it needs.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Conflict {
    TooMany(usize),
    TooFew(usize),
    Dark(usize),
}

/// What one clue or one dark cell shows by itself.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum EasyStep {
    /// The clue needs all of its free neighbours.
    Needy,
    /// The clue has its lights, so its free neighbours get none.
    Full,
    /// Only a light on this cell can reach the dark one.
    OnlySource(usize),
}

/// Cells in a line between two blocks or edges. They see each other and hold one light at most.
struct Segment {
    first: u16,
    end: u16,
    stride: u8,
    free: u8,
    lit: bool,
}

/// The cells beside one cell that are of the other kind: a block's open cells, or a cell's blocks.
#[derive(Clone, Copy, Default)]
struct Neighbours {
    cells: [u16; 4],
    count: u8,
}

#[derive(Clone, Copy)]
struct CellState {
    value: Value,
    is_block: bool,
    beside: Neighbours,
    /// An open cell's segments, across and down.
    segments: [u16; 2],
    /// A block's number.
    number: Option<u8>,
    /// How many of a block's neighbours have a light, and how many are free.
    lights: u8,
    free: u8,
}

/// A value that was given to `cell` because of the clue, dark cell or light on `cause`.
#[derive(Clone, Copy)]
pub(super) struct TrailEntry {
    pub cell: u16,
    pub cause: u16,
    /// Whether the cause is a light that shines on the cell.
    pub by_beam: bool,
}

/// The values known so far, with counts that make each easy step cost next to nothing, and a trail
/// to take back an assumption.
pub(super) struct Knowledge {
    pub size: Size,
    cells: Vec<CellState>,
    segments: Vec<Segment>,
    open: usize,
    trail: Vec<TrailEntry>,
    /// How much of the trail has been followed up.
    followed: usize,
    /// How many values were ever given: the measure of a job's work.
    pub work: u64,
}

impl Knowledge {
    /// Nothing known. The board's lights are ignored.
    pub fn new(board: &Board) -> Self {
        let (size, fields) = (board.size(), board.fields());
        let mut cells: Vec<CellState> = Vec::with_capacity(fields.len());
        for (cell, field) in fields.iter().enumerate() {
            let (is_block, mut beside) = (field.is_block(), Neighbours::default());
            for other in size.neighbours(cell).filter(|&at| fields[at].is_block() != is_block) {
                beside.cells[usize::from(beside.count)] = other as u16;
                beside.count += 1;
            }
            let number = if let Field::Clue(number) = *field { Some(number) } else { None };
            let value = if is_block { Value::NoLight } else { Value::Free };
            let free = beside.count;
            cells.push(CellState {
                value,
                is_block,
                beside,
                segments: [0; 2],
                number,
                lights: 0,
                free,
            });
        }
        let mut segments = Vec::new();
        for (axis, way, stride) in [(0, Direction::Right, 1), (1, Direction::Down, size.cols)] {
            for first in (0..fields.len()).filter(|&cell| !fields[cell].is_block()) {
                if board.sight(first, way.opposite()).next().is_none() {
                    let length = 1 + board.sight(first, way).count();
                    let end = first + (length - 1) * stride + 1;
                    for cell in (first..end).step_by(stride) {
                        cells[cell].segments[axis] = segments.len() as u16;
                    }
                    let (first, end, stride) = (first as u16, end as u16, stride as u8);
                    segments.push(Segment { first, end, stride, free: length as u8, lit: false });
                }
            }
        }
        let open = fields.iter().filter(|field| !field.is_block()).count();
        let work = 4 * fields.len() as u64;
        Self { size, cells, segments, open, trail: Vec::with_capacity(open), followed: 0, work }
    }

    pub fn value(&self, cell: usize) -> Value {
        self.cells[cell].value
    }

    pub fn is_free(&self, cell: usize) -> bool {
        self.value(cell) == Value::Free
    }

    /// Whether every cell has its value.
    pub fn is_complete(&self) -> bool {
        self.trail.len() == self.open
    }

    pub fn trail(&self) -> &[TrailEntry] {
        &self.trail
    }

    pub fn number(&self, cell: usize) -> Option<u8> {
        self.cells[cell].number
    }

    /// Changes a block's number. What was known because of the old one must be taken back.
    pub fn set_number(&mut self, cell: usize, number: Option<u8>) {
        self.cells[cell].number = number;
    }

    /// How many lights the clue on `cell` still needs, and how many free neighbours it has.
    pub fn demand(&self, cell: usize) -> Option<(i8, i8)> {
        let clue = &self.cells[cell];
        Some((clue.number? as i8 - clue.lights as i8, clue.free as i8))
    }

    /// A block's open neighbours, or an open cell's blocks.
    pub fn beside(&self, cell: usize) -> impl Iterator<Item = usize> + use<> {
        let Neighbours { cells, count } = self.cells[cell].beside;
        (0..usize::from(count)).map(move |index| cells[index & 3].into())
    }

    fn segment_cells(&self, segment: u16) -> StepBy<Range<usize>> {
        let segment = &self.segments[usize::from(segment)];
        (segment.first.into()..segment.end.into()).step_by(segment.stride.into())
    }

    /// An open cell and the cells that it sees.
    pub fn sight(&self, cell: usize) -> impl Iterator<Item = usize> + use<> {
        let [across, down] = self.cells[cell].segments;
        self.segment_cells(across)
            .chain(self.segment_cells(down).filter(move |&other| other != cell))
    }

    /// Gives a free cell its value, and nothing more than that a light shines.
    pub fn assign(&mut self, cell: usize, value: Value, cause: usize) {
        self.record(cell, value, cause, false);
        if value == Value::Light {
            for segment in self.cells[cell].segments {
                for other in self.segment_cells(segment) {
                    if self.is_free(other) {
                        self.record(other, Value::NoLight, cell, true);
                    }
                }
            }
        }
    }

    #[inline]
    fn record(&mut self, cell: usize, value: Value, cause: usize, by_beam: bool) {
        debug_assert!(self.is_free(cell));
        self.cells[cell].value = value;
        self.count(cell, value == Value::Light, 1);
        self.trail.push(TrailEntry { cell: cell as u16, cause: cause as u16, by_beam });
        self.work += 1;
    }

    /// Keeps the counts in step as `cell` gets its value (`change` is 1) or loses it (-1).
    #[inline]
    fn count(&mut self, cell: usize, is_light: bool, change: i8) {
        for segment in self.cells[cell].segments {
            let segment = &mut self.segments[usize::from(segment)];
            segment.free = segment.free.wrapping_add_signed(-change);
            segment.lit ^= is_light;
        }
        for block in self.beside(cell) {
            let block = &mut self.cells[block];
            block.free = block.free.wrapping_add_signed(-change);
            block.lights = block.lights.wrapping_add_signed(change * i8::from(is_light));
        }
    }

    /// Forgets all but the first `length` entries of the trail.
    pub fn take_back(&mut self, length: usize) {
        for index in length..self.trail.len() {
            let cell = usize::from(self.trail[index].cell);
            let value = std::mem::replace(&mut self.cells[cell].value, Value::Free);
            self.count(cell, value == Value::Light, -1);
        }
        self.trail.truncate(length);
        self.followed = self.followed.min(length);
    }

    /// What the clue or the open cell on `cell` shows by itself.
    #[inline]
    pub fn easy_step(&self, cell: usize) -> Result<Option<EasyStep>, Conflict> {
        if self.cells[cell].is_block {
            return match self.demand(cell) {
                Some((..0, _)) => Err(Conflict::TooMany(cell)),
                Some((needs, free)) if needs > free => Err(Conflict::TooFew(cell)),
                Some((0, 1..)) => Ok(Some(EasyStep::Full)),
                Some((needs, free @ 1..)) if needs == free => Ok(Some(EasyStep::Needy)),
                _ => Ok(None),
            };
        }
        let [across, down] =
            self.cells[cell].segments.map(|segment| &self.segments[usize::from(segment)]);
        if across.lit || down.lit {
            return Ok(None);
        }
        match across.free - u8::from(self.is_free(cell)) + down.free {
            0 => Err(Conflict::Dark(cell)),
            1 => Ok(self.sight(cell).find(|&other| self.is_free(other)).map(EasyStep::OnlySource)),
            _ => Ok(None),
        }
    }

    /// Makes the easy step that `cell` shows, if there is one.
    #[inline]
    fn take_easy_step(&mut self, cell: usize) -> Result<(), Conflict> {
        let value = match self.easy_step(cell)? {
            None => return Ok(()),
            Some(EasyStep::OnlySource(source)) => {
                self.assign(source, Value::Light, cell);
                return Ok(());
            }
            Some(EasyStep::Needy) => Value::Light,
            Some(EasyStep::Full) => Value::NoLight,
        };
        // A block's neighbours never see each other, so one's light leaves the others free.
        for other in self.beside(cell) {
            if self.is_free(other) {
                self.assign(other, value, cell);
            }
        }
        Ok(())
    }

    /// Calls `visit` for each clue and cell that the value of `cell` may have left with one way out
    /// or none.
    #[inline]
    pub fn for_each_affected(
        &mut self,
        cell: usize,
        mut visit: impl FnMut(&mut Self, usize) -> Result<(), Conflict>,
    ) -> Result<(), Conflict> {
        for block in self.beside(cell) {
            visit(self, block)?;
        }
        for segment in self.cells[cell].segments {
            if matches!(
                self.segments[usize::from(segment)],
                Segment { free: 0 | 1, lit: false, .. }
            ) {
                for other in self.segment_cells(segment) {
                    visit(self, other)?;
                }
            }
        }
        Ok(())
    }

    /// Makes all the easy steps that follow from the values given since the last call.
    pub fn follow(&mut self) -> Result<(), Conflict> {
        while let Some(entry) = self.trail.get(self.followed) {
            self.followed += 1;
            self.for_each_affected(entry.cell.into(), Self::take_easy_step)?;
        }
        Ok(())
    }

    /// Makes all the easy steps on the board.
    pub fn take_easy_steps(&mut self) -> Result<(), Conflict> {
        (0..self.cells.len()).try_for_each(|cell| self.take_easy_step(cell))?;
        self.follow()
    }

    /// Notes that the values given so far leave no easy step, which spares following them up.
    pub fn settle(&mut self) {
        self.followed = self.trail.len();
    }
}
