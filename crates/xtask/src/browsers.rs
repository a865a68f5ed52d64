//! `browsers`: the golden traces and the main flow of every mode, in each of the three engines.

use std::path::PathBuf;
use std::process::Command;

use crate::process::{Run, command, say};
use crate::site::{self, Effort};
use crate::{Result, paths, setup, unexpected};

const ENGINES: [&str; 3] = ["chromium", "firefox", "webkit"];

/// `cargo xtask browsers`. It tries every engine, even after one has failed.
pub fn run(arguments: &[&str]) -> Result {
    let engines = match arguments {
        [] => &ENGINES,
        [name] if ENGINES.contains(name) => arguments,
        _ => return Err(unexpected(arguments)),
    };
    site::build_dist(Effort::Full)?;

    let mut failed = Vec::new();
    for &engine in engines {
        say(&format!("Testing in {engine}"));
        if let Err(error) = test_in(engine) {
            eprintln!("{error}");
            failed.push(engine);
        }
    }
    if !failed.is_empty() {
        return Err(format!("the tests did not pass in {}", failed.join(", ")).into());
    }
    say(&format!("Everything passed in {}", engines.join(", ")));
    Ok(())
}

fn test_in(engine: &str) -> Result {
    let mut node = match engine {
        "firefox" => node_for_firefox()?,
        "webkit" => node_for_webkit()?,
        _ => node_with("CHROMIUM", setup::chromium::get()?),
    };
    node.args(["--test-reporter=spec", "tests/browsers/flows.mjs"]).env("ENGINE", engine).run()
}

fn node_with(variable: &str, program: PathBuf) -> Command {
    let mut node = command("node");
    node.env(variable, program);
    node
}

/// geckodriver finds Firefox by itself, and says so if it cannot.
fn node_for_firefox() -> Result<Command> {
    let prefix = paths::tool_cache()?.join("geckodriver");
    let cached = || paths::program_in(&prefix.join("bin"), "geckodriver");
    let driver = paths::on_path("geckodriver").or_else(cached).ok_or_else(|| {
        format!(
            "This needs Firefox (on Debian, `sudo apt-get install firefox-esr`) and geckodriver.\n\
             Put geckodriver on PATH, or run `micromamba create -c conda-forge -p {} geckodriver`.",
            prefix.display()
        )
    })?;
    Ok(node_with("WEBDRIVER", driver))
}

/// WebKitGTK has no headless mode, so it gets a virtual screen.
fn node_for_webkit() -> Result<Command> {
    let advice = "This needs Linux, with WebKitWebDriver and xvfb-run on PATH.\n\
                  On Debian, run `sudo apt-get install webkit2gtk-driver xvfb xauth`.";
    let driver = paths::on_path("WebKitWebDriver").ok_or(advice)?;
    let mut node = command(paths::on_path("xvfb-run").ok_or(advice)?);
    node.args(["--auto-servernum", "--server-args=-screen 0 1400x1100x24", "node"]);
    node.env("WEBDRIVER", driver);
    Ok(node)
}
