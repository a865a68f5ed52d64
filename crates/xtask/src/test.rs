//! `test`: everything that must pass before a change is merged.

use std::fs;
use std::path::{Path, PathBuf};

use crate::process::{Run, cargo, command, say};
use crate::site::{self, Effort};
use crate::{Result, lint, paths, setup};

/// `cargo xtask test`.
pub fn run() -> Result {
    site::build_dist(Effort::Full)?;
    lint::after_build()?;

    say("Running the Rust tests");
    cargo("test --workspace --all-features").run()?;

    let chromium = setup::chromium::get()?;
    say(&format!("Running the browser and package tests with {}", chromium.display()));
    command("node")
        .args(["--test", "--test-concurrency=2", "--test-reporter=spec"])
        .args(test_files()?)
        .env("CHROMIUM", chromium)
        .run()?;

    say("Everything passed");
    Ok(())
}

/// `tests/*.test.mjs`. Node 20 does not expand patterns itself.
fn test_files() -> Result<Vec<PathBuf>> {
    let mut files = Vec::new();
    for entry in fs::read_dir(paths::root().join("tests"))? {
        let name = entry?.file_name();
        if name.to_string_lossy().ends_with(".test.mjs") {
            files.push(Path::new("tests").join(name));
        }
    }
    if files.is_empty() {
        return Err("no file matches tests/*.test.mjs".into());
    }
    files.sort();
    Ok(files)
}
