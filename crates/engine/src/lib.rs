//! The solvers as a WebAssembly module of their own, built for speed.
//!
//! It has no imports, so the same bytes run in a worker, on the page and inside the one-file
//! edition with no generated glue. JSON passes through one buffer: the caller writes a request at
//! [`reserve`], calls [`start`], then [`step`] for as long as it likes, and reads [`reply`] bytes
//! at [`buffer`]. Engines share a hard job through [`helper`], [`news`] and [`hear`].

#![allow(unsafe_code, reason = "`no_mangle` names the exports; there is no unsafe block")]

use std::cell::RefCell;

use ninefold_protocol::{Failure, Reply};
use ninefold_solve::{BoxedJob, Flow, SLICE};
use serde::Serialize;

thread_local! {
    static BUFFER: RefCell<Vec<u8>> = const { RefCell::new(Vec::new()) };
    static JOB: RefCell<Result<BoxedJob<Reply>, Failure>> = const { RefCell::new(Err(Failure::NotLoaded)) };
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
    // The old job's memory is free before the new one asks for any.
    JOB.set(Err(Failure::NotLoaded));
    JOB.set(match serde_json::from_slice(&BUFFER.take()) {
        Ok(request) => ninefold_solve::start(&request),
        Err(error) => Err(Failure::Crashed(error.to_string())),
    });
}

/// Works for about a millisecond, and says whether the answer is final.
#[unsafe(no_mangle)]
pub extern "C" fn step() -> bool {
    with_job(|job| Some(job.step(SLICE))) != Some(Flow::Working)
}

/// Writes the best answer so far into the buffer, and says how long it is.
#[unsafe(no_mangle)]
pub extern "C" fn reply() -> usize {
    put(JOB.with_borrow(|job| match job {
        Ok(job) => Some(job.finding()),
        Err(failure) => Some(Reply::Failed(failure.clone())),
    }))
}

/// Writes the request for one more helper into the buffer, and says how long it is: 0 if the job
/// wants none yet.
#[unsafe(no_mangle)]
pub extern "C" fn helper() -> usize {
    put(with_job(|job| job.helper()))
}

/// Writes the job's news for the engines that share its work, and says how long it is: 0 if it has
/// none.
#[unsafe(no_mangle)]
pub extern "C" fn news() -> usize {
    put(with_job(|job| job.news()))
}

/// Tells the job the news in the buffer.
#[unsafe(no_mangle)]
pub extern "C" fn hear() {
    let news = serde_json::from_slice(&BUFFER.take()).expect("news comes from an engine");
    JOB.with_borrow_mut(|job| job.iter_mut().for_each(|job| job.hear(&news)));
}

fn with_job<T>(work: impl FnOnce(&mut BoxedJob<Reply>) -> Option<T>) -> Option<T> {
    JOB.with_borrow_mut(|job| work(job.as_mut().ok()?))
}

fn put(message: Option<impl Serialize>) -> usize {
    let json = message.map(|it| serde_json::to_vec(&it).expect("every message can be written"));
    BUFFER.set(json.unwrap_or_default());
    BUFFER.with_borrow(Vec::len)
}
