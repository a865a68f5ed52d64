//! A program's values, in a form that is the same for every language.

use serde::{Deserialize, Serialize};

/// A value that came out of the sandbox, or one that goes in as an argument.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash, Deserialize, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(untagged)]
pub enum Value {
    /// `None`, `null`, or something that could not be a board.
    #[default]
    Null,
    /// `true` or `false`.
    Bool(bool),
    /// A whole number.
    Int(i64),
    /// A string or a character.
    Text(String),
    /// A list, a tuple or an array.
    List(Vec<Value>),
    /// A set.
    Set {
        /// Its items.
        set: Vec<Value>,
    },
    /// A dictionary, or an object's fields.
    Map {
        /// Each key with its value.
        map: Vec<(Value, Value)>,
    },
    /// A collection's length, and as many of its items as were sent.
    Long {
        /// That length, and those items.
        long: (u64, Vec<Value>),
    },
}

impl Value {
    /// The items of any collection but a map.
    pub fn items(&self) -> Option<&[Self]> {
        match self {
            Self::List(items) | Self::Set { set: items } | Self::Long { long: (_, items) } => {
                Some(items)
            }
            _ => None,
        }
    }

    /// How many items there are, sent or not.
    pub fn count(&self) -> u64 {
        match self {
            Self::Long { long: (count, _) } => *count,
            _ => self.items().map_or(0, |items| items.len() as u64),
        }
    }

    /// A whole number, which JavaScript's keys hold as text.
    pub fn number(&self) -> Option<i64> {
        match self {
            Self::Int(number) => Some(*number),
            Self::Text(text) => text.trim().parse().ok(),
            _ => None,
        }
    }

    /// Whether it holds other values.
    pub fn is_container(&self) -> bool {
        self.items().is_some() || matches!(self, Self::Map { .. })
    }

    /// The first field that has one of these names, in either case.
    pub fn field(&self, names: &[&str]) -> Option<&Self> {
        let Self::Map { map } = self else { return None };
        let is_named = |key: &Self| match key {
            Self::Text(key) => names.contains(&key.trim_start_matches('_').to_lowercase().as_str()),
            _ => false,
        };
        map.iter().find(|(key, _)| is_named(key)).map(|(_, value)| value)
    }
}
