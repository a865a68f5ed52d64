//! Reads declarations: first every class's name, then its supertypes, then its members.

use super::{
    Body, Class, ClassId, Classes, Field, Form, Method, Parameter, TypeScope, TypeVariable,
    VariableId,
};
use crate::problem::Result;
use crate::script;
use crate::tree::Node;
use crate::types::Type;

pub fn is_class(node: &Node) -> bool {
    form_of(node).is_some()
}

fn form_of(node: &Node) -> Option<Form> {
    match node.kind.as_str() {
        "class_declaration" => Some(Form::Class),
        "interface_declaration" => Some(Form::Interface),
        "enum_declaration" => Some(Form::Enum),
        "record_declaration" => Some(Form::Record),
        _ => None,
    }
}

impl<'a> Classes<'a> {
    pub fn of_library(library: &'a Node) -> Result<Self> {
        let mut classes = Self::default();
        let mut package = String::new();
        for node in &library.children {
            if is_class(node) {
                classes.add(node, None, Some(&package));
            } else {
                package = node.last()?.dotted().unwrap_or_default();
            }
        }
        classes.complete_from(0)?;
        Ok(classes)
    }

    pub fn with_program(&self, program: &'a Node) -> Result<Self> {
        let mut classes = self.clone();
        let first = classes.all.len();
        classes.add_program(program)?;
        classes.complete_from(first)?;
        Ok(classes)
    }

    fn add_program(&mut self, program: &'a Node) -> Result<()> {
        let mut loose = Vec::new();
        for node in &program.children {
            match node.kind.as_str() {
                "package_declaration" => {}
                "import_declaration" => {
                    let star = if node.child("asterisk").is_some() { ".*" } else { "" };
                    let name = node.first()?.dotted().unwrap_or_default() + star;
                    if node.has_word("static") {
                        self.static_imports.push(name);
                    } else {
                        self.imports.push(name);
                    }
                }
                "method_declaration" | "local_variable_declaration" => loose.push(node),
                _ if is_class(node) => {
                    if self.all.iter().any(|each| each.full_name == node.name()) {
                        return Err(node.mistake(format!("duplicate class: {}", node.name())));
                    }
                    self.add(node, None, None);
                }
                _ => return Err(node.unsupported()),
            }
        }
        // Since Java 25, methods and fields need no class around them.
        if !loose.is_empty() {
            let class = self.add(program, None, None);
            let class = &mut self.all[class];
            (class.name, class.full_name, class.body) = ("Main".into(), "$Main".into(), loose);
        }
        Ok(())
    }

    /// Declares a class that stands in a method. One with no name is given its `supertype`.
    pub fn add_local(
        &mut self,
        node: &'a Node,
        scope: &TypeScope,
        is_static: bool,
        supertype: Option<Type>,
    ) -> Result<ClassId> {
        let id = self.add(node, Some(scope.class), None);
        let class = &mut self.all[id];
        class.is_local = true;
        class.is_inner &= !is_static;
        class.full_name += &id.to_string();
        class.outer_variables.clone_from(&scope.variables);
        class.supertypes.extend(supertype);
        self.complete_from(id)?;
        Ok(id)
    }

    /// Only the library's classes are in a `package`.
    fn add(&mut self, node: &'a Node, outer: Option<ClassId>, package: Option<&str>) -> ClassId {
        let form = form_of(node).unwrap_or(Form::Class);
        let name = node.name();
        let mut body = Vec::new();
        for member in node.get("body").or(node.child("class_body")).iter().flat_map(|b| &b.children)
        {
            match member.is("enum_body_declarations") {
                true => body.extend(&member.children),
                false => body.push(member),
            }
        }
        let full_name = match (outer, package) {
            (Some(outer), _) => format!("{}${name}", self.all[outer].full_name),
            (None, Some(package)) => format!("{package}.{name}"),
            (None, None) => name.into(),
        };
        let is_inner = form == Form::Class
            && !node.has_modifier("static")
            && outer.is_some_and(|outer| self.all[outer].form != Form::Interface);
        let class = Class {
            node,
            body: body.clone(),
            form,
            name: name.into(),
            full_name,
            is_library: package.is_some(),
            is_local: false,
            outer,
            is_inner,
            variables: self.add_variables(node),
            outer_variables: Vec::new(),
            supertypes: Vec::new(),
            fields: Vec::new(),
            methods: Vec::new(),
            constructors: Vec::new(),
        };
        let id = self.all.len();
        self.all.push(class);
        for member in body.into_iter().filter(|member| is_class(member)) {
            self.add(member, Some(id), package);
        }
        id
    }

    fn add_variables(&mut self, node: &Node) -> Vec<VariableId> {
        let first = self.variables.len();
        for parameter in node.list("type_parameters") {
            let name = parameter.child("type_identifier").map_or("", |name| &name.text).into();
            self.variables.push(TypeVariable { name, bound: Type::Class(0, Vec::new()) });
        }
        (first..self.variables.len()).collect()
    }

