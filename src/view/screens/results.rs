use std::rc::Rc;

use cangua_engine::{BySeat, Position, Seat};
use cangua_records::{Achievement, CupId, PlayerId, Roster, Sitter, Subject, Unlock};
use cangua_ui::{AppWindow, Entry, ResultsAdapter, Sprite, Standing};
use slint::ComponentHandle;

use crate::state::{
    CupMessage, Event, ExchangeMessage, Go, LibraryView, Lineup, Outfit, Replay, RoomMessage,
    Route, Story, TableMessage, ViewerMessage,
};
use crate::view::entries::{self, pictured, with_icon};
use crate::view::models::{list, refill};
use crate::view::sender::EventSender;
use crate::view::{art, house_rules, sprites};
use crate::words::{self, Names, moves};

/// Past this many seconds, a game was put away and taken up again.
const ONE_SITTING: i64 = 5 * 3600;

pub struct Props<'a> {
    pub story: &'a Story,
    pub library: &'a LibraryView,
    pub outfit: Outfit,
    pub riders: Vec<PlayerId>,
    /// The last setup, unless the rematch is a room's to arrange.
    pub lineup: Option<Lineup>,
    pub cup: Option<CupId>,
}

pub fn connect(ui: &AppWindow, sender: &EventSender) {
    let page = ui.global::<ResultsAdapter>();
    page.on_go_on(on!(sender, |props| Some(next(&props).1)));
    page.on_try_again(on!(sender, |props| Some(Route::Stage(props.story.game.stage()?))));
    page.on_watch_turning_point(on!(sender, |props| {
        Some(Replay::before(props.story.game.clone(), props.story.turning_point?.ply))
    }));
    page.on_picked(on!(sender, |props, index| Some(buttons().get(index as usize)?.2(&props))));
}

