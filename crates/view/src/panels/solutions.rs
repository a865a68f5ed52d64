//! The solutions found so far, as pages of small boards.

use nqueens_core::options::read_whole;
use nqueens_core::square::attacking_pairs;
use nqueens_core::timeline::Goal;
use nqueens_core::{Event, Queens, Search};

use super::{PanelAction, panel};
use crate::action::Binding;
use crate::board::thumbnail;
use crate::controls::{Icon, icon_button};
use crate::draw::{Canvas, Ink, Scene};
use crate::markup::{Node, canvas, el, nothing};
use crate::playback::{Command, Run};
use crate::say;
use crate::widget::Context;
use crate::words::{Naming, Words};

/// Enough for all of 12×12. Later ones are reached by number.
const MOST_LISTED: usize = 15_000;
const PAGE: usize = 6;

pub(super) struct Solutions {
    /// Follows the run from one solution to the next.
    reader: Search,
    /// Each solution, and the index of the first one that is a rotation or reflection of it.
    found: Vec<(Queens, usize)>,
    /// The least image of each group, in order, with the index of the group's first solution.
    groups: Vec<(Queens, usize)>,
    is_grouped: bool,
    /// The page that the reader turned to. Otherwise the newest is shown.
    page: Option<usize>,
}

impl Solutions {
    pub fn new(run: &Run) -> Self {
        let reader = run.timeline.origin().clone();
        Self { reader, found: Vec::new(), groups: Vec::new(), is_grouped: false, page: None }
    }

    /// Whether there has been one to show. Rewinding does not change that, and so shifts nothing.
    pub fn has_any(&self, run: &Run) -> bool {
        wanted(run) > 0 || !self.found.is_empty()
    }

    pub fn is_behind(&self, run: &Run) -> bool {
        self.found.len() < wanted(run)
    }

    pub fn catch_up(&mut self, run: &mut Run, has_time: &mut dyn FnMut() -> bool) {
        while self.is_behind(run) {
            let has_arrived =
                run.timeline.guide(&mut self.reader, Goal::solution(self.found.len() as u64 + 1));
            if let (true, Some(Event::Solution { queens, .. })) = (has_arrived, self.reader.event())
            {
                self.add(queens);
            }
            if !has_time() {
                return;
            }
        }
    }

    fn add(&mut self, queens: Queens) {
        let image = queens.least_image();
        let place = self.groups.partition_point(|(other, _)| *other < image);
        if self.groups.get(place).is_none_or(|(other, _)| *other != image) {
            self.groups.insert(place, (image, self.found.len()));
        }
        self.found.push((queens, self.groups[place].1));
    }

    /// The indices of the solutions to list.
    fn listed(&self, run: &Run) -> Vec<usize> {
        let known = 0..self.found.len().min(wanted(run));
        known.filter(|&index| !self.is_grouped || self.found[index].1 == index).collect()
    }

    /// The page on show, and the last page.
    fn pages(&self, listed: usize) -> (usize, usize) {
        let last = listed.saturating_sub(1) / PAGE;
        (self.page.unwrap_or(last).min(last), last)
    }

    pub fn handle_action(&mut self, action: PanelAction, run: &Run, cx: &mut Context) {
        let (page, last) = self.pages(self.listed(run).len());
        match action {
            PanelAction::Code(_) => {}
            PanelAction::EarlierSolutions => self.page = Some(page.saturating_sub(1)),
            PanelAction::LaterSolutions => self.page = Some(page + 1).filter(|&next| next < last),
            PanelAction::GroupSolutions => (self.is_grouped, self.page) = (!self.is_grouped, None),
            PanelAction::OpenSolution(index) => self.open(index, cx),
            PanelAction::GoToSolution(typed) if typed.trim().is_empty() => {}
            PanelAction::GoToSolution(typed) => {
                let (timeline, words) = (&run.timeline, cx.words());
                let most = timeline.end().map_or(u64::MAX, |_| timeline.explored().solutions);
                match read_whole("index", &words.ungrouped(&typed), 1, most) {
                    _ if most == 0 => cx.alert(say!(words, "solutions-none")),
                    Ok(index) => self.open(index, cx),
                    Err(error) => {
                        let (value, advice) = (error.quote(), words.advice(&error));
                        cx.alert(say!(words, "solutions-wrong-number", value, advice));
                    }
                }
            }
        }
    }

