use cangua_engine::*;

use crate::support::*;

#[test]
fn a_rule_changes_alone_and_tradition_comes_first() {
    for (at, traditional) in Rules::TRADITIONAL.each().enumerate() {
        let values = traditional.alternatives();
        assert!(values.len() > 1 && values[0] == traditional);
        for value in values {
            let mut expected: Vec<Rule> = Rules::QUICK.each().collect();
            expected[at] = value;
            assert_eq!(Rules::QUICK.with(value).each().collect::<Vec<_>>(), expected);
        }
    }
}

#[test]
fn the_presets_are_as_the_manual_says() {
    let traditional = r#""dice":1,"horses":4,"head_start":false,"lucky":"one-or-six",
        "blocking":"all","climb":"step","fly":false,"back_kick":false,"spill":false,"thau_ma":1,
        "sap_ham":false,"teams":false,"again":"lucky","any_six":false,"run_in":false,
        "apart":false"#;
    assert_eq!(Rules::TRADITIONAL, rules(traditional));
    assert_eq!(Rules::SHORT, rules(r#""horses":2,"head_start":true"#));
    assert_eq!(Rules::QUICK, rules(r#""horses":2,"head_start":true,"climb":"jump","fly":true"#));
}

#[test]
fn the_rolls_that_launch_and_those_that_earn_another_can_differ() {
    let faces = |keys: &str, test: fn(&Rules, Roll) -> bool| {
        let rules = rules(keys);
        let rolls = rules.bowl().odds().map(|(roll, _)| roll).filter(|&roll| test(&rules, roll));
        rolls
            .map(|roll| roll.dice().iter().map(u8::to_string).collect())
            .collect::<Vec<String>>()
            .join(" ")
    };
    for (keys, launching, earning) in [
        (r#""again":"six-or-double""#, "1 6", "6"),
        (r#""again":"six-or-double","dice":2"#, "11 16 22 33 44 55 66", "11 22 33 44 55 66"),
        (r#""any_six":true"#, "1 6", "1 6"),
        (
            r#""any_six":true,"dice":2"#,
            "11 16 22 26 33 36 44 46 55 56 66",
            "11 16 22 26 33 36 44 46 55 56 66",
        ),
    ] {
        assert_eq!(
            [faces(keys, Rules::is_lucky), faces(keys, Rules::earns_another)],
            [launching, earning]
        );
    }
}

#[test]
fn a_rule_is_without_effect_exactly_when_its_values_play_the_same_rolls() {
    let played = |rules: Rules| -> Vec<_> {
        rules
            .bowl()
            .odds()
            .map(|(roll, _)| (rules.launches(roll), rules.earns_another(roll), rules.plays_apart()))
            .collect()
    };
    for rules in (0..200).map(|seed| lab::any_rules(&mut rng(seed))) {
        for rule in rules.each().filter(|rule| {
            matches!(rule, Rule::Lucky(_) | Rule::Again(_) | Rule::AnySix(_) | Rule::Apart(_))
        }) {
            let differs =
                rule.alternatives().iter().any(|&other| played(rules.with(other)) != played(rules));
            assert_eq!(rules.depends_on(rule), differs, "{rule:?} in {rules:?}");
        }
    }
}
