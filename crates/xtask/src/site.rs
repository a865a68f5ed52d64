//! `build` and `serve`: both get Trunk and call it. `Trunk.toml` and `index.html` say the rest.

use std::env;
use std::net::{Ipv4Addr, TcpListener};
use std::process::Command;

use crate::process::{Run, command, say};
use crate::setup::{rust, tool};
use crate::{Result, paths, unexpected};

const DEFAULT_PORT: u16 = 8080;

/// How hard a build works to make the wasm small. It behaves the same either way.
#[derive(Clone, Copy, PartialEq)]
pub enum Effort {
    /// Compiles incrementally, and skips wasm-opt and the slow compression.
    Quick,
    /// As released.
    Full,
}

/// `cargo xtask build`.
pub fn build(arguments: &[&str]) -> Result {
    match arguments {
        [] => build_dist(Effort::Full),
        ["--quick"] => build_dist(Effort::Quick),
        _ => Err(unexpected(arguments)),
    }
}

/// `cargo xtask serve`.
pub fn serve(arguments: &[&str]) -> Result {
    let port = free_port(arguments)?;
    beside_dist("serve", "served-site")?.arg(format!("--port={port}")).run()
}

/// Builds the site and the library into `dist/`.
pub fn build_dist(effort: Effort) -> Result {
    let mut trunk = trunk("build")?;
    say("Building dist/");
    trunk.args((effort == Effort::Full).then_some("--release")).run()
}

/// Brings the wasm's TypeScript types up to date. That takes a build, but leaves `dist/` alone.
pub fn generate_types() -> Result {
    say("Building the wasm for its types");
    beside_dist("build", "scratch-site")?.run()
}

/// A quick build is not fit to release, so one that nobody asked for is kept out of `dist/`.
fn beside_dist(action: &str, folder: &str) -> Result<Command> {
    let mut trunk = trunk(action)?;
    trunk.arg("--dist").arg(paths::target()?.join(folder));
    Ok(trunk)
}

fn trunk(action: &str) -> Result<Command> {
    rust::wasm_target()?;
    let mut trunk = command(tool::trunk()?);
    // Trunk would download wasm-bindgen from GitHub, which not every machine can reach.
    let mut folders = paths::search_path();
    folders.splice(..0, tool::wasm_bindgen()?.parent().map(Into::into));
    trunk.env("PATH", env::join_paths(folders)?).args([action, "--skip-version-check"]);
    // Trunk refuses the usual `NO_COLOR=1`.
    if paths::variable("NO_COLOR").is_some() {
        trunk.env("NO_COLOR", "true");
    }
    Ok(trunk)
}

/// The port that was asked for. It is tried now, so that a clash does not wait for the build.
fn free_port(arguments: &[&str]) -> Result<u16> {
    let port = match arguments {
        [] => DEFAULT_PORT,
        ["--port", text] => (text.parse().ok().filter(|&port| port != 0))
            .ok_or_else(|| format!("the port must be from 1 to 65535, not `{text}`"))?,
        _ => return Err(unexpected(arguments)),
    };
    TcpListener::bind((Ipv4Addr::LOCALHOST, port)).map_err(|error| {
        format!("cannot serve on port {port}: {error}\nChoose another with `--port N`.")
    })?;
    Ok(port)
}
