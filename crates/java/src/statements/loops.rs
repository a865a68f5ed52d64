//! The four loops.

use crate::expressions::Value;
use crate::problem::Result;
use crate::script::at;
use crate::translator::Translator;
use crate::tree::Node;
use crate::types::Type;

impl<'a> Translator<'a> {
    pub(super) fn loop_statement(&mut self, node: &'a Node) -> Result<String> {
        let body = node.part("body")?;
        match node.kind.as_str() {
            "while_statement" => {
                Ok(format!("while({}){}", self.condition(node)?, self.body(body)?))
            }
            "do_statement" => {
                let (body, line) = (self.body(body)?, at(node.part("condition")?.line));
                Ok(format!("do{body}{line}while({});", self.condition(node)?))
            }
            "for_statement" => {
                let start = match node.child("local_variable_declaration") {
                    Some(declaration) if declaration.field == "init" => {
                        self.declaration(declaration)?
                    }
                    _ => self.effects(node, "init")?,
                };
                let test =
                    if node.get("condition").is_some() { self.condition(node)? } else { "".into() };
                let step = self.effects(node, "update")?;
                Ok(format!("for({start};{test};{step}){}", self.body(body)?))
            }
            _ => self.for_each(node, body),
        }
    }

    fn effects(&mut self, node: &'a Node, field: &'static str) -> Result<String> {
        let each: Result<Vec<_>> = node.parts(field).map(|each| self.effect(each)).collect();
        Ok(each?.join(","))
    }

    fn for_each(&mut self, node: &'a Node, body: &'a Node) -> Result<String> {
        let source = node.part("value")?;
        let all = self.expression(source)?;
        let iterable = self.classes.bindings(&all.ty, self.classes.known("Iterable"));
        let element = match (&all.ty, iterable.as_deref()) {
            (Type::Array(element), _) => (**element).clone(),
            (_, Some([(_, element)])) => element.clone(),
            (ty, _) => {
                return Err(self.refusal(
                    source,
                    &[ty],
                    "for-each not applicable to expression type",
                ));
            }
        };
        let ty = match node.part("type")? {
            written if written.text == "var" => element.clone(),
            written => self.resolve(written)?.array(node.brackets()),
        };
        let item = self.convert(Value::new("$item", element), &ty, source)?;
        let name = self.declare(node.part("name")?, ty)?;
        let (all, body) = (all.code, self.body(body)?);
        Ok(match item.as_str() {
            "$item" => format!("for(let {name} of $.each({all})){body}"),
            "$.present($item)" => format!("for(let {name} of $.eachPresent({all})){body}"),
            _ => format!("for(let $item of $.each({all})){{let {name}={item};{body}}}"),
        })
    }
}
