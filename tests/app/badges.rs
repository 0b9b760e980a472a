//! Whose badges are shown, and under which name.

use cangua_engine::{HorseCount, Rules, Seat};
use cangua_records::{Memory, Record, Sitter};
use cangua_ui::{BadgesAdapter, ResultsAdapter, Screen};
use slint::Model;

use crate::open;
use crate::support::{Shorthand, TestApp, arrange, games};

/// Red wins with the next roll.
fn nearly_won(red: Sitter) -> Record {
    let mut rules = Rules::TRADITIONAL;
    rules.horses = HorseCount::One;
    arrange::game(rules, &[red, games::COMPUTER], &["55", "3"], Seat::Red, &[&[6]])
}

fn badges(app: &TestApp) -> Vec<String> {
    assert_eq!(app.screen(), Screen::Results);
    let rows = app.adapter::<ResultsAdapter>().get_badges();
    rows.iter().map(|row| row.detail.to_string()).filter(|line| line.contains(": ")).collect()
}

#[test]
fn results_have_the_same_badges_if_the_app_was_closed_during_the_winning_move() {
    let [watched, closed] = [20_000, 0].map(|watching| {
        let storage = games::stored(nearly_won(games::GUEST));
        let app = open(&storage);
        app.tap("Continue").tap("Roll");
        while games::library(&storage).finished().is_empty() {
            app.wait(0);
        }
        app.wait(watching);
        assert_eq!(app.screen() == Screen::Table, watching == 0);
        badges(&if watching == 0 { open(&storage) } else { app })
    });
    assert!(watched.contains(&"You: Win a game.".into()), "{watched:?}");
    assert_eq!(closed, watched);
}

#[test]
fn badges_go_by_the_one_name_that_their_earner_had_at_the_table() {
    for name in ["Lan", "You"] {
        let storage = Memory::new();
        let mut library = games::library(&storage);
        let id = match name {
            "Lan" => library.add_player(name, 1).unwrap(),
            _ => library.own_player(1),
        };
        // They have badges that the red seat has not.
        let person = Sitter::Person(Some(id));
        let mut earlier = games::record(Rules::QUICK, &[games::COMPUTER, person], 1);
        earlier.play_out(cangua_engine::Level::Easy);
        library.keep(&mut earlier, games::TODAY - 900);
        library.keep(&mut nearly_won(person), games::TODAY - 60);
        let app = open(&storage);
        app.tap("Continue").tap("Roll").wait(20_000);
        let badges = badges(&app);
        let is_theirs = |line: &String| line.starts_with(&format!("{name}: "));
        assert!(!badges.is_empty() && badges.iter().all(is_theirs), "{badges:?}");
    }
}

#[test]
fn badges_open_on_the_devices_own_player_and_not_on_the_first_name() {
    let storage = Memory::new();
    let mut library = games::library(&storage);
    library.add_player("An", 1).unwrap();
    let own = library.own_player(2);
    library.rename_player(own, "Yến").unwrap();
    assert_eq!(open(&storage).reach("Badges").adapter::<BadgesAdapter>().get_owner().title, "Yến");
}
