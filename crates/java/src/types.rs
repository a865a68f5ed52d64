//! Java's types, and how a value of each is held in JavaScript.
//!
//! | Java | JavaScript |
//! |---|---|
//! | `boolean`, `Boolean` | a boolean |
//! | `byte`, `short`, `int` and their boxes, `float`, `double` | a number |
//! | `long`, `Long` | a bigint |
//! | `char`, `Character`, `String` | a string |
//! | `Float`, `Double` | an object, so that it prints as `1.0` |
//! | an array | an array that knows its type |

use crate::classes::{ClassId, VariableId};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Type {
    Primitive(Primitive),
    Void,
    Null,
    Array(Box<Type>),
    /// With its type arguments, or none if it is raw.
    Class(ClassId, Vec<Type>),
    Variable(VariableId),
    /// A class that we lack, or one that we could not infer, which has no name. It fits any
    /// reference type, and nothing that is done with it is ever called a mistake.
    Unknown(String),
}

/// In the order of widening.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Primitive {
    Boolean,
    Byte,
    Short,
    Char,
    Int,
    Long,
    Float,
    Double,
}

pub const BOOLEAN: Type = Type::Primitive(Primitive::Boolean);
pub const CHAR: Type = Type::Primitive(Primitive::Char);
pub const INT: Type = Type::Primitive(Primitive::Int);
pub const UNKNOWN: Type = Type::Unknown(String::new());

impl Type {
    pub fn array(self, dimensions: usize) -> Self {
        (0..dimensions).fold(self, |element, _| Self::Array(Box::new(element)))
    }

    pub fn primitive(&self) -> Option<Primitive> {
        match self {
            Self::Primitive(primitive) => Some(*primitive),
            _ => None,
        }
    }

    pub fn is_reference(&self) -> bool {
        !matches!(self, Self::Primitive(_) | Self::Void)
    }

    pub fn is_unknown(&self) -> bool {
        match self {
            Self::Array(element) => element.is_unknown(),
            _ => matches!(self, Self::Unknown(_)),
        }
    }

    /// What a field or an array's element holds at first.
    pub fn zero(&self) -> &'static str {
        match self.primitive() {
            None => "null",
            Some(Primitive::Boolean) => "false",
            Some(Primitive::Char) => r#""\0""#,
            Some(Primitive::Long) => "0n",
            Some(_) => "0",
        }
    }

    pub fn substitute(&self, bindings: &[(VariableId, Self)]) -> Self {
        match self {
            Self::Array(element) => element.substitute(bindings).array(1),
            Self::Class(class, arguments) => Self::Class(
                *class,
                arguments.iter().map(|each| each.substitute(bindings)).collect(),
            ),
            Self::Variable(variable) => {
                let bound = bindings.iter().find(|(each, _)| each == variable);
                bound.map_or(self, |(_, value)| value).clone()
            }
            _ => self.clone(),
        }
    }
}

impl Primitive {
    pub const ALL: [Self; 8] = [
        Self::Boolean,
        Self::Byte,
        Self::Short,
        Self::Char,
        Self::Int,
        Self::Long,
        Self::Float,
        Self::Double,
    ];

    pub fn named(name: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|each| each.name() == name)
    }

    pub fn name(self) -> &'static str {
        ["boolean", "byte", "short", "char", "int", "long", "float", "double"][self as usize]
    }

    pub fn box_name(self) -> &'static str {
        ["Boolean", "Byte", "Short", "Character", "Integer", "Long", "Float", "Double"]
            [self as usize]
    }

    /// Its letter in the name of an array's class.
    pub fn letter(self) -> &'static str {
        ["Z", "B", "S", "C", "I", "J", "F", "D"][self as usize]
    }

    pub fn is_numeric(self) -> bool {
        self != Self::Boolean
    }

    pub fn is_integral(self) -> bool {
        self.is_numeric() && self <= Self::Long
    }

    pub fn widens_to(self, other: Self) -> bool {
        self == other || (self.is_numeric() && self < other && other != Self::Char)
    }

    /// The type in which arithmetic on the two is done.
    pub fn promoted(self, other: Self) -> Self {
        self.max(other).max(Self::Int)
    }
}
