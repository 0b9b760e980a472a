//! A window that nobody sees, on a system that does nothing, for `warm_up` to open the app in.

use std::rc::{Rc, Weak};

use cangua::network::{Network, ShareOutcome};
use cangua::platform::{Done, Platform};
use cangua::work::{Job, JobResult};
use i_slint_core::renderer::RendererSealed;
use slint::platform::{Renderer, WindowAdapter};
use slint::{PhysicalSize, PlatformError, Window};

pub struct Headless;

impl slint::platform::Platform for Headless {
    fn create_window_adapter(&self) -> Result<Rc<dyn WindowAdapter>, PlatformError> {
        Ok(Rc::new_cyclic(|own: &Weak<HeadlessWindow>| {
            HeadlessWindow(Window::new(own.clone()), own.clone())
        }))
    }
}

impl Platform for Headless {
    fn work(&self, _: Job, _: Done<JobResult>) {}

    fn now(&self) -> i64 {
        0
    }

    fn utc_offset(&self, _: i64) -> i32 {
        0
    }

    fn entropy(&self) -> u64 {
        0
    }

    fn locale(&self) -> String {
        String::new()
    }

    fn save_file(&self, _: &str, _: Vec<u8>, _: Done<Result<bool, String>>) {}

    fn confirms_saving(&self) -> bool {
        false
    }

    fn share_text(&self, _: &str, _: Done<ShareOutcome>) {}

    fn copy_text(&self, _: &str, _: Done<ShareOutcome>) {}

    fn network(&self) -> Option<&dyn Network> {
        None
    }

    fn open_file(&self, _: usize, _: Done<Result<Option<Vec<u8>>, String>>) {}

    // The default would build every system's notices into the download.
    fn fetch_notices(&self, _: Done<Result<String, String>>) {}
}

struct HeadlessWindow(Window, Weak<HeadlessWindow>);

impl WindowAdapter for HeadlessWindow {
    fn window(&self) -> &Window {
        &self.0
    }

    fn size(&self) -> PhysicalSize {
        PhysicalSize::new(360, 640)
    }

    fn renderer(&self) -> &dyn Renderer {
        self
    }
}

impl RendererSealed for HeadlessWindow {
    fn set_window_adapter(&self, _: &Rc<dyn WindowAdapter>) {}

    fn window_adapter(&self) -> Option<Rc<dyn WindowAdapter>> {
        Some(self.1.upgrade()?)
    }

    fn supports_transformations(&self) -> bool {
        false
    }
}
