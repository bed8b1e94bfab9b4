//! Threads that help with a hard board, on cores that nothing else is using.

use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::sync::mpsc::{Receiver, Sender, TryRecvError, channel};
use std::thread;
use std::time::{Duration, Instant};

use ninefold_protocol::{News, Request};
use ninefold_solve::{Flow, Job};

use super::memory::step_within_memory;

/// How often a job and its helpers tell each other what they have found.
const EXCHANGE_INTERVAL: Duration = Duration::from_millis(3);

/// How many threads are at work on boards.
static BUSY: AtomicUsize = AtomicUsize::new(0);

/// A thread counts as busy for as long as it has one of these.
struct CorePermit;

impl CorePermit {
    fn take() -> Self {
        BUSY.fetch_add(1, Relaxed);
        Self
    }

    /// One if fewer than `cores` are busy.
    fn take_if_free(cores: usize) -> Option<Self> {
        BUSY.fetch_update(Relaxed, Relaxed, |busy| (busy < cores).then_some(busy + 1)).ok()?;
        Some(Self)
    }
}

impl Drop for CorePermit {
    fn drop(&mut self) {
        BUSY.fetch_sub(1, Relaxed);
    }
}

/// The helpers of the job that this thread runs. They stop when it is dropped.
pub struct HelperThreads {
    _own: CorePermit,
    /// The most threads that may be busy.
    cores: usize,
    to_helpers: Vec<Sender<News>>,
    from_helpers: (Sender<News>, Receiver<News>),
    exchanged: Instant,
}

impl HelperThreads {
    pub fn new(cores: usize) -> Self {
        let (to_helpers, from_helpers) = (Vec::new(), channel());
        let own = CorePermit::take();
        Self { _own: own, cores, to_helpers, from_helpers, exchanged: Instant::now() }
    }

    /// Passes news both ways. Starts one more helper if `job` wants it and a core is free.
    pub fn exchange(&mut self, job: &mut impl Job) {
        self.from_helpers.1.try_iter().for_each(|news| job.hear(&news));
        if self.exchanged.elapsed() < EXCHANGE_INTERVAL {
            return;
        }
        self.exchanged = Instant::now();
        if let Some(core) = CorePermit::take_if_free(self.cores)
            && let Some(request) = job.helper()
        {
            let ((to_helper, from_job), to_job, cores) =
                (channel(), self.from_helpers.0.clone(), self.cores);
            let work = move || help(&request, &from_job, &to_job, cores, core);
            match thread::Builder::new().spawn(work) {
                Ok(_) => self.to_helpers.push(to_helper),
                // The job goes on with the helpers that it has.
                Err(_) => self.cores = 0,
            }
        }
        if !self.to_helpers.is_empty()
            && let Some(news) = job.news()
        {
            self.to_helpers.retain(|helper| helper.send(news.clone()).is_ok());
        }
    }
}

/// Works on `request` until the job has ended, or another board needs the core.
fn help(
    request: &Request,
    from_job: &Receiver<News>,
    to_job: &Sender<News>,
    cores: usize,
    _core: CorePermit,
) {
    let Ok(mut job) = ninefold_solve::start(request) else { return };
    let mut reported = Instant::now();
    while BUSY.load(Relaxed) <= cores {
        match from_job.try_recv() {
            Ok(news) => job.hear(&news),
            Err(TryRecvError::Disconnected) => return,
            Err(TryRecvError::Empty) if step_within_memory(&mut *job) == Flow::Done => {
                job.news().map(|news| to_job.send(news));
                // It keeps the core, since another helper would only do the same again.
                return from_job.iter().for_each(drop);
            }
            Err(TryRecvError::Empty) if reported.elapsed() >= EXCHANGE_INTERVAL => {
                reported = Instant::now();
                job.news().map(|news| to_job.send(news));
            }
            Err(TryRecvError::Empty) => {}
        }
    }
}
