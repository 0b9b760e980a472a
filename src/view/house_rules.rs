//! Each house rule, described once: its row in the setup, its words in a summary, and its part in
//! How to play. A rule that the engine has and this file lacks does not compile.

use cangua_engine::{Again, Blocking, Climb, DiceCount, Lucky, Passes, Rule, Rules, Seat, ThauMa};
use cangua_records::RuleSet;

use super::art::{self, Pose};
use super::sprites::diagram::{Diagram, above, horse, on_step, rival};
use super::sprites::sprite;
use crate::state::{Event, Offer, OptionControl};
use crate::words::{self, moves};

/// The cards of How to play that every game has.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Basic {
    Race,
    Launch,
    Run,
    Blocking,
    Kick,
    Climbing,
}

impl Basic {
    pub const ALL: [Basic; 6] =
        [Basic::Race, Basic::Launch, Basic::Run, Basic::Blocking, Basic::Kick, Basic::Climbing];
}

/// What How to play says of a rule.
pub enum Told {
    Nothing,
    In(Basic, String),
    /// A card of its own, under the rule's title.
    OwnCard(String, Diagram),
}

/// A rule at one of its values.
pub struct Description {
    pub title: String,
    pub explanation: String,
    /// This value's name, where the rule is not a plain switch.
    option: Option<String>,
    in_summary: Option<String>,
    pub told: Told,
}

/// Each with its name, and what it changes.
pub fn presets() -> [(Rules, String, String); 4] {
    [
        (Rules::TRADITIONAL, tr!("Traditional"), tr!("Four horses and one die")),
        (Rules::TWO_DICE, tr!("Two dice"), tr!("Horses run the total")),
        (Rules::SHORT, tr!("Short"), tr!("Two horses, one already out")),
        (Rules::QUICK, tr!("Quick"), tr!("Short, with flying and jumping")),
    ]
}

/// The presets and the saved sets, for a dialog. `pick` says what choosing one does.
pub fn offers(now: Rules, saved: &[RuleSet], pick: impl Fn(Rules) -> Event) -> Vec<Offer<Event>> {
    let saved = saved.iter().map(|set| (set.rules, set.name.clone(), summary(&set.rules)));
    let offer = |(rules, name, detail)| Offer {
        chosen: rules == now,
        ..Offer::new("dice", name, detail, pick(rules))
    };
    presets().into_iter().chain(saved).map(offer).collect()
}

pub fn passing(passes: Passes) -> OptionControl<Passes> {
    let ways = [Passes::Left, Passes::Right].map(|way| (way, words::passes(way)));
    OptionControl::one_of(tr!("The turn passes"), passes, ways)
}

/// A preset's name, or else that of a set that the family has saved. Either may be played in teams.
pub fn name(rules: &Rules, saved: &[RuleSet]) -> String {
    let known = |rules: Rules| {
        let presets = presets().into_iter().map(|(rules, name, _)| (rules, name));
        let mut known = presets.chain(saved.iter().map(|set| (set.rules, set.name.clone())));
        known.find(|&(known, _)| known == rules).map(|(_, name)| name)
    };
    known(*rules).unwrap_or_else(|| {
        let name = known(rules.with(Rule::Teams(false))).unwrap_or_else(|| tr!("House rules"));
        if rules.teams { tr!("{name}, in teams", name) } else { name }
    })
}

/// The rules in a line: the dice, the horses, and whatever else is not traditional.
pub fn summary(rules: &Rules) -> String {
    let parts = rules
        .each()
        .filter(|&rule| rules.depends_on(rule))
        .filter_map(|rule| describe(rule, rules).in_summary);
    parts.collect::<Vec<_>>().join(" · ")
}

/// A puzzle's house rule, in a line.
pub fn in_a_line(rule: Rule, rules: &Rules) -> String {
    let Description { title, explanation, in_summary, .. } = describe(rule, rules);
    let meaning = match rule {
        Rule::Climb(Climb::Jump) => tr!("In the stable, a horse may jump steps."),
        Rule::Climb(_) => tr!("In the stable, a 1 or a 6 climbs one step."),
        Rule::Blocking(_) => tr!("A horse may pass those of its own colour."),
        Rule::Lucky(_) => tr!("A 1 does not launch, or roll again."),
        _ => explanation,
    };
    tr!("House rule: {name}. {meaning}", name = in_summary.unwrap_or(title), meaning)
}

