//! The app as an entry point sees it.

use std::rc::Rc;

use cangua_records::{Library, Storage};
use cangua_ui::AppWindow;
use slint::{ComponentHandle, PlatformError};

use crate::context::Context;
use crate::platform::Platform;
use crate::{art, dialog, navigation, screens};

/// The whole game, in one window. Clones share it.
#[derive(Clone)]
pub struct App(Rc<Context>);

impl App {
    /// Opens what `storage` holds and builds the window, without showing it.
    pub fn new(
        platform: Rc<dyn Platform>,
        storage: Box<dyn Storage>,
    ) -> Result<App, PlatformError> {
        let app = Context::new(AppWindow::new()?, platform, Library::open(storage));
        art::connect(&app.ui);
        dialog::connect(&app);
        navigation::connect(&app);
        screens::connect(&app);
        screens::settings::apply(&app);
        navigation::refresh(&app);
        Ok(App(app))
    }

    /// The window.
    pub fn ui(&self) -> &AppWindow {
        &self.0.ui
    }

    /// Shows the window and runs until it is closed.
    pub fn run(&self) -> Result<(), PlatformError> {
        let result = self.ui().run();
        self.0.library.borrow_mut().retry();
        result
    }

    /// The app has left the screen: sound and computer turns stop.
    pub fn suspend(&self) {
        self.0.suspended.set(true);
        self.0.sound.borrow_mut().suspend();
        self.0.write(Library::retry);
        screens::start_and_stop(&self.0);
    }

    /// The app is back on the screen.
    pub fn resume(&self) {
        self.0.suspended.set(false);
        self.0.sound.borrow_mut().resume();
        screens::settings::apply(&self.0);
        navigation::refresh(&self.0);
    }
}
