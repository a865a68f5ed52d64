//! `listings`: the Code panel's programs, with the Java and C++ that `test` leaves out.

use crate::process::{Run, command};
use crate::site::{self, Effort};
use crate::{Result, paths, setup};

/// `cargo xtask listings`.
pub fn run() -> Result {
    for (program, advice) in [("java", "a JDK, 11 or later"), ("c++", "GCC or Clang")] {
        paths::on_path(program).ok_or(format!("`{program}` is not on PATH. Install {advice}."))?;
    }
    site::build_dist(Effort::Quick)?;
    command("node")
        .args(["--test-reporter=spec", "tests/package/listings.test.mjs"])
        .env("CHROMIUM", setup::chromium::get()?)
        .env("COMPILED_LISTINGS", "yes")
        .run()
}
