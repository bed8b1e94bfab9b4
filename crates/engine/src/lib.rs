//! The solvers as a WebAssembly module of their own, built for speed.
//!
//! It has no imports, so the same bytes run in a worker, on the page and inside the one-file
//! edition with no generated glue. Text passes through one buffer: the caller writes a request at
//! [`reserve`], calls [`start`], then [`step`] for as long as it likes, and reads [`reply`] bytes
//! at [`buffer`]. Engines share a hard job through [`helper`] and [`hear`].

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
    let request = take();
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
    put(&JOB.with_borrow(|job| job.reply()).to_params())
}

/// Writes the request for one more helper into the buffer, and says how long it is: 0 if the job
/// wants none yet.
#[unsafe(no_mangle)]
pub extern "C" fn helper() -> usize {
    put(&JOB.with_borrow_mut(|job| job.helper()).unwrap_or_default())
}

/// Tells the job the reply in the buffer, which is from an engine that shares its work.
#[unsafe(no_mangle)]
pub extern "C" fn hear() {
    JOB.with_borrow_mut(|job| job.hear(&Reply::from_params(&take())));
}

fn take() -> Params {
    Params::parse(&String::from_utf8_lossy(&BUFFER.take()))
}

fn put(params: &Params) -> usize {
    BUFFER.set(params.to_string().into_bytes());
    BUFFER.with_borrow(Vec::len)
}
