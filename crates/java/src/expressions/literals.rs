//! Numbers, characters and strings as they are written.

use super::Value;
use crate::problem::Result;
use crate::script::quoted_units;
use crate::translator::Translator;
use crate::tree::Node;
use crate::types::{BOOLEAN, CHAR, INT, Primitive, Type};

impl Translator<'_> {
    pub(super) fn literal(&self, node: &Node) -> Result<Value> {
        let value = match node.kind.as_str() {
            "true" | "false" => Value::new(&node.text, BOOLEAN),
            "null_literal" => return Ok(Value::new("null", Type::Null)),
            "character_literal" => match &unescaped(node, inside(&node.text, 1))?[..] {
                units @ [_] => Value::new(quoted_units(units), CHAR),
                _ => return Err(node.mistake("unclosed character literal")),
            },
            "string_literal" => Value::new(string(node)?, self.classes.known_type("String")),
            "decimal_floating_point_literal" => fraction(node)?,
            kind if kind.ends_with("integer_literal") => match self.replacement(node) {
                Some(value) => Value::new(format!("({value})"), INT),
                None => integer(node)?,
            },
            _ => return Err(node.unsupported()),
        };
        Ok(value.constant_if(true))
    }
}

fn integer(node: &Node) -> Result<Value> {
    let text = node.text.replace('_', "").to_lowercase();
    let digits = text.trim_end_matches('l');
    let is_long = digits != text;
    let (digits, radix) = match digits.as_bytes() {
        [b'0', b'x', ..] => (&digits[2..], 16),
        [b'0', b'b', ..] => (&digits[2..], 2),
        [b'0', _, ..] => (digits, 8),
        _ => (digits, 10),
    };
    // One more than the largest is allowed after a minus sign, where it wraps to the right value.
    let bits = if is_long { 64 } else { 32 };
    let most = if radix == 10 { 1 << (bits - 1) } else { u64::MAX >> (64 - bits) };
    match u64::from_str_radix(digits, radix) {
        Ok(value) if value <= most && is_long => {
            Ok(Value::new(format!("({}n)", value as i64), Type::Primitive(Primitive::Long)))
        }
        Ok(value) if value <= most => Ok(Value::new(format!("({})", value as i32), INT)),
        _ => Err(node.mistake("integer number too large")),
    }
}

fn fraction(node: &Node) -> Result<Value> {
    let text = node.text.replace('_', "").to_lowercase();
    // JavaScript reads the same digits, unless they start with a needless zero.
    let digits = text.trim_end_matches(['f', 'd']).trim_start_matches('0');
    let zero = if digits.starts_with(|each: char| each.is_ascii_digit()) { "" } else { "0" };
    Ok(match text.ends_with('f') {
        true => Value::new(format!("$.float({zero}{digits})"), Type::Primitive(Primitive::Float)),
        false => Value::new(format!("({zero}{digits})"), Type::Primitive(Primitive::Double)),
    })
}

fn string(node: &Node) -> Result<String> {
    let units = if node.text.starts_with(r#"""""#) {
        unescaped(node, &text_block(inside(&node.text, 3)))?
    } else if node.text.contains('\n') {
        return Err(node.mistake("unclosed string literal"));
    } else {
        unescaped(node, inside(&node.text, 1))?
    };
    Ok(quoted_units(&units))
}

fn inside(text: &str, quotes: usize) -> &str {
    text.get(quotes..text.len().saturating_sub(quotes)).unwrap_or_default()
}

/// Takes off the first line break, and the indentation that all lines share.
fn text_block(text: &str) -> String {
    let lines: Vec<&str> = text.split('\n').skip(1).collect();
    let counted = lines.iter().rev().enumerate().filter(|(i, l)| *i == 0 || !l.trim().is_empty());
    let indent = counted.map(|(_, line)| line.len() - line.trim_ascii_start().len()).min();
    let cut = |line: &&str| line.get(indent.unwrap_or(0)..).unwrap_or("").trim_end().to_string();
    lines.iter().map(cut).collect::<Vec<_>>().join("\n")
}

fn unescaped(node: &Node, text: &str) -> Result<Vec<u16>> {
    let mut units = Vec::new();
    let mut rest = text;
    while let Some((before, after)) = rest.split_once('\\') {
        units.extend(before.encode_utf16());
        let (unit, length) =
            escape(after).ok_or_else(|| node.mistake("illegal escape character"))?;
        units.extend(unit);
        rest = &after[length..];
    }
    units.extend(rest.encode_utf16());
    Ok(units)
}

/// What the text after a backslash stands for, and how much of it is used.
fn escape(text: &str) -> Option<(Option<u16>, usize)> {
    let (digits, radix, skipped) = match text.bytes().next()? {
        b'\n' => return Some((None, 1)),
        b'u' => (text.get(1..5)?, 16, 1),
        first @ b'0'..=b'7' => {
            let most = if first <= b'3' { 3 } else { 2 };
            let octal = text.bytes().take(most).take_while(|each| matches!(each, b'0'..=b'7'));
            (&text[..octal.count()], 8, 0)
        }
        letter => {
            let place = br#"btnfrs"'\"#.iter().position(|&each| each == letter)?;
            return Some((Some(b"\x08\t\n\x0c\r \"'\\"[place].into()), 1));
        }
    };
    Some((Some(u16::from_str_radix(digits, radix).ok()?), skipped + digits.len()))
}
