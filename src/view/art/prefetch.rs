//! Drawing the mascots' poses on another thread before a gag needs them, as each takes most of a
//! frame. A browser has no such thread, and draws each when it is first wanted.

use std::collections::BTreeSet;
use std::sync::mpsc::{Receiver, channel};

use super::cache::Packed;

/// The poses at one size, as they are finished. Dropping it stops the thread.
pub struct Prefetch {
    pub side: i32,
    pub drawn: Receiver<(String, Packed)>,
}

impl Prefetch {
    /// It stops before it has drawn more than `budget` bytes.
    pub fn start(
        names: BTreeSet<String>,
        side: i32,
        mut budget: usize,
        draw: fn(&str, i32) -> Option<Packed>,
    ) -> Prefetch {
        let (sender, drawn) = channel();
        let work = move || {
            names.into_iter().try_for_each(|name| {
                let packed = draw(&name, side)?;
                budget = budget.checked_sub(packed.weight())?;
                sender.send((name, packed)).ok()
            })
        };
        // Where there are no threads, nothing arrives.
        drop(std::thread::Builder::new().name("prefetch".into()).spawn(work));
        Prefetch { side, drawn }
    }
}

#[cfg(test)]
mod tests {
    use resvg::tiny_skia::Pixmap;

    use super::*;

    #[test]
    fn it_draws_each_name_until_the_budget_is_spent() {
        let draw = |_: &str, side: i32| Packed::new(&Pixmap::new(side as u32, side as u32)?);
        let budget = 2 * draw("", 8).unwrap().weight();
        let prefetch = Prefetch::start(["a", "b", "c"].map(String::from).into(), 8, budget, draw);
        assert_eq!(prefetch.drawn.iter().map(|(name, _)| name).collect::<Vec<_>>(), ["a", "b"]);
    }
}
