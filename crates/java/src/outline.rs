//! What a program's text says about how to start it, in the form that every runner gives.

use serde::Serialize;

use crate::classes::{Classes, Method};
use crate::start::{self, Entry};
use crate::statements::flow::is_loop;
use crate::tree::Node;
use crate::types::{Primitive, Type};

/// An array of fewer like items than this is not taken for one that is written out in full.
const LEAST_REPEATS: usize = 4;

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Outline {
    numbers: Vec<Number>,
    functions: Vec<Function>,
    /// What `main` calls. An empty name stands for work that it does itself.
    calls: Vec<String>,
    reads_input: bool,
    reads_arguments: bool,
}

#[derive(Serialize)]
struct Number {
    value: i32,
    line: u32,
    role: &'static str,
    name: String,
}

#[derive(Serialize)]
struct Function {
    name: String,
    class: Option<String>,
    parameters: Vec<Parameter>,
    constructor: Vec<Parameter>,
    calls: Vec<String>,
    lines: u32,
}

#[derive(Serialize)]
struct Parameter {
    name: String,
    optional: bool,
    shape: &'static str,
}

impl Outline {
    pub fn of(tree: &Node, classes: &Classes) -> Self {
        let number = |(node, above): (&Node, Vec<&Node>)| {
            let (role, name) = role(node, &above, classes);
            Number { value: value(node).unwrap_or(0), line: node.line, role, name: name.into() }
        };
        let main = start::main(classes).map(|entry| entry.method);
        let mut main_calls = main.map(|main| calls(main.node, classes)).unwrap_or_default();
        main_calls.extend(main.filter(|main| main.node.contains(&is_loop)).map(|_| String::new()));
        let reads = |main: &Method, words: &str| {
            main.node.get("body").is_some_and(|body| body.contains(&|node| node.text == words))
        };
        Self {
            numbers: literals(tree).into_iter().map(number).collect(),
            functions: start::entries(classes).iter().map(|each| function(each, classes)).collect(),
            calls: main_calls,
            reads_input: tree
                .contains(&|node| node.dotted().is_some_and(|name| name == "System.in"))
                && tree.contains(&is_reading),
            reads_arguments: main.is_some_and(|m| m.parameters.iter().any(|p| reads(m, &p.name))),
        }
    }
}

/// Many programs make a `Scanner` out of habit, and never use it.
fn is_reading(node: &Node) -> bool {
    node.is("method_invocation")
        && ["next", "read"].iter().any(|verb| node.name().starts_with(verb))
}

/// The literals that can be given another value, each with its ancestors.
pub fn literals(tree: &Node) -> Vec<(&Node, Vec<&Node>)> {
    let mut found = Vec::new();
    tree.walk(&mut |node, above| found.extend(value(node).map(|_| (node, above.to_vec()))));
    found
}

/// A plain `int`, or the length of an array that has the same thing in every place.
fn value(node: &Node) -> Option<i32> {
    match &node.children[..] {
        [] if node.is("decimal_integer_literal") => node.text.parse().ok(),
        items @ [first, ..] if node.is("array_initializer") && items.len() >= LEAST_REPEATS => {
            let is_plain = first.is_literal() || value(first).is_some();
            (is_plain && items.iter().all(|item| are_alike(item, first)))
                .then_some(items.len() as i32)
        }
        _ => None,
    }
}

fn are_alike(one: &Node, other: &Node) -> bool {
    one.text == other.text && one.children.iter().zip(&other.children).all(|(a, b)| are_alike(a, b))
}

