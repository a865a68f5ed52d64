//! A set number of questions, picked by the seed. Each is answered once.
//!
//! Nothing may show an answer early. So the run is not seekable, which keeps keys and scripts from
//! moving it; there are no panels; and `Settings::runs` leaves it out, which keeps the menus from
//! changing or exporting it.

mod markup;
mod reply;

use nqueens_core::options::OptionName;
use nqueens_core::quiz::{Pick, Picker, Topic};
use nqueens_core::timeline::Goal;
use nqueens_core::{OptionError, Square};

use super::question::{Answer, Question, Task};
use super::{PredictAction, Score, query_of, start_quiz};
use crate::action::Action;
use crate::board::{BoardFacts, BoardPainter};
use crate::draw::Ink;
use crate::host::{Effect, Frame};
use crate::markup::Node;
use crate::modes::Mode;
use crate::playback::{Command, Run, Seekable};
use crate::settings::{Place, Settings};
use crate::state::State;
use crate::widget::Context;
use crate::words::Sentence;
use reply::{Reply, Verdict};

pub(super) struct Quiz {
    run: Run,
    /// Its options. The replies are remembered under this, so each quiz keeps its own.
    query: String,
    /// How many questions were asked for. The run may have fewer.
    wanted: usize,
    /// `None` once the questions are picked.
    picker: Option<Picker>,
    picks: Vec<Pick>,
    replies: Vec<Reply>,
    /// The index of the question on show. Past the last comes the review.
    shown: usize,
    /// That question, once the run has reached it.
    question: Option<Question>,
    /// The rows marked so far as pruned, one bit each.
    marks: u32,
}

impl Quiz {
    pub fn new(wanted: usize, cx: &Context) -> Result<Self, OptionError> {
        let settings = cx.settings();
        let (run, query) = (Run::new(&settings.options)?, query_of(settings));
        Ok(Self {
            picker: Some(Picker::new(run.future(), settings.until, settings.options.sideways > 0)),
            run,
            query,
            wanted,
            picks: Vec::new(),
            replies: Vec::new(),
            shown: 0,
            question: None,
            marks: 0,
        })
    }

    /// Picks the questions, and then takes the run to the one on show.
    fn prepare(&mut self, has_time: &mut dyn FnMut() -> bool, cx: &mut Context) {
        while let Some(mut picker) = self.picker.take() {
            if picker.work() {
                self.picks = picker.draw(self.wanted, cx.settings().options.seed);
                let kept = cx.recall_numbers(&self.query, "");
                for &number in kept.iter().take(self.picks.len()) {
                    self.replies.push(Reply::from_number(number, cx.naming().size));
                }
                self.shown = self.replies.len();
            } else {
                self.picker = Some(picker);
                if !has_time() {
                    return;
                }
            }
        }
        if let Some(pick) = self.picks.get(self.shown) {
            if !self.run.travel(Goal::position(pick.position), has_time) {
                return;
            }
            self.question = Question::at(self.run.search(), pick.topic == Topic::Prune);
        }
        cx.request(Effect::Change);
    }

    fn show(&mut self, index: usize, cx: &mut Context) {
        (self.shown, self.question, self.marks) = (index, None, 0);
        // A near question is reached at once, and a far one over the frames to come.
        let mut strides = 0..8;
        self.prepare(&mut || strides.next().is_some(), cx);
    }

    /// The reply to the question on show.
    fn reply(&self) -> Option<Reply> {
        self.replies.get(self.shown).copied()
    }

    /// The question on show, if it has yet to be answered.
    fn open_question(&self) -> Option<&Question> {
        self.question.as_ref().filter(|_| self.reply().is_none())
    }

    fn is_finished(&self) -> bool {
        self.picker.is_none() && self.replies.len() == self.picks.len()
    }

    fn score(&self) -> Score {
        let right = self.replies.iter().filter(|reply| reply.verdict == Verdict::Right).count();
        Score { right: right as u32, asked: self.replies.len() as u32 }
    }

