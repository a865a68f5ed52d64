//! The part of wasm-bindgen's command line that Trunk uses, over wasm-bindgen's own library.
//!
//! The whole `wasm-bindgen-cli` crate also builds a test runner and an HTTP client, which take
//! minutes. `cargo xtask` builds this instead, and puts it on Trunk's `PATH`.

use std::error::Error;

use wasm_bindgen_cli_support::Bindgen;

fn main() -> Result<(), Box<dyn Error>> {
    let mut bindgen = Bindgen::new();
    bindgen.typescript(true).omit_default_module_path(false);
    let mut output = None;
    for argument in std::env::args().skip(1) {
        match argument.split_once('=').unwrap_or((&argument, "")) {
            ("--version", _) => {
                println!("wasm-bindgen {}", env!("CARGO_PKG_VERSION"));
                return Ok(());
            }
            ("--out-dir", folder) => output = Some(folder.to_owned()),
            ("--out-name", name) => _ = bindgen.out_name(name),
            ("--target", "web") => _ = bindgen.web(true)?,
            (flag, _) if flag.starts_with("--") => {
                return Err(format!("`{argument}` needs the whole wasm-bindgen-cli").into());
            }
            _ => _ = bindgen.input_path(&argument),
        }
    }
    Ok(bindgen.generate(output.ok_or("`--out-dir=FOLDER` is missing")?)?)
}
