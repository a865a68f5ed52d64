//! `bench`: times the release build in Chromium, beside a plain native count.

use crate::process::{Run, cargo, command, say};
use crate::site::{self, Effort};
use crate::{Result, paths, setup};

/// `cargo xtask bench`. The arguments go to the benchmark script.
pub fn run(arguments: &[&str]) -> Result {
    site::build_dist(Effort::Full)?;
    let chromium = setup::chromium::get()?;

    say("Building the native yardstick");
    cargo("build --package xtask --bin yardstick --profile yardstick").run()?;
    let yardstick = paths::program_in(&paths::target()?.join("yardstick"), "yardstick")
        .ok_or("the yardstick is not in Cargo's target folder")?;

    say("Running the benchmarks");
    command("node")
        .arg("tests/bench/run.mjs")
        .args(arguments)
        .env("CHROMIUM", chromium)
        .env("YARDSTICK", yardstick)
        .run()
}