    fn answer(&mut self, guess: Answer, cx: &mut Context) {
        let Some(question) = self.open_question() else { return };
        let correct = question.accepts(guess);
        let verdict = if correct { Verdict::Right } else { Verdict::Wrong };
        self.replies.push(Reply { guess, verdict });
        let Score { right: score, asked } = self.score();
        cx.request(Effect::Answer { correct, position: self.run.position(), score, asked });
        self.record(cx);
    }

    /// Keeps the replies, and tells the page.
    fn record(&self, cx: &mut Context) {
        let numbers: Vec<u64> = self.replies.iter().map(|reply| reply.number()).collect();
        cx.remember_numbers(&self.query, "", &numbers);
        cx.request(Effect::Change);
        if self.is_finished() {
            cx.request(Effect::Done);
        }
    }
}

/// A preview remembers nothing, so it could be used to try answers out.
fn is_preview(cx: &Context) -> bool {
    cx.settings().place == Place::Preview
}

impl Mode for Quiz {
    fn adapt(&mut self, _: &Settings, cx: &mut Context) -> bool {
        self.query == query_of(cx.settings())
    }

    fn is_asking(&self) -> bool {
        true
    }

    fn allows(&mut self, _: Command, _: &mut Context) -> bool {
        false
    }

    fn handle_action(&mut self, action: Action, cx: &mut Context) {
        let Action::Predict(action) = action else { return };
        match action {
            _ if is_preview(cx) || self.picker.is_some() => {}
            PredictAction::Retreat => self.answer(Answer::RETREAT, cx),
            PredictAction::Check => {
                if let Some(question) = self.open_question().filter(|_| self.marks != 0) {
                    self.answer(Answer { rows: self.marks, ..question.answer }, cx);
                }
            }
            PredictAction::Continue | PredictAction::EndQuiz => {
                if action == PredictAction::EndQuiz && !self.is_finished() {
                    self.replies.resize(self.picks.len(), Reply::NONE);
                    self.record(cx);
                }
                if self.reply().is_some() {
                    self.show(self.replies.len(), cx);
                }
            }
            PredictAction::Review(index) => self.show(index, cx),
            PredictAction::CopyResult => cx.request(Effect::Copy { text: self.result(cx) }),
            PredictAction::LeaveQuiz => cx.start_run(&[(OptionName::Questions, "")]),
            PredictAction::StartQuiz(count) => {
                start_quiz(count, cx.settings().options.seed.wrapping_add(1), cx);
            }
        }
    }

    fn choose(&mut self, square: Square, cx: &mut Context) -> bool {
        match self.open_question().filter(|question| question.takes(square) && !is_preview(cx)) {
            None => return false,
            Some(Question { task: Task::Prune(_), .. }) => self.marks ^= 1 << square.row,
            Some(_) => self.answer(Answer::at(square), cx),
        }
        true
    }

    fn is_busy(&self, _: &Context) -> bool {
        self.is_preparing()
    }

    fn is_preparing(&self) -> bool {
        self.picker.is_some() || (self.shown < self.picks.len() && self.question.is_none())
    }

    fn tick(&mut self, frame: &mut Frame<'_>, cx: &mut Context) {
        self.prepare(frame.has_time, cx);
    }

    fn sentence(&self, cx: &Context) -> Sentence {
        self.narration(cx)
    }

    fn markup(&self, layout: Node, cx: &Context) -> Node {
        layout.child(self.stage(cx))
    }

    fn facts(&self, _: usize) -> Option<BoardFacts> {
        let mut facts = self.run.facts(self.reply().is_some());
        if self.is_preparing() {
            facts.queens.clear();
        }
        Some(facts)
    }

    /// On the way to a question the board stays empty, so that the run does not flash past.
    fn draw(&self, _: usize, painter: &mut BoardPainter) {
        let Some(question) = &self.question else { return };
        question.draw(self.reply().map(|reply| reply.guess), &self.run, painter);
        if self.reply().is_none() {
            for square in (Answer { rows: self.marks, ..question.answer }).squares() {
                painter.cross(square, Ink::Accent);
            }
        }
    }

    fn state(&self) -> State {
        let mut state = self.run.state();
        state.done = self.is_finished();
        self.score().added_to(state)
    }
}
