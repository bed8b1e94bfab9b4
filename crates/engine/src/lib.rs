//! The solvers as a WebAssembly module of their own, built for speed.
//!
//! It has no imports, so the same bytes run in a worker, on the page and inside the one-file
//! edition with no generated glue. Text passes through one buffer: the caller writes a request at
//! [`reserve`], calls [`start`], then [`step`] for as long as it likes, and reads [`reply`] bytes
//! at [`buffer`].

#![allow(unsafe_code, reason = "`no_mangle` names the exports; there is no unsafe block")]

use std::cell::RefCell;

use ninefold_core::{Params, Reply, Verdict};
use ninefold_solve::{Flow, Job, SLICE};

thread_local! {
    static BUFFER: RefCell<Vec<u8>> = const { RefCell::new(Vec::new()) };
    static JOB: RefCell<Box<dyn Job>> = RefCell::new(Box::new(Reply::default()));
}

/// Makes room for a request of `length` bytes, and says where.
#[unsafe(no_mangle)]
pub extern "C" fn reserve(length: usize) -> *mut u8 {
    BUFFER.set(vec![0; length]);
    buffer()
}

/// Where the buffer is.
#[unsafe(no_mangle)]
pub extern "C" fn buffer() -> *mut u8 {
    BUFFER.with_borrow_mut(Vec::as_mut_ptr)
}

/// Drops the job that was running and starts the one that the buffer asks for.
#[unsafe(no_mangle)]
pub extern "C" fn start() {
    let request = Params::parse(&String::from_utf8_lossy(&BUFFER.take()));
    // The old job's memory is free before the new one asks for any.
    JOB.set(Box::new(Reply::default()));
    JOB.set(match ninefold_solve::start(&request) {
        Ok(job) => job,
        Err(refusal) => Box::new(Reply::new(Verdict::Refused, refusal.to_string())),
    });
}

/// Works for about a millisecond, and says whether the answer is final.
#[unsafe(no_mangle)]
pub extern "C" fn step() -> bool {
    JOB.with_borrow_mut(|job| job.step(SLICE)) == Flow::Done
}

/// Writes the best answer so far into the buffer, and says how long it is.
#[unsafe(no_mangle)]
pub extern "C" fn reply() -> usize {
    BUFFER.set(JOB.with_borrow(|job| job.reply()).to_params().to_string().into_bytes());
    BUFFER.with_borrow(Vec::len)
}
