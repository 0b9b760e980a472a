//! Any name that can be typed can be read. The system needs fonts for it: see `scripts/test`.

use cangua_engine::{BySeat, Passes, Rules, Seat, Setup};
use cangua_records::{Memory, Record, Sitter};
use serde_json::json;

use crate::support::{FakePlatform, PHONE, Shorthand, TestApp, games};

/// The pixels of the upright plate and of the turned prompt, when `name` is to roll from the far
/// end of the table.
fn look(name: &str) -> [Vec<u8>; 2] {
    let storage = Memory::new();
    let mut library = games::library(&storage);
    let player = library.add_player(name, 1).unwrap();
    let sitters = BySeat::from_fn(|seat| Sitter::Person((seat == Seat::Yellow).then_some(player)));
    let seats = [Seat::Red, Seat::Yellow];
    let setup = Setup::new(Rules::TRADITIONAL, &seats, Seat::Yellow, Passes::Right).unwrap();
    library.keep(&mut Record::new(setup, sitters, false, 1, games::TODAY), games::TODAY);
    games::set(&storage, json!({ "table_mode": true, "reduced_motion": true }));
    let app = TestApp::open(storage, PHONE, FakePlatform::new("en"));
    app.tap("Continue").wait(4000);

    let board_top = app.control("Board").unwrap().absolute_position().y as usize;
    let mut prompt = app.display.pixels();
    [prompt.split_off(board_top * PHONE.0 as usize * 3), prompt]
}

#[test]
fn names_in_any_script_are_drawn_upright_and_turned() {
    assert!(look("An") == look("An"));
    // Were a script drawn as blanks or boxes, two names of one length would look the same.
    for [name, other] in
        [["🐴", "🦄"], ["陳小明", "王大文"], ["김민수", "박서연"], ["สมชาย", "วรพจน"]]
    {
        let (one, two) = (look(name), look(other));
        assert!(one[0] != two[0] && one[1] != two[1], "{name}");
    }
}