    fn open(&mut self, index: u64, cx: &mut Context) {
        self.page = None;
        cx.navigate(Command::Seek(Goal::solution(index)));
    }

    pub fn markup(&self, run: &Run, words: Words) -> Node {
        let (listed, count) = (self.listed(run), run.search().stats().solutions);
        let (page, last) = self.pages(listed.len());
        let (most, cut) = (MOST_LISTED, count > MOST_LISTED as u64);
        let hint = match self.is_grouped {
            true => say!(words, "solutions-in-groups", count, cut, most, groups = listed.len()),
            false => say!(words, "solutions-so-far", count, cut, most),
        };
        let switch = el("input")
            .attr("type", "checkbox")
            .attr("role", "switch")
            .on_press(PanelAction::GroupSolutions.into())
            .attr_if(self.is_grouped, "checked", "");
        let number = el("input")
            .attr("type", "text")
            .attr("inputmode", "numeric")
            .attr("enterkeyhint", "go")
            .attr("placeholder", &say!(words, "solutions-go-to-short"))
            .label(&say!(words, "solutions-go-to"))
            .bind(Binding::Text(|typed| PanelAction::GoToSolution(typed).into()));
        let (earlier, later) = (say!(words, "solutions-earlier"), say!(words, "solutions-later"));
        let earlier = icon_button(Icon::Earlier, &earlier, PanelAction::EarlierSolutions);
        let later = icon_button(Icon::Later, &later, PanelAction::LaterSolutions);
        let title = say!(words, "solutions-title");
        let group = el("label.switch").child(switch).text(&say!(words, "solutions-group"));
        let (mut tools, mut shelf) = (el("div.row"), nothing());
        if self.has_any(run) {
            let items = listed.iter().skip(page * PAGE).take(PAGE);
            let items = items.map(|&index| self.thumbnail_button(index, run, words));
            shelf = el("div.pages")
                .child(earlier.idle_if(page == 0))
                .child(items.fold(el("div.shelf"), Node::child))
                .child(later.idle_if(page == last));
            tools.push(group);
        } else {
            tools.push(nothing());
        }
        panel("solutions", &title, &hint).child(tools.child(number)).child(shelf)
    }

    fn thumbnail_button(&self, index: usize, run: &Run, words: Words) -> Node {
        let mut caption = words.number(&(index + 1));
        if self.is_grouped {
            let members = self.found.iter().take(wanted(run)).filter(|(_, first)| *first == index);
            caption += &format!(" (×{})", members.count());
        }
        let rows: Vec<String> =
            self.found[index].0.iter().map(|&row| words.naming.row_label(row)).collect();
        el("button")
            .attr("type", "button")
            .on_press(PanelAction::OpenSolution(index as u64 + 1).into())
            .label(&say!(words, "solutions-item", caption, labels = rows.join(" ")))
            .child(canvas(Canvas::Solution(index), ""))
            .text(&caption)
    }

    pub fn draw(&self, scene: &mut Scene, index: usize, names: Naming) {
        let Some((queens, _)) = self.found.get(index) else { return };
        let (squares, side) = (queens.squares(), scene.viewport.width);
        let is_false = attacking_pairs(&squares).next().is_some();
        thumbnail(
            scene,
            (0.0, 0.0),
            side,
            &squares,
            names,
            if is_false { Ink::Queen } else { Ink::Solution },
        );
        if is_false {
            scene.cross((side / 2.0, side / 2.0), side * 0.4, Ink::Conflict.pen(2.0).faded(0.7));
        }
    }
}

fn wanted(run: &Run) -> usize {
    run.search().stats().solutions.min(MOST_LISTED as u64) as usize
}
