//! `=`, `+=` and `++`.

use super::names::{Location, Place};
use super::{Value, bracketed};
use crate::problem::Result;
use crate::translator::Translator;
use crate::tree::Node;
use crate::types::{INT, Primitive, Type};

impl<'a> Translator<'a> {
    /// The value's code has no brackets round it yet.
    pub(super) fn assignment(&mut self, node: &'a Node) -> Result<Value> {
        let (left, right) = (node.part("left")?, node.part("right")?);
        let place = self.writable(left)?;
        match node.text_of("operator").trim_end_matches('=') {
            "" => {
                let value = self.converted(right, &place.ty)?;
                Ok(self.store(place, &value))
            }
            sign => {
                let operand = self.expression(right)?;
                self.modify(left, place, sign, operand)
            }
        }
    }

    /// `++` or `--`, with the new value as its result.
    pub(super) fn increment(&mut self, node: &'a Node) -> Result<Value> {
        let sign = if node.has_word("++") { "+" } else { "-" };
        let place = self.writable(node.first()?)?;
        if !self.classes.unboxed(&place.ty).is_some_and(Primitive::is_numeric) {
            return Err(self.bad_operand(node, &sign.repeat(2), &place.ty));
        }
        self.modify(node.first()?, place, sign, Value::new("1", INT))
    }

    pub(super) fn update(&mut self, node: &'a Node) -> Result<Value> {
        let new = bracketed(self.increment(node)?);
        if !node.text.starts_with('_') {
            return Ok(new);
        }
        // Whole numbers wrap, so a step back always gives the old value.
        let ty = new.ty.clone();
        if !self.classes.unboxed(&ty).is_some_and(Primitive::is_integral) {
            return Err(node.unsupported());
        }
        let back = if node.has_word("++") { "-" } else { "+" };
        let old = self.binary(node, back, new, Value::new("1", INT))?;
        self.narrowed(old, &ty, node)
    }

    fn writable(&mut self, node: &'a Node) -> Result<Place> {
        let place = self.place(node)?;
        if place.is_fixed {
            let name = &node.get("field").unwrap_or(node).text;
            return Err(node.mistake(format!("cannot assign a value to final variable {name}")));
        }
        Ok(place)
    }

    fn modify(&mut self, target: &Node, mut place: Place, sign: &str, by: Value) -> Result<Value> {
        let mut old = self.value_at(&place);
        // What finds the place must run once only, so the library holds it for the reading.
        match &mut place.location {
            _ if target.is_pure() => {}
            Location::Field { object, key } => {
                *object = format!("$.hold({object})[0]");
                old.code = format!("$.held()[0].{key}");
            }
            Location::Element { array, index } => {
                *array = format!("...$.hold({array}");
                *index += ")";
                old.code = "$.at(...$.held())".into();
            }
            _ => {}
        }
        let new = self.binary(target, sign, old, by)?;
        let new = self.narrowed(new, &place.ty, target)?;
        Ok(self.store(place, &new.code))
    }

    /// The result of a compound assignment is cast to its variable's type.
    fn narrowed(&self, value: Value, ty: &Type, node: &Node) -> Result<Value> {
        let code = match (self.classes.unboxed(ty), value.ty.primitive()) {
            (Some(to), Some(_)) => {
                let value = self.cast_to(value, Type::Primitive(to), node)?;
                if ty.is_reference() { self.boxed(value).code } else { value.code }
            }
            _ => self.convert(value, ty, node)?,
        };
        Ok(Value::new(code, ty.clone()))
    }

    fn store(&self, place: Place, value: &str) -> Value {
        let code = match place.location {
            Location::Local { name: code, .. } | Location::Static { code, class: None } => {
                format!("{code}={value}")
            }
            Location::Static { code, class: Some(class) } => {
                self.after_initialising(class, format!("{code}={value}"))
            }
            Location::Field { object, key } => format!("{object}.{key}={value}"),
            Location::Element { array, index } => format!("$.store({array},{index},{value})"),
        };
        Value::new(code, place.ty)
    }
}
