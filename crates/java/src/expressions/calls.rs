//! Calls of methods.

use super::Value;
use super::names::{Qualifier, not_static};
use super::overloads::{Argument, Invocation};
use crate::classes::{Body, Method};
use crate::problem::Result;
use crate::script::quoted;
use crate::translator::Translator;
use crate::tree::Node;
use crate::types::Type;

/// Every object has these, and we have not.
const LACKED: [&str; 4] = ["wait", "notify", "notifyAll", "finalize"];

/// What a method is called on.
pub struct Receiver {
    pub ty: Type,
    /// Its code, unless it is only a class.
    pub object: Option<String>,
    /// Whether this is `super`, so that no override is to be looked for.
    pub is_super: bool,
}

impl From<Qualifier> for Receiver {
    fn from(qualifier: Qualifier) -> Self {
        let (ty, object) = match qualifier {
            Qualifier::Class(class) => (Type::Class(class, Vec::new()), None),
            Qualifier::Value(value) => (value.ty, Some(value.code)),
        };
        Self { ty, object, is_super: false }
    }
}

impl<'a> Translator<'a> {
    pub(super) fn call(&mut self, node: &'a Node, wanted: Option<&Type>) -> Result<Value> {
        let name = node.part("name")?;
        if LACKED.contains(&node.name()) && node.list("arguments").len() < 2 {
            return Err(name.lacks(&name.text));
        }
        if node.children.iter().any(|each| each.is("super") && each.field.is_empty()) {
            return Err(node.unsupported());
        }
        let receiver = match node.get("object") {
            Some(object) => {
                Receiver { is_super: object.is("super"), ..self.qualifier(object)?.into() }
            }
            None => self.implied_receiver(name)?,
        };
        let arguments = self.arguments(node)?;
        self.call_on(receiver, name, arguments, wanted)
    }

    fn implied_receiver(&self, name: &Node) -> Result<Receiver> {
        let has_it = |ty: &Type| !self.classes.methods(ty, &name.text).is_empty();
        for class in self.frames.iter().rev().map(|frame| frame.scope.class) {
            let ty = self.classes.own_type(class);
            if has_it(&ty) {
                return Ok(Receiver { ty, object: self.instance(class), is_super: false });
            }
        }
        if let Some(ty) = self.statically_imported(&name.text).into_iter().find(has_it) {
            return Ok(Receiver { ty, object: None, is_super: false });
        }
        let inherited = self.unknown_member(name, &self.classes.own_type(self.class()), "method");
        Err(if self.classes.is_throwable(self.class()) {
            inherited
        } else {
            self.unknown_name(name, "method")
        })
    }

    pub(super) fn call_on(
        &mut self,
        receiver: Receiver,
        name: &Node,
        arguments: Vec<Argument<'a>>,
        wanted: Option<&Type>,
    ) -> Result<Value> {
        let candidates = self.classes.methods(&receiver.ty, &name.text);
        if candidates.is_empty() {
            return Err(self.unknown_member(name, &receiver.ty, "method"));
        }
        let Invocation { method, arguments, mut result } =
            self.invocation(name, &candidates, arguments, wanted)?;
        if matches!(receiver.ty, Type::Array(_)) && method.name == "clone" {
            result = receiver.ty.clone();
        }
        let value = Value::new(self.call_code(name, &method, receiver, arguments)?, result);
        let owner = &self.classes.all[method.owner];
        let mut declared = owner.methods.iter().filter(|each| std::ptr::eq(each.node, method.node));
        let makes_string = declared.any(|each| self.classes.is_known(&each.result, "String"));
        Ok(if owner.is_library && makes_string { self.computed(value) } else { value })
    }

    fn call_code(
        &self,
        name: &Node,
        method: &Method,
        receiver: Receiver,
        mut arguments: Vec<String>,
    ) -> Result<String> {
        let (owner, function) = (&self.classes.all[method.owner], &method.function);
        let list = arguments.join(",");
        if method.is_static {
            let call = match owner.is_library {
                true => format!("$.{}.{function}({list})", owner.name),
                false => self.after_initialising(method.owner, format!("{function}({list})")),
            };
            let object = receiver.object.filter(|object| object.contains('('));
            return Ok(object.map_or(call.clone(), |object| format!("({object},{call})")));
        }
        let Some(object) = receiver.object else {
            let types = self.classes.describe_all(method.types());
            return Err(not_static(name, &format!("method {}({types})", method.name)));
        };
        let object = Value::new(object, receiver.ty).present();
        arguments.insert(0, object.clone());
        let all = arguments.join(",");
        Ok(match method.body {
            Body::Absent if receiver.is_super => format!("$.inherited({},{all})", quoted(function)),
            _ if receiver.is_super => format!("{function}.call({all})"),
            // Strings, numbers, arrays and lambdas have no such methods, so the library has functions.
            _ if owner.is_library
                && (owner.is_final()
                    || ["native", "default"].iter().any(|w| method.node.has_modifier(w))) =>
            {
                format!("$.{}.{function}({all})", owner.name)
            }
            _ => format!("{object}.{function}({list})"),
        })
    }
}
