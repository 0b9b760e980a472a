//! Naming players, and putting the history right.

use cangua_engine::Seat;
use cangua_records::{Change, ChangeError, Player, PlayerId, Sitter, Summary};

use super::State;
use crate::state::archive::{Edit, Naming, Request};
use crate::state::effect::Effect;
use crate::state::event::Event;
use crate::state::lineup::Lineup;
use crate::state::question::{Offer, Question};
use crate::state::settings::Preferences;
use crate::words::{self, changes};

impl State {
    /// The last setup, with today's players. The device's own player keeps the seat that they had
    /// as a guest, once they have a name.
    pub fn lineup(&self) -> Lineup {
        let (roster, Preferences { mut lineup, named_own, .. }) =
            (&self.archive.roster, self.preferences);
        let was_named = named_own.is_some_and(|id| roster.player(id).is_some());
        if let Some((seat, own)) = lineup.first_of_guests().zip(self.named_own())
            && !was_named
        {
            lineup = lineup.seating(seat, Some(Sitter::Person(Some(own))));
        }
        lineup.known_to(roster)
    }

    pub(super) fn keep_lineup(&mut self, lineup: Lineup) {
        self.prefer(Preferences { lineup, named_own: self.named_own(), ..self.preferences });
    }

    /// Who "me" is: the device's own player if they have a name, or else whoever plays here alone.
    pub fn me(&self) -> Option<PlayerId> {
        self.named_own().or_else(|| self.soloist())
    }

    /// Says what a change will do, and asks.
    pub(super) fn propose(&mut self, change: Change, because: Option<String>) {
        let roster = &self.archive.roster;
        match self.archive.history.preview(roster, &change) {
            Ok(effect) => {
                let [title, body, accept] = changes::proposal(&change, &effect, roster);
                let (title, body) = match because {
                    Some(because) => (because, format!("{title} {body}")),
                    None => (title, body),
                };
                self.ask(Question::confirm(title, body, accept, Event::Edit(Edit::Change(change))));
            }
            Err(error) => self.tell(tr!("Not changed"), changes::refusal(&error)),
        }
    }

    pub(super) fn pick_to_merge(&mut self, from: Option<PlayerId>) {
        let roster = &self.archive.roster;
        let offer = |player: &Player| {
            let then = match from {
                Some(from) => Event::Propose(Change::MergePlayers { from, into: player.id }),
                None => Event::Merging(Some(player.id)),
            };
            Offer::new("person", words::player(player, roster), String::new(), then)
        };
        let title = match from {
            Some(_) => tr!("Who are they really?"),
            None => tr!("Who is listed twice?"),
        };
        let others = self.archive.players().into_iter().filter(|player| Some(player.id) != from);
        self.ask(Question::pick(title, others.map(offer)));
    }

    pub(super) fn refused(&mut self, edit: Edit, error: &ChangeError) {
        match (edit, error) {
            (Edit::Name(Naming::Player(from), _), &ChangeError::NameTaken(into)) => {
                self.propose(Change::MergePlayers { from, into }, Some(changes::refusal(error)));
            }
            (Edit::Name(naming, name), ChangeError::Name(_)) => {
                self.ask(Question::name(changes::refusal(error), naming, name));
            }
            _ => self.tell(tr!("Not changed"), changes::refusal(error)),
        }
    }

    /// At a table where nobody has a name, the first person is the device's own player.
    pub(super) fn deal(&mut self, lineup: Lineup) {
        let lineup = lineup.known_to(&self.archive.roster);
        match lineup.first_of_guests().filter(|_| self.named_own().is_none()) {
            Some(seat) => self.outbox.store(Request::OwnPlayer(Some((lineup, seat)))),
            None => self.outbox.push(Effect::Deal(lineup)),
        }
    }

    /// Games that the first release kept with a lone guest are the device's own player's too.
    pub(super) fn claim_old_games(&mut self) {
        let is_lone_guests = |game: &Summary| {
            let sitters = game.position.setup().seats().map(|seat| game.sitters[seat]);
            sitters.filter(|sitter| matches!(sitter, Sitter::Person(_))).eq([Sitter::Person(None)])
        };
        let (history, roster) = (&self.archive.history, &self.archive.roster);
        if roster.own().is_none()
            && !self.has_claimed
            && history.ended(roster).iter().any(is_lone_guests)
        {
            self.has_claimed = true;
            self.outbox.store(Request::OwnPlayer(None));
        }
    }

    pub(super) fn player_named(&mut self, id: PlayerId, name: &str, seat: Option<Seat>) {
        let roster = &self.archive.roster;
        let is_first = !roster.players().iter().any(Player::has_name);
        let nameless = self.own_player().filter(|own| is_first && !own.has_name());
        match (roster.player(id), nameless) {
            (Some(known), _) => {
                let title = tr!("{name} is already a player", name = words::player(known, roster));
                let body = match seat {
                    Some(_) => {
                        tr!("They take this seat. For someone else, add a word to the name.")
                    }
                    None => tr!("For someone else, add a word to the name."),
                };
                self.tell(title, body);
            }
            (None, Some(own)) => self.ask(
                Question::confirm(
                    tr!("Were the games so far {name}'s?", name = name.trim()),
                    tr!("The wins and badges earned here with no name can go with this one."),
                    tr!("Yes, keep them"),
                    Event::Edit(Edit::Change(Change::MergePlayers { from: own.id, into: id })),
                )
                .or(tr!("No")),
            ),
            (None, None) => {}
        }
        if let Some(seat) = seat {
            self.keep_lineup(self.lineup().seating(seat, Some(Sitter::Person(Some(id)))));
        }
    }

    fn named_own(&self) -> Option<PlayerId> {
        self.own_player().filter(|own| own.has_name()).map(|own| own.id)
    }

    fn own_player(&self) -> Option<&Player> {
        self.archive.roster.player(self.archive.roster.own()?)
    }
}
