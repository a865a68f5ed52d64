//! What a name means: a local variable, a field, or a class.

use super::Value;
use crate::classes::{ClassId, Field};
use crate::problem::{Problem, Result};
use crate::script::{self, quoted};
use crate::translator::Translator;
use crate::tree::Node;
use crate::types::{INT, Type};

/// Somewhere that holds a value.
pub struct Place {
    pub location: Location,
    pub ty: Type,
    /// Whether it was given its one value where it was declared.
    pub is_fixed: bool,
}

pub enum Location {
    Local { name: String, is_blank: bool },
    Static { code: String, class: Option<ClassId> },
    Field { object: String, key: String },
    Element { array: String, index: String },
}

/// What stands before a dot.
pub enum Qualifier {
    Class(ClassId),
    Value(Value),
}

impl<'a> Translator<'a> {
    pub(super) fn read(&mut self, node: &'a Node) -> Result<Value> {
        if node.get("field").is_some_and(|field| field.is("this")) {
            return match self.qualifier(node.part("object")?)? {
                Qualifier::Class(class) => self.this(node, class),
                Qualifier::Value(_) => Err(node.unsupported()),
            };
        }
        let place = self.place(node)?;
        Ok(self.value_at(&place))
    }

    pub(super) fn value_at(&self, place: &Place) -> Value {
        let code = match &place.location {
            Location::Local { name, is_blank: true } => {
                format!("$.assigned({name},{})", quoted(name))
            }
            Location::Local { name: code, .. } | Location::Static { code, class: None } => {
                code.clone()
            }
            Location::Static { code, class: Some(class) } => {
                self.after_initialising(*class, code.clone())
            }
            Location::Field { object, key } => format!("{object}.{key}"),
            Location::Element { array, index } => format!("$.at({array},{index})"),
        };
        let is_length = matches!(&place.location, Location::Field { key, .. } if key == "length");
        Value::new(code, place.ty.clone()).constant_if(place.is_fixed && !is_length)
    }

    pub(super) fn place(&mut self, node: &'a Node) -> Result<Place> {
        match node.kind.as_str() {
            "parenthesized_expression" => self.place(node.first()?),
            "identifier" => {
                self.variable_named(node)?.ok_or_else(|| self.unknown_name(node, "variable"))
            }
            "field_access" => self.field_of(node),
            "array_access" => self.element(node),
            _ => Err(node.mistake("unexpected type: a variable is required here")),
        }
    }

    pub(super) fn unknown_name(&self, name: &Node, kind: &str) -> Problem {
        let may_bring = |import: &&String| {
            import.ends_with(".*") || import.ends_with(&format!(".{}", name.text))
        };
        match self.classes.static_imports.iter().find(may_bring) {
            Some(_) => name.lacks(&name.text),
            None => name.mistake(format!("cannot find symbol: {kind} {}", name.text)),
        }
    }

    pub(super) fn variable_named(&self, name: &Node) -> Result<Option<Place>> {
        let spelt = script::local(&name.text);
        for frame in self.frames.iter().rev() {
            if let Some(local) = frame.locals.iter().rfind(|local| local.name == spelt) {
                let location = Location::Local { name: spelt, is_blank: local.is_blank };
                let is_fixed = local.is_final && !local.is_blank;
                return Ok(Some(Place { location, ty: local.ty.clone(), is_fixed }));
            }
            let class = frame.scope.class;
            if let Some(field) = self.classes.field(&self.classes.own_type(class), &name.text) {
                let object = self.instance(class).map(|code| Value::new(code, Type::Null));
                return self.field_place(name, field, object).map(Some);
            }
        }
        let imported = self.statically_imported(&name.text).into_iter();
        let mut fields = imported.filter_map(|ty| self.classes.field(&ty, &name.text));
        fields.next().map(|field| self.field_place(name, field, None)).transpose()
    }

    /// The classes from which a static member of this name may be imported.
    pub(super) fn statically_imported(&self, name: &str) -> Vec<Type> {
        let class = |import: &String| {
            let (class, _) = import.rsplit_once('.').filter(|(_, m)| *m == "*" || *m == name)?;
            Some(Type::Class(self.classes.class_named(class, self.class())?, Vec::new()))
        };
        self.classes.static_imports.iter().filter_map(class).collect()
    }

    /// The code for the object of an enclosing class that we are in, unless all is static here.
    pub(super) fn instance(&self, class: ClassId) -> Option<String> {
        let mut code = String::from("this");
        for frame in self.frames.iter().rev().take_while(|frame| !frame.is_static) {
            if frame.scope.class == class {
                return Some(code);
            }
            if !self.classes.all[frame.scope.class].is_inner {
                break;
            }
            code += ".$outer";
        }
        None
    }

    pub(super) fn this(&self, node: &Node, class: ClassId) -> Result<Value> {
        let code = self.instance(class).ok_or_else(|| not_static(node, "variable this"))?;
        Ok(Value::new(code, self.classes.own_type(class)))
    }

