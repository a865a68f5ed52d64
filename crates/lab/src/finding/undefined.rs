//! Words for what C and C++ leave undefined.

use super::quoted;
use crate::phrase::{Phrase, phrase};
use crate::protocol::Undefined;

impl Undefined {
    pub(super) fn phrase(&self) -> Phrase {
        match self {
            Self::Index { name, index, length } => {
                let item = format!("{}[{index}]", quoted(name));
                match length.map(|length| length.checked_sub(1)) {
                    Some(Some(last)) => phrase!("lab-undefined-index", item = item, last = last),
                    Some(None) => phrase!("lab-undefined-empty", item = item),
                    None => phrase!("lab-undefined-outside", item = item),
                }
            }
            Self::NoReturn { name } => phrase!("lab-undefined-no-return", name = quoted(name)),
            Self::Division => phrase!("lab-undefined-division"),
            Self::Pointer => phrase!("lab-undefined-pointer"),
            Self::Library { words } => phrase!("lab-undefined-library", error = quoted(words)),
        }
    }
}
