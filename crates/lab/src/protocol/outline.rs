//! A program as its runner has parsed it.

use serde::Deserialize;

use super::Ending;

/// What a program's text says about how to start it.
#[derive(Debug, Default, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(default, rename_all = "camelCase")]
pub struct Outline {
    /// Why there is no outline, if there is none.
    pub ending: Option<Ending>,
    pub numbers: Vec<Number>,
    /// Those that can be reached from the top level.
    pub functions: Vec<Function>,
    /// The names that the top level calls.
    pub calls: Vec<String>,
    pub reads_input: bool,
    pub reads_arguments: bool,
}

impl Outline {
    /// Whether the top level starts anything.
    pub fn has_driver(&self) -> bool {
        let is_own = |name: &String| {
            self.functions.iter().any(|f| f.name == *name || f.class.as_ref() == Some(name))
        };
        self.functions.is_empty() || self.calls.iter().any(|name| is_own(name) || name.is_empty())
    }

    /// The functions that call themselves.
    pub fn searches(&self) -> impl Iterator<Item = &str> {
        let recursive = self.functions.iter().filter(|it| it.calls.contains(&it.name));
        recursive.map(|function| function.name.as_str())
    }

    /// One of those that nothing else calls.
    pub fn uncalled_search(&self) -> Option<&str> {
        self.searches().find(|&name| {
            let others = self.functions.iter().filter(|function| function.name != name);
            others.flat_map(|function| &function.calls).chain(&self.calls).all(|call| call != name)
        })
    }
}

/// A literal that may depend on the size.
#[derive(Debug, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Number {
    pub value: i32,
    pub line: u32,
    pub role: Role,
    /// The variable or parameter that it is given to, or compared with.
    pub name: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "lowercase")]
pub enum Role {
    /// `n = 8`
    Named,
    /// `def solve(n=8)`
    Default,
    /// `solve(8)`, for a function of the program's own
    Argument,
    /// `row == 8`
    Compared,
    /// `range(8)`, `[0] * 8`
    Length,
    /// `[0, 0, 0, 0]`, whose value is its length
    Board,
    Other,
}

#[derive(Debug, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Function {
    pub name: String,
    pub class: Option<String>,
    pub parameters: Vec<Parameter>,
    /// The parameters of its class's constructor.
    pub constructor: Vec<Parameter>,
    pub calls: Vec<String>,
    pub lines: u16,
}

#[derive(Debug, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Parameter {
    pub name: String,
    pub optional: bool,
    #[serde(default)]
    pub shape: Shape,
}

/// What a parameter's declared type can hold.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "lowercase")]
pub enum Shape {
    /// No type is declared.
    #[default]
    Unknown,
    /// A whole number.
    Number,
    Flag,
    Text,
    /// A list, an array or a set of plain values.
    List,
    /// A list of those, or of texts.
    Grid,
    Other,
}
