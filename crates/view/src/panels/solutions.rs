//! The solutions found so far, as pages of small boards.

use nqueens_core::internals::{Goal, TextOptions, attacking_pairs, grouped};
use nqueens_core::{Event, Queens, Search};

use super::panel;
use crate::board::thumbnail;
use crate::context::Context;
use crate::controls::{Icon, icon_button};
use crate::draw::{Ink, Scene};
use crate::markup::{Node, canvas, el};
use crate::playback::Run;
use crate::words::{Naming, counted};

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

    pub fn act(&mut self, action: &str, value: &str, run: &Run, cx: &mut Context) -> Option<Goal> {
        let (page, last) = self.pages(self.listed(run).len());
        match action {
            "earlier" => self.page = Some(page.saturating_sub(1)),
            "later" => self.page = Some(page + 1).filter(|&next| next < last),
            "group" => (self.is_grouped, self.page) = (!self.is_grouped, None),
            "solution" if !value.trim().is_empty() => {
                self.page = None;
                let most =
                    run.timeline.end().map_or(u64::MAX, |_| run.timeline.explored().solutions);
                let mut typed = TextOptions::default();
                typed.set("The solution number", Some(value));
                match typed.whole("The solution number", 1, most) {
                    _ if most == 0 => cx.alert("This run has no solutions.".into()),
                    Ok(index) => return index.map(Goal::solution),
                    Err(error) => cx.alert(error.to_string()),
                }
            }
            _ => {}
        }
        None
    }

    pub fn markup(&self, run: &Run, names: Naming) -> Node {
        let (listed, so_far) = (self.listed(run), run.search().stats().solutions);
        let (page, last) = self.pages(listed.len());
        let mut hint = format!("{} so far", grouped(so_far));
        if so_far > MOST_LISTED as u64 {
            hint += &format!("; first {} listed", grouped(MOST_LISTED as u64));
        }
        if self.is_grouped {
            hint += &format!(", in {}", counted(listed.len() as u64, "group"));
        }
        let switch = el("input").attr("type", "checkbox").attr("role", "switch").action("group");
        let number = el("input")
            .attr("type", "text")
            .attr("inputmode", "numeric")
            .attr("placeholder", "Go to #");
        let tools = el("div.row")
            .child(
                el("label.switch")
                    .child(switch.attr_if(self.is_grouped, "checked", ""))
                    .text("Group by symmetry"),
            )
            .child(number.label("Go to solution number").action("solution"))
            .child(icon_button(Icon::Earlier, "Earlier solutions", "earlier").idle_if(page == 0))
            .child(icon_button(Icon::Later, "Later solutions", "later").idle_if(page == last));

        let mut shelf = el("div.shelf");
        for &index in listed.iter().skip(page * PAGE).take(PAGE) {
            shelf.push(self.thumbnail_button(index, run, names));
        }
        if so_far == 0 {
            shelf.push(el("p.empty").text("Each solution will appear here."));
        }
        panel("solutions", "Solutions", &hint).child(tools).child(shelf)
    }

    fn thumbnail_button(&self, index: usize, run: &Run, names: Naming) -> Node {
        let mut caption = grouped(index as u64 + 1);
        if self.is_grouped {
            let members = self.found.iter().take(wanted(run)).filter(|(_, first)| *first == index);
            caption += &format!(" (×{})", members.count());
        }
        let rows: Vec<String> =
            self.found[index].0.iter().map(|&row| names.row_label(row)).collect();
        let button = el("button").attr("type", "button").action(&format!("solution {}", index + 1));
        let name = names.orient(&format!("Solution {caption}: rows {}", rows.join(" ")));
        button.label(&name).child(canvas(&index.to_string(), "")).text(&caption)
    }

    pub fn draw(&self, scene: &mut Scene, index: &str, names: Naming) {
        let Some((queens, _)) =
            index.parse::<u64>().ok().and_then(|index| self.found.get(index as usize))
        else {
            return;
        };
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
