use std::collections::BTreeSet;

use cangua_engine::Seat;

use crate::acting::{self, Picture};
use crate::table::KICK_END;
use crate::view::art;

#[test]
fn every_gag_has_its_keys_in_order_and_its_pictures_and_every_part_is_worn() {
    let mut names = BTreeSet::new();
    for seat in Seat::ALL {
        for (gag_name, gag) in acting::all(seat) {
            assert!(
                gag.tracks.iter().all(|track| track.times().is_sorted_by(|a, b| a < b)),
                "{gag_name}"
            );
            assert!(
                gag.sounds.iter().all(|&(time, _)| u32::from(time) < gag.length()),
                "{gag_name}"
            );
            let is_in_a_kick = gag_name.contains("kicker") || gag_name.contains("victim");
            assert!(
                gag.length() <= if is_in_a_kick { KICK_END.into() } else { 2400 },
                "{gag_name}"
            );
            let figures =
                (0..=gag.length()).step_by(10).flat_map(|time| gag.figures(time as f32, false));
            names.extend(figures.map(|figure| match figure.picture {
                Picture::Horse(pose) => art::acted(seat, pose),
                Picture::Prop(name, _) => name.into(),
            }));
        }
    }
    names.iter().for_each(|name| assert!(art::exists(name), "{name}"));
    let parts = std::fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/assets/late-art/parts"));
    for part in parts.unwrap().map(|file| file.unwrap().path()) {
        let part = format!("parts/{}", part.file_stem().unwrap().display());
        assert!(names.iter().any(|name| name.contains(&part)), "nothing wears {part}");
    }
}

#[test]
fn with_reduced_motion_nothing_in_any_gag_moves() {
    for (name, gag) in Seat::ALL.into_iter().flat_map(acting::all) {
        let figures =
            (0..=gag.length()).step_by(20).flat_map(|time| gag.figures(time as f32, true));
        let places: BTreeSet<_> =
            figures.map(|at| [at.x, at.y, at.turn, at.wide, at.tall].map(f32::to_bits)).collect();
        assert!(places.len() <= gag.tracks.len(), "{name}");
    }
}

#[test]
fn any_three_kicks_in_a_row_are_three_gags_on_both_sides() {
    for (seat, first) in Seat::ALL.into_iter().zip([0, 1, 2, 500]) {
        let three = first..first + 3;
        let look =
            |gag: &acting::Gag| format!("{:?}", gag.figures(700.0, false).collect::<Vec<_>>());
        let kicks: BTreeSet<_> =
            three.clone().map(|at| look(&acting::kicker(seat, at).gag)).collect();
        let flights: BTreeSet<_> = three.map(|at| look(&acting::victim(seat, at).flight)).collect();
        assert_eq!((kicks.len(), flights.len()), (3, 3), "{seat}");
    }
}
