//! The app as an entry point sees it.

use std::rc::Rc;

use cangua_records::{GameId, Library, Record, Storage};
use cangua_ui::{AppWindow, HomeAdapter};
use slint::{ComponentHandle, PlatformError};

use crate::database::Cache;
use crate::outline::Outline;
use crate::platform::Platform;
use crate::runner::Runner;
use crate::state::{Event, News, RoomMessage, TableMessage};
use crate::view::EventLoop;

/// The whole game, in one window. Clones share it.
#[derive(Clone)]
pub struct App {
    runner: Rc<Runner>,
    outline: Rc<Outline>,
}

impl App {
    /// Opens what `storage` holds and builds the window, without showing it.
    pub fn new(
        platform: Rc<dyn Platform>,
        storage: Box<dyn Storage>,
    ) -> Result<App, PlatformError> {
        App::open(platform, storage, None)
    }

    /// [`App::new`] for storage that answers later.
    pub fn with_database(platform: Rc<dyn Platform>, cache: Cache) -> Result<App, PlatformError> {
        App::open(platform, Box::new(cache.clone()), Some(cache))
    }

    fn open(
        platform: Rc<dyn Platform>,
        storage: Box<dyn Storage>,
        cache: Option<Cache>,
    ) -> Result<App, PlatformError> {
        let runner = Runner::new(AppWindow::new()?, platform, Library::open(storage), cache);
        let app = App { runner, outline: Rc::default() };
        #[cfg(not(target_os = "android"))]
        crate::platform::touch::ignore_cancelled(app.ui());
        app.resume();
        Ok(app)
    }

    /// The window.
    pub fn ui(&self) -> &AppWindow {
        self.runner.ui()
    }

    /// How a screen reader reads and works the window.
    pub fn outline(&self) -> &Outline {
        &self.outline
    }

    /// Shows the window and runs until it is closed.
    pub fn run(&self) -> Result<(), PlatformError> {
        let result = self.ui().run();
        self.runner.send(Event::News(News::Suspended));
        result
    }

    /// The id of the game in hand, for [`App::go_on_with`] after a restart.
    pub fn game_in_hand(&self) -> Option<GameId> {
        self.runner.state().features.tables.record().map(Record::id)
    }

    /// Opens a game in progress at the table.
    pub fn go_on_with(&self, game: GameId) {
        self.runner.send(Event::Table(TableMessage::Continue(game)));
    }

    /// Takes the pictures of `assets/late-art`, which a browser's build is without, as a JSON object
    /// of paths and their files.
    pub fn supply_art(&self, json: &str) -> serde_json::Result<()> {
        crate::view::supply_art(self.ui(), json)
    }

    /// Opens an invitation to a room on another device, or a link that holds one. Nothing is
    /// contacted until the player joins.
    pub fn join(&self, invitation: &str) {
        self.runner.send(RoomMessage::Invited(invitation.into(), None).into());
    }

    /// Joins at once, for a person who has given their name and said that they would.
    pub fn join_as(&self, invitation: &str, name: &str) {
        self.runner.send(RoomMessage::Invited(invitation.into(), Some(name.into())).into());
    }

    /// The name under which this device last sat at a shared table, or else its own player's.
    pub fn rider_name(&self) -> Option<String> {
        let state = self.runner.state();
        let cx = state.context();
        cx.library.roster.name(*cx.riders().first()?).map(Into::into)
    }

    /// Acts on a tap that was made on a copy of the home screen, while the app was loading. Its
    /// buttons are counted in reading order, from 0 for Continue.
    pub fn pick_on_home(&self, place: i32) {
        self.ui().global::<HomeAdapter>().invoke_picked(place);
    }

    /// A restart would bring a newer version. That is offered between games.
    pub fn offer_update(&self) {
        self.runner.send(Event::News(News::UpdateReady));
    }

    /// Says whether a call or another app has the speaker. The music then gives way.
    pub fn set_other_audio(&self, is_playing: bool) {
        self.runner.send(Event::News(News::OtherAudio(is_playing)));
    }

    /// The app has left the screen: sound and computer turns stop.
    pub fn suspend(&self) {
        self.runner.send(Event::News(News::Suspended));
    }

    /// The app is back on the screen.
    pub fn resume(&self) {
        self.runner.send(Event::Resumed(self.runner.system()));
    }
}
