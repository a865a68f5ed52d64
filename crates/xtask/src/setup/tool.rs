//! Trunk, wasm-bindgen and mdBook: programs that are written in Rust, and so can be built if need be.

use std::fs;
use std::path::{Path, PathBuf};

use crate::process::{Run, cargo, command, say};
use crate::{Result, paths};

/// Gets Trunk, and gives its path.
pub fn trunk() -> Result<PathBuf> {
    Tool {
        program: "trunk",
        version: "0.21.14",
        takes_later: true,
        conda_package: Some("trunk"),
        // Not `--locked`: that lockfile's libdeflate-sys does not compile with GCC 16.
        cargo_install: "trunk@0.21.14 --debug --no-default-features",
    }
    .get()
}

/// Gets a wasm-bindgen program that matches the library in `Cargo.lock`, and gives its path.
pub fn wasm_bindgen() -> Result<PathBuf> {
    let lock = fs::read_to_string(paths::root().join("Cargo.lock"))?;
    Tool {
        program: "wasm-bindgen",
        version: locked_version(&lock, "wasm-bindgen").ok_or("Cargo.lock has no wasm-bindgen")?,
        takes_later: false,
        conda_package: None,
        cargo_install: "--path tools/wasm-bindgen --locked --target-dir target/tools",
    }
    .get()
}

/// Gets mdBook, for `hosts`, and gives its path.
pub fn mdbook() -> Result<PathBuf> {
    Tool {
        program: "mdbook",
        version: "0.5.2",
        takes_later: false,
        conda_package: Some("mdbook"),
        cargo_install: "mdbook@0.5.2 --locked --debug",
    }
    .get()
}

struct Tool<'a> {
    program: &'a str,
    version: &'a str,
    /// Whether a later version will do.
    takes_later: bool,
    /// Its name on conda-forge, if it is there.
    conda_package: Option<&'a str>,
    /// The arguments with which `cargo install` builds it.
    cargo_install: &'a str,
}

impl Tool<'_> {
    /// Looks on `PATH`, then in the cache, then for a prebuilt copy, and builds it as a last resort.
    fn get(&self) -> Result<PathBuf> {
        let Self { program, version, .. } = self;
        if let Some(found) = self.find_in(&paths::search_path()) {
            return Ok(found);
        }
        let prefix = paths::tool_cache()?.join(format!("{program}-{version}"));
        // Conda uses the second folder on Windows.
        let cached = || self.find_in(&[prefix.join("bin"), prefix.join("Library/bin")]);
        if let Some(found) = cached() {
            return Ok(found);
        }
        self.try_prebuilt(&prefix);
        if let Some(found) = cached() {
            return Ok(found);
        }
        self.build(&prefix)?;
        let failure = || format!("{} has no {program} {version} that runs", prefix.display());
        Ok(cached().ok_or_else(failure)?)
    }

    /// The first copy in `folders` that runs and has a version that will do.
    fn find_in(&self, folders: &[PathBuf]) -> Option<PathBuf> {
        folders.iter().filter_map(|folder| paths::program_in(folder, self.program)).find(|path| {
            let banner = command(path).arg("--version").read().unwrap_or_default();
            banner.split_whitespace().any(|word| self.accepts(word.trim_start_matches('v')))
        })
    }

    fn accepts(&self, version: &str) -> bool {
        version == self.version || self.takes_later && numbers(version) > numbers(self.version)
    }

    /// Installs conda-forge's build, or else its makers' own, if there is a client for either.
    fn try_prebuilt(&self, prefix: &Path) {
        let Self { conda_package: Some(package), version, .. } = self else { return };
        let mut install;
        if let Some(conda) = ["micromamba", "mamba", "conda"].into_iter().find_map(paths::on_path) {
            install = command(conda);
            install.args(["create", "--yes", "--override-channels", "--channel", "conda-forge"]);
            install.arg(format!("{package}=={version}")).arg("--prefix");
        } else if paths::on_path("cargo-binstall").is_some() {
            install = cargo(&format!("binstall {package}@{version} --no-confirm"));
            install.args(["--strategies", "crate-meta-data", "--root"]);
        } else {
            return;
        }
        say(&format!("Getting a prebuilt {package} {version} into {}", prefix.display()));
        if install.arg(prefix).read().is_err() {
            say("No prebuilt copy could be had");
        }
    }

    fn build(&self, prefix: &Path) -> Result {
        let Self { program, version, cargo_install, .. } = self;
        say(&format!("Building {program} {version} into {} (slow, but once)", prefix.display()));
        cargo(&format!("install --force {cargo_install} --root")).arg(prefix).run().map_err(
            |error| {
                let advice = "Building it needs a recent Rust and access to crates.";
                format!("{error}\n{advice} Or put your own {program} {version} on PATH.").into()
            },
        )
    }
}

/// The numbers that a version starts with: `0.22.0-beta.1` gives 0, 22 and 0.
fn numbers(version: &str) -> Vec<u32> {
    version.split(['.', '-']).map_while(|part| part.parse().ok()).collect()
}

/// The version of `package` in the text of a `Cargo.lock`.
fn locked_version<'a>(lock: &'a str, package: &str) -> Option<&'a str> {
    let name = format!("name = \"{package}\"");
    let next_line = lock.lines().skip_while(|line| *line != name).nth(1)?;
    next_line.strip_prefix("version = \"")?.strip_suffix('"')
}

#[cfg(test)]
mod tests {
    use super::{locked_version, numbers};

    #[test]
    fn finds_a_locked_version_by_its_whole_name() {
        let lock = "name = \"ab\"\nversion = \"1.0.0\"\n\nname = \"a\"\r\nversion = \"0.2.3\"\r\n";
        assert_eq!(locked_version(lock, "a"), Some("0.2.3"));
        assert_eq!(locked_version(lock, "b"), None);
    }

    #[test]
    fn versions_compare_by_their_numbers() {
        assert!(numbers("0.22.0-beta.1") > numbers("0.21.14"));
        assert!(numbers("0.21.9") < numbers("0.21.14"));
        assert!(numbers("trunk") < numbers("0.21.14"));
    }

    #[test]
    fn the_slim_wasm_bindgen_matches_the_library() {
        let tool = include_str!("../../../../tools/wasm-bindgen/Cargo.lock");
        let library = locked_version(include_str!("../../../../Cargo.lock"), "wasm-bindgen");
        for package in ["slim-wasm-bindgen", "wasm-bindgen-cli-support"] {
            assert_eq!(locked_version(tool, package), library);
        }
    }
}
