//! What every screen works with.

use std::cell::{Cell, RefCell};
use std::rc::{Rc, Weak};

use cangua_records::{Library, Record};
use cangua_sound::{Effect, Player};
use cangua_ui::{AppWindow, Screen};
use slint::{ComponentHandle, Global, Timer};

use crate::platform::Platform;
use crate::settings::{Preferences, Settings};
use crate::{banners, dialog, screens};

/// A callback that is handed the context, without keeping it alive.
macro_rules! handler {
    ($context:expr, |$app:ident $(, $argument:ident)*| $body:expr) => {{
        let weak = $context.weak.clone();
        move |$($argument),*| match weak.upgrade().as_deref() {
            Some($app) => $body,
            None => Default::default(),
        }
    }};
}

pub struct Context {
    pub weak: Weak<Context>,
    pub ui: AppWindow,
    pub platform: Rc<dyn Platform>,
    pub library: RefCell<Library>,
    pub preferences: RefCell<Preferences>,
    pub sound: RefCell<Player>,
    pub suspended: Cell<bool>,
    /// The way back to the home screen, ending with the screen in view.
    pub trail: RefCell<Vec<Screen>>,
    /// The game that the results, the replay, the review and the dice page are about.
    pub subject: RefCell<Option<Record>>,
    /// Runs for a moment after the screen or the dialog changes.
    pub settling: Timer,
    pub dialog: dialog::State,
    pub banners: banners::State,
    pub screens: screens::State,
}

impl Context {
    pub fn new(ui: AppWindow, platform: Rc<dyn Platform>, library: Library) -> Rc<Context> {
        Rc::new_cyclic(|weak| Context {
            weak: weak.clone(),
            ui,
            platform,
            preferences: RefCell::new(library.preferences()),
            library: RefCell::new(library),
            sound: RefCell::new(Player::new()),
            suspended: Cell::new(false),
            trail: RefCell::new(vec![Screen::Home]),
            subject: RefCell::new(None),
            settling: Timer::default(),
            dialog: dialog::State::default(),
            banners: banners::State::default(),
            screens: screens::State::default(),
        })
    }

    pub fn adapter<'a, T: Global<'a, AppWindow>>(&'a self) -> T {
        self.ui.global()
    }

    pub fn settings(&self) -> Settings {
        self.preferences.borrow().settings
    }

    pub fn reduces_motion(&self) -> bool {
        self.settings().reduced_motion.unwrap_or_else(|| self.platform.prefers_reduced_motion())
    }

    pub fn change_preferences(&self, change: impl FnOnce(&mut Preferences)) {
        change(&mut self.preferences.borrow_mut());
        self.write(|library| library.set_preferences(&*self.preferences.borrow()));
    }

    /// Changes the library, and tells the player if that did not reach the storage.
    pub fn write<T>(&self, change: impl FnOnce(&mut Library) -> T) -> T {
        let result = change(&mut self.library.borrow_mut());
        banners::report_storage(self);
        result
    }

    pub fn play(&self, effect: Effect) {
        self.sound.borrow_mut().play(effect);
    }
}
