//! Running other programs, and saying what is going on.

use std::ffi::OsStr;
use std::path::{self, Path};
use std::process::Command;

use crate::{Result, paths};

/// Announces a step.
pub fn say(step: &str) {
    eprintln!("==> {step}");
}

/// A command that runs at the top of the repository.
pub fn command(program: impl AsRef<OsStr>) -> Command {
    let mut command = Command::new(program);
    command.current_dir(paths::root());
    // A relative target folder would move with the working folder.
    if let Some(Ok(target)) = paths::variable("CARGO_TARGET_DIR").map(path::absolute) {
        command.env("CARGO_TARGET_DIR", target);
    }
    command
}

/// A Cargo command, from arguments separated by spaces.
pub fn cargo(arguments: &str) -> Command {
    let mut cargo = command("cargo");
    cargo.args(arguments.split_whitespace());
    cargo
}

/// A command for a script inside `node_modules`, from arguments separated by spaces.
pub fn npm_program(script: &str, arguments: &str) -> Command {
    let mut node = command("node");
    node.arg(Path::new("node_modules").join(script)).args(arguments.split_whitespace());
    node
}

/// Two ways to run a [`Command`] that treat its failure as an error.
pub trait Run {
    /// Runs it with its output on show.
    fn run(&mut self) -> Result;

    /// Runs it quietly, and gives what it printed, trimmed.
    fn read(&mut self) -> Result<String>;
}

impl Run for Command {
    fn run(&mut self) -> Result {
        let status = self.status().map_err(|error| failure(self, error))?;
        if status.success() { Ok(()) } else { Err(failure(self, status).into()) }
    }

    fn read(&mut self) -> Result<String> {
        let output = self.output().map_err(|error| failure(self, error))?;
        if !output.status.success() {
            return Err(failure(self, String::from_utf8_lossy(&output.stderr).trim()).into());
        }
        Ok(String::from_utf8_lossy(&output.stdout).trim().to_owned())
    }
}

fn failure(command: &Command, reason: impl std::fmt::Display) -> String {
    let program = Path::new(command.get_program()).file_name();
    let words: Vec<_> =
        program.into_iter().chain(command.get_args()).map(OsStr::to_string_lossy).collect();
    format!("`{}` failed ({reason})", words.join(" "))
}
