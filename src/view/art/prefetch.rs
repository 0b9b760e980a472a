//! Drawing the horses' poses on another thread before a gag needs them, as each takes most of a
//! frame. A browser has no such thread, and draws each when it is first wanted.

use std::sync::mpsc::{Receiver, channel};

use super::cache::Packed;

/// A square picture's name, and its side.
pub type Wanted = (String, i32);

/// The poses, as they are finished. Dropping it stops the thread.
pub struct Prefetch(pub Receiver<(Wanted, Packed)>);

impl Prefetch {
    /// It stops before it has drawn more than `budget` bytes.
    pub fn start(
        wanted: Vec<Wanted>,
        mut budget: usize,
        draw: fn(&str, i32) -> Option<Packed>,
    ) -> Prefetch {
        let (sender, drawn) = channel();
        let work = move || {
            wanted.into_iter().try_for_each(|(name, side)| {
                let packed = draw(&name, side)?;
                budget = budget.checked_sub(packed.weight())?;
                sender.send(((name, side), packed)).ok()
            })
        };
        // Where there are no threads, nothing arrives.
        drop(std::thread::Builder::new().name("prefetch".into()).spawn(work));
        Prefetch(drawn)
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
        let prefetch =
            Prefetch::start(["a", "b", "c"].map(|name| (name.into(), 8)).into(), budget, draw);
        assert_eq!(prefetch.0.iter().map(|((name, _), _)| name).collect::<Vec<_>>(), ["a", "b"]);
    }
}
