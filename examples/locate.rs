//! Tells the emulator test where to tap, by making the same taps on a headless copy of the app.
//!
//! It reads a request as JSON, and prints one line of `x y` for each tap:
//!
//! ```text
//! echo '{"size": [360, 640], "locale": "en", "taps": ["Play here", "Start"]}' |
//!     cargo run --example locate
//! ```

#[path = "../tests/support/mod.rs"]
mod support;

use std::collections::BTreeMap;
use std::error::Error;
use std::rc::Rc;

use cangua_records::{Memory, Storage};
use i_slint_backend_testing::ElementHandle;
use serde::Deserialize;
use support::network::FakeNetwork;
use support::{FakePlatform, TestApp};

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Request {
    size: (u32, u32),
    locale: String,
    /// What the storage holds when the app opens.
    #[serde(default)]
    entries: BTreeMap<String, String>,
    /// What is typed into the system's field, if a name is asked for.
    name: Option<String>,
    /// English labels. `null` stands for whatever the table next asks of a person.
    taps: Vec<Option<String>>,
}

fn main() -> Result<(), Box<dyn Error>> {
    let request: Request = serde_json::from_reader(std::io::stdin())?;
    let storage = Memory::new();
    for (name, text) in &request.entries {
        storage.write(name, text.as_bytes())?;
    }
    let mut device = FakePlatform::new(&request.locale);
    device.network = Some(FakeNetwork::new(&Rc::default()));
    let app = TestApp::open(storage, request.size, device);
    app.platform.typed_name.replace(request.name);

    for label in request.taps {
        let label = label.unwrap_or_else(|| {
            app.wait_for_person();
            app.choices().into_iter().next().unwrap_or_else(|| "Roll".into())
        });
        // The callers do not scroll, so a control out of view is of no use to them.
        let is_text =
            |text: &ElementHandle| text.accessible_label().is_some_and(|own| own == label);
        let control = app.control(&label).or_else(|| app.elements().into_iter().rfind(is_text));
        let point = support::middle(&control.ok_or(format!("no {label} in {:?}", app.labels()))?);
        println!("{:.0} {:.0}", point.x, point.y);
        app.touch(point);
        app.wait(support::BETWEEN_TAPS);
    }
    Ok(())
}
