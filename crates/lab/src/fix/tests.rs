//! The edits and their order, with no runner. `tests/lab/hints.test.mjs` has whole searches.

use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use super::code::Code;
use super::edits::{self, spliced};
use super::{diff, place, rank};
use crate::finding::{Cause, Finding};
use crate::protocol::Splice;
use crate::{Language, Tidied};
use nqueens_core::Square;

pub(super) const PYTHON: &str = "\
def safe(queens, row, col):
    for r, c in enumerate(queens):
        if c == col or abs(c - col) == row - r:  # a < b
            return False
    return True

def count(n, queens):
    if len(queens) == n:
        return 1
    total = 0
    for col in range(n):
        if safe(queens, len(queens), col):
            queens.append(col)
            total += count(n, queens)
            queens.pop()
    return total
";

const JAVASCRIPT: &str = "\
const found = []
function place(n, queens, taken) {
\tif (queens.length === n) found.push([...queens])
\tfor (let col = 0; col < n; col++) {
\t\tconst row = queens.length
\t\tif (taken.has(col) || queens.some((c, r) => c + r === col + row || c - r === col - row)) continue
\t\tqueens.push(col)
\t\ttaken.add(col)
\t\tplace(n, queens, taken)
\t\ttaken.delete(col)
\t\tqueens.pop()
\t}
}
";

const CPP: &str = "\
#include <vector>
int total = 0;
bool safe(vector<vector<int>> &grid, int row, int col, int n) {
  for (int i = 0; i < row; i++)
    if (grid[i][col]) return false;
  for (int i = row, j = col; i >= 0 && j >= 0; i--, j--)
    if (grid[i][j]) return false;
  for (int i = row, j = col; i >= 0 && j < n; i--, j++)
    if (grid[i][j]) return false;
  return true;
}
void solve(vector<vector<int>> &grid, int row, int n) {
  if (row == n) {
    total++;
    return;
  }
  for (int col = 0; col < n; col++)
    if (safe(grid, row, col, n)) {
      grid[row][col] = 1;
      solve(grid, row + 1, n);
      grid[row][col] = 0;
    }
}
";

pub(super) fn unsafe_queen() -> Cause {
    Cause::UnsafeQueen { queen: Square::new(1, 1), attacker: Square::new(0, 0), pattern: None }
}

pub(super) fn never_lifted(name: &str) -> Cause {
    Cause::NeverLifted { name: name.into() }
}

/// An undefined name shows on the first line that has it.
pub(super) fn finding_in(source: &str, cause: Cause) -> Finding {
    let has = |name| source.lines().position(|line| line.contains(name));
    let line = cause.undefined_name().and_then(has).map(|index| index as u32 + 1);
    Finding { line, ..Finding::of(cause) }
}

pub(super) fn undefined(name: &str) -> Cause {
    Cause::Exception { error: format!("NameError: name '{name}' is not defined") }
}

fn all_edits(code: &Code) -> Vec<edits::Edit> {
    edits::of_working(code, &Finding::of(Cause::LostAnswer))
}

/// How many edits come before the one that undoes a slip, to the letter.
fn rank_of(right: &str, language: Language, (old, new): (&str, &str), cause: Cause) -> usize {
    assert!(right.contains(old), "{old}");
    let faulty = right.replacen(old, new, 1);
    let (code, finding) = (Code::of(&faulty, language), finding_in(&faulty, cause));
    let edits = rank::ranked(edits::of_working(&code, &finding), &code, &finding);
    let rank = edits.iter().position(|edit| spliced(&faulty, &edit.splices) == right);
    rank.unwrap_or_else(|| panic!("no edit turns {new:?} into {old:?}"))
}

