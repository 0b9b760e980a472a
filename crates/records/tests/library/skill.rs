//! Which games a player's skill is made of.

use cangua_engine::coach::Grade;
use cangua_engine::{Level, Rules, Seat};
use cangua_records::*;

use crate::support::*;

#[test]
fn a_game_counts_unless_it_had_a_hint_or_an_undo_or_is_deleted() {
    let mut library = library();
    let anh = library.add_player("Ánh", 1).unwrap();
    let sitters = [person(anh), Sitter::Computer(Level::Easy)];
    let mut save = |seed: u64, meddle: fn(&mut Record)| {
        let mut record = game(Rules::QUICK, &sitters, true, seed);
        turns(&mut record, 6);
        meddle(&mut record);
        library.keep(&mut record, seed as i64);
        record.id()
    };
    let plain = save(1, finish);
    save(2, |record| {
        record.mark_hint(Seat::Red);
        finish(record);
    });
    save(3, |record| {
        assert!(record.undo());
        finish(record);
    });
    let [deleted, given_up, _in_progress] = [save(4, finish), save(5, |_| {}), save(6, |_| {})];
    library.abandon(given_up, 8);
    library.apply(&Change::DeleteGame(deleted), 9).unwrap();
    play(&mut library, &[Sitter::default(); 2], 7);

    let rated_games = library.history().rated_games(&library.roster(), anh);
    assert_eq!(
        rated_games.iter().map(|rated_game| rated_game.game).collect::<Vec<_>>(),
        [plain, given_up]
    );
    assert_eq!(rated_games[0].seats, [Seat::Red]);
}

#[test]
fn grades_are_kept_on_the_device_until_their_player_goes() {
    let memory = Memory::new();
    let mut library = family(&memory);
    let [one, other] = [0, 1].map(|place| library.players()[place].id);
    let rated_games = library.history().rated_games(&library.roster(), one);
    let skill =
        Skill(rated_games.into_iter().map(|rated_game| (rated_game, Grade::default())).collect());
    assert_eq!((skill.0.len(), skill.next_opponent()), (2, Level::Easy));
    let export = library.export_text();
    library.keep_skill(one, skill.clone());
    assert_eq!((open(&memory).skills().get(&one), library.export_text()), (Some(&skill), export));
    library.delete_player(one);
    library.keep_skill(other, Skill::default());
    assert_eq!(library.skills().into_keys().collect::<Vec<_>>(), [other]);
}

#[test]
fn there_is_no_rating_and_no_promotion_before_fifty_choices_however_many_games_they_take() {
    let library = family(&Memory::new());
    let rated_game =
        library.history().rated_games(&library.roster(), library.players()[0].id).remove(0);
    for choices in [1, 4, 7, 49, 50] {
        let faultless = serde_json::json!({
            "choices": choices, "cost": 0.0, "stake": 0.1, "levels": [0.05, 0.03, 0.01, 0.001],
        });
        let grade: Grade = serde_json::from_value(faultless).unwrap();
        for games in 0..39 {
            let (skill, all) = (Skill(vec![(rated_game.clone(), grade); games]), choices * games);
            let expected = match all < 50 {
                true => (None, Level::Easy, 50 - all, true),
                false => (Some(100.0), Level::Master, 0, false),
            };
            let wanted = skill.choices_wanted() as usize;
            let got = (skill.rating(), skill.next_opponent(), wanted, skill.ratings().is_empty());
            assert_eq!(got, expected, "{games} games of {choices}");
        }
    }
}
