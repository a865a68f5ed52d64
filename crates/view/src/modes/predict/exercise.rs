//! Asks for every move of a run, one after another.

use nqueens_core::options::OptionName;
use nqueens_core::timeline::{Goal, Measure};
use nqueens_core::{Event, OptionError, Square};

use super::question::{Answer, Question, Task, marks, retreat_button};
use super::{PredictAction, Score, query_of, start_quiz};
use crate::action::Action;
use crate::board::{BoardFacts, BoardPainter, board_markup, key};
use crate::controls::{button, method_select, size_select, tally, toolbar};
use crate::draw::{Canvas, Point, Scene, Viewport};
use crate::host::{Direction, Effect, Frame, Gesture};
use crate::markup::{Node, el, nothing};
use crate::modes::Mode;
use crate::modes::watch::{Watch, seeking};
use crate::playback::{Command, Seekable};
use crate::say;
use crate::settings::{Place, Settings};
use crate::state::State;
use crate::widget::Context;
use crate::words::{Sentence, Tone};

const MEMORY: &str = "predict";

pub(super) struct Exercise {
    /// Everything but the asking is as in `watch`.
    watch: Watch,
    score: Score,
    /// The questions that have been answered or shown, and so score no more. Each is known by
    /// the position just after the search's own answer.
    spent: Vec<u64>,
    /// The last question. It is on show only while the search stays at its `position`.
    feedback: Option<Feedback>,
    /// Where the reader was before a reload, until the search has been sent there.
    resume_at: Option<u64>,
}

struct Feedback {
    position: u64,
    question: Question,
    /// `None` if the reader asked to be shown. After a wrong guess the search has not moved on.
    guess: Option<Answer>,
}

impl Exercise {
    pub fn new(cx: &Context) -> Result<Self, OptionError> {
        let (watch, score) = (Watch::new(cx.settings())?, Score::default());
        let mut exercise =
            Self { watch, score, spent: Vec::new(), feedback: None, resume_at: None };
        if let [position, right, asked, ref spent @ ..] =
            cx.recall_numbers(MEMORY, &subject(cx))[..]
            && right <= asked
            && asked <= spent.len() as u64
        {
            exercise.score = Score { right: right as u32, asked: asked as u32 };
            exercise.spent = spent.to_vec();
            // The site's address holds the position already.
            exercise.resume_at = (cx.settings().place != Place::Site).then_some(position);
        }
        Ok(exercise)
    }

    fn remember(&self, position: u64, cx: &mut Context) {
        let summary = [position, self.score.right.into(), self.score.asked.into()];
        cx.remember_numbers(MEMORY, &subject(cx), &[&summary[..], &self.spent].concat());
    }

    fn feedback(&self) -> Option<&Feedback> {
        self.feedback.as_ref().filter(|feedback| feedback.position == self.watch.run.position())
    }

    /// The question that is holding the search, and the wrong guess at it.
    fn mistake(&self) -> Option<(&Question, Answer)> {
        let Feedback { question, guess, .. } = self.feedback()?;
        guess.filter(|&guess| !question.accepts(guess)).map(|guess| (question, guess))
    }

    fn question(&self, cx: &Context) -> Option<Question> {
        let is_over = self.watch.run.progress().has_reached(cx.settings().until);
        if is_over || cx.player().goal().is_some() || self.resume_at.is_some() {
            None
        } else {
            Question::at(self.watch.run.search(), false)
        }
    }

    /// Scores the first guess at a question. A wrong one holds the search until it is explained.
    fn answer(&mut self, guess: Option<Answer>, cx: &mut Context) {
        let Some(question) = self.question(cx) else { return };
        let mut position = self.watch.run.position();
        let correct = guess.is_some_and(|guess| question.accepts(guess));
        if !self.spent.contains(&question.after.at()) {
            self.spent.push(question.after.at());
            if guess.is_some() {
                let (score, asked) = (self.score.right + u32::from(correct), self.score.asked + 1);
                self.score = Score { right: score, asked };
                cx.request(Effect::Answer { correct, position, score, asked });
                cx.request(Effect::Change);
            }
        }
        if correct || guess.is_none() {
            position = question.settled_at().min(cx.settings().last_position());
            cx.navigate(Command::Hop(position));
        }
        self.feedback = Some(Feedback { position, question, guess });
        self.remember(position, cx);
    }
}

/// What a remembered score belongs to.
fn subject(cx: &Context) -> String {
    let Goal { measure, count } = cx.settings().home();
    let kind = if measure == Measure::Events { "" } else { measure.name() };
    format!("{}&at={kind}{count}", query_of(cx.settings()))
}

impl Mode for Exercise {
    fn adapt(&mut self, old: &Settings, cx: &mut Context) -> bool {
        let is_kept = old.runs() == cx.settings().runs() && old.at == cx.settings().at;
        if !is_kept {
            cx.remember(MEMORY, "");
        } else if !self.spent.is_empty() {
            self.remember(self.resume_at.unwrap_or(self.watch.run.position()), cx);
        }
        is_kept
    }

    fn seekable(&mut self) -> Option<&mut dyn Seekable> {
        self.watch.seekable()
    }

    fn is_asking(&self) -> bool {
        true
    }

    fn allows(&mut self, command: Command, cx: &mut Context) -> bool {
        if command == Command::Reset {
            (self.score, self.spent, self.feedback) = (Score::default(), Vec::new(), None);
            cx.remember(MEMORY, "");
            cx.request(Effect::Change);
        }
        // The search only ever waits for an answer.
        let is_allowed = command != Command::Play;
        self.resume_at = self.resume_at.filter(|_| !is_allowed);
        is_allowed
    }

