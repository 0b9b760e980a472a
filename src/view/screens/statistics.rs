use std::cmp::Reverse;

use cangua_engine::Seat;
use cangua_records::{Statistics, Subject};
use cangua_ui::{AppWindow, Bar, StatisticsAdapter};
use slint::ComponentHandle;

use crate::state::{Go, LibraryView, Route, Tab};
use crate::view::art::{self, Pose};
use crate::view::models::{refill, share_bar};
use crate::view::sender::EventSender;
use crate::words;

const TABS: [Tab; 3] = [Tab::Family, Tab::Horses, Tab::Partners];
/// Rows are slow to lay out, and a family's leaderboard is far shorter.
const PAGE: usize = 25;

pub struct Props<'a> {
    pub tab: Tab,
    pub pages: usize,
    pub library: &'a LibraryView,
}

pub fn connect(ui: &AppWindow, sender: &EventSender) {
    let page = ui.global::<StatisticsAdapter>();
    page.on_pick_tab(on!(sender, |_, tab| {
        Some(Go::Replace(Route::Statistics { tab: *TABS.get(tab as usize)?, pages: 1 }))
    }));
    page.on_show_more(on!(sender, |props| {
        let Props { tab, pages, .. } = props;
        Some(Go::Replace(Route::Statistics { tab, pages: pages + 1 }))
    }));
    page.on_open(on!(sender, |props, row| {
        let statistics = props.library.history.statistics(&props.library.roster);
        Some(Route::Career(*ranking(props.tab, &statistics).get(row as usize)?))
    }));
}

pub fn show(ui: &AppWindow, Props { tab, pages, library }: Props) {
    let LibraryView { history, roster, .. } = library;
    let statistics = history.statistics(roster);
    let leader = |(index, &subject): (usize, &Subject)| {
        let (tally, name) = (statistics.of(subject), words::subject(roster, subject));
        let bar = share_bar(format!("{}. {name}", index + 1), tally.wins, tally.games);
        let detail =
            (tally.given_up > 0).then(|| tr!("Games given up: {count}", count = tally.given_up));
        let bar = Bar { detail: detail.unwrap_or_default().into(), ..bar };
        match subject {
            Subject::Colour(seat) => {
                Bar { art: art::horse(seat, Pose::Ready).into(), seat: seat.index() as i32, ..bar }
            }
            _ if index == 0 && tally.wins > 0 => Bar { art: "props/crown".into(), ..bar },
            _ => Bar { art: "props/carrot".into(), ..bar },
        }
    };
    let empty = match tab {
        Tab::Family => tr!("Finish a game, and the family leaderboard grows here."),
        Tab::Horses => tr!("Finish a game to see which horse is the best."),
        Tab::Partners => tr!("Finish a game in teams to see how partners get on."),
    };
    let (page, ranking) = (ui.global::<StatisticsAdapter>(), ranking(tab, &statistics));
    let leaders = ranking.iter().take(PAGE * pages).enumerate().map(leader);
    page.set_tab(tab as i32);
    page.set_leaders(refill(page.get_leaders(), leaders));
    page.set_has_more(ranking.len() > PAGE * pages);
    page.set_empty(empty.into());
}

fn ranking(tab: Tab, statistics: &Statistics) -> Vec<Subject> {
    match tab {
        Tab::Family => {
            let mut rows = statistics.leaderboard();
            rows.retain(|(player, tally)| player.has_name() || tally.games + tally.given_up > 0);
            rows.iter().map(|(player, _)| Subject::Player(player.id)).collect()
        }
        Tab::Horses => {
            let mut horses = Seat::ALL.map(Subject::Colour).to_vec();
            horses.retain(|&horse| statistics.of(horse).games > 0);
            horses.sort_by_key(|&horse| Reverse(statistics.of(horse).wins));
            horses
        }
        Tab::Partners => statistics.partnerships().iter().map(|&(subject, _)| subject).collect(),
    }
}
