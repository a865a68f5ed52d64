//! From the name of a type to the type.

use super::{ClassId, Classes, VariableId};
use crate::problem::Result;
use crate::tree::Node;
use crate::types::{Primitive, Type, UNKNOWN};

/// Where a type's name is written.
#[derive(Clone)]
pub struct TypeScope {
    pub class: ClassId,
    /// The type variables of the method.
    pub variables: Vec<VariableId>,
}

impl TypeScope {
    pub fn of(class: ClassId) -> Self {
        Self { class, variables: Vec::new() }
    }
}

impl Classes<'_> {
    /// A class that is nowhere to be found may be in another file, so it is no mistake.
    pub fn resolve(&self, node: &Node, scope: &TypeScope) -> Result<Type> {
        if let Some(primitive) = Primitive::named(&node.text) {
            return Ok(Type::Primitive(primitive));
        }
        match node.kind.as_str() {
            "void_type" => Ok(Type::Void),
            "array_type" => Ok(self.resolve(node.part("element")?, scope)?.array(node.brackets())),
            "wildcard" if node.children.is_empty() => Ok(UNKNOWN),
            "wildcard" | "annotated_type" => self.resolve(node.last()?, scope),
            "generic_type" => match self.resolve(node.first()?, scope)? {
                Type::Class(class, _) => self.with_arguments(class, node.last()?, scope),
                other => Ok(other),
            },
            _ => {
                let name = node.dotted().ok_or_else(|| node.unsupported())?;
                match self.type_named(&name, scope) {
                    Some(ty) => Ok(ty),
                    None if matches!(name.as_str(), "string" | "bool" | "Int") => {
                        Err(node.mistake(format!("cannot find symbol: class {name}")))
                    }
                    None => Ok(Type::Unknown(name)),
                }
            }
        }
    }

    fn with_arguments(&self, class: ClassId, list: &Node, scope: &TypeScope) -> Result<Type> {
        let mut arguments = Vec::new();
        for node in &list.children {
            let argument = self.resolve(node, scope)?;
            if !argument.is_reference() {
                let found = &node.text;
                return Err(node.mistake(format!("unexpected type: {found} is not a class")));
            }
            arguments.push(argument);
        }
        arguments.resize(self.all[class].variables.len(), UNKNOWN);
        Ok(Type::Class(class, arguments))
    }

    /// The name may have dots in it.
    pub fn type_named(&self, name: &str, scope: &TypeScope) -> Option<Type> {
        let outer = self.enclosing(scope.class).map(|class| &self.all[class]);
        let outer = outer.flat_map(|class| class.variables.iter().chain(&class.outer_variables));
        let mut variables = scope.variables.iter().chain(outer);
        if let Some(&variable) = variables.find(|&&each| self.variables[each].name == name) {
            return Some(Type::Variable(variable));
        }
        self.class_named(name, scope.class).map(|class| Type::Class(class, Vec::new()))
    }

    pub fn class_named(&self, name: &str, from: ClassId) -> Option<ClassId> {
        if let Some((before, last)) = name.rsplit_once('.') {
            return match self.class_named(before, from) {
                Some(outer) => self.member_class(outer, last),
                None => self.all.iter().position(|class| class.full_name == name),
            };
        }
        let member = self.enclosing(from).find_map(|outer| self.member_class(outer, name));
        if self.all[from].is_library {
            return member.or(self.all.iter().position(|class| class.name == name));
        }
        member.or(self.all.iter().position(|class| class.full_name == name)).or_else(|| {
            let imported = self.imports.iter().find(|each| each.ends_with(&format!(".{name}")));
            match imported {
                Some(import) if import.starts_with("java") => self.class_named(import, 0),
                Some(_) => None,
                None => self.unimported(name),
            }
        })
    }

    /// Online judges import the usual packages unasked, and so do we.
    fn unimported(&self, name: &str) -> Option<ClassId> {
        self.all.iter().position(|class| {
            let is_usual = !class.full_name.starts_with("java.awt.")
                || self.imports.iter().any(|each| each == "java.awt.*");
            class.is_library && class.name == name && is_usual
        })
    }

    fn member_class(&self, outer: ClassId, name: &str) -> Option<ClassId> {
        self.ancestors(outer).into_iter().find_map(|outer| {
            self.all.iter().rposition(|class| class.outer == Some(outer) && class.name == name)
        })
    }
}
