//! What is known at one point of the program, as it is translated.

use crate::classes::{ClassId, Classes, TypeScope};
use crate::problem::{Kind, Problem, Result};
use crate::script::{self, quoted};
use crate::tree::Node;
use crate::types::Type;

pub struct Translator<'a> {
    pub classes: Classes<'a>,
    /// One for each class that we are in, the innermost last.
    pub frames: Vec<Frame<'a>>,
    /// Literals to be given another value. An array's is its length.
    pub replaced: Vec<(&'a Node, i32)>,
    /// Whether `==` is used on strings anywhere, so that it matters which are literals.
    pub compares_strings: bool,
    /// The first thing that we could not translate.
    pub first_gap: Option<Problem>,
}

pub struct Frame<'a> {
    pub scope: TypeScope,
    pub is_static: bool,
    pub locals: Vec<Local>,
    pub routine: Routine<'a>,
}

pub struct Local {
    /// As JavaScript spells it.
    pub name: String,
    pub ty: Type,
    /// Whether it was declared with no value.
    pub is_blank: bool,
    pub is_final: bool,
}

/// A method, a lambda or a `switch` expression: whatever becomes a function.
#[derive(Default)]
pub struct Routine<'a> {
    /// What it must give, or `None` if that is to be inferred.
    pub result: Option<Type>,
    /// The types of what it gives, if so.
    pub given: Vec<Type>,
    pub is_switch: bool,
    /// The statements around us that can be left by `break` or `continue`.
    pub exits: Vec<&'a Node>,
    /// Variables of patterns, to be declared before the statement in hand.
    pub hoisted: Vec<String>,
}

impl<'a> Frame<'a> {
    pub fn new(class: ClassId, is_static: bool) -> Self {
        let (scope, routine) = (TypeScope::of(class), Routine::default());
        Self { scope, is_static, locals: Vec::new(), routine }
    }
}

impl<'a> Translator<'a> {
    pub fn frame(&self) -> &Frame<'a> {
        self.frames.last().expect("all code is in a class")
    }

    pub fn frame_mut(&mut self) -> &mut Frame<'a> {
        self.frames.last_mut().expect("all code is in a class")
    }

    pub fn routine(&mut self) -> &mut Routine<'a> {
        &mut self.frame_mut().routine
    }

    pub fn class(&self) -> ClassId {
        self.frame().scope.class
    }

    pub fn resolve(&self, ty: &Node) -> Result<Type> {
        self.classes.resolve(ty, &self.frame().scope)
    }

    pub fn replacement(&self, literal: &Node) -> Option<i32> {
        let found = self.replaced.iter().find(|(each, _)| std::ptr::eq(*each, literal));
        found.map(|&(_, value)| value)
    }

    /// Declares a local variable, and gives its name in JavaScript.
    pub fn declare(&mut self, name: &Node, ty: Type) -> Result<String> {
        if name.text == "_" {
            return Ok(format!("$unused{}", self.declare_unchecked("_", ty)));
        }
        let local = script::local(&name.text);
        if self.frame().locals.iter().any(|each| each.name == local) {
            return Err(name.mistake(format!("variable {} is already defined", name.text)));
        }
        self.declare_unchecked(&local, ty);
        Ok(local)
    }

    /// Gives how many locals there are now.
    pub fn declare_unchecked(&mut self, name: &str, ty: Type) -> usize {
        let locals = &mut self.frame_mut().locals;
        locals.push(Local { name: name.into(), ty, is_blank: false, is_final: false });
        locals.len()
    }

    /// Forgets the variables that `inside` declares.
    pub fn scoped<T>(&mut self, inside: impl FnOnce(&mut Self) -> T) -> T {
        let count = self.frame().locals.len();
        let result = inside(self);
        self.frame_mut().locals.truncate(count);
        result
    }

    /// Translates the body of a nested function, and gives the types of its results too.
    pub fn in_routine(
        &mut self,
        routine: Routine<'a>,
        inside: impl FnOnce(&mut Self) -> Result<String>,
    ) -> Result<(String, Vec<Type>)> {
        let outer = std::mem::replace(self.routine(), routine);
        let code = self.scoped(inside);
        let inner = std::mem::replace(self.routine(), outer);
        self.routine().hoisted.extend(inner.hoisted);
        Ok((code?, inner.given))
    }

    pub fn in_frame<T>(&mut self, frame: Frame<'a>, inside: impl FnOnce(&mut Self) -> T) -> T {
        self.frames.push(frame);
        let result = inside(self);
        self.frames.pop();
        result
    }

    /// What we cannot translate stops the program only if it is reached.
    pub fn or_gap(&mut self, code: Result<String>) -> Result<String> {
        match code {
            Err(gap) if gap.kind == Kind::Unsupported => {
                let code = format!("$.unsupported({},{})", quoted(&gap.message), gap.line);
                self.first_gap.get_or_insert(gap);
                Ok(code)
            }
            other => other,
        }
    }

    /// Makes sure that a class's static fields are set before `code` runs.
    pub fn after_initialising(&self, class: ClassId, code: String) -> String {
        let is_needed = |each: ClassId| self.classes.all[each].needs_initialising();
        if class != self.class() && self.classes.ancestors(class).into_iter().any(is_needed) {
            format!("($.initialise($class{class}),{code})")
        } else {
            code
        }
    }
}