/// A rule's name at this value, and what How to play says of it.
pub fn taught(rule: Rule, rules: &Rules) -> (String, String) {
    let Description { title, explanation, in_summary, told, .. } = describe(rule, rules);
    let text = match told {
        Told::In(_, text) | Told::OwnCard(text, _) => text,
        Told::Nothing => explanation,
    };
    (in_summary.unwrap_or(title), text)
}

/// Every rule's control, under the heading of its part of the game.
pub fn sections(rules: &Rules) -> Vec<(String, Vec<OptionControl<Rules>>)> {
    let control = |rule: Rule| {
        let Description { title, explanation, option, .. } = describe(rule, rules);
        let mut values = rule.alternatives();
        // A count reads upwards, though its traditional value is the highest.
        if matches!(rule, Rule::Horses(_)) {
            values.reverse();
        }
        let named = |&value: &Rule| Some((value, describe(value, rules).option?));
        let control = match option {
            Some(_) => OptionControl::one_of(title, rule, values.iter().filter_map(named)),
            None => {
                OptionControl::switch(title, rule == values[1]).map(|on| values[usize::from(on)])
            }
        };
        let control = match rules.depends_on(rule) {
            true => control.explained(explanation),
            false => control.explained(no_effect(rule, rules)).dimmed(),
        };
        control.map(|value| rules.with(value))
    };
    let headings = [
        tr!("Horses and teams"),
        tr!("The dice"),
        tr!("On the track"),
        tr!("The stable"),
        tr!("Side bets"),
    ];
    let mut ordered: Vec<Rule> = rules.each().collect();
    ordered.sort_by_key(|&rule| place(rule));
    let groups = ordered.chunk_by(|a, b| place(*a).0 == place(*b).0);
    let section = |(heading, group): (String, &[Rule])| {
        (heading, group.iter().copied().map(control).collect())
    };
    headings.into_iter().zip(groups).map(section).collect()
}

/// A rule's section of the setup, and its row there.
fn place(rule: Rule) -> (u8, u8) {
    match rule {
        Rule::Horses(_) => (0, 0),
        Rule::HeadStart(_) => (0, 1),
        Rule::Teams(_) => (0, 2),
        Rule::Dice(_) => (1, 0),
        Rule::Apart(_) => (1, 1),
        Rule::Lucky(_) => (1, 2),
        Rule::AnySix(_) => (1, 3),
        Rule::Again(_) => (1, 4),
        Rule::Spill(_) => (1, 5),
        Rule::Blocking(_) => (2, 0),
        Rule::Fly(_) => (2, 1),
        Rule::BackKick(_) => (2, 2),
        Rule::RunIn(_) => (3, 0),
        Rule::Climb(_) => (3, 1),
        Rule::ThauMa(_) => (4, 0),
        Rule::SapHam(_) => (4, 1),
    }
}

fn no_effect(rule: Rule, rules: &Rules) -> String {
    match (rule, rules.dice) {
        (Rule::Again(_), _) => tr!("No effect while only a 6 is lucky."),
        (_, DiceCount::One) => tr!("No effect with one die."),
        (Rule::AnySix(_), _) => {
            tr!("No effect with the dice apart, while only a double rolls again.")
        }
        (_, DiceCount::Two) => tr!("No effect while two dice are added up."),
    }
}

/// A rule that is off or on.
fn switch(on: bool, title: String, explanation: String, told: Told) -> Description {
    Description { in_summary: on.then(|| title.clone()), title, explanation, option: None, told }
}

/// One that has a card of its own when on.
fn extra(on: bool, title: String, explanation: String, diagram: Diagram) -> Description {
    let told = if on { Told::OwnCard(explanation.clone(), diagram) } else { Told::Nothing };
    switch(on, title, explanation, told)
}

