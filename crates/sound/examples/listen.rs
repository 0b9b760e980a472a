//! Plays each effect over the tune on the real device, or with `tune` a minute of the tune alone.

use std::thread::sleep;
use std::time::Duration;

use cangua_sound::{Effect, SoundPlayer};

fn main() {
    let mut player = SoundPlayer::new();
    player.set_volumes(1.0, 1.0);
    player.wake();
    if std::env::args().nth(1).as_deref() == Some("tune") {
        return sleep(Duration::from_secs(60));
    }
    for effect in Effect::all() {
        println!("{effect:?}");
        player.play(effect);
        sleep(Duration::from_secs(if effect == Effect::Fanfare { 4 } else { 2 }));
    }
}
