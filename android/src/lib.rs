//! The Android entry point.

#![cfg(target_os = "android")]

mod activity;
mod events;
mod platform;
mod talkback;
mod tree;

use std::cell::RefCell;
use std::error::Error;
use std::rc::Rc;
use std::thread;

use cangua::App;
use cangua::platform::threads::on_ui_thread;
use cangua_records::Files;
use slint::android::AndroidApp;
use slint::android::android_activity::{MainEvent, PollEvent};

use activity::Activity;
use events::Then;
use platform::{Android, logged};
use talkback::TalkBack;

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

    let activity = Activity::of(&android)?;
    let platform = Rc::new(Android::new(android, activity.clone()));
    let app = App::new(platform, Box::new(Files::new(data_dir)))?;
    listening.replace(Some(app.clone()));
    let talkback = TalkBack::start(app.clone(), activity.clone())?;

    let (sender, reports) = async_channel::unbounded();
    let java = activity.clone();
    thread::spawn(move || {
        std::iter::from_fn(|| logged(java.next_event())?).all(|json| sender.try_send(json).is_ok())
    });
    let hearer = app.clone();
    on_ui_thread(async move {
        while let Ok(json) = reports.recv().await {
            let Some(event) = logged(serde_json::from_str(&json)) else { continue };
            match events::deliver(event, &hearer) {
                Some(Then::Leave) => _ = logged(activity.leave()),
                Some(Then::Describe) => talkback.follow(),
                None => {}
            }
        }
    });
    Ok(app.run()?)
}
