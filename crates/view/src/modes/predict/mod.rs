//! `predict`: the search waits, and the learner says what it does next.

mod question;

use nqueens_core::{OptionError, Square};

use super::Mode;
use super::watch::{Watch, seeking};
use crate::board::{BoardFacts, Easel, board_markup};
use crate::context::Context;
use crate::controls::{algorithm_select, button, size_select, stat, stats_line, tally, toolbar};
use crate::draw::{Ink, Point, Scene, Viewport};
use crate::host::{Effect, Frame, Gesture};
use crate::markup::{Node, el, nothing};
use crate::playback::Reel;
use crate::settings::Settings;
use crate::state::State;
use crate::words::{Sentence, Tone};
use question::{Answer, Question};

pub(super) struct Predict {
    /// Everything but the asking is as in `watch`.
    watch: Watch,
    score: u32,
    asked: u32,
    /// The last answer. It is on show only while the search stays at its `position`.
    feedback: Option<Feedback>,
}

struct Feedback {
    position: u64,
    /// `None` if the answer was right, and the search has moved on.
    mistake: Option<Answer>,
}

impl Predict {
    pub fn new(settings: &Settings) -> Result<Self, OptionError> {
        Ok(Self { watch: Watch::new(settings)?, score: 0, asked: 0, feedback: None })
    }

    fn feedback(&self) -> Option<&Feedback> {
        self.feedback.as_ref().filter(|feedback| feedback.position == self.watch.run.position())
    }

    fn mistake(&self) -> Option<Answer> {
        self.feedback()?.mistake
    }

    fn question(&self, cx: &Context) -> Option<Question> {
        let is_over = cx.settings.until.is_some_and(|until| self.watch.run.position() >= until);
        if is_over || cx.player.goal.is_some() {
            None
        } else {
            Question::at(self.watch.run.search())
        }
    }

    /// Scores the first answer to a question. A wrong one holds the search until it is explained.
    fn answer(&mut self, answer: Answer, cx: &mut Context) {
        let Some(question) = self.question(cx) else { return };
        let (position, correct) = (self.watch.run.position(), answer == question.answer);
        if self.mistake().is_none() {
            self.asked += 1;
            self.score += u32::from(correct);
            cx.effects.push(Effect::Answer {
                correct,
                position,
                score: self.score,
                asked: self.asked,
            });
        }
        if correct {
            self.go_on(&question, cx);
            self.feedback = Some(Feedback { position: self.watch.run.position(), mistake: None });
        } else {
            self.feedback = Some(Feedback { position, mistake: Some(answer) });
        }
    }

    fn go_on(&mut self, question: &Question, cx: &mut Context) {
        self.feedback = None;
        cx.player.hop(
            question.settled_at.min(cx.settings.until.unwrap_or(u64::MAX)),
            &mut self.watch.run,
        );
    }
}

impl Mode for Predict {
    fn adapt(&mut self, old: &Settings, cx: &mut Context) -> bool {
        old.runs() == cx.settings.runs() && old.at == cx.settings.at
    }

    fn reel(&mut self) -> Option<&mut dyn Reel> {
        self.watch.reel()
    }

    fn act(&mut self, action: &str, value: &str, cx: &mut Context) {
        match (action, self.question(cx)) {
            ("backtrack", _) => self.answer(Answer::Backtrack, cx),
            ("continue", Some(question)) => self.go_on(&question, cx),
            ("restarted", _) => (self.score, self.asked, self.feedback) = (0, 0, None),
            _ => self.watch.act(action, value, cx),
        }
    }

    fn choose(&mut self, square: Square, cx: &mut Context) -> bool {
        self.answer(Answer::Place(square), cx);
        true
    }

    fn touch(
        &mut self,
        scene: &str,
        gesture: Gesture,
        point: Point,
        viewport: Viewport,
        cx: &mut Context,
    ) {
        self.watch.touch(scene, gesture, point, viewport, cx);
    }

