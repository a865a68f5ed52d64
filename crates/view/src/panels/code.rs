//! The method's pseudocode, with the current line marked.

use nqueens_core::Search;

use super::panel;
use crate::markup::{Node, el, nothing};
use crate::words::Naming;

pub(super) fn markup(search: &Search, names: Naming) -> Node {
    let method = search.algorithm().method();
    let kind = search.event().map_or("start", |event| event.kind());
    let mut listing = el("div.listing").scrollable("Pseudocode");
    for line in method.code.split('\n') {
        let (code, tags) = line.split_once('@').unwrap_or((line, ""));
        let has_tag = |wanted| tags.split(' ').any(|tag| tag == wanted);
        let indent = code.bytes().take_while(|&byte| byte == b' ').count();
        let line = el("div.line")
            .attr("style", &format!("--indent:{indent}"))
            .attr_if(has_tag(kind), "aria-current", "step")
            .text(&names.orient_code(code.trim()))
            .child(if has_tag("bug") { el("span.bug").text("the bug") } else { nothing() });
        listing.push(line);
    }
    panel("code", "Code", method.name).child(listing)
}
