//! Each feature alone, with no other feature, no navigation and no storage behind it.

use cangua_engine::coach::Grade;
use cangua_engine::{BySeat, Level, Passes, Rules, Seat, Setup};
use cangua_records::{Change, ChangeError, Library, Memory, NameError, Record, Sitter};
use cangua_together::mqtt::{Packet, Reader};
use cangua_together::{SocketCommand, SocketEvent};

use super::runner::{GUEST, SYSTEM, lineup};
use crate::state::*;
use crate::table::Intent;
use crate::work::JobOutput;

struct Alone<F: Feature> {
    feature: F,
    library: LibraryView,
    preferences: Preferences,
    route: Route,
    /// Those of the last message or piece of news.
    outputs: Vec<Output<F::Message>>,
}

impl<F: Feature + Default> Alone<F> {
    fn at(route: Route) -> Alone<F> {
        let (feature, library, preferences, outputs) = Default::default();
        Alone { feature, library, preferences, route, outputs }
    }

    fn with<T>(&mut self, act: impl FnOnce(&mut F, &Context, &mut Outbox<F::Message>) -> T) -> T {
        let cx = Context {
            library: &self.library,
            preferences: &self.preferences,
            system: &SYSTEM,
            routes: std::slice::from_ref(&self.route),
            is_visible: true,
            is_live: true,
            is_settling: false,
        };
        let mut out = Outbox::default();
        let result = act(&mut self.feature, &cx, &mut out);
        self.outputs = out.0;
        result
    }

    fn send(&mut self, message: F::Message) -> &mut Self {
        self.with(|feature, cx, out| feature.handle(message, cx, out));
        self
    }

    fn hear(&mut self, news: News) -> &mut Self {
        self.with(|feature, cx, out| feature.hear(&news, cx, out));
        self
    }

    fn effects(&self) -> impl Iterator<Item = &Effect> {
        self.outputs.iter().filter_map(|output| match output {
            Output::Effect(effect) => Some(effect),
            _ => None,
        })
    }

    /// The ticket of the last effect that has one.
    fn ticket(&self) -> Option<Ticket> {
        use Effect::*;
        let ticket = |effect: &Effect| match *effect {
            Store(ticket, _) | Roll(ticket, _) | Work(ticket, _) | ReadClock(ticket) => {
                Some(ticket)
            }
            _ => None,
        };
        self.effects().filter_map(ticket).last()
    }

    fn reply(&mut self, reply: Reply) -> &mut Self {
        self.hear(News::Stored(self.ticket().expect("something was asked"), reply))
    }

    fn question(&self) -> Option<&str> {
        self.outputs.iter().find_map(|output| match output {
            Output::Ask(question) => Some(&*question.title),
            _ => None,
        })
    }

    fn load(&mut self, library: &Library) -> &mut Self {
        let (roster, history) = (library.roster(), library.history());
        self.library = LibraryView { roster, history, extent: Extent::Whole, ..Default::default() };
        self.hear(News::Loaded)
    }
}

#[test]
fn the_puzzles_follow_midnight_even_on_a_device_that_slept_through_it() {
    const DAY: i64 = 20_000;
    let at = |day: i64, second: i64| Time {
        now: day * 86_400 + second - 7 * 3600,
        utc_offset: 7 * 3600,
    };
    let mut puzzles = Alone::<Puzzles>::at(Route::Home);
    let ticket = puzzles.hear(News::Resumed).ticket().unwrap();
    puzzles.hear(News::Clock(ticket, at(DAY, 86_340)));
    let is_midnight = |effect: &Effect| matches!(effect, Effect::SetAlarm(Alarm::Midnight, delay) if delay.as_secs() == 60);
    assert!(puzzles.effects().any(is_midnight) && puzzles.feature.today() == DAY);

    let ticket = puzzles.hear(News::Rang(Alarm::Midnight)).ticket().unwrap();
    assert_eq!(puzzles.hear(News::Clock(ticket, at(DAY + 1, 0))).feature.today(), DAY + 1);

    let ticket = puzzles.send(PuzzleMessage::Today).ticket().unwrap();
    puzzles.hear(News::Clock(ticket, at(DAY + 3, 5)));
    assert_eq!(
        puzzles.feature.quiz.as_ref().map(|quiz| (quiz.day, quiz.number)),
        Some((DAY + 3, 0))
    );
}

#[test]
fn a_rating_follows_each_game_that_is_deleted_restored_or_given_up_on_any_screen() {
    let mut library = Library::open(Box::new(Memory::new()));
    let own = Sitter::Person(Some(library.own_player(1)));
    let setup =
        Setup::new(Rules::QUICK, &[Seat::Red, Seat::Yellow], Seat::Red, Passes::Right).unwrap();
    let sitters =
        BySeat::from_fn(|seat| if seat == Seat::Red { own } else { Sitter::Computer(Level::Easy) });
    let [first, second, unfinished] = [1, 2, 3].map(|seed| {
        let mut record = Record::new(setup, sitters, false, seed, 0);
        if seed < 3 {
            record.play_out(Level::Easy);
        }
        for _ in (0..40).filter(|_| seed == 3) {
            let roll = record.roll();
            record.play(record.game().position().moves(roll).first().copied()).unwrap();
        }
        library.save(&mut record, seed as i64).unwrap();
        record.id()
    });
    let mut ratings = Alone::<Ratings>::at(Route::Home);
    let mut rated_after = |library: &Library| {
        ratings.route = Route::Players;
        ratings.load(library).route = Route::Home;
        ratings.hear(News::Navigated);
        while let Some(last) =
            ratings.effects().filter(|one| !matches!(one, Effect::Draw(_))).last()
        {
            match last.clone() {
                Effect::Store(_, Request::AnyGame(id)) => {
                    ratings.reply(Reply::Game(library.load_any(id).map(Box::new)))
                }
                Effect::Work(ticket, _) => {
                    ratings.hear(News::Worked(ticket, JobOutput::Grade(Grade::default())))
                }
                _ => break,
            };
        }
        Vec::from_iter(ratings.with(|own, cx, _| own.skill(cx)).0.iter().map(|(game, _)| game.game))
    };
    assert_eq!(rated_after(&library), [first, second]);
    library.apply(&Change::DeleteGame(first), 4).unwrap();
    assert_eq!(rated_after(&library), [second]);
    library.apply(&Change::RestoreGame(first), 5).unwrap();
    library.abandon(unfinished, 6);
    assert_eq!(rated_after(&library), [first, second, unfinished]);
}

