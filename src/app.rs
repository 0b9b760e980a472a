//! The app as an entry point sees it.

use std::rc::Rc;

use cangua_records::Storage;
use cangua_ui::AppWindow;
use slint::{ComponentHandle, PlatformError};

use crate::platform::Platform;

/// The whole game, in one window. Clones share it.
#[derive(Clone)]
pub struct App(Rc<AppWindow>);

impl App {
    /// Opens what `storage` holds and builds the window, without showing it.
    pub fn new(
        _platform: Rc<dyn Platform>,
        _storage: Box<dyn Storage>,
    ) -> Result<App, PlatformError> {
        Ok(App(Rc::new(AppWindow::new()?)))
    }

    /// The window.
    pub fn ui(&self) -> &AppWindow {
        &self.0
    }

    /// Shows the window and runs until it is closed.
    pub fn run(&self) -> Result<(), PlatformError> {
        self.ui().run()
    }

    /// The app has left the screen: sound and computer turns stop.
    pub fn suspend(&self) {}

    /// The app is back on the screen.
    pub fn resume(&self) {}
}
