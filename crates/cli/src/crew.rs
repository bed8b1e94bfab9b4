//! Threads that help with a hard board, on cores that nothing else is using.

use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::sync::mpsc::{Receiver, Sender, TryRecvError, channel};
use std::thread;
use std::time::{Duration, Instant};

use ninefold_core::{Params, Reply};
use ninefold_solve::{Flow, Job, SLICE};

/// How often a job and its helpers tell each other what they have found.
const NEWS_EVERY: Duration = Duration::from_millis(3);

/// How many threads are at work on boards.
static BUSY: AtomicUsize = AtomicUsize::new(0);

/// A thread counts as busy for as long as it has one of these.
struct Core;

impl Core {
    fn take() -> Self {
        BUSY.fetch_add(1, Relaxed);
        Self
    }

    /// One if fewer than `most` are busy.
    fn spare(most: usize) -> Option<Self> {
        BUSY.fetch_update(Relaxed, Relaxed, |busy| (busy < most).then_some(busy + 1)).ok()?;
        Some(Self)
    }
}

impl Drop for Core {
    fn drop(&mut self) {
        BUSY.fetch_sub(1, Relaxed);
    }
}

/// The helpers of the job that this thread runs. They stop when it is dropped.
pub struct Crew {
    _own: Core,
    /// The most threads that may be busy.
    most: usize,
    helpers: Vec<Sender<Reply>>,
    news: (Sender<Reply>, Receiver<Reply>),
    consulted: Instant,
}

impl Crew {
    pub fn new(most: usize) -> Self {
        let (helpers, news) = (Vec::new(), channel());
        Self { _own: Core::take(), most, helpers, news, consulted: Instant::now() }
    }

    /// Passes news both ways. Starts one more helper if `job` wants it and a core is free.
    pub fn consult(&mut self, job: &mut dyn Job) {
        self.news.1.try_iter().for_each(|reply| job.hear(&reply));
        if self.consulted.elapsed() < NEWS_EVERY {
            return;
        }
        self.consulted = Instant::now();
        if let Some(core) = Core::spare(self.most)
            && let Some(request) = job.helper()
        {
            let ((tell, told), report, most) = (channel(), self.news.0.clone(), self.most);
            // If no thread can start, the job goes on alone.
            let _ =
                thread::Builder::new().spawn(move || help(&request, &told, &report, most, core));
            self.helpers.push(tell);
        }
        if !self.helpers.is_empty() {
            let reply = job.reply();
            self.helpers.retain(|helper| helper.send(reply.clone()).is_ok());
        }
    }
}

/// Works on `request` until the crew is dropped, or another board needs the core.
fn help(
    request: &Params,
    told: &Receiver<Reply>,
    report: &Sender<Reply>,
    most: usize,
    _core: Core,
) {
    let Ok(mut job) = ninefold_solve::start(request) else { return };
    let mut reported = Instant::now();
    while BUSY.load(Relaxed) <= most {
        match told.try_recv() {
            Ok(reply) => job.hear(&reply),
            Err(TryRecvError::Disconnected) => return,
            Err(TryRecvError::Empty) if job.step(SLICE) == Flow::Done => {
                let _ = report.send(job.reply());
                // It keeps the core, since another helper would only do the same again.
                return told.iter().for_each(drop);
            }
            Err(TryRecvError::Empty) if reported.elapsed() >= NEWS_EVERY => {
                reported = Instant::now();
                let _ = report.send(job.reply());
            }
            Err(TryRecvError::Empty) => {}
        }
    }
}
