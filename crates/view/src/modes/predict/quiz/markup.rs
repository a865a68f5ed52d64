//! What a quiz shows and says: its questions, its review and its result.

use nqueens_core::{Event, Square};

use super::Quiz;
use super::reply::Verdict;
use crate::board::{board_markup, key};
use crate::controls::{button, toolbar};
use crate::markup::{Node, el, nothing};
use crate::modes::Mode;
use crate::modes::predict::PredictAction;
use crate::modes::predict::question::{
    Answer, Question, Task, marks, retreat_button, retreat_name,
};
use crate::playback::Seekable;
use crate::say;
use crate::widget::Context;
use crate::words::{Sentence, Tone, Words};

impl Quiz {
    pub(super) fn narration(&self, cx: &Context) -> Sentence {
        let (words, run) = (cx.words(), &self.run);
        let Some(question) = &self.question else {
            let score = self.score();
            return Tone::Now.sentence(match self.is_preparing() {
                true => say!(words, "quiz-preparing"),
                false => say!(words, "quiz-finished", score = score.right, asked = score.asked),
            });
        };
        let Some(reply) = self.reply() else {
            let (number, count) = (self.shown + 1, self.picks.len());
            let task = self.task(question, words);
            return Tone::Now.sentence(say!(words, "quiz-question", number, count, task));
        };
        let (event, tied) = (question.outcome(run, words), reply.guess != question.answer);
        match reply.verdict {
            Verdict::Right => {
                Tone::Good.sentence(say!(words, "predict-right", tied, event, next = ""))
            }
            Verdict::Wrong => question.explain(reply.guess, run, cx),
            Verdict::Unanswered => Tone::Plain.sentence(say!(words, "quiz-unanswered", event)),
        }
    }

    /// The quiz leaps about, so it says what the search has just done.
    fn task(&self, question: &Question, words: Words) -> String {
        let task = question.prompt(words);
        match (question.task, self.run.event()) {
            _ if self.marks != 0 => {
                let squares = self.name(Answer { rows: self.marks, ..question.answer }, words);
                say!(words, "quiz-marked", squares)
            }
            (Task::NextQueen, Some(Event::Place { row, col })) => {
                let square = self.run.search().shown_at(Square { row, col });
                say!(words, "quiz-after-placing", square, task)
            }
            (Task::NextQueen, Some(Event::Backtrack { row, col, .. })) => {
                let square = self.run.search().shown_at(Square { row, col });
                say!(words, "quiz-after-backtrack", square, task)
            }
            _ => task,
        }
    }

    /// An answer, in words.
    fn name(&self, answer: Answer, words: Words) -> String {
        let rows: Vec<String> = answer.squares().iter().map(|at| words.row(at.row)).collect();
        match answer.square() {
            None => retreat_name(&self.run, words),
            Some(square) if rows.len() == 1 => words.square(square),
            _ => say!(words, "quiz-rows", rows = words.list(&rows), column = words.col(answer.col)),
        }
    }

    /// All that a student must know of the run, and whether it is short of questions.
    fn title(&self, cx: &Context) -> String {
        let (words, options) = (cx.words(), cx.settings().options.essentials());
        let (method, size) = (self.run.description.name(words), options.board.size());
        let level = options.sideways > 0;
        let seed = cx.settings().options.seed.to_string();
        let title = say!(words, "quiz-title", method, size, level, seed);
        let (count, wanted) = (self.picks.len(), self.wanted);
        match self.picker.is_none() && count < wanted {
            true => say!(words, "quiz-short", title, count, wanted),
            false => title,
        }
    }

    /// One line of the review, and of the result.
    fn line(&self, index: usize, words: Words) -> String {
        let (reply, position) = (self.replies[index], self.picks[index].position);
        let (verdict, answer) = (reply.verdict.id(), self.name(reply.guess, words));
        say!(words, "quiz-line", number = index + 1, verdict, answer, position)
    }

    /// What the student hands in.
    pub(super) fn result(&self, cx: &Context) -> String {
        let (words, score, title) = (cx.words(), self.score(), self.title(cx));
        let heading = say!(words, "quiz-result", score = score.right, asked = score.asked);
        let mut lines = vec![heading, title, self.query.clone()];
        lines.extend((0..self.replies.len()).map(|index| self.line(index, words)));
        lines.join("\n")
    }

    pub(super) fn stage(&self, cx: &Context) -> Node {
        let words = cx.words();
        let title = el("p.quiz-title").text(&self.title(cx));
        let (main, key, buttons) = match self.facts(0) {
            Some(facts) if self.shown < self.picks.len() || !self.is_finished() => {
                let task = self.question.as_ref().map(|question| question.task);
                let key = key(marks(task, self.reply().is_some(), &self.run), words);
                (board_markup(0, &facts, None, words), key, self.question_buttons(words))
            }
            _ => (self.review(words), nothing(), self.review_buttons(cx)),
        };
        el("div.stage")
            .child(if cx.has_full_controls() { toolbar(cx, title) } else { title })
            .child(main)
            .child(key)
            .child(self.narration(cx).markup().class("long"))
            .child(el("div.controls").attr("part", "controls").child(el("div.row").child(buttons)))
            .child(self.score().markup(&self.run, words))
    }

    /// Answering and going on have a button each, so that a second tap does nothing.
    fn question_buttons(&self, words: Words) -> Node {
        let is_closed = self.open_question().is_none();
        let answer = match self.question.as_ref().map(|question| question.task) {
            Some(Task::Prune(_)) => button(&say!(words, "quiz-check"), PredictAction::Check)
                .idle_if(is_closed || self.marks == 0),
            task => retreat_button(task, is_closed, &self.run, words),
        };
        let next =
            button(&say!(words, "quiz-next", last = self.is_finished()), PredictAction::Continue);
        let next = next.once().class("primary").idle_if(self.reply().is_none());
        el("div.group").child(nothing()).child(answer).child(next)
    }

    fn review(&self, words: Words) -> Node {
        let mut list = el("div.picture review").attr("role", "group").label(&say!(
            words,
            "quiz-next",
            last = true
        ));
        for (index, reply) in self.replies.iter().enumerate() {
            let line = button(&self.line(index, words), PredictAction::Review(index));
            list.push(line.once().class(reply.verdict.id()));
        }
        list
    }

    fn review_buttons(&self, cx: &Context) -> Node {
        let words = cx.words();
        let another = PredictAction::StartQuiz(self.wanted as u8);
        let full_only =
            |button: Node| if cx.has_full_controls() { button.once() } else { nothing() };
        el("div.group")
            .child(full_only(button(&say!(words, "quiz-leave"), PredictAction::LeaveQuiz)))
            .child(full_only(button(&say!(words, "quiz-another"), another)))
            .child(button(&say!(words, "quiz-copy"), PredictAction::CopyResult).class("primary"))
    }
}
