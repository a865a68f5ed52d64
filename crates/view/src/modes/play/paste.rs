//! The box where students paste what their own program printed, and page through its boards.

use nqueens_core::notation::{Found, find_boards, no_board};
use nqueens_core::{Board, ParseError, Square};

use super::marking::{LARGEST_COUNTED, Marks, Verdict};
use super::{PlayAction, board_of};
use crate::action::Binding;
use crate::controls::{Icon, button, icon_button};
use crate::markup::{Node, el, nothing};
use crate::panels::panel;
use crate::say;
use crate::widget::Context;
use crate::words::{Naming, Words};

/// Where the element's memory keeps the text.
const DRAFT: &str = "paste";
/// Where it keeps the page and whether it is transposed, once that text has been read.
const READING: &str = "paste-page";
/// A longer text would fill the browser's storage, and came from a file that the reader still has.
const LONGEST_KEPT: usize = 100_000;

#[derive(Default)]
pub(super) struct PasteBox {
    draft: String,
    /// What the box held when the reader last left it. It opens with this.
    kept: String,
    /// The boards that were last read. They outlast edits to the board on show.
    boards: Vec<Found>,
    /// Only for a text of several boards.
    marks: Option<Marks>,
    /// The pages of missing solutions come after those of the text.
    page: usize,
    is_transposed: bool,
    /// Whether the boards are those of the text as it now is.
    is_current: bool,
    /// Whether the text was a list in the reader's own notation.
    is_own_list: bool,
    /// Why the text as a whole could not be read.
    refusal: Option<ParseError>,
}

impl PasteBox {
    pub fn new(cx: &Context) -> Self {
        let draft = String::from(cx.recall(DRAFT));
        let mut paste = Self { kept: draft.clone(), draft, ..Self::default() };
        if let [page, is_transposed] = cx.recall_numbers(READING, "")[..] {
            paste.read(cx.naming());
            paste.page = (page as usize).min(paste.last_page());
            paste.is_transposed = is_transposed > 0;
        }
        paste
    }

    pub fn write(&mut self, draft: String, cx: &mut Context) {
        if draft != self.draft {
            cx.remember(DRAFT, if draft.len() <= LONGEST_KEPT { &draft } else { "" });
            cx.remember(READING, "");
            (self.draft, self.is_current) = (draft, false);
        }
    }

    pub fn read(&mut self, names: Naming) {
        let draft = std::mem::take(&mut self.draft);
        let own_list = names.list_as_fen(&draft);
        let (boards, refusal) = match find_boards(own_list.as_ref().unwrap_or(&draft), None) {
            Ok(boards) if boards.is_empty() => (boards, Some(no_board(&draft))),
            Ok(boards) => (boards, None),
            Err(error) => (Vec::new(), Some(error)),
        };
        let marks = (boards.len() > 1).then(|| Marks::of(&boards));
        *self = Self {
            draft,
            kept: std::mem::take(&mut self.kept),
            boards,
            marks,
            refusal,
            is_own_list: own_list.is_some(),
            is_current: true,
            ..Self::default()
        };
    }

    fn last_page(&self) -> usize {
        self.marks.as_ref().map_or(0, |marks| marks.verdicts.len() - 1)
    }

    pub fn turn_to(&mut self, page: usize, cx: &mut Context) {
        self.page = page.min(self.last_page());
        if self.is_current && self.draft.len() <= LONGEST_KEPT && !self.boards.is_empty() {
            cx.remember_numbers(READING, "", &[self.page as u64, self.is_transposed.into()]);
        }
    }

    /// The board of this page, which will look on screen as it does in the text. Among several, one
    /// that is unreadable is left blank at this size, so as not to be taken for the board before it.
    pub fn board(&self, blank_size: usize, names: Naming) -> Option<Board> {
        let (size, squares) = match self.boards.get(self.page).map(|found| &found.board) {
            Some(Ok(parsed)) => (parsed.size, &parsed.squares[..]),
            Some(Err(_)) => self.has_several().then_some((blank_size, &[][..]))?,
            None => {
                let missing = self.marks.as_ref()?.missing.as_ref()?;
                let queens = missing.get(self.page - self.boards.len())?;
                (queens.len(), &queens[..])
            }
        };
        let place = |&square: &Square| {
            names.on_screen(if self.is_transposed { square.transposed() } else { square })
        };
        board_of(size, &squares.iter().map(place).collect::<Vec<_>>(), &[])
    }

    fn is_on_show(&self, board: &Board, cx: &Context) -> bool {
        self.board(board.size(), cx.naming()).as_ref() == Some(board)
    }

    pub fn has_several(&self) -> bool {
        self.marks.is_some()
    }

    /// Swaps rows and columns on every page from now on, and gives the page that is open.
    pub fn transpose(&mut self) -> usize {
        self.is_transposed = !self.is_transposed;
        self.page
    }

