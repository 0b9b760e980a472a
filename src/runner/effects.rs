//! All that effects touch: storage, sound, timers, the platform and the window.

use std::rc::Rc;

use cangua_records::{Library, MAX_IMPORT_BYTES};
use cangua_sound::SoundPlayer;
use cangua_ui::AppWindow;
use slint::ComponentHandle;

use super::network::{self, SocketListener};
use super::storage;
use super::timers::Timers;
use crate::platform::{Done, Platform, TextQuestion, attention};
use crate::state::{Effect, Event, Look, News, Redraw, Report, Request, Seeds, Sound, Time};
use crate::view::{self, EventSender};
use crate::work::JobResult;

pub struct Services {
    platform: Rc<dyn Platform>,
    library: Library,
    sound: SoundPlayer,
    timers: Timers,
    socket: SocketListener,
    /// Takes the answers that come later.
    sender: EventSender,
    /// What is to be drawn once no event is waiting.
    pub redraw: Option<Redraw>,
    /// Slint shows a screen reader only the latest text, so these go to it together.
    pub announced: Vec<String>,
}

impl Services {
    pub fn new(platform: Rc<dyn Platform>, library: Library, sender: EventSender) -> Services {
        Services {
            platform,
            library,
            sound: SoundPlayer::new(),
            timers: Timers::default(),
            socket: SocketListener::default(),
            sender,
            redraw: None,
            announced: Vec::new(),
        }
    }

    pub fn store(&mut self, request: Request) -> Report {
        storage::serve(&mut self.library, request, &*self.platform)
    }

    /// Returns the effect's answer, if it has one at once.
    pub fn carry_out(&mut self, effect: Effect, ui: &AppWindow) -> Option<Event> {
        let platform = &*self.platform;
        match effect {
            Effect::Store(ticket, request) => {
                return Some(Event::Stored(ticket, self.store(request)));
            }
            Effect::DrawSeeds => {
                let (roll_off, game) = (platform.entropy(), platform.entropy());
                return Some(News::Seeds(Seeds { roll_off, game, now: platform.now() }).into());
            }
            Effect::Roll(ticket, mut game) => {
                return Some(News::Rolled(ticket, game.roll()).into());
            }
            Effect::Work(ticket, job) => {
                platform
                    .work(job, self.later(move |JobResult(output)| News::Worked(ticket, output)));
            }
            Effect::ReadClock(ticket) => return Some(News::Clock(ticket, time(platform)).into()),
            Effect::SaveFile(bytes) => {
                platform.save_file(&file_name(platform, "json"), bytes, self.later(News::FileSaved))
            }
            Effect::OpenFile => platform.open_file(MAX_IMPORT_BYTES, self.later(News::FileOpened)),
            Effect::SharePicture(png) => {
                let name = file_name(platform, "png");
                platform.share_picture(&name, png, self.later(News::PictureShared));
            }
            Effect::ShareText(text) => platform.share_text(&text, self.later(News::TextShared)),
            Effect::CopyText(text) => platform.copy_text(&text, self.later(News::TextShared)),
            Effect::Call(text) => {
                platform.call(text.as_deref());
                return text
                    .map(|_| News::Called { has_focus: attention::request(ui.window()) }.into());
            }
            Effect::AskToNotify => platform.ask_to_notify(),
            Effect::StayConnected(is_needed) => {
                let reason = is_needed.then(|| tr!("You are at a table with other devices"));
                platform.stay_connected(reason.as_deref());
            }
            Effect::Restart => platform.restart(),
            Effect::GameEnded => platform.game_ended(),
            Effect::PrepareRoom { opens_hub } => {
                return Some(network::prepare(opens_hub, platform).into());
            }
            Effect::Socket(command) => {
                return Some(self.socket.order(command, platform, &self.sender)?.into());
            }
            Effect::CloseHub => platform.network()?.close_hub(),
            Effect::FetchWeights => platform.fetch_weights(self.later(Event::Weights)),
            Effect::FetchLicences => platform.fetch_notices(self.later(Event::Licences)),
            Effect::LoadFonts(names) => {
                let (names, window) = (view::fonts::unspelt(names)?, ui.as_weak());
                view::fonts::borrow_from_system(ui, &names);
                let add = move |files| {
                    window.upgrade().inspect(|ui| view::fonts::add(ui, files));
                };
                platform.fetch_fonts(&names, Box::new(add));
            }
            Effect::AskText { .. } if !platform.has_text_dialog() => {
                return Some(Event::Typed(None));
            }
            Effect::AskText { title, text, accept, is_address } => {
                let typed = self.later(|text| Event::Typed(Some(text)));
                let question =
                    TextQuestion { title, text, accept, cancel: tr!("Cancel"), is_address };
                platform.ask_text(question, Box::new(|text| _ = text.map(typed)));
            }
            Effect::SetAlarm(alarm, delay) => self.timers.set(alarm, delay, &self.sender),
            Effect::Frames(true) => self.timers.start_frames(ui, &self.sender),
            Effect::Frames(false) => self.timers.stop_frames(),
            Effect::Sound(sound) => self.make(sound),
            Effect::Vibrate => platform.vibrate(),
            Effect::KeepScreenOn(on) => platform.keep_screen_on(on),
            Effect::Announce(text) => {
                platform.announce(&text);
                self.announced.push(text);
            }
            Effect::SetLocaleAndTheme(language, look) => {
                view::speak(language);
                let is_dark = (look != Look::System).then_some(look == Look::Dark);
                platform.set_locale_and_theme(language.code(), is_dark);
            }
            Effect::Draw(redraw) => self.redraw = self.redraw.max(Some(redraw)),
        }
        None
    }

    fn later<T, E: Into<Event>>(&self, event: impl FnOnce(T) -> E + 'static) -> Done<T> {
        let sender = self.sender.clone();
        Box::new(move |result| sender.send(event(result).into()))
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

fn time(platform: &dyn Platform) -> Time {
    let now = platform.now();
    Time { now, utc_offset: platform.utc_offset(now) }
}

/// It has the local date and time, so that one file is not offered the place of the last.
fn file_name(platform: &dyn Platform, extension: &str) -> String {
    use chrono::{Datelike, Timelike};
    let Time { now, utc_offset } = time(platform);
    let local = now.saturating_add(utc_offset.into());
    let time = chrono::DateTime::from_timestamp(local, 0).unwrap_or_default();
    let (year, month, day) = (time.year(), time.month(), time.day());
    let (hour, minute) = (time.hour(), time.minute());
    format!("cangua-{year}-{month:02}-{day:02}-{hour:02}{minute:02}.{extension}")
}
