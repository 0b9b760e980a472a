//! Naming players and rule sets, and putting the history right.

use cangua_engine::Rules;
use cangua_records::{Change, ChangeError, GameId, Player, PlayerId, Sitter, Summary};

use crate::state::feature::{Context, Feature, Outbox, Pending};
use crate::state::values::{Extent, NewPlayer, News, Offer, Preference, Question, Reply, Request};
use crate::words::{self, changes};

type Out = Outbox<EditMessage>;

#[derive(Clone, Debug)]
pub enum EditMessage {
    AddPlayer(NewPlayer, String),
    /// Says what a change would do, and asks.
    Propose(Change),
    Apply(Change),
    /// Asks whom to merge this player into, or first whom to merge.
    PickToMerge(Option<PlayerId>),
    /// It asks first, if other rules have that name.
    SaveRules(Rules, String),
    ReplaceRules(Rules, String),
    DeleteRules(String),
    EndGame(GameId),
}

impl EditMessage {
    pub fn rename(player: PlayerId, name: String) -> EditMessage {
        EditMessage::Apply(Change::RenamePlayer(player, name))
    }

    /// A field for a name, which starts with `text`.
    pub fn field(
        title: String,
        text: String,
        then: impl Fn(String) -> EditMessage + 'static,
    ) -> Question<EditMessage> {
        Question::text(title, text, tr!("Save"), then)
    }
}

#[derive(Default)]
pub struct Editing {
    /// Each is asked again if its name is refused.
    sent: Pending<EditMessage>,
    /// Newcomers from other devices, each with the player here whose name they have.
    namesakes: Vec<(PlayerId, PlayerId)>,
    has_claimed: bool,
}

impl Feature for Editing {
    type Message = EditMessage;

    fn handle(&mut self, message: EditMessage, cx: &Context, out: &mut Out) {
        let request = match message.clone() {
            EditMessage::Propose(change) => return propose(change, None, cx, out),
            EditMessage::PickToMerge(from) => return out.ask(whom_to_merge(from, cx)),
            EditMessage::SaveRules(rules, name) => {
                let mut sets = cx.library.rule_sets.iter();
                match sets.find(|set| set.rules != rules && set.is_called(&name)) {
                    Some(other) => return out.ask(whether_to_replace(other.name.clone(), rules)),
                    None => Request::SaveRuleSet(name, rules),
                }
            }
            EditMessage::ReplaceRules(rules, name) => Request::SaveRuleSet(name, rules),
            EditMessage::DeleteRules(name) => Request::DeleteRuleSet(name),
            EditMessage::AddPlayer(_, name) => Request::AddPlayer(name),
            EditMessage::Apply(change) => Request::Change(change),
            EditMessage::EndGame(id) => Request::EndGame(id),
        };
        self.sent.add(out.store(request), message);
    }

    fn hear(&mut self, news: &News, cx: &Context, out: &mut Out) {
        match news {
            News::Stored(_, Reply::Namesakes(namesakes)) => self.namesakes.extend(namesakes),
            News::Stored(ticket, reply) => match (self.sent.take(*ticket), reply) {
                (Some(EditMessage::AddPlayer(new, name)), &Reply::Player(id)) => {
                    added(id, &name, new, cx, out)
                }
                (Some(message), Reply::Refused(error)) => refused(message, error, cx, out),
                _ => {}
            },
            News::NameTyped(new, name) => {
                self.handle(EditMessage::AddPlayer(new.clone(), name.clone()), cx, out)
            }
            News::Loaded => {
                self.claim_old_games(cx, out);
                self.ask_about_namesakes(cx, out);
            }
            News::Navigated => self.ask_about_namesakes(cx, out),
            _ => {}
        }
    }
}

impl Editing {
    /// Games that format 1 kept with a lone guest are the device's own player's too.
    fn claim_old_games(&mut self, cx: &Context, out: &mut Out) {
        let is_lone_guests = |game: &Summary| {
            let sitters = game.position.setup().seats().map(|seat| game.sitters[seat]);
            sitters.filter(|sitter| matches!(sitter, Sitter::Person(_))).eq([Sitter::Person(None)])
        };
        let (history, roster) = (&cx.library.history, &cx.library.roster);
        if roster.own().is_none()
            && !self.has_claimed
            && history.ended(roster).iter().any(is_lone_guests)
        {
            self.has_claimed = true;
            out.store(Request::OwnPlayer);
        }
    }

