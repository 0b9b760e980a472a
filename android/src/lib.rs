//! The Android entry point.

#![cfg(target_os = "android")]

mod activity;
mod platform;

use std::cell::RefCell;
use std::error::Error;
use std::panic::{self, AssertUnwindSafe};
use std::rc::Rc;

use cangua::App;
use cangua_records::Files;
use slint::android::AndroidApp;
use slint::android::android_activity::{MainEvent, PollEvent};

use platform::Android;

/// Runs on a new thread for each activity, so a recreated one starts again from what was saved.
#[expect(unsafe_code, reason = "android-activity finds this function by its name")]
#[unsafe(no_mangle)]
fn android_main(android: AndroidApp) {
    // android-activity sends standard error to the system log.
    if let Err(error) = run(android) {
        eprintln!("cangua: {error}");
    }
}

fn run(android: AndroidApp) -> Result<(), Box<dyn Error>> {
    let data_dir = android.internal_data_path().ok_or("the app has no data folder")?;

    // The backend wants its listener before there can be an app to tell.
    let listening = Rc::new(RefCell::new(None::<App>));
    let listener = Rc::downgrade(&listening);
    slint::android::init_with_event_listener(android.clone(), move |event| {
        let Some(app) = listener.upgrade().and_then(|app| app.borrow().clone()) else { return };
        match event {
            PollEvent::Main(MainEvent::Pause) => app.suspend(),
            PollEvent::Main(MainEvent::Resume { .. }) => app.resume(),
            _ => {}
        }
    })?;

    let app = App::new(Rc::new(Android::new(android)?), Box::new(Files::new(data_dir)))?;
    listening.replace(Some(app.clone()));
    loop {
        match panic::catch_unwind(AssertUnwindSafe(|| app.run())) {
            Ok(result) => return Ok(result?),
            // Slint 1.18 answers a mouse wheel with `todo!()`, before it has touched anything.
            Err(cause) if cause.downcast_ref() == Some(&"not yet implemented") => {}
            Err(cause) => panic::resume_unwind(cause),
        }
    }
}
