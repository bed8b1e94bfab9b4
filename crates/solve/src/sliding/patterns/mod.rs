//! Additive pattern databases: the lower bound, and the beams' guide, for boards up to 5×5.
//!
//! The tiles are split into groups. A table gives the fewest moves of a group's own tiles that take
//! it home, and no move counts for two groups, so the sum is a lower bound. Where the goal is its
//! own mirror image, the mirrored board gives a second bound from the same tables.

mod cache;
mod database;
mod database_builder;
mod guide;
mod huge;
mod layout;
mod neighbours;
mod orders;
mod provider;
mod space;
mod table;
mod table_builder;
mod tuned;

pub(super) use cache::build;
pub(super) use database::{MAX_CELLS, PatternDatabase, cover};
pub(super) use database_builder::build_layout;
pub(super) use guide::TableGuide;
pub use huge::HugeTables;
pub(super) use layout::TableSize;
pub(super) use neighbours::Neighbours;
pub(super) use provider::TableProvider;
pub(super) use space::borders;
