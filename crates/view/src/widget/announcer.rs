//! Feeds the live region, without flooding it.

/// While a search plays quickly, a screen reader hears from it no more often than this.
const GAP_MS: f64 = 5000.0;

#[derive(Default)]
pub(super) struct Announcer {
    words: String,
    /// The last sentence offered. Only a new one is announced.
    sentence: Option<String>,
    waited: f64,
    /// Whether the reader has used this widget. One that plays by itself keeps quiet.
    pub is_attended: bool,
}

impl Announcer {
    pub fn wait(&mut self, elapsed: f64) {
        self.waited += elapsed;
    }

    /// Offers the current sentence. In a `stream` of them, most are dropped.
    pub fn offer(&mut self, sentence: String, is_stream: bool) {
        if is_stream && (!self.is_attended || self.waited < GAP_MS) {
            return;
        }
        // The first sentence is part of the page as it loads, and no news.
        if self.sentence.replace(sentence.clone()).is_some_and(|last| last != sentence) {
            self.say(sentence);
        }
    }

    pub fn say(&mut self, words: String) {
        (self.words, self.waited) = (words, 0.0);
    }

    pub fn words(&self) -> &str {
        &self.words
    }
}
