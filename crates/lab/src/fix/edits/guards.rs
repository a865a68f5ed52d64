//! A test that the program has all the parts of, and never makes.

use super::super::code::{Form, spell};
use super::{Edits, Purpose, layout};

impl Edits<'_> {
    pub(super) fn guards(&mut self) {
        let code = self.code;
        for block in code.of_form(Form::Loop) {
            let children = code.children(Some(block));
            let is_search = |&it: &usize| code.search_call(it).is_some();
            let Some(&first) = children.first().filter(|_| children.iter().any(is_search)) else {
                continue;
            };
            // The test may need something that the loop works out first.
            let is_preparing = |&&it: &&usize| code.is_definition(it) && !is_search(&it);
            let first = children.iter().find(|it| !is_preparing(it)).copied().unwrap_or(first);
            for (test, cost) in
                self.tests_of_marks(block).into_iter().chain(self.calls_of_test(first))
            {
                let skip = layout::simple(code, &["continue".into()]);
                let guard = layout::conditional(code, &test, &skip);
                self.add_lines_before(Purpose::Attack, cost, first, &guard);
            }
        }
    }

    /// Whether any of the lines is taken that a loop marks, and no condition in it reads.
    fn tests_of_marks(&self, block: usize) -> Vec<(String, i32)> {
        let (code, span) = (self.code, &self.code.statements[block].span);
        let is_tested = |name| code.uses(name).any(|it| code.statement_at(it).form == Form::If);
        let mut marks = self.marks();
        marks.retain(|(name, holder, _)| code.text(span).contains(holder) && !is_tested(name));
        let has_sets = marks.iter().filter(|(.., key)| key.is_some()).count() > 1;
        let mut tests: Vec<String> = Vec::new();
        for (_, holder, key) in marks {
            let test = match key {
                Some(key) => spell(code.spelling.holds[0], holder, key),
                // The board is written to as well, but says nothing of attacks.
                None if has_sets || holder.contains("][") => continue,
                None => holder.into(),
            };
            tests.extend((!tests.contains(&test)).then_some(test));
        }
        let joined = tests.join(&format!(" {} ", code.spelling.or));
        Vec::from_iter((tests.len() > 1).then_some((joined, 12)))
    }

    /// A test that is never called, taken to say yes to a safe square, or to an attacked one.
    fn calls_of_test(&self, first: usize) -> Vec<(String, i32)> {
        let code = self.code;
        let Some((name, function)) = code.uncalled_test() else { return Vec::new() };
        let both_ways = |call| [(format!("{}{call}", code.spelling.not), 12), (call, 14)];
        self.calls_at(name, function, first).into_iter().flat_map(both_ways).collect()
    }
}
