//! Writes out a class.
//!
//! Each method becomes a function, and each static field a variable beside them, so that a debugger
//! shows them by their own names. `$.define` then lists the methods that its objects have.

use crate::classes::{Body, Class, ClassId, Field, Form, Method};
use crate::expressions::Value;
use crate::problem::Result;
use crate::script::{self, at, quoted};
use crate::statements::flow;
use crate::translator::{Frame, Translator};
use crate::tree::Node;
use crate::types::Type;

impl<'a> Translator<'a> {
    /// A class, and the classes that are its members.
    pub fn definition(&mut self, id: ClassId) -> Result<String> {
        let class = self.classes.all[id].clone();
        let mut code = self.registration(id)?;
        for field in class.fields.iter().filter(|field| field.is_static) {
            code += &self.in_frame(Frame::new(id, true), |this| this.static_field(field))?;
        }
        if class.needs_initialising() {
            let body =
                self.in_frame(Frame::new(id, true), |this| this.initialisers(&class, true))?;
            code += &format!("{}function static${id}(){{{body}}}", at(class.node.line));
        }
        for method in &class.constructors {
            code += &self.function(method, true)?;
        }
        for method in &class.methods {
            code += &self.function(method, false)?;
        }
        for member in id + 1..self.classes.all.len() {
            let Class { outer, is_local, .. } = self.classes.all[member];
            if outer == Some(id) && !is_local {
                code += &self.in_frame(Frame::new(id, false), |this| this.definition(member))?;
            }
        }
        Ok(code)
    }

    fn registration(&self, id: ClassId) -> Result<String> {
        let (classes, class) = (&self.classes, &self.classes.all[id]);
        let parent = classes.superclass(id);
        let outer = classes.all[parent].outer.filter(|_| classes.all[parent].is_inner);
        if outer.is_some() && (outer != class.outer || !class.is_inner) {
            return Err(class.node.unsupported());
        }
        let base = match class.form {
            Form::Enum => "Enum",
            Form::Record => "Record",
            _ if classes.is_throwable(id) => "Throwable",
            _ => "Object",
        };
        let methods = classes.implementations(id).into_iter();
        let methods: Vec<_> = methods.map(|(slot, code)| format!("{slot}:{code}")).collect();
        let fields = classes.ancestors(id).into_iter().rev().flat_map(|c| &classes.all[c].fields);
        let fields: Vec<_> = fields.filter(|field| !field.is_static).collect();
        let list = |show: &dyn Fn(&Field) -> String| {
            let each = fields.iter().map(|field| format!("{}:{}", field.key, show(field)));
            each.collect::<Vec<_>>().join(",")
        };
        let mut parts = format!(
            "name:{},base:\"{base}\",methods:{{{}}},fields:{{{}}}",
            quoted(&class.full_name),
            methods.join(","),
            list(&|field| field.ty.zero().into()),
        );
        if class.form == Form::Record {
            parts +=
                &format!(",types:{{{}}}", list(&|field| quoted(&classes.descriptor(&field.ty))));
        }
        if !classes.all[parent].is_library {
            parts += &format!(",parent:{}", quoted(&classes.all[parent].full_name));
        }
        if class.needs_initialising() {
            parts += &format!(",statics:static${id}");
        }
        Ok(format!("{}var $class{id}=$.define({{{parts}}});", at(0)))
    }

    fn static_field(&mut self, field: &Field<'a>) -> Result<String> {
        let value = match field.node.get("value").filter(|_| field.is_preset) {
            Some(value) => self.converted(value, &field.ty)?,
            None => field.ty.zero().into(),
        };
        Ok(format!("{}let {}={value};", at(0), field.key))
    }

    /// The initial values and blocks of a class or of an object, in the order written.
    fn initialisers(&mut self, class: &Class<'a>, is_static: bool) -> Result<String> {
        let mut code = String::new();
        for &member in &class.body {
            match member.kind.as_str() {
                "static_initializer" if is_static => code += &self.statement(member.first()?)?,
                "block" if !is_static => code += &self.statement(member)?,
                _ => {}
            }
            let is_here = |field: &&Field| {
                let mut nodes = member.parts("declarator").chain([member]);
                nodes.any(|node| std::ptr::eq(node, field.node))
            };
            for (place, field) in class.fields.iter().enumerate().filter(|(_, f)| is_here(f)) {
                let value = match field.node.get("value") {
                    _ if field.is_static != is_static || field.is_preset => continue,
                    _ if member.is("enum_constant") => self.enum_constant(field, place),
                    Some(value) => self.converted(value, &field.ty),
                    None => continue,
                };
                let (value, holder) = (self.or_gap(value)?, if is_static { "" } else { "this." });
                code += &format!("{}{holder}{}={value};", at(field.node.line), field.key);
            }
        }
        Ok(code + &self.hoisted())
    }

    fn enum_constant(&mut self, field: &Field<'a>, ordinal: usize) -> Result<String> {
        if field.node.get("body").is_some() {
            return Err(field.node.unsupported());
        }
        let object = format!("$.constant($class{},{},{ordinal})", field.owner, quoted(&field.name));
        self.construct(field.node, field.owner, &object)
    }