/// An icon, a label, and what makes the event once it is tapped.
type Button = (&'static str, String, fn(&Props) -> Event);

/// Those at the foot of the page.
fn buttons() -> [Button; 4] {
    [
        ("share", tr!("Share as a picture"), |it| sharing(it.story, &it.library.roster, it.outfit)),
        ("chart", tr!("Luck or skill?"), |it| ViewerMessage::Review(it.story.game.clone()).into()),
        ("play", tr!("Watch the replay"), |it| Replay::new(it.story.game.clone()).into()),
        ("dice", tr!("Fair dice"), |it| {
            Route::Dice { game: Some(it.story.game.clone()), all_games: false }.into()
        }),
    ]
}

/// The main button.
fn next(Props { story, library, lineup, cup, .. }: &Props) -> (String, Event) {
    match (cup, lineup) {
        (&Some(cup), _) => (tr!("Back to the cup"), CupMessage::Return(cup).into()),
        _ if story.game.stage().is_some() => {
            (tr!("Back to the map"), Go::Restart(Route::Journey).into())
        }
        (None, Some(last)) => {
            (tr!("Rematch"), TableMessage::Start(last.rematch(&story.game, &library.roster)).into())
        }
        (None, None) => (tr!("Rematch"), RoomMessage::Rematch.into()),
    }
}

pub fn show(ui: &AppWindow, props: Props) {
    let Props { story, library: LibraryView { roster, history, .. }, outfit, ref riders, .. } =
        props;
    let (position, names) = (story.game.game().position(), Names::of(&story.game, roster));
    let seats = placed(story);
    let page = ui.global::<ResultsAdapter>();
    page.set_headline(names.winners(position).into());
    page.set_action(next(&props).0.into());
    let buttons = buttons().map(|(icon, label, _)| with_icon(icon, label, String::new()));
    page.set_buttons(refill(page.get_buttons(), buttons));
    let stars = story.game.stage().zip(history.stars_of(story.game.id()));
    page.set_stars(list(stars.into_iter().flat_map(|(stage, stars)| entries::stars(stage, stars))));
    page.set_podium(list(podium(story, outfit)));
    page.set_standings(list(seats.iter().map(|&seat| standing(story, seat, &names))));
    page.set_story(list(facts(story, &names)));
    page.set_turning_point(turning_point(story, &names).unwrap_or_default());
    let prizes = history.prizes_of(roster, story.game.id());
    page.set_badges_title(
        if prizes.is_empty() { tr!("New badges") } else { tr!("Unlocked") }.into(),
    );
    let prizes = prizes.into_iter().map(entries::unlocked);
    let mut unlocks = history.unlocks_of(roster, story.game.id());
    // Only their own devices know what is new to the others.
    let is_here = |sitter| riders.iter().any(|&id| sitter == Sitter::Person(Some(id)));
    let is_ours = |unlock: &Unlock| match unlock.subject {
        Subject::Partnership(..) => {
            [unlock.seat, unlock.seat.opposite()].iter().any(|&seat| is_here(unlock.sitters[seat]))
        }
        Subject::Player(_) | Subject::Colour(_) => is_here(unlock.sitters[unlock.seat]),
    };
    unlocks.retain(|unlock| story.game.devices() == 0 || is_ours(unlock));
    page.set_badges(list(prizes.chain(badges(&unlocks, roster))));
}

fn podium(story: &Story, outfit: Outfit) -> Vec<Sprite> {
    let sprites = sprites::podium(story.game.game().position(), &placed(story));
    sprites::dressed(sprites, &outfit.hats_in(&story.game))
}

fn placed(story: &Story) -> Vec<Seat> {
    let position = story.game.game().position();
    let mut seats: Vec<_> = position.setup().seats().collect();
    seats.sort_by_key(|&seat| position.rank(seat));
    seats
}

fn place(position: &Position, seat: Seat) -> String {
    let rank = position.rank(seat).map(words::rank).unwrap_or_default();
    match position.is_stopped() && !position.has_finished(seat) {
        true => tr!("{rank}, shared", rank),
        false => rank,
    }
}

fn standing(story: &Story, seat: Seat, names: &Names) -> Standing {
    let (position, falls) = (story.game.game().position(), story.falls[seat]);
    let notes = [
        Some(place(position, seat)),
        (position.thau_ma() == Some(seat)).then(|| tr!("Thầu mạ")),
        (falls > 0).then(|| tr!("Sập hầm ×{count}", count = falls)),
    ];
    let game = &story.game;
    let help = words::help(game.used_hints(seat), game.used_undo(seat), game.used_autopilot(seat));
    let notes = notes.into_iter().flatten().chain(help).collect::<Vec<_>>().join(" · ");
    Standing {
        entry: pictured(art::emblem(seat), names.full(seat).into(), notes),
        carrots: words::signed(position.carrots(seat)).into(),
    }
}

/// How long it took, the kicks, and the side bets.
fn facts(story: &Story, names: &Names) -> Vec<Entry> {
    let (game, position) = (&story.game, story.game.game().position());
    let rolls = tr!("{count} rolls", count = game.game().turn_count());
    let (time, rolls) = match game.last_played().saturating_sub(game.started()) {
        // The clock was set back meanwhile.
        ..0 => (rolls, String::new()),
        0..90 => (tr!("About a minute"), rolls),
        seconds @ 90..ONE_SITTING => (tr!("{count} minutes", count = (seconds + 30) / 60), rolls),
        ONE_SITTING.. => (tr!("More than one sitting"), rolls),
    };
    let each = |counts: &BySeat<u32>| {
        let seats = position.setup().seats().filter(|&seat| counts[seat] > 0);
        seats
            .map(|seat| format!("{} {}", names[seat], counts[seat]))
            .collect::<Vec<_>>()
            .join(" · ")
    };
    let kicks = story.kicks.iter().map(|(_, count)| count).sum::<u32>();
    let mut facts = vec![
        pictured(art::die(6), time, rolls),
        pictured("moves/kick", tr!("Horses kicked: {count}", count = kicks), each(&story.kicks)),
    ];
    facts.extend(position.thau_ma().map(|seat| {
        let count = position.rules().thau_ma.get();
        let prize = tr!("{count} carrots, not one, from each player below.", count);
        pictured("moves/thau-ma", tr!("Thầu mạ: {name}", name = names[seat]), prize)
    }));
    if story.falls.iter().any(|(_, &falls)| falls > 0) {
        let title = tr!("Sập hầm: {falls}", falls = each(&story.falls));
        facts.push(pictured("moves/sap-ham", title, tr!("Each fall paid every rival a carrot.")));
    }
    facts
}

fn turning_point(story: &Story, names: &Names) -> Option<Entry> {
    let point = story.turning_point?;
    let detail = tr!(
        "{story} That took {whose} chance of winning from {before} to {after}.",
        story = moves::story(&point.played, names),
        whose = names.whose(story.game.game().position().winner()?),
        before = words::percent(point.before),
        after = words::percent(point.after),
    );
    let number = story.game.game().turn_of(point.ply) + 1;
    Some(with_icon("play", tr!("The turning point: roll {number}", number), detail))
}

/// Each badge once, with all who earned it.
fn badges(unlocks: &[Unlock], roster: &Roster) -> Vec<Entry> {
    let badge = |&achievement: &Achievement| {
        let earners = unlocks.iter().filter(|unlock| unlock.achievement == achievement);
        let owners: Vec<_> = earners.map(|unlock| words::earner(roster, unlock)).collect();
        (!owners.is_empty()).then(|| entries::earned(achievement, &owners.join(", ")))
    };
    Achievement::ALL.iter().filter_map(badge).collect()
}

fn sharing(story: &Story, roster: &Roster, outfit: Outfit) -> Event {
    let (position, names) = (story.game.game().position(), Names::of(&story.game, roster));
    let seats = placed(story);
    let line = |&seat: &Seat| {
        let rank = place(position, seat);
        let carrots = tr!("Carrots {count}", count = words::signed(position.carrots(seat)));
        format!("{rank}: {} · {carrots}", names.full(seat))
    };
    let mut rows: Vec<_> = seats.iter().map(line).collect();
    let facts: Vec<_> = facts(story, &names).into_iter().map(|fact| fact.title).collect();
    rows.push(facts.join(" · "));
    let footer = format!("Cờ Cá Ngựa · {}", house_rules::name(position.rules(), &[]));
    let (headline, podium) = (names.winners(position), podium(story, outfit));
    ExchangeMessage::SharePicture(Rc::new(move || {
        art::postcard(&headline, &podium, &rows, &footer)
    }))
    .into()
}
