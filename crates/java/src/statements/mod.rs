//! Statements. Each becomes one statement of JavaScript, on a line of its own.

mod exceptions;
pub mod flow;
mod loops;
mod switch;

use crate::classes::is_class;
use crate::problem::Result;
use crate::script::{self, at};
use crate::translator::Translator;
use crate::tree::Node;
use crate::types::{BOOLEAN, Type};

impl<'a> Translator<'a> {
    pub fn statements(&mut self, nodes: &'a [Node]) -> Result<String> {
        let mut code = String::new();
        for (place, node) in nodes.iter().enumerate() {
            if place > 0 && flow::never_completes(&nodes[place - 1]) {
                return Err(node.mistake("unreachable statement"));
            }
            code += &self.statement(node)?;
        }
        Ok(code)
    }

    pub fn statement(&mut self, node: &'a Node) -> Result<String> {
        let outer = std::mem::take(&mut self.routine().hoisted);
        let code = self.bare_statement(node);
        let code = if code.is_ok() { code? } else { self.or_gap(code)? + ";" };
        let hoisted = self.hoisted();
        self.routine().hoisted = outer;
        Ok(format!("{hoisted}{}{code}", at(node.line)))
    }

    pub fn hoisted(&mut self) -> String {
        let names = std::mem::take(&mut self.routine().hoisted);
        names.iter().map(|name| format!("{}var {name};", at(0))).collect()
    }

    /// The body of a loop or of an `if`, always in braces.
    fn body(&mut self, node: &'a Node) -> Result<String> {
        if node.is("local_variable_declaration") {
            return Err(node.mistake("variable declaration not allowed here"));
        }
        if node.is("block") {
            return self.block(node);
        }
        Ok(format!("{{{}}}", self.scoped(|this| this.statement(node))?))
    }

    pub fn block(&mut self, node: &'a Node) -> Result<String> {
        let code = self.scoped(|this| this.statements(&node.children))?;
        Ok(format!("{{{code}{}}}", at(node.last_line)))
    }

    fn bare_statement(&mut self, node: &'a Node) -> Result<String> {
        match node.kind.as_str() {
            // Java checks no assertion unless it is asked to.
            ";" | "assert_statement" => Ok(String::new()),
            "block" => self.block(node),
            "synchronized_statement" => self.block(node.part("body")?),
            "local_variable_declaration" => Ok(self.declaration(node)? + ";"),
            "expression_statement" if node.first()?.is("switch_expression") => {
                self.bare_statement(node.first()?)
            }
            "expression_statement" => Ok(self.effect(node.first()?)? + ";"),
            "if_statement" => self.if_statement(node),
            "while_statement" | "do_statement" | "for_statement" | "enhanced_for_statement" => {
                self.with_exit(node, |this| this.scoped(|this| this.loop_statement(node)))
            }
            "switch_expression" => self.with_exit(node, |this| this.switch_statement(node)),
            "labeled_statement" => self.labelled(node),
            "break_statement" | "continue_statement" => self.jump(node),
            "return_statement" => self.return_statement(node),
            "yield_statement" if self.routine().is_switch => self.give(node.first()?),
            "throw_statement" => self.throw_statement(node),
            "try_statement" | "try_with_resources_statement" => self.try_statement(node),
            _ if is_class(node) => {
                let (scope, is_static) = (self.frame().scope.clone(), self.frame().is_static);
                let class = self.classes.add_local(node, &scope, is_static, None)?;
                self.definition(class)
            }
            _ => Err(node.unsupported()),
        }
    }

    fn declaration(&mut self, node: &'a Node) -> Result<String> {
        let mut each = Vec::new();
        for declarator in node.parts("declarator") {
            each.push(self.variable(node, declarator)?);
        }
        Ok(format!("let {}", each.join(",")))
    }

