//! `compare`: two methods on the same board and the same clock, and what every method costs.

mod costs;

use nqueens_core::OptionError;
use nqueens_core::internals::{Measure, grouped};

use super::Mode;
use super::watch::seeking;
use crate::board::{BoardFacts, Easel, board_markup};
use crate::context::Context;
use crate::controls::{
    algorithm_select, choice, select, size_select, speed_slider, stat, stats_line, tally, toolbar,
    transport,
};
use crate::host::Frame;
use crate::markup::{Node, el};
use crate::playback::{Pair, Reel, Run};
use crate::settings::Settings;
use crate::state::{RunState, State};
use crate::words::{Sentence, Tone, counted};
use costs::Costs;

pub(super) struct Compare {
    pair: Pair,
    costs: Costs,
}

impl Compare {
    pub fn new(settings: &Settings) -> Result<Self, OptionError> {
        let runs = settings.runs();
        let pair = Pair::new([Run::new(&runs[0])?, Run::new(&runs[1])?], settings.clock);
        Ok(Self { pair, costs: Costs::new(&settings.options) })
    }

    fn side(&self, index: usize, cx: &Context) -> Node {
        let run = &self.pair.runs[index];
        let (algorithm, stats) = (run.options.algorithm, run.search().stats());
        let (name, action) = [("Algorithm", "set algorithm"), ("Versus", "set versus")][index];
        let heading = match cx.has_full_controls() {
            true => algorithm_select(name, action, algorithm, true),
            false => el("b").text(algorithm.method().name),
        };
        let figures = stats_line()
            .child(stat(&grouped(Measure::Handled.of(stats)), "placed or moved"))
            .child(tally(run.position(), "event"))
            .child(tally(stats.solutions, "solution"));
        el("div.side")
            .child(heading)
            .child(board_markup(index, &run.facts(true), cx.cursor.on(index), cx.names()))
            .child(run.sentence(cx.names()).markup(cx.names()))
            .child(figures)
    }

    fn clock_line(&self, cx: &Context) -> Node {
        let (count, total) = self.pair.reading();
        let (noun, verbs) = match self.pair.clock {
            Measure::Events => ("event", ""),
            _ => ("queen", " placed or moved"),
        };
        let so_far = total.map_or(String::new(), |_| format!("{} of ", grouped(count)));
        let reading = format!("Clock: {so_far}{}{verbs}", counted(total.unwrap_or(count), noun));
        el("p.clock")
            .text(&seeking(cx, &self.pair).map_or(reading, |sentence| sentence.text(cx.names())))
    }
}

impl Mode for Compare {
    fn adapt(&mut self, old: &Settings, cx: &mut Context) -> bool {
        // The table runs every method, so it may read options that these two ignore.
        if old.options != cx.settings.options {
            self.costs = Costs::new(&cx.settings.options);
        }
        old.runs() == cx.settings.runs() && old.clock == cx.settings.clock
    }

    fn reel(&mut self) -> Option<&mut dyn Reel> {
        Some(&mut self.pair)
    }

    fn is_busy(&self, _: &Context) -> bool {
        self.costs.is_measuring()
    }

    fn tick(&mut self, frame: &mut Frame<'_>, _: &mut Context) {
        self.costs.measure(frame.has_time);
    }

    fn sleep(&mut self) {
        self.pair.runs.iter_mut().for_each(|run| run.timeline.shrink());
    }

    fn sentence(&self, cx: &Context) -> Sentence {
        let mut both = String::new();
        for run in &self.pair.runs {
            let Sentence { lead, rest, .. } = run.sentence(cx.names());
            both += &format!("{}: {lead}{rest} ", run.options.algorithm.method().name);
        }
        Tone::Plain.say("", &both)
    }

    fn markup(&self, layout: Node, cx: &Context) -> Node {
        let clocks = select(
            "Clock",
            "set clock",
            if self.pair.clock == Measure::Events { "events" } else { "queens" },
        )
        .class("method")
        .child(choice("queens", "Clock: queens placed or moved"))
        .child(choice("events", "Clock: events"));
        let choosers = el("div.group").child(size_select(cx.settings.size)).child(clocks);
        let stage = el("div.stage")
            .child(toolbar(cx, choosers, speed_slider(cx)))
            .child(el("div.sides").child(self.side(0, cx)).child(self.side(1, cx)))
            .child(self.clock_line(cx))
            .child(transport(cx, &self.pair, None));
        let chosen = [&self.pair.runs[0], &self.pair.runs[1]].map(|run| run.options.algorithm);
        layout.child(stage).child(el("div.panels").child(self.costs.markup(chosen)))
    }

    fn facts(&self, board: usize) -> Option<BoardFacts> {
        Some(self.pair.runs[board].facts(true))
    }

    fn draw(&self, board: usize, easel: &mut Easel) {
        self.pair.runs[board].moment(true).draw(easel);
    }

    fn state(&self) -> State {
        let runs = self.pair.runs.iter().map(|run| RunState::of(&run.timeline)).collect();
        State::Compare {
            position: self.pair.position(),
            end: self.pair.end(),
            done: self.pair.is_done(),
            runs,
        }
    }
}
