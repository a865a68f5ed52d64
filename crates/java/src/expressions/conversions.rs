//! From one type to another: widening, boxing, casts and `instanceof`.

use super::Value;
use super::names::{Location, Place};
use crate::classes::Form;
use crate::problem::{Problem, Result};
use crate::script::{self, quoted, quoted_list};
use crate::translator::Translator;
use crate::tree::Node;
use crate::types::Primitive::{self, Byte, Char, Double, Float, Int, Long, Short};
use crate::types::{BOOLEAN, Type};

/// Code that turns one primitive into another, as a cast does.
pub fn primitive_cast(code: String, from: Primitive, to: Primitive) -> String {
    match (from, to) {
        _ if from == to => code,
        (Char, _) => primitive_cast(format!("$.code({code})"), Int, to),
        (Long, Float | Double) => primitive_cast(format!("$.longToDouble({code})"), Double, to),
        (Long, _) => primitive_cast(format!("$.longToInt({code})"), Int, to),
        (Float | Double, Long) => format!("$.doubleToLong({code})"),
        (_, Float) => format!("$.float({code})"),
        (_, Double) => code,
        (Float | Double, _) => primitive_cast(format!("$.doubleToInt({code})"), Int, to),
        (_, Long) => format!("$.intToLong({code})"),
        (_, Char) => format!("$.char({code})"),
        (_, Byte) => format!("({code}<<24>>24)"),
        (_, Short) => format!("({code}<<16>>16)"),
        _ => code,
    }
}

impl<'a> Translator<'a> {
    /// The code for an expression that is assigned, passed or returned as a `ty`.
    pub fn converted(&mut self, node: &'a Node, ty: &Type) -> Result<String> {
        let value = self.expression_for(node, Some(ty))?;
        self.convert(value, ty, node)
    }

    pub fn convert(&self, value: Value, to: &Type, node: &Node) -> Result<String> {
        let narrow = self.classes.unboxed(to).filter(|to| matches!(to, Byte | Short | Char));
        let is_small = value.ty.primitive().is_some_and(|from| from.is_numeric() && from <= Int);
        if let Some(narrow) = narrow.filter(|_| value.is_constant && is_small) {
            return Ok(self.as_primitive(value, narrow));
        }
        if !self.classes.is_convertible(&value.ty, to)
            || self.classes.have_clashing_arguments(&value.ty, to)
        {
            return Err(self.mismatch(node, &value.ty, to));
        }
        Ok(match to {
            Type::Primitive(to) => self.as_primitive(value, *to),
            _ => self.boxed(value).code,
        })
    }

    pub(super) fn mismatch(&self, node: &Node, from: &Type, to: &Type) -> Problem {
        // The library has only some of each class's interfaces, and inference is only a sketch.
        let is_open = |ty: &Type| match ty {
            Type::Class(class, _) => {
                let class = &self.classes.all[*class];
                class.is_library && (class.form == Form::Interface || class.name == "Object")
            }
            _ => matches!(ty, Type::Variable(_)),
        };
        let is_clash = self.classes.have_clashing_arguments(from, to);
        if from.is_reference() && (is_open(from) || is_open(to)) && to.is_reference() && !is_clash {
            let is_array = |ty: &Type| matches!(ty, Type::Array(_));
            if !is_array(to) || matches!(from, Type::Variable(_)) {
                return node.unsupported();
            }
        }
        let is_number = |ty: &Type| ty.primitive().is_some_and(Primitive::is_numeric);
        let [one, other] = [from, to].map(|ty| self.classes.describe(ty));
        let cause = match is_number(from) && is_number(to) {
            true => format!("possible lossy conversion from {one} to {other}"),
            false => format!("{one} cannot be converted to {other}"),
        };
        self.refusal(node, &[from, to], format!("incompatible types: {cause}"))
    }

    /// For a value that is a primitive or the box of one.
    pub(super) fn as_primitive(&self, value: Value, to: Primitive) -> String {
        let from = self.classes.unboxed(&value.ty).unwrap_or(to);
        let code = match from {
            _ if !value.ty.is_reference() => value.code,
            Float | Double => format!("{}.value", value.present()),
            _ => value.present(),
        };
        primitive_cast(code, from, to)
    }

