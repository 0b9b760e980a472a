//! Tells the emulator test where to tap, by making the same taps on a headless twin.
//!
//! It reads a request as JSON, and prints one line of `x y` for each tap:
//!
//! ```text
//! echo '{"size": [360, 640], "locale": "en", "taps": ["New game", "Start"]}' |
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
use support::air::Antenna;
use support::{Device, Twin};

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
    let mut device = Device::new(&request.locale);
    device.antenna = Some(Antenna::new(&Rc::default()));
    let twin = Twin::open(storage, request.size, device);
    twin.device.typed_name.replace(request.name);

    for label in request.taps {
        let label = label.unwrap_or_else(|| {
            twin.wait_for_person();
            twin.choices().into_iter().next().unwrap_or_else(|| "Roll".into())
        });
        // The callers do not scroll, so a control out of view is of no use to them.
        let is_text =
            |text: &ElementHandle| text.accessible_label().is_some_and(|own| own == label);
        let control = twin.control(&label).or_else(|| twin.elements().into_iter().rfind(is_text));
        let point = support::middle(&control.ok_or(format!("no {label} in {:?}", twin.labels()))?);
        println!("{:.0} {:.0}", point.x, point.y);
        twin.touch(point);
        twin.wait(support::BETWEEN_TAPS);
    }
    Ok(())
}
