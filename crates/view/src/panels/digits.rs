//! The textbook's population: strings of digits, each with its fitness and its chance of being a
//! parent. Above them, two parents make a child.

use nqueens_core::methods::Member;
use nqueens_core::options::OptionName;
use nqueens_core::{Event, Search};

use super::state::{cell, strip};
use crate::action::Action;
use crate::controls::button;
use crate::markup::{Node, el, nothing};
use crate::say;
use crate::widget::Context;
use crate::words::{Words, digits, percent, rounded};

/// The four boards of Russell and Norvig's figure. Their digits count rows from 1.
const EXAMPLE: &[(OptionName, &str)] = &[
    (OptionName::Size, "8"),
    (OptionName::Population, "4"),
    (OptionName::Start, "24748552;32752411;24415124;32543213"),
    (OptionName::Labels, "1"),
    // With these, the first child is bred and mutated just as in the figure.
    (OptionName::Seed, "2179"),
    (OptionName::Mutation, ""),
];

/// Offers the book's population, unless that is what runs.
pub(super) fn example(cx: &Context) -> Node {
    let is_on = |&(name, value): &(_, &str)| cx.settings().text.get(name) == Some(value);
    if !cx.has_full_controls() || EXAMPLE[..3].iter().all(is_on) {
        return nothing();
    }
    el("div.group")
        .child(button(&say!(cx.words(), "textbook-population"), Action::StartRun(EXAMPLE)))
}

/// A strip for each parent and one for the child. What the child has just got is marked.
pub(super) fn family(
    members: &[Member],
    parents: Option<[u32; 2]>,
    search: &Search,
    words: Words,
) -> Node {
    let parent = |which: usize| parents.map(|pair| members[pair[which] as usize].queens.to_vec());
    let has_child = matches!(search.event(), Some(Event::Crossover { .. } | Event::Move { .. }));
    let child = has_child.then(|| search.queens().into_iter().flatten().collect());
    let strips = [("A", parent(0)), ("B", parent(1)), (&say!(words, "state-child"), child)];
    let mut family = el("div.family");
    for (index, (name, rows)) in strips.into_iter().enumerate() {
        let mut cells = el("span.cells");
        for col in 0..words.naming.size {
            // Filled digits come from A, and framed ones from B or from the mutation.
            let class = match search.event() {
                Some(Event::Crossover { to, .. }) if col <= to && index != 1 => "set",
                Some(Event::Crossover { to, .. }) if col > to && index != 0 => "now",
                Some(Event::Move { col: changed, .. }) if col == changed && index == 2 => "now",
                _ => "",
            };
            let digit = rows.as_ref().map(|rows| digits(&rows[col.into()..][..1]));
            cells.push(cell(digit.as_deref().unwrap_or("·"), class, ""));
        }
        family.push(strip(name, cells));
    }
    family
}

pub(super) fn members(members: &[Member], parents: Option<[u32; 2]>, words: Words) -> Node {
    let fittest = members.iter().map(|member| member.fitness).max().unwrap_or(0).max(1);
    // The longest line, in digits' widths. Every member gets that room, so the bars share a scale.
    let room = digits(&vec![words.naming.size - 1; words.naming.size.into()]).len() + 17;
    let mut list = el("div.members").attr("style", &format!("--room:{room}ch"));
    for (index, member) in (0..).zip(members) {
        let (number, fitness) = (index + 1, member.fitness);
        let (digits, chance) = (digits(&member.queens), percent(member.chance_among(members)));
        let length = rounded(f64::from(fitness) / f64::from(fittest), 2);
        let line = el("p.bar").attr("style", &format!("--filled:{length}"));
        let is_parent = parents.is_some_and(|pair| pair.contains(&index));
        let text = say!(words, "state-member", number, digits, fitness, chance);
        list.push(line.class_if(is_parent, "parent").text(&text));
    }
    list
}
