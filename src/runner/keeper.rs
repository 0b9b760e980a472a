//! Carries out the state's requests on the library.

use cangua_records::{Change, ChangeError, Import, Library};

use crate::platform::Platform;
use crate::state::{
    Archive, Edit, Extent, Importing, Keepsake, Naming, Parting, Purpose, Reply, Report, Request,
};

/// Few enough to read between two frames.
const GAMES_AT_ONCE: usize = 20;
/// Each of these waits for the disk.
const ENTRIES_AT_ONCE: usize = 4;
/// In seconds.
const A_DAY: i64 = 24 * 3600;

pub fn serve(library: &mut Library, request: Request, platform: &dyn Platform) -> Report {
    let reply = match request {
        Request::Load(extent) => Reply::Loaded(load(library, extent, platform)),
        Request::ReadAhead => Reply::ReadAhead { is_done: library.read_ahead(GAMES_AT_ONCE) },
        Request::Fetch(id, purpose) => {
            let game = if matches!(purpose, Purpose::Replay | Purpose::Grade) {
                library.load_any(id)
            } else {
                library.load(id)
            };
            Reply::Fetched(game.map(Box::new), purpose)
        }
        Request::Save(mut record) => {
            Reply::Saved(library.try_save(&mut record, platform.now()).map(|()| record))
        }
        Request::Prefer(preferences) => {
            library.set_preferences(&preferences);
            Reply::Nothing
        }
        Request::Edit(edit) => {
            change(library, &edit, platform).unwrap_or_else(|error| Reply::Refused(edit, error))
        }
        Request::Export => Reply::Exported(Box::new(library.export_with_report())),
        Request::Read(bytes) => match Import::read(&bytes) {
            Ok(file) => {
                let namesakes = file.namesakes(&library.roster());
                Reply::Read(Importing { file, namesakes, others: Vec::new() })
            }
            Err(error) => Reply::Imported(Err(error)),
        },
        Request::Merge(file, others) => {
            Reply::Imported(library.merge(&file, &others, platform.now()))
        }
        Request::OwnPlayer(then) => Reply::OwnPlayer(library.own_player(platform.entropy()), then),
        Request::KeepTable { table, arrives, mark } => {
            Reply::TableKept(table.holder, mark, library.keep_shared_table(&table, arrives))
        }
        Request::LeaveTable(holder) => {
            library.leave_shared_table(holder);
            Reply::Edited
        }
        Request::Keep(keepsake) => keep(library, *keepsake, platform),
        Request::SetBroker(broker) => {
            library.set_broker(broker);
            Reply::Nothing
        }
        Request::Answer(day, puzzle, answer) => {
            library.answer(day, puzzle, answer, platform.utc_offset());
            Reply::Edited
        }
        Request::KeepSkill(player, skill) => {
            library.keep_skill(player, skill);
            Reply::Nothing
        }
        Request::Upgrade => Reply::Upgraded { is_done: library.upgrade(ENTRIES_AT_ONCE) },
        Request::Retry => {
            library.retry();
            Reply::Nothing
        }
    };
    Report { reply, trouble: library.trouble().cloned(), notices: library.take_notices() }
}

fn load(library: &Library, extent: Extent, platform: &dyn Platform) -> Archive {
    let history = match extent {
        Extent::Whole => library.history(),
        Extent::InProgress | Extent::Nothing => library.history_in_progress(),
    };
    let roster = library.roster();
    let games = [history.unfinished(&roster), history.ended(&roster), history.deleted(&roster)];
    let times = games.iter().flatten().map(|game| game.last_played);
    let utc_offsets = times.map(|time| (time, platform.utc_offset_at(time))).collect();
    let (rule_sets, table, broker) =
        (library.rule_sets(), library.shared_table(), library.broker());
    let today = platform.now().saturating_add(platform.utc_offset().into()).div_euclid(A_DAY);
    let (mut answers, skills) = (library.answers(), library.skills());
    // After a journey, the streak must hold before the first answer too.
    answers.note_clock(today, platform.utc_offset());
    Archive {
        roster,
        rule_sets,
        history,
        utc_offsets,
        table,
        broker,
        today,
        answers,
        skills,
        extent,
    }
}

fn keep(library: &mut Library, keepsake: Keepsake, platform: &dyn Platform) -> Reply {
    let (Keepsake { mut record, people, parting }, now) = (keepsake, platform.now());
    let met = people.iter().filter_map(|(id, name)| Some((*id, library.meet(*id, name, now)?)));
    // Two people at one table are not one, whatever they are called.
    let namesakes = met.filter(|(_, ours)| people.iter().all(|(id, _)| id != ours)).collect();
    if parting != Parting::Over {
        record.go_on_alone(platform.entropy());
    }
    library.save(&mut record, now);
    Reply::Kept(Box::new(record), parting, namesakes)
}

fn change(
    library: &mut Library,
    edit: &Edit,
    platform: &dyn Platform,
) -> Result<Reply, ChangeError> {
    match *edit {
        Edit::Name(Naming::NewPlayer(seat), ref name) => {
            let id = library.add_player(name, platform.entropy())?;
            return Ok(Reply::PlayerNamed(id, name.clone(), seat));
        }
        Edit::Name(Naming::Rider(slot), ref name) => {
            let id = library.add_player(name, platform.entropy())?;
            return Ok(Reply::RiderNamed(id, name.clone(), slot));
        }
        Edit::Name(Naming::Broker { .. } | Naming::Invitation | Naming::Nothing, _) => {
            return Ok(Reply::Nothing);
        }
        Edit::Name(Naming::Player(id), ref name) => {
            library.apply(&Change::RenamePlayer(id, name.clone()), platform.now())?;
        }
        Edit::Name(Naming::RuleSet(rules), ref name) => {
            let mut others = library.rule_sets().into_iter().filter(|set| set.rules != rules);
            match others.find(|set| set.is_called(name)) {
                Some(other) => return Ok(Reply::RuleSetExists(other.name, rules)),
                None => library.save_rule_set(name, rules, platform.now())?,
            }
        }
        Edit::ReplaceRuleSet(ref name, rules) => {
            library.save_rule_set(name, rules, platform.now())?
        }
        Edit::Change(ref change) => library.apply(change, platform.now())?,
        Edit::DeleteRuleSet(ref name) => library.delete_rule_set(name, platform.now()),
        Edit::End(id) => library.abandon(id, platform.now()),
    }
    Ok(Reply::Edited)
}
