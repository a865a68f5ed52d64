//! Chooses among the methods of one name, infers its type variables, and converts its arguments.

use super::Value;
use crate::classes::{Bindings, Method, VariableId};
use crate::problem::{Problem, Result};
use crate::translator::Translator;
use crate::tree::Node;
use crate::types::{Type, UNKNOWN};

pub enum Argument<'a> {
    Value(Value),
    /// A lambda or the like, which has no type until the method is chosen.
    Function(&'a Node),
}

/// A method with all that is needed to call it.
pub struct Invocation<'a> {
    pub method: Method<'a>,
    pub arguments: Vec<String>,
    pub result: Type,
}

/// Java looks for a method in three rounds.
#[derive(Clone, Copy, PartialEq)]
enum Round {
    Strict,
    Boxing,
    Variadic,
}

impl<'a> Translator<'a> {
    pub(super) fn arguments(&mut self, call: &'a Node) -> Result<Vec<Argument<'a>>> {
        let argument = |node: &'a Node| match needs_target(node) {
            true => Ok(Argument::Function(node)),
            false => self.expression(node).map(Argument::Value),
        };
        call.list("arguments").iter().map(argument).collect()
    }

    /// There must be at least one of the `candidates`.
    pub(super) fn invocation(
        &mut self,
        node: &Node,
        candidates: &[Method<'a>],
        arguments: Vec<Argument<'a>>,
        wanted: Option<&Type>,
    ) -> Result<Invocation<'a>> {
        let (method, round) = self.choose(node, candidates, &arguments)?;
        let types = parameter_types(&method, round, arguments.len()).unwrap_or_default();
        let mut bindings = self.inferred(&method, &types, &arguments, wanted);
        let mut codes = Vec::new();
        for (argument, ty) in arguments.into_iter().zip(&types) {
            codes.push(match argument {
                Argument::Value(value) => self.convert(value, &self.classes.erased(ty), node)?,
                Argument::Function(node) => {
                    self.function_argument(node, ty, &method, &mut bindings)?
                }
            });
        }
        bindings.extend(method.variables.iter().map(|&variable| (variable, UNKNOWN)));
        if let Some(last) = method.types().last().filter(|_| round == Round::Variadic) {
            let rest = codes.split_off(method.parameters.len() - 1);
            codes.push(self.array_code(&last.substitute(&bindings), &rest));
        }
        Ok(Invocation { result: method.result.substitute(&bindings), method, arguments: codes })
    }

    fn inferred(
        &self,
        method: &Method,
        types: &[Type],
        arguments: &[Argument],
        wanted: Option<&Type>,
    ) -> Bindings {
        let mut bindings = Bindings::new();
        for (argument, ty) in arguments.iter().zip(types) {
            let Argument::Value(value) = argument else { continue };
            self.classes.infer(ty, &value.ty, &method.variables, &mut bindings);
            let is_this = |(each, _): &&mut (VariableId, Type)| *ty == Type::Variable(*each);
            if let Some((_, bound)) = bindings.iter_mut().find(is_this) {
                *bound = self.classes.common(bound, &self.classes.boxed(&value.ty));
            }
        }
        if let Some(wanted) = wanted {
            self.classes.infer(&method.result, wanted, &method.variables, &mut bindings);
        }
        bindings
    }

    fn function_argument(
        &mut self,
        node: &'a Node,
        ty: &Type,
        method: &Method,
        bindings: &mut Bindings,
    ) -> Result<String> {
        let is_free = |variable: &VariableId| !bindings.iter().any(|(each, _)| each == variable);
        let free: Vec<_> = method.variables.iter().copied().filter(is_free).collect();
        let ty = ty.substitute(bindings);
        if node.is("method_invocation") {
            let unknowns: Bindings = free.iter().map(|&variable| (variable, UNKNOWN)).collect();
            let value = self.expression_for(node, Some(&ty.substitute(&unknowns)))?;
            self.classes.infer(&ty, &value.ty, &free, bindings);
            return Ok(value.code);
        }
        let (value, learnt) = self.function_object(node.unbracketed(), &ty, &free)?;
        bindings.extend(learnt);
        Ok(value.code)
    }

