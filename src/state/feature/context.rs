//! What any feature or screen may read, and all that follows from it alone.

use cangua_engine::{BySeat, Level, Rules, Seat};
use cangua_records::{Journey, Player, PlayerId, Sitter};
use cangua_together::Broker;

use crate::state::values::{LibraryView, Lineup, Preferences, Route, Settings, System};

#[derive(Clone, Copy)]
pub struct Context<'a> {
    pub library: &'a LibraryView,
    pub preferences: &'a Preferences,
    pub system: &'a System,
    /// From Home to the screen in view.
    pub routes: &'a [Route],
    /// Whether the app is on the screen.
    pub is_visible: bool,
    /// Whether the screen has the player's attention: it is visible, and no dialog covers it.
    pub is_live: bool,
    /// Whether something else has just come under the finger.
    pub is_settling: bool,
}

impl<'a> Context<'a> {
    pub fn route(&self) -> &'a Route {
        self.routes.last().unwrap_or(&Route::Home)
    }

    /// Whether the table is in view, or behind whatever is.
    pub fn is_at_table(&self) -> bool {
        self.routes.iter().any(|route| matches!(route, Route::Table))
    }

    pub fn is_table_live(&self) -> bool {
        self.is_live && matches!(self.route(), Route::Table)
    }

    pub fn settings(&self) -> Settings {
        self.preferences.settings
    }

    pub fn reduces_motion(&self) -> bool {
        self.settings().reduced_motion.unwrap_or(self.system.prefers_reduced_motion)
    }

    /// The last setup, with today's players. The device's own player keeps the seat that they had
    /// as a guest, once they have a name.
    pub fn lineup(&self) -> Lineup {
        let (roster, mut lineup) = (&self.library.roster, self.preferences.lineup);
        let was_named = self.preferences.named_own.is_some_and(|id| roster.player(id).is_some());
        if let Some((seat, own)) = lineup.first_of_guests().zip(self.named_own())
            && !was_named
        {
            lineup = lineup.seating(seat, Some(Sitter::Person(Some(own))));
        }
        lineup.known_to(roster)
    }

    pub fn own_player(&self) -> Option<&'a Player> {
        self.library.roster.player(self.library.roster.own()?)
    }

    pub fn named_own(&self) -> Option<PlayerId> {
        self.own_player().filter(|own| own.has_name()).map(|own| own.id)
    }

    /// Who plays here alone: the first named player of the last setup, or else the device's own.
    pub fn solo_player(&self) -> Option<PlayerId> {
        let named = self.lineup().seats.iter().find_map(|(_, sitter)| match sitter {
            Some(Sitter::Person(player)) => *player,
            _ => None,
        });
        named.or(self.library.roster.own())
    }

    pub fn solver(&self) -> Option<PlayerId> {
        self.picked_or_own(self.preferences.solver)
    }

    pub fn traveller(&self) -> Option<PlayerId> {
        self.picked_or_own(self.preferences.traveller)
    }

    pub fn journey(&self) -> Journey {
        self.library.journeys.of(&self.library.roster, self.traveller())
    }

    /// Whoever was picked, or else the device's own player. Until there is one, that is the own
    /// player of a restored backup, or nobody.
    fn picked_or_own(&self, picked: Option<PlayerId>) -> Option<PlayerId> {
        let roster = &self.library.roster;
        let picked = picked.and_then(|id| roster.player(id)).map(|player| player.id);
        let restored =
            || roster.players().iter().map(|player| player.id).find(|&id| roster.began_as_own(id));
        picked.or(roster.own()).or_else(restored)
    }

    /// The player on the screen of skill, and elsewhere whoever plays here alone.
    pub fn rated_player(&self) -> Option<PlayerId> {
        match self.route() {
            Route::Skill(Some(player)) => Some(*player),
            _ => self.solo_player(),
        }
    }

    /// A duel under the Quick rules, between the rated player and `opponent`.
    pub fn quick_game(&self, opponent: Level) -> Lineup {
        let seats = BySeat::from_fn(|seat| match seat {
            Seat::Red => Some(Sitter::Person(self.rated_player())),
            Seat::Yellow => Some(Sitter::Computer(opponent)),
            Seat::Green | Seat::Blue => None,
        });
        Lineup { seats, rules: Rules::QUICK, ..Lineup::default() }
    }

    /// Who plays on this device in a room: those of last time, or else its own player. All have
    /// names.
    pub fn riders(&self) -> Vec<PlayerId> {
        let mut riders = Vec::new();
        let chosen = self.preferences.riders.into_iter().flatten();
        for player in chosen.filter_map(|id| self.library.roster.player(id)) {
            if player.has_name() && !riders.contains(&player.id) {
                riders.push(player.id);
            }
        }
        if riders.is_empty() { self.named_own().into_iter().collect() } else { riders }
    }

    /// The broker for a room far apart, if one has been chosen or the game has its own.
    pub fn broker(&self) -> Option<Broker> {
        self.library
            .broker
            .as_deref()
            .map_or_else(|| self.own_broker(), |chosen| chosen.parse().ok())
    }

    /// The broker that its site has, or that its build was given.
    pub fn own_broker(&self) -> Option<Broker> {
        self.system.site_broker.clone().or_else(|| option_env!("CANGUA_BROKER")?.parse().ok())
    }
}
