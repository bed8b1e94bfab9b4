//! Work on several threads, with its results in order.

use std::io;
use std::sync::{LazyLock, Mutex, mpsc};
use std::thread;

use clap::{Args, value_parser};
use ninefold_core::Refusal;

use crate::output::Output;

/// How many results, for each thread, may wait behind a slow one.
const WAITING: usize = 64;

static CORES: LazyLock<usize> =
    LazyLock::new(|| thread::available_parallelism().map_or(1, usize::from));

#[derive(Args, Clone, Copy)]
pub struct Jobs {
    /// Use at most N cores. The output keeps its order [default: all, but 1 for grade]
    #[arg(long, value_name = "N", value_parser = value_parser!(u16).range(1..=1024))]
    jobs: Option<u16>,
}

impl Jobs {
    pub const ONE: Self = Self { jobs: Some(1) };

    /// One core, unless more were asked for.
    pub fn or_one(self) -> Self {
        Self { jobs: self.jobs.or(Self::ONE.jobs) }
    }

    pub fn count(self) -> usize {
        self.jobs.map_or_else(|| *CORES, usize::from)
    }

    /// Does `work` on each of `items`, and gives each result to `report` as soon as its turn comes.
    /// It stops at the first error of that.
    pub fn in_order<T: Send, U: Send>(
        self,
        output: &mut Output,
        mut items: impl Iterator<Item = T>,
        work: impl Fn(T, &mut Output) -> U + Sync,
        mut report: impl FnMut(U, &mut Output) -> io::Result<()> + Send,
    ) -> io::Result<()> {
        if self.count() == 1 {
            return items.try_for_each(|item| report(work(item, output), output));
        }
        let (give, take) = mpsc::sync_channel::<(T, mpsc::Sender<U>)>(0);
        let (line_up, queue) = mpsc::sync_channel::<mpsc::Receiver<U>>(WAITING * self.count());
        let take = Mutex::new(take);
        let next = || take.lock().ok()?.recv().ok();
        thread::scope(|scope| {
            for _ in 0..self.count() {
                let (mut output, work) = (output.beside(), &work);
                scope.spawn(move || {
                    while let Some((item, done)) = next() {
                        // Nobody waits for it once reporting has failed.
                        let _ = done.send(work(item, &mut output));
                    }
                });
            }
            let mut results = queue.into_iter().map_while(|result| result.recv().ok());
            let reporter = scope.spawn(move || results.try_for_each(|it| report(it, output)));
            for item in items {
                let (done, result) = mpsc::channel();
                if line_up.send(result).is_err() || give.send((item, done)).is_err() {
                    break;
                }
            }
            drop((give, line_up));
            reporter.join().expect("reporting doesn't panic")
        })
    }

    /// The same, for work that may be refused. The first refusal ends it.
    pub fn until_refused<T: Send, U: Send>(
        self,
        output: &mut Output,
        items: impl Iterator<Item = T>,
        work: impl Fn(T, &mut Output) -> Result<U, Refusal> + Sync,
        mut report: impl FnMut(U, &mut Output) -> io::Result<()> + Send,
    ) -> Result<io::Result<()>, Refusal> {
        let mut first = None;
        let written = self.in_order(output, items, work, |result, output| match result {
            Ok(result) => report(result, output),
            Err(refusal) => Err(io::Error::other(first.insert(refusal).to_string())),
        });
        first.map_or(Ok(written), Err)
    }
}
