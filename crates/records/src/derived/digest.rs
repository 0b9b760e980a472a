//! A game boiled down to what lists, statistics and achievements need.

use cangua_engine::BySeat;

use crate::derived::feats::{Counter, Feats};
use crate::storage::document::Refusal;
use crate::storage::game_file::{ENDED, GameFile, Replayed, check_folder};
use crate::{GameId, Record, Summary};

#[derive(Clone, Debug)]
pub(crate) struct Digest {
    pub summary: Summary,
    pub feats: BySeat<Feats>,
    pub undo_allowed: bool,
    pub deleted: bool,
}

impl Digest {
    pub fn of(record: &Record) -> Digest {
        let mut counter = Counter::new(*record.game.setup().rules());
        record.game.history().for_each(|(_, outcome)| counter.count(&outcome));
        Digest {
            summary: Summary::of(record),
            feats: counter.feats,
            undo_allowed: record.undo_allowed,
            deleted: record.deleted,
        }
    }

    /// Goes straight from the text, because building the record would play each turn twice more.
    pub fn decode(bytes: &[u8], id: GameId) -> Result<Digest, Refusal> {
        let file = GameFile::decode(bytes, id)?;
        let mut counter = Counter::new(*file.setup.0.rules());
        let Replayed { position, turns, help, given_up } =
            file.replay(|outcome| counter.count(outcome))?;
        check_folder(ENDED, given_up || position.turn().is_none())?;
        let summary = Summary {
            id,
            started: file.started,
            last_played: file.played,
            position,
            turns,
            sitters: file.sitters(),
            used_hints: help.hinted,
            used_undo: help.undid,
            used_autopilot: help.autopiloted,
            computer_moves: BySeat::from_fn(|seat| help.stood_in[seat].len()),
            given_up,
            is_copy: false,
            devices: file.devices,
            is_reseated: file.reseated.is_some(),
            went_on_alone: file.devices > 0 && !file.shared,
            stage: file.stage,
            mistakes: file.mistakes,
        };
        Ok(Digest { summary, feats: counter.feats, undo_allowed: file.undo, deleted: file.deleted })
    }
}
