//! Devices with no seat.

use cangua_ui::TableAdapter;

use super::*;
use crate::support::DESKTOP;

#[test]
fn a_laptop_is_the_board_with_the_code_on_show_while_phones_are_the_bowls() {
    let family = family();
    let laptop = family.phone("Bà", sprint());
    laptop.resize(DESKTOP);
    laptop.tap("Play on several devices").tap("At home");
    laptop.tap("Open table").tap("This device is only the board");
    let (link, phones) = (laptop.link(), ["Tí", "Tèo"].map(|name| family.phone(name, sprint())));
    phones.iter().for_each(|phone| phone.join(&laptop));
    laptop.tap("Start").wait(3000);
    assert_eq!(laptop.adapter::<TableAdapter>().get_link(), link);
    assert!(laptop.sees("QR code of the invitation") && !phones[0].sees("QR code"));

    let watcher = family.phone("Ông", sprint());
    watcher.open_link(&link).tap("Only watch").wait(3000);
    watcher.tap("Cheer").tap("Good game!");
    assert!(phones[0].sees("Good game!"));

    // Neither is ever waited for.
    [&laptop, &watcher].iter().for_each(|device| device.network.set_offline(true));
    play_to_the_end(&[&phones[0], &phones[1]]);
    laptop.network.set_offline(false);
    play_until(&[&laptop], || laptop.screen() == Screen::Results);
}
