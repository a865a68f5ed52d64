//! Making arrays, and finding their elements.

use super::Value;
use super::names::{Location, Place};
use crate::problem::Result;
use crate::script::quoted;
use crate::translator::Translator;
use crate::tree::Node;
use crate::types::{INT, Type};

impl<'a> Translator<'a> {
    pub(super) fn element(&mut self, node: &'a Node) -> Result<Place> {
        let array = self.expression(node.part("array")?)?;
        let index = self.converted(node.part("index")?, &INT)?;
        let Type::Array(ty) = array.ty else {
            let found = self.classes.describe(&array.ty);
            return Err(self.refusal(
                node,
                &[&array.ty],
                format!("array required, but {found} found"),
            ));
        };
        let location = Location::Element { array: array.code, index };
        Ok(Place { location, ty: *ty, is_fixed: false })
    }

    pub(super) fn array_creation(&mut self, node: &'a Node) -> Result<Value> {
        let mut lengths = Vec::new();
        for length in node.children.iter().filter(|each| each.is("dimensions_expr")) {
            lengths.push(self.converted(length.last()?, &INT)?);
        }
        let ty = self.resolve(node.part("type")?)?.array(lengths.len() + node.brackets());
        match node.get("value") {
            Some(items) => self.array_of(items, Some(&ty)),
            None => Ok(self.new_array(ty, &lengths.join(","))),
        }
    }

    pub(super) fn new_array(&self, ty: Type, lengths: &str) -> Value {
        Value::new(format!("$.newArray({},{lengths})", quoted(&self.classes.descriptor(&ty))), ty)
    }

    /// `{1, 2, 3}`
    pub(super) fn array_of(&mut self, node: &'a Node, wanted: Option<&Type>) -> Result<Value> {
        let wanted = wanted.ok_or_else(|| node.unsupported())?;
        let Type::Array(element) = wanted else {
            let message = format!("illegal initializer for {}", self.classes.describe(wanted));
            return Err(self.refusal(node, &[wanted], message));
        };
        let items = node.children.iter().map(|item| self.converted(item, element));
        let mut items = items.collect::<Result<Vec<_>>>()?;
        if let (Some(length), Some(first)) = (self.replacement(node), items.first()) {
            items = vec![first.clone(); length.max(0) as usize];
        }
        Ok(Value::new(self.array_code(wanted, &items), wanted.clone()))
    }

    pub(super) fn array_code(&self, ty: &Type, items: &[String]) -> String {
        format!("$.array({},[{}])", quoted(&self.classes.descriptor(ty)), items.join(","))
    }
}