    /// Asks, once the game's end has been seen, whether a newcomer is a player who is known here.
    fn ask_about_namesakes(&mut self, cx: &Context, out: &mut Out) {
        let is_time = !cx.is_at_table() && cx.library.extent > Extent::Nothing;
        while let Some((from, into)) = self.namesakes.pop_if(|_| is_time) {
            let name = cx.library.roster.name(into).unwrap_or_default();
            let question = Question::confirm(
                tr!("Is that the same {name}?", name),
                tr!(
                    "Someone on another device has the name of a player here. If they are one person, their games are counted together."
                ),
                tr!("The same person"),
                EditMessage::Apply(Change::MergePlayers { from, into }),
            );
            out.ask(question.or(tr!("Someone else")));
        }
    }
}

fn propose(change: Change, because: Option<String>, cx: &Context, out: &mut Out) {
    let roster = &cx.library.roster;
    match cx.library.history.preview(roster, &change) {
        Ok(preview) => {
            let [title, body, accept] = changes::proposal(&change, &preview, roster);
            let (title, body) = match because {
                Some(because) => (because, format!("{title} {body}")),
                None => (title, body),
            };
            out.ask(Question::confirm(title, body, accept, EditMessage::Apply(change)));
        }
        Err(error) => out.tell(tr!("Not changed"), changes::refusal(&error)),
    }
}

fn whom_to_merge(from: Option<PlayerId>, cx: &Context) -> Question<EditMessage> {
    let offer = |player: &Player| {
        let then = match from {
            Some(from) => EditMessage::Propose(Change::MergePlayers { from, into: player.id }),
            None => EditMessage::PickToMerge(Some(player.id)),
        };
        Offer::plain("person", words::player(player, &cx.library.roster), then)
    };
    let title = match from {
        Some(_) => tr!("Who are they really?"),
        None => tr!("Who is listed twice?"),
    };
    let others = cx.library.players().into_iter().filter(|player| Some(player.id) != from);
    Question::pick(title, others.map(offer))
}

fn whether_to_replace(name: String, rules: Rules) -> Question<EditMessage> {
    Question::confirm(
        tr!("Replace {name}?", name),
        tr!("Other rules are saved under that name. Games played with them keep them."),
        tr!("Replace"),
        EditMessage::ReplaceRules(rules, name),
    )
}

fn refused(message: EditMessage, error: &ChangeError, cx: &Context, out: &mut Out) {
    use EditMessage::*;
    let why = changes::refusal(error);
    match (message, error) {
        (Apply(Change::RenamePlayer(from, _)), &ChangeError::NameTaken(into)) => {
            propose(Change::MergePlayers { from, into }, Some(why), cx, out);
        }
        (Apply(Change::RenamePlayer(id, name)), ChangeError::Name(_)) => {
            out.ask(EditMessage::field(why, name, move |name| EditMessage::rename(id, name)));
        }
        (AddPlayer(new, name), ChangeError::Name(_)) => out.ask(new.field(why, name, AddPlayer)),
        (SaveRules(rules, name), ChangeError::Name(_)) => {
            out.ask(EditMessage::field(why, name, move |name| SaveRules(rules, name)));
        }
        _ => out.tell(tr!("Not changed"), why),
    }
}

/// The roster is still as it was before.
fn added(id: PlayerId, name: &str, new: NewPlayer, cx: &Context, out: &mut Out) {
    let roster = &cx.library.roster;
    let is_first = !roster.players().iter().any(Player::has_name);
    match (roster.player(id), cx.own_player().filter(|_| is_first), &new) {
        (Some(known), _, NewPlayer::Listed | NewPlayer::Seat(_) | NewPlayer::Traveller) => {
            let title = tr!("{name} is already a player", name = words::player(known, roster));
            let body = match new {
                NewPlayer::Seat(_) => {
                    tr!("They take this seat. For someone else, add a word to the name.")
                }
                _ => tr!("For someone else, add a word to the name."),
            };
            out.tell(title, body);
        }
        (Some(_), ..) | (_, None, _) | (.., NewPlayer::Solver) => {}
        (None, Some(own), _) => {
            let question = Question::confirm(
                tr!("Were the games so far {name}'s?", name = name.trim()),
                tr!("The wins and badges earned here with no name can go with this one."),
                tr!("Yes, keep them"),
                EditMessage::Apply(Change::MergePlayers { from: own.id, into: id }),
            );
            out.ask(question.or(tr!("No")));
        }
    }
    match new {
        NewPlayer::Seat(seat) => {
            let sitter = Some(Sitter::Person(Some(id)));
            out.prefer(Preference::Lineup(cx.lineup().seating(seat, sitter)));
        }
        NewPlayer::Traveller => out.prefer(Preference::Traveller(Some(id))),
        new => out.publish(News::PlayerAdded(new, id)),
    }
}
