//! `predict`: the search waits, and the learner says what it does next. An [`Exercise`] asks for
//! every move, and a [`Quiz`] asks a set number of `questions`.

mod exercise;
mod explanation;
mod question;
mod quiz;

use nqueens_core::OptionError;
use nqueens_core::options::OptionName;

use super::Mode;
use crate::controls::{button, stat, stats_line};
use crate::markup::{Node, el};
use crate::playback::Run;
use crate::say;
use crate::settings::Settings;
use crate::state::{RunState, State};
use crate::widget::Context;
use crate::words::Words;
use exercise::Exercise;
use quiz::Quiz;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum PredictAction {
    /// Answers that the search backtracks, or is stuck.
    Retreat,
    /// Answers with the rows that are marked.
    Check,
    /// Goes on to the next question.
    Continue,
    /// Starts a quiz of so many questions.
    StartQuiz(u8),
    /// Gives up the questions that are left.
    EndQuiz,
    LeaveQuiz,
    /// Looks again at a question of a finished quiz, counted from 0.
    Review(usize),
    CopyResult,
}

pub(super) fn start(cx: &Context) -> Result<Box<dyn Mode>, OptionError> {
    Ok(match cx.settings().questions {
        Some(count) => Box::new(Quiz::new(count, cx)?),
        None => Box::new(Exercise::new(cx)?),
    })
}

/// For the Settings menu: the way into a quiz, or out of it.
pub(crate) fn quiz_buttons(cx: &Context) -> Node {
    let words = cx.words();
    if cx.settings().questions.is_some() {
        return button(&say!(words, "quiz-end"), PredictAction::EndQuiz);
    }
    let mut starters = el("div.switches");
    for count in [5, 10, 20] {
        let starter =
            button(&say!(words, "number", value = count), PredictAction::StartQuiz(count));
        starters.push(starter.label(&say!(words, "quiz-start-with", count)));
    }
    el("div.field").text(&say!(words, "quiz-start")).child(starters.class("quiz-starters"))
}

/// Opens a quiz with the first seed from `seed` on that has no answers yet. An older quiz keeps
/// its result, for its own link.
fn start_quiz(count: u8, seed: u32, cx: &mut Context) {
    let (count, mut quiz) = (count.to_string(), cx.settings().clone());
    quiz.text.set(OptionName::Questions, Some(&count));
    quiz.text.set(OptionName::Until, None);
    quiz.options.seed = seed;
    while !cx.recall(&query_of(&quiz)).is_empty() {
        quiz.options.seed = quiz.options.seed.wrapping_add(1);
    }
    // The seed is written out, so that a shared link shows where to put another.
    let seed = quiz.options.seed.to_string();
    cx.start_run(&[(OptionName::Questions, &count), (OptionName::Seed, &seed)]);
}

#[derive(Clone, Copy, Default)]
struct Score {
    right: u32,
    asked: u32,
}

impl Score {
    /// The stats line, with the bound that the learner cannot do without if the method has one.
    fn markup(self, run: &Run, words: Words) -> Node {
        let score = say!(words, "predict-score", score = self.right, asked = self.asked);
        let mut stats = stats_line().child(stat(&score));
        if let Some(count) = explanation::best_cost(run) {
            stats.push(stat(&say!(words, "predict-best", count)));
        }
        stats
    }

    fn added_to(self, mut state: RunState) -> State {
        (state.score, state.asked) = (Some(self.right), Some(self.asked));
        State::Run(state)
    }
}

/// The options that decide what is asked, as a query string. It leaves out what changes nothing.
fn query_of(settings: &Settings) -> String {
    use OptionName::*;
    let (options, size) = (&settings.options, settings.size);
    let (algorithm, seed) = (options.algorithm.id(), options.seed);
    let mut query = format!("mode=predict&algorithm={algorithm}&size={size}&seed={seed}");
    for name in [Questions, Until, Stop, Order, Pins, Blocked, Start, Sideways, Restarts] {
        let value = settings.text.get(name).unwrap_or_default();
        let matters = matches!(name, Questions | Until) || options.algorithm.method().takes(name);
        if matters && !value.is_empty() && name.words().first() != Some(&value) {
            query += &format!("&{}=", name.id());
            query.extend(value.chars().map(|letter| if letter == ' ' { '+' } else { letter }));
        }
    }
    query
}
