//! Writes each scene of the table as a strip of frames, from the real UI, and the README's pictures.
//!
//! `strips DIR [PART]` keeps only the files whose names contain PART.

#[path = "../tests/support/mod.rs"]
mod support;

use std::fs::File;
use std::path::PathBuf;

use cangua_engine::{Level, Move, Roll, Rules, Seat, ThauMa};
use cangua_records::{Memory, Record};
use cangua_ui::BoardAdapter;
use serde_json::{Value, json};
use slint::Model;
use support::{FakePlatform, TestApp, arrange, games};

const SIZE: (u32, u32) = (390, 844);
/// Parts of that screen, as left, top, width and height.
type Crop = [usize; 4];
const SCREEN: Crop = [0, 0, 390, 844];
const BOARD: Crop = [0, 52, 390, 580];
const BOWL: Crop = [220, 680, 170, 164];
/// Where each seat's paddock is.
const PADDOCKS: [Crop; 4] =
    [[230, 396, 160, 236], [230, 52, 160, 236], [0, 52, 160, 236], [0, 396, 160, 236]];
const STRIP_WIDTH: usize = 2340;
const GUTTER: usize = 10;

struct Studio {
    directory: PathBuf,
    part: String,
}

fn main() {
    let mut arguments = std::env::args().skip(1);
    let Some(directory) = arguments.next().map(PathBuf::from) else {
        eprintln!("usage: strips DIR [PART]");
        std::process::exit(2);
    };
    std::fs::create_dir_all(&directory).expect("the directory can be made");
    let studio = Studio { directory, part: arguments.next().unwrap_or_default() };
    for seat in Seat::ALL {
        studio.kicks(seat);
        studio.alone(seat);
    }
    studio.events();
    studio.picture();
    studio.animation();
}

impl Studio {
    /// Each gag of a seat as the kicker, with one of the next seat's as the victim.
    fn kicks(&self, seat: Seat) {
        let victim = Seat::ALL[(seat.index() + 1) % 4];
        for (gag, calm) in [(1, false), (2, false), (3, false), (1, true)] {
            let name = format!("{}{seat}-kicks-{victim}-{gag}", if calm { "calm-" } else { "" });
            if !name.contains(&self.part) && !format!("{name}-landing").contains(&self.part) {
                continue;
            }
            let mut game = arranged(seat, ["12 P P P", "1 P P P", "P P P P", "P P P P"]);
            // The turn of a horse's first kick picks its first gag.
            while game.game().plies().len() % 3 != gag - 1
                || game.game().position().turn() != Some(seat)
            {
                game.receive(Roll::SPILLED).expect("these rules allow a spill");
                game.play(None).expect("a spill moves nothing");
            }
            let app = seated(game, 3, json!({ "reduced_motion": calm }));
            throw_until_kick(&app);
            self.strip(&app, &name, BOARD, 18, 80);
            self.strip(&app, &format!("{name}-landing"), PADDOCKS[victim.index()], 28, 80);
        }
    }

    /// A seat's run, and what its mascot does when it is tapped.
    fn alone(&self, seat: Seat) {
        if !["run", "poke-1", "poke-2"]
            .iter()
            .any(|kind| format!("{seat}-{kind}").contains(&self.part))
        {
            return;
        }
        let app =
            seated(arranged(seat, ["21 P P P", "P P P P", "P P P P", "P P P P"]), 4, json!({}));
        let [left, top, width, height] = PADDOCKS[seat.index()];
        for number in 1..=2 {
            let (x, y) = (left + width / 2, top + height / 2);
            app.touch(slint::LogicalPosition::new(x as f32, y as f32));
            self.strip(&app, &format!("{seat}-poke-{number}"), PADDOCKS[seat.index()], 14, 112);
        }
        app.touch(app.locate("Roll"));
        self.strip(&app, &format!("{seat}-run-throw"), BOWL, 13, 32);
        let arms =
            [[100, 52, 190, 290], [0, 230, 190, 190], [100, 340, 190, 290], [200, 230, 190, 190]];
        self.strip(&app, &format!("{seat}-run"), arms[seat.index()], 24, 32);
    }

    fn events(&self) {
        let events = [
            ("launch", ["P P P P", "P P P P"], 6, 48),
            ("block", ["12 P P P", "1 P P P"], 5, 80),
            ("near-miss", ["12 P P P", "1 P P P"], 2, 128),
            ("step", ["S2 P P P", "P P P P"], 3, 128),
            ("top-step", ["S5 P P P", "P P P P"], 6, 160),
            ("thau-ma", ["55 P P P", "P P P P"], 6, 256),
            ("sap-ham", ["55 P P P", "P P P P"], 1, 208),
        ];
        for (name, [red, green], face, gap) in events {
            if !name.contains(&self.part) {
                continue;
            }
            let app =
                seated(arranged(Seat::Red, [red, green, "P P P P", "P P P P"]), face, json!({}));
            app.tap("Roll").wait(100);
            if !app.choices().is_empty() {
                app.wait(300);
                app.touch(app.locate(&app.choices()[0]));
            }
            self.strip(&app, name, [190, 52, 200, 580], 11, gap);
        }
    }