    fn handle_action(&mut self, action: Action, cx: &mut Context) {
        match action {
            Action::Predict(PredictAction::Retreat) => self.answer(Some(Answer::RETREAT), cx),
            Action::Predict(PredictAction::Continue) => self.answer(None, cx),
            Action::Predict(PredictAction::StartQuiz(count)) => {
                start_quiz(count, cx.settings().options.seed, cx);
            }
            _ => self.watch.handle_action(action, cx),
        }
    }

    fn choose(&mut self, square: Square, cx: &mut Context) -> bool {
        let guess = Answer::at(square);
        // Not every touch screen reports a double tap as one, but it lands on the queen just placed.
        let is_echo = self.feedback().is_some_and(|last| last.guess == Some(guess));
        let is_answer = self.question(cx).is_some_and(|question| {
            question.takes(square) && (!is_echo || question.accepts(guess))
        });
        if is_answer {
            self.answer(Some(guess), cx);
        }
        is_answer
    }

    fn handle_gesture(
        &mut self,
        canvas: Canvas,
        gesture: Gesture,
        point: Point,
        viewport: Viewport,
        cx: &mut Context,
    ) {
        self.watch.handle_gesture(canvas, gesture, point, viewport, cx);
    }

    fn handle_arrow(&mut self, direction: Direction, cx: &mut Context) {
        self.watch.handle_arrow(direction, cx);
    }

    fn is_busy(&self, cx: &Context) -> bool {
        self.is_preparing() || self.watch.is_busy(cx)
    }

    fn is_preparing(&self) -> bool {
        self.resume_at.is_some()
    }

    fn tick(&mut self, frame: &mut Frame<'_>, cx: &mut Context) {
        if let Some(position) = self.resume_at.take() {
            cx.navigate(Command::Seek(Goal::position(position)));
        }
        self.watch.tick(frame, cx);
    }

    fn sleep(&mut self) {
        self.watch.sleep();
    }

    fn sentence(&self, cx: &Context) -> Sentence {
        let (run, words) = (&self.watch.run, cx.words());
        if let Some(progress) = seeking(cx, run) {
            return progress;
        } else if self.is_preparing() {
            return run.sentence(words);
        } else if let Some((question, guess)) = self.mistake() {
            return question.explain(guess, run, cx);
        }
        let next = match (self.question(cx), self.feedback()) {
            (None, _) => {
                say!(words, "predict-over", score = self.score.right, asked = self.score.asked)
            }
            (Some(question), None) => {
                return Tone::Now.sentence(say!(
                    words,
                    "predict-your-turn",
                    task = question.prompt(words)
                ));
            }
            (Some(Question { task: Task::BestRow(square), .. }), _) => {
                say!(words, "predict-next-queen", square)
            }
            _ => say!(words, "predict-next"),
        };
        let event = match (self.feedback(), run.event()) {
            // The last of many prunings does not say where the queen went.
            (Some(last), Some(Event::Prune { .. } | Event::Revise { .. })) => {
                last.question.outcome(run, words)
            }
            _ => run.sentence(words).text(),
        };
        match self.feedback() {
            Some(Feedback { question, guess: Some(guess), .. }) => {
                let tied = *guess != question.answer;
                Tone::Good.sentence(say!(words, "predict-right", tied, event, next))
            }
            _ => Tone::Now.sentence(say!(words, "predict-went-on", event, next)),
        }
    }

    fn markup(&self, layout: Node, cx: &Context) -> Node {
        let (run, words) = (&self.watch.run, cx.words());
        let task = self.question(cx).map(|question| question.task);
        let choosers = el("div.group")
            .child(method_select(OptionName::Algorithm, run.description.id, false, words))
            .child(size_select(cx.settings().size, words));
        let go_on = |text: String| button(&text, PredictAction::Continue);
        let go_on = match self.mistake() {
            _ if cx.player().goal().is_some() => button(&say!(words, "cancel"), Command::Pause),
            Some(_) => go_on(say!(words, "predict-continue")).class("primary"),
            None => go_on(say!(words, "predict-show-me")).idle_if(task.is_none()),
        };
        let reset = button(&say!(words, "reset"), Command::Reset);
        // Without Backtrack half the questions have no answer, so even `controls="none"` keeps it.
        let buttons = el("div.group")
            .child(if cx.has_controls() { reset } else { nothing() })
            .child(retreat_button(task, task.is_none(), run, words))
            .child(go_on.once());
        let stats = (self.score.markup(run, words))
            .child(tally(Measure::Events, run.position(), words))
            .child(tally(Measure::Solutions, run.search().stats().solutions, words));
        let stage = el("div.stage")
            .child(toolbar(cx, choosers))
            .child(board_markup(0, &run.facts(self.mistake().is_some()), None, cx.words()))
            .child(key(marks(task, self.mistake().is_some(), run), words))
            .child(self.sentence(cx).markup().class("long"))
            .child(el("div.controls").attr("part", "controls").child(el("div.row").child(buttons)))
            .child(stats);
        layout.child(stage).child(self.watch.panels.markup(cx.settings().panels, run, cx))
    }

    fn facts(&self, _: usize) -> Option<BoardFacts> {
        Some(self.watch.run.facts(self.mistake().is_some()))
    }

    fn draw(&self, _: usize, painter: &mut BoardPainter) {
        let run = &self.watch.run;
        if let Some((question, guess)) = self.mistake() {
            question.draw(Some(guess), run, painter);
        } else if let Some(question) = Question::at(run.search(), false) {
            question.draw(None, run, painter);
        } else {
            run.moment(false).draw(painter);
        }
    }

    fn scene(&mut self, canvas: Canvas, viewport: Viewport, cx: &Context) -> Scene {
        self.watch.scene(canvas, viewport, cx)
    }

    fn state(&self) -> State {
        self.score.added_to(self.watch.run.state())
    }
}