    fn steer(&mut self, direction: (i8, i8), cx: &mut Context) {
        self.watch.steer(direction, cx);
    }

    fn is_busy(&self, cx: &Context) -> bool {
        self.watch.is_busy(cx)
    }

    fn tick(&mut self, frame: &mut Frame<'_>, cx: &mut Context) {
        self.watch.tick(frame, cx);
    }

    fn sleep(&mut self) {
        self.watch.sleep();
    }

    fn sentence(&self, cx: &Context) -> Sentence {
        if let Some((guess, question)) = self.mistake().zip(self.question(cx)) {
            let why = question.explain(guess, &self.watch.run, cx.names());
            return Tone::Bad.say("Not quite.", &format!(" {why}"));
        }
        let is_asking = self.question(cx).is_some();
        let what_happened = self.watch.run.sentence(cx.names());
        let retold = format!(" {}{}", what_happened.lead, what_happened.rest);
        match (self.feedback().is_some(), is_asking) {
            (true, true) => Tone::Good.say("Right.", &format!("{retold} What next?")),
            (true, false) => Tone::Good.say("Right.", &retold),
            (false, true) => Tone::Now.say(
                "Your turn.",
                " Pick the square where the next queen lands, or press Backtrack.",
            ),
            (false, false) => seeking(cx, &self.watch.run).unwrap_or(what_happened),
        }
    }

    fn markup(&self, layout: Node, cx: &Context) -> Node {
        let (run, is_over) = (&self.watch.run, self.question(cx).is_none());
        let choosers = el("div.group")
            .child(algorithm_select("Algorithm", "set algorithm", run.options.algorithm, false))
            .child(size_select(cx.settings.size));
        let go_on = match self.mistake() {
            _ if cx.player.goal.is_some() => button("Cancel", "pause"),
            Some(_) => button("Continue", "continue").class("primary"),
            None => button("Show me", "continue").idle_if(is_over),
        };
        // Without Backtrack half the questions have no answer, so even `controls="none"` keeps it.
        let buttons = el("div.group")
            .child(if cx.has_controls() { button("Reset", "reset") } else { nothing() })
            .child(button("Backtrack", "backtrack").idle_if(is_over))
            .child(go_on);
        let stats = stats_line()
            .child(stat(&format!("{} of {}", self.score, self.asked), "score"))
            .child(tally(run.position(), "event"))
            .child(tally(run.search().stats().solutions, "solution"));
        let stage = el("div.stage")
            .child(toolbar(cx, choosers, nothing()))
            .child(board_markup(0, &run.facts(self.mistake().is_some()), None, cx.names()))
            .child(self.sentence(cx).markup(cx.names()).class("long"))
            .child(el("div.controls").attr("part", "controls").child(el("div.row").child(buttons)))
            .child(stats);
        layout.child(stage).child(self.watch.panels.markup(run, cx))
    }

    fn facts(&self, _: usize) -> Option<BoardFacts> {
        Some(self.watch.run.facts(self.mistake().is_some()))
    }

    fn draw(&self, _: usize, easel: &mut Easel) {
        let run = &self.watch.run;
        run.moment(self.mistake().is_some()).draw(easel);
        let Some(guess) = self.mistake() else { return };
        if let Answer::Place(square) = guess {
            if let Some(attacker) = question::attacker_of(square, run) {
                easel.link(attacker, square, Ink::Conflict);
            }
            easel.refusal(square);
        }
        if let Some(Question { answer: Answer::Place(square), .. }) = Question::at(run.search()) {
            easel.solved(square);
            easel.queen(square, Ink::Solution.tint(0.6));
        }
    }

    fn scene(&mut self, name: &str, viewport: Viewport, cx: &Context) -> Scene {
        self.watch.scene(name, viewport, cx)
    }

    fn state(&self) -> State {
        self.watch.state()
    }
}
