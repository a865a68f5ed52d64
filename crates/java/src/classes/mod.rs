//! Every class that there is, the library's and the program's, with its fields and methods.

mod declare;
mod members;
mod relations;
mod resolve;

pub use declare::is_class;
pub use relations::Bindings;
pub use resolve::TypeScope;

use crate::tree::Node;
use crate::types::{Primitive, Type};

pub type ClassId = usize;
pub type VariableId = usize;

#[derive(Clone, Default)]
pub struct Classes<'a> {
    pub all: Vec<Class<'a>>,
    pub variables: Vec<TypeVariable>,
    /// The program's imports as they are written: `java.util.*`.
    pub imports: Vec<String>,
    pub static_imports: Vec<String>,
    /// How many members have been declared. Each takes its number into its JavaScript name.
    members: usize,
}

#[derive(Clone)]
pub struct TypeVariable {
    pub name: String,
    pub bound: Type,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Form {
    Class,
    Interface,
    Enum,
    Record,
}

#[derive(Clone)]
pub struct Class<'a> {
    pub node: &'a Node,
    /// What stands between its braces.
    pub body: Vec<&'a Node>,
    pub form: Form,
    pub name: String,
    /// As `getName()` gives it: `java.util.Map$Entry`.
    pub full_name: String,
    pub is_library: bool,
    /// Whether it is declared in a method, so that its code must stand there too.
    pub is_local: bool,
    pub outer: Option<ClassId>,
    /// Whether each of its objects belongs to an object of the outer class.
    pub is_inner: bool,
    pub variables: Vec<VariableId>,
    /// The type variables of the method that it is declared in.
    pub outer_variables: Vec<VariableId>,
    /// Its superclass, and then its interfaces.
    pub supertypes: Vec<Type>,
    pub fields: Vec<Field<'a>>,
    pub methods: Vec<Method<'a>>,
    pub constructors: Vec<Method<'a>>,
}

#[derive(Clone)]
pub struct Field<'a> {
    /// Its declarator, enum constant or record component.
    pub node: &'a Node,
    pub owner: ClassId,
    pub name: String,
    /// A static field's variable, or another's property.
    pub key: String,
    pub ty: Type,
    pub is_static: bool,
    pub is_final: bool,
    /// Whether its value can be set before anything runs, with no difference to be seen.
    pub is_preset: bool,
}

#[derive(Clone)]
pub struct Method<'a> {
    pub node: &'a Node,
    pub owner: ClassId,
    pub name: String,
    /// The name of its JavaScript function.
    pub function: String,
    pub variables: Vec<VariableId>,
    pub parameters: Vec<Parameter>,
    pub is_variadic: bool,
    pub result: Type,
    pub is_static: bool,
    pub body: Body<'a>,
}

#[derive(Clone)]
pub struct Parameter {
    pub name: String,
    pub ty: Type,
}

#[derive(Clone, Copy)]
pub enum Body<'a> {
    /// It is abstract, or the library's.
    Absent,
    Written(&'a Node),
    /// Java supplies it: a default constructor, a record's accessor, or an enum's `values`.
    Implied,
}

impl Classes<'_> {
    /// One of the library's classes that the language itself depends on.
    pub fn known(&self, name: &str) -> ClassId {
        self.all.iter().position(|class| class.name == name).unwrap_or(0)
    }

    pub fn known_type(&self, name: &str) -> Type {
        Type::Class(self.known(name), Vec::new())
    }

    pub fn is_known(&self, ty: &Type, name: &str) -> bool {
        matches!(ty, Type::Class(class, _) if *class == self.known(name))
    }

    /// The primitive that a type is, or is the box of.
    pub fn unboxed(&self, ty: &Type) -> Option<Primitive> {
        match self.bounded(ty) {
            Type::Class(class, _) if self.all[*class].is_library => {
                Primitive::ALL.into_iter().find(|each| each.box_name() == self.all[*class].name)
            }
            _ => ty.primitive(),
        }
    }

    pub fn boxed(&self, ty: &Type) -> Type {
        ty.primitive().map_or_else(|| ty.clone(), |each| self.known_type(each.box_name()))
    }

    /// The type of `this` in a class.
    pub fn own_type(&self, class: ClassId) -> Type {
        Type::Class(class, self.all[class].variables.iter().copied().map(Type::Variable).collect())
    }

    /// A class and those that it is declared in, from the inside out.
    pub fn enclosing(&self, class: ClassId) -> impl Iterator<Item = ClassId> {
        std::iter::successors(Some(class), |&each| self.all[each].outer)
    }

    /// A type as `javac` writes it.
    pub fn describe(&self, ty: &Type) -> String {
        match ty {
            Type::Primitive(primitive) => primitive.name().into(),
            Type::Void => "void".into(),
            Type::Null => "<null>".into(),
            Type::Array(element) => format!("{}[]", self.describe(element)),
            Type::Class(class, arguments) if arguments.iter().all(Type::is_unknown) => {
                self.all[*class].name.clone()
            }
            Type::Class(class, arguments) => {
                format!("{}<{}>", self.all[*class].name, self.describe_all(arguments))
            }
            Type::Variable(variable) => self.variables[*variable].name.clone(),
            Type::Unknown(name) => name.clone(),
        }
    }

    pub fn describe_all<'t>(&self, types: impl IntoIterator<Item = &'t Type>) -> String {
        types.into_iter().map(|each| self.describe(each)).collect::<Vec<_>>().join(",")
    }

    /// A type as the name of an array's class has it: `[[I`.
    pub fn descriptor(&self, ty: &Type) -> String {
        match self.bounded(ty) {
            Type::Primitive(primitive) => primitive.letter().into(),
            Type::Array(element) => format!("[{}", self.descriptor(element)),
            Type::Class(class, _) => format!("L{};", self.all[*class].full_name),
            _ => "Ljava.lang.Object;".into(),
        }
    }
}

impl Class<'_> {
    /// Whether anything has to run before the class is first used.
    pub fn needs_initialising(&self) -> bool {
        let is_computed = |field: &Field| {
            let has_value = field.node.get("value").is_some() || field.node.is("enum_constant");
            field.is_static && has_value && !field.is_preset
        };
        !self.is_library
            && (self.fields.iter().any(is_computed)
                || self.body.iter().any(|member| member.is("static_initializer")))
    }

    /// Whether this class of the library is known to have no method of this name in Java either.
    pub fn surely_lacks(&self, name: &str) -> bool {
        let list = self.node.child("modifiers").and_then(|each| each.child("annotation"));
        let list = list.and_then(|annotation| annotation.list("arguments").first());
        list.is_some_and(|list| !list.text.split(['"', ' ', '\n']).any(|each| each == name))
    }

    pub fn is_final(&self) -> bool {
        self.node.has_modifier("final") || matches!(self.form, Form::Enum | Form::Record)
    }
}

impl Method<'_> {
    pub fn types(&self) -> impl Iterator<Item = &Type> {
        self.parameters.iter().map(|parameter| &parameter.ty)
    }
}
