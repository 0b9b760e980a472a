//! `arena`, `calibrate`, `review`, `puzzles` and `solve`.

use serde_json::Value;

use crate::{command, printed, refused};

fn report(arguments: &str) -> Value {
    serde_json::from_str(&printed(command(arguments).arg("--json").output().unwrap())).unwrap()
}

/// One figure of one player: its interval's low end, its mean and the high end.
fn figure(report: &Value, player: usize, name: &str) -> [f64; 3] {
    ["low", "mean", "high"].map(|key| report["players"][player][name][key].as_f64().unwrap())
}

#[test]
fn greedy_beats_random_93_times_in_100() {
    let report = report("arena greedy random --games 600");
    let ([low, mean, high], [_, other, _]) =
        (figure(&report, 0, "first"), figure(&report, 1, "first"));
    assert!(low < 0.93 && 0.93 < high && high - low < 0.05, "{report}");
    assert!((mean + other - 1.0).abs() < 1e-9);
}

#[test]
fn like_players_on_the_same_dice_tie_exactly() {
    let report =
        report("arena normal normal normal --rules quick --games 100 --play-on --passes left");
    assert_eq!(report["games"], 102);
    for player in 0..3 {
        assert!((figure(&report, player, "first")[1] - 1.0 / 3.0).abs() < 1e-9);
        assert!(figure(&report, player, "carrots")[1].abs() < 1e-9);
    }
}

#[test]
fn results_follow_the_seed_and_not_the_threads() {
    let run = |options| report(&format!("arena easy random --rules quick --games 200 {options}"));
    assert_eq!(run("--threads 1"), run("--threads 3"));
    assert_ne!(run("--seed 1")["players"], run("--seed 2")["players"]);
}

#[test]
fn taking_luck_off_narrows_the_interval_around_the_same_figure() {
    let report = report("arena net:0 greedy --rules quick --games 300 --without-luck");
    let [low, _, high] = figure(&report, 0, "first");
    let [tight_low, mean, tight_high] = figure(&report, 0, "first_without_luck");
    assert!(low < mean && mean < high && tight_high - tight_low < (high - low) / 2.0, "{report}");
}

