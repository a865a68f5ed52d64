//! `test`: everything that must pass before a change is merged.

use crate::process::{Run, cargo, command, say};
use crate::site::{self, Effort};
use crate::{Result, lint, setup};

/// `cargo xtask test`.
pub fn run() -> Result {
    site::build_dist(Effort::Full)?;
    lint::after_build()?;

    say("Running the Rust tests");
    cargo("test --workspace --all-features").run()?;

    let chromium = setup::chromium::get()?;
    say(&format!("Running the browser and package tests with {}", chromium.display()));
    command("node").arg("tests/run.mjs").env("CHROMIUM", chromium).run()?;

    say("Everything passed");
    Ok(())
}
