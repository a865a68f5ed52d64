//! A whole program.

use serde::{Deserialize, Serialize};

use crate::classes::Classes;
use crate::outline::{self, Outline};
use crate::problem::{Kind, Problem, Result};
use crate::script;
use crate::start::{self, Call};
use crate::translator::Translator;
use crate::tree::Node;

const KEYWORDS: &str = "boolean break case catch char class const continue do double enum final \
                        finally for goto if import int long new private public return static \
                        switch throw try void while";

pub struct Program<'a> {
    tree: &'a Node,
    classes: Classes<'a>,
}

#[derive(Default, Deserialize)]
pub struct Request {
    /// Other values for some of the outline's numbers.
    numbers: Vec<(usize, i32)>,
    /// What to call in place of `main`.
    call: Option<Call>,
}

#[derive(Serialize)]
pub struct Translation {
    /// The body of a function, which defines the program and returns the way to start it.
    code: String,
    /// For each of its lines, the line of Java that it stands for, or 0.
    lines: Vec<u32>,
}

impl<'a> Program<'a> {
    pub fn new(library: &Classes<'a>, tree: &'a Node) -> Result<Self> {
        let mut bad_name = None;
        tree.walk(&mut |node, _| bad_name = bad_name.take().or_else(|| fault_in_name(node)));
        bad_name.map_or_else(|| Ok(Self { tree, classes: library.with_program(tree)? }), Err)
    }

    pub fn outline(&self) -> Result<Outline> {
        self.translate(&Request::default())?;
        Ok(Outline::of(self.tree, &self.classes))
    }

    pub fn translate(&self, request: &Request) -> Result<Translation> {
        let literals = outline::literals(self.tree);
        let replaced = request.numbers.iter();
        let replaced = replaced.filter_map(|&(place, value)| Some((literals.get(place)?.0, value)));
        let replaced: Vec<_> = replaced.collect();
        let (mut code, compares_strings) = self.definitions(&replaced, false)?;
        if compares_strings {
            code = self.definitions(&replaced, true)?.0;
        }
        code += &start::code(&self.classes, request.call.as_ref());
        Ok(Translation { lines: script::lines(&code), code })
    }

    /// Also says whether it turned out to compare strings by `==`.
    fn definitions(
        &self,
        replaced: &[(&'a Node, i32)],
        compares_strings: bool,
    ) -> Result<(String, bool)> {
        let mut translator = Translator {
            classes: self.classes.clone(),
            frames: Vec::new(),
            replaced: replaced.to_vec(),
            compares_strings,
            first_gap: None,
        };
        let mut code = String::new();
        for (id, class) in self.classes.all.iter().enumerate() {
            if class.is_library || class.outer.is_some() {
                continue;
            }
            code += &translator.definition(id).map_err(|problem| match problem.kind {
                // After what we could not follow, we may be wrong about which variables there are.
                Kind::Mistake if problem.message.contains("variable ") => {
                    translator.first_gap.take().unwrap_or(problem)
                }
                _ => problem,
            })?;
        }
        Ok((code, translator.compares_strings))
    }
}

/// The grammar takes a keyword for a name wherever it could not be a keyword.
fn fault_in_name(node: &Node) -> Option<Problem> {
    match node.text.as_str() {
        _ if !node.is("identifier") && !node.is("type_identifier") => None,
        "else" => Some(node.mistake("'else' without 'if'")),
        name if KEYWORDS.split(' ').any(|word| word == name) => {
            Some(node.mistake(format!("unexpected '{name}'")))
        }
        name => script::is_taken(name).then(|| node.lacks(name)),
    }
}
