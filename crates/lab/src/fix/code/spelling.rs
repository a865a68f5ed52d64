//! How each language writes the few things that an edit may add.

use crate::Language;

/// In a pattern, `$` stands for an expression and `#` for a second one.
pub struct Spelling {
    id: &'static str,
    pub and: &'static str,
    pub or: &'static str,
    pub not: &'static str,
    pub equal: &'static str,
    pub unequal: &'static str,
    pub yes: &'static str,
    pub no: &'static str,
    pub none: &'static str,
    pub abs: &'static str,
    /// The length of the list `$`.
    pub length: &'static str,
    /// Takes the entry `$` out of its dictionary.
    pub delete: Option<&'static str>,
    /// That the set `$` holds `#`, and that it does not.
    pub holds: [&'static str; 2],
    /// Copies of a list, and then of a grid.
    pub copies: &'static [&'static str],
    /// A method that changes the collection `$` by `#`, and a call that takes that back.
    pub inverses: &'static [(&'static str, &'static str)],
    /// Adds `#` to the end of the list `$`.
    pub append: &'static str,
    /// Words that are easily taken for one another.
    pub confusions: &'static [&'static [&'static str]],
    /// A statement that brings in the name `$`, and the names for which solvers need it.
    pub imports: &'static [(&'static str, &'static str)],
    /// `None` where a new variable would need a type. There the compiler names what is missing.
    pub making: Option<Making>,
}

/// How a new variable is made.
pub struct Making {
    pub keyword: &'static str,
    /// A list of `$` items that are all `#`.
    pub filled: &'static str,
    pub empty_set: &'static str,
    pub empty_map: &'static str,
    /// A new list, which is `$` with `#` at its end.
    pub longer: &'static str,
    /// The names `$`, to take the parts of a pair.
    pub parts: &'static str,
}

const PYTHON: Spelling = Spelling {
    id: "python",
    and: "and",
    or: "or",
    not: "not ",
    yes: "True",
    no: "False",
    none: "None",
    length: "len($)",
    delete: Some("del $"),
    holds: ["# in $", "# not in $"],
    copies: &["$[:]", "$.copy()", "[line[:] for line in $]"],
    inverses: &[
        ("append", "$.pop()"),
        ("add", "$.remove(#)"),
        ("remove", "$.add(#)"),
        ("remove", "$.append(#)"),
        ("discard", "$.add(#)"),
        ("pop", "$.append(#)"),
        ("popleft", "$.append(#)"),
    ],
    append: "$.append(#)",
    confusions: &[
        &["any", "all"],
        &["min", "max"],
        &["append", "extend"],
        &["add", "remove"],
        &["pop", "remove"],
        &["permutations", "combinations"],
        &["if", "elif"],
    ],
    imports: &[
        ("import $", "sys copy itertools random math time"),
        ("from sys import $", "argv stdin"),
        ("from copy import $", "deepcopy"),
        ("from itertools import $", "permutations combinations product"),
        ("from collections import $", "deque defaultdict Counter"),
        ("from dataclasses import $", "dataclass"),
        ("from functools import $", "reduce lru_cache cache"),
        ("from typing import $", "List Optional Set Tuple"),
        ("from random import $", "randint randrange choice shuffle"),
    ],
    making: Some(Making {
        keyword: "",
        filled: "[#] * $",
        empty_set: "set()",
        empty_map: "{}",
        longer: "$ + [#]",
        parts: "$",
    }),
    ..C
};

const JAVASCRIPT: Spelling = Spelling {
    id: "javascript",
    equal: "===",
    unequal: "!==",
    length: "$.length",
    delete: Some("delete $"),
    abs: "Math.abs",
    holds: ["$.has(#)", "!$.has(#)"],
    copies: &["[...$]", "$.map((line) => [...line])"],
    inverses: &[
        ("push", "$.pop()"),
        ("add", "$.delete(#)"),
        ("delete", "$.add(#)"),
        ("pop", "$.push(#)"),
        ("shift", "$.push(#)"),
    ],
    append: "$.push(#)",
    confusions: &[
        &["some", "every"],
        &["min", "max"],
        &["pop", "shift"],
        &["push", "unshift"],
        &["add", "delete"],
        &["map", "flatMap"],
        &["slice", "splice"],
        &["of", "in"],
        &["const", "let"],
        &["var", "let"],
    ],
    making: Some(Making {
        keyword: "let ",
        filled: "Array($).fill(#)",
        empty_set: "new Set()",
        empty_map: "new Map()",
        longer: "[...$, #]",
        parts: "[$]",
    }),
    ..C
};

const JAVA: Spelling = Spelling {
    id: "java",
    abs: "Math.abs",
    holds: ["$.contains(#)", "!$.contains(#)"],
    copies: &["$.clone()", "new ArrayList<>($)"],
    inverses: &[
        ("add", "$.remove($.size() - 1)"),
        ("add", "$.remove(#)"),
        ("push", "$.pop()"),
        ("remove", "$.add(#)"),
    ],
    append: "$.add(#)",
    confusions: &[&["min", "max"], &["add", "remove"]],
    ..C
};

const C: Spelling = Spelling {
    id: "c",
    and: "&&",
    or: "||",
    not: "!",
    equal: "==",
    unequal: "!=",
    yes: "true",
    no: "false",
    none: "null",
    abs: "abs",
    length: "$.size()",
    delete: None,
    holds: ["$.count(#)", "!$.count(#)"],
    copies: &[],
    inverses: &[
        ("push_back", "$.pop_back()"),
        ("emplace_back", "$.pop_back()"),
        ("push", "$.pop()"),
        ("insert", "$.erase(#)"),
        ("erase", "$.insert(#)"),
        ("pop_back", "$.push_back(#)"),
    ],
    append: "$.push_back(#)",
    confusions: &[&["min", "max"], &["insert", "erase"]],
    imports: &[],
    making: None,
};

impl Spelling {
    /// C and C++ share theirs.
    pub fn of(language: Language) -> &'static Self {
        [&PYTHON, &JAVASCRIPT, &JAVA].into_iter().find(|it| it.id == language.name()).unwrap_or(&C)
    }
}

/// Fills in a pattern.
pub fn spell(pattern: &str, first: &str, second: &str) -> String {
    let parts: Vec<String> = pattern.split('$').map(|part| part.replace('#', second)).collect();
    parts.join(first)
}
