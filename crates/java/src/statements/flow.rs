//! Whether a statement can reach its own end, by the rules of `javac`.
//!
//! Those rules turn on which conditions are constants. We do not always know, so each question is
//! asked in the way that gives the program the benefit of the doubt.

use crate::tree::Node;

/// Says whether a condition is to be taken as always true.
type IsEndless<'t> = &'t dyn Fn(&Node) -> bool;

pub fn never_completes(node: &Node) -> bool {
    !completes(node, &|condition| condition.unbracketed().is("true"))
}

pub fn surely_completes(node: &Node, is_final: &dyn Fn(&str) -> bool) -> bool {
    let varies = |node: &Node| node.is("identifier") && !is_final(&node.text);
    let is_variable = |node: &Node| match node.kind.as_str() {
        "field_access" => node.get("field").is_some_and(varies),
        "array_access" | "this" => true,
        _ => node.field != "object" && varies(node),
    };
    completes(node, &|condition| condition.is_pure() && !condition.contains(&is_variable))
}

pub fn is_loop(node: &Node) -> bool {
    let loops = ["while_statement", "do_statement", "for_statement", "enhanced_for_statement"];
    loops.contains(&node.kind.as_str())
}

pub fn label_of(node: &Node) -> Option<&String> {
    node.children.first().filter(|_| node.is("labeled_statement")).map(|label| &label.text)
}

fn completes(node: &Node, is_endless: IsEndless) -> bool {
    let part = |field| node.get(field).is_none_or(|part| completes(part, is_endless));
    let last = |node: &Node| node.children.last().is_none_or(|last| completes(last, is_endless));
    let can_fail = || node.get("condition").is_some_and(|condition| !is_endless(condition));
    match node.kind.as_str() {
        "return_statement" | "throw_statement" | "break_statement" | "continue_statement"
        | "yield_statement" => false,
        "block" | "synchronized_statement" | "catch_clause" | "finally_clause" => last(node),
        "labeled_statement" => {
            let is_left = |each: &Node| {
                each.is("break_statement")
                    && each.children.first().map(|l| &l.text) == label_of(node)
            };
            last(node) || node.contains(&is_left)
        }
        "if_statement" => part("consequence") || part("alternative"),
        "while_statement" | "for_statement" => can_fail() || is_broken(node),
        "do_statement" => {
            let goes_on = node.contains(&|each| each.is("continue_statement"));
            ((part("body") || goes_on) && can_fail()) || is_broken(node)
        }
        "expression_statement" => {
            !node.children.iter().any(|c| c.is("switch_expression")) || last(node)
        }
        "switch_expression" => {
            let cases = node.list("body");
            let mut labels = cases.iter().flat_map(|case| &case.children);
            let has_default =
                labels.any(|each| each.is("switch_label") && each.children.is_empty());
            let has_patterns = node.contains(&|each| {
                each.is("pattern") || each.text == "default" && each.is("identifier")
            });
            !(has_default || has_patterns)
                || is_broken(node)
                || cases.last().is_none_or(last)
                || cases.iter().any(|case| case.is("switch_rule") && last(case))
        }
        "try_statement" | "try_with_resources_statement" => {
            let mut handlers = node.children.iter().filter(|each| each.is("catch_clause"));
            (part("body") || handlers.any(last)) && node.child("finally_clause").is_none_or(last)
        }
        _ => true,
    }
}

/// Whether a plain `break` leaves this loop or `switch`.
fn is_broken(node: &Node) -> bool {
    node.children.iter().any(|child| match child.kind.as_str() {
        "break_statement" => child.children.is_empty(),
        "switch_expression" => false,
        _ => !is_loop(child) && is_broken(child),
    })
}