    /// The README's picture: a choice, a kick, and the dark look.
    fn picture(&self) {
        if !"table.png".contains(&self.part) {
            return;
        }
        let offers_three =
            |moves: &[Move]| moves.len() == 3 && moves.iter().any(|legal| legal.kicks.is_some());
        let screens = [
            (mid_game(offers_three), "light"),
            (mid_game(kicks_red), "light"),
            (mid_game(|moves| moves.len() == 2), "dark"),
        ];
        let frames = screens.into_iter().enumerate().map(|(index, ((game, face), look))| {
            let app = seated(game, face, json!({ "look": look }));
            if index == 1 {
                throw_until_kick(&app);
                app.wait(480);
            } else {
                app.tap("Roll").wait(3200);
            }
            frame(&app, SCREEN)
        });
        self.write("table", &frames.collect::<Vec<_>>(), SCREEN);
    }

    /// The README's animation.
    fn animation(&self) {
        if !"kick.gif".contains(&self.part) {
            return;
        }
        let (game, face) = mid_game(kicks_red);
        let app = seated(game, face, json!({}));
        let file = File::create(self.directory.join("kick.gif")).expect("it can be written");
        let (width, height) = (BOARD[2] as u16, BOARD[3] as u16);
        let mut gif = gif::Encoder::new(file, width, height, &[]).expect("it can be written");
        gif.set_repeat(gif::Repeat::Infinite).expect("it can be written");
        app.tap("Roll");
        let mut before = Vec::new();
        for _ in 0..100 {
            let now = frame(&app, BOARD);
            // What has not changed is left transparent, which keeps the file small.
            let pixel =
                |(at, rgb): (usize, &[u8])| match before.get(at * 3..at * 3 + 3) == Some(rgb) {
                    true => [0; 4],
                    false => [rgb[0], rgb[1], rgb[2], 255],
                };
            let mut changes: Vec<u8> = now.chunks(3).enumerate().flat_map(pixel).collect();
            let frame = gif::Frame::from_rgba_speed(width, height, &mut changes, 5);
            let frame = gif::Frame { delay: 5, dispose: gif::DisposalMethod::Keep, ..frame };
            gif.write_frame(&frame).expect("it can be written");
            before = now;
            app.wait(48);
        }
    }

    /// Lets `count` frames pass, `gap` milliseconds apart.
    fn strip(&self, app: &TestApp, name: &str, crop: Crop, count: usize, gap: u64) {
        let next = |_| {
            let frame = frame(app, crop);
            app.wait(gap);
            frame
        };
        let frames: Vec<_> = (0..count).map(next).collect();
        if name.contains(&self.part) {
            self.write(name, &frames, crop);
        }
    }

    /// Writes frames in rows.
    fn write(&self, name: &str, frames: &[Vec<u8>], [_, _, width, height]: Crop) {
        let columns = (STRIP_WIDTH / width).min(frames.len());
        let (step, drop) = (width + GUTTER, height + GUTTER);
        let (across, down) =
            (columns * step - GUTTER, frames.len().div_ceil(columns) * drop - GUTTER);
        let mut sheet = vec![255; across * down * 3];
        for (index, frame) in frames.iter().enumerate() {
            for (row, line) in frame.chunks(width * 3).enumerate() {
                let start = ((index / columns * drop + row) * across + index % columns * step) * 3;
                sheet[start..start + line.len()].copy_from_slice(line);
            }
        }
        let file = File::create(self.directory.join(format!("{name}.png")));
        let mut png =
            png::Encoder::new(file.expect("it can be written"), across as u32, down as u32);
        png.set_color(png::ColorType::Rgb);
        png.write_header()
            .and_then(|mut png| png.write_image_data(&sheet))
            .expect("it can be written");
    }
}

/// A real game, played until some face would give the moves that are wanted.
fn mid_game(is_wanted: impl Fn(&[Move]) -> bool) -> (Record, u8) {
    let mut game = games::record(Rules::TRADITIONAL, &[games::GUEST; 4], 5);
    loop {
        let (position, turns) = (*game.game().position(), game.game().plies().len());
        let suits =
            |&face: &u8| is_wanted(&position.moves(Roll::new(&[face]).expect("it is a face")));
        if let Some(face) = (3..=6).find(suits).filter(|_| turns > 150) {
            return (game, face);
        }
        let roll = game.roll();
        game.play(Level::Normal.choose(&position, roll)).expect("the game has such a moment");
    }
}

fn kicks_red(moves: &[Move]) -> bool {
    matches!(moves, [only] if only.kicks.is_some_and(|prey| prey.seat == Seat::Red))
}

/// Four people, with `horses` counted from `seat`, whose turn it is.
fn arranged(seat: Seat, mut horses: [&str; 4]) -> Record {
    let mut rules = Rules::TRADITIONAL;
    (rules.sap_ham, rules.thau_ma) = (true, ThauMa::Double);
    horses.rotate_right(seat.index());
    arrange::game(rules, &[games::GUEST; 4], &horses, seat, &[])
}

/// The table, with `face` about to be thrown.
fn seated(mut game: Record, face: u8, settings: Value) -> TestApp {
    game.script(Roll::new(&[face]));
    let storage: Memory = games::stored(game);
    games::set(&storage, settings);
    let app = TestApp::open(storage, SIZE, FakePlatform::new("vi"));
    app.tap("Continue").wait(3200);
    app
}

fn throw_until_kick(app: &TestApp) {
    app.tap("Roll");
    while app.adapter::<BoardAdapter>().get_close_up().row_count() == 0 {
        app.wait(0);
    }
}

fn frame(app: &TestApp, [left, top, width, height]: Crop) -> Vec<u8> {
    let screen = app.display.frame();
    let rows = screen.chunks(SIZE.0 as usize * 3).skip(top).take(height);
    rows.flat_map(|row| &row[left * 3..(left + width) * 3]).copied().collect()
}
