//! Checks a Java program, and translates it to JavaScript line for line. It knows nothing of queens.
//!
//! It is fed syntax trees (`tree`): once for the declarations of the library, and then for each
//! program. It lists their `classes`, gives each expression its type, and writes a `script` that
//! calls the library in `www/lab/java/library`.
//!
//! A `problem` is called the program's mistake only when `javac` would certainly refuse it. All
//! else that cannot be translated is unsupported, and stops the program if it is reached.

mod classes;
mod definitions;
mod expressions;
mod outline;
mod problem;
mod program;
mod script;
mod start;
mod statements;
mod translator;
mod tree;
mod types;

use serde::Serialize;
use wasm_bindgen::prelude::*;

use classes::Classes;
use problem::Problem;
use program::Program;
use tree::Node;

/// The translator, with the library's classes. All that goes in and out is JSON.
#[wasm_bindgen]
pub struct Java {
    library: Classes<'static>,
}

#[derive(Serialize)]
#[serde(rename_all = "lowercase")]
enum Reply<T> {
    Done(T),
    Problem(Problem),
}

#[wasm_bindgen]
impl Java {
    /// Takes the tree of the library's declarations.
    #[wasm_bindgen(constructor)]
    pub fn new(library: &str) -> Result<Java, JsError> {
        // There is one library for as long as the worker lives.
        let tree: &Node = Box::leak(Box::new(Node::read(library)?));
        let library =
            Classes::of_library(tree).map_err(|each| JsError::new(&format!("{each:?}")))?;
        Ok(Self { library })
    }

    /// Checks a program, and lists its whole numbers and the methods that can be called.
    pub fn outline(&self, tree: &str) -> Result<String, JsError> {
        let tree = Node::read(tree)?;
        reply(Program::new(&self.library, &tree).and_then(|program| program.outline()))
    }

    /// Translates a program, with the changes that a `program::Request` asks for.
    pub fn translate(&self, tree: &str, request: &str) -> Result<String, JsError> {
        let (tree, request) = (Node::read(tree)?, serde_json::from_str(request)?);
        reply(Program::new(&self.library, &tree).and_then(|program| program.translate(&request)))
    }
}

fn reply<T: Serialize>(result: problem::Result<T>) -> Result<String, JsError> {
    Ok(serde_json::to_string(&result.map_or_else(Reply::Problem, Reply::Done))?)
}
