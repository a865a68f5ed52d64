//! The syntax tree, as `www/lab/java/parse.ts` makes it with tree-sitter's grammar.

use serde::Deserialize;

use crate::problem::Result;

#[derive(Debug, Default, Deserialize)]
pub struct Node {
    /// The grammar's name for the rule.
    pub kind: String,
    /// The grammar's name for the part that it plays in its parent, if any.
    pub field: String,
    pub line: u32,
    pub last_line: u32,
    /// A leaf's source. Otherwise its keywords and signs, with `_` for each child: `_ ++`.
    pub text: String,
    pub children: Vec<Node>,
}

impl Node {
    /// The parser has already limited its depth, though to more than `serde_json` would.
    pub fn read(json: &str) -> serde_json::Result<Self> {
        let mut reader = serde_json::Deserializer::from_str(json);
        reader.disable_recursion_limit();
        Self::deserialize(&mut reader)
    }

    pub fn is(&self, kind: &str) -> bool {
        self.kind == kind
    }

    pub fn get(&self, field: &str) -> Option<&Self> {
        self.children.iter().find(|child| child.field == field)
    }

    /// A part that the grammar promises.
    pub fn part(&self, field: &str) -> Result<&Self> {
        self.get(field).ok_or_else(|| self.unsupported())
    }

    pub fn parts(&self, field: &'static str) -> impl Iterator<Item = &Self> {
        self.children.iter().filter(move |child| child.field == field)
    }

    pub fn first(&self) -> Result<&Self> {
        self.children.first().ok_or_else(|| self.unsupported())
    }

    pub fn last(&self) -> Result<&Self> {
        self.children.last().ok_or_else(|| self.unsupported())
    }

    pub fn child(&self, kind: &str) -> Option<&Self> {
        self.children.iter().find(|child| child.is(kind))
    }

    /// The children of a part that may be absent.
    pub fn list(&self, field: &str) -> &[Self] {
        self.get(field).map_or(&[], |list| &list.children)
    }

    /// The text of a part, or nothing.
    pub fn text_of(&self, field: &str) -> &str {
        self.get(field).map_or("", |part| &part.text)
    }

    pub fn name(&self) -> &str {
        self.text_of("name")
    }

    pub fn has_word(&self, word: &str) -> bool {
        self.text.split(' ').any(|each| each == word)
    }

    pub fn has_modifier(&self, word: &str) -> bool {
        self.child("modifiers").is_some_and(|modifiers| modifiers.has_word(word))
    }

    /// How many pairs of empty brackets it has, as `board[][]` has two.
    pub fn brackets(&self) -> usize {
        self.child("dimensions").map_or(0, |each| each.text.matches('[').count())
    }

    pub fn unbracketed(&self) -> &Self {
        match self.children.first() {
            Some(inner) if self.is("parenthesized_expression") => inner.unbracketed(),
            _ => self,
        }
    }

    /// Whether this or anything in it passes a test.
    pub fn contains(&self, test: &dyn Fn(&Self) -> bool) -> bool {
        test(self) || self.children.iter().any(|child| child.contains(test))
    }

    /// Visits everything in it, in the order written, each with its ancestors.
    pub fn walk<'a>(&'a self, visit: &mut dyn FnMut(&'a Self, &[&'a Self])) {
        self.walk_below(&mut Vec::new(), visit);
    }

    fn walk_below<'a>(
        &'a self,
        above: &mut Vec<&'a Self>,
        visit: &mut dyn FnMut(&'a Self, &[&'a Self]),
    ) {
        visit(self, above);
        above.push(self);
        for child in &self.children {
            child.walk_below(above, visit);
        }
        above.pop();
    }

    /// A name with dots in it, if that is all that this is.
    pub fn dotted(&self) -> Option<String> {
        match self.kind.as_str() {
            "identifier" | "type_identifier" => Some(self.text.clone()),
            "scoped_identifier" | "scoped_type_identifier" | "field_access" => {
                let parts: Option<Vec<_>> = self.children.iter().map(Self::dotted).collect();
                Some(parts?.join("."))
            }
            _ => None,
        }
    }

    /// Whether it can be evaluated twice with no harm.
    pub fn is_pure(&self) -> bool {
        !self.contains(&|node| {
            matches!(
                node.kind.as_str(),
                "method_invocation"
                    | "object_creation_expression"
                    | "array_creation_expression"
                    | "assignment_expression"
                    | "update_expression"
                    | "switch_expression"
            )
        })
    }

    /// Whether it is made of nothing but literals and operators.
    pub fn is_literal(&self) -> bool {
        match self.kind.as_str() {
            "true" | "false" => true,
            "unary_expression" | "binary_expression" | "parenthesized_expression" => {
                self.children.iter().all(|child| child.field == "operator" || child.is_literal())
            }
            kind => kind.ends_with("_literal") && kind != "class_literal",
        }
    }
}