#[rustfmt::skip]
pub fn describe(rule: Rule, rules: &Rules) -> Description {
    use {Pose::*, Seat::*};
    match rule {
        Rule::Dice(count) => {
            let (name, text) = match count {
                DiceCount::One => (tr!("One die"), tr!("Move one horse by exactly your roll. If any horse can move, one must.")),
                DiceCount::Two if rules.apart => (tr!("Two dice"), tr!("Each die moves one horse by exactly its number. While any horse can move, one must.")),
                DiceCount::Two => (tr!("Two dice"), tr!("Move one horse by the total of the dice. If any horse can move, one must. For the door and the steps, either die will do as well.")),
            };
            Description {
                title: tr!("Dice"),
                explanation: if rules.apart { tr!("With two, each die is a move of its own.") } else { tr!("With two, horses run the total, and a double or 1 with 6 is lucky.") },
                option: Some(count.get().to_string()),
                in_summary: Some(name),
                told: Told::In(Basic::Run, text),
            }
        }
        Rule::Horses(count) => {
            let steps: Vec<_> = (7 - count.get()..=6).rev().map(|step| step.to_string()).collect();
            Description {
                title: tr!("Horses"),
                explanation: tr!("How many each player has. Fewer make a shorter game."),
                option: Some(count.get().to_string()),
                in_summary: Some(match count.get() {
                    1 => tr!("One horse"),
                    count => tr!("{count} horses", count),
                }),
                told: Told::In(Basic::Race, tr!("Take every horse once round the board and up your stable, to stand on {steps}.", steps = steps.join(", "))),
            }
        }
        Rule::HeadStart(on) => {
            let text = tr!("Everyone begins with one horse already on the track.");
            let told = if on { Told::In(Basic::Launch, text.clone()) } else { Told::Nothing };
            switch(on, tr!("Head start"), text, told)
        }
        Rule::Lucky(lucky) => Description {
            title: tr!("Lucky roll"),
            explanation: tr!("With one die, or two apart: what launches a horse."),
            option: Some(match lucky {
                Lucky::OneOrSix => tr!("1 or 6"),
                Lucky::Six => tr!("Only a 6"),
            }),
            in_summary: (lucky == Lucky::Six).then(|| tr!("Only a 6")),
            told: Told::In(Basic::Launch, tr!("Roll {roll} to bring a horse out of the paddock.", roll = moves::lucky_roll(rules))),
        },
        Rule::Again(again) => {
            let narrow = if rules.dice == DiceCount::One { tr!("Only a 6") } else { tr!("Only a double") };
            let (in_summary, text) = match (again, rules.dice) {
                (Again::Lucky, DiceCount::Two) if rules.apart && rules.any_six => (None, tr!("A double, or any 6, earns another roll.")),
                (Again::Lucky, DiceCount::Two) if rules.apart => (None, tr!("A double, or 1 with 6, earns another roll.")),
                (Again::Lucky, _) => (None, tr!("The same roll always earns another.")),
                (_, DiceCount::One) => (Some(tr!("Again on a 6")), tr!("Only a 6 earns another roll.")),
                (_, DiceCount::Two) => (Some(tr!("Again on a double")), tr!("Only a double earns another roll.")),
            };
            Description {
                title: tr!("Roll again"),
                explanation: tr!("Which rolls earn another."),
                option: Some(if again == Again::Lucky { tr!("Any lucky roll") } else { narrow }),
                in_summary,
                told: Told::In(Basic::Launch, text),
            }
        }
        // The lucky roll's own sentence names it.
        Rule::AnySix(on) => switch(on, tr!("Any 6 is lucky"), tr!("With two dice, a 6 on either is lucky too."), Told::Nothing),
        Rule::Apart(on) => Description {
            explanation: tr!("With two dice, each is a move of its own."),
            ..extra(
                on && rules.plays_apart(),
                tr!("Dice apart"),
                tr!("A roll is two moves, in the order that you pick: one horse twice, or two horses once. A die that no horse can use is dropped."),
                Diagram::track([horse(Red, Hopping, 0), above(art::die(2), 1), horse(Red, Hopping, 3), above(art::die(5), 4)]),
            )
        },
        Rule::RunIn(on) => extra(
            on,
            tr!("Running in"),
            tr!("A horse need not stop on its door: it may run on up the stable, as far as step 6."),
            Diagram::stable([above(art::die(5), 0), on_step(Hopping, 3)]),
        ),
        Rule::Blocking(blocking) => {
            let (option, in_summary, text) = match blocking {
                Blocking::All => (tr!("Everyone"), None, tr!("A horse cannot pass any other horse, not even one of its own.")),
                Blocking::Rivals => (tr!("Rivals"), Some(tr!("Only rivals block")), tr!("A horse cannot pass a rival. On the track it may pass its own.")),
                Blocking::None => (tr!("Nobody"), Some(tr!("No blocking")), tr!("Horses pass each other freely on the track, but never in the stable.")),
            };
            Description {
                title: tr!("Blocking"),
                explanation: tr!("Whose horses cannot be passed on the track."),
                option: Some(option),
                in_summary,
                told: Told::In(Basic::Blocking, text),
            }
        }
        Rule::Climb(climb) => {
            let entering = match rules.run_in {
                true => tr!("From your door, enter on the step that you roll."),
                false => tr!("Stop exactly on your door, then enter on the step that you roll."),
            };
            let (option, text) = match climb {
                Climb::Step => (tr!("Step by step"), tr!("{entering} From there climb one step at a time: step 4 needs a 4.", entering)),
                Climb::Jump => (tr!("Jump steps"), tr!("{entering} From there jump to any higher step that you roll, if the way is clear.", entering)),
                Climb::Lucky => (tr!("On a lucky roll"), tr!("{entering} From there climb one step whenever you roll {roll}.", entering, roll = moves::lucky_roll(rules))),
            };
            Description {
                title: tr!("Climbing"),
                explanation: tr!("In the stable: to the next step on its number, to any higher step rolled, or one step on any lucky roll."),
                in_summary: match climb {
                    Climb::Step => None,
                    Climb::Jump => Some(option.clone()),
                    Climb::Lucky => Some(tr!("Lucky climbing")),
                },
                option: Some(option),
                told: Told::In(Basic::Climbing, text),
            }
        }
        Rule::Fly(on) => extra(
            on,
            tr!("Flying"),
            tr!("When a die shows 1, a horse may fly to the next door instead."),
            Diagram::track([above(art::die(1), 0), sprite(art::horse(Blue, Hopping), 3.5, 0.6, 1.3)]),
        ),
        Rule::BackKick(on) => extra(
            on,
            tr!("Back kick"),
            tr!("A horse may go backwards by its roll, but only to kick."),
            Diagram::track([horse(Green, Kicked, 1), horse(Red, Kicking, 3)]),
        ),
        Rule::Spill(on) => extra(
            on,
            tr!("Spilled dice"),
            tr!("One throw in 36 bounces out of the bowl, and the turn is lost."),
            Diagram::bare([sprite("bowl", 2.5, 1.0, 1.9), sprite(art::die(5), 4.2, 1.4, 0.75)]),
        ),
        Rule::ThauMa(prize) => {
            let (count, is_on) = (prize.get(), prize != ThauMa::Off);
            let text = tr!("The first player to leap from the door straight to step 6 collects {count} carrots, not one, from each player below.", count);
            let diagram = Diagram::stable([on_step(Winning, 6), above("props/carrot", 3), above("props/carrot", 4)]);
            Description {
                explanation: tr!("The first to leap from the door to step 6 collects more carrots."),
                option: Some(if is_on { format!("×{count}") } else { tr!("Off") }),
                in_summary: is_on.then(|| tr!("Thầu mạ ×{count}", count)),
                ..extra(is_on, tr!("Thầu mạ"), text, diagram)
            }
        }
        Rule::SapHam(on) => extra(
            on,
            tr!("Sập hầm"),
            tr!("Entering the stable on step 1 costs a carrot to each rival."),
            Diagram::stable([on_step(Kicked, 1), above("props/dust", 1), above("props/carrot", 2)]),
        ),
        Rule::Teams(on) => Description {
            title: tr!("Teams"),
            explanation: tr!("Red and yellow play against green and blue. Partners' horses cannot kick each other."),
            option: None,
            in_summary: on.then(|| tr!("Teams")),
            told: match on {
                false => Told::In(Basic::Race, tr!("The first to do so wins, and any others may play on for the next places. At the end, everyone collects a carrot from each player below them.")),
                true => Told::OwnCard(
                    tr!("Red and yellow play against green and blue. A partner's horse counts as your own: it is never kicked or landed on. The first team with both partners home wins, and each of them collects a carrot from both rivals."),
                    Diagram::bare([horse(Yellow, Ready, 0), horse(Red, Ready, 1), rival(Blue, Ready, 5), rival(Green, Ready, 4)]),
                ),
            },
        },
    }
}
