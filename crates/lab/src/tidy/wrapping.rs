//! What may be wrapped round a text in any language: fences, line numbers and prompts.

use super::Tidied;
use crate::Language;

impl Tidied {
    /// Keeps only the program among Markdown's fenced blocks: the longest that has a call in it, and
    /// any others that are marked as the same language.
    pub(super) fn drop_fences(&mut self) {
        let is_fence = |line: &str| line.trim_start().starts_with("```") || line.starts_with("~~~");
        let all = 0..self.lines.len();
        let mut fences: Vec<usize> = all.clone().filter(|&at| is_fence(&self.lines[at])).collect();
        let Some(&first) = fences.first() else { return };
        // A program may have fences of its own, in a string or a comment.
        if [Language::Python, Language::JavaScript].iter().any(|&it| !self.fresh_lines(it)[first]) {
            return;
        }
        let is_only_closed = self.lines[first + 1..].iter().all(|line| line.trim().is_empty());
        fences.push(all.end);
        let blocks = fences.chunks_exact(2).map(|two| {
            (self.lines[two[0]].trim().trim_start_matches(['`', '~']), two[0] + 1..two[1])
        });
        let main = blocks.clone().max_by_key(|(tag, block)| {
            let lines = &self.lines[block.clone()];
            (lines.iter().any(|line| line.contains('(')), !tag.is_empty(), lines.len())
        });
        let Some((main_tag, main)) = main else { return };
        let mut is_kept: Vec<bool> = all.map(|index| is_only_closed && index < first).collect();
        for (tag, block) in blocks {
            is_kept[block.clone()].fill(block == main || tag == main_tag && !tag.is_empty());
        }
        for index in (0..is_kept.len()).filter(|&index| !is_kept[index]) {
            self.cut(index, usize::MAX);
        }
        self.note("lab-cleaned-fences");
    }

    /// Takes off numbers that count up at the start of every line. A list of boards has no words.
    pub(super) fn drop_line_numbers(&mut self) {
        let written = self.lines.iter().enumerate().filter(|(_, line)| !line.trim().is_empty());
        let gutters = written.map(|(index, line)| Some((index, Gutter::of(line)?)));
        let Some(gutters) = gutters.collect::<Option<Vec<_>>>() else { return };
        let counts_up = gutters.windows(2).all(|two| {
            let rise = two[1].1.number.wrapping_sub(two[0].1.number);
            rise == 1 || rise == two[1].0 - two[0].0
        });
        let is_word = |run: &[u8]| run.iter().all(u8::is_ascii_lowercase);
        let has_words = self.lines.iter().any(|line| line.as_bytes().windows(3).any(is_word));
        if gutters.len() < 3 || !counts_up || !has_words {
            return;
        }
        // Indentation comes in even steps, so an odd one is the padding of the shorter numbers.
        let mut indents = gutters.iter().filter_map(|(_, gutter)| gutter.indent);
        let is_padded =
            indents.next().zip(indents.next_back()).is_some_and(|(a, b)| a % 2 != b % 2);
        let widest = gutters.iter().map(|(_, gutter)| gutter.width).max().filter(|_| is_padded);
        for (index, gutter) in gutters {
            let padding = widest.map_or(0, |widest| widest - gutter.width);
            self.cut(index, gutter.width + padding.min(gutter.indent.unwrap_or(padding)));
        }
        self.outdent();
        self.note("lab-cleaned-line-numbers");
    }

    /// Keeps what was typed in a session with Python, IPython or Node, and leaves out the replies.
    pub(super) fn drop_prompts(&mut self) {
        let is_banner = |line: &str| {
            ["Python 3.", "IPython ", "Welcome to Node", "Type \"", "Type '", "$ "]
                .iter()
                .any(|start| line.starts_with(start))
        };
        let first = self.lines.iter().find(|line| !line.trim().is_empty() && !is_banner(line));
        let Some(first) = first.filter(|line| prompt(line).is_some()) else { return };
        // A notebook, IDLE and the like put a prompt before the first line of an entry only.
        let is_cells = first.trim_start().starts_with("In");
        let are_all_prompted = self.lines.iter().any(|line| further_prompt(line).is_some());
        let mut is_entry = false;
        for index in 0..self.lines.len() {
            let line = &self.lines[index];
            let length = prompt(line).or(further_prompt(line));
            let goes_on = if is_cells {
                !line.starts_with("Out[")
            } else {
                !line.starts_with(|c: char| !c.is_whitespace())
            };
            is_entry = length.is_some() || is_entry && goes_on && !are_all_prompted;
            self.cut(index, length.unwrap_or(if is_entry { 0 } else { usize::MAX }));
        }
        self.note("lab-cleaned-prompts");
    }
}

/// The number at the start of a line.
struct Gutter {
    number: usize,
    /// In characters, with any mark after the number.
    width: usize,
    /// How many spaces follow, if anything follows them.
    indent: Option<usize>,
}

impl Gutter {
    fn of(line: &str) -> Option<Self> {
        let start = line.trim_start();
        let after = start.trim_start_matches(|letter: char| letter.is_ascii_digit());
        let number = start[..start.len() - after.len()].parse().ok()?;
        let bar = after.trim_start().strip_prefix(['|', '│']).filter(|rest| !rest.starts_with('|'));
        let rest = after.strip_prefix(['.', ':', ')']).or(bar).unwrap_or(after);
        let indent = rest.chars().position(|letter| !letter.is_whitespace());
        Some(Self { number, width: line.chars().count() - rest.chars().count(), indent })
    }
}

/// The length of the prompt that starts an entry, in characters.
fn prompt(line: &str) -> Option<usize> {
    let start = line.trim_start();
    let cell = start.strip_prefix("In").and_then(|rest| rest.trim_start().strip_prefix('['));
    let cell = cell.and_then(|rest| Some(rest.split_once("]:")?.1));
    length_before(line, start.strip_prefix(">>>").or(start.strip_prefix('>')).or(cell)?)
}

/// The same, for the prompt before an entry's further lines.
fn further_prompt(line: &str) -> Option<usize> {
    let rest = line.trim_start().strip_prefix("...")?.trim_start_matches('.');
    length_before(line, rest.strip_prefix(':').unwrap_or(rest))
}

/// A prompt ends with a space, which goes with it, or with its line.
fn length_before(line: &str, rest: &str) -> Option<usize> {
    let is_apart = rest.chars().next().is_none_or(char::is_whitespace);
    is_apart.then(|| line.chars().count() - rest.chars().count() + 1)
}
