//! On Linux the supervisor adopts every orphan, so the program's processes are just its descendants.

use std::collections::{HashMap, HashSet};
use std::os::unix::process::{CommandExt, ExitStatusExt};
use std::process::{self, Command, ExitStatus};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::time::{Duration, Instant};
use std::{fs, io, thread};

use nix::sys::resource::{UsageWho, getrusage};
use nix::sys::signal::{Signal::SIGKILL, kill, killpg};
use nix::sys::time::TimeValLike;
use nix::unistd::Pid;
use procfs::process::{Process, Stat};
use rustix::io::retry_on_intr;
use rustix::process::{WaitOptions, wait};

use super::Usage;
use crate::Limits;
use crate::sandbox::Sandbox;

/// How often a program is measured.
const POLL: Duration = Duration::from_millis(10);

/// How long to go on killing. A process of another user can't be killed at all.
const PATIENCE: Duration = Duration::from_secs(30);

pub struct ProcessTree {
    leader: Pid,
    /// Gives the leader's status, and is closed once no descendant is left.
    ended: Receiver<ExitStatus>,
    /// The machine's other processes, which needn't be read again.
    strangers: HashSet<i32>,
    kills_before: Option<i64>,
}

impl ProcessTree {
    /// The outer error is the machine's, and the inner one says why `command` can't be started.
    pub fn start(mut command: Command, sandbox: Option<Sandbox>) -> io::Result<io::Result<Self>> {
        nix::sys::prctl::set_child_subreaper(true)?;
        let kills_before = out_of_memory_kills();
        let (sender, ended) = mpsc::channel();
        let (tell_leader, told_leader) = mpsc::channel::<i32>();
        thread::Builder::new().spawn(move || {
            let Ok(leader) = told_leader.recv() else { return };
            while let Ok(Some((pid, status))) = retry_on_intr(|| wait(WaitOptions::empty())) {
                if pid.as_raw_pid() == leader {
                    let _ = sender.send(ExitStatus::from_raw(status.as_raw()));
                }
            }
        })?;
        // A sandbox binds only the thread that enters it, and the processes which that starts.
        let starter = thread::Builder::new().spawn(move || {
            sandbox.map(Sandbox::enter).transpose()?;
            io::Result::Ok(command.process_group(0).spawn())
        })?;
        let child = starter.join().expect("starting a program doesn't panic")?;
        Ok(child.map(|child| {
            let leader = Pid::from_raw(child.id().cast_signed());
            let _ = tell_leader.send(leader.as_raw());
            Self { leader, ended, strangers: HashSet::new(), kills_before }
        }))
    }

    /// The program's status, if it ends before it is time to measure it again.
    pub fn wait_a_moment(&mut self) -> Option<ExitStatus> {
        self.ended.recv_timeout(POLL).ok()
    }

    pub fn measure(&mut self, limits: &Limits) -> Usage {
        let adopted = reaped().time;
        let all = self.descendants();
        let ticks = |it: &Stat| it.utime + it.stime + (it.cutime + it.cstime).unsigned_abs();
        let milliseconds = all.iter().map(ticks).sum::<u64>() * 1000 / procfs::ticks_per_second();
        let mut memory = all.iter().map(|it| it.rss * procfs::page_size()).sum::<u64>();
        // That counts a shared page once for each process. The true figure is slow to get.
        if all.len() > 1 && memory >> 20 > limits.memory_megabytes {
            memory = all.iter().filter_map(proportional_memory).sum();
        }
        Usage {
            time: adopted + Duration::from_millis(milliseconds),
            memory,
            processes: all.iter().filter(|it| it.state != 'Z').count(),
            threads: all.iter().map(|it| it.num_threads as usize).sum(),
            is_working: all.iter().any(is_working),
        }
    }

    /// Ends every process. Gives the time of them all, and the most memory that any one had.
    pub fn end(&mut self) -> Usage {
        let started = Instant::now();
        // No fork can outrun this. Only what has left the group must be looked for.
        let _ = killpg(self.leader, SIGKILL);
        while self.ended.recv_timeout(POLL) != Err(RecvTimeoutError::Disconnected)
            && started.elapsed() < PATIENCE
        {
            self.strangers.clear();
            for process in self.descendants() {
                let _ = kill(Pid::from_raw(process.pid), SIGKILL);
                let _ = killpg(Pid::from_raw(process.pid), SIGKILL);
            }
        }
        reaped()
    }

    /// Whether the system has killed any process for want of memory since the program began.
    pub fn ran_out_of_memory(&self) -> bool {
        out_of_memory_kills() > self.kills_before
    }

    fn descendants(&mut self) -> Vec<Stat> {
        let entries = fs::read_dir("/proc").into_iter().flatten().flatten();
        let listed: HashSet<i32> =
            entries.filter_map(|it| it.file_name().to_str()?.parse().ok()).collect();
        self.strangers.retain(|pid| listed.contains(pid));
        let mut children: HashMap<i32, Vec<Stat>> = HashMap::new();
        for &pid in listed.difference(&self.strangers) {
            if let Ok(stat) = Process::new(pid).and_then(|it| it.stat()) {
                children.entry(stat.ppid).or_default().push(stat);
            }
        }
        let ours = take_descendants(&mut children, vec![process::id().cast_signed()]);
        // Whose parent ended meanwhile is in neither list, and is read again next time.
        let known = self.strangers.iter().copied().chain([0]).collect();
        self.strangers.extend(take_descendants(&mut children, known).iter().map(|it| it.pid));
        ours
    }
}

fn take_descendants(children: &mut HashMap<i32, Vec<Stat>>, mut parents: Vec<i32>) -> Vec<Stat> {
    let mut found = Vec::new();
    while let Some(parent) = parents.pop() {
        for child in children.remove(&parent).unwrap_or_default() {
            parents.push(child.pid);
            found.push(child);
        }
    }
    found
}

/// What the processes that the supervisor has waited for used.
fn reaped() -> Usage {
    let Ok(usage) = getrusage(UsageWho::RUSAGE_CHILDREN) else { return Usage::default() };
    let microseconds = (usage.user_time() + usage.system_time()).num_microseconds();
    let time = Duration::from_micros(microseconds.unsigned_abs());
    Usage { time, memory: usage.max_rss().unsigned_abs() << 10, ..Usage::default() }
}

fn is_working(process: &Stat) -> bool {
    let works = |thread: &Stat| matches!(thread.state, 'R' | 'D');
    let threads = || Process::new(process.pid).and_then(|it| it.tasks()).into_iter().flatten();
    works(process)
        || process.num_threads > 1
            && threads().flatten().flat_map(|it| it.stat()).any(|it| works(&it))
}

/// The memory of `process`, with only its share of the pages that it has in common with others.
fn proportional_memory(process: &Stat) -> Option<u64> {
    let rollup = Process::new(process.pid).ok()?.smaps_rollup().ok();
    let share =
        rollup.and_then(|it| it.memory_map_rollup.0.first()?.extension.map.get("Pss").copied());
    share.or(Some(process.rss * procfs::page_size()))
}

fn out_of_memory_kills() -> Option<i64> {
    procfs::vmstat().ok()?.get("oom_kill").copied()
}