    fn bound_variables(
        &mut self,
        node: &Node,
        ids: &[VariableId],
        scope: &TypeScope,
    ) -> Result<()> {
        for (parameter, &id) in node.list("type_parameters").iter().zip(ids) {
            let Some(bound) = parameter.child("type_bound") else { continue };
            self.variables[id].bound = match self.resolve(bound.first()?, scope)? {
                ty @ Type::Class(..) if bound.children.len() == 1 => ty,
                _ => Type::Unknown(self.variables[id].name.clone()),
            };
        }
        Ok(())
    }

    fn complete_from(&mut self, first: ClassId) -> Result<()> {
        (first..self.all.len()).try_for_each(|class| self.add_supertypes(class))?;
        (first..self.all.len()).try_for_each(|class| self.add_members(class))
    }

    fn add_supertypes(&mut self, id: ClassId) -> Result<()> {
        let Class { node, form, variables, is_library, mut supertypes, .. } = self.all[id].clone();
        let scope = TypeScope::of(id);
        self.bound_variables(node, &variables, &scope)?;
        if let Some(superclass) = node.get("superclass") {
            supertypes.push(self.resolve(superclass.first()?, &scope)?);
        }
        if let Some(list) = node.get("interfaces").or(node.child("extends_interfaces")) {
            for interface in &list.first()?.children {
                supertypes.push(self.resolve(interface, &scope)?);
            }
        }
        supertypes.retain(|ty| !self.is_known(ty, "Serializable"));
        for supertype in &supertypes {
            match supertype {
                Type::Class(other, _) if self.inherits(*other, id) => {
                    return Err(
                        node.mistake(format!("cyclic inheritance involving {}", node.name()))
                    );
                }
                Type::Class(other, _) if is_library || self.can_extend(*other) => {}
                _ => return Err(node.lacks(self.describe(supertype))),
            }
        }
        let is_class =
            |ty: &Type| matches!(ty, Type::Class(c, _) if self.all[*c].form == Form::Class);
        if id != 0 && !supertypes.first().is_some_and(is_class) {
            let parent = match form {
                Form::Enum => Type::Class(self.known("Enum"), vec![self.own_type(id)]),
                Form::Record => self.known_type("Record"),
                _ => self.known_type("Object"),
            };
            supertypes.insert(0, parent);
        }
        self.all[id].supertypes = supertypes;
        Ok(())
    }

    /// The library's classes are written in JavaScript, and most are not made to be extended.
    fn can_extend(&self, id: ClassId) -> bool {
        let class = &self.all[id];
        !class.is_library
            || id == 0
            || self.is_throwable(id)
            || (class.form == Form::Interface && !self.inherits(id, self.known("Collection")))
    }

    fn add_members(&mut self, id: ClassId) -> Result<()> {
        let Class { node, body, form, name, .. } = self.all[id].clone();
        let scope = TypeScope::of(id);
        let components = if form == Form::Record { self.parameters(node, &scope)? } else { vec![] };
        for (node, component) in node.list("parameters").iter().zip(&components) {
            self.add_field(id, node, component.ty.clone(), false, true)?;
        }
        for &member in &body {
            match member.kind.as_str() {
                "enum_constant" => self.add_field(id, member, self.own_type(id), true, true)?,
                "field_declaration" | "constant_declaration" | "local_variable_declaration" => {
                    let ty = self.resolve(member.part("type")?, &scope)?;
                    let is = |word| member.has_modifier(word) || form == Form::Interface;
                    for each in member.parts("declarator") {
                        let ty = ty.clone().array(each.brackets());
                        self.add_field(id, each, ty, is("static"), is("final"))?;
                    }
                }
                "method_declaration" => {
                    let method = self.method(id, member)?;
                    self.check_unique(&method, &self.all[id].methods)?;
                    self.all[id].methods.push(method);
                }
                "constructor_declaration" | "compact_constructor_declaration" => {
                    if member.name() != name {
                        let message = "invalid method declaration; return type required";
                        return Err(member.mistake(message));
                    }
                    let mut method = self.method(id, member)?;
                    if member.get("parameters").is_none() {
                        method.parameters.clone_from(&components);
                    }
                    self.check_unique(&method, &self.all[id].constructors)?;
                    self.all[id].constructors.push(method);
                }
                _ => {}
            }
        }
        if !self.all[id].is_library {
            self.add_implied(id, components);
        }
        Ok(())
    }

