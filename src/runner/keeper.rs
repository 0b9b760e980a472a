//! Carries out the state's requests on the library.

use cangua_records::{Library, NameError};

use crate::platform::Platform;
use crate::state::{Archive, Edit, Extent, Naming, Reply, Report, Request};

/// Few enough to read between two frames.
const GAMES_AT_ONCE: usize = 20;

pub fn serve(library: &mut Library, request: Request, platform: &dyn Platform) -> Report {
    let reply = match request {
        Request::Load(extent) => Reply::Loaded(load(library, extent)),
        Request::ReadAhead => Reply::ReadAhead { is_done: library.read_ahead(GAMES_AT_ONCE) },
        Request::Fetch(id, purpose) => Reply::Fetched(library.load(id).map(Box::new), purpose),
        Request::Save(mut record) => {
            Reply::Saved(library.try_save(&mut record, platform.now()).map(|()| record))
        }
        Request::Prefer(preferences) => {
            library.set_preferences(&preferences);
            Reply::Nothing
        }
        Request::Edit(edit) => change(library, edit, platform),
        Request::Export => Reply::Exported(library.export().into_bytes()),
        Request::Import(file) => Reply::Imported(library.import(&file)),
        Request::Retry => {
            library.retry();
            Reply::Nothing
        }
    };
    Report { reply, trouble: library.trouble().cloned(), notices: library.take_notices() }
}

fn load(library: &Library, extent: Extent) -> Archive {
    let history = match extent {
        Extent::Whole => library.history(),
        Extent::InProgress | Extent::Nothing => library.history_in_progress(),
    };
    Archive { roster: library.roster(), rule_sets: library.rule_sets(), history, extent }
}

fn change(library: &mut Library, edit: Edit, platform: &dyn Platform) -> Reply {
    match edit {
        Edit::Name(naming, name) => {
            let named = give_name(library, naming, &name, platform);
            return named.unwrap_or_else(|error| Reply::NameRefused(naming, name, error));
        }
        Edit::ReplaceRuleSet(name, rules) => _ = library.save_rule_set(&name, rules),
        Edit::DeletePlayer(id) => library.delete_player(id),
        Edit::DeleteRuleSet(name) => library.delete_rule_set(&name),
        Edit::GiveUp(id) => library.abandon(id),
    }
    Reply::Edited
}

fn give_name(
    library: &mut Library,
    naming: Naming,
    name: &str,
    platform: &dyn Platform,
) -> Result<Reply, NameError> {
    match naming {
        Naming::NewPlayer(seat) => {
            return Ok(Reply::PlayerAdded(library.add_player(name, platform.entropy())?, seat));
        }
        Naming::Player(id) => library.rename_player(id, name)?,
        Naming::RuleSet(rules) => {
            match library.rule_sets().into_iter().find(|set| set.name == name) {
                Some(old) if old.rules != rules => {
                    return Ok(Reply::RuleSetExists(old.name, rules));
                }
                _ => library.save_rule_set(name, rules)?,
            }
        }
    }
    Ok(Reply::Edited)
}
