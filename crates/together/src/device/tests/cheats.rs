use super::*;
use crate::Offence;
use crate::hash::encode;
use crate::ledger::LedgerEntry;
use crate::play::Vote;

impl Table {
    fn forge_vote(&mut self, from: usize, entry: LedgerEntry) -> Vec<u8> {
        let head = self.ledger(from).head_after(entry);
        self.forge(from, |snapshot, keys| {
            snapshot.play.as_mut().unwrap().stance.vote =
                Some(Vote { entry, signature: keys.sign(&head) });
        })
    }

    /// Shows a message to one honest device. Every honest device must then name the cheat.
    #[track_caller]
    fn expect_caught(&mut self, cheat: usize, message: &[u8], offence: Offence) {
        let honest = self.others(cheat);
        self.devices[honest[0]].receive(message);
        self.talk_among(&honest);
        for at in honest {
            let fault = self.devices[at].fault();
            assert_eq!(fault, Some(Fault::Caught(cheat as u8, offence)), "at device {at}");
        }
    }
}

#[test]
fn an_illegal_entry_is_caught_and_named() {
    for count in 2..=4 {
        for case in 0..6 {
            let (mut table, author, legal) = Table::at_a_choice(count);
            let LedgerEntry::Move(leg @ [from, to, _]) = legal[0] else { unreachable!() };
            let hinted = LedgerEntry::HintedMove(leg);
            let entries = [
                LedgerEntry::Move([1, 55, 0]),
                LedgerEntry::Move([from, to, 6]),
                LedgerEntry::Move([200, 201, 7]),
                LedgerEntry::Pass,
                LedgerEntry::Stop,
                LedgerEntry::Back(9),
                hinted,
            ];
            let message = table.forge_vote(author, entries[case]);
            table.expect_caught(author, &message, Offence::IllegalMove);
        }
    }
}

#[test]
fn anothers_move_is_caught_and_named() {
    for count in 2..=4 {
        let (mut table, author, legal) = Table::at_a_choice(count);
        let cheat = table.others(author)[0];
        let message = table.forge_vote(cheat, legal[0]);
        table.expect_caught(cheat, &message, Offence::AnothersMove);
    }
}

#[test]
fn one_of_two_cannot_mark_the_other_away() {
    let (mut table, author, _) = Table::at_a_choice(2);
    let message = table.forge_vote(1 - author, LedgerEntry::AuthorAway(author as u8));
    table.expect_caught(1 - author, &message, Offence::IllegalMove);
}

#[test]
fn an_author_alone_cannot_mark_another_away() {
    let (mut table, author, _) = Table::at_a_choice(4);
    let victim = table.others(author)[0];
    let message = table.forge_vote(author, LedgerEntry::Away(victim as u8));
    table.others(author).into_iter().for_each(|at| table.devices[at].receive(&message));
    table.seconds(4);
    assert!((0..4).all(|at| !table.ledger(at).is_away(victim as u8)));
}

#[test]
fn a_false_link_of_any_chain_is_caught_and_named() {
    for count in 2..=4 {
        for (link, further) in (0..usize::from(count) - 1).flat_map(|link| [(link, 0), (link, 1)]) {
            let (mut table, author, _) = Table::at_a_choice(count);
            let message = table.forge(author, |snapshot, _| {
                let links = &mut snapshot.play.as_mut().unwrap().links;
                links.reach += further;
                links.links[link][0] ^= 1;
            });
            table.expect_caught(author, &message, Offence::FalseLink);
        }
    }
}

#[test]
fn a_second_move_for_a_turn_is_caught_and_named() {
    for count in 2..=4 {
        let (mut table, author, legal) = Table::at_a_choice(count);
        let [first, second] = [legal[0], legal[1]].map(|entry| table.forge_vote(author, entry));
        table.others(author).into_iter().for_each(|at| table.devices[at].receive(&first));
        table.expect_caught(author, &second, Offence::TwoMoves);
    }
}

#[test]
fn different_moves_shown_to_different_devices_are_caught_and_named() {
    for count in 3..=4 {
        let (mut table, author, legal) = Table::at_a_choice(count);
        let [first, second] = [legal[0], legal[1]].map(|entry| table.forge_vote(author, entry));
        let other = table.others(author)[1];
        table.devices[other].receive(&first);
        for at in table.others(author) {
            table.devices[at].connected();
        }
        table.expect_caught(author, &second, Offence::TwoMoves);
    }
}

