//! The rows with which the host keeps a cup in step with the evening.

use cangua_records::{CupChange, CupId, Format, Next, PlayerId, Roster, Round};
use cangua_ui::Entry;

use crate::state::{CupMessage, Event, LibraryView, Newcomer, Question, ShownCup};
use crate::view::entries::{self, offer, with_icon};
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
        Question::pick(title, present.iter().map(|&id| offer(person(id, roster), then(id))))
    };
    let mut rows = Vec::new();
    if let Next::Continue(_, game) = standings.next {
        let games = library.history.unfinished(roster);
        let ending = games.iter().find(|it| it.id == game).map(|it| entries::ending(it, roster));
        rows.extend(ending.map(|question| ("flag", tr!("End this game"), question)));
    }
    if present.len() < *cup.terms().format.people().end() {
        rows.push(("plus", tr!("Someone arrives"), whom(shown, None, roster)));
    }
    if !present.is_empty() {
        let leaves = each(tr!("Who is leaving?"), &|player| {
            CupMessage::Change(id, CupChange::Leave(player)).into()
        });
        rows.push(("asleep", tr!("Someone leaves"), leaves));
        let swaps = each(tr!("Who hands over their place?"), &|player| {
            Event::Ask(whom(shown, Some(player), roster))
        });
        rows.push(("merge", tr!("Someone swaps"), swaps));
    }
    let mut confirm = |icon, title: String, body, change| {
        let question = Question::confirm(
            title.clone(),
            body,
            tr!("Go on"),
            CupMessage::Change(id, change).into(),
        );
        rows.push((icon, title, question));
    };
    if standings.heats > 0
        && round == Some(Round::Heat)
        && matches!(cup.terms().format, Format::Heats(_))
    {
        confirm(
            "skip",
            tr!("Go to the final"),
            tr!("No more heats are begun. The best so far play the final."),
            CupChange::EndHeats,
        );
    }
    if standings.heats > 0 && round != Some(Round::PlayOff) {
        confirm(
            "medal",
            tr!("End the cup now"),
            tr!("Whoever leads is the champion. A tie at the top is played off."),
            CupChange::End,
        );
    }
    let row = |(icon, title, question)| {
        PageRow::button(with_icon(icon, title, String::new()), Event::Ask(question))
    };
    rows.into_iter().map(row).collect()
}

pub fn deleting(cup: CupId) -> PageRow {
    let (title, body) =
        (tr!("Delete this cup"), tr!("Its games are kept, and it can be restored."));
    let delete = CupMessage::Change(cup, CupChange::Delete).into();
    let question = Question::confirm(title.clone(), body, tr!("Delete"), delete);
    PageRow::button(with_icon("trash", title, String::new()), Event::Ask(question))
}

fn person(id: PlayerId, roster: &Roster) -> Entry {
    with_icon("person", words::player_by_id(id, roster), String::new())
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
        offer(person(player.id, roster), CupMessage::Change(cup.id(), change).into())
    });
    let naming = Event::ask(Newcomer::Cup(cup.id(), out).field(tr!("Name"), String::new()));
    let new = offer(with_icon("plus", tr!("New player"), String::new()), naming);
    Question::pick(tr!("Who comes in?"), offers.chain([new]))
}
