//! `new`, and calls of constructors.

use super::Value;
use super::names::not_static;
use super::overloads::{Argument, Invocation};
use crate::classes::{ClassId, Form, Method};
use crate::problem::Result;
use crate::script::quoted;
use crate::translator::Translator;
use crate::tree::Node;
use crate::types::Type;

impl<'a> Translator<'a> {
    pub(super) fn creation(&mut self, node: &'a Node, wanted: Option<&Type>) -> Result<Value> {
        let written = node.part("type")?;
        // As in `game.new Board()`.
        let outer =
            node.text.starts_with('_').then(|| self.expression(node.first()?)).transpose()?;
        let scope = outer.as_ref().and_then(|outer| self.classes.class_of(&outer.ty));
        let member = scope.and_then(|scope| self.classes.class_named(&written.text, scope));
        let mut ty = match member {
            Some(class) => Type::Class(class, Vec::new()),
            None => self.resolve(written)?,
        };
        let Type::Class(class, _) = ty else { return Err(node.lacks(self.classes.describe(&ty))) };
        let is_diamond =
            written.child("type_arguments").is_some_and(|list| list.children.is_empty());
        if node.child("class_body").is_some() {
            if let Some(wanted) =
                wanted.filter(|w| is_diamond && self.classes.class_of(w) == Some(class))
            {
                ty = wanted.clone();
            } else if is_diamond {
                ty = self.implemented_as(node, class)?;
            }
            return self.anonymous_object(node, ty);
        }
        let arguments = self.arguments(node)?;
        let given = Some(&ty).filter(|_| !is_diamond);
        self.new_object(node, class, given, outer, arguments, wanted)
    }

    /// The type arguments of `new Comparator<>() { … }`, from the methods between its braces.
    fn implemented_as(&self, node: &Node, class: ClassId) -> Result<Type> {
        let own = self.classes.own_type(class);
        let wanted = self.classes.functional_method(&own).ok_or_else(|| node.unsupported())?;
        let members = &node.last()?.children;
        let written = members.iter().find(|each| each.name() == wanted.name);
        let written = written.ok_or_else(|| node.unsupported())?;
        let mut bindings = Vec::new();
        for (ty, given) in
            wanted.types().zip(self.classes.parameters(written, &self.frame().scope)?)
        {
            self.classes.infer(ty, &given.ty, &self.classes.all[class].variables, &mut bindings);
        }
        Ok(own.substitute(&bindings))
    }

    /// Its type arguments are inferred, unless its type is `given`.
    pub(super) fn new_object(
        &mut self,
        node: &Node,
        id: ClassId,
        given: Option<&Type>,
        outer: Option<Value>,
        arguments: Vec<Argument<'a>>,
        wanted: Option<&Type>,
    ) -> Result<Value> {
        let class = self.classes.all[id].clone();
        if class.form == Form::Interface || class.node.has_modifier("abstract") {
            let brings =
                |import: &String| class.full_name.starts_with(import.trim_end_matches('*'));
            // A `Queue` that is not imported may be the program's own, in another file.
            if class.is_library && !self.classes.imports.iter().any(brings) {
                return Err(node.lacks(class.name));
            }
            return Err(node.mistake(format!("{} is abstract; cannot be instantiated", class.name)));
        }
        let Invocation { method, arguments, result } =
            self.constructor(node, id, given, arguments, wanted)?;
        let list = arguments.join(",");
        if !class.is_library {
            let outer = match outer {
                _ if !class.is_inner => "null".into(),
                Some(outer) => outer.present(),
                None => self.owner_for(node, class.outer.unwrap_or(0))?,
            };
            let object = format!("$.create($class{id},{outer})");
            return Ok(Value::new(self.run_constructor(&method, &object, &list), result));
        }
        Ok(if self.classes.is_throwable(id) {
            Value::new(
                format!("$.describe($.exception({}),{list})", quoted(&class.full_name)),
                result,
            )
        } else if method.function == class.name {
            Value::new(format!("(new $.{}({list}))", class.name), result)
        } else {
            let value = Value::new(format!("$.{}.{}({list})", class.name, method.function), result);
            if class.name == "String" { self.computed(value) } else { value }
        })
    }

    /// The object that a new object of an inner class belongs to.
    fn owner_for(&self, node: &Node, outer: ClassId) -> Result<String> {
        let mut classes = self.frames.iter().rev().map(|frame| frame.scope.class);
        let class = classes.find(|&class| self.classes.inherits(class, outer));
        class
            .and_then(|class| self.instance(class))
            .ok_or_else(|| not_static(node, "variable this"))
    }

    /// Runs a class's constructor on an `object` that exists, with the arguments that `node` has.
    pub fn construct(&mut self, node: &'a Node, class: ClassId, object: &str) -> Result<String> {
        let arguments = self.arguments(node)?;
        let Invocation { method, arguments, .. } =
            self.constructor(node, class, None, arguments, None)?;
        let list = arguments.join(",");
        Ok(match self.classes.all[class].is_library {
            true if self.classes.is_throwable(class) => format!("$.describe({object},{list})"),
            true => object.into(),
            false => self.run_constructor(&method, object, &list),
        })
    }

    fn run_constructor(&self, method: &Method, object: &str, arguments: &str) -> String {
        format!("$.construct({},{object},{arguments})", method.function)
    }

    fn constructor(
        &mut self,
        node: &Node,
        id: ClassId,
        given: Option<&Type>,
        arguments: Vec<Argument<'a>>,
        wanted: Option<&Type>,
    ) -> Result<Invocation<'a>> {
        let class = &self.classes.all[id];
        // The library's exceptions are all made in the same ways.
        let is_exception = class.is_library && self.classes.is_throwable(id);
        let maker = if is_exception { self.classes.known("Throwable") } else { id };
        let mut candidates = self.classes.all[maker].constructors.clone();
        if candidates.is_empty() {
            return Err(node.lacks(format!("new {}", class.name)));
        }
        for method in &mut candidates {
            method.result = given.cloned().unwrap_or_else(|| self.classes.own_type(id));
            match given.and_then(|ty| self.classes.bindings(ty, id)) {
                Some(bindings) => {
                    method.parameters.iter_mut().for_each(|p| p.ty = p.ty.substitute(&bindings));
                }
                None => method.variables.extend(&class.variables),
            }
        }
        self.invocation(node, &candidates, arguments, wanted)
    }
}
