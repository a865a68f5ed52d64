//! Where things are on this computer.

use std::env;
use std::path::{Path, PathBuf};

use crate::Result;

/// The top of the repository.
pub fn root() -> PathBuf {
    // Checkouts that share a target folder can share this binary, so ask Cargo at run time.
    let xtask = variable("CARGO_MANIFEST_DIR").unwrap_or_else(|| env!("CARGO_MANIFEST_DIR").into());
    xtask.ancestors().nth(2).expect("this crate is in crates/xtask").to_owned()
}

/// Cargo's target folder, however it was configured: this program runs from its `debug` folder.
pub fn target() -> Result<PathBuf> {
    let program = env::current_exe()?;
    Ok(program.ancestors().nth(2).ok_or("run this as `cargo xtask`")?.to_owned())
}

/// Where installed tools are kept. It is outside the repository, so that every clone shares it.
pub fn tool_cache() -> Result<PathBuf> {
    let caches = match variable("XDG_CACHE_HOME").or_else(|| variable("LOCALAPPDATA")) {
        Some(folder) => folder,
        None if cfg!(target_os = "macos") => home()?.join("Library/Caches"),
        None => home()?.join(".cache"),
    };
    Ok(caches.join("n-queens-visualiser"))
}

/// The folders of `PATH`, in order.
pub fn search_path() -> Vec<PathBuf> {
    env::split_paths(&env::var_os("PATH").unwrap_or_default()).collect()
}

/// The first program called `name` on `PATH`.
pub fn on_path(name: &str) -> Option<PathBuf> {
    search_path().iter().find_map(|folder| program_in(folder, name))
}

/// The program called `name` in `folder`, with whatever ending the system gives programs.
pub fn program_in(folder: &Path, name: &str) -> Option<PathBuf> {
    let endings: &[&str] = if cfg!(windows) { &[".exe", ".cmd"] } else { &[""] };
    endings.iter().map(|ending| folder.join(format!("{name}{ending}"))).find(|path| path.is_file())
}

/// The path in an environment variable, unless it is unset or empty.
pub fn variable(name: &str) -> Option<PathBuf> {
    env::var_os(name).filter(|value| !value.is_empty()).map(PathBuf::from)
}

fn home() -> Result<PathBuf> {
    Ok(env::home_dir().ok_or("cannot find your home folder; set HOME")?)
}
