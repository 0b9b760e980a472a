//! The one thread that all sockets share. It starts when the first is wanted.

use std::sync::LazyLock;
use std::sync::mpsc::{self, Receiver};
use std::time::Duration;

use tokio::runtime::{Builder, Handle};

/// How long a task is given to wind up.
const WINDING_UP: Duration = Duration::from_secs(2);

/// They read files and look names up. Each keeps memory of its own.
const BLOCKING_THREADS: usize = 4;

static RUNTIME: LazyLock<Handle> = LazyLock::new(|| {
    let runtime =
        Builder::new_current_thread().enable_all().max_blocking_threads(BLOCKING_THREADS).build();
    let runtime = runtime.expect("the system gives no means to wait on sockets");
    let handle = runtime.handle().clone();
    std::thread::spawn(move || runtime.block_on(std::future::pending::<()>()));
    handle
});

/// Work on that thread. Dropping it waits a moment for the work to end.
pub struct Task(Receiver<()>);

impl Task {
    pub fn spawn(work: impl Future<Output = ()> + Send + 'static) -> Task {
        let (alive, ended) = mpsc::channel();
        RUNTIME.spawn(async move {
            work.await;
            drop(alive);
        });
        Task(ended)
    }

    pub fn wait(&self) {
        // Nothing is ever sent: the channel closes as the work ends.
        let _ = self.0.recv();
    }
}

impl Drop for Task {
    fn drop(&mut self) {
        let _ = self.0.recv_timeout(WINDING_UP);
    }
}

/// Makes something that has to be made on that thread's behalf.
pub fn within<T>(make: impl FnOnce() -> T) -> T {
    let _context = RUNTIME.enter();
    make()
}
