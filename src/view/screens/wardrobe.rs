//! The hats, the bowls and the ornaments: those to pick from, and those still to be won.

use cangua_engine::Seat;
use cangua_records::Prize;
use cangua_ui::{Entry, RowKind, Scene};

use crate::state::{LibraryView, Outfit, Preference};
use crate::view::art::{self, Pose};
use crate::view::entries::pictured;
use crate::view::models::list;
use crate::view::page::{Page, PageRow};
use crate::view::sprites::{self, sprite};
use crate::words::prizes;

pub struct Props<'a> {
    pub outfit: Outfit,
    pub library: &'a LibraryView,
}

pub fn page(Props { outfit, library }: Props) -> Page {
    let LibraryView { history, roster, answers, .. } = library;
    let earnings = history.earnings(roster, answers);
    let offer = |entry: Entry, with: Outfit| {
        let detail = if with == outfit { tr!("In use").into() } else { entry.detail.clone() };
        PageRow::button(Entry { chosen: with == outfit, detail, ..entry }, Preference::Outfit(with))
    };
    let row = |prize: Prize, with: Outfit| {
        let (name, about) = prizes::describe(prize);
        // What is in use stays so, even if the games that won it have been deleted.
        if earnings.unlock(prize) || with == outfit {
            return offer(pictured(art::prize(prize), name, about), with);
        }
        let task = prizes::task(prize, earnings.towards(prize).0);
        PageRow::note(pictured(art::faded(art::prize(prize)), name, task))
    };
    let bare = pictured(art::horse(Seat::Red, Pose::Ready), tr!("No hat"), String::new());
    let plain = pictured(art::bowl(None), tr!("Rice bowl"), String::new());

    let mut rows = vec![PageRow::showing(RowKind::Scene, []), PageRow::heading(tr!("To wear"))];
    rows.push(offer(bare, Outfit { hat: None, ..outfit }));
    rows.extend(Prize::HATS.iter().map(|&hat| row(hat, Outfit { hat: Some(hat), ..outfit })));
    rows.push(PageRow::heading(tr!("To throw with")));
    rows.push(offer(plain, Outfit { bowl: None, ..outfit }));
    rows.extend(Prize::BOWLS.iter().map(|&bowl| row(bowl, Outfit { bowl: Some(bowl), ..outfit })));
    rows.push(PageRow::heading(tr!("To have at home")));
    let empty = pictured("homes/red", tr!("No ornament"), String::new());
    rows.push(offer(empty, Outfit { ornament: None, ..outfit }));
    rows.extend(
        Prize::ORNAMENTS.iter().map(|&it| row(it, Outfit { ornament: Some(it), ..outfit })),
    );
    Page { title: tr!("Wardrobe"), rows, scene: parade(outfit), ..Page::default() }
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
    let sprites = list(sprites::dressed(sprites, &outfit.hats(|_| true)));
    let title = tr!("The horses and the bowl").into();
    Scene { title, height: 24.0, sprites, ..Scene::default() }
}