    pub(super) fn qualifier(&mut self, node: &'a Node) -> Result<Qualifier> {
        if node.is("super") {
            let this = self.this(node, self.class())?;
            let ty = self.classes.all[self.class()].supertypes[0].clone();
            return Ok(Qualifier::Value(Value { ty, ..this }));
        }
        let mut root = node;
        while let Some(inner) = root.children.first() {
            root = inner;
        }
        if let Some(name) = node.dotted().filter(|_| matches!(self.variable_named(root), Ok(None)))
        {
            if let Some(class) = self.classes.class_named(&name, self.class()) {
                return Ok(Qualifier::Class(class));
            }
            let is_package =
                ["java", "javax", "javafx", "org", "com", "edu"].contains(&&*root.text);
            let is_class = root.text.starts_with(char::is_uppercase);
            if (is_package || is_class)
                && self.classes.class_named(&root.text, self.class()).is_none()
            {
                let mut prefixes = name.match_indices('.').map(|(end, _)| &name[..end]);
                if !prefixes.any(|each| self.classes.class_named(each, self.class()).is_some()) {
                    return Err(node.lacks(if is_class { &root.text } else { &name }));
                }
            }
        }
        if node.kind.ends_with("type") || node.kind.ends_with("type_identifier") {
            return match self.resolve(node)? {
                Type::Class(class, _) => Ok(Qualifier::Class(class)),
                _ if node.is("type_identifier") => {
                    let place = self.variable_named(node)?.ok_or_else(|| node.unsupported())?;
                    Ok(Qualifier::Value(self.value_at(&place)))
                }
                _ => Err(node.unsupported()),
            };
        }
        self.expression(node).map(Qualifier::Value)
    }

    fn field_of(&mut self, node: &'a Node) -> Result<Place> {
        let name = node.part("field")?;
        let (ty, object) = match self.qualifier(node.part("object")?)? {
            Qualifier::Class(class) => (Type::Class(class, Vec::new()), None),
            Qualifier::Value(value) => (value.ty.clone(), Some(value)),
        };
        match (self.classes.field(&ty, &name.text), object) {
            (Some(field), object) => self.field_place(name, field, object),
            (None, Some(array)) if matches!(ty, Type::Array(_)) && name.text == "length" => {
                let location = Location::Field { object: array.present(), key: "length".into() };
                Ok(Place { location, ty: INT, is_fixed: true })
            }
            // No object of the library's has a field that it does not declare to us.
            (None, Some(_)) if !ty.is_unknown() && ty.is_reference() => Err(self.refusal(
                name,
                &[&ty],
                format!("cannot find symbol: variable {}", name.text),
            )),
            (None, _) => Err(self.unknown_member(name, &ty, "variable")),
        }
    }

    pub(super) fn unknown_member(&self, name: &Node, ty: &Type, kind: &str) -> Problem {
        let is_partial = |class: ClassId| {
            let class = &self.classes.all[class];
            class.is_library && class.name != "Object"
        };
        let ancestors = self.classes.class_of(ty).map(|class| self.classes.ancestors(class));
        let is_sure = |all: &[ClassId]| {
            let class = &self.classes.all[all[0]];
            kind == "method" && class.is_library && class.surely_lacks(&name.text)
        };
        let owner = self.classes.describe(&self.classes.erased(ty));
        if !ty.is_reference() {
            name.mistake(format!("{owner} cannot be dereferenced"))
        } else if ancestors.is_some_and(|all| !is_sure(&all) && all.into_iter().any(is_partial)) {
            name.lacks(format!("{owner}.{}", name.text))
        } else {
            self.refusal(name, &[ty], format!("cannot find symbol: {kind} {}", name.text))
        }
    }

    fn field_place(&self, name: &Node, field: Field, object: Option<Value>) -> Result<Place> {
        let owner = &self.classes.all[field.owner];
        let location = match object {
            _ if field.is_static && owner.is_library => {
                Location::Static { code: format!("$.{}.{}", owner.name, field.name), class: None }
            }
            Some(object) if field.is_static && object.code.contains('(') => {
                return Err(name.unsupported());
            }
            _ if field.is_static => {
                let class = Some(field.owner).filter(|_| !(field.is_preset && field.is_final));
                Location::Static { code: field.key, class }
            }
            Some(object) => Location::Field { object: object.present(), key: field.key },
            None => return Err(not_static(name, &format!("variable {}", name.text))),
        };
        let is_fixed = field.is_final && (field.node.get("value").is_some() || owner.is_library);
        Ok(Place { location, ty: field.ty, is_fixed })
    }
}

pub(super) fn not_static(node: &Node, what: &str) -> Problem {
    node.mistake(format!("non-static {what} cannot be referenced from a static context"))
}
