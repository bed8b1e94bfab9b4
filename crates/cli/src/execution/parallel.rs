//! Work on several threads, with its results in order.

use std::sync::mpsc;
use std::thread;

use clap::{Args, value_parser};
use rayon::ThreadPoolBuilder;
use rayon::iter::{ParallelBridge, ParallelIterator};

use super::memory;
use crate::output::{CommandResult, Output};

/// How many results, for each thread, may wait behind a slow one.
const MAX_WAITING: usize = 64;

#[derive(Args)]
pub struct JobsArg {
    /// Use at most N cores. The output keeps its order [default: all, but 1 for grade and heuristic]
    #[arg(long, value_name = "N", value_parser = value_parser!(u16).range(1..=1024))]
    jobs: Option<u16>,
}

impl JobsArg {
    pub fn or_one(&self, output: &Output) -> usize {
        self.or(1, output)
    }

    pub fn or_all_cores(&self, output: &Output) -> usize {
        self.or(thread::available_parallelism().map_or(1, usize::from), output)
    }

    /// As many as were asked for, or else as is `usual`, if there is memory for them.
    fn or(&self, usual: usize, output: &Output) -> usize {
        let asked = self.jobs.map(usize::from);
        let jobs = memory::share_between(asked.unwrap_or(usual));
        if let Some(asked) = asked.filter(|&asked| asked > jobs) {
            output.notice(&format!(
                "There is too little memory for --jobs {asked}, so this run has --jobs {jobs}."
            ));
        }
        jobs
    }
}

/// Does `work` on each of `items`, and gives each result to `report` as soon as its turn comes, even
/// while the next item has yet to arrive. It stops at the first error of `report`.
pub fn map_in_order<T: Send, U: Send>(
    threads: usize,
    output: &Output,
    items: impl Iterator<Item = T> + Send,
    work: impl Fn(T) -> U + Sync,
    report: impl FnMut(U) -> CommandResult,
) -> CommandResult {
    if threads == 1 {
        return items.map(work).try_for_each(report);
    }
    let Ok(pool) = ThreadPoolBuilder::new().num_threads(threads).build() else {
        output.notice(&format!(
            "The system won't start {threads} threads, so one job runs at a time."
        ));
        return items.map(work).try_for_each(report);
    };
    // Rayon keeps no order, so each item gets a channel for its result, and those are queued.
    let (enqueue, queue) = mpsc::sync_channel(MAX_WAITING * threads);
    let items = items.map_while(move |item| {
        let (sender, receiver) = mpsc::channel();
        enqueue.send(receiver).ok().map(|()| (item, sender))
    });
    pool.in_place_scope(|scope| {
        scope
            .spawn(|_| items.par_bridge().for_each(|(item, sender)| drop(sender.send(work(item)))));
        queue.into_iter().map_while(|receiver| receiver.recv().ok()).try_for_each(report)
    })
}
