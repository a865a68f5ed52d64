//! Writes scenes as a standalone SVG file.

use super::{Figure, Ink, QUEEN_PATH, Scene, Shape, Viewport};
use crate::words::rounded;

pub(crate) const ENDING: &str = "</svg>\n";

/// Scenes of one size, side by side. `description` goes into `<desc>`, on the first line.
pub(crate) fn svg_of(
    scenes: &[Scene],
    description: &str,
    colour_of: &dyn Fn(Ink) -> String,
) -> String {
    let Viewport { width, height, .. } = scenes[0].viewport;
    let mut svg = opening(Viewport::sized(width * scenes.len() as f32, height), description);
    for (index, scene) in scenes.iter().enumerate() {
        svg += &with_numbers("<g transform=\"translate(#)\">\n", &[width * index as f32]);
        svg += &closed_group(&scene.shapes, colour_of);
    }
    svg + ENDING
}

pub(crate) fn opening(Viewport { width, height, .. }: Viewport, description: &str) -> String {
    let root = with_numbers(
        "<svg xmlns=\"http://www.w3.org/2000/svg\" viewBox=\"0 0 # #\" width=\"#\" height=\"#\" \
         role=\"img\" font-family=\"system-ui,sans-serif\" stroke-linecap=\"round\" \
         stroke-linejoin=\"round\">",
        &[width, height, width, height],
    );
    root + "<desc>" + &escaped(description) + "</desc><title>N-Queens</title>\n"
}

/// Makes a browser print a tall picture as pages of this size.
pub(crate) fn paging(page: Viewport) -> String {
    with_numbers("<style>@page{size:#px #px;margin:0}</style>\n", &[page.width, page.height])
}

/// Opens a group that lies this far down.
pub(crate) fn group_at(y: f32) -> String {
    with_numbers("<g transform=\"translate(0 #)\">\n", &[y])
}

/// Opens a group that shows from `start` to `end` of a loop that is `whole` milliseconds long.
/// Where nothing is animated, only the `poster` shows.
pub(crate) fn frame([start, end, whole]: [f32; 3], is_poster: bool) -> String {
    // Each began one loop ago, so that it is in step from the first instant. Its share of the loop
    // is in thousandths, to keep six decimals.
    let timing = with_numbers(
        "<animate attributeName=\"display\" values=\"inline;none\" calcMode=\"discrete\" \
         keyTimes=\"0;#e-3\" begin=\"#ms\" dur=\"#ms\" repeatCount=\"indefinite\"/>\n",
        &[(end - start) / whole * 1e3, start - whole, whole],
    );
    String::from(if is_poster { "<g>" } else { "<g display=\"none\">" }) + &timing
}

/// Shapes, and the end of the group that they are in.
pub(crate) fn closed_group(shapes: &[Shape], colour_of: &dyn Fn(Ink) -> String) -> String {
    elements(shapes, colour_of) + "</g>"
}

pub(crate) fn elements(shapes: &[Shape], colour_of: &dyn Fn(Ink) -> String) -> String {
    let mut svg = String::new();
    for shape in shapes {
        svg += &element(shape, &escaped(&colour_of(shape.ink)));
    }
    svg
}

fn element(shape: &Shape, colour: &str) -> String {
    let mut ending = "/>".to_owned();
    let mut element = match &shape.figure {
        Figure::Rect { corner, size } => with_numbers(
            "<rect x=\"#\" y=\"#\" width=\"#\" height=\"#\"",
            &[corner.0, corner.1, size.0, size.1],
        ),
        Figure::Circle { centre, radius } => {
            with_numbers("<circle cx=\"#\" cy=\"#\" r=\"#\"", &[centre.0, centre.1, *radius])
        }
        Figure::Lines(points) => {
            let pairs: Vec<String> =
                points.iter().map(|&(x, y)| with_numbers("#,#", &[x, y])).collect();
            format!("<polyline points=\"{}\"", pairs.join(" "))
        }
        Figure::Curve(from, to) => {
            let middle = (from.1 + to.1) / 2.0;
            let numbers = [from.0, from.1, from.0, middle, to.0, middle, to.0, to.1];
            with_numbers("<path d=\"M# #C# # # # # #\"", &numbers)
        }
        Figure::Queen { centre, size } => {
            let numbers = [centre.0 - size / 2.0, centre.1 - size / 2.0, size / 100.0];
            with_numbers("<path transform=\"translate(# #) scale(#)\" d=\"", &numbers)
                + QUEEN_PATH
                + "\""
        }
        Figure::Text { at, size, anchor, words } => {
            ending = format!(" text-anchor=\"{anchor}\">{}</text>", escaped(words));
            with_numbers("<text x=\"#\" y=\"#\" dy=\".35em\" font-size=\"#\"", &[at.0, at.1, *size])
        }
    };
    if shape.stroke > 0.0 {
        element += &with_numbers(" fill=\"none\" stroke-width=\"#\"", &[shape.stroke]);
    }
    if shape.opacity < 1.0 {
        element += &with_numbers(" opacity=\"#\"", &[shape.opacity]);
    }
    let property = if shape.stroke > 0.0 { "stroke" } else { "fill" };
    format!("{element} {property}=\"{colour}\"{ending}\n")
}

/// Puts each number in place of the next `#`.
fn with_numbers(template: &str, numbers: &[f32]) -> String {
    let mut text = String::new();
    for (index, piece) in template.split('#').enumerate() {
        text += piece;
        if let Some(&number) = numbers.get(index) {
            text += &rounded(number.into(), 3).to_string();
        }
    }
    text
}

fn escaped(text: &str) -> String {
    let mut safe = String::new();
    for letter in text.chars() {
        match letter {
            '&' => safe += "&amp;",
            '<' => safe += "&lt;",
            '>' => safe += "&gt;",
            '"' => safe += "&quot;",
            // XML has no way to write these.
            '\0'..' ' | '\u{fffe}' | '\u{ffff}' => safe.push(' '),
            _ => safe.push(letter),
        }
    }
    safe
}
