//! The text of a call, such as `solve(row=2)`, which is the same for every language.

use crate::value::Value;

const MOST_ARGUMENTS: usize = 3;
/// A longer collection than this is no board.
const MOST_LISTED: usize = 32;

/// Shows a call's numbers. If they are too few to tell it from others, its lists and sets too.
pub fn label<'a>(name: &str, arguments: impl Iterator<Item = (&'a str, &'a Value)>) -> String {
    let arguments: Vec<_> = arguments.collect();
    let shows_lists = arguments.iter().filter_map(|(_, value)| number(value)).count() < 2;
    let shown = arguments.iter().filter_map(|(name, value)| {
        let text =
            if shows_lists { number(value).or_else(|| listed(value)) } else { number(value) };
        Some(format!("{name}={}", text?))
    });
    format!("{name}({})", shown.take(MOST_ARGUMENTS).collect::<Vec<_>>().join(", "))
}

fn number(value: &Value) -> Option<String> {
    match value {
        Value::Int(number @ ..1_000_000_000) => Some(number.to_string()),
        _ => None,
    }
}

fn square(value: &Value) -> Option<String> {
    let [first, second] = value.items()? else { return None };
    Some(format!("({}, {})", number(first)?, number(second)?))
}

/// A collection of numbers or of squares, cut down to its latest few.
fn listed(value: &Value) -> Option<String> {
    let items = value.items().filter(|items| items.len() <= MOST_LISTED)?;
    let all =
        |text: fn(&Value) -> Option<String>| items.iter().map(text).collect::<Option<Vec<_>>>();
    let (mut texts, most) = match all(number) {
        Some(numbers) => (numbers, 8),
        None => (all(square)?, 3),
    };
    if texts.len() > most {
        texts.splice(..texts.len() - most, ["…".into()]);
    }
    let text = texts.join(", ");
    Some(if matches!(value, Value::Set { .. }) {
        format!("{{{text}}}")
    } else {
        format!("[{text}]")
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    fn label_of(arguments: &str) -> String {
        let values: Vec<Value> = serde_json::from_str(arguments).unwrap();
        label("f", ["a", "b", "c", "d"].into_iter().zip(&values))
    }

    #[test]
    fn lists_are_shown_only_where_numbers_are_too_few() {
        assert_eq!(label_of("[[1, 3], 2, 8]"), "f(b=2, c=8)");
        assert_eq!(label_of(r#"[8, [1, 3], {"set": [4]}, []]"#), "f(a=8, b=[1, 3], c={4})");
        assert_eq!(
            label_of("[[[0, 1], [1, 3], [2, 0], [3, 2]]]"),
            "f(a=[…, (1, 3), (2, 0), (3, 2)])"
        );
        assert_eq!(label_of(r#"[[[0, 0, 0]], "text", null]"#), "f()");
    }
}