#[test]
fn a_slip_is_undone_in_the_programs_own_layout() {
    let wrong = || Cause::WrongCount { found: 0, expected: 2 };
    for slip in [
        ("abs(c - col)", "c - col"),
        ("c == col or", "c == col and"),
        ("range(n)", "range(n - 1)"),
        ("range(n)", "range(1, n)"),
        ("total += count", "total = count"),
        ("total += count(n, queens)", "count(n, queens)"),
        ("    return True\n", ""),
        ("    return True\n", "        return True\n"),
        ("            queens.pop()", "        queens.pop()"),
        ("len(queens), col", "col, len(queens)"),
        ("row - r", "row - c"),
        ("        return 1\n", "        1\n"),
    ] {
        assert!(rank_of(PYTHON, Language::Python, slip, wrong()) < 200, "{slip:?}");
    }
    for slip in [
        ("[...queens]", "queens"),
        (" || c - r === col - row", ""),
        ("continue", "break"),
        ("\t\ttaken.add(col)\n", ""),
        ("\t\ttaken.delete(col)\n\t\tqueens.pop()\n", ""),
    ] {
        assert!(rank_of(JAVASCRIPT, Language::JavaScript, slip, wrong()) < 200, "{slip:?}");
    }
}

#[test]
fn parts_that_are_there_and_unused_are_put_to_use() {
    let right = "\
def show(rows):
    print(rows)

def fits(rows, col):
    return all(abs(col - c) not in (0, len(rows) - r) for r, c in enumerate(rows))

def count(n, rows):
    total = 0
    if len(rows) == n:
        show(rows)
        return 1
    for col in range(n):
        if not fits(rows, col):
            continue
        total += count(n, rows + [col])
    return total
";
    let guard = "        if not fits(rows, col):\n            continue\n";
    assert!(rank_of(right, Language::Python, (guard, ""), unsafe_queen()) < 20);
    let base = "    if len(rows) == n:\n        show(rows)\n        return 1\n";
    assert!(rank_of(right, Language::Python, (base, ""), Cause::LostAnswer) < 200);
}

#[test]
fn a_lost_diagonal_is_put_back_however_the_test_is_written() {
    let counted = "def safe(rows, col):
    k = 0
    while k < col:
        if rows[k] == row or abs(rows[k] - row) == col - k:
            return False
        k += 1
    return True
";
    let slip = (" or abs(rows[k] - row) == col - k", "");
    assert!(rank_of(counted, Language::Python, slip, Cause::FalseSolution) < 200);
    let bare =
        "def hit(line, col, gap):\n    if line[col - gap] or line[col + gap]:\n        return 1\n";
    let slip = (" or line[col + gap]", "");
    assert!(rank_of(bare, Language::Python, slip, Cause::FalseSolution) < 200);
}

#[test]
fn a_lost_clause_is_made_from_the_words_of_its_neighbours() {
    let is_put_back = |language, right: &str, lost| {
        assert!(rank_of(right, language, (lost, ""), unsafe_queen()) < 200, "{lost}");
    };
    let callback = "function free(row, col) {
  return queens.every(function (c, r) {
    return c !== col && Math.abs(c - col) !== row - r;
  });
}";
    is_put_back(Language::JavaScript, callback, " && Math.abs(c - col) !== row - r");
    let marks = "function go(row, col) {
  if (cols.indexOf(col) > -1 || sums.indexOf(row + col) > -1) return;
  cols.push(col);
  sums.push(row + col);
}";
    is_put_back(Language::JavaScript, marks, " || sums.indexOf(row + col) > -1");
    let rays = "def free(r, c):\n    return clear(r, c, -1) and clear(r, c, 0)\n";
    is_put_back(Language::Python, rays, " and clear(r, c, 0)");
    let edges = "def hit(grid, r, c, k, n):
    if c - k >= 0 and grid[r][c - k]:
        return True
    if c + k < n and grid[r][c + k]:
        return True
";
    is_put_back(Language::Python, edges, " and grid[r][c + k]");
}

#[test]
fn a_lost_step_of_the_search_is_put_back() {
    let right = "\
def solve(n):
    rows = [0] * n
    found = []
    def fill(left):
        if left == 0:
            found.append(rows[:])
            return
        for col in range(n):
            if fits(rows, left, col):
                rows[left] = col
                fill(left - 1)
    fill(n)
    return found
";
    for lost in [
        "                rows[left] = col\n",
        "                fill(left - 1)\n",
        "    fill(n)\n",
        "            found.append(rows[:])\n",
        "        if left == 0:\n            found.append(rows[:])\n            return\n",
    ] {
        assert!(rank_of(right, Language::Python, (lost, ""), Cause::LostAnswer) < 200, "{lost}");
    }
}

