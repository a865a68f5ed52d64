//! Expressions. Each is given its type, which decides what JavaScript does the same thing.

mod arrays;
mod assignment;
mod calls;
mod conversions;
mod creation;
mod lambdas;
mod literals;
mod names;
mod operators;
mod overloads;

use crate::problem::{Problem, Result};
use crate::translator::Translator;
use crate::tree::Node;
use crate::types::{BOOLEAN, INT, Primitive, Type};

/// A translated expression.
#[derive(Clone)]
pub struct Value {
    /// It needs no brackets round it, wherever it is put.
    pub code: String,
    pub ty: Type,
    /// Whether it may be a constant, such as the `65` that can be given to a `char`.
    pub is_constant: bool,
}

impl Value {
    pub fn new(code: impl Into<String>, ty: Type) -> Self {
        Self { code: code.into(), ty, is_constant: false }
    }

    pub fn constant_if(self, is_constant: bool) -> Self {
        Self { is_constant, ..self }
    }

    /// Code that throws a `NullPointerException` in place of giving `null`.
    pub fn present(&self) -> String {
        if self.code == "this" { self.code.clone() } else { format!("$.present({})", self.code) }
    }
}

impl<'a> Translator<'a> {
    pub fn expression(&mut self, node: &'a Node) -> Result<Value> {
        self.expression_for(node, None)
    }

    /// The type that is `wanted` helps to infer others. It is not enforced here.
    pub fn expression_for(&mut self, node: &'a Node, wanted: Option<&Type>) -> Result<Value> {
        match node.kind.as_str() {
            "parenthesized_expression" => self.expression_for(node.first()?, wanted),
            "identifier" | "field_access" | "array_access" => self.read(node),
            "this" => self.this(node, self.class()),
            "unary_expression" => self.unary(node),
            "binary_expression" => {
                let left = self.expression(node.part("left")?)?;
                let right = self.expression(node.part("right")?)?;
                self.binary(node, node.text_of("operator"), left, right)
            }
            "ternary_expression" => self.ternary(node, wanted),
            "assignment_expression" => self.assignment(node).map(bracketed),
            "update_expression" => self.update(node),
            "cast_expression" => self.cast(node),
            "instanceof_expression" => self.instance_test(node),
            "method_invocation" => self.call(node, wanted),
            "object_creation_expression" => self.creation(node, wanted),
            "array_creation_expression" => self.array_creation(node),
            "array_initializer" => self.array_of(node, wanted),
            "lambda_expression" | "method_reference" => match wanted {
                Some(wanted) => Ok(self.function_object(node, wanted, &[])?.0),
                None => Err(node.unsupported()),
            },
            "switch_expression" => self.switch_expression(node, wanted),
            _ => self.literal(node),
        }
    }

    /// The code for an expression whose value is not used.
    pub fn effect(&mut self, node: &'a Node) -> Result<String> {
        match node.kind.as_str() {
            "assignment_expression" => Ok(self.assignment(node)?.code),
            "update_expression" => Ok(self.increment(node)?.code),
            "method_invocation" | "object_creation_expression" => Ok(self.expression(node)?.code),
            _ => Err(node.mistake("not a statement")),
        }
    }

    /// These types will not do here. That is a mistake only if we are sure of them all.
    pub fn refusal(&self, node: &Node, types: &[&Type], message: impl Into<String>) -> Problem {
        match types.iter().find(|ty| self.classes.bounded(ty).is_unknown()) {
            Some(unknown) => node.lacks(self.classes.describe(unknown).replace("[]", "")),
            None => node.mistake(message),
        }
    }

    fn ternary(&mut self, node: &'a Node, wanted: Option<&Type>) -> Result<Value> {
        let test = self.expression(node.part("condition")?)?;
        let yes = self.expression_for(node.part("consequence")?, wanted)?;
        let no = self.expression_for(node.part("alternative")?, wanted)?;
        let fits = |constant: &Value, ty: Primitive| {
            constant.is_constant && constant.ty == INT && ty < Primitive::Int
        };
        let is_plain =
            |ty: &Type| self.classes.unboxed(ty).is_some() || self.classes.is_known(ty, "String");
        let ty = match (self.classes.unboxed(&yes.ty), self.classes.unboxed(&no.ty)) {
            _ if yes.ty == no.ty => yes.ty.clone(),
            (Some(one), Some(other)) if one.is_numeric() == other.is_numeric() => {
                Type::Primitive(match () {
                    () if one == other || fits(&no, one) => one,
                    () if fits(&yes, other) => other,
                    () if one.max(other) == Primitive::Short => Primitive::Short,
                    () => one.promoted(other),
                })
            }
            _ => match wanted.filter(|wanted| wanted.is_reference()) {
                Some(wanted) if !self.classes.is_known(wanted, "Object") => wanted.clone(),
                _ if is_plain(&yes.ty) && is_plain(&no.ty) => self.classes.known_type("Object"),
                _ => self.classes.common(&self.classes.boxed(&yes.ty), &self.classes.boxed(&no.ty)),
            },
        };
        let is_constant = test.is_constant && yes.is_constant && no.is_constant;
        let test = self.convert(test, &BOOLEAN, node)?;
        let (yes, no) = (self.convert(yes, &ty, node)?, self.convert(no, &ty, node)?);
        Ok(Value::new(format!("({test}?{yes}:{no})"), ty).constant_if(is_constant))
    }
}

fn bracketed(value: Value) -> Value {
    Value { code: format!("({})", value.code), ..value }
}
