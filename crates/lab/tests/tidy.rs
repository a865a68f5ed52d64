//! Text as people paste it comes out as the clean text, on the same lines.

use nqueens_lab::{Language, Tidied};
use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};
use serde_json::json;

const PYTHON: &str = r#"def arrange(size, taken=()):
    """It's a search."""
    if len(taken) == size:
        return [taken]

    boards = []
    for spot in range(size):
        if all(abs(spot - t) not in (0, len(taken) - i) for i, t in enumerate(taken)):
            boards += arrange(size, taken + (spot,))
    return boards

print("boards:", arrange(6), end='\n')"#;

const BRACES: &str = r#"int ways(int size, int row) {
  // The count so far.
  int total = 0;

  for (int col = 0; col < size - 1; col++) {
    total += ways(size, row + 1);
    show("a \"queen\"", 'Q');
  }
  return total;
}"#;

fn tidy(text: &str, language: Language) -> String {
    Tidied::of(text, |_| language).text()
}

fn each_line(text: &str, dress: impl Fn(usize, &str) -> String) -> String {
    Vec::from_iter((1..).zip(text.lines()).map(|(number, line)| dress(number, line))).join("\n")
}

fn curly(text: &str) -> String {
    text.replace("(\"", "(“").replace("\",", "”,").replace("='", "=‘").replace("')", "’)")
}

/// Ways to spoil a text that move no line.
const DRESSINGS: &[fn(&str) -> String] = &[
    |text| text.replace('\n', "\r"),
    |text| format!("\u{feff}{}", text.replace('\n', "\r\n")),
    |text| each_line(text, |number, line| format!("{number:2} {line}")),
    |text| each_line(text, |number, line| format!("{number:<3}{line}")),
    |text| each_line(text, |number, line| format!("{number}{line}")),
    |text| each_line(text, |number, line| format!("{number}. {line}")),
    |text| each_line(text, |number, line| format!("{:6}\t{line}", number + 95)),
    |text| each_line(text, |number, line| format!("{number:3} | {line}")),
    |text| each_line(text, |_, line| format!("> {line}")),
    |text| each_line(text, |n, line| format!("{} {line}", if n == 1 { ">>>" } else { "..." })),
    |text| {
        each_line(text, |n, line| format!("{} {line}", if n == 1 { "In [1]:" } else { "   ...:" }))
    },
    |text| format!("In [7]: {text}"),
    |text| each_line(text, |_, line| format!("\u{200b}{line}")),
    |text| text.replace(" - ", " – ").replace("(size, ", "(size， "),
    |text| curly(text).replace("‘Q’", "'Q'"),
];

#[test]
fn each_dressing_comes_off() {
    for (clean, language) in [(PYTHON, Language::Python), (BRACES, Language::JavaScript)] {
        for dress in DRESSINGS {
            assert_eq!(tidy(&dress(clean), language), clean, "{}", dress(clean));
        }
    }
    let indented = each_line(PYTHON, |_, line| format!("    {line}"));
    for text in [&indented, &indented.replace("    ", "\u{a0} \u{a0} ")] {
        assert_eq!(tidy(text, Language::Python), PYTHON);
    }
}

#[test]
fn lines_that_are_no_code_are_emptied() {
    for (before, after) in [
        ("```python\n", "\n```"),
        ("Here's my code:\n\n```py\n", "\n```\nIt prints:\n```\n[(1, 3)]\n```\nThanks!"),
        ("```\n", ""),
        ("", "\n```\n"),
        ("%%time\n!pip install rich\n%load_ext rich\n", ""),
        ("In [1]:\n", "\nOut[1]:\n[(1, 3)]"),
    ] {
        let blank = |text: &str| "\n".repeat(text.matches('\n').count());
        let expected = format!("{}{PYTHON}{}", blank(before), blank(after));
        assert_eq!(tidy(&format!("{before}{PYTHON}{after}"), Language::Python), expected);
    }
    let session = "Python 3.12.1\n>>> def f():\n...     return 4\n...\n>>> f()\n4\n>>> ";
    assert_eq!(tidy(session, Language::Python), "\ndef f():\n    return 4\n\nf()\n\n");
    assert_eq!(tidy("%time solve(8)", Language::Python), "solve(8)");
    assert_eq!(tidy("say(\"hi”)", Language::Python), "say(\"hi\")");
}

#[test]
fn valid_text_is_left_alone() {
    let python = [
        "print(\"“a”\u{a0}– it’s\")  # “b”\u{a0}",
        "s = '''\n```\n>>> 1\n%%time\n‘\n```\n'''",
        "x = (7\n% 2\n!= 1)\ny = 7 \\\n% 2",
        "print(f\"{\"\u{a0}\".join(row)} “{x:–^9}”\")",
        "  # indented\nx = 1 // 2; y = '’'",
        "1\n2\n3\n",
    ];
    let script = [
        "/*\n```js\n“a”\n```\n*/\nlet\u{a0}a = 1; // ’",
        "s.replace(/\"/g, \"“\").replace(/[‘’]/g, '');",
        "const s = `${a ? `“` : '”'}\n– `;",
        "    let a = 1;\n    f(\n      ...rest);",
    ];
    for (texts, language) in [(&python[..], Language::Python), (&script, Language::JavaScript)] {
        for text in texts {
            assert_eq!(tidy(text, language), *text);
        }
    }
    let boards = "0 2 4 1 3\n1 3 0 2 4\n2 0 3 1 4";
    assert_eq!(tidy(boards, Language::Log), boards);
}

#[test]
fn a_notebook_gives_its_code_on_the_lines_of_the_file() {
    let code = |source| json!({ "cell_type": "code", "outputs": [], "source": source });
    let prose = json!({ "cell_type": "markdown", "source": ["# Queens"] });
    let cells = [prose, code(json!(["%%time\n", "a = 1\n", "b = 2"])), code(json!("print(a)"))];
    let notebook = json!({ "cells": cells, "nbformat": 4 });
    let file = serde_json::to_string_pretty(&notebook).unwrap();
    let text = tidy(&file, Language::Python);
    assert!(text.lines().zip(file.lines()).all(|(code, line)| line.contains(code)));
    for text in [text, tidy(&notebook.to_string(), Language::Python)] {
        assert!(text.lines().filter(|it| !it.is_empty()).eq(["a = 1", "b = 2", "print(a)"]));
    }
}

#[test]
fn a_place_leads_back_to_the_pasted_text() {
    for dress in &DRESSINGS[2..] {
        let pasted = dress(PYTHON);
        let column = Tidied::of(&pasted, |_| Language::Python).pasted_column(4, 8).unwrap();
        let rest = String::from_iter(pasted.lines().nth(3).unwrap().chars().skip(column));
        assert_eq!(rest, "return [taken]");
    }
}

proptest! {
    #![proptest_config(Config { rng_seed: RngSeed::Fixed(1), cases: 2000, ..Config::default() })]

    #[test]
    fn any_text_keeps_its_lines(text in "(```|>>> |\\.\\.\\.|[0-3]|\n|\n| |f\"|abc|[\"'`“”’/*#{}$\\\\%(\u{a0}\u{200b}]){0,30}") {
        for language in [Language::Python, Language::JavaScript] {
            prop_assert_eq!(tidy(&text, language).split('\n').count(), text.split('\n').count());
        }
    }
}
