//! Rule sets, and their deletion, on several devices.

use std::collections::HashSet;

use cangua_engine::Rules;
use cangua_records::Library;
use rand::RngExt;
use rand::seq::IndexedRandom;

use crate::support::*;

fn sets(library: &Library) -> Vec<(String, Rules)> {
    library.rule_sets().into_iter().map(|set| (set.name, set.rules)).collect()
}

#[test]
fn a_deletion_travels_and_so_does_saving_again_even_from_a_clock_that_is_behind() {
    let (mut phone, mut tablet) = (library(), library());
    phone.save_rule_set("Tết", Rules::QUICK, 1000).unwrap();
    let backup = phone.export_text();
    send(&phone, &mut tablet);
    tablet.delete_rule_set("Tết", 5);
    assert_eq!(send(&phone, &mut tablet).rule_sets_added, 0);
    assert_eq!(send(&tablet, &mut phone).rule_sets_deleted, ["Tết"]);
    phone.import_bytes(backup.as_bytes()).unwrap();
    assert_eq!((sets(&phone), sets(&tablet)), (vec![], vec![]));
    assert!(!phone.export_text().contains("Tết"));

    phone.save_rule_set("Tết", Rules::QUICK, 6).unwrap();
    send(&tablet, &mut phone);
    assert_eq!(send(&phone, &mut tablet).rule_sets_added, 1);
    tablet.save_rule_set("Tết", Rules::SHORT, 7).unwrap();
    send(&phone, &mut tablet);
    send(&tablet, &mut phone);
    for library in [phone, tablet] {
        assert_eq!(sets(&library), [("Tết".into(), Rules::SHORT)]);
    }
}

#[test]
fn a_deletion_finds_its_set_under_another_number() {
    for name in ["Tết", "The rules that grandmother played by"] {
        let (mut phone, mut tablet) = (library(), library());
        phone.save_rule_set(name, Rules::QUICK, 1).unwrap();
        tablet.save_rule_set(name, Rules::SHORT, 1).unwrap();
        send(&phone, &mut tablet);
        send(&tablet, &mut phone);
        phone.delete_rule_set(name, 2);
        send(&phone, &mut tablet);
        assert_eq!(sets(&tablet), [(name.into(), Rules::SHORT)]);
    }
}

#[test]
fn devices_with_wrong_clocks_end_with_the_same_rules() {
    for seed in 0..200 {
        let (rng, mut devices) = (&mut rng(seed), [(); 3].map(|()| library()));
        for _ in 0..30 {
            let (at, now) = (rng.random_range(0..3), rng.random_range(0..50));
            match rng.random_range(0..3) {
                0 => {
                    let rules = [Rules::QUICK, Rules::SHORT, Rules::TWO_DICE];
                    devices[at].save_rule_set("Tết", *rules.choose(rng).unwrap(), now).unwrap();
                }
                1 => {
                    if let Some((name, _)) = sets(&devices[at]).choose(rng) {
                        devices[at].delete_rule_set(name, now);
                    }
                }
                _ => {
                    let file = devices.choose(rng).unwrap().export_text();
                    devices[at].import_bytes(file.as_bytes()).unwrap();
                }
            }
        }
        for (from, to) in [(0, 1), (1, 2), (2, 0), (2, 1)] {
            let file = devices[from].export_text();
            devices[to].import_bytes(file.as_bytes()).unwrap();
        }
        let rules = devices.map(|device| sets(&device).iter().map(|set| set.1).collect());
        let [a, b, c]: [HashSet<Rules>; 3] = rules;
        assert!(a == b && b == c, "seed {seed}");
    }
}
