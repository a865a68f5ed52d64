//! Node, and the packages in `package-lock.json`.

use std::path::Path;
use std::process::Command;

use crate::process::{Run, command, say};
use crate::{Result, paths};

const OLDEST_NODE: u32 = 20;

/// Installs the npm packages, unless they are all there at the right versions.
pub fn packages() -> Result {
    check_node()?;
    if npm("ls")?.read().is_ok() {
        return Ok(());
    }
    say("Installing the npm packages");
    // None of them needs its scripts, and this package's `prepare` would start another build.
    npm("ci")?.args(["--ignore-scripts", "--no-audit", "--no-fund"]).run().map_err(|error| {
        format!("{error}\nCheck that npm can reach its registry, with `npm ping`.").into()
    })
}

/// A command for a script inside `node_modules`, from arguments separated by spaces.
pub fn program(script: &str, arguments: &str) -> Command {
    let mut node = command("node");
    node.arg(Path::new("node_modules").join(script)).args(arguments.split_whitespace());
    node
}

fn npm(action: &str) -> Result<Command> {
    let mut npm = command(paths::on_path("npm").ok_or("npm is not on PATH; it comes with Node")?);
    // An npm that is running `prepare` hands its own settings down, so overrule them.
    npm.args([action, "--include=dev", "--global=false", "--dry-run=false"]);
    Ok(npm)
}

fn check_node() -> Result {
    let advice = format!("Install Node {OLDEST_NODE} or later, and put it on PATH.");
    let version =
        command("node").arg("--version").read().map_err(|error| format!("{error}\n{advice}"))?;
    let major = version.trim_start_matches('v').split('.').next();
    match major.and_then(|major| major.parse().ok()) {
        Some(OLDEST_NODE..) => Ok(()),
        _ => Err(format!("Node {version} is too old.\n{advice}").into()),
    }
}