    pub fn boxed(&self, value: Value) -> Value {
        let code = match value.ty.primitive() {
            Some(each @ (Float | Double)) => {
                format!("$.{}.valueOf({})", each.box_name(), value.code)
            }
            _ => value.code,
        };
        Value::new(code, self.classes.boxed(&value.ty))
    }

    pub(super) fn cast(&mut self, node: &'a Node) -> Result<Value> {
        let ty = self.resolve(node.part("type")?)?;
        let value =
            self.expression_for(node.part("value")?, Some(&ty).filter(|t| t.is_reference()))?;
        self.cast_to(value, ty, node)
    }

    pub(super) fn cast_to(&self, value: Value, ty: Type, node: &Node) -> Result<Value> {
        let is_constant = value.is_constant;
        let code = match (self.classes.unboxed(&value.ty), &ty) {
            (Some(from), &Type::Primitive(to)) if from.is_numeric() == to.is_numeric() => {
                self.as_primitive(value, to)
            }
            (None, &Type::Primitive(to)) if value.ty.is_reference() => {
                let boxed = self.cast_to(value, self.classes.boxed(&ty), node)?;
                self.as_primitive(boxed, to)
            }
            (_, Type::Unknown(name)) if !name.is_empty() => return Err(node.lacks(name)),
            _ if !value.ty.is_unknown() && self.classes.is_convertible(&value.ty, &ty) => {
                self.boxed(value).code
            }
            _ if self.may_be(&value.ty, &ty) => match self.classes_of(&ty) {
                Some(names) => {
                    format!(
                        "$.cast({},{names},{})",
                        value.code,
                        quoted(&self.classes.describe(&ty))
                    )
                }
                None => value.code,
            },
            _ => return Err(self.mismatch(node, &value.ty, &ty)),
        };
        Ok(Value::new(code, ty).constant_if(is_constant))
    }

    /// Whether one reference could be of both types.
    pub(super) fn may_be(&self, one: &Type, other: &Type) -> bool {
        let is_interface = |ty: &Type| {
            let class = self.classes.class_of(ty);
            class.is_some_and(|class| self.classes.all[class].form == Form::Interface)
        };
        one.is_reference()
            && other.is_reference()
            && (self.classes.is_subtype(one, other)
                || self.classes.is_subtype(other, one)
                || is_interface(one)
                || is_interface(other)
                || matches!((one, other), (Type::Array(a), Type::Array(b)) if self.may_be(a, b)))
    }

    /// The classes that a value of a type may have, if they can be listed.
    fn classes_of(&self, ty: &Type) -> Option<String> {
        match ty {
            Type::Class(0, _) => None,
            Type::Class(class, _) => Some(quoted_list(&self.classes.descendants(*class))),
            Type::Array(_) => {
                let descriptor = self.classes.descriptor(ty);
                (!descriptor.ends_with(';')).then(|| quoted_list(&[descriptor]))
            }
            _ => None,
        }
    }

    pub(super) fn instance_test(&mut self, node: &'a Node) -> Result<Value> {
        let value = self.expression(node.part("left")?)?;
        let ty = self.resolve(node.part("right")?)?;
        let names = self.classes_of(&ty).filter(|_| value.ty.is_reference());
        let names = names.ok_or_else(|| node.unsupported())?;
        let Some(name) = node.get("name").map(|name| script::local(&name.text)) else {
            return Ok(Value::new(format!("$.is({},{names})", value.code), BOOLEAN));
        };
        // Its variable is in scope only where the test has passed, but we keep it to the block's end.
        let hidden = self.variable_named(node.part("name")?);
        if !matches!(hidden, Ok(None | Some(Place { location: Location::Local { .. }, .. }))) {
            return Err(node.unsupported());
        }
        self.first_gap.get_or_insert(node.unsupported());
        self.declare_unchecked(&name, ty);
        self.routine().hoisted.push(name.clone());
        Ok(Value::new(format!("$.is({name}={},{names})", value.code), BOOLEAN))
    }
}
