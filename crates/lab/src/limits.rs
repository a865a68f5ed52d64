//! How much a program may ask of the lab. Work is counted, so that a slow computer changes nothing.

use crate::Language;

/// Characters in a program.
pub const SOURCE: usize = 100_000;
/// Characters in a log.
pub const LOG: usize = 1_000_000;
/// Characters kept from the start of what one run prints.
pub const OUTPUT: usize = 1_000_000;
/// Calls and turns of loops at sizes 1 to 3, where a search by chance never ends.
pub const SMALL_WORK: u64 = 20_000;
/// Steps kept of one run.
pub const STEPS: usize = 250_000;
/// Entries in a trace of every variable, for finding the board.
pub const SURVEY_ENTRIES: usize = 60_000;
/// The same, for a run that was stopped. An endless loop shows all that it has to show early on.
pub const STALLED_ENTRIES: usize = 20_000;
/// Entries in a trace of the board.
pub const RECORDING_ENTRIES: usize = 1_000_000;
/// Steps of a run that is recorded line by line.
pub const LINES: usize = 50_000;
/// The largest board for that.
pub const LINES_SIZE: usize = 8;
/// Characters in a program for which an edit is sought.
pub const EDITED_SOURCE: usize = 20_000;
/// Single edits that are tried, and then pairs.
pub const EDITS: usize = 1_500;
/// Seconds after which no further edit is tried. Only this limit depends on the computer.
pub const FIX_SECONDS: f64 = 60.0;
/// Calls and turns of loops in a run whose placements are counted.
pub const COSTED_WORK: u64 = 400_000;

/// Calls and turns of loops in one run.
pub fn work(language: Language) -> u64 {
    language.most_work()
}