    /// One variable of a `declaration`, which has its type.
    fn variable(&mut self, declaration: &Node, node: &'a Node) -> Result<String> {
        let (written, name) = (declaration.part("type")?, node.part("name")?);
        let (name, value) = match (written.text.as_str(), node.get("value")) {
            ("var", Some(value)) => {
                let value = self.expression(value);
                let ty = value
                    .as_ref()
                    .map_or_else(|gap| Type::Unknown(gap.message.clone()), |v| v.ty.clone());
                (self.declare(name, ty)?, Some(value.map(|value| value.code)))
            }
            (_, value) => {
                let ty = self.resolve(written)?.array(node.brackets());
                (self.declare(name, ty.clone())?, value.map(|value| self.converted(value, &ty)))
            }
        };
        if let Some(local) = self.frame_mut().locals.iter_mut().rfind(|each| each.name == name) {
            local.is_blank = value.is_none();
            local.is_final = declaration.has_modifier("final");
        }
        match value {
            Some(value) => Ok(format!("{name}={}", self.or_gap(value)?)),
            None => Ok(name),
        }
    }

    fn condition(&mut self, node: &'a Node) -> Result<String> {
        self.converted(node.part("condition")?.unbracketed(), &BOOLEAN)
    }

    fn if_statement(&mut self, node: &'a Node) -> Result<String> {
        let (condition, then) = (self.condition(node)?, self.body(node.part("consequence")?)?);
        match node.get("alternative") {
            Some(other) => Ok(format!("if({condition}){then}else{}", self.body(other)?)),
            None => Ok(format!("if({condition}){then}")),
        }
    }

    fn with_exit<T>(&mut self, node: &'a Node, inside: impl FnOnce(&mut Self) -> T) -> T {
        self.routine().exits.push(node);
        let result = inside(self);
        self.routine().exits.pop();
        result
    }

    fn labelled(&mut self, node: &'a Node) -> Result<String> {
        let (label, inner) = (script::local(&node.first()?.text), node.last()?);
        let code = self.with_exit(node, |this| this.bare_statement(inner))?;
        Ok(format!("{label}:{}{code}", at(inner.line)))
    }

    fn jump(&mut self, node: &Node) -> Result<String> {
        let is_break = node.is("break_statement");
        let word = if is_break { "break" } else { "continue" };
        let exits = &self.routine().exits;
        let Some(label) = node.children.first() else {
            return match exits
                .iter()
                .any(|e| flow::is_loop(e) || (is_break && e.is("switch_expression")))
            {
                true => Ok(format!("{word};")),
                false if is_break => Err(node.mistake("break outside switch or loop")),
                false => Err(node.mistake("continue outside of loop")),
            };
        };
        if !exits.iter().any(|exit| flow::label_of(exit) == Some(&label.text)) {
            return Err(node.mistake(format!("undefined label: {}", label.text)));
        }
        Ok(format!("{word} {};", script::local(&label.text)))
    }

    fn return_statement(&mut self, node: &'a Node) -> Result<String> {
        let routine = self.routine();
        let is_void = routine.result == Some(Type::Void);
        match node.children.first() {
            _ if routine.is_switch => {
                Err(node.mistake("attempt to return out of a switch expression"))
            }
            Some(_) if is_void => Err(node.mistake("incompatible types: unexpected return value")),
            Some(value) => self.give(value),
            None if is_void || routine.result.is_none() => Ok("return;".into()),
            None => Err(node.mistake("incompatible types: missing return value")),
        }
    }

    /// Gives a value as the result of the routine in hand.
    pub fn give(&mut self, node: &'a Node) -> Result<String> {
        let routine = self.routine();
        let (result, is_switch) = (routine.result.clone(), routine.is_switch);
        if let Some(result) = result {
            return Ok(format!("return {};", self.converted(node, &result)?));
        }
        let value = self.expression(node)?;
        let value = if is_switch { value } else { self.boxed(value) };
        self.routine().given.push(value.ty);
        Ok(format!("return {};", value.code))
    }
}
