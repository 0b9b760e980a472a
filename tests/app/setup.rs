use cangua_engine::{Passes, Rules, Seat};
use cangua_records::{Memory, Sitter};
use cangua_ui::{GuideAdapter, ListAdapter, RowKind};
use slint::Model;
use slint::platform::Key;

use crate::open;
use crate::support::{Shorthand, games};

#[test]
fn the_last_setup_is_two_taps_from_launch_and_replaces_no_game() {
    let storage = Memory::new();
    let app = open(&storage);
    app.reach("Play here").tap("Red seat").tap("New player").type_text("Nguyễn Thị Ánh");
    app.tap("Save").tap("Green seat").tap("Empty").tap("Two dice");
    app.tap("Who starts?").tap("Jitters").tap("To the left").tap("Start");
    drop(app);

    let app = open(&storage);
    assert!(app.control("Continue").is_some());
    app.reach("Play here").tap("Start");
    let library = games::library(&storage);
    assert_eq!(library.unfinished().len(), 2);
    for game in library.unfinished() {
        let setup = game.position.setup();
        assert_eq!(setup.seats().collect::<Vec<_>>(), [Seat::Red, Seat::Yellow, Seat::Blue]);
        assert_eq!(
            (*setup.rules(), setup.first(), setup.passes()),
            (Rules::TWO_DICE, Seat::Blue, Passes::Left)
        );
        assert_eq!(game.sitters[Seat::Red], Sitter::Person(Some(library.players()[0].id)));
    }
    assert!(app.sees("Nguyễn Thị Ánh"));
}

#[test]
fn a_double_tap_does_not_fall_through_to_the_next_screen() {
    let app = open(&Memory::new());
    let done = app.reach("Play here").tap("House rules").locate("Done");
    for _ in 0..2 {
        app.touch(done);
        app.wait(120);
    }
    assert_eq!(app.page(), "setup");
}

#[test]
fn the_highest_roll_is_shown_and_starts() {
    let storage = Memory::new();
    let app = open(&storage);
    app.reach("Play here").tap("Start");
    let first = games::latest(&storage).game().setup().first();
    let name = ["Dandy", "Munch", "Snooze", "Jitters"][first.index()];
    assert!((0..1000).any(|_| {
        app.wait(0);
        app.sees(&format!("{name} starts!"))
    }));
}

#[test]
fn an_unplayable_setup_says_why_and_cannot_start() {
    let app = open(&Memory::new());
    app.reach("Play here").tap("House rules").tap("Teams").tap("Done").tap("Red seat").tap("Empty");
    assert!(app.tap("Start").sees("Teams need all four seats."));
    app.tap("Green seat").tap("Empty").tap("Blue seat").tap("Empty");
    assert!(app.tap("Start").sees("A game needs at least two seats."));
    assert_eq!(app.page(), "setup");
}

#[test]
fn every_house_rule_can_be_set_saved_and_used_again() {
    let storage = Memory::new();
    let app = open(&storage);
    app.reach("Play here")
        .tap("House rules")
        .tap("3")
        .tap("Head start")
        .tap("Only a 6")
        .tap("Rivals");
    app.tap("Jump steps").tap("Flying").tap("Back kick").tap("Spilled dice").tap("×3");
    app.tap("Sập hầm").tap("Teams").tap("Save these rules").type_text("Nhà mình");
    app.press(Key::Return);
    app.tap("Done").tap("Traditional").tap("House rules").tap("Nhà mình").tap("Done").tap("Start");
    let expected = serde_json::json!({
        "horses": 3, "head_start": true, "lucky": "six", "blocking": "rivals", "climb": "jump",
        "fly": true, "back_kick": true, "spill": true, "thau_ma": 3, "sap_ham": true, "teams": true,
    });
    assert_eq!(
        *games::latest(&storage).game().setup().rules(),
        serde_json::from_value(expected).unwrap()
    );
}

#[test]
fn the_estimate_follows_the_rules_and_the_speed() {
    let app = open(&Memory::new());
    let minutes = || -> u32 {
        app.adapter::<ListAdapter>().get_action_note().split(' ').nth(1).unwrap().parse().unwrap()
    };
    app.reach("Play here");
    let traditional = minutes();
    app.tap("Gallop");
    let galloping = minutes();
    app.tap("Quick");
    assert!(traditional > galloping && galloping > minutes());
}

