//! How a program is started: by its `main`, or by a call of another method with plain values.

use serde::Deserialize;
use serde_json::Value;

use crate::classes::{Body, Class, Classes, Form, Method};
use crate::script::{at, quoted};
use crate::types::{INT, Primitive, Type};

#[derive(Deserialize)]
pub struct Call {
    /// Its place among the [`entries`].
    function: usize,
    constructor: Vec<Value>,
    arguments: Vec<Value>,
}

/// A method that can be called from outside.
pub struct Entry<'c, 'a> {
    pub method: &'c Method<'a>,
    /// What makes its object, unless it is static.
    pub constructor: Option<&'c Method<'a>>,
}

fn callable<'c, 'a>(classes: &'c Classes<'a>) -> impl Iterator<Item = Entry<'c, 'a>> {
    let own = classes.all.iter().filter(|class| !class.is_library);
    own.flat_map(|class| {
        let written = class.methods.iter().filter(|method| matches!(method.body, Body::Written(_)));
        written.filter_map(|method| match method.is_static {
            true => Some(Entry { method, constructor: None }),
            false => Some(Entry { method, constructor: Some(constructor_for(class, method)?) }),
        })
    })
}

/// A method that is given no number may need the constructor that is.
fn constructor_for<'c, 'a>(class: &'c Class<'a>, method: &Method) -> Option<&'c Method<'a>> {
    if class.form != Form::Class || class.is_inner || class.node.has_modifier("abstract") {
        return None;
    }
    let takes_number = |method: &Method| method.types().any(|ty| *ty == INT);
    let is_needed = !takes_number(method) && method.name != "main";
    class
        .constructors
        .iter()
        .min_by_key(|each| (is_needed && !takes_number(each), each.parameters.len()))
}

fn is_main(classes: &Classes, method: &Method) -> bool {
    let strings = classes.known_type("String").array(1);
    method.name == "main" && method.parameters.len() < 2 && method.types().all(|ty| *ty == strings)
}

/// Every method that can be called, but for `main`.
pub fn entries<'c, 'a>(classes: &'c Classes<'a>) -> Vec<Entry<'c, 'a>> {
    callable(classes).filter(|entry| !is_main(classes, entry.method)).collect()
}

/// Of several, the one in the public class.
pub fn main<'c, 'a>(classes: &'c Classes<'a>) -> Option<Entry<'c, 'a>> {
    let mains = callable(classes).filter(|entry| is_main(classes, entry.method));
    mains.min_by_key(|Entry { method, .. }| {
        (!classes.all[method.owner].node.has_modifier("public"), method.parameters.is_empty())
    })
}

/// Returns a function of the command line, which gives the method, its object and its arguments.
pub fn code(classes: &Classes, call: Option<&Call>) -> String {
    let entry = match call {
        Some(call) => entries(classes).into_iter().nth(call.function),
        None => main(classes),
    };
    let Some(Entry { method, constructor }) = entry else { return String::new() };
    let list = |method: &Method, values: &[Value]| {
        let values = values.iter().chain(std::iter::repeat(&Value::Null));
        let each = method.types().zip(values).map(|(ty, value)| literal(classes, value, ty));
        each.collect::<Vec<_>>().join(",")
    };
    let (for_constructor, arguments) = match call {
        Some(call) => (&call.constructor[..], list(method, &call.arguments)),
        None => (&[][..], "$words".into()),
    };
    let (class, function) = (format!("$class{}", method.owner), &method.function);
    let object = match constructor {
        Some(each) => {
            format!(
                "$.construct({},$.create({class}),{})",
                each.function,
                list(each, for_constructor)
            )
        }
        None => format!("$.initialise({class})"),
    };
    format!("{}return $words=>[{function},{object},[{arguments}]];", at(0))
}

/// The nearest thing of a type to a number, or to lists of numbers. Blank text is dots.
fn literal(classes: &Classes, value: &Value, ty: &Type) -> String {
    let number = value.as_i64().unwrap_or(0);
    let items = value.as_array().map_or(&[][..], Vec::as_slice);
    let all = |element: &Type| {
        items.iter().map(|item| literal(classes, item, element)).collect::<Vec<_>>().join(",")
    };
    let is_a =
        |name| matches!(ty, Type::Class(class, _) if classes.inherits(classes.known(name), *class));
    match (classes.unboxed(ty), ty) {
        (Some(Primitive::Boolean), _) => (value == &Value::Bool(true) || number > 0).to_string(),
        (Some(Primitive::Char), _) => quoted("."),
        (Some(Primitive::Long), _) => format!("{number}n"),
        (Some(_), _) => number.to_string(),
        (_, Type::Array(element)) => {
            format!("$.array({},[{}])", quoted(&classes.descriptor(ty)), all(element))
        }
        _ if classes.is_known(ty, "String") => match value {
            Value::String(text) => quoted(text),
            Value::Array(_) => quoted(&".".repeat(items.len())),
            _ => quoted("."),
        },
        (_, Type::Class(_, arguments)) => {
            let lists = ["ArrayList", "LinkedList", "Stack"].into_iter().find(|name| is_a(name));
            let others =
                ["HashSet", "HashMap", "StringBuilder"].into_iter().find(|name| is_a(name));
            match (lists, others) {
                (Some(name), _) => {
                    format!(
                        "new $.{name}(new $.FixedList([{}]))",
                        all(arguments.first().unwrap_or(&INT))
                    )
                }
                (_, Some(name)) => format!("new $.{name}()"),
                _ => "null".into(),
            }
        }
        _ => "null".into(),
    }
}
