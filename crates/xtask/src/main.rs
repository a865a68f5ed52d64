//! The project's commands, run as `cargo xtask <command>`.
//!
//! Each command gets the tools it needs first (see [`setup`]), so a fresh clone needs only
//! rustup, Node and a linker. To add a command, add a row to [`TASKS`].

mod bench;
mod browsers;
mod hosts;
mod lint;
mod listings;
mod paths;
mod process;
mod setup;
mod site;
mod slips;
mod test;

use std::process::ExitCode;

/// Errors here are only ever shown to a person, so most are plain sentences.
type Result<T = ()> = std::result::Result<T, Box<dyn std::error::Error>>;

/// One command.
struct Task {
    name: &'static str,
    /// The arguments it takes, as the help shows them. Empty if it takes none.
    arguments: &'static str,
    summary: &'static str,
    run: fn(&[&str]) -> Result,
}

const TASKS: &[Task] = &[
    Task {
        name: "serve",
        arguments: "[--port N]",
        summary: "Serve the site on this computer, rebuilding it on every change",
        run: site::serve,
    },
    Task {
        name: "build",
        arguments: "[--quick]",
        summary: "Leave the release files in dist/; --quick makes larger ones in seconds",
        run: site::build,
    },
    Task {
        name: "lint",
        arguments: "",
        summary: "Run rustfmt, Clippy, Biome, tsc, Ruff and Pyright",
        run: |_| lint::run(),
    },
    Task {
        name: "test",
        arguments: "",
        summary: "Build, lint, and run the Rust tests and the browser tests",
        run: |_| test::run(),
    },
    Task {
        name: "browsers",
        arguments: "[NAME]",
        summary: "Build, and try every mode in chromium, firefox and webkit, or in one",
        run: browsers::run,
    },
    Task {
        name: "hosts",
        arguments: "[GROUP]",
        summary: "Try the element in real hosts; a group is sites, notebooks, apps or git",
        run: hosts::run,
    },
    Task {
        name: "listings",
        arguments: "",
        summary: "Run the Code panel's programs in all four languages; needs java and c++",
        run: |_| listings::run(),
    },
    Task {
        name: "slips",
        arguments: "[ARGUMENTS]",
        summary: "Hold the lab to CPython and Node, on programs with generated mistakes",
        run: slips::run,
    },
    Task {
        name: "bench",
        arguments: "[ARGUMENTS]",
        summary: "Build, and run the benchmarks",
        run: bench::run,
    },
];

fn main() -> ExitCode {
    let words: Vec<String> = std::env::args().skip(1).collect();
    match dispatch(&words.iter().map(String::as_str).collect::<Vec<_>>()) {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("error: {error}");
            ExitCode::FAILURE
        }
    }
}

fn dispatch(words: &[&str]) -> Result {
    match words {
        [] | ["help" | "--help" | "-h"] => {
            println!("{}", help());
            Ok(())
        }
        [name, arguments @ ..] => match TASKS.iter().find(|task| task.name == *name) {
            None => Err(format!("there is no command `{name}`\n\n{}", help()).into()),
            Some(task) if task.arguments.is_empty() && !arguments.is_empty() => {
                Err(unexpected(arguments))
            }
            Some(task) => (task.run)(arguments),
        },
    }
}

/// The error for arguments that a command does not take.
fn unexpected(arguments: &[&str]) -> Box<dyn std::error::Error> {
    format!("did not expect `{}`\n\n{}", arguments.join(" "), help()).into()
}

fn help() -> String {
    let rows = TASKS.iter().map(|task| {
        let usage = format!("{} {}", task.name, task.arguments);
        format!("\n  {usage:<20}{}", task.summary)
    });
    format!("Usage: cargo xtask <command>\n{}", rows.collect::<String>())
}
