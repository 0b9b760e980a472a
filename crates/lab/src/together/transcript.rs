//! The file of `--record`: the game so far, as the referee's question "where does this game stand?".

use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use cangua_engine::Game;
use cangua_records::disk::{self, Access};
use serde_json::{Value, json};

pub struct Transcript {
    path: PathBuf,
    written: Option<Game>,
}

impl Transcript {
    /// It refuses a place that cannot be written, before anyone waits for this device.
    pub fn at(path: &Path) -> Result<Transcript> {
        // A link keeps pointing at its file.
        let file = Transcript { path: path.canonicalize().unwrap_or(path.into()), written: None };
        let is_replaceable = file.path.is_file() || !path.exists();
        anyhow::ensure!(is_replaceable, "{}: it is not a file", file.failure());
        let trial =
            std::fs::write(file.draft(), "").and_then(|()| std::fs::remove_file(file.draft()));
        trial.with_context(|| file.failure())?;
        Ok(file)
    }

    /// A reader always finds a whole question.
    pub fn update(&mut self, game: &Game) -> Result<()> {
        if self.written.as_ref() != Some(game) {
            let line = format!("{}\n", question(game));
            disk::replace(&self.path, &self.draft(), line.as_bytes(), Access::Default, false)
                .with_context(|| self.failure())?;
            self.written = Some(game.clone());
        }
        Ok(())
    }

    fn draft(&self) -> PathBuf {
        self.path.with_added_extension("tmp")
    }

    fn failure(&self) -> String {
        format!("cannot write {}", self.path.display())
    }
}

fn question(game: &Game) -> Value {
    let setup = game.setup();
    let mut question = json!({
        "rules": setup.rules().departures(),
        "seats": setup.seats().collect::<Vec<_>>(),
        "first": setup.first(),
        "passes": setup.passes(),
        "turns": game.turns(),
    });
    if game.position().is_stopped() {
        question["stop"] = true.into();
    }
    question
}