fn role<'t>(node: &Node, above: &[&'t Node], classes: &'t Classes) -> (&'static str, &'t str) {
    let [.., grandparent, parent] = above else { return ("other", "") };
    let sign = parent.text_of("operator");
    match parent.kind.as_str() {
        _ if node.is("array_initializer") => ("board", ""),
        "variable_declarator" => ("named", parent.name()),
        "assignment_expression" if sign == "=" => ("named", last_name(parent.get("left"))),
        "dimensions_expr" => ("length", ""),
        "binary_expression" if ["<", ">", "<=", ">=", "==", "!="].contains(&sign) => {
            ("compared", last_name(parent.get(if node.field == "left" { "right" } else { "left" })))
        }
        "argument_list" => {
            let place = parent.children.iter().position(|each| std::ptr::eq(each, node));
            let mut callees = own_methods(classes).filter(|method| {
                method.name == callee(grandparent, above)
                    && method.parameters.len() == parent.children.len()
            });
            let parameter = callees.next().and_then(|method| method.parameters.get(place?));
            parameter.map_or(("other", ""), |parameter| ("argument", &parameter.name))
        }
        _ => ("other", ""),
    }
}

fn own_methods<'c, 'a>(classes: &'c Classes<'a>) -> impl Iterator<Item = &'c Method<'a>> {
    let own = classes.all.iter().filter(|class| !class.is_library);
    own.flat_map(|class| class.methods.iter().chain(&class.constructors))
}

fn last_name(node: Option<&Node>) -> &str {
    let named = node.map(|node| node.get("field").unwrap_or(node));
    named.filter(|name| name.is("identifier")).map_or("", |name| &name.text)
}

/// The name of the method or class that a node calls, or nothing.
fn callee<'t>(node: &'t Node, above: &[&'t Node]) -> &'t str {
    match node.kind.as_str() {
        "method_invocation" => node.name(),
        "method_reference" => last_name(node.children.last()),
        "object_creation_expression" => {
            let ty = node.get("type");
            ty.map_or("", |ty| &ty.child("type_identifier").unwrap_or(ty).text)
        }
        "explicit_constructor_invocation" if node.text_of("constructor") == "this" => {
            above.iter().rfind(|each| each.is("constructor_declaration")).map_or("", |c| c.name())
        }
        _ => "",
    }
}

/// With what the constructors among them call, as those are not listed as functions.
fn calls(method: &Node, classes: &Classes) -> Vec<String> {
    let direct = |method: &Node| {
        let mut names = Vec::new();
        method.walk(&mut |node, above| names.push(callee(node, above).to_string()));
        names.into_iter().filter(|name| !name.is_empty())
    };
    let mut names: Vec<String> = direct(method).collect();
    let made = own_methods(classes).filter(|m| m.node.is("constructor_declaration"));
    let made: Vec<_> = made.filter(|constructor| names.contains(&constructor.name)).collect();
    names.extend(made.iter().flat_map(|constructor| direct(constructor.node)));
    names
}

fn function(Entry { method, constructor }: &Entry, classes: &Classes) -> Function {
    let parameters = |method: &Method| {
        let each = method.parameters.iter().map(|each| Parameter {
            name: each.name.clone(),
            optional: false,
            shape: shape(&each.ty, classes),
        });
        each.collect()
    };
    Function {
        name: method.name.clone(),
        class: constructor.map(|_| classes.all[method.owner].name.clone()),
        parameters: parameters(method),
        constructor: constructor.map(parameters).unwrap_or_default(),
        calls: calls(method.node, classes),
        lines: (method.node.last_line - method.node.line + 1).min(u16::MAX.into()),
    }
}

fn shape(ty: &Type, classes: &Classes) -> &'static str {
    let collection = classes.bindings(ty, classes.known("Collection")).unwrap_or_default();
    let element = match ty {
        Type::Array(element) => Some(&**element),
        _ => collection.first().map(|(_, element)| element),
    };
    match (classes.unboxed(ty), element.map(|element| shape(element, classes))) {
        (Some(Primitive::Boolean), _) => "flag",
        (Some(Primitive::Char), _) => "other",
        (Some(number), _) if number.is_integral() => "number",
        (_, Some("list" | "grid" | "text")) => "grid",
        (_, Some(_)) => "list",
        _ if classes.is_known(ty, "String") => "text",
        _ => "other",
    }
}
