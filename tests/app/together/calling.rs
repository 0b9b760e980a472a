//! Someone is there and does not play: they are called, nudged, or played for.

use cangua_engine::Seat;
use slint::platform::Key;

use super::*;

#[test]
fn a_hidden_tab_has_not_dropped_out_and_is_called_when_its_turn_comes() {
    let family = family();
    let [host, guest] = family.seated(["Bà", "Tí"], Rules::QUICK);
    play_until(&[&host, &guest], || host.is_asked());
    guest.handle.suspend();
    let buzzes = guest.platform.buzzes.get();
    assert_eq!(guest.platform.call.take(), None);
    play_until(&[&host], || guest.platform.call.borrow().is_some());
    host.wait(12_000);
    assert_eq!(guest.platform.call.borrow().as_deref(), Some("Tí, it is your turn!"));
    assert_eq!(guest.platform.buzzes.get(), buzzes + 1);
    assert!(host.sees("They are looking at something else") && !host.sees("dropped out"));

    guest.handle.resume();
    play_until(&[&guest], || host.is_asked());
    assert_eq!(guest.platform.call.take(), None);
}

#[test]
fn a_nudge_rings_at_most_once_in_ten_seconds() {
    let family = family();
    let [host, guest] = family.seated(["Bà", "Tí"], Rules::QUICK);
    let (idle, rest) = in_turn(&[&host, &guest]);
    assert!(rest[0].control("Call them").is_none(), "a person has a while to think");
    idle.wait(10_000);
    let before = idle.platform.buzzes.get();
    (0..3).for_each(|_| _ = rest[0].tap("Call them").tap("Nudge"));
    assert_eq!(idle.platform.buzzes.get(), before + 1);
    idle.wait(10_000);
    rest[0].tap("Call them").tap("Nudge");
    assert_eq!(idle.platform.buzzes.get(), before + 2);
}

#[test]
fn a_phone_that_is_left_lying_counts_down_and_plays_on_until_it_is_taken_back() {
    let family = family();
    let [host, guest] = family.seated(["Bà", "Tí"], Rules::QUICK);
    play_until(&[&host, &guest], || guest.is_asked());
    let count_down = || {
        host.wait(31_000);
        host.tap("Call them").tap("Let the computer play for them").wait(3000);
        assert!([&host, &guest].iter().all(|phone| phone.sees("The computer takes over in 1")));
    };
    count_down();
    guest.tap_board(0.5, 0.5);
    guest.wait(25_000);
    assert!(guest.is_asked() && !host.sees("takes over"), "any touch stops it");

    count_down();
    play_until(&[&host], || guest.sees("The computer is playing for you"));
    play_until(&[&host], || host.is_asked());
    guest.tap("Play myself");
    play_until(&[&host], || guest.is_asked());

    guest.tap("Pause").tap("The computer plays for Tí").press(Key::Escape);
    play_until(&[&host], || host.screen() == Screen::Results);
    let marks = [Seat::Red, Seat::Yellow].map(|seat| history(&host)[0].used_autopilot(seat));
    assert_eq!(marks, [false, true]);
}
