//! Puts a set of tables together, a moment at a time.

use std::sync::Arc;

use super::database::PatternDatabase;
use super::layout::{TableSize, groups, groups_of, shape_of};
use super::neighbours::Neighbours;
use super::space::Space;
use super::table::PatternTable;
use super::table_builder::TableBuilder;
use super::tuned::Tuned;
use crate::sliding::move_pruning::AutomatonBuilder;
use crate::sliding::puzzle::Shape;

/// Builds the tables of any `layout`, all at once.
pub(in crate::sliding) fn build_layout(layout: &str) -> Arc<PatternDatabase> {
    let lab = DatabaseBuilder::new(shape_of(layout), TableSize::Lab);
    let mut builder = DatabaseBuilder { groups: groups_of(layout), ..lab };
    loop {
        if let Some(tables) = builder.advance(&mut 0) {
            return tables;
        }
    }
}

/// First it lays out every table, then it fills them, and last it finds the automaton.
pub(super) struct DatabaseBuilder {
    shape: Shape,
    groups: Vec<Vec<u8>>,
    tuned: Option<&'static Tuned>,
    space: Option<Space>,
    pub tables: Vec<PatternTable>,
    /// How many of the tables are filled.
    pub filled: usize,
    builder: Option<TableBuilder>,
    /// The memory that each table's builder hands on to the next.
    pub scratch: Vec<u32>,
    pruning: AutomatonBuilder,
}

impl DatabaseBuilder {
    pub fn new(shape: Shape, table_size: TableSize) -> Self {
        Self {
            shape,
            groups: groups(shape, table_size),
            tuned: Tuned::of(shape).filter(|_| table_size == TableSize::Large),
            space: None,
            tables: Vec::new(),
            filled: 0,
            builder: None,
            scratch: Vec::new(),
            pruning: AutomatonBuilder::new(shape.size, table_size.longest_run(shape)),
        }
    }

    /// Works on the blank tables for a moment, or says that they are all there.
    pub fn lay_out(&mut self, work: &mut u64) -> bool {
        let Some(group) = self.groups.get(self.tables.len()) else { return true };
        let alike = self.tables.iter().find(|table| table.tiles.len() == group.len());
        let space = alike.map(|table| table.space.clone()).or_else(|| {
            self.space.get_or_insert_with(|| Space::new(self.shape.size, group.len()));
            self.space.take_if(|space| space.advance(work)).map(Arc::new)
        });
        self.tables
            .extend(space.map(|space| PatternTable::blank(space, group.clone(), self.shape.home)));
        false
    }

    /// Works on the tables for a moment, or says that they are all filled.
    pub fn fill(&mut self, work: &mut u64) -> bool {
        if !self.lay_out(work) {
            return false;
        }
        let scratch = std::mem::take(&mut self.scratch);
        let Some(table) = self.tables.get_mut(self.filled) else { return true };
        let mut builder = self.builder.take().unwrap_or_else(|| TableBuilder::new(table, scratch));
        match builder.advance(table, work) {
            true => (self.scratch, self.filled) = (builder.into_scratch(), self.filled + 1),
            false => self.builder = Some(builder),
        }
        false
    }

    /// How much of the tables is filled, from 0 to 1.
    pub fn share(&self) -> f64 {
        let size = |tables: &[PatternTable]| tables.iter().map(|it| it.words() as f64).sum::<f64>();
        let (full, rest) = self.tables.split_at(self.filled);
        let begun = self.builder.as_ref().map_or(0.0, |builder| builder.share() * size(&rest[..1]));
        (size(full) + begun) / size(&self.tables)
    }

    /// Works for a moment, and gives the set at the end.
    pub fn advance(&mut self, work: &mut u64) -> Option<Arc<PatternDatabase>> {
        let automaton = self.fill(work).then(|| self.pruning.advance(work))??;
        let tables = std::mem::take(&mut self.tables);
        let neighbours = self.tuned.map(|tuned| Neighbours::new(self.shape, tuned.weights));
        Some(Arc::new(PatternDatabase::new(self.shape, tables, automaton, neighbours)))
    }
}
