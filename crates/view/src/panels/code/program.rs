//! The methods as real programs, from the files in `listings/`.

use nqueens_core::Order;
use nqueens_core::options::OptionName;

use super::line::Line;
use super::tokens::tokens;
use crate::playback::RunDescription;
use crate::say;
use crate::settings::Settings;
use crate::words::{Labels, Words, rounded};

/// Each file's name and text.
const FILES: &[(&str, &str)] = include!(concat!(env!("OUT_DIR"), "/listings.rs"));

/// A programming language. `mode="program"` can run each of them.
pub(super) struct Language {
    /// Its value for the `language` option.
    pub id: &'static str,
    pub name: &'static str,
    extension: &'static str,
}

/// Every method has a program in the first.
pub(super) const LANGUAGES: &[Language] = &[
    Language { id: "python", name: "Python", extension: "py" },
    Language { id: "javascript", name: "JavaScript", extension: "js" },
    Language { id: "java", name: "Java", extension: "java" },
    Language { id: "cpp", name: "C++", extension: "cpp" },
];

/// One method in one language.
pub(super) struct Program {
    /// The language that the reader chose.
    pub wanted: &'static Language,
    /// The same, if the method has a program in it.
    pub language: &'static Language,
    /// With the reader's options and `fill`, and still with its tags.
    pub tagged: String,
}

impl Program {
    /// `None` if the reader is to see pseudocode.
    pub fn of(run: &RunDescription, settings: &Settings) -> Option<Self> {
        let chosen = settings.text.get(OptionName::Language)?;
        let wanted = LANGUAGES.iter().find(|language| chosen.eq_ignore_ascii_case(language.id))?;
        let in_language = |language: &'static Language| {
            let name = format!("{}.{}", run.id, language.extension);
            let (_, file) = FILES.iter().find(|(other, _)| *other == name)?;
            Some(Self { wanted, language, tagged: adapt(file, settings) })
        };
        in_language(wanted).or_else(|| in_language(&LANGUAGES[0]))
    }

    /// The text to copy or run.
    pub fn source(&self) -> String {
        self.tagged.lines().fold(String::new(), |text, line| text + Line::of(line).code + "\n")
    }

    /// Each way in which the program is not what was asked for, or not what the board shows.
    pub fn caveats(&self, run: &RunDescription, words: Words) -> String {
        let is_local = run.is_local();
        let mut caveats = Vec::new();
        if self.language.id != self.wanted.id {
            caveats.push(say!(words, "code-only-python", wanted = self.wanted.name));
        }
        if is_local {
            caveats.push(say!(words, "code-own-chance"));
        }
        if !run.board.is_plain() {
            caveats.push(say!(words, "code-plain-board"));
        }
        if run.stops_at_first && !is_local {
            caveats.push(say!(words, "code-never-stops"));
        }
        if words.naming.labels != Labels::FromZero {
            caveats.push(say!(words, "code-from-zero"));
        }
        caveats.join(" ")
    }
}

fn adapt(file: &str, settings: &Settings) -> String {
    let mut adapted = String::new();
    for line in file.lines().map(Line::of) {
        let value = line.tags.strip_prefix("option:").and_then(|name| value_of(name, settings));
        let mut is_assigned = false;
        for token in tokens(line.code) {
            adapted += match &value {
                Some(value) if is_assigned && !matches!(token, " " | ";") => value,
                _ if settings.naming.is_transposed => turned(token),
                _ => token,
            };
            is_assigned |= token == "=";
        }
        adapted += "@";
        adapted += line.tags;
        adapted += "\n";
    }
    adapted
}

/// An option's value as a literal. `None` leaves the file's own.
fn value_of(option: &str, settings: &Settings) -> Option<String> {
    let options = &settings.options;
    let number = match option {
        "size" => options.board.size() as f64,
        "sideways" => options.sideways.into(),
        "restarts" => options.restarts?.into(),
        "temperature" => options.temperature,
        "cooling" => options.cooling,
        "population" => options.population.into(),
        "mutation" => options.mutation,
        "order" if options.order == Order::FewestFirst => return Some("\"fewest-first\"".into()),
        _ => return None,
    };
    Some(rounded(number, 9).to_string())
}

fn turned(name: &str) -> &str {
    match name {
        "row" => "col",
        "col" => "row",
        "rows" => "cols",
        "cols" => "rows",
        "r" => "c",
        "c" => "r",
        _ => name,
    }
}
