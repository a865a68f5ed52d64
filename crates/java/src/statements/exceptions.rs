//! `throw` and `try`. Only Java's own exceptions can be caught, and never what stops a run.

use crate::problem::Result;
use crate::script::{at, quoted_list};
use crate::translator::Translator;
use crate::tree::Node;
use crate::types::Type;

impl<'a> Translator<'a> {
    pub(super) fn throw_statement(&mut self, node: &'a Node) -> Result<String> {
        let thrown = self.converted(node.first()?, &self.classes.known_type("Throwable"))?;
        Ok(format!("throw $.present({thrown});"))
    }

    pub(super) fn try_statement(&mut self, node: &'a Node) -> Result<String> {
        let body = node.part("body")?;
        let body = self.scoped(|this| this.with_resources(node.list("resources"), body))?;
        let mut handlers = String::new();
        for clause in node.children.iter().filter(|each| each.is("catch_clause")) {
            handlers += &self.scoped(|this| this.handler(clause))?;
        }
        let mut code = body;
        if !handlers.is_empty() {
            code = format!("try{code}catch($thrown){{{handlers}{}throw $thrown}}", at(0));
        }
        if let Some(clause) = node.child("finally_clause") {
            let (hidden, last) = (at(0), self.block(clause.first()?)?);
            code = format!("try{{{code}}}finally{{{hidden}$.goOn();{}{last}}}", at(clause.line));
        }
        Ok(code)
    }

    fn with_resources(&mut self, resources: &'a [Node], body: &'a Node) -> Result<String> {
        let Some((first, rest)) = resources.split_first() else { return self.block(body) };
        let opened = self.variable(first, first)?;
        let name = opened.split('=').next().unwrap_or_default();
        let inner = self.with_resources(rest, body)?;
        Ok(format!("{{let {opened};try{inner}finally{{{}{name}?.close()}}}}", at(0)))
    }

    fn handler(&mut self, clause: &'a Node) -> Result<String> {
        let parameter = clause.first()?;
        let written = parameter.child("catch_type").ok_or_else(|| clause.unsupported())?;
        let types: Vec<_> =
            written.children.iter().map(|each| self.resolve(each)).collect::<Result<_>>()?;
        // Nothing can throw an exception of a class that we lack.
        let classes = types.iter().filter_map(|ty| self.classes.class_of(ty));
        let names: Vec<_> = classes.flat_map(|class| self.classes.descendants(class)).collect();
        let names = quoted_list(&names);
        let ty = match &types[..] {
            [only] => only.clone(),
            _ => Type::Unknown("Throwable".into()),
        };
        let ty = if ty.is_unknown() { self.classes.known_type("Throwable") } else { ty };
        let name = self.declare(parameter.part("name")?, ty)?;
        let (line, body) = (at(clause.line), self.block(clause.part("body")?)?);
        Ok(format!(
            "{line}if($.catches($thrown,{names})){{let {name}=$.caught($thrown);{body}}}else "
        ))
    }
}
