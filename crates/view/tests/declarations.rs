//! The TypeScript declarations name exactly the options and words of the table in Rust.

use nqueens_core::options::{OptionName, Values};

const DECLARATIONS: &str = include_str!("../../../www/n-queens.d.ts");

/// The text from `opening` to `closing`.
fn between<'a>(text: &'a str, opening: &str, closing: &str) -> &'a str {
    let (_, rest) = text.split_once(opening).unwrap_or_else(|| panic!("no {opening}"));
    rest.split_once(closing).unwrap().0
}

/// Each option's name and type.
fn declared_options() -> Vec<(&'static str, &'static str)> {
    let lines = between(DECLARATIONS, "export interface Options {", "}").lines().map(str::trim);
    let options = lines.filter_map(|line| line.strip_suffix(';')?.split_once(": "));
    options
        .map(|(name, kind)| (if name == "versusOrder" { "versus-order" } else { name }, kind))
        .collect()
}

/// The strings of a union, which may go by a name, or be the items of an array, or allow null.
fn words_of(union: &'static str) -> Vec<&'static str> {
    let name = union.trim_end_matches(" | null").trim_end_matches("[]");
    let union = match name.starts_with('"') {
        true => name,
        false => between(DECLARATIONS, &format!("export type {name} ="), ";"),
    };
    union.split('"').skip(1).step_by(2).collect()
}

#[test]
fn the_options_are_the_tables() {
    let declared: Vec<&str> = declared_options().iter().map(|&(name, _)| name).collect();
    assert_eq!(declared, OptionName::all().map(OptionName::id).collect::<Vec<_>>());
}

#[test]
fn each_type_is_what_its_option_takes() {
    for (name, declared) in declared_options() {
        match OptionName::from_id(name).unwrap().values() {
            Values::OneOf(words) | Values::AnyOf(words) => assert_eq!(words_of(declared), words),
            Values::Whole(..) | Values::Decimal(..) => {
                assert_eq!(declared.trim_end_matches(" | null"), "number", "{name}");
            }
            Values::Text | Values::View => assert_eq!(declared, "string | null", "{name}"),
            Values::Moment => assert_eq!(declared.trim_end_matches(" | null"), "Moment", "{name}"),
            Values::Sought => assert_eq!(declared, "Goal | null", "{name}"),
            Values::Flag => assert_eq!(declared, "boolean", "{name}"),
            Values::Squares => assert_eq!(declared, "Square[]", "{name}"),
            Values::Rows => assert_eq!(declared, "number[] | string | null", "{name}"),
            Values::Speed => assert_eq!(declared, "number | \"max\"", "{name}"),
        }
    }
}