#[test]
fn a_history_that_no_other_device_signed_is_caught_and_named() {
    for case in 0..3 {
        let (mut table, author, legal) = Table::at_a_choice(3);
        let (head, other) = (table.ledger(author).head_after(legal[0]), table.others(author)[0]);
        let message = table.forge(author, |snapshot, keys| {
            let note = snapshot.play.as_mut().unwrap();
            let own = |device: usize| (device as u8, keys.sign(&head));
            note.tail.push(legal[0]);
            note.seal = [vec![own(author)], vec![own(author); 2], vec![own(author), own(other)]]
                [case]
                .clone();
        });
        table.expect_caught(author, &message, Offence::Forgery);
    }
}

#[test]
fn a_dealer_who_changes_its_anchor_is_caught_and_named() {
    let mut table = Table::starting(3);
    table.talk_among(&[0, 1]);
    let message = table.forge(1, |snapshot, _| snapshot.deal.as_mut().unwrap().anchor[0] ^= 1);
    table.devices[0].receive(&message);
    assert_eq!(table.devices[0].fault(), Some(Fault::Caught(1, Offence::FalseLink)));
}

#[test]
fn nobody_is_blamed_on_anothers_word() {
    let (mut table, author, _) = Table::at_a_choice(3);
    let [accuser, judge] = table.others(author)[..] else { unreachable!() };
    let innocent = table.forge(author, |_, _| {});
    let message = table.forge(accuser, |snapshot, _| snapshot.evidence = Some(innocent));
    table.devices[judge].receive(&message);
    let judge = &table.devices[judge];
    assert_eq!(judge.fault(), None);
    assert_eq!(judge.presence(judge.plan().unwrap(), accuser as u8), Presence::Stopped);
}

#[test]
fn a_plan_with_a_rule_from_a_later_release_asks_for_an_update() {
    let mut table = Table::starting(2);
    let message = table.forge(0, |snapshot, _| {
        let plan = snapshot.plan.as_mut().unwrap();
        let at = plan.windows(6).position(|word| word == b"horses").unwrap();
        plan[at..at + 6].copy_from_slice(b"ponies");
    });
    let mut late = Device::join([9; 32], table.devices[0].invitation().clone(), Vec::new());
    late.receive(&message);
    assert_eq!(late.status(), RoomStatus::Refused(crate::Refusal::TooOld));
}

#[test]
fn a_guest_takes_no_plan_with_a_key_that_is_not_its_own_or_hides_nothing() {
    let keys_of = |table: &Table, at: usize| encode(&table.devices[at].keys.public)[32..].to_vec();
    for (whose, is_the_hosts) in [(2, true), (2, false), (1, false), (0, false)] {
        let mut table = Table::starting(3);
        let old = keys_of(&table, whose);
        let new = if is_the_hosts { keys_of(&table, 0) } else { vec![0; 32] };
        let message = table.forge(0, |snapshot, _| {
            let plan = snapshot.plan.as_mut().unwrap();
            let at = plan.windows(32).position(|key| key == old).unwrap();
            plan[at..at + 32].copy_from_slice(&new);
        });
        table.devices[2].receive(&message);
        assert_eq!(table.devices[2].status(), RoomStatus::Lobby);
        let message = table.forge(0, |_, _| {});
        table.devices[2].receive(&message);
        assert_eq!(table.devices[2].status(), RoomStatus::Dealing);
    }
}

#[test]
fn a_message_of_another_version_says_who_has_it() {
    let (mut table, ..) = Table::at_a_choice(3);
    let mut message = table.forge(0, |_, _| {});
    message[0] += 1;
    let mut late = Device::join([9; 32], table.devices[0].invitation().clone(), Vec::new());
    late.receive(&message);
    assert_eq!(late.status(), RoomStatus::Refused(crate::Refusal::TooOld));

    let device = &mut table.devices[1];
    device.disconnected();
    device.receive(&message);
    let presence = [0, 2].map(|other| device.presence(device.plan().unwrap(), other));
    assert_eq!(presence, [Presence::Newer, Presence::Silent]);

    message[0] -= 2;
    let mut late = Device::join([9; 32], table.devices[0].invitation().clone(), Vec::new());
    late.receive(&message);
    (0..3).for_each(|_| late.tick());
    assert_eq!(late.status(), RoomStatus::Refused(crate::Refusal::HostTooOld));
}
