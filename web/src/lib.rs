//! The web entry point. `page/main.js` starts it, and `page/worker.js` runs its jobs.

#![cfg(target_arch = "wasm32")]

mod headless;
mod host;
mod network;
mod platform;
mod storage;
mod warm_up;

use std::rc::Rc;

use cangua::App;
use cangua::work::Job;
use cangua_engine::Puzzle;
use cangua_engine::lab::Network;
use cangua_records::Memory;
use slint::platform::{Key, WindowEvent, WindowEventDispatchResult};
use slint::{ComponentHandle, RenderingState};
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::js_sys::Function;

use host::{Host, WebSocketLink};
use platform::Browser;
use storage::StoredLibrary;

/// The app, as the page holds it.
#[wasm_bindgen]
pub struct Game(App);

#[wasm_bindgen]
impl Game {
    /// Builds the app. Without a library, games last as long as the page.
    #[wasm_bindgen(constructor)]
    pub fn new(
        host: Host,
        socket: WebSocketLink,
        library: Option<StoredLibrary>,
    ) -> Result<Game, JsError> {
        let browser = Rc::new(Browser { host, socket });
        Ok(Game(match library {
            Some(StoredLibrary(cache)) => App::with_database(browser, cache)?,
            None => App::new(browser, Box::new(Memory::new()))?,
        }))
    }

    /// Shows the app, and calls `drawn` within each frame. When all is well, winit leaves this
    /// call by throwing.
    pub fn run(
        &self,
        #[wasm_bindgen(unchecked_param_type = "() => void")] drawn: Function,
    ) -> Result<(), JsError> {
        self.0.ui().window().set_rendering_notifier(move |state, _| {
            if matches!(state, RenderingState::AfterRendering) {
                let _ = drawn.call0(&JsValue::NULL);
            }
        })?;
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

    /// The id of the game in hand.
    #[wasm_bindgen(js_name = inHand)]
    pub fn in_hand(&self) -> Option<String> {
        self.0.game_in_hand().map(|id| id.to_string())
    }

    /// Opens a game in progress at the table.
    #[wasm_bindgen(js_name = goOnWith)]
    pub fn go_on_with(&self, id: &str) {
        if let Ok(id) = id.parse() {
            self.0.go_on_with(id);
        }
    }

    /// Takes the pictures that the first screen did without.
    #[wasm_bindgen(js_name = supplyArt)]
    pub fn supply_art(&self, json: &str) -> Result<(), JsError> {
        self.0.supply_art(json)?;
        wake();
        Ok(())
    }

    /// Opens an invitation, or with a name accepts it.
    pub fn join(&self, invitation: &str, name: Option<String>) {
        match name {
            Some(name) => self.0.join_as(invitation, &name),
            None => self.0.join(invitation),
        }
        wake();
    }

    /// Does what was tapped on the page's copy of the home screen.
    #[wasm_bindgen(js_name = pickOnHome)]
    pub fn pick_on_home(&self, place: i32) {
        self.0.pick_on_home(place);
        wake();
    }

    /// Hears that a reload would start a newer version.
    #[wasm_bindgen(js_name = offerUpdate)]
    pub fn offer_update(&self) {
        self.0.offer_update();
        wake();
    }

    /// Who last played on this device at a table.
    #[wasm_bindgen(js_name = riderName)]
    pub fn rider_name(&self) -> Option<String> {
        self.0.rider_name()
    }

    /// What the window shows, as JSON.
    pub fn outline(&self) -> Result<String, JsError> {
        Ok(serde_json::to_string(&self.0.outline().read(self.0.ui().window()))?)
    }

    /// Presses a node of the outline, or changes its value by `steps`.
    pub fn act(&self, id: f64, steps: i32) {
        self.0.outline().act(id as u64, steps);
        wake();
    }

    /// Scrolls a list of the outline.
    pub fn scroll(&self, id: f64, place: f32) {
        self.0.outline().scroll(id as u64, |_, _| place);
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

/// Takes the computer's weights, which have the book of puzzles after them.
#[wasm_bindgen]
pub fn supply(file: &[u8]) -> Result<(), JsError> {
    let (network, book) = (file.split_at_checked(2 * Network::WEIGHTS))
        .and_then(|(weights, book)| Network::from_bytes(weights).zip(Puzzle::read_book(book)))
        .ok_or_else(|| JsError::new("the file is not whole"))?;
    network.supply();
    Puzzle::supply(book);
    Ok(())
}

/// The event loop sleeps through calls from the page, and would miss the timers that they start.
fn wake() {
    let _ = slint::invoke_from_event_loop(|| {});
}
