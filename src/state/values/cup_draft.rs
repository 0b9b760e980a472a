//! A cup as it is being set up, which need not be playable yet.

use cangua_engine::{Level, Rule, Rules};
use cangua_records::{Format, PlayerId};

#[derive(Clone, Debug, PartialEq)]
pub struct CupDraft {
    pub people: Vec<PlayerId>,
    /// `None` is whatever House rules is set to.
    pub rules: Option<Rules>,
    /// The one that was picked. The number of heats follows from the time.
    pub format: Format,
    pub minutes: u32,
    pub computers: Option<Level>,
}

impl Default for CupDraft {
    fn default() -> CupDraft {
        let (rules, format) = (Some(Rules::QUICK), CupDraft::FORMATS[0]);
        CupDraft { people: Vec::new(), rules, format, minutes: 120, computers: None }
    }
}

impl CupDraft {
    const FORMATS: [Format; 3] = [Format::Wins(3), Format::Carrots(5), Format::Heats(1)];

    /// The formats that suit this many people, with the one that was picked in place of its kind.
    pub fn formats(&self) -> Vec<Format> {
        let people = self.people.len().max(2);
        let is_picked =
            |format| std::mem::discriminant(&format) == std::mem::discriminant(&self.format);
        let all =
            CupDraft::FORMATS.map(|format| if is_picked(format) { self.format } else { format });
        all.into_iter().filter(|format| format.people().contains(&people)).collect()
    }

    /// The one that was picked, if it suits this many people.
    pub fn suited_format(&self) -> Format {
        let formats = self.formats();
        if formats.contains(&self.format) {
            self.format
        } else {
            formats.first().copied().unwrap_or(self.format)
        }
    }

    /// Everyone races for themselves in a cup.
    pub fn rules_or(&self, house_rules: Rules) -> Rules {
        self.rules.unwrap_or(house_rules).with(Rule::Teams(false))
    }

    pub fn with(&self, player: PlayerId, plays: bool) -> CupDraft {
        let others = self.people.iter().copied().filter(|&other| other != player);
        CupDraft { people: others.chain(plays.then_some(player)).collect(), ..self.clone() }
    }
}
