//! Holds `www/lab/protocol.ts` to the types here and to the table of languages, and Python's
//! `protocol.py` to the types.
//!
//! After changing either, run `UPDATE=1 cargo test -p nqueens-lab --lib bindings`.

use std::collections::BTreeMap;
use std::fs;
use std::path::PathBuf;

use ts_rs::{Config, TS, TypeVisitor};

use super::{Outcome, Outline, Question, entry};
use crate::Language;

const HEADER: &str = "// Generated from crates/lab/src/protocol, where bindings.rs says how.\n";

/// Each type's declaration, by its name.
struct Declarations(BTreeMap<String, String>);

impl TypeVisitor for Declarations {
    fn visit<T: TS + 'static + ?Sized>(&mut self) {
        let config = Config::new().with_large_int("number");
        let is_declared = T::output_path().is_some();
        if is_declared && !self.0.contains_key(&T::ident(&config)) {
            let text = format!("{}export {}\n", T::docs().unwrap_or_default(), T::decl(&config));
            self.0.insert(T::ident(&config), text.replace(" \n", "\n"));
            T::visit_dependencies(self);
        }
    }
}

fn declarations() -> BTreeMap<String, String> {
    let mut declarations = Declarations(BTreeMap::new());
    declarations.visit::<Question>();
    declarations.visit::<Outline>();
    declarations.visit::<Outcome>();
    declarations.0
}

fn constants() -> String {
    use entry::{AT, BIND, CALL, CHANGE, RETURN};
    let rows = Language::all().map(|language| {
        let (id, name, extensions) = (language.name(), language.title(), language.extensions());
        format!("  {id}: {{ name: {name:?}, extensions: {extensions:?} }},\n")
    });
    format!(
        "/** The kinds of entry in a trace. */\n\
         export const AT = {AT}, BIND = {BIND}, CHANGE = {CHANGE}, CALL = {CALL}, RETURN = {RETURN};\n\n\
         /** What the lab can read, by its id in the `language` option. */\n\
         export const LANGUAGES = {{\n{}}} as const;\n",
        rows.collect::<String>()
    )
}

fn in_lab(file: &str) -> PathBuf {
    [env!("CARGO_MANIFEST_DIR"), "../../www/lab", file].iter().collect()
}

#[test]
fn the_typescript_is_up_to_date() {
    let parts = [HEADER.into(), constants()].into_iter().chain(declarations().into_values());
    let (path, text) = (in_lab("protocol.ts"), parts.collect::<Vec<_>>().join("\n"));
    if std::env::var_os("UPDATE").is_some() {
        fs::write(&path, &text).unwrap();
    }
    assert!(fs::read_to_string(path).unwrap() == text, "run this test with UPDATE=1");
}

/// The names that come before a colon, outside comments.
fn fields_in(declaration: &str) -> Vec<&str> {
    let code = declaration.lines().filter(|line| !line.trim_start().starts_with(['/', '*']));
    let words = code.flat_map(str::split_whitespace);
    words.filter_map(|word| Some(word.strip_suffix(':')?.trim_end_matches('?'))).collect()
}

#[test]
fn the_python_has_the_same_fields() {
    let (declarations, python) = (declarations(), in_lab("python/harness/protocol.py"));
    let python = fs::read_to_string(python).unwrap();
    let classes: Vec<_> =
        python.split("\nclass ").filter_map(|c| c.split_once("(TypedDict")).collect();
    assert!(classes.len() > 5);
    for (name, rest) in classes {
        let (_, body) = rest.split_once('\n').unwrap();
        assert_eq!(fields_in(body), fields_in(&declarations[name]), "{name}");
    }
}
