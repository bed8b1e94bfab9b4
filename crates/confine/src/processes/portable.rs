//! On macOS and Windows, a program's processes are looked for in the list of all processes.

use std::collections::HashMap;
use std::ffi::OsString;
use std::process::{self, Command, ExitStatus};
use std::time::Duration;
use std::{io, thread};

use process_wrap::std::{ChildWrapper, CommandWrap};
use sysinfo::{Pid, Process, ProcessRefreshKind, ProcessesToUpdate, System, UpdateKind};

use super::Usage;
use crate::Limits;
use crate::sandbox::Sandbox;

/// How often to ask whether the program has ended, and after how many times it is measured.
const POLL: Duration = Duration::from_millis(2);
const POLLS_TO_A_MEASUREMENT: usize = 25;

/// The variable that marks the program's processes, even one that has lost its parent.
const MARK: &str = "NINEFOLD_RUN";

pub struct ProcessTree {
    child: Box<dyn ChildWrapper>,
    system: System,
    /// The mark, as it stands in an environment.
    mark: OsString,
    /// The CPU milliseconds of each process that was ever seen, by its id and its time of start.
    seen: HashMap<(Pid, u64), u64>,
}

impl ProcessTree {
    /// The outer error is the machine's, and the inner one says why `command` can't be started.
    /// Here a sandbox is part of the command.
    pub fn start(mut command: Command, _: Option<Sandbox>) -> io::Result<io::Result<Self>> {
        command.env(MARK, process::id().to_string());
        let mark = format!("{MARK}={}", process::id()).into();
        let mut command = CommandWrap::from(command);
        #[cfg(unix)]
        command.wrap(process_wrap::std::ProcessGroup::leader());
        #[cfg(windows)]
        command.wrap(process_wrap::std::JobObject);
        let system = System::new().map_err(io::Error::other)?;
        let tree = |child| Self { child, system, mark, seen: HashMap::new() };
        Ok(command.spawn().map(tree))
    }

    /// The program's status, if it ends before it is time to measure it again.
    pub fn wait_a_moment(&mut self) -> Option<ExitStatus> {
        (0..POLLS_TO_A_MEASUREMENT).find_map(|_| {
            thread::sleep(POLL);
            // The wrapper would wait for the program's helpers too.
            self.child.inner_mut().try_wait().ok()?
        })
    }

    pub fn measure(&mut self, _: &Limits) -> Usage {
        let before = self.time();
        self.refresh();
        let (memory, processes) = (self.living().map(Process::memory).sum(), self.living().count());
        Usage { time: self.time(), memory, processes, threads: 0, is_working: self.time() > before }
    }

    /// Ends every process, and gives the time that they were seen to use.
    pub fn end(&mut self) -> Usage {
        self.refresh();
        // That fails if nothing of the group is left.
        let _ = self.child.start_kill();
        self.living().for_each(|process| _ = process.kill());
        Usage { time: self.time(), ..Usage::default() }
    }

    /// These systems swap, and kill no process for want of memory.
    pub fn ran_out_of_memory(&self) -> bool {
        false
    }

    fn time(&self) -> Duration {
        Duration::from_millis(self.seen.values().sum())
    }

    fn living(&self) -> impl Iterator<Item = &Process> {
        self.system.processes().values().filter(|it| self.seen.contains_key(&key(it)))
    }

    fn refresh(&mut self) {
        let wanted = ProcessRefreshKind::nothing().with_cpu().with_memory();
        let wanted = wanted.with_environ(UpdateKind::OnlyIfNotSet);
        self.system.refresh_processes_specifics(ProcessesToUpdate::All, true, wanted);
        for process in self.system.processes().values() {
            // On Windows, an old process may name a parent whose id is now another's.
            let parent = process.parent().and_then(|pid| self.system.process(pid));
            let parent = parent.filter(|it| it.start_time() <= process.start_time());
            let is_ours = process.pid().as_u32() == self.child.id()
                && process.parent() == Some(Pid::from_u32(process::id()))
                || process.environ().contains(&self.mark)
                || parent.into_iter().chain([process]).any(|it| self.seen.contains_key(&key(it)));
            if is_ours {
                self.seen.insert(key(process), process.accumulated_cpu_time());
            }
        }
    }
}

fn key(process: &Process) -> (Pid, u64) {
    (process.pid(), process.start_time())
}
