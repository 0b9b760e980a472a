//! Serving a storage request where the library is kept in a database.

use cangua_records::{GameId, StorageError};

use crate::database::Cache;
use crate::state::{Extent, Reply, Report, Request};

/// Which of the ended games a request may read.
enum Needs {
    None,
    Games(Vec<GameId>),
    /// All of them, but it can be answered with "not yet".
    Page,
    All,
}

fn needs(request: &Request) -> Needs {
    use Request::*;
    match request {
        Load(Extent::Nothing | Extent::InProgress) | SetPreferences(_) | AddPlayer(_) | Meet(_) => {
            Needs::None
        }
        SaveRuleSet(..) | DeleteRuleSet(_) | Room | SaveRoom { .. } | LeaveRoom(_) => Needs::None,
        ForgetFarewell(_) | SetBroker(_) | Answer(Some(_), _) | SaveSkill(..) | Upgrade | Retry => {
            Needs::None
        }
        Game(id) | AnyGame(id) | EndGame(id) => Needs::Games(vec![*id]),
        Games(ids) => Needs::Games(ids.clone()),
        Cups | AddCup(_) | ChangeCup(..) | BeginInCup(..) => Needs::None,
        SaveGame(record) | SaveAlone(record) | UpdateGame(record) => {
            Needs::Games(vec![record.id()])
        }
        ReadAhead => Needs::Page,
        Load(Extent::Whole) | Change(_) | Export | Import(..) | OwnPlayer | Answer(None, _) => {
            Needs::All
        }
    }
}

/// Fetches what `request` reads, has `library` serve it, and commits what that wrote.
///
/// It waits only if there is something to fetch or to commit.
pub async fn serve(cache: Cache, request: Request, library: impl Fn(Request) -> Report) -> Report {
    // What cannot be fetched is an error to the library, which tells the player.
    let fetched = fetch(&cache, &needs(&request)).await;
    let snapshot = matches!(request, Request::Import(..)).then(|| cache.snapshot());
    let mut report = match request {
        Request::ReadAhead if fetched.is_ok() && !cache.has_all() => {
            Report { reply: Reply::Progress { is_done: false }, ..library(Request::Retry) }
        }
        request => library(request),
    };
    let Err(error) = cache.commit().await else { return report };

    match (&mut report.reply, snapshot) {
        (Reply::RoomSaved(result @ Ok(true)), _) => *result = Err(error.clone()),
        (Reply::Imported(result @ Ok(_)), Some(snapshot)) => {
            cache.restore(snapshot);
            *result = Err(error.clone().into());
        }
        // The cache holds the change, as the library does when a disk refuses it.
        _ => {}
    }
    if !cache.is_committed() {
        report.trouble = Some(error);
    }
    report
}

async fn fetch(cache: &Cache, needs: &Needs) -> Result<(), StorageError> {
    match needs {
        Needs::None => {}
        Needs::Games(ids) => ids.iter().for_each(|&id| cache.want(id)),
        Needs::Page => cache.fetch_page().await?,
        Needs::All => cache.fetch_all().await?,
    }
    cache.fetch_wanted().await
}
