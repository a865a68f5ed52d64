//! Everything that is said, in the reader's language and notation.
//!
//! The words themselves are whole messages in the catalogue, `locales/`. The code here chooses a
//! message and supplies its arguments, with [`say!`](crate::say).

mod catalogue;
mod errors;
mod naming;
mod narration;
mod numbers;
mod outcome;
mod pasted;
mod places;
mod program;
mod sentence;
mod variables;

pub use catalogue::{Argument, Catalogue, Value};
pub use naming::{Labels, Naming};
pub(crate) use narration::{SMALLEST_WORTH_BREEDING, born_solved, narrate};
pub(crate) use numbers::{decimal, digits, factorial, percent, power, rounded};
pub(crate) use sentence::{Sentence, Stressed, Tone};

/// A language and a notation.
#[derive(Clone, Copy)]
pub struct Words {
    catalogue: &'static dyn Catalogue,
    /// The notation.
    pub naming: Naming,
}

impl Words {
    /// Speaks from this catalogue, in this notation.
    pub fn new(catalogue: &'static dyn Catalogue, naming: Naming) -> Self {
        Self { catalogue, naming }
    }

    /// Every message also gets `$fills`, which says what the search's columns are called, so that
    /// no sentence has to be edited once it is made.
    pub fn format(self, id: &str, arguments: &[(&str, &dyn Argument)]) -> String {
        let mut values = vec![("fills", Value::Text(self.naming.fills().into()))];
        values.extend(arguments.iter().map(|&(name, argument)| (name, argument.value(self))));
        self.catalogue.format(id, &values)
    }

    /// What [`say!`](crate::say) calls. `signature` is the message's id and the names of `values`,
    /// with spaces between: as one string, they keep each of the many calls small.
    pub fn say(&self, signature: &str, values: &[&dyn Argument]) -> String {
        let mut names = signature.split(' ');
        let id = names.next().unwrap_or_default();
        self.format(id, &names.zip(values.iter().copied()).collect::<Vec<_>>())
    }

    /// One of a family of messages, such as `method` and `ac3` for `method-ac3`.
    pub fn named(self, family: &str, member: &str) -> String {
        self.named_with(family, member, &[])
    }

    /// The same, for a family that takes arguments.
    pub fn named_with(
        self,
        family: &str,
        member: &str,
        arguments: &[(&str, &dyn Argument)],
    ) -> String {
        self.format(&format!("{family}-{member}"), arguments)
    }
}
