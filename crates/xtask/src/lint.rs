//! `lint`: formatting, lints and types, for the Rust, the web sources and the Python.

use std::process::Command;

use crate::process::{Run, cargo, command, npm_program, say};
use crate::setup::rust::{self, WASM_TARGET};
use crate::{Result, site};

/// `cargo xtask lint`.
pub fn run() -> Result {
    site::generate_types()?;
    after_build()
}

/// Runs every check, even after one fails, so that one run shows all there is to mend.
///
/// A build must come first: it installs the npm tools and writes the wasm's types.
pub fn after_build() -> Result {
    rust::component("rustfmt", "fmt")?;
    rust::component("clippy", "clippy")?;

    let browser_crates =
        "-p nqueens-core -p nqueens-view -p nqueens-wasm -p nqueens-lab-wasm -p nqueens-java";
    let checks = [
        ("rustfmt", cargo("fmt --all --check")),
        ("rustfmt for fuzz/", cargo("fmt --check --manifest-path fuzz/Cargo.toml")),
        ("rustfmt for tools/", cargo("fmt --check --manifest-path tools/wasm-bindgen/Cargo.toml")),
        ("Clippy", cargo("clippy --workspace --all-targets --all-features -- -D warnings")),
        (
            "Clippy for wasm",
            cargo(&format!("clippy {browser_crates} --target {WASM_TARGET} -- -D warnings")),
        ),
        ("Biome", npm_program("@biomejs/biome/bin/biome", "check --error-on-warnings")),
        ("TypeScript", npm_program("typescript/bin/tsc", "--project www")),
        ("Ruff", node_script("tools/ruff.mjs")),
        ("Pyright", npm_program("pyright/index.js", "--project www/lab/python")),
    ];

    let mut failed = Vec::new();
    for (name, mut check) in checks {
        say(&format!("Checking with {name}"));
        if let Err(error) = check.run() {
            eprintln!("{error}");
            failed.push(name);
        }
    }
    if failed.is_empty() {
        return Ok(());
    }
    let advice = "`cargo fmt` and `npx biome check --write` mend formatting.";
    Err(format!("these checks failed: {}\n{advice}", failed.join(", ")).into())
}

fn node_script(path: &str) -> Command {
    let mut node = command("node");
    node.arg(path);
    node
}
