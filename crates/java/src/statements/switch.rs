//! `switch`, as a statement and as an expression, with colons or with arrows.

use crate::classes::Form;
use crate::expressions::Value;
use crate::problem::Result;
use crate::script::at;
use crate::translator::{Routine, Translator};
use crate::tree::Node;
use crate::types::{Primitive, Type};

impl<'a> Translator<'a> {
    pub(super) fn switch_statement(&mut self, node: &'a Node) -> Result<String> {
        self.switch(node, false)
    }

    pub fn switch_expression(&mut self, node: &'a Node, wanted: Option<&Type>) -> Result<Value> {
        let routine = Routine { result: wanted.cloned(), is_switch: true, ..Routine::default() };
        let (code, given) = self.in_routine(routine, |this| this.switch(node, true))?;
        let ty = match (wanted, given.first()) {
            (Some(wanted), _) => wanted,
            (None, Some(first)) if given.iter().all(|each| each == first) => first,
            _ => return Err(node.unsupported()),
        };
        Ok(Value::new(format!("(()=>{{{code}}})()"), ty.clone()))
    }

    fn switch(&mut self, node: &'a Node, gives_value: bool) -> Result<String> {
        let value = self.expression(node.part("condition")?)?;
        let (ty, code) = match self.classes.unboxed(&value.ty) {
            Some(primitive) if primitive.is_integral() && primitive != Primitive::Long => {
                let ty = Type::Primitive(primitive);
                (ty.clone(), self.convert(value, &ty, node)?)
            }
            _ if self.classes.is_known(&value.ty, "String") || self.is_enum(&value.ty) => {
                (value.ty.clone(), value.present())
            }
            _ => return Err(node.unsupported()),
        };
        let cases = self.scoped(|this| -> Result<String> {
            let mut cases = String::new();
            for case in node.list("body") {
                let labels = case.children.iter().take_while(|each| each.is("switch_label"));
                let (labels, body) = case.children.split_at(labels.count());
                for label in labels {
                    cases += &this.case_label(label, &ty)?;
                }
                cases += &match body {
                    [value]
                        if case.is("switch_rule")
                            && gives_value
                            && value.is("expression_statement") =>
                    {
                        at(value.line) + &this.give(value.first()?)?
                    }
                    _ if case.is("switch_rule") => this.statements(body)? + &at(0) + "break;",
                    _ => this.statements(body)?,
                };
            }
            Ok(cases)
        })?;
        Ok(format!("switch({code}){{{cases}{}}}", at(node.last_line)))
    }

    fn is_enum(&self, ty: &Type) -> bool {
        matches!(ty, Type::Class(class, _) if self.classes.all[*class].form == Form::Enum)
    }

    fn case_label(&mut self, label: &'a Node, ty: &Type) -> Result<String> {
        let mut code = at(label.line);
        for value in &label.children {
            let constant = self.classes.field(ty, &value.text).filter(|_| self.is_enum(ty));
            let value = match constant {
                Some(constant) => constant.key,
                None if value.is("null_literal") || value.text == "default" => {
                    return Err(value.unsupported());
                }
                None => self.converted(value, ty)?,
            };
            code += &format!("case {value}:");
        }
        Ok(if label.children.is_empty() { code + "default:" } else { code })
    }
}