#[test]
fn how_to_play_tells_the_rules_in_force() {
    let topics = |rules| {
        let app = open(&games::stored(games::record(rules, &[games::GUEST; 2], 1)));
        app.tap("Continue").tap("Pause").reach("How to play");
        let topics = app.adapter::<GuideAdapter>().get_topics();
        topics.iter().map(|topic| topic.text.to_string()).collect::<String>()
    };
    let (traditional, quick) = (topics(Rules::TRADITIONAL), topics(Rules::QUICK));
    assert!(traditional.contains("6, 5, 4, 3.") && !traditional.contains("fly"));
    assert!(quick.contains("on 6, 5.") && quick.contains("fly") && quick.contains("jump"));
    assert!(topics(Rules::TWO_DICE).contains("a double"));
}

#[test]
fn how_to_play_names_its_rules_and_tells_a_team_games_own_ending() {
    let storage = Memory::new();
    let mut teams = Rules::TRADITIONAL;
    teams.teams = true;
    games::library(&storage).save_rule_set("Nhà mình", teams, 1).unwrap();
    let app = open(&storage);
    assert!(app.reach("How to play").sees("Rules: Traditional"));
    app.tap("Back").reach("Play here").tap("House rules").tap("Teams").tap("Done").tap("Back");
    assert!(app.reach("How to play").sees("Rules: Nhà mình"));
    let topics: Vec<_> = app.adapter::<GuideAdapter>().get_topics().iter().collect();
    let text: String = topics.iter().map(|topic| topic.text.as_str()).collect();
    assert!(text.contains("both partners home") && !text.contains("each player below"));
    let blocking = topics.iter().find(|topic| topic.title == "Blocking").unwrap();
    assert!(blocking.sprites.iter().all(|sprite| !sprite.art.contains("yellow")));
}

#[test]
fn each_preset_shows_its_own_minutes() {
    let app = open(&Memory::new());
    let page = app.reach("Play here").adapter::<ListAdapter>();
    let presets: Vec<_> = page.get_presets().iter().collect();
    for preset in &presets {
        app.tap(&preset.name);
        assert_eq!(page.get_action_note().split(' ').nth(1), preset.minutes.split(' ').next());
    }
    assert!(presets[0].minutes != presets[2].minutes && presets[2].name == "Short");
}

#[test]
fn saving_rules_under_a_name_in_use_asks_before_it_replaces() {
    let storage = Memory::new();
    games::library(&storage).save_rule_set("Nhà mình", Rules::QUICK, 1).unwrap();
    let app = open(&storage);
    app.reach("Play here").tap("House rules");
    for (answer, kept) in [("Cancel", Rules::QUICK), ("Replace", Rules::TRADITIONAL)] {
        app.tap("Save these rules").type_text("nhà mình");
        app.tap("Save").tap(answer);
        assert!(matches!(&games::library(&storage).rule_sets()[..], [set] if set.rules == kept));
    }
}

#[test]
fn the_house_rules_are_grouped_and_those_without_effect_are_dimmed() {
    let storage = Memory::new();
    let app = open(&storage);
    app.reach("Play here").tap("House rules");
    let rows = app.adapter::<ListAdapter>().get_rows();
    let count = |kind| rows.iter().filter(|row| row.kind == kind).count();
    assert_eq!(count(RowKind::Heading), 5);
    assert_eq!(count(RowKind::Option), Rules::TRADITIONAL.each().count());
    let dimmed = rows.iter().filter(|row| row.option.dim).map(|row| row.option.title);
    assert_eq!(Vec::from_iter(dimmed), ["Dice apart", "Any 6 is lucky"]);

    app.tap("Any 6 is lucky").tap("Running in").tap("Done").tap("Start").wait(400);
    let rules = *games::latest(&storage).game().setup().rules();
    assert!(rules.any_six && rules.run_in);
    app.tap("Pause").reach("How to play");
    assert!(
        app.sees("Running in") && !app.sees("Any 6 is lucky"),
        "the summary leaves out what has no effect"
    );
}
