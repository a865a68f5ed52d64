//! `slips`: the lab's verdicts on programs with generated mistakes, against their real runtimes.

use crate::process::{Run, command};
use crate::site::{self, Effort};
use crate::{Result, paths, setup};

/// `cargo xtask slips`. The arguments go to `tests/slips/run.mjs`, which lists them.
pub fn run(arguments: &[&str]) -> Result {
    paths::on_path("python3").ok_or("`python3` is not on PATH. Install Python 3.")?;
    site::build_dist(Effort::Full)?;
    let chromium = setup::chromium::get()?;
    command("node").arg("tests/slips/run.mjs").args(arguments).env("CHROMIUM", chromium).run()
}
