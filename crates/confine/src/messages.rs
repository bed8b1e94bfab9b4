//! What a supervisor is asked, and what it answers. Each is a line of JSON, and then raw bytes.

use std::io::{self, BufRead, Read, Write};
use std::time::Duration;

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use crate::Access;

/// How many processes a program may have at once.
pub const MAX_PROCESSES: usize = 256;

/// How large a file a program may write.
pub const MAX_FILE_MEGABYTES: u64 = 256;

/// A program may sleep or wait for this many times its CPU time.
pub const WAITING_FACTOR: u32 = 3;

/// What all of a program's processes may use together.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Limits {
    /// CPU time.
    pub time: Duration,
    /// Memory that is in use. Address space that is only reserved, as by Java, doesn't count.
    pub memory_megabytes: u64,
    /// Standard output.
    pub output_megabytes: usize,
}

/// A program to run.
#[derive(Debug, Serialize, Deserialize)]
pub struct Request {
    /// The program, and then its arguments.
    pub arguments: Vec<String>,
    /// What it may use.
    pub limits: Limits,
    /// The files that it may touch. With none it is unconfined, and only the limits hold.
    pub access: Option<Access>,
}

/// What a program did.
#[derive(Debug, Serialize, Deserialize)]
pub struct Run {
    /// Why it is over.
    pub end: End,
    /// The CPU time of all of its processes.
    pub time: Duration,
    /// The end of its error output.
    pub errors: String,
    /// Its standard output.
    #[serde(skip)]
    pub printed: Vec<u8>,
}

/// Why a run is over.
#[derive(Debug, PartialEq, Serialize, Deserialize)]
pub enum End {
    /// The program ended within its limits.
    Exited {
        /// Its exit status, unless a signal killed it.
        code: Option<i32>,
        /// That status or signal, in words.
        description: String,
    },
    /// There is no such program, or it can't be executed.
    NotStarted(String),
    /// It used up its CPU time.
    OutOfTime,
    /// It slept or waited for too long.
    WaitedTooLong,
    /// It passed the limit on memory.
    TooMuchMemory,
    /// It passed the limit on processes, or on threads.
    TooManyProcesses,
    /// It failed at the limit on a file's size.
    FileTooLarge,
    /// It passed the limit on output.
    TooMuchOutput,
    /// The machine failed, so the run says nothing about the program.
    SystemFailure(String),
    /// The caller stopped it.
    Stopped,
}

impl Run {
    /// A run in which the program did nothing.
    pub fn empty(end: End) -> Self {
        Self { end, time: Duration::ZERO, errors: String::new(), printed: Vec::new() }
    }
}

pub(crate) fn send(mut to: impl Write, head: &impl Serialize, body: &[u8]) -> io::Result<()> {
    let mut line = serde_json::to_vec(&(head, body.len()))?;
    line.push(b'\n');
    to.write_all(&line)?;
    to.write_all(body)?;
    to.flush()
}

pub(crate) fn receive<T: DeserializeOwned>(mut from: impl BufRead) -> io::Result<(T, Vec<u8>)> {
    let mut line = String::new();
    from.read_line(&mut line)?;
    let (head, length): (T, usize) = serde_json::from_str(&line)?;
    let mut body = vec![0; length];
    Read::read_exact(&mut from, &mut body)?;
    Ok((head, body))
}