    /// The panel, beside the `board` that is on show.
    pub fn markup(&self, board: &Board, cx: &Context) -> Node {
        let (words, is_on_show) = (cx.words(), self.is_on_show(board, cx));
        let field = el("textarea")
            .label(&say!(words, "paste-label"))
            .attr("placeholder", &say!(words, "paste-example"))
            .attr("spellcheck", "false")
            .text(&self.kept);
        let mut tools =
            el("div.group").child(button(&say!(words, "paste-read"), PlayAction::ReadDraft));
        let reading = self.boards.get(self.page).map(|found| found.board.as_ref());

        let mut notes = Vec::new();
        if let Some(Ok(parsed)) = reading.filter(|_| is_on_show) {
            notes.extend(parsed.choices.iter().filter_map(|&note| words.reading_note(note)));
            notes.extend(self.is_own_list.then(|| say!(words, "paste-own-list")));
            notes.extend(self.is_transposed.then(|| say!(words, "paste-transposed")));
            tools.push(button(&say!(words, "paste-transpose"), PlayAction::Transpose));
        }
        let mut notes = notes.join(" ");
        if is_on_show && !self.has_several() {
            notes = say!(words, "paste-was-read", notes);
        }
        let damage = reading.and_then(Result::err).filter(|_| is_on_show || !self.has_several());
        let problem = match self.refusal.as_ref().or(damage) {
            Some(error) => el("p.problem").attr("role", "alert").text(&words.parse_error(error)),
            None => nothing(),
        };
        panel("paste", &say!(words, "paste-title"), &say!(words, "paste-hint"))
            .child(field.bind(Binding::Text(|text| PlayAction::Draft(text).into())))
            .child(el("p").attr("role", "status").text(&notes))
            .child(problem)
            .child(tools)
    }

    /// The marks of several boards and the way through them, which go right under the board.
    pub fn pages(&self, board: &Board, cx: &Context) -> Node {
        let Some(marks) = self.marks.as_ref().filter(|_| cx.has_full_controls()) else {
            return nothing();
        };
        let (words, page) = (cx.words(), self.page);
        let sentence = match self.is_on_show(board, cx) {
            true => self.page_sentence(marks, words),
            false => say!(words, "paste-page-left"),
        };
        let status = el("div")
            .attr("role", "status")
            .child(el("p").child(el("b").text(&tally(marks, words))))
            .child(el("p").text(&sentence));

        let previous = PlayAction::TurnTo(page.saturating_sub(1));
        let previous = icon_button(Icon::Earlier, &say!(words, "paste-previous"), previous);
        let next =
            icon_button(Icon::Later, &say!(words, "paste-next"), PlayAction::TurnTo(page + 1));
        let mut pager = el("div.switches")
            .child(previous.idle_if(page == 0))
            .child(next.idle_if(page == self.last_page()));
        if let Some(fault) = marks.next_fault(page) {
            pager.push(button(&say!(words, "paste-next-fault"), PlayAction::TurnTo(fault)));
        }
        if marks.verdicts.len() > self.boards.len() {
            let is_among = (self.boards.len()..self.last_page()).contains(&page);
            let missing = if is_among { page + 1 } else { self.boards.len() };
            pager.push(button(&say!(words, "paste-next-missing"), PlayAction::TurnTo(missing)));
        }
        el("div.pasted").child(pager).child(status)
    }

    fn page_sentence(&self, marks: &Marks, words: Words) -> String {
        let number = self.page + 1;
        let line = self.boards.get(self.page).map_or(0, |found| found.first_line);
        let verdict = match marks.verdicts[self.page] {
            Verdict::Repeated(index) => {
                return say!(words, "paste-page-repeated", number, line, earlier = index + 1);
            }
            Verdict::Missing => {
                let (number, count) = (number - self.boards.len(), marks.count(Verdict::Missing));
                return say!(words, "paste-page-missing", number, count);
            }
            Verdict::Right => "right",
            Verdict::Wrong => "wrong",
            Verdict::Unfinished => "unfinished",
            Verdict::Unread => "unread",
        };
        say!(words, "paste-page", number, line, verdict)
    }
}

fn tally(marks: &Marks, words: Words) -> String {
    let missing = marks.count(Verdict::Missing);
    let boards = marks.verdicts.len() - missing;
    let [right, wrong, unfinished, unread] =
        [Verdict::Right, Verdict::Wrong, Verdict::Unfinished, Verdict::Unread]
            .map(|verdict| marks.count(verdict));
    let repeated = boards - right - wrong - unfinished - unread;
    let mut sentences = vec![match marks.missing {
        Some(_) => say!(words, "paste-tally", boards, right, wrong, repeated, missing),
        None => {
            say!(words, "paste-tally-large", boards, right, wrong, repeated, most = LARGEST_COUNTED)
        }
    }];
    if unfinished > 0 {
        sentences.push(say!(words, "paste-tally-unfinished", count = unfinished));
    }
    if unread > 0 {
        sentences.push(say!(words, "paste-tally-unread", count = unread));
    }
    sentences.join(" ")
}
