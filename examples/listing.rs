//! Writes the stores' listing in fastlane's layout: its texts, and pictures from the real UI.
//!
//! `listing DIR`

#[path = "../tests/support/mod.rs"]
mod support;

use std::error::Error;
use std::fs::{self, File};
use std::path::{Path, PathBuf};

use cangua_engine::journey::Stage;
use cangua_engine::{Level, Rules, Seat};
use cangua_records::{Cup, Memory};
use cangua_ui::{BoardAdapter, ListAdapter};
use slint::Model;
use slint::platform::{Key, WindowEvent};
use support::family::Family;
use support::{FakePlatform, SMALL_PHONE, Shorthand, TestApp, cups, games, journey};

type Outcome = Result<(), Box<dyn Error>>;

/// Each text's file, and the most characters that Google Play takes.
const TEXTS: [(&str, usize); 3] =
    [("title", 30), ("short_description", 80), ("full_description", 4000)];

/// fastlane's name for a language, the game's, and its texts with a blank line after the first two.
const LANGUAGES: [(&str, &str, &str); 2] = [
    ("vi", "vi", include_str!("../packaging/listing/vi.txt")),
    ("en-US", "en", include_str!("../packaging/listing/en.txt")),
];

fn main() -> Outcome {
    let root = PathBuf::from(std::env::args().nth(1).ok_or("usage: listing DIR")?);
    for (name, locale, texts) in LANGUAGES {
        let folder = root.join(name);
        fs::create_dir_all(folder.join("images/phoneScreenshots"))?;
        let texts = texts
            .replace("{stages}", &Stage::ALL.len().to_string())
            .replace("{people}", &Cup::MAX_PEOPLE.to_string());
        for ((file, most), text) in TEXTS.into_iter().zip(texts.splitn(3, "\n\n")) {
            if text.trim().chars().count() > most {
                return Err(format!("the {file} in {name} has more than {most} characters").into());
            }
            fs::write(folder.join(format!("{file}.txt")), text.trim())?;
        }
        screenshots(locale, &folder.join("images/phoneScreenshots"))?;
        feature_picture(locale, &folder.join("images/featureGraphic.png"))?;
    }
    Ok(())
}

fn screenshots(locale: &'static str, folder: &Path) -> Outcome {
    let mut count = 0;
    let mut shoot = |app: &TestApp| {
        count += 1;
        at_density(app, 3);
        app.screenshot(&folder.join(format!("{count}.png")));
        at_density(app, 1);
    };
    let storage = Memory::new();
    let mut game = games::record(Rules::TRADITIONAL, &games::family(&storage, 0), 5);
    loop {
        let (position, roll) = (*game.game().position(), game.roll());
        let moves = position.moves(roll);
        let is_busy = game.game().plies().len() > 200 && moves.len() == 3;
        if is_busy
            && position.turn() == Some(Seat::Red)
            && moves.iter().any(|it| it.kicks.is_some())
        {
            break;
        }
        game.play(Level::Normal.choose(&position, roll))?;
    }
    games::library(&storage).keep(&mut game, games::TODAY);
    let app = TestApp::open(storage, SMALL_PHONE, FakePlatform::new(locale));
    app.tap("Continue").wait(4000);
    shoot(&app);
    app.press("a");
    let is_kicking = |_: &u32| {
        app.wait(0);
        app.adapter::<BoardAdapter>().get_close_up().row_count() > 0
    };
    (0..1000).find(is_kicking).ok_or("the first move does not kick")?;
    app.wait(230);
    shoot(&app);
    drop(app);

    let storage = Memory::new();
    journey::travelled(&storage, 8);
    cups::two(&storage, &cups::FAMILY[..9]);
    let app = TestApp::open(storage, SMALL_PHONE, FakePlatform::new(locale));
    shoot(&app);
    shoot(app.tap("The journey"));
    app.press(Key::Back);
    let rows = app.tap("The Tết cup").adapter::<ListAdapter>().get_rows();
    app.tap(&rows.row_data(3).ok_or("no cup is finished")?.entry.title).wait(6000);
    shoot(&app);
    (0..2).for_each(|_| _ = app.press(Key::Back));
    shoot(app.tap("Play here").tap("House rules"));

    let [host, _guest] =
        Family::new(locale, 1.0, "light").gather(["Bà Ngoại", "Minh"], Rules::QUICK);
    host.wait(5000);
    shoot(&host);
    Ok(())
}

fn at_density(app: &TestApp, density: u32) {
    app.send(WindowEvent::ScaleFactorChanged { scale_factor: density as f32 });
    app.resize((SMALL_PHONE.0 * density, SMALL_PHONE.1 * density));
    app.display.draw();
}

/// The banner of the home screen, without the menu beside it or the button above it.
fn feature_picture(locale: &str, path: &Path) -> Outcome {
    const SIZE: (usize, usize) = (1024, 500);
    const WINDOW: (usize, usize) = (SIZE.0 + 464, SIZE.1 + 64);
    let app =
        TestApp::open(Memory::new(), (WINDOW.0 as u32, WINDOW.1 as u32), FakePlatform::new(locale));
    let pixels = app.display.pixels();
    let rows = pixels.chunks(WINDOW.0 * 3).skip(WINDOW.1 - SIZE.1);
    let cropped: Vec<u8> = rows.flat_map(|row| &row[..SIZE.0 * 3]).copied().collect();
    let mut png = png::Encoder::new(File::create(path)?, SIZE.0 as u32, SIZE.1 as u32);
    png.set_color(png::ColorType::Rgb);
    Ok(png.write_header()?.write_image_data(&cropped)?)
}
