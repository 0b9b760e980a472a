//! A database in memory that answers later, as a browser's does.

use std::cell::{Cell, RefCell};
use std::future::poll_fn;
use std::ops::Range;
use std::rc::Rc;
use std::task::{Context, Poll, Waker};
use std::time::Duration;

use cangua::App;
use cangua::database::{Cache, Database, Entry, LocalFuture, Write};
use cangua_records::{Library, StorageError};
use slint::Timer;

use super::fixtures::{Entries, memory};
use super::{FakePlatform, PHONE, TestApp};

/// Clones share it.
#[derive(Clone, Default)]
pub struct SlowDatabase {
    pub entries: Rc<RefCell<Entries>>,
    /// While set, no commit is made.
    pub is_held: Rc<Cell<bool>>,
    /// While set, every commit is refused.
    pub is_full: Rc<Cell<bool>>,
    /// The name of each entry that has been read.
    pub reads: Rc<RefCell<Vec<String>>>,
}

impl SlowDatabase {
    pub fn holding(entries: Entries) -> SlowDatabase {
        SlowDatabase { entries: Rc::new(RefCell::new(entries)), ..SlowDatabase::default() }
    }

    /// A library on a copy of what has been committed.
    pub fn library(&self) -> Library {
        Library::open(Box::new(memory(&self.entries.borrow())))
    }

    pub fn open(&self, device: FakePlatform) -> TestApp {
        let cache = pollster::block_on(Cache::open(Rc::new(self.clone()))).unwrap();
        TestApp::around(PHONE, device, |device| App::with_database(device, cache).unwrap())
    }
}

impl Database for SlowDatabase {
    fn read(
        &self,
        names: Range<String>,
        limit: usize,
    ) -> LocalFuture<Result<Vec<Entry>, StorageError>> {
        let this = self.clone();
        Box::pin(async move {
            pause().await;
            let entries = this.entries.borrow();
            let found = entries.range(names).take(limit).map(|(n, b)| (n.clone(), b.clone()));
            Ok(found.inspect(|(name, _)| this.reads.borrow_mut().push(name.clone())).collect())
        })
    }

    fn commit(&self, writes: Vec<Write>) -> LocalFuture<Result<(), StorageError>> {
        let this = self.clone();
        Box::pin(async move {
            pause().await;
            while this.is_held.get() {
                pause().await;
            }
            if this.is_full.get() {
                return Err(StorageError::Full);
            }
            for (name, bytes) in writes {
                match bytes {
                    Some(bytes) => this.entries.borrow_mut().insert(name, bytes),
                    None => this.entries.borrow_mut().remove(&name),
                };
            }
            // It can be on the disk before anyone has heard so.
            pause().await;
            Ok(())
        })
    }

    fn spawn(&self, mut task: LocalFuture<()>) {
        let this = self.clone();
        Timer::single_shot(Duration::ZERO, move || {
            if (0..8).all(|_| step(&mut task).is_pending()) {
                this.spawn(task);
            }
        });
    }
}

/// Runs `task` until it next waits.
pub fn step<T>(task: &mut LocalFuture<T>) -> Poll<T> {
    task.as_mut().poll(&mut Context::from_waker(Waker::noop()))
}

async fn pause() {
    let mut has_paused = false;
    poll_fn(|context| {
        context.waker().wake_by_ref();
        if std::mem::replace(&mut has_paused, true) { Poll::Ready(()) } else { Poll::Pending }
    })
    .await;
}
