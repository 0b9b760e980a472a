//! `referee`.

use std::io::{BufRead, BufReader, Write};
use std::process::{Child, Stdio};

use cangua_engine::{Dice, Game, Level, Passes, Ply, Rules, Seat, Setup};
use rand::rngs::ChaCha8Rng;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use serde_json::{Value, json};

use crate::{command, printed};

const MOVES: &str = r#"{"rules":{},"horses":{"red":["P","P","12","S6"],"green":["P","P","P","4"]},"turn":"red","roll":[6]}"#;
const STANDING: &str = r#"{"rules":{},"seats":["red","yellow"],"first":"red","passes":"right","turns":[{"roll":[6],"move":{"from":"P","to":"0"}},{"roll":[3],"move":{"from":"0","to":"3"}},{"roll":[4]}]}"#;

fn start() -> Child {
    let mut command = command("referee");
    command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap()
}

fn ask(input: impl AsRef<[u8]> + Send) -> Vec<Value> {
    let mut referee = start();
    let mut stdin = referee.stdin.take().unwrap();
    let output = std::thread::scope(|scope| {
        scope.spawn(move || stdin.write_all(input.as_ref()).unwrap());
        referee.wait_with_output().unwrap()
    });
    printed(output).lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

fn moves_answer() -> Value {
    json!({"moves":[{"from":"P","to":"0"},{"from":"12","to":"18","kicks":"green"}],"again":true})
}

#[test]
fn both_questions_are_answered() {
    let standing = json!({
        "horses": {"red": ["P", "P", "P", "3"], "yellow": ["P", "P", "P", "P"]},
        "turn": "red", "finished": [], "carrots": {"red": 0, "yellow": 0},
    });
    assert_eq!(ask(format!("{MOVES}\n{STANDING}\n")), [moves_answer(), standing]);
}

#[test]
fn a_byte_order_mark_crlf_and_a_missing_last_newline_change_nothing() {
    assert_eq!(ask(format!("\u{feff}{MOVES}\r\n \t{MOVES} \r\n{MOVES}")), vec![moves_answer(); 3]);
    assert!(ask("").is_empty());
}

#[test]
fn a_bad_line_gets_its_cause_and_the_next_is_read() {
    let moves = |from, to| MOVES.replacen(from, to, 1).into_bytes();
    let standing = |from, to| STANDING.replacen(from, to, 1).into_bytes();
    let cases = [
        (vec![], "the line is blank"),
        (b"\r".to_vec(), "the line is blank"),
        (b"{\"turn\":\"r\xe9d\"}".to_vec(), "not UTF-8 at byte 11"),
        (b"{\0}\0".to_vec(), "UTF-16"),
        (b"[]".to_vec(), "expected a JSON object"),
        (b"{}".to_vec(), "a question has"),
        (vec![b'['; 100_000], "recursion limit"),
        (vec![b'x'; 9 << 20], "longer than 8 MiB"),
        (moves("[6]}", "[6]"), "malformed JSON"),
        (moves("[6]}", "[6]} {}"), "trailing characters"),
        (moves("[6]", r#"[6],"roll":[2]"#), r#""roll" appears twice"#),
        (moves("green", "red"), r#""red" appears twice"#),
        (moves("[6]", r#"[6],"levle":"easy""#), r#"unknown key "levle""#),
        (moves("[6]", r#"[6],"turns":[]"#), r#"unknown key "turns""#),
        (moves("[6]", r#"[6],"level":"expert""#), "level: unknown variant `expert`"),
        (moves("[6]", r#"[6],"thau_ma":"red""#), "red cannot hold thầu mạ"),
        (moves(r#","roll":[6]"#, ""), r#""roll" is missing"#),
        (moves("[6]", "[7]"), "a die cannot show 7"),
        (moves("[6]", "[6.0]"), "roll: expected a list of faces"),
        (moves("[6]", "[6,1]"), "the roll has 2 dice"),
        (moves("[6]", "[]"), "cannot spill"),
        (moves("{}", "[2]"), "rules: expected a JSON object"),
        (moves("{}", r#"{"flying":true}"#), "unknown field `flying`"),
        (moves("{}", r#"{"fly":1}"#), "rules: fly: invalid type"),
        (moves("{}", r#"{"climb":{"jump":null}}"#), "climb: an object is not expected"),
        (moves(r#""12""#, "12"), "horses: red: invalid type"),
        (moves("12", "56"), r#""56" is not a place"#),
        (moves("12", "18"), "shares its square"),
        (moves(r#""turn":"red""#, r#""turn":"blue""#), "blue is not in this game"),
        (standing(r#""to":"3""#, r#""to":"4""#), "turn 2: red cannot go from 0 to 4"),
        (standing(r#""to":"3""#, r#""to":"3","kicks":"yellow""#), "turn 2: the move does not kick"),
        (standing("[4]", "[6]"), "turn 3: yellow has a legal move"),
        (standing("[4]", r#"[4],"mvoe":1"#), r#"turn 3: unknown key "mvoe""#),
    ];
    let input = cases.iter().flat_map(|(line, _)| [line, &b"\n"[..], MOVES.as_bytes(), b"\n"]);
    let answers = ask(input.collect::<Vec<_>>().concat());
    assert_eq!(answers.len(), 2 * cases.len());
    for ((_, cause), answers) in cases.iter().zip(answers.chunks(2)) {
        let error = answers[0]["error"].as_str();
        assert!(error.is_some_and(|error| error.contains(cause)), "{} for {cause}", answers[0]);
        assert_eq!(answers[1], moves_answer());
    }
}

#[test]
fn a_line_of_exactly_the_limit_is_read() {
    let padded = |length: usize| format!("{MOVES}{}\n", " ".repeat(length - MOVES.len()));
    let answers = ask(padded(8 << 20) + &padded((8 << 20) + 1) + MOVES);
    assert_eq!([&answers[0], &answers[2]], [&moves_answer(); 2]);
    assert!(answers[1]["error"].is_string());
}

/// Each answer is awaited before the next question, so this also shows that answers are flushed.
#[test]
fn a_program_can_play_a_whole_game_and_gets_the_apps_moves() {
    play_through_the_referee(Rules::QUICK);
    play_through_the_referee(
        serde_json::from_value(json!({ "dice": 2, "apart": true, "climb": "lucky", "horses": 2 }))
            .unwrap(),
    );
}

fn play_through_the_referee(rules: Rules) {
    let mut referee = start();
    let mut stdin = referee.stdin.take().unwrap();
    let mut answers = BufReader::new(referee.stdout.take().unwrap()).lines();
    let mut exchange = |question: Value| -> Value {
        writeln!(stdin, "{question}").unwrap();
        serde_json::from_str(&answers.next().unwrap().unwrap()).unwrap()
    };
    let mut game = Game::new(Setup::new(rules, &Seat::ALL, Seat::Blue, Passes::Left).unwrap());
    let (mut dice, mut turns) = (Dice::new(1, rules.bowl()), Vec::<Value>::new());
    while let Some(seat) = game.position().turn() {
        let (position, roll, level) =
            (*game.position(), game.position().next_roll(&mut dice), Level::ALL[seat.index()]);
        let horses =
            Value::from_iter(Seat::ALL.map(|seat| (seat.name(), json!(position.horses(seat)))));
        let answer = exchange(json!({
            "rules": rules, "horses": horses, "turn": seat, "roll": roll, "passes": "left", "level": level,
            "left": position.die_left(),
        }));
        let choice = answer.get("choice").unwrap();
        let turn = Ply::new(roll, level.choose(&position, roll));
        assert_eq!(serde_json::from_value::<Option<_>>(choice.clone()).unwrap(), turn.leg);
        match game.play(turn).unwrap().is_second {
            true => turns.last_mut().unwrap()["then"] = choice.clone(),
            false => turns.push(json!({"roll": roll, "move": choice})),
        }
    }
    let end = exchange(json!({
        "rules": rules, "seats": Seat::ALL, "first": "blue", "passes": "left", "turns": turns,
    }));
    assert_eq!(
        (&end["turn"], &end["finished"]),
        (&Value::Null, &json!(game.position().finished()))
    );
    assert_eq!(end["carrots"][game.position().finished()[0].name()], 3);
    drop(stdin);
    assert!(referee.wait().unwrap().success());
}

#[test]
fn a_reader_that_leaves_ends_the_referee_quietly() {
    let mut referee = start();
    drop(referee.stdout.take());
    // Another test's child may hold the pipe for an instant, so ask until the referee has gone.
    let mut stdin = referee.stdin.take().unwrap();
    while writeln!(stdin, "{MOVES}").is_ok() {}
    let output = referee.wait_with_output().unwrap();
    assert!(output.status.success() && output.stderr.is_empty(), "{output:?}");
}

#[test]
fn every_mangled_line_gets_exactly_one_answer() {
    let rng = &mut ChaCha8Rng::seed_from_u64(1);
    let lines: Vec<Vec<u8>> = (0..8000).map(|_| mangled(rng)).collect();
    let answers = ask([lines.join(&b'\n'), b"\n".to_vec()].concat());
    assert_eq!(answers.len(), lines.len());
    let count = |key| answers.iter().filter(|answer| answer.get(key).is_some()).count();
    assert_eq!(count("error") + count("moves") + count("carrots"), lines.len());
    assert!(count("choice") > 100 && count("carrots") > 10, "the mangling leaves too little whole");
}

/// A question with a value or two swapped for others, and sometimes a byte or a stretch spoilt.
fn mangled(rng: &mut ChaCha8Rng) -> Vec<u8> {
    let full = json!({
        "rules": {"dice": 2, "horses": 2, "fly": true, "back_kick": true, "spill": true, "teams": true, "thau_ma": 2},
        "horses": {"red": ["55", "3"], "green": ["P", "40"], "yellow": ["S5", "S6"], "blue": ["0", "S1"]},
        "turn": "red", "roll": [1, 2], "level": "hard", "thau_ma": "yellow",
    });
    let mut question = match rng.random_range(0..4) {
        0 => serde_json::from_str(MOVES).unwrap(),
        1 => serde_json::from_str(STANDING).unwrap(),
        _ => full,
    };
    let spares = json!([
        null,
        true,
        false,
        0,
        1,
        2,
        6,
        -1,
        256,
        1e99,
        "",
        "P",
        "0",
        "13",
        "41",
        "54",
        "55",
        "S1",
        "S6",
        "red",
        "blue",
        "master",
        [],
        [6],
        [6, 6],
        [1, 2, 3],
        ["S5", "S6"],
        {},
    ]);
    for _ in 0..rng.random_range(1..=2) {
        *somewhere(&mut question, rng) = spares.as_array().unwrap().choose(rng).unwrap().clone();
    }
    let mut line = question.to_string().into_bytes();
    let at = rng.random_range(..line.len());
    match rng.random_range(0..8) {
        0 => line[at] = rng.random(),
        1 => line.truncate(at),
        2 => line.extend_from_within(at..),
        _ => {}
    }
    line.retain(|&byte| byte != b'\n');
    line
}

fn somewhere<'a>(value: &'a mut Value, rng: &mut ChaCha8Rng) -> &'a mut Value {
    let children = value.as_array().map(Vec::len).or(value.as_object().map(|fields| fields.len()));
    let Some(count) = children.filter(|&count| count > 0 && rng.random_bool(0.9)) else {
        return value;
    };
    let index = rng.random_range(..count);
    let child = match value {
        Value::Object(fields) => fields.values_mut().nth(index).unwrap(),
        list => &mut list[index],
    };
    somewhere(child, rng)
}

#[test]
fn the_table_may_stop_once_someone_has_finished() {
    // Red flies from door to door, and leaps home before anyone else has thrown.
    let legs = [(1, "0", "13"), (1, "13", "27"), (1, "27", "41"), (1, "41", "55"), (6, "55", "S6")];
    let turns =
        legs.map(|(die, from, to)| json!({"roll": [die], "move": {"from": from, "to": to}}));
    let question = |turns: &[Value], teams: bool, stop: Value| {
        let rules = json!({"horses": 1, "head_start": true, "fly": true, "blocking": "none", "teams": teams});
        let question = json!({"rules": rules, "seats": Seat::ALL, "first": "red", "turns": turns, "stop": stop});
        ask(question.to_string()).remove(0)
    };
    let stopped = question(&turns, false, true.into());
    assert_eq!((&stopped["turn"], &stopped["finished"]), (&Value::Null, &json!(["red"])));
    assert_eq!(stopped["carrots"], json!({"red": 3, "green": -1, "yellow": -1, "blue": -1}));
    assert_eq!(question(&turns, false, false.into())["turn"], "green");
    for (refused, cause) in [
        (question(&turns[..4], false, true.into()), "before someone has finished"),
        (question(&turns, true, true.into()), "team game"),
        (question(&turns, false, "yes".into()), "expected a boolean"),
    ] {
        assert!(refused["error"].as_str().unwrap().contains(cause), "{refused}");
    }
}

#[test]
fn a_long_list_is_refused_before_it_is_built() {
    let objects = format!("[{}0]", r#"{"a":0},"#.repeat(5000));
    let keys: Vec<_> = (0..5000).map(|key| format!(r#""{key}":0"#)).collect();
    let lines = [MOVES.replace("[6]", &objects), format!("{{{}}}", keys.join(","))];
    let answers = ask(lines.join("\n"));
    assert_eq!(answers[0]["error"], "roll: there are more than 1000 values here");
    assert!(answers[1]["error"].as_str().unwrap().contains("over 1000 keys"));
}
