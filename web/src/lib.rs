//! The web entry point. `page/main.js` starts it, and `page/worker.js` runs its jobs.

#![cfg(target_arch = "wasm32")]

mod host;
mod platform;
mod storage;

use std::rc::Rc;

use cangua::App;
use cangua::work::Job;
use cangua_records::{Memory, Storage};
use slint::ComponentHandle;
use slint::platform::{Key, WindowEvent, WindowEventDispatchResult};
use wasm_bindgen::prelude::*;

use host::{Host, Store};

/// The app, as the page holds it.
#[wasm_bindgen]
pub struct Game(App);

#[wasm_bindgen]
impl Game {
    /// Builds the app. Without a store, games last as long as the page.
    #[wasm_bindgen(constructor)]
    pub fn new(host: Host, store: Option<Store>) -> Result<Game, JsError> {
        let storage: Box<dyn Storage> = match store {
            Some(store) => Box::new(store),
            None => Box::new(Memory::new()),
        };
        Ok(Game(App::new(Rc::new(host), storage)?))
    }

    /// Shows the app. When all is well, winit leaves this call by throwing.
    pub fn run(&self) -> Result<(), JsError> {
        Ok(self.0.run()?)
    }

    /// Tells the app whether it can be seen and played.
    #[wasm_bindgen(js_name = setActive)]
    pub fn set_active(&self, active: bool) {
        if active {
            self.0.resume();
        } else {
            self.0.suspend();
        }
        wake();
    }

    /// Presses Back, and returns whether the app had a use for it.
    pub fn back(&self) -> bool {
        let window = self.0.ui().window();
        let text = slint::SharedString::from(Key::Back);
        let events =
            [WindowEvent::KeyPressed { text: text.clone() }, WindowEvent::KeyReleased { text }];
        let results = events.map(|event| window.dispatch_event_with_result(event));
        wake();
        results.iter().any(|result| matches!(result, Ok(WindowEventDispatchResult::Accepted)))
    }
}

/// Answers a job, both as JSON.
#[wasm_bindgen]
pub fn work(job: &str) -> Result<String, JsError> {
    Ok(serde_json::to_string(&serde_json::from_str::<Job>(job)?.run())?)
}

#[wasm_bindgen(start)]
fn start() {
    std::panic::set_hook(Box::new(|panic| host::log_error(&panic.to_string())));
}

/// The event loop sleeps through calls from the page, and would miss the timers that they start.
fn wake() {
    let _ = slint::invoke_from_event_loop(|| {});
}