    fn function(&mut self, method: &Method<'a>, is_constructor: bool) -> Result<String> {
        let mut frame = Frame::new(method.owner, method.is_static);
        frame.scope.variables.clone_from(&method.variables);
        frame.routine.result = Some(method.result.clone());
        let body = self.in_frame(frame, |this| {
            let mut names = Vec::new();
            for parameter in &method.parameters {
                if names.contains(&parameter.name) {
                    let message = format!("variable {} is already defined", parameter.name);
                    return Err(method.node.mistake(message));
                }
                this.declare_unchecked(&parameter.name, parameter.ty.clone());
                names.push(parameter.name.clone());
            }
            let body = match method.body {
                _ if is_constructor => this.constructor_body(method)?,
                Body::Written(block) => this.method_body(method, block)?,
                Body::Implied => this.implied_body(method),
                Body::Absent => return this.check_may_be_absent(method).map(|()| None),
            };
            Ok(Some(format!("({}){{{body}", names.join(","))))
        })?;
        let (first, last) = match method.body {
            Body::Written(block) => (method.node.part("name")?.line, block.last_line),
            // A default constructor is stepped through if it has fields to set.
            _ if body.iter().flat_map(|code| script::lines(code)).any(|line| line > 0) => {
                (method.node.line, 0)
            }
            _ => (0, 0),
        };
        let whole = |body| format!("{}function {}{body}{}}}", at(first), method.function, at(last));
        Ok(body.map(whole).unwrap_or_default())
    }

    fn check_may_be_absent(&self, Method { node, owner, .. }: &Method) -> Result<()> {
        if node.has_modifier("native") {
            Err(node.lacks("native"))
        } else if node.has_modifier("abstract") || self.classes.all[*owner].form == Form::Interface
        {
            Ok(())
        } else {
            Err(node.mistake("missing method body, or declare abstract"))
        }
    }

    fn method_body(&mut self, method: &Method, block: &'a Node) -> Result<String> {
        let code = self.statements(&block.children)?;
        if method.result != Type::Void && flow::surely_completes(block, &|name| self.is_final(name))
        {
            let mut mistake = block.mistake("missing return statement");
            mistake.line = block.last_line;
            return Err(mistake);
        }
        Ok(code)
    }

    /// Whether any variable of this name is `final`, and so may be a constant.
    fn is_final(&self, name: &str) -> bool {
        self.classes.all.iter().any(|class| {
            let declares = |node: &Node| {
                node.has_modifier("final") && node.parts("declarator").any(|d| d.name() == name)
            };
            class.fields.iter().any(|field| field.is_final && field.name == name)
                || (!class.is_library && class.node.contains(&declares))
        })
    }

    fn implied_body(&self, method: &Method) -> String {
        let fields = &self.classes.all[method.owner].fields;
        let constants = fields.iter().filter(|field| field.node.is("enum_constant"));
        let constants = constants.map(|field| field.key.as_str()).collect::<Vec<_>>().join(",");
        let descriptor = quoted(&self.classes.descriptor(&method.result));
        let value = match fields.iter().find(|field| field.name == method.name) {
            Some(component) if !method.is_static => format!("this.{}", component.key),
            _ if method.name == "values" => format!("$.array({descriptor},[{constants}])"),
            _ => format!("$.constantNamed([{constants}],name)"),
        };
        format!("return {value};")
    }

    fn constructor_body(&mut self, method: &Method<'a>) -> Result<String> {
        let class = self.classes.all[method.owner].clone();
        let written = match method.body {
            Body::Written(block) => &block.children[..],
            _ => &[],
        };
        let (call, rest) = match written.split_first() {
            Some((call, rest)) if call.is("explicit_constructor_invocation") => (Some(call), rest),
            _ => (None, written),
        };
        let is_delegating = call.is_some_and(|call| call.text_of("constructor") == "this");
        let target =
            if is_delegating { method.owner } else { self.classes.superclass(method.owner) };
        let mut code = String::new();
        if let Some(call) = call {
            let call_code = self.construct(call, target, "this");
            code += &format!("{}{};", at(call.line), self.or_gap(call_code)?);
        } else if !self.classes.all[target].is_library && !class.name.is_empty() {
            // Any node with no arguments will do.
            let call_code = self.construct(method.node, target, "this");
            code += &format!("{}{};", at(0), self.or_gap(call_code)?);
        }
        if !is_delegating {
            let frame = Frame::new(method.owner, false);
            code += &self.in_own_frame(frame, |this| this.initialisers(&class, false))?;
        }
        code += &self.statements(rest)?;
        if class.form == Form::Record && !method.node.is("constructor_declaration") {
            for (field, parameter) in class.fields.iter().zip(&method.parameters) {
                code += &format!("{}this.{}={};", at(0), field.key, parameter.name);
            }
        }
        Ok(code)
    }

    /// Initialisers are written into a constructor, but cannot see its parameters.
    fn in_own_frame<T>(&mut self, frame: Frame<'a>, inside: impl FnOnce(&mut Self) -> T) -> T {
        let own = std::mem::replace(self.frame_mut(), frame);
        let result = inside(self);
        *self.frame_mut() = own;
        result
    }

    /// A class that has no name: `new Comparator<>() { … }`.
    pub fn anonymous_object(&mut self, node: &'a Node, supertype: Type) -> Result<Value> {
        let (scope, is_static) = (self.frame().scope.clone(), self.frame().is_static);
        let id = self.classes.add_local(node, &scope, is_static, Some(supertype))?;
        let object = format!("$.create($class{id}{})", if is_static { "" } else { ",this" });
        let object = self.construct(node, self.classes.superclass(id), &object)?;
        let constructor = self.classes.all[id].constructors[0].function.clone();
        let (class, line) = (self.definition(id)?, at(node.line));
        let code = format!("(()=>{{{class}{line}return $.construct({constructor},{object})}})()");
        Ok(Value::new(code, Type::Class(id, Vec::new())))
    }
}
