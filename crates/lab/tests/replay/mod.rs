//! Examines the programs of `tests/lab/programs`, with their runners' recorded replies.

mod report;
mod sandbox;

use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};
use std::pin::pin;
use std::task::{Context, Poll, Waker};

use miniz_oxide::deflate::compress_to_vec;
use miniz_oxide::inflate::decompress_to_vec;
use nqueens_lab::{Examination, Host, Language, News, Request};
pub use report::report;
pub use sandbox::Sandbox;

pub fn root() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("../..")
}

pub fn programs() -> PathBuf {
    root().join("tests/lab/programs")
}

pub fn examine(request: &Request, host: &mut impl Host) -> Examination {
    match pin!(nqueens_lab::examine(request, host)).poll(&mut Context::from_waker(Waker::noop())) {
        Poll::Ready(examination) => examination,
        Poll::Pending => panic!("these hosts never wait"),
    }
}

/// The replies to the questions that were asked about one program.
#[derive(Default)]
pub struct Replies<'a> {
    /// By a hash of the question.
    pub known: BTreeMap<u64, String>,
    /// Those that have been given.
    pub used: BTreeMap<u64, String>,
    /// Answers what is not known.
    pub sandbox: Option<&'a mut Sandbox>,
    pub has_gap: bool,
}

impl Replies<'_> {
    fn path(name: &str) -> PathBuf {
        root().join(format!("crates/lab/tests/replies/{name}.deflate"))
    }

    pub fn of(name: &str) -> Self {
        let json = fs::read(Self::path(name)).map(|packed| decompress_to_vec(&packed).unwrap());
        let known = json.map(|json| serde_json::from_slice(&json).unwrap()).unwrap_or_default();
        Self { known, ..Self::default() }
    }

    pub fn save(&self, name: &str) {
        if !self.used.is_empty() && self.used != self.known {
            let json = serde_json::to_vec(&self.used).unwrap();
            fs::write(Self::path(name), compress_to_vec(&json, 6)).unwrap();
        }
    }
}

impl Host for Replies<'_> {
    async fn ask(&mut self, language: Language, question: String) -> String {
        let key = hash(&question);
        let known = self.known.get(&key).or(self.used.get(&key)).cloned();
        let reply = known.or_else(|| Some(self.sandbox.as_mut()?.ask(language, &question)));
        self.has_gap |= reply.is_none();
        self.used.extend(reply.clone().map(|reply| (key, reply)));
        reply.unwrap_or_default()
    }

    fn tell(&mut self, _: &News) {}
}

/// FNV-1a, which unlike the standard library's is the same in every release of Rust. A field with
/// its default value is left out, so that adding one to the protocol spoils no recording.
fn hash(question: &str) -> u64 {
    fn text(value: &serde_json::Value) -> String {
        let Some(fields) = value.as_object() else { return value.to_string() };
        let fields = fields.iter().map(|(name, field)| (name, text(field)));
        let set =
            fields.filter(|(_, text)| !["null", "0", "false", "[]", "\"\""].contains(&&**text));
        format!("{:?}", set.collect::<Vec<_>>())
    }
    let text = text(&serde_json::from_str(question).unwrap());
    text.bytes().fold(0xcbf2_9ce4_8422_2325, |hash, byte| {
        (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3)
    })
}
