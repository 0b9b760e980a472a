//! How fast the engine is: `cargo bench -p cangua-engine`.
//!
//! Times are this thread's processor time, so other work on the machine disturbs them less.
//! Each benchmark checks its answer, and none fails for being slow.

use std::hint::black_box;

use cangua_engine::lab::{Network, greedy};
use cangua_engine::{
    Blocking, Climb, Dice, Game, Level, Passes, Ply, Position, Roll, Rule, Rules, Seat, Setup,
    coach, typical_length,
};
use cpu_time::ThreadTime;

fn main() {
    greedy_self_play();
    evaluation();
    let tables = [
        ("traditional", Rules::TRADITIONAL),
        ("two dice", Rules::TWO_DICE),
        ("one die, flying", crowded(Rules::TRADITIONAL, false)),
        ("one die, every kind of move", crowded(Rules::TRADITIONAL, true)),
        ("two dice, every kind of move", crowded(Rules::TWO_DICE, true)),
        ("dice apart", Rules::TWO_DICE.with(Rule::Apart(true))),
        ("dice apart, every kind of move", crowded(Rules::TWO_DICE.with(Rule::Apart(true)), true)),
        ("lucky climbing", Rules::TRADITIONAL.with(Rule::Climb(Climb::Lucky))),
    ];
    for (name, rules) in tables {
        let games: Vec<Game> = (0..3).map(|seed| game(rules, seed)).collect();
        master(name, &games);
        review(name, &games[0]);
    }
    length();
}

/// The rules that give a search the most to do.
fn crowded(mut rules: Rules, is_free: bool) -> Rules {
    (rules.fly, rules.head_start) = (true, true);
    if is_free {
        (rules.blocking, rules.back_kick, rules.spill) = (Blocking::None, true, true);
    }
    rules
}

fn four_seats(rules: Rules) -> Setup {
    Setup::new(rules, &Seat::ALL, Seat::Red, Passes::Right).expect("four seats suit any rules")
}

/// A whole game between Hard players, as a source of lifelike positions.
fn game(rules: Rules, seed: u64) -> Game {
    let (mut game, mut dice) = (Game::new(four_seats(rules)), Dice::new(seed, rules.bowl()));
    while game.position().turn().is_some() {
        let roll = game.position().next_roll(&mut dice);
        let choice = Level::Hard.choose(game.position(), roll);
        game.play(Ply::new(roll, choice)).expect("a level plays legal moves");
    }
    game
}

/// What `work` returns, and the seconds that it took.
fn timed<T>(work: impl FnOnce() -> T) -> (T, f64) {
    let start = ThreadTime::now();
    let answer = black_box(work());
    (answer, start.elapsed().as_secs_f64())
}

/// The quickest of five runs.
fn best_timed<T>(mut work: impl FnMut() -> T) -> (T, f64) {
    (0..5).map(|_| timed(&mut work)).min_by(|a, b| a.1.total_cmp(&b.1)).expect("five is not none")
}

fn greedy_self_play() {
    let setup = black_box(four_seats(Rules::TRADITIONAL));
    let play = || {
        let mut dice = Dice::new(1, setup.rules().bowl());
        let mut rolls = 0u32;
        for _ in 0..2000 {
            let mut position = Position::new(setup);
            while position.turn().is_some() {
                let roll = dice.roll();
                position.play_unchecked(roll, greedy(&position, roll));
                rolls += 1;
            }
        }
        rolls
    };
    let (rolls, seconds) = best_timed(play);
    let allocations = allocation_counter::measure(|| assert_eq!(play(), rolls)).count_total;
    assert_eq!((rolls, allocations), (2_469_888, 0));
    let rate = f64::from(rolls) / seconds / 1e6;
    println!("greedy self-play: {rate:.1} million rolls a second, no allocation");
}

fn evaluation() {
    let game = game(Rules::TRADITIONAL, 0);
    let all = game.history().map(|(before, _)| before);
    let positions: Vec<_> = all.take_while(|before| before.winner().is_none()).collect();
    let network = Network::shipped();
    let time = |race: fn(&Network, &Position) -> _| {
        best_timed(|| positions.iter().map(|position| race(network, position)).collect::<Vec<_>>())
    };
    let ((vector_chances, vector), (scalar_chances, scalar)) =
        (time(Network::race), time(Network::race_scalar));
    assert_eq!(vector_chances, scalar_chances);
    let each = 1e6 / positions.len() as f64;
    println!(
        "evaluation of four seats: vector {:.2} µs, scalar {:.2} µs, {:.1} times",
        vector * each,
        scalar * each,
        scalar / vector
    );
}

fn master(name: &str, games: &[Game]) {
    let rolls =
        games.iter().flat_map(Game::history).map(|(before, outcome)| (before, outcome.roll));
    let decide = |(position, roll): (Position, Roll)| {
        let (choice, seconds) = timed(|| Level::Master.choose(&position, roll));
        assert!(choice.is_some_and(|choice| position.moves(roll).contains(&choice)));
        1e3 * seconds
    };
    let mut times: Vec<f64> =
        rolls.filter(|(position, roll)| position.moves(*roll).len() > 1).map(decide).collect();
    times.sort_by(f64::total_cmp);
    let (count, mean) = (times.len(), times.iter().sum::<f64>() / times.len() as f64);
    let most = times[count * 99 / 100];
    println!("Master, {name}: {count} decisions, mean {mean:.2} ms, 99% within {most:.2} ms");
}

fn review(name: &str, game: &Game) {
    let plies = game.history().zip(game.plies());
    let (last, seconds) =
        timed(|| plies.map(|((before, _), &ply)| black_box(coach::assess(&before, ply))).last());
    let winner = game.position().winner().expect("the game is over");
    assert_eq!(last.map(|last| last.chances[winner]), Some(1.0));
    println!("review, {name}: {} plies in {seconds:.2} s", game.plies().len());
}

fn length() {
    let (length, seconds) =
        best_timed(|| typical_length(&black_box(four_seats(Rules::TRADITIONAL))));
    assert!((1000..1200).contains(&length.rolls), "{length:?}");
    println!("typical length: {} rolls, found in {:.1} ms", length.rolls, 1e3 * seconds);
}
