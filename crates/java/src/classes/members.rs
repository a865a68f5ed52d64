//! Finds fields and methods, and works out which methods override which.

use super::{Body, ClassId, Classes, Field, Form, Method, Parameter};
use crate::types::Type;

impl<'a> Classes<'a> {
    /// The class whose members a value of this type has.
    pub fn class_of(&self, ty: &Type) -> Option<ClassId> {
        match self.bounded(ty) {
            Type::Class(class, _) => Some(*class),
            Type::Array(_) => Some(0),
            _ => None,
        }
    }

    /// A field, with its type as seen through a `receiver`.
    pub fn field(&self, receiver: &Type, name: &str) -> Option<Field<'a>> {
        let ancestors = self.ancestors(self.class_of(receiver)?);
        let mut fields = ancestors.into_iter().flat_map(|class| &self.all[class].fields);
        let field = fields.find(|field| field.name == name)?;
        let bindings = self.bindings(receiver, field.owner).unwrap_or_default();
        Some(Field { ty: field.ty.substitute(&bindings), ..field.clone() })
    }

    /// The methods of one name that a `receiver` has, less those that are overridden.
    pub fn methods(&self, receiver: &Type, name: &str) -> Vec<Method<'a>> {
        let mut found: Vec<Method> = Vec::new();
        for method in self.declared(receiver, name) {
            if !found.iter().any(|other| self.have_same_parameters(other, &method)) {
                found.push(method);
            }
        }
        found
    }

    fn declared(&self, receiver: &Type, name: &str) -> Vec<Method<'a>> {
        let ancestors = self.class_of(receiver).map(|class| self.ancestors(class));
        let all = ancestors.into_iter().flatten().flat_map(|class| &self.all[class].methods);
        all.filter(|method| method.name == name)
            .map(|each| self.seen_from(receiver, each))
            .collect()
    }

    fn seen_from(&self, receiver: &Type, method: &Method<'a>) -> Method<'a> {
        let bindings = self.bindings(receiver, method.owner).unwrap_or_default();
        let mut method = method.clone();
        for Parameter { ty, .. } in &mut method.parameters {
            *ty = ty.substitute(&bindings);
        }
        method.result = method.result.substitute(&bindings);
        method
    }

    fn have_same_parameters(&self, one: &Method, other: &Method) -> bool {
        one.types().map(|ty| self.erased(ty)).eq(other.types().map(|ty| self.erased(ty)))
    }

    /// The names under which an object of `class` holds a method: its own, and all it overrides.
    pub fn slots(&self, class: ClassId, method: &Method<'a>) -> Vec<String> {
        let own = self.own_type(class);
        let declared = &self.all[method.owner].methods;
        let original = declared.iter().find(|each| each.function == method.function);
        let method = self.seen_from(&own, original.unwrap_or(method));
        let is_overridden = |other: &Method| {
            other.function == method.function
                || (!other.is_static
                    && !other.node.has_modifier("private")
                    && self.have_same_parameters(other, &method))
        };
        let all = self.declared(&own, &method.name).into_iter();
        all.filter(is_overridden).map(|other| other.function).collect()
    }

    /// The code that an object of `class` runs for each of the program's methods that it has.
    pub fn implementations(&self, class: ClassId) -> Vec<(String, String)> {
        let mut table: Vec<(String, String)> = Vec::new();
        let mut ancestors = self.ancestors(class);
        // Of two interfaces with a default method, the one that extends the other comes first.
        ancestors.sort_by_key(|&each| match self.all[each].form {
            Form::Interface => usize::MAX - self.ancestors(each).len(),
            _ => 0,
        });
        for method in ancestors.into_iter().flat_map(|each| &self.all[each].methods) {
            if method.is_static || matches!(method.body, Body::Absent) {
                continue;
            }
            for slot in self.slots(class, method) {
                if !table.iter().any(|(taken, _)| *taken == slot) {
                    table.push((slot, method.function.clone()));
                }
            }
        }
        table
    }

    /// The one abstract method of an interface that a lambda can stand for.
    pub fn functional_method(&self, ty: &Type) -> Option<Method<'a>> {
        let Type::Class(class, _) = ty else { return None };
        if self.all[*class].form != Form::Interface {
            return None;
        }
        let is_abstract = |method: &&Method| {
            method.owner != 0
                && method.node.get("body").is_none()
                && !method.is_static
                && !method.node.has_modifier("default")
        };
        let ancestors = self.ancestors(*class);
        let mut all =
            ancestors.iter().flat_map(|&each| &self.all[each].methods).filter(is_abstract);
        let first = all.next()?;
        all.all(|other| other.name == first.name).then(|| self.seen_from(ty, first))
    }
}
