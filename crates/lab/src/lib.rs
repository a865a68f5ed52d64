//! Judges a learner's N-Queens program, finds its board, and explains where it goes wrong.
//!
//! Nothing here runs a program, or knows its language. A [`Host`] passes jobs to a runner in the
//! sandbox, and whatever comes back is untrusted. [`examine`] has `tidy` take off what was pasted
//! along with the text. A `log` is then read, and a program goes through these stages:
//!
//! 1. `launch` lists the ways to start the program at a chosen size.
//! 2. `verdict` runs it unwatched at each size, and judges what `answer` reads from each run.
//! 3. `board` watches every variable on a small size, and picks the one that behaves like a board.
//! 4. `steps` turns that board's history into a run that the timeline can play.
//! 5. Only if something was amiss, `cause` looks in that run for the reason.
//! 6. On request, `fix` finds an edit that mends it, or `costs` says what a right one costs.
//!
//! Squares are kept as the core keeps them, with `col` as the line that is being filled. They are
//! turned for a program that fills rows only as they leave, in `finding` and `recording`.

mod answer;
mod board;
mod cause;
mod coding;
mod costs;
mod examination;
mod finding;
mod fix;
mod goal;
mod label;
mod language;
mod launch;
mod limits;
mod lines;
mod log;
mod phrase;
mod program;
#[allow(missing_docs, reason = "a field that its name explains has no comment")]
pub mod protocol;
mod puzzle;
mod recording;
mod remark;
mod session;
mod steps;
mod tidy;
mod trace;
mod value;
mod verdict;

pub use examination::{Examination, Request, Summary, Verdict};
pub use goal::Goal;
pub use language::Language;
pub use lines::{Order, Plan, Scene, Stepper};
pub use recording::Recording;
pub use session::{Host, News};
pub use tidy::Tidied;

use finding::{Cause, Doubt, Finding};
use language::Guess;
use phrase::phrase;

/// Examines a program or a log. There is a result for any text, however broken.
pub async fn examine(request: &Request, host: &mut impl Host) -> Examination {
    let language_of = |text: &str| request.language.unwrap_or_else(|| Guess::of(text).language());
    let tidied = Tidied::of(&request.source, language_of);
    let mut examination = examine_tidy(&tidied.text(), request, host).await;
    examination.remarks.splice(..0, tidied.remarks());
    if let Some(fix) = &mut examination.fix {
        fix.follow(&request.source, |text| Tidied::of(text, language_of));
    }
    examination
}

async fn examine_tidy(source: &str, request: &Request, host: &mut impl Host) -> Examination {
    let guess = Guess::of(source);
    let language = request.language.unwrap_or(guess.language());
    let most = if language == Language::Log { limits::LOG } else { limits::SOURCE };
    let refusal = match guess {
        _ if source.trim().is_empty() => {
            Some(Cause::Unclear(Doubt::NoAnswer, phrase!("lab-empty")))
        }
        _ if source.chars().count() > most => Some(Cause::TooLong { most }),
        Guess::Foreign(name) if language == Language::Log => Some(Cause::foreign(name)),
        _ => None,
    };
    if let Some(cause) = refusal {
        return Examination::without_a_run(language, Finding::of(cause));
    }
    match language {
        Language::Log => log::examine(source, request.size, request.goal),
        _ => program::examine(session::Session::new(host, language, source), request).await,
    }
}
