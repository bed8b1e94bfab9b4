//! `ninefold_solve::puzzler`.

use std::fmt::Debug;

use ninefold_core::puzzler::Puzzler;
use ninefold_solve::Job;
use ninefold_solve::puzzler::{Aim, Search};

variants!(Aim: Clear, Points);
implements!(Aim: Clone + Copy + Debug + PartialEq + Eq + Send + Sync);

implements!(Search: Job);
const _: fn(&Puzzler, Aim) -> Search = Search::new;
