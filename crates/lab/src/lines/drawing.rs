//! A list as a row of cells, and a list of lists as a grid.

use serde::Serialize;

use crate::protocol::Shown;
use crate::value::Value;

const LONGEST_ROW: usize = 40;
/// Two lists of two are more likely to be squares than a grid.
const GRID_WIDTHS: std::ops::RangeInclusive<usize> = 3..=12;
const MOST_ROWS: usize = 12;
const WIDEST_CELL: usize = 5;

#[derive(Debug, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Drawing {
    Row(Vec<Cell>),
    Grid(Vec<Vec<Cell>>),
}

#[derive(Debug, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Cell {
    text: String,
    /// Whether it is what a board usually has where there is no queen.
    is_blank: bool,
    is_changed: bool,
}

impl Drawing {
    /// `was` is what the value has just changed from. Anything else is better shown as its text.
    pub fn of(now: &Shown, was: Option<&Shown>) -> Option<Self> {
        if let Some(rows) = grid_of(now) {
            let before = was.map(|was| grid_of(was).unwrap_or_default());
            let marked = rows.into_iter().enumerate().map(|(index, row)| {
                let before = before.as_ref().map(|rows| rows.get(index).map_or(&[][..], |it| it));
                cells(row, before, true)
            });
            return Some(Self::Grid(marked.collect()));
        }
        let before = was.map(|was| row_of(&was.value, was).unwrap_or_default());
        Some(Self::Row(cells(row_of(&now.value, now)?, before.as_deref(), false)))
    }
}

/// In a row, 0 may well be a queen's column.
fn cells(texts: Vec<String>, before: Option<&[String]>, is_grid: bool) -> Vec<Cell> {
    let cell = |(index, text): (usize, String)| Cell {
        is_blank: matches!(&*text, "F" | "." | "-" | "_" | " " | "") || (is_grid && text == "0"),
        is_changed: before.is_some_and(|before| before.get(index) != Some(&text)),
        text,
    };
    texts.into_iter().enumerate().map(cell).collect()
}

fn grid_of(shown: &Shown) -> Option<Vec<Vec<String>>> {
    let Value::List(lines) = &shown.value else { return None };
    let line_of = |line: &Value| match line {
        Value::Text(text) if text.chars().count() == lines.len() => {
            Some(text.chars().map(String::from).collect())
        }
        _ => row_of(line, shown),
    };
    let rows: Vec<Vec<String>> = lines.iter().map(line_of).collect::<Option<_>>()?;
    let width = rows.first()?.len();
    let fits = GRID_WIDTHS.contains(&width) && rows.len() <= MOST_ROWS;
    (fits && rows.iter().all(|row| row.len() == width)).then_some(rows)
}

fn row_of(value: &Value, whole: &Shown) -> Option<Vec<String>> {
    let Value::List(items) = value else { return None };
    let text_of = |item: &Value| {
        let text = match item {
            Value::Bool(truth) => if *truth { "T" } else { "F" }.into(),
            Value::Int(number) => number.to_string(),
            Value::Text(text) => text.clone(),
            // A fraction is null too, so the text must show that this is what it seems.
            Value::Null => ["None", "null"].into_iter().find(|it| whole.text.contains(it))?.into(),
            _ => return None,
        };
        (text.chars().count() <= WIDEST_CELL).then_some(text)
    };
    (1..=LONGEST_ROW).contains(&items.len()).then(|| items.iter().map(text_of).collect())?
}
