//! The real binary's command line, with no display.

#[path = "../crates/records/tests/library/shorthand.rs"]
mod shorthand;

use shorthand::Shorthand;
use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use cangua_engine::{BySeat, Level, Passes, Rules, Seat, Setup};
use cangua_records::{Answer, Change, Files, GivenAnswer, Library, Record, Sitter};
use tempfile::TempDir;

/// A folder to run in. Its `data` holds one player, one finished game and one in progress.
struct Home(TempDir);

struct Ran {
    succeeded: bool,
    output: String,
    errors: String,
}

impl Home {
    fn new() -> Home {
        let home = Home(TempDir::new().unwrap());
        let mut library = home.library("data");
        let seats = [Seat::Red, Seat::Blue];
        let setup = Setup::new(Rules::QUICK, &seats, Seat::Red, Passes::Right).unwrap();
        let mut sitters = BySeat::default();
        sitters[Seat::Red] = Sitter::Person(Some(library.add_player("Nguyễn Thị Ánh", 1).unwrap()));
        let mut finished = Record::new(setup, sitters, false, 1, 100);
        finished.play_out(Level::Normal);
        library.keep(&mut finished, 200);
        let mut begun = Record::new(setup, sitters, false, 2, 300);
        begun.roll();
        library.keep(&mut begun, 400);
        home
    }

    fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    fn library(&self, folder: &str) -> Library {
        Library::open(Box::new(Files::new(self.path(folder))))
    }

    fn run(&self, arguments: &str) -> Ran {
        self.finish(Command::new(env!("CARGO_BIN_EXE_cangua")).args(arguments.split(' ')))
    }

    fn finish(&self, command: &mut Command) -> Ran {
        let ran = command
            .current_dir(self.0.path())
            .env("XDG_DATA_HOME", self.path("share"))
            .env_remove("DISPLAY")
            .env_remove("WAYLAND_DISPLAY")
            .env_remove("WAYLAND_SOCKET")
            .output()
            .unwrap();
        let [output, errors] =
            [ran.stdout, ran.stderr].map(|text| String::from_utf8(text).unwrap());
        assert!(!errors.contains("panicked"), "{errors}");
        Ran { succeeded: ran.status.success(), output, errors }
    }

    fn export(&self) -> String {
        self.run("--data-dir data --export backup.json").succeeds();
        fs::read_to_string(self.path("backup.json")).unwrap()
    }

    fn files(&self) -> BTreeMap<PathBuf, Vec<u8>> {
        fn walk(path: &Path) -> Vec<(PathBuf, Vec<u8>)> {
            match fs::read_dir(path) {
                Ok(entries) => entries.flat_map(|entry| walk(&entry.unwrap().path())).collect(),
                Err(_) => vec![(path.to_owned(), fs::read(path).unwrap())],
            }
        }
        walk(self.0.path()).into_iter().collect()
    }
}

impl Ran {
    #[track_caller]
    fn succeeds(self) -> String {
        assert!(self.succeeded, "{}", self.errors);
        self.output
    }

    #[track_caller]
    fn fails_saying(self, cause: &str) {
        assert!(!self.succeeded, "it succeeded: {}", self.output);
        assert!(self.errors.contains(cause), "{cause:?} is not in: {}", self.errors);
    }
}

#[test]
fn help_and_version_need_no_display() {
    let home = Home::new();
    let help = home.run("--help").succeeds();
    for option in ["--data-dir", "--export", "--import"] {
        assert!(help.contains(option), "{help}");
    }
    let version = home.run("--version").succeeds();
    assert_eq!(version.trim(), concat!("cangua ", env!("CARGO_PKG_VERSION")));
}

#[test]
fn wrong_options_are_named() {
    let home = Home::new();
    home.run("--gallop").fails_saying("--gallop");
    home.run("--export a --import b").fails_saying("cannot be used with");
    home.export();
    home.run("--data-dir backup.json").fails_saying("not a folder");
}

#[test]
fn an_export_moves_everything_and_a_second_import_changes_nothing() {
    let home = Home::new();
    let exported = home.export();
    assert!(home.run("--data-dir other --import backup.json").succeeds().contains("2 new"));

    let other = home.library("other");
    assert_eq!(other.players()[0].name, "Nguyễn Thị Ánh");
    assert_eq!((other.finished().len(), other.unfinished().len()), (1, 1));
    assert_eq!(other.export_text(), exported);

    let before = home.files();
    assert!(
        home.run("--data-dir other --import backup.json").succeeds().contains("2 already here")
    );
    assert_eq!(home.files(), before);
}

