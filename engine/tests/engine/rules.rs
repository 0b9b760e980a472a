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
        "sap_ham":false,"teams":false"#;
    assert_eq!(Rules::TRADITIONAL, rules(traditional));
    assert_eq!(Rules::SHORT, rules(r#""horses":2,"head_start":true"#));
    assert_eq!(Rules::QUICK, rules(r#""horses":2,"head_start":true,"climb":"jump","fly":true"#));
}
