//! Optional parts of the Rust toolchain, from rustup.

use std::path::Path;

use crate::Result;
use crate::process::{Run, cargo, command, say};

/// The target that the browser's code is compiled for.
pub const WASM_TARGET: &str = "wasm32-unknown-unknown";

/// Gets the standard library for [`WASM_TARGET`].
pub fn wasm_target() -> Result {
    let library =
        command("rustc").args(["--print", "target-libdir", "--target", WASM_TARGET]).read()?;
    if Path::new(&library).is_dir() { Ok(()) } else { add("target", WASM_TARGET) }
}

/// Gets the component called `name`, which provides `cargo <subcommand>`.
pub fn component(name: &str, subcommand: &str) -> Result {
    if cargo(subcommand).arg("--version").read().is_ok() { Ok(()) } else { add("component", name) }
}

fn add(kind: &str, name: &str) -> Result {
    say(&format!("Installing Rust's {name} {kind}"));
    command("rustup").args([kind, "add", name]).run().map_err(|error| {
        format!("{error}\nIf your Rust is not from rustup, get {name} from where you got Rust.")
            .into()
    })
}
