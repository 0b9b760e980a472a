use rand::rngs::ChaCha8Rng;
use rand::{RngExt, SeedableRng};

use super::*;
use crate::MAX_MESSAGE_BYTES;
use crate::hash::encode;
use crate::message::{Message, seal_bytes};

fn mangle(bytes: &mut Vec<u8>, rng: &mut ChaCha8Rng) {
    let at = rng.random_range(0..bytes.len());
    match rng.random_range(0..8) {
        0 => bytes.truncate(at),
        1 => bytes.insert(at, rng.random()),
        2 => bytes[at] = !bytes[at],
        _ => bytes[at] ^= 1 << rng.random_range(0..8),
    }
}

#[test]
fn junk_replays_strangers_and_oversized_messages_change_nothing() {
    let (mut table, author, _) = Table::at_a_choice(3);
    let mut rng = ChaCha8Rng::seed_from_u64(1);
    let mut junk: Vec<Vec<u8>> = table.traffic.iter().map(|post| post.payload.clone()).collect();
    let fresh = table.forge(author, |snapshot, _| snapshot.gone = true);
    for _ in 0..500 {
        junk.push(fresh.clone());
        mangle(junk.last_mut().unwrap(), &mut rng);
    }
    junk.extend([Vec::new(), vec![1], vec![1; 10 * MAX_MESSAGE_BYTES]]);
    junk.push(table.forge(author, |snapshot, _| {
        (snapshot.gone, snapshot.evidence) = (true, Some(vec![0; MAX_MESSAGE_BYTES]));
    }));
    // Someone who has the invitation, and signs another's message with their own key.
    let room = table.devices[0].invitation().clone();
    junk.push(Message::open(&fresh, &room).unwrap().message.seal(&room, &Keys::new([9; 32])));

    for at in table.others(author) {
        let device = &mut table.devices[at];
        let before = (device.mark(), encode(&device.snapshot()));
        junk.iter().for_each(|payload| device.receive(payload));
        assert_eq!((device.mark(), encode(&device.snapshot())), before);
        assert_eq!(device.presence(device.plan().unwrap(), author as u8), Presence::Here);
        assert_eq!(device.posts(), []);
    }
}

#[test]
fn old_messages_replayed_to_a_restarted_device_show_nobody_alive() {
    let (mut table, ..) = Table::at_a_choice(3);
    table.devices[0].keep();
    let restarted = Device::restore(&table.devices[0].unsaved().unwrap().text).unwrap();
    let mut restarted = Device { restart: None, ..restarted };
    table.traffic.iter().for_each(|post| restarted.receive(&post.payload));
    assert_eq!(restarted.fault(), None);
    assert_eq!(restarted.play().unwrap().entries(), table.ledger(0).entries());
    assert_eq!(restarted.presence(restarted.plan().unwrap(), 1), Presence::Silent);
}

/// The messages are mangled before they are signed, so they reach every parser and every check.
#[test]
fn whatever_a_device_signs_it_cannot_change_the_game_or_have_another_blamed() {
    let mut rng = ChaCha8Rng::seed_from_u64(2);
    let mut caught = 0;
    for (mut table, cheat) in
        [(Table::starting(3), 0), (Table::playing(3), 0), (Table::at_a_choice(4).0, 2)]
    {
        let (room, honest) = (table.devices[0].invitation().clone(), table.others(cheat)[0]);
        let text = encode(&Message::open(&table.forge(cheat, |_, _| {}), &room).unwrap().message);
        table.devices[honest].keep();
        let saved = table.devices[honest].unsaved().unwrap().text;
        let entries = |device: &Device| device.play().map(|play| play.entries().to_vec());
        for _ in 0..600 {
            let mut text = text.clone();
            mangle(&mut text, &mut rng);
            let mut device = Device { restart: None, ..Device::restore(&saved).unwrap() };
            device.receive(&seal_bytes(&text, &room, &table.devices[cheat].keys));
            device.tick();
            device.saved(device.mark());
            assert!(!device.posts().is_empty());
            assert_eq!(entries(&device), entries(&table.devices[honest]));
            if let Some(fault) = device.fault() {
                assert!(
                    matches!(fault, Fault::Caught(by, _) if usize::from(by) == cheat),
                    "{fault:?}"
                );
                caught += 1;
            }
        }
    }
    assert!(caught > 100, "{caught}");
}
