//! The code in a Jupyter notebook.

use serde_json::Value;

/// The code cells in order, if the text is a notebook. Where the file has a line for each line of
/// code, as Jupyter writes it, they keep their numbers.
pub fn code(text: &str) -> Option<String> {
    let notebook: Value = serde_json::from_str(text.trim_start_matches('\u{feff}')).ok()?;
    let key_lines = text.lines().enumerate().filter(|(_, line)| line.contains("\"source\":"));
    let mut first_lines = key_lines.map(|(index, line)| index + usize::from(line.ends_with('[')));
    let mut lines: Vec<String> = Vec::new();
    for cell in notebook["cells"].as_array()? {
        let first_line = first_lines.next().unwrap_or(0);
        if cell["cell_type"] == "code" {
            let source = &cell["source"];
            let parts = source.as_array().map_or(std::slice::from_ref(source), Vec::as_slice);
            let source: String = parts.iter().filter_map(Value::as_str).collect();
            lines.resize(lines.len().max(first_line), String::new());
            lines.extend(source.lines().map(String::from));
        }
    }
    Some(lines.join("\n"))
}
