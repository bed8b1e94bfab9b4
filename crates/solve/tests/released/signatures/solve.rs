//! `ninefold_solve`.

use std::fmt::Debug;

use ninefold_core::{Game, Params, Position, Refusal, Reply};
use ninefold_solve::{Flow, Job, SLICE, deal, start};

const _: u64 = SLICE;
const _: fn(&Params) -> Result<Box<dyn Job>, Refusal> = start;
const _: fn(&Game, &Params, &str) -> Result<Box<dyn Position>, Refusal> = deal;

variants!(Flow: Working, Done);
implements!(Flow: Clone + Copy + Debug + PartialEq + Eq + Send + Sync);

const _: fn(&mut (dyn Job + 'static), u64) -> Flow = <dyn Job>::step;
const _: fn(&(dyn Job + 'static)) -> Reply = <dyn Job>::reply;
const _: fn(&mut (dyn Job + 'static)) = <dyn Job>::finish;
