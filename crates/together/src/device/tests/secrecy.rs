use super::*;
use crate::chain::{Chain, ChainId, Tip};
use crate::hash::encode;
use crate::message::Message;

fn holds(haystack: &[u8], needle: &[u8]) -> bool {
    haystack.windows(needle.len()).any(|window| window == needle)
}

/// The next roll needs the next link of every chain, and a link follows only from later ones.
#[test]
fn no_device_has_been_shown_a_link_beyond_the_roll_in_hand_of_the_chain_that_it_lacks() {
    for count in 2..=4 {
        let mut table = Table::playing(count);
        (0..5).for_each(|_| table.play_turn());
        table.seconds(4);
        let (room, plan) = (table.devices[0].invitation(), table.devices[0].plan().unwrap());
        let opened = table.traffic.iter().map(|post| Message::open(&post.payload, room).unwrap());
        let said: Vec<u8> = opened.flat_map(|opened| encode(&opened.message)).collect();
        for number in 0..count {
            let (me, game) = (usize::from(number), plan.game());
            let dealer = &table.devices[(me + 1) % usize::from(count)];
            let seed = Tip { reach: 2000, link: dealer.keys.seed(&game) };
            let chain = Chain::new(ChainId { game, number }, seed);
            let device = &table.devices[me];
            let known =
                [said.clone(), encode(&(&device.stored, device.play().map(Play::save)))].concat();
            assert!(holds(&known, &chain.link(6)), "the roll in hand is known");
            assert!((7..40).chain([2000]).all(|k| !holds(&known, &chain.link(k))));
            assert!(dealer.stored.deal.as_ref().unwrap().note.seeds[me].is_empty());
        }
    }
}

#[test]
fn no_seed_is_sent_until_every_device_has_signed_the_anchors() {
    let mut table = Table::starting(3);
    table.talk_among(&[0, 1]);
    // The third device shows its anchor, and holds back its signature.
    table.devices[0].connected();
    for post in table.posts(0) {
        table.devices[2].receive(&post.payload);
    }
    for post in table.posts(2) {
        (0..2).for_each(|to| table.devices[to].receive(&post.payload));
    }
    table.talk_among(&[0, 1]);
    for device in &table.devices[..2] {
        let note = &device.stored.deal.as_ref().unwrap().note;
        assert!(note.consent.is_some() && note.seeds.is_empty());
    }
}

#[test]
fn a_broker_sees_no_name_rule_key_or_link() {
    let (table, ..) = Table::at_a_choice(3);
    let host = &table.devices[0];
    let seen: Vec<u8> = table
        .traffic
        .iter()
        .flat_map(|post| [post.topic.as_bytes(), &post.payload].concat())
        .collect();
    let (link, room) = (host.play().unwrap().note().unwrap().links.links[0], host.invitation());
    for secret in ["Nguyễn".as_bytes(), b"horses", &link, &room.secret, &room.host.0] {
        assert!(!holds(&seen, secret));
    }
}

#[test]
fn with_the_dice_apart_nobody_knows_the_next_roll_before_the_second_move() {
    for count in 2..=4 {
        let rules = Rules::TWO_DICE.with(cangua_engine::Rule::Apart(true));
        let mut table = Table::starting_under(rules, count);
        table.talk();
        let mut between_moves = 0;
        for _ in 0..60 {
            table.play_turn();
            between_moves += table.ledger(0).game().position().die_left().iter().len();
            for play in table.devices.iter().filter_map(Device::play) {
                assert!(play.roll().is_some() && play.roll_of(play.turns() + 1).is_none());
            }
        }
        assert!(between_moves > 5);
    }
}
