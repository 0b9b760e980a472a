//! Carries out the state's requests on the library.

use cangua_records::{ChangeError, Cup, Library, Record};

use crate::platform::Platform;
use crate::state::{Extent, LibraryView, Reply, Report, Request};

/// Few enough to read between two frames.
const GAMES_AT_ONCE: usize = 20;
/// Each of these waits for the disk.
const ENTRIES_AT_ONCE: usize = 4;

pub fn serve(library: &mut Library, request: Request, platform: &dyn Platform) -> Report {
    let is_change = request.changes_view();
    let reply = reply(library, request, platform).unwrap_or_else(Reply::Refused);
    // A game that a list showed, and that is not there, has gone in another window.
    let is_change = is_change || matches!(reply, Reply::Game(None));
    let trouble = library.trouble().cloned();
    Report { reply, is_change, trouble, notices: library.take_notices() }
}

#[allow(clippy::unit_arg, reason = "`done` keeps each request to a line")]
fn reply(
    library: &mut Library,
    request: Request,
    platform: &dyn Platform,
) -> Result<Reply, ChangeError> {
    let (now, done) = (platform.now(), |()| Reply::Done);
    Ok(match request {
        Request::Load(extent) => Reply::Loaded(Box::new(load(library, extent, platform))),
        Request::ReadAhead => Reply::Progress { is_done: library.read_ahead(GAMES_AT_ONCE) },
        Request::Game(id) => Reply::Game(library.load(id).map(Box::new)),
        Request::AnyGame(id) => Reply::Game(library.load_any(id).map(Box::new)),
        Request::SaveGame(record) => save(library, record, now),
        Request::SaveAlone(record) => {
            let alone = library.alone(*record, platform.entropy());
            save(library, Box::new(alone), now)
        }
        Request::UpdateGame(record) => match library.load(record.id()) {
            Some(own) if !own.is_finished() => {
                reply(library, Request::SaveAlone(record), platform)?
            }
            _ => Reply::Done,
        },
        Request::EndGame(id) => done(library.abandon(id, now)),
        Request::SetPreferences(preferences) => done(library.set_preferences(&preferences)),
        Request::AddPlayer(name) => Reply::Player(library.add_player(&name, platform.entropy())?),
        Request::OwnPlayer => Reply::Player(library.own_player(platform.entropy())),
        Request::Meet(people) => Reply::Namesakes(library.meet_all(&people, now)),
        Request::Change(change) => done(library.apply(&change, now)?),
        Request::SaveRuleSet(name, rules) => done(library.save_rule_set(&name, rules, now)?),
        Request::DeleteRuleSet(name) => done(library.delete_rule_set(&name, now)),
        Request::Export => Reply::Exported(Box::new(library.export())),
        Request::Import(file, others) => {
            Reply::Imported(library.import(&file, &others, now).map(Box::new))
        }
        Request::Room => Reply::Room(library.saved_room()),
        Request::SaveRoom { room, arrives } => Reply::RoomSaved(library.save_room(&room, arrives)),
        Request::LeaveRoom(left) => {
            library.leave_room(left, now);
            Reply::Farewells(library.farewells(now))
        }
        Request::ForgetFarewell(holder) => done(library.forget_farewell(holder, now)),
        Request::SetBroker(broker) => done(library.set_broker(broker)),
        Request::Answer(player, given) => {
            let player = player.unwrap_or_else(|| library.own_player(platform.entropy()));
            done(library.answer(player, given))
        }
        Request::SaveSkill(player, skill) => done(library.keep_skill(player, skill)),
        Request::Cups => {
            let with_offset = |cup: Cup| (platform.utc_offset(cup.began()), cup);
            Reply::Cups(library.cups().into_iter().map(with_offset).collect())
        }
        Request::Games(games) => Reply::Games(library.history_of(&games)),
        Request::AddCup(terms) => {
            let cup = Cup::new(terms, platform.entropy(), now).ok();
            Reply::Cup(cup.inspect(|cup| library.add_cup(cup.clone())).as_ref().map(Cup::id))
        }
        Request::ChangeCup(id, change) => {
            Reply::Cup(library.change_cup(id, change, now).then_some(id))
        }
        Request::BeginInCup(id, game) => {
            Reply::Game(library.begin_in_cup(id, game, platform.entropy(), now).map(Box::new))
        }
        Request::Upgrade => Reply::Progress { is_done: library.upgrade(ENTRIES_AT_ONCE) },
        Request::Retry => done(library.retry()),
    })
}

fn save(library: &mut Library, mut record: Box<Record>, now: i64) -> Reply {
    // Play goes on under the report's warning, while the library holds the game.
    let _ = library.save(&mut record, now);
    Reply::Game(Some(record))
}

fn load(library: &mut Library, extent: Extent, platform: &dyn Platform) -> LibraryView {
    let history = match extent {
        Extent::Whole => library.history(),
        Extent::InProgress | Extent::Nothing => library.history_in_progress(),
    };
    if extent == Extent::Whole {
        library.note_journeys(&history);
    }
    let roster = library.roster();
    let games = [history.unfinished(&roster), history.ended(&roster), history.deleted(&roster)];
    let times = games.iter().flatten().map(|game| game.last_played);
    LibraryView {
        utc_offsets: times.map(|time| (time, platform.utc_offset(time))).collect(),
        rule_sets: library.rule_sets(),
        room: library.saved_room(),
        farewells: library.farewells(platform.now()),
        broker: library.broker(),
        answers: library.answers(),
        skills: library.skills(),
        journeys: library.journeys(),
        roster,
        history,
        extent,
    }
}
