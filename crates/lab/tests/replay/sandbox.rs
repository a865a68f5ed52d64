//! The real runners, in a browser that is started when it is first needed.

use std::io::{BufRead, BufReader, Write};
use std::process::{Child, Command, Stdio};

use nqueens_lab::Language;

#[derive(Default)]
pub struct Sandbox(Option<Child>);

impl Sandbox {
    pub fn ask(&mut self, language: Language, question: &str) -> String {
        let node = self.0.get_or_insert_with(|| {
            let mut node = Command::new("node");
            node.arg(super::root().join("tests/lab/runner.mjs"));
            node.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap()
        });
        writeln!(node.stdin.as_mut().unwrap(), "{} {question}", language.name()).unwrap();
        let mut reply = String::new();
        BufReader::new(node.stdout.as_mut().unwrap()).read_line(&mut reply).unwrap();
        assert!(!reply.is_empty(), "the runner has gone");
        reply
    }
}

impl Drop for Sandbox {
    fn drop(&mut self) {
        // Waiting closes its input, and so ends it.
        self.0.as_mut().map(Child::wait);
    }
}
