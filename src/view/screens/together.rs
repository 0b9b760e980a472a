//! Before a room: who plays here, and the ways to start or join.

use cangua_records::PlayerId;
use cangua_ui::Entry;

use crate::network::Hosting;
use crate::state::{Entrance, HostedGame, LibraryView, RoomMessage, Venue};
use crate::view::entries::with_icon;
use crate::view::page::{Page, PageRow};
use crate::view::riders;

pub struct Props<'a> {
    pub hosting: Hosting,
    pub riders: Vec<PlayerId>,
    pub library: &'a LibraryView,
}

pub fn page(props: Props) -> Page {
    let enter = |icon, title, detail, venue| {
        let entrance = Entrance::Host(venue, HostedGame::New);
        PageRow::button(with_icon(icon, title, detail), RoomMessage::Enter(entrance))
    };
    let mut rows = Vec::new();
    if props.library.room.is_some() {
        let entry =
            Entry { chosen: true, ..with_icon("play", tr!("Back to your table"), String::new()) };
        rows.push(PageRow::button(entry, RoomMessage::Enter(Entrance::Back(None))));
    }
    rows.push(PageRow::heading(tr!("Start a table")));
    rows.push(match props.hosting {
        Hosting::WithSite => {
            let detail = tr!("On one Wi-Fi or hotspot, with no internet. The others scan a code, and install nothing.");
            enter("wifi", tr!("At home"), detail, Venue::AtHome)
        }
        Hosting::WithoutSite => {
            let detail = tr!("On one Wi-Fi or hotspot, with no internet. This build has no web version, so the others need the app.");
            enter("wifi", tr!("At home"), detail, Venue::AtHome)
        }
        Hosting::No => {
            let detail = tr!("With no internet, someone with the Android or desktop app has to start the table.");
            PageRow::note(with_icon("wifi", tr!("At home"), detail))
        }
    });
    rows.push(enter("globe", tr!("Far apart"), tr!("Send the others a link."), Venue::FarApart));

    rows.push(PageRow::heading(tr!("Join a table")));
    let entry =
        with_icon("link", tr!("Paste an invitation"), tr!("Or scan its code with the camera."));
    rows.push(PageRow::button(entry, RoomMessage::AskForInvitation));
    rows.extend(riders::rows(&props.riders, &props.library.roster));
    Page { title: tr!("Several devices"), rows, ..Page::default() }
}
