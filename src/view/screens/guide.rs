//! How to play, told for the rules in force.

use cangua_engine::{Blocking, Climb, DiceCount, Rules, Seat};
use cangua_records::RuleSet;
use cangua_ui::{AppWindow, GuideAdapter, Topic};
use slint::ComponentHandle;

use crate::state::TableMessage;
use crate::view::art::{self, Pose};
use crate::view::entries::{pictured, with_icon};
use crate::view::house_rules::{self, Basic, Told, describe};
use crate::view::models::list;
use crate::view::sender::EventSender;
use crate::view::sprites::diagram::{Diagram, above, horse, on_step, rival};
use crate::words;

pub struct Props<'a> {
    pub rules: &'a Rules,
    pub saved: &'a [RuleSet],
}

pub fn connect(ui: &AppWindow, sender: &EventSender) {
    ui.global::<GuideAdapter>().on_lesson(sender.sends(TableMessage::TakeLesson));
}

pub fn show(ui: &AppWindow, Props { rules, saved }: Props) {
    let mut cards: Vec<_> = basics(rules).into();
    for rule in rules.each().map(|rule| describe(rule, rules)) {
        match rule.told {
            Told::Nothing => {}
            Told::In(basic, text) => cards[basic as usize].1.push(text),
            Told::OwnCard(text, diagram) => cards.push((rule.title, vec![text], diagram)),
        }
    }
    let topic = |(title, sentences, diagram): Card| Topic {
        title: title.into(),
        text: sentences.join(" ").into(),
        squares: list(diagram.squares),
        sprites: list(diagram.sprites),
    };
    let portrait = |seat| {
        pictured(art::horse(seat, Pose::Waiting), words::horse(seat), words::personality(seat))
    };
    let page = ui.global::<GuideAdapter>();
    let name = tr!("Rules: {name}", name = house_rules::name(rules, saved));
    page.set_rules(with_icon("book", name, house_rules::summary(rules)));
    page.set_topics(list(cards.into_iter().map(topic)));
    page.set_horses(list(Seat::ALL.map(portrait)));
}

/// A title, its sentences and their picture.
type Card = (String, Vec<String>, Diagram);

/// The cards that the house rules add their sentences to.
fn basics(rules: &Rules) -> [Card; Basic::ALL.len()] {
    use {Pose::*, Seat::*};
    Basic::ALL.map(|basic| match basic {
        Basic::Race => {
            let finished = (7 - rules.horses.get()..=6).map(|step| on_step(Winning, step));
            (tr!("The race"), Vec::new(), Diagram::stable(finished))
        }
        Basic::Launch => {
            let sixes = (0..rules.dice_in_a_move().get()).map(|die| above(art::die(6), 4 + die));
            (tr!("Launch"), Vec::new(), Diagram::track(sixes.chain([horse(Red, Hopping, 0)])))
        }
        Basic::Run => {
            let three: &[u8] =
                if rules.dice_in_a_move() == DiceCount::One { &[3] } else { &[1, 2] };
            let three = (3..).zip(three).map(|(square, &face)| above(art::die(face), square));
            (tr!("Run"), Vec::new(), Diagram::track(three.chain([horse(Green, Hopping, 1)])))
        }
        Basic::Blocking => {
            let meeting = match rules.blocking {
                Blocking::None => horse(Red, Hopping, 4),
                Blocking::All | Blocking::Rivals => horse(Red, Blocked, 1),
            };
            (tr!("Blocking"), Vec::new(), Diagram::track([horse(Green, Waiting, 3), meeting]))
        }
        Basic::Kick => {
            let text = tr!(
                "Land exactly on a rival, and it tumbles back to its paddock. No square is safe."
            );
            let cast = [rival(Red, Kicking, 2), above("props/burst", 3), horse(Blue, Kicked, 4)];
            (tr!("Kick"), vec![text], Diagram::track(cast))
        }
        Basic::Climbing => {
            let face = if rules.climb == Climb::Lucky { 6 } else { 4 };
            let cast = [on_step(Hopping, 3), above(art::die(face), 3)];
            (tr!("Climbing"), Vec::new(), Diagram::stable(cast))
        }
    })
}
