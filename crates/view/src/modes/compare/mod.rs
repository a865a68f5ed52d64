//! `compare`: two methods on the same board and the same clock, and what every method costs.

mod climbs;
mod costs;

use nqueens_core::OptionError;
use nqueens_core::options::OptionName;
use nqueens_core::timeline::Measure;

use super::Mode;
use super::watch::seeking;
use crate::action::Action;
use crate::board::{BoardFacts, BoardPainter, board_markup};
use crate::controls::{
    method_select, size_select, stats_line, tally, toolbar, transport, word_select,
};
use crate::host::Frame;
use crate::markup::{Node, el, nothing};
use crate::playback::{Pair, Run, Seekable};
use crate::say;
use crate::settings::Settings;
use crate::state::State;
use crate::widget::Context;
use crate::words::{Sentence, Tone, Words};
use climbs::Climbs;
use costs::Costs;

pub(super) struct Compare {
    pair: Pair,
    costs: Costs,
    climbs: Climbs,
}

impl Compare {
    pub fn new(settings: &Settings) -> Result<Self, OptionError> {
        let runs = settings.runs();
        let pair = Pair::new([Run::new(&runs[0])?, Run::new(&runs[1])?], settings.clock);
        Ok(Self { pair, costs: Costs::new(&settings.options), climbs: Climbs::default() })
    }

    fn side(&self, index: usize, cx: &Context) -> Node {
        let run = &self.pair.runs[index];
        let (stats, words) = (run.search().stats(), cx.words());
        let option = [OptionName::Algorithm, OptionName::Versus][index];
        let heading = match cx.has_full_controls() {
            true => method_select(option, run.description.id, true, words),
            false => el("b").text(&words.named("method", run.description.id)),
        };
        let figures = [Measure::Handled, Measure::Events, Measure::Solutions]
            .map(|measure| tally(measure, measure.of(stats), words));
        el("div.side")
            .child(heading)
            .child(self.order_line(run, words))
            .child(board_markup(index, &run.facts(true), cx.cursor().on(index), cx.words()))
            .child(run.sentence(cx.words()).markup())
            .child(figures.into_iter().fold(stats_line(), Node::child))
    }

    /// Tells one method from itself in another order. Both sides have the line, so that their
    /// boards stay level.
    fn order_line(&self, run: &Run, words: Words) -> Node {
        if !self.pair.runs.iter().any(|run| run.description.picks_fewest) {
            return nothing();
        }
        let order = OptionName::Order.words()[usize::from(run.description.picks_fewest)];
        let name = words.named("option-order", order);
        el("p.order").text(if run.description.is_local() { "" } else { &name })
    }

    fn clock_line(&self, cx: &Context) -> Node {
        let (count, total) = self.pair.reading();
        let (words, clock) = (cx.words(), self.clock_id());
        let reading = match total {
            Some(total) => say!(words, "clock-of", clock, count, total),
            None => say!(words, "clock-so-far", clock, total = count),
        };
        el("p.clock").text(&seeking(cx, &self.pair).map_or(reading, |sentence| sentence.text()))
    }

    fn clock_id(&self) -> &'static str {
        if self.pair.clock == Measure::Events { "events" } else { "queens" }
    }
}

impl Mode for Compare {
    fn adapt(&mut self, old: &Settings, cx: &mut Context) -> bool {
        // The table runs every method, so it may read options that these two ignore.
        if old.options != cx.settings().options {
            self.costs = Costs::new(&cx.settings().options);
        }
        old.runs() == cx.settings().runs() && old.clock == cx.settings().clock
    }

    fn seekable(&mut self) -> Option<&mut dyn Seekable> {
        Some(&mut self.pair)
    }

    fn can_play(&self) -> bool {
        true
    }

    fn handle_action(&mut self, action: Action, cx: &mut Context) {
        if action == Action::Experiment {
            self.climbs.toggle(cx.settings().options.seed);
        }
    }

    fn is_busy(&self, _: &Context) -> bool {
        self.costs.is_measuring() || self.climbs.is_running
    }

    fn tick(&mut self, frame: &mut Frame<'_>, _: &mut Context) {
        self.climbs.run(frame.has_time);
        self.costs.measure(frame.has_time);
    }

    fn sleep(&mut self) {
        self.pair.runs.iter_mut().for_each(|run| run.timeline.shrink());
    }

    fn sentence(&self, cx: &Context) -> Sentence {
        let words = cx.words();
        let both = self.pair.runs.each_ref().map(|run| {
            let (method, sentence) = (run.description.name(words), run.sentence(words).text());
            say!(words, "compare-side", method, sentence)
        });
        Tone::Plain.sentence(both.join(" "))
    }

    fn markup(&self, layout: Node, cx: &Context) -> Node {
        let clocks = word_select(OptionName::Clock, self.clock_id(), cx.words()).class("method");
        let sizes = size_select(cx.settings().size, cx.words());
        let choosers = el("div.group").child(sizes).child(clocks);
        let stage = el("div.stage")
            .child(toolbar(cx, choosers))
            .child(el("div.sides").child(self.side(0, cx)).child(self.side(1, cx)))
            .child(self.clock_line(cx))
            .child(transport(cx, &self.pair, None));
        let chosen = self.pair.runs.each_ref().map(|run| run.description.id);
        let experiment =
            if cx.has_full_controls() { self.climbs.markup(cx.words()) } else { nothing() };
        let costs = self.costs.markup(chosen, experiment, cx.words());
        layout.child(stage).child(el("div.panels").child(costs))
    }

    fn facts(&self, board: usize) -> Option<BoardFacts> {
        Some(self.pair.runs[board].facts(true))
    }

    fn draw(&self, board: usize, painter: &mut BoardPainter) {
        self.pair.runs[board].moment(true).draw(painter);
    }

    fn state(&self) -> State {
        let runs = self.pair.runs.iter().map(Run::state).collect();
        State::Compare {
            position: self.pair.position(),
            end: self.pair.end(),
            done: self.pair.is_done(),
            runs,
        }
    }
}