    fn choose(
        &self,
        node: &Node,
        candidates: &[Method<'a>],
        arguments: &[Argument],
    ) -> Result<(Method<'a>, Round)> {
        for round in [Round::Strict, Round::Boxing, Round::Variadic] {
            let fitting = candidates.iter().filter_map(|method| {
                let types = parameter_types(method, round, arguments.len())?;
                let fits =
                    arguments.iter().zip(&types).all(|(each, ty)| self.fits(each, ty, round));
                fits.then_some((method, types))
            });
            let fitting: Vec<_> = fitting.collect();
            let is_best = |(_, types): &&(&Method, Vec<Type>)| {
                let others = fitting.iter().flat_map(|(_, others)| types.iter().zip(others));
                others.into_iter().all(|(one, other)| self.classes.is_subtype(one, other))
            };
            let mut best = fitting.iter().filter(is_best);
            let is_unsure =
                arguments.iter().any(|each| type_of(each).is_some_and(Type::is_unknown));
            match (best.next(), best.next()) {
                _ if fitting.is_empty() => {}
                (Some((method, _)), None) if fitting.len() == 1 || !is_unsure => {
                    return Ok(((*method).clone(), round));
                }
                _ => return Err(node.unsupported()),
            }
        }
        Err(self.nothing_fits(node, candidates, arguments))
    }

    fn fits(&self, argument: &Argument, ty: &Type, round: Round) -> bool {
        match argument {
            Argument::Value(value) if round == Round::Strict => {
                self.classes.is_subtype(&value.ty, ty)
            }
            Argument::Value(value) => self.classes.is_convertible(&value.ty, ty),
            Argument::Function(node) => self.classes.functional_method(ty).is_some_and(|method| {
                super::lambdas::parameters(node)
                    .is_none_or(|all| all.len() == method.parameters.len())
            }),
        }
    }

    fn nothing_fits(&self, node: &Node, candidates: &[Method], arguments: &[Argument]) -> Problem {
        let name = &candidates[0].name;
        let given: Vec<&Type> = arguments.iter().filter_map(type_of).collect();
        // The library may lack the overload that is meant.
        if let Some(method) = candidates.iter().find(|each| self.classes.all[each.owner].is_library)
        {
            let owner = &self.classes.all[method.owner].name;
            let name =
                if owner == name { format!("new {name}") } else { format!("{owner}.{name}") };
            return node.lacks(format!("{name}({})", self.classes.describe_all(given)));
        }
        if given.len() < arguments.len() {
            return node.unsupported();
        }
        let wanted = candidates.iter().flat_map(Method::types);
        let found = self.classes.describe_all(given.iter().copied());
        let message = match candidates {
            [only] if only.parameters.len() == given.len() && !only.is_variadic => {
                let mut pairs = given.iter().zip(only.types());
                let wrong = pairs.find(|(from, to)| !self.classes.is_convertible(from, to));
                return wrong
                    .map_or(node.unsupported(), |(from, to)| self.mismatch(node, from, to));
            }
            [only] => {
                let required = self.classes.describe_all(only.types());
                format!("{name}({required}) cannot be applied to ({found})")
            }
            _ => format!("no suitable method found for {name}({found})"),
        };
        self.refusal(node, &given.iter().copied().chain(wanted).collect::<Vec<_>>(), message)
    }
}

fn type_of<'t>(argument: &'t Argument) -> Option<&'t Type> {
    match argument {
        Argument::Value(value) => Some(&value.ty),
        Argument::Function(_) => None,
    }
}

/// The type for each of `count` arguments, if the method takes that many.
fn parameter_types(method: &Method, round: Round, count: usize) -> Option<Vec<Type>> {
    let mut types: Vec<Type> = method.types().cloned().collect();
    if round == Round::Variadic {
        let Some(Type::Array(element)) = types.pop().filter(|_| method.is_variadic) else {
            return None;
        };
        types.resize(count.max(types.len()), *element);
    }
    (types.len() == count).then_some(types)
}

fn needs_target(node: &Node) -> bool {
    let is_function = |node: &Node| node.is("lambda_expression") || node.is("method_reference");
    let makes_comparator = node.is("method_invocation")
        && node.text_of("object") == "Comparator"
        && node.list("arguments").iter().any(is_function);
    is_function(node.unbracketed()) || makes_comparator
}
