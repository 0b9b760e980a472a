//! A new cup: who plays, by which rules, and for how long.

use cangua_engine::{Level, Passes, Rules, Seat, Setup};
use cangua_records::{Cup, CupTerms, Format, Player};
use cangua_ui::Entry;

use crate::state::{
    CupDraft, CupMessage, Event, LibraryView, NewPlayer, Offer, OptionControl, Question, Settings,
};
use crate::view::duration::{self, Until};
use crate::view::entries::{naming, with_icon};
use crate::view::house_rules;
use crate::view::page::{Page, PageRow};
use crate::words::{self, cups};

/// The minutes that it takes to change seats and fetch more sweets.
const BETWEEN_GAMES: f32 = 2.0;

pub struct Props<'a> {
    pub draft: &'a CupDraft,
    pub house_rules: Rules,
    pub settings: Settings,
    pub library: &'a LibraryView,
}

pub fn page(Props { draft, house_rules, settings, library }: Props) -> Page {
    let named: Vec<&Player> = library.roster.players().iter().filter(|it| it.has_name()).collect();
    // Some may have been merged or deleted since they were picked.
    let is_picked = |id: &_| {
        draft.people.iter().any(|&it| library.roster.player(it).is_some_and(|it| it.id == *id))
    };
    let people = named.iter().map(|player| player.id).filter(is_picked).collect();
    let draft = &CupDraft { people, ..draft.clone() };
    let rules = draft.rules_or(house_rules);

    let mut rows = vec![PageRow::heading(tr!("Who is playing?"))];
    rows.extend(named.into_iter().map(|player| person(player, draft)));
    rows.push(PageRow::link("plus", tr!("New player"), naming(NewPlayer::CupDraft)));
    rows.push(PageRow::heading(tr!("Rules")));
    let name = house_rules::name(&rules, &library.rule_sets);
    let entry = with_icon("edit", name, house_rules::summary(&rules));
    rows.push(PageRow::button(entry, which_rules(draft, rules, library)));
    rows.extend(controls(draft).into_iter().map(PageRow::option));
    let scoring = cups::scoring(draft.suited_format());
    rows.push(PageRow::note(with_icon("info", tr!("How it is won"), scoring)));

    let (begin, note) = match plan(draft, rules, &settings) {
        Ok((terms, length)) => (Some(CupMessage::Begin(terms).into()), length),
        Err(why) => (None, why),
    };
    let action = (tr!("Start the cup"), begin);
    Page { title: tr!("New cup"), rows, action, note, ..Page::default() }
}

fn person(player: &Player, draft: &CupDraft) -> PageRow {
    let plays = draft.people.contains(&player.id);
    let (icon, detail) =
        if plays { ("check", tr!("In the cup")) } else { ("person", tr!("Tap to enter")) };
    let entry = Entry { chosen: plays, ..with_icon(icon, player.name.clone(), detail) };
    PageRow::button(entry, draft.with(player.id, !plays))
}

fn which_rules(draft: &CupDraft, now: Rules, library: &LibraryView) -> Question<Event> {
    let pick = |rules| CupDraft { rules: Some(rules), ..draft.clone() }.into();
    let mut offers = house_rules::offers(now, &library.rule_sets, pick);
    let (title, detail) = (tr!("House rules"), tr!("Any but teams"));
    offers.push(Offer::new("edit", title, detail, CupMessage::EditRules));
    Question::pick(tr!("Rules"), offers)
}

fn controls(draft: &CupDraft) -> Vec<OptionControl<CupDraft>> {
    let (now, formats) = (draft.suited_format(), draft.formats());
    let with_format = |format| CupDraft { format, ..draft.clone() };
    let counts = |title, format: fn(u8) -> Format, counts: [u8; 4]| {
        OptionControl::one_of(title, now, counts.map(|count| (format(count), count.to_string())))
            .map(with_format)
    };
    let kind = |&format: &Format| match format {
        Format::Heats(_) => (format, tr!("Heats")),
        _ => (format, cups::unit(format)),
    };
    let mut controls = Vec::new();
    if formats.len() > 1 {
        controls.push(
            OptionControl::one_of(tr!("Play for"), now, formats.iter().map(kind)).map(with_format),
        );
    }
    controls.push(match now {
        Format::Wins(_) => counts(tr!("Wins needed"), Format::Wins, [2, 3, 4, 5]),
        Format::Carrots(_) => counts(tr!("Games to play"), Format::Carrots, [3, 5, 7, 10]),
        Format::Heats(_) => {
            let hours = [(30, "½"), (60, "1"), (120, "2"), (180, "3"), (480, "8")];
            OptionControl::one_of(
                tr!("How many hours do you have?"),
                draft.minutes,
                hours.map(|(it, name)| (it, name.into())),
            )
            .map(|minutes| CupDraft { minutes, ..draft.clone() })
        }
    });
    let with_computers = |computers| CupDraft { computers, ..draft.clone() };
    controls.push(
        OptionControl::switch(tr!("Computers fill empty seats"), draft.computers.is_some())
            .explained(tr!("They score nothing, and stay out of a final."))
            .map(|on| with_computers(on.then_some(Level::Normal))),
    );
    controls.extend(draft.computers.map(|level| {
        let levels = Level::ALL.map(|level| (level, words::level_alone(level)));
        OptionControl::one_of(tr!("The computers' level"), level, levels)
            .map(Some)
            .map(with_computers)
    }));
    controls
}

/// The cup that would begin, and how long it takes, or else why none can.
fn plan(draft: &CupDraft, rules: Rules, settings: &Settings) -> Result<(CupTerms, String), String> {
    let (count, format) = (draft.people.len(), draft.suited_format());
    let at_table = count.min(Seat::ALL.len());
    let seats = match if draft.computers.is_some() { Seat::ALL.len() } else { at_table } {
        2 => &[Seat::Red, Seat::Yellow][..],
        seats => &Seat::ALL[..seats],
    };
    let setup = Setup::new(rules, seats, Seat::Red, Passes::Right);
    let Some(setup) = setup.ok().filter(|_| format.people().contains(&count)) else {
        let most = Cup::MAX_PEOPLE;
        return Err(tr!("Pick 2 to {most} people. So far: {count}.", most, count));
    };
    let until = if matches!(format, Format::Wins(_)) { Until::Winner } else { Until::LastPlace };
    let a_game =
        (duration::minutes(setup, until, at_table, settings) + BETWEEN_GAMES).ceil() as u32;
    let format = match format {
        Format::Heats(_) => Format::heats_within(draft.minutes, a_game, count),
        format => Some(format),
    };
    let Some(format) = format else {
        let count = duration::rounded((a_game * (Format::fewest_heats(count) + 1)) as f32);
        return Err(tr!(
            "That needs about {count} minutes. Pick more time, or shorter rules.",
            count
        ));
    };
    let terms =
        CupTerms { people: draft.people.clone(), rules, format, computers: draft.computers };
    let plan = cups::format(format);
    Ok((terms, tr!("{plan}, at about {count} minutes a game.", plan, count = a_game)))
}
