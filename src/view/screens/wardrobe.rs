//! The hats and the bowls: those to pick from, and those still to be won.

use cangua_engine::Seat;
use cangua_records::Prize;
use cangua_ui::{Entry, Scene};

use crate::state::{Archive, Event, Outfit};
use crate::view::art::{self, Pose};
use crate::view::entries::pictured;
use crate::view::models::list;
use crate::view::page::{Line, Page};
use crate::view::stage::{self, sprite};
use crate::words::prizes;

pub fn page(outfit: Outfit, Archive { history, roster, answers, .. }: &Archive) -> Page {
    let earnings = history.earnings(roster, answers);
    let offer = |entry: Entry, with: Outfit| {
        let detail = if with == outfit { tr!("In use").into() } else { entry.detail.clone() };
        Line::button(Entry { chosen: with == outfit, detail, ..entry }, Event::Wear(with))
    };
    let row = |prize: Prize, with: Outfit| {
        let (name, about) = prizes::describe(prize);
        // What is in use stays so, even if the games that won it have been deleted.
        if earnings.unlock(prize) || with == outfit {
            return offer(pictured(art::prize(prize), name, about), with);
        }
        let task = prizes::task(prize, earnings.towards(prize).0);
        Line::Note(pictured(art::faded(art::prize(prize)), name, task))
    };
    let bare = pictured(art::horse(Seat::Red, Pose::Ready), tr!("No hat"), String::new());
    let plain = pictured(art::bowl(None), tr!("Rice bowl"), String::new());

    let mut lines = vec![Line::Scene, Line::Heading(tr!("To wear"))];
    lines.push(offer(bare, Outfit { hat: None, ..outfit }));
    lines.extend(Prize::HATS.iter().map(|&hat| row(hat, Outfit { hat: Some(hat), ..outfit })));
    lines.push(Line::Heading(tr!("To throw with")));
    lines.push(offer(plain, Outfit { bowl: None, ..outfit }));
    lines.extend(Prize::BOWLS.iter().map(|&bowl| row(bowl, Outfit { bowl: Some(bowl), ..outfit })));
    Page { title: tr!("Wardrobe"), lines, scene: parade(outfit), ..Page::default() }
}

/// The four horses in the hat, on either side of the bowl.
fn parade(outfit: Outfit) -> Scene {
    let horse = |(seat, x): (Seat, f32)| cangua_ui::Sprite {
        mirrored: x > 50.0,
        ..sprite(art::horse(seat, Pose::Ready), x, 12.0, 22.0)
    };
    let mut sprites =
        Vec::from_iter(Seat::ALL.into_iter().zip([11.0, 31.0, 69.0, 89.0]).map(horse));
    sprites.extend([
        sprite(art::bowl(outfit.bowl), 50.0, 14.0, 17.0),
        sprite(art::die(6), 50.0, 14.0, 8.0),
    ]);
    let sprites = list(stage::dressed(sprites, &outfit.hats(|_| true)));
    Scene {
        title: tr!("The horses and the bowl").into(),
        height: 24.0,
        sprites,
        ..Scene::default()
    }
}