#[test]
fn a_name_with_no_value_gets_one_in_its_own_function() {
    assert!(rank_of(PYTHON, Language::Python, ("    total = 0\n", ""), undefined("total")) < 20);
    let right = "def hits(queen, r, c):\n    qr, qc = queen\n    return r == qr or c == qc\n";
    assert!(rank_of(right, Language::Python, ("    qr, qc = queen\n", ""), undefined("qr")) < 20);
    let right =
        "def go(n):\n    i = 0\n    while i < n:\n        i += 1\ndef show(i):\n    print(i)\n";
    assert!(rank_of(right, Language::Python, ("    i = 0\n", ""), undefined("i")) < 20);
}

#[test]
fn labels_private_names_and_callbacks_are_edited_like_other_code() {
    let right = "class Search {
  #go(row) {
    next: for (let col = 0; col < this.#size; col++) {
      for (const c of this.#queens) {
        if (c === col) {
          continue next;
        }
      }
      return this.#queens.some((c) => {
        return c > row;
      });
    }
  }
}";
    for slip in
        [("col < this", "col <= this"), ("\n          continue next;", ""), ("return this", "this")]
    {
        assert!(rank_of(right, Language::JavaScript, slip, unsafe_queen()) < 100, "{slip:?}");
    }
}

#[test]
fn a_count_that_is_handed_down_gains_one_at_a_full_board() {
    let base = "    if row == n:\n        return total + 1\n";
    let right = format!(
        "def go(n, row, total):\n{base}    for col in range(n):\n        total = go(n, row + 1, total)\n    return total\n"
    );
    assert!(rank_of(&right, Language::Python, (base, ""), Cause::LostAnswer) < 200);
}

#[test]
fn an_expression_in_a_template_is_edited_like_any_other() {
    let right =
        "function keys(row, col) {\n  return [`up ${row + col}`, `down ${row - col}!`];\n}\n";
    let slip = ("row - col", "row + col");
    assert!(rank_of(right, Language::JavaScript, slip, Cause::FalseSolution) < 50);
}

#[test]
fn among_hundreds_of_variables_an_edit_chooses_from_the_nearest() {
    let many: String = (0..300).map(|it| format!("    v{it} = {it}\n")).collect();
    let source = format!("def go():\n{many}    return v0\n");
    let code = Code::of(&source, Language::Python);
    let names = code.variables_at(code.tokens.len() - 1);
    assert!(names.len() < 30 && names.contains_key("v299"), "{names:?}");
}

#[test]
fn a_letter_is_changed_where_it_is_tested_and_not_where_it_is_drawn() {
    let source = "def row(line, c):\n    if line[c] == '.':\n        return '.' * c + 'Q'\n";
    let edits = all_edits(&Code::of(source, Language::Python));
    let gives = |text| edits.iter().any(|it| spliced(source, &it.splices).contains(text));
    assert!(gives("== 'Q'") && !gives("'Q' * c") && !gives("+ '.'"));
}

#[test]
fn no_edit_empties_a_range() {
    let source = "def show(n, row):\n    for col in range(n):\n        print(col + row + n * 2)\n";
    let edits = all_edits(&Code::of(source, Language::Python));
    let gives = |text| edits.iter().any(|it| spliced(source, &it.splices).contains(text));
    assert!(gives("range(row, n)") && !gives("range(n, n)") && !gives("range(n + 1, n)"));
}

#[test]
fn a_missing_import_is_added_but_not_one_that_is_there() {
    let import = "from itertools import permutations\n";
    let right = format!("{import}for rows in permutations(range(8)):\n    print(rows)\n");
    assert!(rank_of(&right, Language::Python, (import, ""), Cause::LostAnswer) < 20);
    let edits = all_edits(&Code::of(&right, Language::Python));
    assert!(edits.iter().all(|it| spliced(&right, &it.splices).matches(import).count() < 2));
}

