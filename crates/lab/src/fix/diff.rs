//! An edit as the reader sees it, and as it is made in the text that they pasted.

use serde::Serialize;

use super::edits::spliced;
use crate::Tidied;
use crate::protocol::Splice;

/// Lines that go, and those that come in their place.
#[derive(Debug, PartialEq, Eq, Serialize)]
pub struct Hunk {
    /// The number of the first that goes, or of the one before which the new ones come.
    pub line: usize,
    /// The line above, which shows where an addition goes.
    pub above: Option<String>,
    pub removed: Vec<String>,
    pub added: Vec<String>,
}

pub fn hunks(source: &str, splices: &[Splice]) -> Vec<Hunk> {
    let line_at = |byte: usize| source[..byte].matches('\n').count();
    let old: Vec<&str> = source.split('\n').collect();
    let hunk = |group: &[Splice]| {
        let text = spliced(source, group);
        let new: Vec<&str> = text.split('\n').collect();
        let same = |(old, new): &(&&str, &&str)| old == new;
        let start = old.iter().zip(&new).take_while(same).count();
        let end = old[start..].iter().rev().zip(new[start..].iter().rev()).take_while(same).count();
        let middle =
            |lines: &[&str]| lines[start..lines.len() - end].iter().map(|&it| it.into()).collect();
        let above = start.checked_sub(1).map(|index| old[index].into());
        Hunk { line: start + 1, above, removed: middle(&old), added: middle(&new) }
    };
    splices
        .chunk_by(|first, second| line_at(first.end) == line_at(second.start))
        .map(hunk)
        .collect()
}

/// Makes splices of the tidied text in the pasted one. If that would not tidy to the text that was
/// judged, as for a notebook, it gives the judged text.
pub fn in_pasted(pasted: &str, splices: &[Splice], tidy: impl Fn(&str) -> Tidied) -> String {
    let tidied = tidy(pasted);
    let source = tidied.text();
    let judged = spliced(&source, splices);
    let ending = ["\r\n", "\r"].into_iter().find(|it| pasted.contains(it)).unwrap_or("\n");
    let plain = pasted.replace("\r\n", "\n").replace('\r', "\n");
    let lines: Vec<&str> = plain.split('\n').collect();
    // The byte in the pasted text, and what that line lost at its start.
    let place = |byte: usize| {
        let index = source[..byte].matches('\n').count();
        let column = source[..byte].chars().rev().take_while(|&it| it != '\n').count();
        let line = lines.get(index)?;
        let offset = |column| {
            let column = tidied.pasted_column(index + 1, column)?;
            Some(line.char_indices().nth(column).map_or(line.len(), |(offset, _)| offset))
        };
        let start: usize = lines[..index].iter().map(|line| line.len() + 1).sum();
        Some((start + offset(column)?, line[..offset(0)?].trim_start_matches('\u{feff}')))
    };
    let moved = |splice: &Splice| {
        let ((start, margin), (end, _)) = (place(splice.start)?, place(splice.end)?);
        Some(Splice { start, end, text: splice.text.replace('\n', &format!("\n{margin}")) })
    };
    let moved: Option<Vec<Splice>> = splices.iter().map(moved).collect();
    let edited = moved.map(|moved| spliced(&plain, &moved).replace('\n', ending));
    edited.filter(|edited| tidy(edited).text() == judged).unwrap_or(judged)
}
