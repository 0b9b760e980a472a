//! The player whose device it is.

use cangua_engine::{Level, Seat};
use cangua_records::{
    Achievement, Change, ChangeError, Import, Library, Memory, PlayerId, Sitter, Subject,
};

use crate::support::*;

const COMPUTER: Sitter = Sitter::Computer(Level::Easy);
const GUEST: Sitter = Sitter::Person(None);

fn games(library: &Library, id: PlayerId) -> u32 {
    library.statistics().of(Subject::Player(id)).games
}

#[test]
fn figures_and_badges_need_no_name_and_survive_taking_one() {
    let memory = Memory::new();
    let mut library = open(&memory);
    assert_eq!(library.roster().own(), None);
    let own = library.own_player(1);
    play(&mut library, &[person(own), COMPUTER], 1);
    assert_eq!(open(&memory).own_player(2), own);
    let statistics = library.statistics();
    let [(player, tally)] = statistics.leaderboard()[..] else { panic!("one row") };
    assert_eq!((player.id, player.has_name(), tally.games), (own, false, 1));
    assert_eq!((library.player_name(own), library.players()), (None, vec![]));
    let badges = library.achievements().of(Subject::Player(own));
    assert!(badges.iter().any(|one| one.achievement == Achievement::FirstGame && one.value == 1));

    library.rename_player(own, "An").unwrap();
    assert_eq!(library.statistics().of(Subject::Player(own)), tally);
    assert_eq!(library.achievements().of(Subject::Player(own)), badges);
    assert_eq!((library.own_player(3), names(&library)), (own, vec!["An".to_owned()]));
}

#[test]
fn taking_a_name_that_is_here_is_a_merge() {
    let mut library = library_of(&["streak"]);
    let (own, an) = (library.own_player(1), id_of(&library, "An"));
    play(&mut library, &[person(own), COMPUTER], 1);
    let refusal = library.apply(&Change::RenamePlayer(own, "an".into()), 1);
    assert_eq!(refusal, Err(ChangeError::NameTaken(an)));
    library.apply(&Change::MergePlayers { from: own, into: an }, 1).unwrap();
    assert_eq!((library.roster().own(), games(&library, an)), (Some(an), 3));
}

#[test]
fn earlier_games_of_a_lone_guest_are_theirs_and_travel_with_them() {
    let mut phone = library();
    let alone = play(&mut phone, &[COMPUTER, GUEST], 1);
    play(&mut phone, &[GUEST, GUEST], 2);
    let own = phone.own_player(1);
    play(&mut phone, &[GUEST, COMPUTER], 3);
    assert_eq!(games(&phone, own), 1, "not with company, and not a guest seated on purpose");
    assert_eq!(phone.roster().sitters(&alone)[Seat::Green], person(own));

    let mut replacement = library();
    send(&phone, &mut replacement);
    let own = replacement.own_player(2);
    assert_eq!((games(&replacement, own), replacement.roster().players().len()), (1, 1));
}

#[test]
fn another_devices_nameless_player_is_asked_about() {
    let mut sister = library();
    play(&mut sister, &[GUEST, COMPUTER], 1);
    let format_1 = sister.export_text().replacen("\"version\": 3", "\"version\": 1", 1);
    sister.own_player(1);
    for text in [format_1, sister.export_text()] {
        for is_me in [true, false] {
            let mut library = library();
            let own = library.own_player(2);
            let file = Import::read(text.as_bytes()).unwrap();
            let [asked] = &file.namesakes(&library.roster())[..] else { panic!("one question") };
            assert_eq!((asked.ours.id, asked.games), (own, 1));
            let others = if is_me { vec![] } else { vec![asked.theirs] };
            library.import(&file, &others, 5).unwrap();
            assert_eq!((games(&library, own), games(&library, asked.theirs)), (is_me.into(), 1));
            assert_eq!(file.namesakes(&library.roster()), []);
        }
    }
}

#[test]
fn a_deleted_one_is_followed_by_a_new_one() {
    let mut library = library();
    let first = library.own_player(1);
    play(&mut library, &[person(first), COMPUTER], 1);
    library.delete_player(first);
    let second = library.own_player(1);
    assert!(second != first && games(&library, second) == 0);
}

#[test]
fn one_with_no_name_is_counted_and_asked_about_only_where_a_list_shows_them() {
    let (mut phone, mut tablet) = (library(), library());
    let own = phone.own_player(1);
    phone.add_player("An", 1).unwrap();
    tablet.own_player(2);
    let namesakes = |phone: &Library, tablet: &Library| {
        Import::read(phone.export_text().as_bytes()).unwrap().namesakes(&tablet.roster()).len()
    };
    let check = |phone: &Library, listed: usize| {
        assert_eq!(phone.history().players(&phone.roster()).len(), listed);
        assert_eq!(phone.export().players, listed);
        assert_eq!(send(phone, &mut library()).players_added, listed);
    };
    check(&phone, 1);
    assert_eq!((namesakes(&phone, &tablet), send(&phone, &mut tablet).players), (0, vec![]));
    let game = play(&mut phone, &[person(own), COMPUTER], 1);
    check(&phone, 2);
    assert_eq!(namesakes(&phone, &tablet), 1);
    phone.apply(&Change::DeleteGame(game.id()), 1).unwrap();
    check(&phone, 1);
}