#[test]
fn where_each_try_is_a_compile_the_cause_puts_its_edit_first() {
    let rank = |slip, cause| rank_of(CPP, Language::Cpp, slip, cause);
    assert_eq!(rank(("      grid[row][col] = 0;\n", ""), never_lifted("grid")), 0);
    assert!(rank(("row + 1", "row"), Cause::FullStack) < 10);
    let scan = "  for (int i = row, j = col; i >= 0 && j < n; i--, j++)\n    if (grid[i][j]) return false;\n";
    assert!(rank((scan, ""), unsafe_queen()) < 10);
}

#[test]
fn no_edit_is_silly_or_takes_the_search_away() {
    for (source, language, call) in [
        (PYTHON, Language::Python, "count("),
        (JAVASCRIPT, Language::JavaScript, "place("),
        (CPP, Language::Cpp, "solve("),
    ] {
        for edit in all_edits(&Code::of(source, language)) {
            let text = spliced(source, &edit.splices);
            assert_eq!(text.matches(call).count(), 2, "{text}");
            for silly in ["1 - 1", "1 + 1", "+ 0", "vector<=", "#include <=", "# a <="] {
                assert!(!text.contains(silly), "{text}");
            }
        }
    }
}

#[test]
fn a_second_statement_brings_braces() {
    let source = "void f() {\n  if (a)\n    f();\n}\n";
    let code = Code::of(source, Language::C);
    let texts: Vec<_> = all_edits(&code).iter().map(|it| spliced(source, &it.splices)).collect();
    assert!(texts.contains(&"void f() {\n  if (a) {\n    f();\n    return;\n  }\n}\n".into()));
}

#[test]
fn an_edit_is_made_in_the_text_as_it_was_pasted() {
    let tidy = |text: &str| Tidied::of(text, |_| Language::Python);
    let pasted = "```python\r\n  a = “é” + b\r\n  f(a)\r\n```\r\n";
    let source = tidy(pasted).text();
    let (sign, end) = (source.find('+').unwrap(), source.find(')').unwrap() + 1);
    let splices = [
        Splice { start: sign, end: sign + 1, text: "-".into() },
        Splice { start: end, end, text: "\ng(a)".into() },
    ];
    let edited = "```python\r\n  a = “é” - b\r\n  f(a)\r\n  g(a)\r\n```\r\n";
    assert_eq!(diff::in_pasted(pasted, &splices, tidy), edited);
    let hunks = diff::hunks(&source, &splices);
    let shape: Vec<_> =
        hunks.iter().map(|it| (it.line, it.removed.len(), it.added.len())).collect();
    assert_eq!(shape, [(2, 1, 1), (4, 0, 1)]);
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), cases: 150, ..ProptestConfig::default() })]

    #[test]
    fn any_broken_text_can_be_edited(
        which in 0..3_usize,
        cuts in prop::collection::vec((0..700_usize, 0..60_usize, "[(){}\\[\\]\"'#:;=.,é\n -]{0,3}"), 1..12),
        line in 1..12_u32,
    ) {
        let (source, language) =
            [(PYTHON, Language::Python), (JAVASCRIPT, Language::JavaScript), (CPP, Language::Cpp)][which];
        let mut letters: Vec<char> = source.chars().collect();
        for (start, length, text) in cuts {
            let start = start % (letters.len() + 1);
            letters.splice(start..letters.len().min(start + length), text.chars());
        }
        let source: String = letters.into_iter().collect();
        let code = Code::of(&source, language);
        let finding = Finding { line: Some(line), ..Finding::of(unsafe_queen()) };
        for cause in [unsafe_queen(), undefined("total"), Cause::LostAnswer] {
 place::traced(&code, &Finding { cause, ..finding.clone() }, false);
}
        for edit in rank::ranked(edits::of_refused(&code, &finding, line), &code, &finding) {
            prop_assert!(!diff::hunks(&source, &edit.splices).is_empty());
        }
    }
}
