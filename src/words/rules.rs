//! The house rules by name, each explained in a line.

use cangua_engine::{Blocking, Climb, DiceCount, HorseCount, Lucky, Rules, ThauMa};

use crate::models::Knob;

pub fn presets() -> [(Rules, String); 3] {
    [
        (Rules::TRADITIONAL, tr!("Traditional")),
        (Rules::TWO_DICE, tr!("Two dice")),
        (Rules::QUICK, tr!("Quick")),
    ]
}

pub fn name(rules: &Rules) -> String {
    let preset = presets().into_iter().find(|(preset, _)| preset == rules);
    preset.map_or_else(|| tr!("House rules"), |(_, name)| name)
}

/// The rules in a line: the dice, the horses, and whatever else is not traditional.
pub fn summary(rules: &Rules) -> String {
    let one_die = rules.dice == DiceCount::One;
    let horses = match rules.horses.get() {
        1 => tr!("One horse"),
        count => tr!("{count} horses", count = count),
    };
    let parts = [
        (true, if one_die { tr!("One die") } else { tr!("Two dice") }),
        (true, horses),
        (rules.head_start, tr!("Head start")),
        (one_die && rules.lucky == Lucky::Six, tr!("Only a 6")),
        (rules.blocking == Blocking::Rivals, tr!("Only rivals block")),
        (rules.blocking == Blocking::None, tr!("No blocking")),
        (rules.climb == Climb::Jump, tr!("Jump steps")),
        (rules.fly, tr!("Flying")),
        (rules.back_kick, tr!("Back kick")),
        (rules.spill, tr!("Spilled dice")),
        (rules.thau_ma != ThauMa::Off, tr!("Thầu mạ ×{count}", count = rules.thau_ma.get())),
        (rules.sap_ham, tr!("Sập hầm")),
        (rules.teams, tr!("Teams")),
    ];
    let parts: Vec<_> = parts.into_iter().filter(|(on, _)| *on).map(|(_, part)| part).collect();
    parts.join(" · ")
}

pub fn fly() -> String {
    tr!("When a die shows 1, a horse may fly to the next door instead.")
}

pub fn back_kick() -> String {
    tr!("A horse may go backwards by its roll, but only to kick.")
}

pub fn spill() -> String {
    tr!("One throw in 36 bounces out of the bowl, and the turn is lost.")
}

pub fn sap_ham() -> String {
    tr!("Entering the stable on step 1 costs a carrot to each rival.")
}

pub fn teams() -> String {
    tr!("Red and yellow play against green and blue. Partners cannot kick each other.")
}

pub fn knobs(rules: &Rules) -> Vec<Knob<Rules>> {
    type Rule = Knob<Rules>;
    let dice = DiceCount::ALL.iter().map(|&count| (count, count.get().to_string()));
    let horses = HorseCount::ALL.iter().rev().map(|&count| (count, count.get().to_string()));
    let lucky = [(Lucky::OneOrSix, tr!("1 or 6")), (Lucky::Six, tr!("Only a 6"))];
    let blocking = [
        (Blocking::All, tr!("Everyone")),
        (Blocking::Rivals, tr!("Rivals")),
        (Blocking::None, tr!("Nobody")),
    ];
    let climb = [(Climb::Step, tr!("Step by step")), (Climb::Jump, tr!("Jump steps"))];
    let thau_ma =
        [(ThauMa::Off, tr!("Off")), (ThauMa::Double, "×2".into()), (ThauMa::Triple, "×3".into())];
    vec![
        Rule::one_of(tr!("Dice"), rules.dice, dice, |rules, dice| rules.dice = dice)
            .explained(tr!("With two, horses run the total, and a double or 1 with 6 is lucky.")),
        Rule::one_of(tr!("Horses"), rules.horses, horses, |rules, count| rules.horses = count)
            .explained(tr!("How many each player has. Fewer make a shorter game.")),
        Rule::switch(tr!("Head start"), rules.head_start, |rules, on| rules.head_start = on)
            .explained(tr!("Everyone begins with one horse already on the track.")),
        Rule::one_of(tr!("Lucky roll"), rules.lucky, lucky, |rules, lucky| rules.lucky = lucky)
            .explained(tr!("With one die: what launches a horse and earns another roll.")),
        Rule::one_of(tr!("Blocking"), rules.blocking, blocking, |rules, by| rules.blocking = by)
            .explained(tr!("Whose horses cannot be passed on the track.")),
        Rule::one_of(tr!("Climbing"), rules.climb, climb, |rules, climb| rules.climb = climb)
            .explained(tr!("In the stable: one step at a time, or to any higher step rolled.")),
        Rule::switch(tr!("Flying"), rules.fly, |rules, on| rules.fly = on).explained(fly()),
        Rule::switch(tr!("Back kick"), rules.back_kick, |rules, on| rules.back_kick = on)
            .explained(back_kick()),
        Rule::switch(tr!("Spilled dice"), rules.spill, |rules, on| rules.spill = on)
            .explained(spill()),
        Rule::one_of(tr!("Thầu mạ"), rules.thau_ma, thau_ma, |rules, by| rules.thau_ma = by)
            .explained(tr!("The first to leap from the door to step 6 collects more carrots.")),
        Rule::switch(tr!("Sập hầm"), rules.sap_ham, |rules, on| rules.sap_ham = on)
            .explained(sap_ham()),
        Rule::switch(tr!("Teams"), rules.teams, |rules, on| rules.teams = on).explained(teams()),
    ]
}
