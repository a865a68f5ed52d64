//! The way to the message catalogue, which the host keeps.

use nqueens_core::Square;

use super::Words;

/// The messages of one language, from `locales/`.
pub trait Catalogue {
    /// The message with this id, with its arguments filled in by the rules of the language.
    fn format(&self, id: &str, arguments: &[(&str, Value)]) -> String;
}

/// An argument, as a catalogue gets it.
#[derive(Clone, Debug, PartialEq)]
pub enum Value {
    /// Shown as it is, or used to select a variant.
    Text(String),
    /// Written in the language's way, and used to select a plural.
    Whole(u64),
    /// The same, with up to three decimals.
    Decimal(f64),
}

/// What can be an argument of a message.
pub trait Argument {
    /// How the catalogue is to get it.
    fn value(&self, words: Words) -> Value;
}

/// A message from the catalogue: `say!(words, "reject-blocked", square, count = 3)`.
///
/// `tests/package/messages.test.mjs` holds each use to the catalogue's ids and arguments.
#[macro_export]
macro_rules! say {
    ($words:expr, $id:literal $(, $name:ident $(= $value:expr)?)* $(,)?) => {
        $words.say(concat!($id $(, " ", stringify!($name))*), &[$(&$crate::say!(@value $name $($value)?)),*])
    };
    (@value $name:ident) => { $name };
    (@value $name:ident $value:expr) => { $value };
}

impl Argument for Value {
    fn value(&self, _: Words) -> Value {
        self.clone()
    }
}

impl Argument for &str {
    fn value(&self, _: Words) -> Value {
        Value::Text((*self).into())
    }
}

impl Argument for String {
    fn value(&self, _: Words) -> Value {
        Value::Text(self.clone())
    }
}

/// Selects the variant `yes` or `no`.
impl Argument for bool {
    fn value(&self, _: Words) -> Value {
        Value::Text(if *self { "yes" } else { "no" }.into())
    }
}

/// The square's name, in the reader's notation.
impl Argument for Square {
    fn value(&self, words: Words) -> Value {
        Value::Text(words.square(*self))
    }
}

macro_rules! whole_arguments {
    ($($number:ty),*) => {$(
        impl Argument for $number {
            fn value(&self, _: Words) -> Value {
                Value::Whole(*self as u64)
            }
        }
    )*};
}

whole_arguments!(u8, u32, u64, usize);
