//! Work on a whole class, in any game.

mod check;
mod variety;

use ninefold_core::{Params, Refusal};
use ninefold_protocol::class::{Check, Variety};

use crate::Job;

/// The job that `request` asks for, if it is one of these.
pub(crate) fn start(request: &Params) -> Result<Option<Box<dyn Job>>, Refusal> {
    if let Some(check) = Check::read(request)? {
        return Ok(Some(Box::new(check::Checker::new(check)?)));
    }
    Ok(Variety::read(request)?.map(|variety| Box::new(variety::Counter::new(variety)) as _))
}