#[test]
fn a_refused_name_is_asked_for_again_and_anothers_answer_is_left_alone() {
    let mut editing = Alone::<Editing>::at(Route::Players);
    let ticket =
        editing.send(EditMessage::AddPlayer(NewPlayer::Listed, " ".into())).ticket().unwrap();
    let refusal = Reply::Refused(ChangeError::Name(NameError::Empty));
    assert_eq!(editing.hear(News::Stored(Ticket::unique(), refusal.clone())).question(), None);
    assert_eq!(editing.hear(News::Stored(ticket, refusal)).question(), Some("Type a name first"));
}

#[test]
fn the_table_asks_for_a_roll_once_and_saves_it() {
    let mut tables = Alone::<Tables>::at(Route::Table);
    let setup = lineup(Rules::TRADITIONAL, [GUEST; 2], false).setup().unwrap();
    tables.hear(News::GameOpened(Box::new(Record::new(setup, BySeat::default(), false, 1, 0))));
    tables.hear(News::Tick(1000));
    let ticket = tables.send(TableMessage::Command(Command::Act(Intent::Roll))).ticket().unwrap();
    assert_eq!(tables.hear(News::Tick(1000)).ticket(), None);
    tables.hear(News::Rolled(ticket, cangua_engine::Roll::new(&[6]).unwrap()));
    let saved = tables.effects().find_map(|effect| match effect {
        Effect::Store(_, Request::SaveGame(record)) => Some(record.game().plies().len()),
        _ => None,
    });
    assert_eq!(saved, Some(1));
}

/// A host that has just reached its broker, with the ticket of its first save.
fn hosting() -> (Alone<Rooms>, Ticket) {
    let mut library = Library::open(Box::new(Memory::new()));
    let mut rooms = Alone::<Rooms>::at(Route::Lobby);
    rooms.preferences.riders[0] = library.add_player("Bà", 1).ok();
    rooms.load(&library).library.broker = Some("ws://broker".into());
    rooms.send(RoomMessage::Enter(Entrance::Host(Venue::FarApart, HostedGame::New)));
    let inputs = RoomInputs {
        secret: [1; 32],
        holder: 1,
        now: 0,
        site: None,
        hub: None,
        can_ask_to_notify: false,
    };
    let saving = rooms.hear(News::RoomPrepared(Ok(Box::new(inputs)))).ticket().unwrap();
    let socket = rooms.effects().find_map(|effect| match effect {
        Effect::Socket(SocketCommand::Open(socket, _)) => Some(*socket),
        _ => None,
    });
    let welcome = SocketEvent::Bytes(Packet::Welcome(true).encode().unwrap());
    for event in [SocketEvent::Opened, welcome] {
        rooms.hear(News::Socket(socket.unwrap(), event));
    }
    (rooms, saving)
}

fn has_published(rooms: &Alone<Rooms>) -> bool {
    rooms.effects().any(|effect| match effect {
        Effect::Socket(SocketCommand::Send(_, bytes)) => {
            matches!(Reader::default().feed(bytes).as_deref(), Ok([Packet::Publish(_)]))
        }
        _ => false,
    })
}

#[test]
fn a_room_sends_only_once_it_is_saved() {
    let (mut rooms, saving) = hosting();
    assert!(!has_published(&rooms) && rooms.feature.view().is_some_and(|room| room.is_host));
    assert!(has_published(rooms.hear(News::Stored(saving, Reply::RoomSaved(Ok(true))))));
}

#[test]
fn a_room_that_another_window_has_is_given_up_unsent() {
    let (mut rooms, saving) = hosting();
    rooms.hear(News::Stored(saving, Reply::RoomSaved(Ok(false))));
    assert_eq!(rooms.question(), Some("The table is open in another window"));
    assert!(!has_published(&rooms) && rooms.feature.view().is_none());
}

#[test]
fn the_music_gives_way_to_other_sound_through_any_change_and_then_returns() {
    let mut display = Alone::<Display>::at(Route::Home);
    let mut volumes_after = |news| {
        display.hear(news).effects().find_map(|effect| match *effect {
            Effect::Sound(Sound::Volumes { music, effects }) => Some((music, effects)),
            _ => None,
        })
    };
    for news in [News::OtherAudio(true), News::SettingsChanged, News::Resumed] {
        assert_eq!(volumes_after(news), Some((0, 8)));
    }
    assert_eq!(volumes_after(News::OtherAudio(false)), Some((4, 8)));
}