#[test]
fn partners_win_together() {
    let report =
        report(r#"arena normal random normal random --rules {"teams":true,"horses":2} --games 80"#);
    assert_eq!(figure(&report, 0, "first"), figure(&report, 2, "first"));
    assert!(figure(&report, 0, "first")[0] > 0.5);
}

#[test]
fn the_table_is_for_people_to_read() {
    let text = printed(command("arena greedy greedy --games 100 --rules quick").output().unwrap());
    let line = "greedy  first 50.0% (47.0 to 53.0)";
    assert_eq!(text, format!("100 games, seed 1, 95% intervals\n{line}\n{line}\n"));
}

#[test]
fn the_coach_is_roughly_calibrated() {
    let tenths = report("calibrate net:0 net:0 --rules quick --games 1500");
    assert_eq!(tenths.as_array().unwrap().len(), 10);
    for tenth in tenths.as_array().unwrap() {
        let gap = tenth["said"].as_f64().unwrap() - tenth["happened"].as_f64().unwrap();
        assert!(gap.abs() < 0.06, "{tenth}");
    }
}

#[test]
fn the_solver_charges_a_player_only_for_its_mistakes() {
    // One horse with one die never has a choice. Flying gives it one.
    let forced = report(r#"solve random --rules {"horses":1} --games 20"#);
    assert!((figure(&forced, 0, "wins")[1] - 0.5).abs() < 1e-6);
    let free = report(r#"solve random master --rules {"horses":1,"fly":true} --games 60"#);
    assert!(figure(&free, 0, "wins")[2] < 0.47, "{free}");
    assert!((0.48..0.5001).contains(&figure(&free, 1, "wins")[1]), "{free}");
}

#[test]
fn bad_options_are_named() {
    for (arguments, cause) in [
        ("arena greedy", "two to four players, not 1"),
        ("arena greedy expert", "a player is one of random, greedy"),
        ("arena greedy net:9", "the depth is 0 to 4"),
        ("arena greedy net:0:no-such-file", "cannot read no-such-file"),
        ("arena greedy net:0:Cargo.toml", "does not hold this network's weights"),
        ("arena greedy greedy --games 0", "--games"),
        ("arena greedy greedy --threads 0", "--threads"),
        ("arena greedy greedy --rules fast", "rules are traditional, two-dice, quick"),
        (r#"arena greedy greedy --rules {"dice":3}"#, "the rule dice is 1 or 2, not 3"),
        (r#"arena greedy greedy --rules {"teams":true}"#, "teams need all four seats"),
        ("arena greedy greedy --seats red,red", "red is seated twice"),
        ("arena greedy greedy --seats red,green,blue", "2 players cannot fill 3 seats"),
        ("solve --rules traditional", "only games of one or two horses"),
    ] {
        refused(command(arguments).output().unwrap(), cause);
    }
}

#[test]
fn a_program_that_speaks_the_referees_protocol_plays_as_its_level_does() {
    let arena = |player: &str| {
        let rules = r#"{"horses":2,"thau_ma":2,"run_in":true}"#;
        let mut arena =
            command(&format!("arena --games 30 --json --play-on --rules {rules} easy easy"));
        arena.arg(player).output().unwrap()
    };
    let wins = |player: &str| {
        figure(&serde_json::from_str(&printed(arena(player))).unwrap(), 2, "carrots")
    };
    let lab = env!("CARGO_BIN_EXE_cangua-lab");
    assert_eq!(wins(&format!("referee:normal:{lab} referee")), wins("normal"));

    refused(arena("referee:normal"), "referee:LEVEL:COMMAND");
    refused(arena("referee:normal:no-such-program"), "cannot be started");
    refused(arena(&format!("referee:genius:{lab} referee")), "it refused");
    refused(arena(&format!("referee:normal:{lab} --version")), "not a referee's");
    refused(arena(&format!("referee:normal:{lab} nonsense")), "ended without an answer");
}

#[test]
fn the_review_explains_most_of_a_quick_game() {
    let report = report("review easy normal normal master --rules quick --games 40");
    let part = |player: usize, name: &str| report[player][name].as_f64().unwrap();
    for player in 0..4 {
        assert!(part(player, "unexplained") < part(player, "dice") / 4.0, "{report}");
    }
    assert!(part(0, "rating") < part(3, "rating") && part(0, "own") > part(3, "own"), "{report}");
    assert!(part(3, "others") > part(3, "unexplained"), "{report}");
}

#[test]
fn the_shipped_book_begins_with_the_day_that_the_default_seed_makes() {
    let directory = tempfile::tempdir().unwrap();
    let puzzles = |options| command(options).current_dir(&directory).output().unwrap();
    assert!(printed(puzzles("puzzles --days 1 --out book")).starts_with("5 puzzles"));
    let book =
        cangua_engine::Puzzle::read_book(&std::fs::read(directory.path().join("book")).unwrap());
    assert_eq!(book.unwrap(), cangua_engine::Puzzle::of_day(0));
    refused(puzzles("puzzles --out missing/book"), "cannot write missing/book");
}

#[test]
fn the_printed_book_is_the_shipped_one_in_the_referees_words() {
    let book = printed(command("puzzles --print").output().unwrap());
    let lines: Vec<serde_json::Value> =
        book.lines().map(|line| serde_json::from_str(line).unwrap()).collect();
    assert_eq!(lines.len(), cangua_engine::Puzzle::book().len());
    let directory = tempfile::tempdir().unwrap();
    let questions = directory.path().join("questions");
    std::fs::write(
        &questions,
        lines.iter().map(|line| line["ask"].to_string() + "\n").collect::<String>(),
    )
    .unwrap();
    let answers =
        command("referee").stdin(std::fs::File::open(questions).unwrap()).output().unwrap();
    for (index, (line, answer)) in lines.iter().zip(printed(answers).lines()).enumerate() {
        let best = cangua_engine::Puzzle::of_day(line["day"].as_i64().unwrap())[index % 5].best();
        assert_eq!(line["answer"], serde_json::json!({ "from": best.from, "to": best.to }));
        let answer: serde_json::Value = serde_json::from_str(answer).unwrap();
        let is_it = |legal: &serde_json::Value| {
            ["from", "to"].iter().all(|key| legal[key] == line["answer"][key])
        };
        assert!(answer["moves"].as_array().unwrap().iter().any(is_it), "{line}");
    }
}

#[test]
fn the_journey_prints_a_line_for_each_stage_and_the_same_on_any_threads() {
    let run = |more: &str| command(&format!("journey --games 2 {more}")).output().unwrap();
    let all = printed(run(""));
    assert_eq!(all.lines().count(), cangua_engine::journey::Stage::ALL.len());
    for (number, line) in (1..).zip(all.lines()) {
        let line: Value = serde_json::from_str(line).unwrap();
        assert!(line["stage"] == number && line["minutes"].as_f64() > Some(0.0), "{line}");
        for player in ["random", "normal", "master"] {
            assert!([0.0, 0.5, 1.0].contains(&line["goal"][player].as_f64().unwrap()), "{line}");
        }
    }
    assert_eq!(printed(run("--stage 3 --threads 1")).lines().next(), all.lines().nth(2));
    refused(run("--stage 0"), "the stages are 1 to");
}
