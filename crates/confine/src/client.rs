//! The caller's side of a run.

use std::io::{self, BufReader};
use std::process::{Command, Stdio};
use std::sync::atomic::{AtomicBool, Ordering::SeqCst};
use std::sync::mpsc::{self, RecvTimeoutError};
use std::time::Duration;
use std::{env, thread};

use crate::messages::{self, Request, Run};
use crate::supervisor::FLAG;

/// How soon a wish to stop is noticed.
const POLL: Duration = Duration::from_millis(20);

/// A supervisor that has yet to be started.
pub struct Supervisor {
    /// The program inherits the folder and the environment that this is given.
    pub command: Command,
}

impl Supervisor {
    /// One that is a process of the running executable.
    pub fn new() -> io::Result<Self> {
        let mut command = Command::new(env::current_exe()?);
        command.arg(FLAG).stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::null());
        // It must outlive a signal to the caller's group, to end the program.
        #[cfg(unix)]
        std::os::unix::process::CommandExt::process_group(&mut command, 0);
        Ok(Self { command })
    }

    /// Runs a program with `input`, until it ends or `stop` is set. An error is the machine's.
    pub fn run(mut self, request: &Request, input: &[u8], stop: &AtomicBool) -> io::Result<Run> {
        let mut child = self.command.spawn()?;
        let mut stdin = child.stdin.take().expect("it was piped");
        let stdout = BufReader::new(child.stdout.take().expect("it was piped"));
        let (sender, replies) = mpsc::channel();
        let reply = messages::send(&mut stdin, request, input).and_then(|()| {
            thread::Builder::new().spawn(move || sender.send(messages::receive::<Run>(stdout)))?;
            // The supervisor ends the program once its input is closed.
            let mut lifeline = Some(stdin);
            loop {
                match replies.recv_timeout(POLL) {
                    Err(RecvTimeoutError::Timeout) => drop(lifeline.take_if(|_| stop.load(SeqCst))),
                    reply => break reply.map_err(io::Error::other)?,
                }
            }
        });
        if reply.is_err() {
            child.kill()?;
        }
        let status = child.wait()?;
        let lost = |_| io::Error::other(format!("its supervisor ended with {status}"));
        reply.map(|(run, printed)| Run { printed, ..run }).map_err(lost)
    }
}