#[test]
fn an_export_saved_again_by_notepad_imports_the_same() {
    let home = Home::new();
    let exported = home.export();
    let text = format!("\u{feff}{}", exported.replace('\n', "\r\n"));
    let bytes: Vec<u8> = text.encode_utf16().flat_map(u16::to_le_bytes).collect();
    fs::write(home.path("edited.json"), bytes).unwrap();
    home.run("--data-dir other --import edited.json").succeeds();
    assert_eq!(home.library("other").export_text(), exported);
}

#[test]
fn a_refused_import_names_the_cause_and_changes_nothing() {
    let home = Home::new();
    let exported = home.export();
    let newer = exported.replacen("\"version\": 3", "\"version\": 99", 1);
    for (text, cause) in [
        ("", "not an export"),
        ("{\"shopping\": []}", "not an export"),
        (&exported[..exported.len() - 40], "damaged: it is cut short"),
        (&newer, "newer release"),
        (&"[".repeat(100_000), "nested"),
    ] {
        fs::write(home.path("bad.json"), text).unwrap();
        let before = home.files();
        home.run("--data-dir data --import bad.json").fails_saying(cause);
        assert_eq!(home.files(), before);
    }
    home.run("--data-dir data --import absent.json").fails_saying("cannot import absent.json");
}

#[test]
fn an_import_with_an_impossible_move_keeps_the_other_game_and_fails() {
    let home = Home::new();
    let damaged = home.export().replace("\"turns\": \"\"", "\"turns\": \"9\"");
    fs::write(home.path("damaged.json"), damaged).unwrap();
    home.run("--data-dir other --import damaged.json").fails_saying("turn 1 is impossible");
    let other = home.library("other");
    assert_eq!((other.finished().len(), other.unfinished().len()), (1, 0));
}

#[test]
fn a_refused_export_changes_nothing() {
    let home = Home::new();
    home.export();
    fs::create_dir(home.path("empty")).unwrap();
    fs::write(home.path("locked.json"), "precious").unwrap();
    let mut permissions = fs::metadata(home.path("locked.json")).unwrap().permissions();
    permissions.set_readonly(true);
    fs::set_permissions(home.path("locked.json"), permissions).unwrap();

    let before = home.files();
    for (arguments, cause) in [
        ("--data-dir mistyped --export backup.json", "no data in mistyped"),
        ("--data-dir empty --export backup.json", "holds more (games: 2, players: 1)"),
        ("--data-dir data --export data/lock", "inside the data folder"),
        ("--data-dir data --export absent/backup.json", "cannot export to absent/backup.json"),
        ("--data-dir data --export empty", "cannot export to empty"),
        ("--data-dir data --export locked.json", "read-only"),
    ] {
        home.run(arguments).fails_saying(cause);
        assert_eq!(home.files(), before, "{arguments}");
    }
}

#[test]
fn an_export_that_lacks_a_game_fails_and_replaces_no_backup() {
    let home = Home::new();
    let whole = home.export();
    let begun = home.library("data").unfinished()[0].id.to_string();
    for path in home.files().keys().filter(|path| path.to_string_lossy().contains(&begun)) {
        fs::write(path, "{\"version\": 99}").unwrap();
    }
    home.run("--data-dir data --export backup.json").fails_saying("name a new file");
    assert_eq!(fs::read_to_string(home.path("backup.json")).unwrap(), whole);

    home.run("--data-dir data --export rest.json").fails_saying("newer release");
    assert!(home.run("--data-dir other --import rest.json").succeeds().contains("1 new"));
}

#[test]
fn an_export_and_an_import_say_what_they_did() {
    let home = Home::new();
    let games = "1 finished, 1 in progress, 0 given up, 0 deleted.";
    let ran = home.run("--data-dir data --export backup.json");
    assert_eq!(ran.errors, format!("Games: {games} Players: 1. Rule sets: 0.\n"));
    home.library("other").add_player("nguyễn thị ánh", 2).unwrap();
    let output = home.run("--data-dir other --import backup.json").succeeds();
    assert_eq!(
        output.lines().collect::<Vec<_>>(),
        [
            "Games: 2 new, 0 played further, 0 already here. New players: 0. New rule sets: 0.",
            &format!("The new games: {games}"),
            "Player: nguyễn thị ánh in the file is joined to the one here, and can be parted.",
        ]
    );

    let mut library = home.library("data");
    library.abandon(library.unfinished()[0].id, 1_900_000_000);
    home.export();
    let output = home.run("--data-dir other --import backup.json").succeeds();
    assert!(output.contains("Games here that are now given up: 1."), "{output}");

    let failed = home.run("--data-dir data --export absent/backup.json");
    assert!(!failed.errors.contains("Games:"), "{}", failed.errors);
}

