//! How types stand to one another. Type arguments are inferred, but not checked.

use super::{ClassId, Classes, Form, VariableId};
use crate::types::{Type, UNKNOWN};

/// What some type variables stand for.
pub type Bindings = Vec<(VariableId, Type)>;

impl Classes<'_> {
    /// A class, its superclasses, and then its interfaces.
    pub fn ancestors(&self, class: ClassId) -> Vec<ClassId> {
        let mut found = vec![class];
        let mut next = 0;
        while let Some(&each) = found.get(next) {
            for supertype in &self.all[each].supertypes {
                match supertype {
                    Type::Class(parent, _) if !found.contains(parent) => found.push(*parent),
                    _ => {}
                }
            }
            next += 1;
        }
        found[1..].sort_by_key(|&each| (each == 0, self.all[each].form == Form::Interface));
        found
    }

    pub fn inherits(&self, class: ClassId, ancestor: ClassId) -> bool {
        self.ancestors(class).contains(&ancestor)
    }

    pub fn is_throwable(&self, class: ClassId) -> bool {
        self.inherits(class, self.known("Throwable"))
    }

    pub fn superclass(&self, class: ClassId) -> ClassId {
        match self.all[class].supertypes.first() {
            Some(Type::Class(parent, _)) => *parent,
            _ => 0,
        }
    }

    /// The names of a class and of all that inherit from it, for a test at run time.
    pub fn descendants(&self, ancestor: ClassId) -> Vec<&str> {
        let all = (0..self.all.len()).filter(|&class| self.inherits(class, ancestor));
        all.map(|class| self.all[class].full_name.as_str()).collect()
    }

    /// A type variable's bound, or any other type itself.
    pub fn bounded<'t>(&'t self, ty: &'t Type) -> &'t Type {
        match ty {
            Type::Variable(variable) => &self.variables[*variable].bound,
            _ => ty,
        }
    }

    pub fn erased(&self, ty: &Type) -> Type {
        match self.bounded(ty) {
            Type::Array(element) => self.erased(element).array(1),
            Type::Class(class, _) => Type::Class(*class, Vec::new()),
            other => other.clone(),
        }
    }

    /// What the type variables of one of a type's ancestors stand for.
    pub fn bindings(&self, ty: &Type, ancestor: ClassId) -> Option<Bindings> {
        let Type::Class(class, arguments) = self.bounded(ty) else { return None };
        let argument = |(place, &variable): (usize, &VariableId)| {
            let raw = || self.erased(&Type::Variable(variable));
            (variable, arguments.get(place).cloned().unwrap_or_else(raw))
        };
        let own: Bindings = self.all[*class].variables.iter().enumerate().map(argument).collect();
        if *class == ancestor {
            return Some(own);
        }
        let mut supertypes = self.all[*class].supertypes.iter();
        supertypes.find_map(|each| self.bindings(&each.substitute(&own), ancestor))
    }

    /// Whether a value of one type is also one of another, with no boxing.
    pub fn is_subtype(&self, from: &Type, to: &Type) -> bool {
        match (self.bounded(from), self.bounded(to)) {
            (Type::Primitive(from), Type::Primitive(to)) => from.widens_to(*to),
            (from, to) if !from.is_reference() || !to.is_reference() => false,
            (Type::Null | Type::Unknown(_), _) | (_, Type::Unknown(_) | Type::Class(0, _)) => true,
            (Type::Array(from), Type::Array(to)) => {
                from == to || (from.is_reference() && self.is_subtype(from, to))
            }
            (Type::Class(from, _), Type::Class(to, _)) => self.inherits(*from, *to),
            _ => false,
        }
    }

    /// Whether a value of one type can be given for another, perhaps by boxing or unboxing.
    pub fn is_convertible(&self, from: &Type, to: &Type) -> bool {
        match to {
            Type::Primitive(to) => self.unboxed(from).is_some_and(|from| from.widens_to(*to)),
            _ => self.is_subtype(&self.boxed(from), to),
        }
    }

    /// Whether the two are one generic class with arguments that cannot be the same.
    pub fn have_clashing_arguments(&self, from: &Type, to: &Type) -> bool {
        let Type::Class(class, wanted) = to else { return false };
        let is_final = |ty: &Type| matches!(ty, Type::Class(c, _) if self.all[*c].is_final());
        let given = self.bindings(from, *class).unwrap_or_default();
        given.iter().zip(wanted).any(|((_, given), wanted)| {
            is_final(given) && is_final(wanted) && self.erased(given) != self.erased(wanted)
        })
    }

    /// Binds those of `variables` in `pattern` that are still free, so that it matches `actual`.
    pub fn infer(
        &self,
        pattern: &Type,
        actual: &Type,
        variables: &[VariableId],
        bindings: &mut Bindings,
    ) {
        match (pattern, actual) {
            (_, Type::Null | Type::Void | Type::Unknown(_)) => {}
            (Type::Variable(variable), _)
                if variables.contains(variable) && !bindings.iter().any(|(v, _)| v == variable) =>
            {
                bindings.push((*variable, self.boxed(actual)));
            }
            (Type::Array(pattern), Type::Array(actual)) => {
                self.infer(pattern, actual, variables, bindings);
            }
            (Type::Class(class, patterns), Type::Class(other, arguments)) => {
                if let Some(seen) = self.bindings(actual, *class) {
                    for (pattern, (_, actual)) in patterns.iter().zip(&seen) {
                        self.infer(pattern, actual, variables, bindings);
                    }
                } else if let Some(seen) = self.bindings(pattern, *other) {
                    for ((_, pattern), actual) in seen.iter().zip(arguments) {
                        self.infer(pattern, actual, variables, bindings);
                    }
                }
            }
            _ => {}
        }
    }

    /// A type that both are, if one of them is it.
    pub fn common(&self, one: &Type, other: &Type) -> Type {
        match (one, other) {
            (Type::Null, ty) | (ty, Type::Null) => ty.clone(),
            _ if one.is_unknown() || other.is_unknown() => UNKNOWN,
            _ if self.is_subtype(other, one) => one.clone(),
            _ if self.is_subtype(one, other) => other.clone(),
            _ => UNKNOWN,
        }
    }
}
