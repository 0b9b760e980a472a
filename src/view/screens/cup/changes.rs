//! The rows with which the host keeps a cup in step with the evening.

use cangua_records::{CupChange, CupId, Format, Next, PlayerId, Roster, Round};

use crate::state::{CupMessage, Event, LibraryView, NewPlayer, Offer, Question, ShownCup};
use crate::view::entries::{self, new_player};
use crate::view::page::PageRow;
use crate::words;

pub fn rows(
    shown @ ShownCup { cup, standings, .. }: &ShownCup,
    library: &LibraryView,
) -> Vec<PageRow> {
    let (id, roster) = (cup.id(), &library.roster);
    let round = match standings.next {
        Next::Ceremony => return Vec::new(),
        Next::Play(game, _) | Next::Continue(game, _) => Some(game.round),
        Next::People => None,
    };
    let present =
        Vec::from_iter(standings.entrants.iter().filter(|it| it.is_present).map(|it| it.player));
    let each = |title: String, then: &dyn Fn(PlayerId) -> Event| {
        Question::pick(title, present.iter().map(|&id| person(id, roster, then(id))))
    };
    let mut rows = Vec::new();
    if let Next::Continue(_, game) = standings.next {
        let games = library.history.unfinished(roster);
        let ending = games.iter().find(|it| it.id == game).map(|it| entries::ending(it, roster));
        rows.extend(ending.map(|question| PageRow::link("flag", tr!("End this game"), question)));
    }
    if present.len() < *cup.terms().format.people().end() {
        rows.push(PageRow::link("plus", tr!("Someone arrives"), whom(shown, None, roster)));
    }
    if !present.is_empty() {
        let leaves = each(tr!("Who is leaving?"), &|player| {
            CupMessage::Change(id, CupChange::Leave(player)).into()
        });
        rows.push(PageRow::link("asleep", tr!("Someone leaves"), leaves));
        let swaps = each(tr!("Who hands over their place?"), &|player| {
            Event::Ask(whom(shown, Some(player), roster))
        });
        rows.push(PageRow::link("merge", tr!("Someone swaps"), swaps));
    }
    let mut confirm = |icon, title: String, body, change| {
        let question =
            Question::confirm(title.clone(), body, tr!("Go on"), CupMessage::Change(id, change));
        rows.push(PageRow::link(icon, title, question));
    };
    let has_heats = matches!(cup.terms().format, Format::Heats(_));
    if standings.heats > 0 && round == Some(Round::Heat) && has_heats {
        let body = tr!("No more heats are begun. The best so far play the final.");
        confirm("skip", tr!("Go to the final"), body, CupChange::EndHeats);
    }
    if standings.heats > 0 && round != Some(Round::PlayOff) {
        let body = tr!("Whoever leads is the champion. A tie at the top is played off.");
        confirm("medal", tr!("End the cup now"), body, CupChange::End);
    }
    rows
}

pub fn deleting(cup: CupId) -> PageRow {
    let (title, body) =
        (tr!("Delete this cup"), tr!("Its games are kept, and it can be restored."));
    let delete = CupMessage::Change(cup, CupChange::Delete);
    PageRow::link("trash", title.clone(), Question::confirm(title, body, tr!("Delete"), delete))
}

fn person(id: PlayerId, roster: &Roster, then: Event) -> Offer<Event> {
    Offer::plain("person", words::player_by_id(id, roster), then)
}

/// Who comes in, perhaps for someone who goes `out`. Whoever has left can only come back as themselves.
fn whom(
    ShownCup { cup, standings, .. }: &ShownCup,
    out: Option<PlayerId>,
    roster: &Roster,
) -> Question<Event> {
    let is_in = |id: PlayerId| {
        let mut entrants = standings.entrants.iter().filter(|it| it.is_present || out.is_some());
        entrants.any(|entrant| roster.player(entrant.player).is_some_and(|player| player.id == id))
    };
    let others = roster.players().iter().filter(|player| player.has_name() && !is_in(player.id));
    let offers = others.map(|player| {
        let change = out.map_or(CupChange::Join(player.id), |out| CupChange::Swap(out, player.id));
        person(player.id, roster, CupMessage::Change(cup.id(), change).into())
    });
    let new = new_player(NewPlayer::Cup(cup.id(), out));
    Question::pick(tr!("Who comes in?"), offers.chain([new]))
}
