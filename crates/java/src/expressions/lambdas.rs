//! Lambdas and method references. Each becomes an object with one method.

use super::Value;
use super::calls::Receiver;
use super::names::Qualifier;
use super::overloads::Argument;
use crate::classes::{Bindings, VariableId};
use crate::problem::Result;
use crate::script::quoted_list;
use crate::translator::{Routine, Translator};
use crate::tree::Node;
use crate::types::{Type, UNKNOWN};

/// A lambda's parameters, if this is one.
pub(super) fn parameters(node: &Node) -> Option<&[Node]> {
    let all = node.unbracketed().get("parameters")?;
    Some(if all.is("identifier") { std::slice::from_ref(all) } else { &all.children })
}

impl<'a> Translator<'a> {
    /// Also gives what it shows about those of the `free` type variables in `target`.
    pub(super) fn function_object(
        &mut self,
        node: &'a Node,
        target: &Type,
        free: &[VariableId],
    ) -> Result<(Value, Bindings)> {
        let (Some(method), Type::Class(class, _)) =
            (self.classes.functional_method(target), target)
        else {
            return Err(node.unsupported());
        };
        let unknowns: Bindings = free.iter().map(|&variable| (variable, UNKNOWN)).collect();
        let mut types: Vec<Type> = method.types().map(|ty| ty.substitute(&unknowns)).collect();
        let result = Some(method.result.clone()).filter(|ty| ty.substitute(&unknowns) == *ty);
        let routine = Routine { result, ..Routine::default() };
        let (function, given) = self.in_routine(routine, |this| match parameters(node) {
            Some(written) => this.lambda(node, written, &mut types),
            None => this.method_reference(node, &mut types),
        })?;

        let mut learnt = Bindings::new();
        let result = given.into_iter().reduce(|one, other| self.classes.common(&one, &other));
        for (pattern, actual) in
            method.types().zip(&types).chain([&method.result].into_iter().zip(&result))
        {
            self.classes.infer(pattern, actual, free, &mut learnt);
        }
        let slots = quoted_list(&self.classes.slots(*class, &method));
        let interface = match self.classes.all[*class].is_library {
            true => crate::script::quoted(&self.classes.all[*class].full_name),
            false => format!("$class{class}"),
        };
        let ty = target.substitute(&learnt).substitute(&unknowns);
        Ok((Value::new(format!("$.lambda({interface},{slots},{function})"), ty), learnt))
    }

    fn lambda(
        &mut self,
        node: &'a Node,
        written: &'a [Node],
        types: &mut [Type],
    ) -> Result<String> {
        if written.len() != types.len() {
            return Err(node.mistake("incompatible parameter types in lambda expression"));
        }
        let mut names = Vec::new();
        for (parameter, ty) in written.iter().zip(types) {
            if let Some(declared) = parameter.get("type").filter(|each| each.text != "var") {
                *ty = self.resolve(declared)?.array(parameter.brackets());
            }
            names.push(self.declare(parameter.get("name").unwrap_or(parameter), ty.clone())?);
        }
        let body = match node.part("body")? {
            body if body.is("block") => self.block(body)?,
            body if self.routine().result == Some(Type::Void) => {
                format!("{{{}}}", self.effect(body)?)
            }
            body => format!("{{{}}}", self.give(body)?),
        };
        Ok(format!("({})=>{body}", names.join(",")))
    }

    fn method_reference(&mut self, node: &'a Node, types: &mut [Type]) -> Result<String> {
        let source = node.first()?;
        let names: Vec<String> = (0..types.len()).map(|place| format!("$given{place}")).collect();
        let given = |types: &[Type], skipped| -> Vec<Argument> {
            let all = names.iter().zip(types).skip(skipped);
            all.map(|(name, ty)| Argument::Value(Value::new(name, ty.clone()))).collect()
        };
        let (wanted, mut bound) = (self.routine().result.clone(), None);
        let value = if source.is("array_type") && node.has_word("new") {
            self.new_array(self.resolve(source)?, &names.join(","))
        } else {
            let name = node.last()?;
            match self.qualifier(source)? {
                Qualifier::Class(class) if node.has_word("new") => {
                    self.new_object(node, class, None, None, given(types, 0), wanted.as_ref())?
                }
                Qualifier::Class(class) if self.takes_receiver(class, name, types.len()) => {
                    if types[0].is_unknown() {
                        types[0] = Type::Class(class, Vec::new());
                    }
                    let object = self.boxed(Value::new(&names[0], types[0].clone()));
                    self.call_on(Qualifier::Value(object).into(), name, given(types, 1), None)?
                }
                qualifier => {
                    let mut receiver =
                        Receiver { is_super: source.is("super"), ..qualifier.into() };
                    // It is found once, where the reference is made.
                    bound = receiver
                        .object
                        .as_mut()
                        .map(|code| std::mem::replace(code, "$object".into()));
                    self.call_on(receiver, name, given(types, 0), None)?
                }
            }
        };
        let code = match wanted {
            Some(Type::Void) => value.code,
            Some(wanted) => self.convert(value, &wanted, node).map_err(|_| node.unsupported())?,
            None => {
                let value = self.boxed(value);
                self.routine().given.push(value.ty);
                value.code
            }
        };
        let function = format!("({})=>{code}", names.join(","));
        Ok(bound.map_or(function.clone(), |object| format!("($object=>{function})({object})")))
    }

    /// Whether `Class::name` calls the method on its first argument.
    fn takes_receiver(&self, class: usize, name: &Node, count: usize) -> bool {
        let methods = self.classes.methods(&Type::Class(class, Vec::new()), &name.text);
        methods.iter().any(|method| !method.is_static && method.parameters.len() + 1 == count)
    }
}
