//! All that effects touch: storage, sound, timers, the platform and the window.

use std::rc::Rc;

use cangua_records::{Library, MAX_IMPORT_BYTES};
use cangua_sound::Player;
use cangua_ui::AppWindow;
use slint::ComponentHandle;

use super::keeper;
use super::reach::{self, Line};
use super::timers::Timers;
use crate::platform::{Done, Platform, TextQuestion};
use crate::state::{
    Deal, Edit, Effect, Event, Look, Question, Redraw, Report, Request, RoomEvent, Sound,
};
use crate::view::{self, Wire};

pub struct Outside {
    platform: Rc<dyn Platform>,
    library: Library,
    sound: Player,
    timers: Timers,
    line: Line,
    /// Takes the answers that come later.
    wire: Wire,
    /// What is to be drawn once no event is waiting.
    pub redraw: Option<Redraw>,
    /// Slint shows a screen reader only the latest text, so these go to it together.
    pub announced: Vec<String>,
}

impl Outside {
    pub fn new(platform: Rc<dyn Platform>, library: Library, wire: Wire) -> Outside {
        let (sound, timers, line) = (Player::new(), Timers::default(), Line::default());
        Outside {
            platform,
            library,
            sound,
            timers,
            line,
            wire,
            redraw: None,
            announced: Vec::new(),
        }
    }

    pub fn store(&mut self, request: Request) -> Report {
        keeper::serve(&mut self.library, request, &*self.platform)
    }

    /// Returns the effect's answer, if it has one at once.
    pub fn carry_out(&mut self, effect: Effect, ui: &AppWindow) -> Option<Event> {
        let platform = &*self.platform;
        match effect {
            Effect::Store(request) => return Some(Event::Stored(self.store(request))),
            Effect::Deal(lineup) => {
                let (roll_off_seed, seed) = (platform.entropy(), platform.entropy());
                let deal = Deal { roll_off_seed, seed, now: platform.now() };
                return Some(Event::Dealt(lineup, deal));
            }
            Effect::Roll(ticket, mut game) => return Some(Event::Rolled(ticket, game.roll())),
            Effect::Work(ticket, job) => {
                platform.work(job, self.later(move |answer| Some(Event::Answered(ticket, answer))));
            }
            Effect::SaveFile(bytes, export) => {
                let done = self.later(|result| Some(Event::FileSaved(export, result)));
                platform.save_file(&file_name(platform, "json"), bytes, done);
            }
            Effect::Share(png) => {
                let done = self.later(|result| Some(Event::Shared(result)));
                platform.share_picture(&file_name(platform, "png"), png, done);
            }
            Effect::ShareText(text) => {
                let shared = text.clone();
                platform
                    .share_text(&text, self.later(|handed| Some(Event::Handed(shared, handed))));
            }
            Effect::Prepare(entrance) => {
                return Some(reach::prepare(entrance, &self.library, platform));
            }
            Effect::Wire(order) => return self.line.order(order, platform, &self.wire),
            Effect::ReadClock => return Some(RoomEvent::Ticked(platform.now()).into()),
            Effect::CloseHub => platform.network()?.close_hub(),
            Effect::OpenFile => {
                let done = self.later(|result| Some(Event::FileOpened(result)));
                platform.open_file(MAX_IMPORT_BYTES, done);
            }
            Effect::FetchWeights => {
                platform.fetch_weights(self.later(|result| Some(Event::Weights(result))));
            }
            Effect::FetchNotices => {
                platform.fetch_notices(self.later(|result| Some(Event::Notices(result))));
            }
            Effect::Spell(names) => {
                let (names, window) = (view::fonts::unspelt(names)?, ui.as_weak());
                view::fonts::borrow_from_system(ui, &names);
                let add = move |files| {
                    window.upgrade().inspect(|ui| view::fonts::add(ui, files));
                };
                platform.fetch_fonts(&names, Box::new(add));
            }
            Effect::AskName { naming, title, text } if !platform.has_text_dialog() => {
                return Some(Event::NoField(Question::name(title, naming, text)));
            }
            Effect::AskName { naming, title, text } => {
                let (accept, cancel) = (naming.accept(), tr!("Cancel"));
                let done =
                    self.later(move |name: Option<_>| Some(Event::Edit(Edit::Name(naming, name?))));
                platform.ask_text(TextQuestion { title, text, accept, cancel }, done);
            }
            Effect::Set(alarm) => self.timers.set(alarm, &self.wire),
            Effect::Frames(true) => self.timers.start_frames(ui, &self.wire),
            Effect::Frames(false) => self.timers.stop_frames(),
            Effect::Sound(sound) => self.make(sound),
            Effect::Vibrate => platform.vibrate(),
            Effect::KeepScreenOn(on) => platform.keep_screen_on(on),
            Effect::Announce(text) => {
                platform.announce(&text);
                self.announced.push(text);
            }
            Effect::Dress(language, look) => {
                view::speak(language);
                let is_dark = (look != Look::System).then_some(look == Look::Dark);
                platform.dress(language.code(), is_dark);
            }
            Effect::Draw(redraw) => self.redraw = self.redraw.max(Some(redraw)),
        }
        None
    }

    fn later<T>(&self, event: impl FnOnce(T) -> Option<Event> + 'static) -> Done<T> {
        let wire = self.wire.clone();
        Box::new(move |result| event(result).into_iter().for_each(|event| wire.send(event)))
    }

    fn make(&mut self, sound: Sound) {
        let volume = |tenths: u8| f32::from(tenths.min(10)) / 10.0;
        match sound {
            Sound::Play(effect) => self.sound.play(effect),
            Sound::Wake => self.sound.wake(),
            Sound::Volumes { music, effects } => {
                self.sound.set_volumes(volume(music), volume(effects));
            }
            Sound::Suspend => self.sound.suspend(),
            Sound::Resume => self.sound.resume(),
        }
    }
}

/// It has the local date and time, so that one file is not offered the place of the last.
fn file_name(platform: &dyn Platform, extension: &str) -> String {
    use chrono::{Datelike, Timelike};
    let local = platform.now().saturating_add(platform.utc_offset().into());
    let time = chrono::DateTime::from_timestamp(local, 0).unwrap_or_default();
    let (year, month, day) = (time.year(), time.month(), time.day());
    let (hour, minute) = (time.hour(), time.minute());
    format!("cangua-{year}-{month:02}-{day:02}-{hour:02}{minute:02}.{extension}")
}
