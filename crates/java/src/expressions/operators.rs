//! Arithmetic that wraps and divides as Java's does, comparisons, and the joining of strings.

use super::Value;
use crate::problem::{Problem, Result};
use crate::translator::Translator;
use crate::tree::Node;
use crate::types::Primitive::{self, Boolean, Char, Double, Float, Int, Long};
use crate::types::{BOOLEAN, Type};

impl<'a> Translator<'a> {
    pub(super) fn unary(&mut self, node: &'a Node) -> Result<Value> {
        let (sign, value) = (node.text_of("operator"), self.expression(node.part("operand")?)?);
        let ty = match (sign, self.classes.unboxed(&value.ty)) {
            ("!", Some(Boolean)) => Boolean,
            ("+" | "-", Some(ty)) if ty.is_numeric() => ty.promoted(Int),
            ("~", Some(ty)) if ty.is_integral() => ty.promoted(Int),
            _ => return Err(self.bad_operand(node, sign, &value.ty)),
        };
        let is_constant = value.is_constant;
        let operand = self.as_primitive(value, ty);
        let code = match (sign, ty) {
            ("+", _) => operand,
            ("-", Int | Long) => wrapped(&format!("-{operand}"), ty),
            _ => format!("({sign}{operand})"),
        };
        Ok(Value::new(code, Type::Primitive(ty)).constant_if(is_constant))
    }

    pub(super) fn bad_operand(&self, node: &Node, sign: &str, ty: &Type) -> Problem {
        let name = self.classes.describe(ty);
        self.refusal(node, &[ty], format!("bad operand type {name} for unary operator '{sign}'"))
    }

    pub(super) fn binary(
        &mut self,
        node: &Node,
        sign: &str,
        left: Value,
        right: Value,
    ) -> Result<Value> {
        let is_constant = left.is_constant && right.is_constant;
        let types = [left.ty.clone(), right.ty.clone()];
        let is_equality = matches!(sign, "==" | "!=");
        let value = match types.each_ref().map(|ty| self.classes.unboxed(ty)) {
            _ if types.contains(&Type::Void) => None,
            _ if sign == "+" && types.iter().any(|ty| self.classes.is_known(ty, "String")) => {
                let code = format!("(\"\"+{}+{})", self.text(left), self.text(right));
                let joined = Value::new(code, self.classes.known_type("String"));
                Some(if is_constant { joined } else { self.computed(joined) })
            }
            _ if is_equality && types.iter().all(Type::is_reference) => {
                self.identity(sign, left, right)
            }
            [Some(one), Some(other)] => self.on_primitives(sign, (left, one), (right, other)),
            // As in `object == 1`.
            _ if is_equality && types.iter().any(|ty| self.classes.is_known(ty, "Object")) => {
                return Err(node.unsupported());
            }
            _ => None,
        };
        value.map(|value| value.constant_if(is_constant)).ok_or_else(|| {
            let [one, other] = types.each_ref().map(|ty| self.classes.describe(ty));
            let message =
                format!("bad operand types for binary operator '{sign}': {one} and {other}");
            self.refusal(node, &types.each_ref(), message)
        })
    }

    /// Code that JavaScript joins to a string as Java would.
    fn text(&self, value: Value) -> String {
        match self.classes.unboxed(&value.ty) {
            Some(ty) if ty <= Long => value.code,
            _ if self.classes.is_known(&value.ty, "String") => value.code,
            _ => format!("$.text({})", self.boxed(value).code),
        }
    }

    /// Marks a string that is made as the program runs, and so is not `==` to a literal.
    pub(super) fn computed(&self, value: Value) -> Value {
        if !self.compares_strings {
            return value;
        }
        Value { code: format!("$.computed({})", value.code), ..value }
    }

    fn identity(&mut self, sign: &str, left: Value, right: Value) -> Option<Value> {
        if !self.may_be(&left.ty, &right.ty) {
            return None;
        }
        let may_be = |name| {
            let ty = self.classes.known_type(name);
            [&left.ty, &right.ty]
                .iter()
                .all(|each| **each != Type::Null && self.classes.is_subtype(&ty, each))
        };
        // JavaScript compares these by value, so `$.same` has to think.
        let (is_string, is_box) =
            (may_be("String"), Primitive::ALL.iter().any(|p| may_be(p.box_name())));
        self.compares_strings |= is_string;
        let not = if sign == "!=" { "!" } else { "" };
        let code = match is_string || is_box {
            true => format!("({not}$.same({},{}))", left.code, right.code),
            false => format!("({}{sign}={})", left.code, right.code),
        };
        Some(Value::new(code, BOOLEAN))
    }

    fn on_primitives(
        &self,
        sign: &str,
        (left, one): (Value, Primitive),
        (right, other): (Value, Primitive),
    ) -> Option<Value> {
        let is_comparison = matches!(sign, "==" | "!=" | "<" | ">" | "<=" | ">=");
        let is_integral = one.is_integral() && other.is_integral();
        let ty = match sign {
            "==" | "!=" | "&&" | "||" | "&" | "|" | "^" if (one, other) == (Boolean, Boolean) => {
                Boolean
            }
            _ if !one.is_numeric() || !other.is_numeric() => return None,
            _ if is_comparison && (one, other) == (Char, Char) => Char,
            "<<" | ">>" | ">>>" if is_integral => one.promoted(Int),
            "&" | "|" | "^" if is_integral => one.promoted(other),
            "+" | "-" | "*" | "/" | "%" => one.promoted(other),
            _ if is_comparison => one.promoted(other),
            _ => return None,
        };
        let (a, b) = (self.as_primitive(left, ty), self.as_primitive(right, ty));
        let code = match (sign, ty) {
            ("==" | "!=", _) => format!("({a}{sign}={b})"),
            ("&" | "|" | "^", Boolean) => format!("(!!({a}{sign}{b}))"),
            ("*", Int) => format!("$.multiply({a},{b})"),
            ("/", Int | Long) => wrapped(&format!("{a}/$.divisor({b})"), ty),
            ("%", Int | Long) => wrapped(&format!("{a}%$.divisor({b})"), ty),
            ("<<" | ">>", Long) => wrapped(&format!("{a}{sign}({b}&63n)"), ty),
            (">>>", Long) => wrapped(&format!("$.unsigned({a})>>({b}&63n)"), ty),
            ("+" | "-" | "*" | "/" | "%" | ">>>", _) => wrapped(&format!("{a}{sign}{b}"), ty),
            _ => format!("({a}{sign}{b})"),
        };
        Some(Value::new(code, if is_comparison { BOOLEAN } else { Type::Primitive(ty) }))
    }
}

/// Cuts the result of a sum down to the bits that its type has.
fn wrapped(code: &str, ty: Primitive) -> String {
    match ty {
        Long => format!("$.long({code})"),
        Float => format!("$.float({code})"),
        Double => format!("({code})"),
        _ => format!("({code}|0)"),
    }
}
