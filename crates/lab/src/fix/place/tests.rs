//! Each test takes a part out of a right program, and looks for the gap.

use super::super::code::Code;
use super::super::tests::{PYTHON, finding_in, never_lifted, undefined, unsafe_queen};
use super::traced;
use crate::Language;
use crate::finding::{Cause, Finding};

const NONE_FOUND: Cause = Cause::WrongCount { found: 0, expected: 2 };

const NESTED: &str = "\
function solve(n) {
  const queens = [], found = [];
  function fits(row, col) {
    const gaps = queens.map((c) => Math.abs(c - col));
    return gaps.every((gap, r) => gap !== 0 && gap !== row - r);
  }
  function place(row) {
    if (row === n) {
      found.push([...queens]);
      return;
    }
    for (let col = 0; col < n; col++) {
      if (!fits(row, col)) continue;
      queens.push(col);
      place(row + 1);
      queens.pop();
    }
  }
  place(0);
  return found;
}
";

/// The line and the reason, once the lines from `first` to `last` are gone.
fn without(source: &str, [first, last]: [usize; 2], cause: Cause) -> Option<(u32, &'static str)> {
    let kept = source.lines().zip(1..).filter(|(_, line)| !(first..=last).contains(line));
    let faulty: String = kept.map(|(text, _)| format!("{text}\n")).collect();
    let language = if source == PYTHON { Language::Python } else { Language::JavaScript };
    let sign = traced(&Code::of(&faulty, language), &finding_in(&faulty, cause), false)?;
    Some((sign.line, sign.reason))
}

#[test]
fn a_lost_part_of_the_search_is_missed_where_it_stood() {
    assert_eq!(without(NESTED, [8, 11], Cause::LostAnswer), Some((8, "base")));
    assert_eq!(without(NESTED, [12, 17], NONE_FOUND), Some((11, "tries")));
    assert_eq!(without(NESTED, [13, 16], NONE_FOUND), Some((12, "empty")));
    assert_eq!(without(NESTED, [15, 15], NONE_FOUND), Some((15, "deeper")));
    assert_eq!(without(NESTED, [19, 19], NONE_FOUND), Some((19, "unstarted")));
    assert_eq!(without(PYTHON, [11, 15], NONE_FOUND), Some((11, "tries")));
}

#[test]
fn a_lost_part_of_the_test_is_missed_where_it_stood() {
    assert_eq!(without(NESTED, [13, 13], unsafe_queen()), Some((13, "untested")));
    assert_eq!(without(NESTED, [5, 5], NONE_FOUND), Some((4, "return")));
    assert_eq!(without(PYTHON, [2, 4], unsafe_queen()), Some((2, "unused")));
}

#[test]
fn a_name_needs_its_value_before_the_block_that_first_uses_it() {
    assert_eq!(without(PYTHON, [10, 10], undefined("total")), Some((10, "start")));
    assert_eq!(without(NESTED, [4, 4], undefined("gaps")), Some((4, "start")));
}

#[test]
fn a_program_that_lacks_nothing_gets_a_line_only_from_its_cause() {
    let code = Code::of(PYTHON, Language::Python);
    let line = |cause| {
        traced(&code, &Finding { line: Some(13), ..Finding::of(cause) }, false)
            .map(|it| (it.line, it.reason))
    };
    let error = |error: &str| Cause::Exception { error: error.into() };
    assert_eq!(line(unsafe_queen()), Some((3, "test")));
    assert_eq!(line(never_lifted("queens")), Some((14, "undo")));
    assert_eq!(
        line(error("TypeError: f() missing 1 required positional argument")),
        Some((13, "call"))
    );
    assert_eq!(line(error("TypeError: int() argument must be a string")), None);
    assert_eq!(line(error("IndexError")), None);
    assert_eq!(line(NONE_FOUND), None);
}

#[test]
fn a_leftover_is_not_blamed_for_a_fault_that_lies_elsewhere() {
    let untidy = PYTHON.replace("    total = 0\n", "    total = 0\n    spare = n\n");
    let code = Code::of(&untidy, Language::Python);
    let line = |cause, finds_any| traced(&code, &Finding::of(cause), finds_any).map(|it| it.line);
    assert_eq!(line(NONE_FOUND, false), Some(11));
    assert_eq!(line(Cause::WrongCount { found: 1, expected: 2 }, true), None);
    assert_eq!(line(unsafe_queen(), true), Some(3));
}

#[test]
fn nothing_untrue_is_said_of_code_that_only_looks_unfinished() {
    for source in [
        "def widest(rows):\n    best = 1\n    for row in rows:\n        best = max(best, row)\n    return best\n",
        "def keep(out):\n    out.append(1)\ndef solve():\n    found = []\n    keep(found)\n    return found\n",
        "def solve(n):\n    if n < 4:\n        return 0\n    while n:\n        n = step(n)\n        use(n)\n",
    ] {
        let sign = traced(&Code::of(source, Language::Python), &Finding::of(NONE_FOUND), false);
        assert!(sign.is_none(), "{source}{sign:?}");
    }
}
