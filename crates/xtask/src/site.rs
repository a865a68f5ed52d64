//! `build` and `serve`. Both run Trunk, whose hook (`www/bundle`) makes the files that ship.

use std::env;
use std::net::{Ipv4Addr, TcpListener};
use std::path::{Path, PathBuf};
use std::process::Command;

use crate::process::{Run, cargo, command, say};
use crate::{Result, paths, setup, unexpected};

const DEFAULT_PORT: u16 = 8080;

/// How hard a build works to make the wasm small. It behaves the same either way.
#[derive(Clone, Copy)]
pub enum Effort {
    /// Skips wasm-opt and the slow compression.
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
    let port = match arguments {
        [] => DEFAULT_PORT,
        ["--port", text] => (text.parse().ok().filter(|&port| port != 0))
            .ok_or_else(|| format!("the port must be from 1 to 65535, not `{text}`"))?,
        _ => return Err(unexpected(arguments)),
    };
    // Trunk would find this out only after the build.
    TcpListener::bind((Ipv4Addr::LOCALHOST, port)).map_err(|error| {
        format!("cannot serve on port {port}: {error}\nChoose another with `--port N`.")
    })?;

    // The served page has a reloading script added, so it is kept out of dist/.
    let mut trunk = trunk("serve", Effort::Quick, &paths::target()?.join("served-site"))?;
    say(&format!("Building the site, then serving it at http://127.0.0.1:{port}/"));
    trunk.args(["--port", &port.to_string()]).run()
}

/// Builds the site and the library into `dist/`.
pub fn build_dist(effort: Effort) -> Result {
    let mut trunk = trunk("build", effort, &paths::root().join("dist"))?;
    say("Building dist/");
    trunk.run()
}

/// Brings the wasm's TypeScript types up to date. That takes a build, but leaves `dist/` alone.
pub fn generate_types() -> Result {
    let mut trunk = trunk("build", Effort::Quick, &paths::target()?.join("scratch-site"))?;
    say("Building the wasm for its types");
    trunk.run()
}

/// Gets everything that Trunk needs, and gives the command that writes the site to `output`.
fn trunk(action: &str, effort: Effort, output: &Path) -> Result<Command> {
    setup::npm::packages()?;
    setup::rust::wasm_target()?;
    // Offline, Trunk uses the tools chosen here, but then it downloads no crates either.
    cargo("fetch").run()?;
    let wasm_bindgen = setup::tool::wasm_bindgen()?;
    let folders = wasm_bindgen.parent().map(Path::to_owned).into_iter().chain(paths::search_path());

    let mut trunk = command(setup::tool::trunk()?);
    trunk.args([action, "--offline", "--skip-version-check", "--dist"]).arg(output);
    trunk.env("PATH", env::join_paths(folders)?);
    trunk.env("CARGO_ENCODED_RUSTFLAGS", rustflags()?.join("\x1f"));
    trunk.env("NQUEENS_BUILD", if matches!(effort, Effort::Quick) { "quick" } else { "full" });
    // Trunk refuses the customary NO_COLOR=1.
    if env::var_os("NO_COLOR").is_some() {
        trunk.env("NO_COLOR", "true");
    }
    Ok(trunk)
}

/// Compiler flags that keep this computer's folders out of the wasm's panic messages.
///
/// They replace the flags in `.cargo/config.toml`, so they include those too.
fn rustflags() -> Result<Vec<String>> {
    let sysroot = PathBuf::from(command("rustc").args(["--print", "sysroot"]).read()?);
    let folders = [
        (paths::root(), "."),
        (paths::target()?, "target"),
        (paths::cargo_home()?, "cargo"),
        (sysroot, "rust"),
    ];
    let mut flags = vec!["-Ctarget-feature=+simd128".to_owned()];
    flags.extend(folders.map(|(from, to)| format!("--remap-path-prefix={}={to}", from.display())));
    Ok(flags)
}