    fn add_implied(&mut self, id: ClassId, components: Vec<Parameter>) {
        let Class { form, name, constructors, methods, .. } = self.all[id].clone();
        let mut implied = Vec::new();
        for Parameter { name, ty } in &components {
            if !methods.iter().any(|each| each.name == *name && each.parameters.is_empty()) {
                implied.push(self.implied(id, name, Vec::new(), ty.clone()));
            }
        }
        if form == Form::Enum {
            let name = Parameter { name: "name".into(), ty: self.known_type("String") };
            let values = self.implied(id, "values", Vec::new(), self.own_type(id).array(1));
            let value_of = self.implied(id, "valueOf", vec![name], self.own_type(id));
            implied.extend([values, value_of].map(|each| Method { is_static: true, ..each }));
        }
        self.all[id].methods.extend(implied);
        let is_canonical = |each: &Method| each.types().eq(components.iter().map(|c| &c.ty));
        if constructors.is_empty()
            || (form == Form::Record && !constructors.iter().any(is_canonical))
        {
            let constructor = self.implied(id, &name, components, Type::Void);
            self.all[id].constructors.push(constructor);
        }
    }

    fn implied(
        &mut self,
        owner: ClassId,
        name: &str,
        parameters: Vec<Parameter>,
        result: Type,
    ) -> Method<'a> {
        Method {
            node: self.all[owner].node,
            owner,
            name: name.into(),
            function: self.numbered(name),
            variables: Vec::new(),
            parameters,
            is_variadic: false,
            result,
            is_static: false,
            body: Body::Implied,
        }
    }

    fn numbered(&mut self, name: &str) -> String {
        self.members += 1;
        format!("{name}${}", self.members)
    }

    fn add_field(
        &mut self,
        owner: ClassId,
        node: &'a Node,
        ty: Type,
        is_static: bool,
        is_final: bool,
    ) -> Result<()> {
        let name = node.name();
        let class = &self.all[owner];
        if class.fields.iter().any(|field| field.name == name) {
            let message = format!("variable {name} is already defined in class {}", class.name);
            return Err(node.mistake(message));
        }
        let is_preset = is_static
            && node.get("value").is_some_and(Node::is_literal)
            && (is_final || !class.needs_initialising());
        // In JavaScript, an object's fields and methods share their names with all that it inherits.
        let is_shared = self.ancestors(owner).into_iter().any(|each| {
            let Class { is_library, methods, body, .. } = &self.all[each];
            let mut declarators = body.iter().flat_map(|member| member.parts("declarator"));
            (*is_library && methods.iter().any(|method| method.name == name))
                || (each != owner && declarators.any(|other| other.name() == name))
        });
        let key = if is_static || is_shared { self.numbered(name) } else { name.into() };
        let field =
            Field { node, owner, name: name.into(), key, ty, is_static, is_final, is_preset };
        self.all[owner].fields.push(field);
        Ok(())
    }

    fn method(&mut self, owner: ClassId, node: &'a Node) -> Result<Method<'a>> {
        let variables = self.add_variables(node);
        let scope = TypeScope { class: owner, variables: variables.clone() };
        self.bound_variables(node, &variables, &scope)?;
        let result = match node.get("type") {
            Some(ty) => self.resolve(ty, &scope)?.array(node.brackets()),
            None => Type::Void,
        };
        let is_library = self.all[owner].is_library;
        Ok(Method {
            node,
            owner,
            name: node.name().into(),
            function: if is_library { library_name(node) } else { self.numbered(node.name()) },
            variables,
            parameters: self.parameters(node, &scope)?,
            is_variadic: node.list("parameters").iter().any(|each| each.is("spread_parameter")),
            result,
            is_static: node.has_modifier("static"),
            body: node.get("body").filter(|_| !is_library).map_or(Body::Absent, Body::Written),
        })
    }

    pub fn parameters(&self, node: &Node, scope: &TypeScope) -> Result<Vec<Parameter>> {
        let parameter = |node: &Node| {
            let (ty, named, more) = match &node.children[..] {
                [.., ty, named] if node.is("spread_parameter") => (ty, named, 1),
                _ => (node.part("type")?, node, 0),
            };
            let ty = self.resolve(ty, scope)?.array(named.brackets() + more);
            Ok(Parameter { name: script::local(named.name()), ty })
        };
        node.list("parameters").iter().map(parameter).collect()
    }

    fn check_unique(&self, method: &Method, others: &[Method]) -> Result<()> {
        if others.iter().any(|other| other.name == method.name && other.types().eq(method.types()))
        {
            let (name, types) = (&method.name, self.describe_all(method.types()));
            return Err(method.node.mistake(format!("method {name}({types}) is already defined")));
        }
        Ok(())
    }
}

/// An annotation gives a name of its own to an overload that JavaScript could not tell apart.
fn library_name(node: &Node) -> String {
    let annotation = node.child("modifiers").and_then(|each| each.child("marker_annotation"));
    annotation.unwrap_or(node).name().into()
}
