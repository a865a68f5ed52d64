//! A browser for the tests and the benchmarks. Any recent Chromium or Chrome will do.

use std::path::{self, Path, PathBuf};

use crate::process::{Run, command, npm_program, say};
use crate::{Result, paths};

/// The headless shell comes first, as it opens a page in a fraction of the time.
const NAMES: [&str; 5] =
    ["chromium-headless-shell", "chromium", "chromium-browser", "google-chrome", "chrome"];

/// Gets a Chromium, and gives its path. The npm packages must be installed first.
pub fn get() -> Result<PathBuf> {
    if let Some(chosen) = paths::variable("CHROMIUM") {
        let found = chosen.to_str().and_then(paths::on_path).unwrap_or(path::absolute(&chosen)?);
        if !runs(&found) {
            return Err(format!("CHROMIUM is `{}`, which does not run", chosen.display()).into());
        }
        return Ok(found);
    }
    if let Some(found) = find() {
        return Ok(found);
    }
    for install in [install_with_apt, install_with_playwright] {
        if let Err(error) = install() {
            eprintln!("{error}");
        }
        if let Some(found) = find() {
            return Ok(found);
        }
    }
    Err("could not get a Chromium that runs.\nInstall Chromium or Chrome (on Debian, \
         `sudo apt-get install chromium`). If it is not on PATH, set CHROMIUM to its path."
        .into())
}

fn find() -> Option<PathBuf> {
    let on_path = NAMES.into_iter().filter_map(paths::on_path);
    let mut installed = on_path.chain(usual_places());
    installed.find(|path| runs(path)).or_else(|| playwright_copy().filter(|path| runs(path)))
}

/// Where macOS and Windows keep browsers, which is not on `PATH`.
fn usual_places() -> Vec<PathBuf> {
    let mut places = vec![
        PathBuf::from("/Applications/Chromium.app/Contents/MacOS/Chromium"),
        PathBuf::from("/Applications/Google Chrome.app/Contents/MacOS/Google Chrome"),
    ];
    let windows_folders = ["ProgramFiles", "ProgramFiles(x86)", "LOCALAPPDATA"];
    for folder in windows_folders.into_iter().filter_map(paths::variable) {
        places.push(folder.join(r"Google\Chrome\Application\chrome.exe"));
        places.push(folder.join(r"Microsoft\Edge\Application\msedge.exe"));
    }
    places
}

/// Where Playwright keeps the browser that it downloads.
fn playwright_copy() -> Option<PathBuf> {
    let script = "require('playwright-core').chromium.executablePath()";
    command("node").args(["--print", script]).read().ok().map(PathBuf::from)
}

/// Weeds out stubs, and copies that lack a library. On Windows, asking would open a window.
fn runs(browser: &Path) -> bool {
    browser.is_file() && (cfg!(windows) || command(browser).arg("--version").read().is_ok())
}

/// Installs Debian's package when run as root, as in a container. It never asks for a password.
fn install_with_apt() -> Result {
    let is_root = || command("id").arg("-u").read().is_ok_and(|id| id == "0");
    if paths::on_path("apt-get").is_none() || !is_root() {
        return Ok(());
    }
    say("Installing Chromium with apt-get");
    // One unreachable source fails the update, though the others may have what is needed.
    if let Err(error) = command("apt-get").args(["update", "-qq"]).run() {
        eprintln!("{error}");
    }
    command("apt-get")
        .args([
            "install",
            "-qq",
            "--no-install-recommends",
            "chromium-headless-shell",
            "fonts-liberation",
        ])
        .env("DEBIAN_FRONTEND", "noninteractive")
        .run()
}

fn install_with_playwright() -> Result {
    say("Downloading Playwright's Chromium into its cache");
    npm_program("playwright-core/cli.js", "install --no-shell chromium").run()
}