#[test]
fn a_picture_is_not_an_export() {
    let home = Home::new();
    fs::write(home.path("horse.png"), b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR{\xff\xfe}").unwrap();
    home.run("--data-dir data --import horse.png").fails_saying("not an export");
}

#[test]
fn games_that_have_gone_missing_are_exported_from_their_spares() {
    let home = Home::new();
    let whole = home.export();
    fs::remove_dir_all(home.path("data/ended")).unwrap();
    let ran = home.run("--data-dir data --export backup.json");
    assert!(ran.succeeded && ran.errors.contains("is missing"), "{}", ran.errors);
    assert_eq!(fs::read_to_string(home.path("backup.json")).unwrap(), whole);
}

#[test]
fn a_backup_that_can_mend_a_game_is_never_replaced() {
    let home = Home::new();
    let whole = home.export();
    let finished = home.library("data").finished()[0].id.to_string();
    for path in home.files().keys().filter(|path| path.to_string_lossy().contains(&finished)) {
        fs::write(path, fs::read_to_string(path).unwrap().replace(":200,", ":201,")).unwrap();
    }
    home.run("--data-dir data --export backup.json").fails_saying("checksum");
    home.run("--data-dir data --export backup.json").fails_saying("import it");
    let output = home.run("--data-dir data --import backup.json").succeeds();
    assert!(output.contains("had been damaged here: 1."), "{output}");
    assert_eq!(home.export(), whole);
}

#[test]
fn a_backup_is_kept_however_often_an_export_lacks_what_was_damaged_or_removed() {
    for folder in ["players", "rules", "puzzles", "ended", "playing"] {
        for is_removed in [false, true] {
            let home = Home::new();
            let mut library = home.library("data");
            library.save_rule_set("Tết", Rules::SHORT, 1).unwrap();
            let (own, answer) = (library.own_player(1), Answer { is_right: true, pick: 0 });
            library.answer(own, GivenAnswer { day: 1, puzzle: 0, answer, today: 1, utc_offset: 0 });
            let whole = home.export();
            for path in home.files().keys().filter(|path| path.parent().unwrap().ends_with(folder))
            {
                if is_removed { fs::remove_file(path) } else { fs::write(path, "{") }.unwrap();
            }
            for _ in 0..3 {
                home.run("--data-dir data --export backup.json").fails_saying("name a new file");
                assert_eq!(fs::read_to_string(home.path("backup.json")).unwrap(), whole);
            }
            home.run("--data-dir data --import backup.json").succeeds();
            assert_eq!(home.export(), whole, "{folder}");
        }
    }
}

#[test]
fn what_a_person_deleted_leaves_a_backup_and_a_deleted_name_in_it_is_told_of() {
    let home = Home::new();
    let mut library = home.library("data");
    library.save_rule_set("Tết", Rules::SHORT, 1).unwrap();
    home.export();
    let (player, game) = (library.players()[0].id, library.finished()[0].id);
    library.delete_rule_set("Tết", 2);
    for change in
        [Change::DeletePlayer(player), Change::DeleteGame(game), Change::EraseDeletedGames]
    {
        library.apply(&change, 2).unwrap();
    }
    let ran = home.run("--data-dir data --export backup.json");
    assert!(
        ran.succeeded && ran.errors.contains("deleted players: Nguyễn Thị Ánh."),
        "{}",
        ran.errors
    );
    library.apply(&Change::ErasePlayer(player), 3).unwrap();
    let backup = home.export();
    assert!(!backup.contains("Ánh") && !backup.contains("Tết"), "{backup}");
}

#[cfg(target_os = "linux")]
mod linux {
    use super::*;

    #[test]
    fn playing_without_a_display_says_so() {
        Home::new().run("--data-dir data").fails_saying("there is no display");
    }

    #[test]
    fn the_usual_data_folder_follows_xdg() {
        let home = Home::new();
        let exported = home.export();
        home.run("--import backup.json").succeeds();
        assert_eq!(home.library("share/cangua").export_text(), exported);
    }

    #[test]
    fn a_write_that_fails_half_way_keeps_the_old_backup() {
        let home = Home::new();
        assert!(home.export().len() > 512);
        let before = home.files();
        // Files stop growing at 512 bytes, as on a full disk.
        let script = "trap '' XFSZ; ulimit -f 1; exec \"$0\" --data-dir data --export backup.json";
        home.finish(Command::new("sh").args(["-c", script, env!("CARGO_BIN_EXE_cangua")]))
            .fails_saying("too large");
        assert_eq!(home.files(), before);
    }

    #[test]
    fn an_export_goes_through_a_link_or_into_a_pipe() {
        let home = Home::new();
        let exported = home.export();
        fs::write(home.path("backup.json"), "older").unwrap();
        std::os::unix::fs::symlink("backup.json", home.path("link")).unwrap();
        home.run("--data-dir data --export link").succeeds();
        assert!(home.path("link").is_symlink());
        assert_eq!(fs::read_to_string(home.path("backup.json")).unwrap(), exported);
        assert_eq!(home.run("--data-dir data --export /dev/stdout").succeeds(), exported);
    }
}
