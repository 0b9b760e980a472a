//! Work on other threads, answered on the UI thread.

use std::cell::RefCell;
use std::collections::VecDeque;
use std::rc::Rc;
use std::sync::mpsc;
use std::thread;

use super::done::Done;
use crate::work::{Job, JobResult};

/// One thread that runs jobs in the order given.
pub struct Worker {
    jobs: mpsc::Sender<Job>,
    waiting: Rc<RefCell<VecDeque<Done<JobResult>>>>,
}

impl Worker {
    /// Starts the thread, which ends when the worker is dropped. Slint needs its backend by now.
    pub fn start() -> Worker {
        let (jobs, event_loop) = mpsc::channel::<Job>();
        let (outbox, answers) = async_channel::unbounded();
        thread::spawn(move || event_loop.iter().all(|job| outbox.try_send(job.run()).is_ok()));

        let worker = Worker { jobs, waiting: Rc::default() };
        let waiting = Rc::downgrade(&worker.waiting);
        on_ui_thread(async move {
            while let Ok(answer) = answers.recv().await {
                let Some(waiting) = waiting.upgrade() else { return };
                let done = waiting.borrow_mut().pop_front().expect("each answer has a question");
                done(answer);
            }
            // The game is saved, so stopping is kinder than a computer that never moves.
            assert!(waiting.upgrade().is_none(), "the thread that thinks has stopped");
        });
        worker
    }

    /// Queues a job.
    pub fn work(&self, job: Job, done: Done<JobResult>) {
        self.waiting.borrow_mut().push_back(done);
        self.jobs.send(job).expect("the thread that thinks has stopped");
    }
}

/// Runs a task that may wait for long on a thread of its own.
pub async fn in_background<T: Send + 'static>(task: impl FnOnce() -> T + Send + 'static) -> T {
    let (sender, result) = async_channel::bounded(1);
    thread::spawn(move || sender.try_send(task()).is_ok());
    result.recv().await.expect("a background task has panicked")
}

/// Runs a future on the UI thread, starting after the current event.
pub fn on_ui_thread(future: impl Future<Output = ()> + 'static) {
    // This fails only when the event loop has ended, and then nobody waits for the result.
    let _ = slint::spawn_local(future);
}
