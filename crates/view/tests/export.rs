//! Exported files say what the page says, and stay files that a browser can open.

mod host;

use host::{Host, words};
use nqueens_core::Algorithm;
use nqueens_core::Square;
use nqueens_core::recording::Step;
use nqueens_view::{ExportRequest, Figure, Node, Recording};

fn request<'a>(format: &'a str, panels: &'a str, to: u64) -> ExportRequest<'a> {
    ExportRequest { format, from: 0, to: Some(to), panels, pace: None }
}

fn svg(host: &mut Host, request: &ExportRequest) -> Result<String, String> {
    let (mut export, mut text) = (host.widget.export(request).unwrap().unwrap(), String::new());
    while export.progress() < 1.0 {
        if export.advance(&mut || true)? {
            text += &export.svg(&|ink| ink.default_colour(false).into());
        }
    }
    Ok(text)
}

/// Each text beside the board of an exported moment, with where it stands.
fn panel_texts(host: &mut Host, panels: &str) -> Vec<(String, (f32, f32))> {
    let mut export = host.widget.export(&request("svg", panels, 0)).unwrap().unwrap();
    export.advance(&mut || true).unwrap();
    let texts = export.scene().shapes.into_iter().filter_map(|shape| match shape.figure {
        Figure::Text { at, words, .. } if at.0 > 640.0 && !words.is_empty() => Some((words, at)),
        _ => None,
    });
    texts.collect()
}

/// The name and then each value of every strip on the page.
fn strips(node: &Node) -> Vec<String> {
    if !node.attribute("class").is_some_and(|class| class.starts_with("strip")) {
        return node.children().iter().flat_map(strips).collect();
    }
    let values = node.children()[1].children().iter().flat_map(|value| {
        let seen = value.children().first().unwrap_or(value).words();
        seen.split_whitespace().map(str::to_owned)
    });
    [words(&node.children()[0])].into_iter().chain(values).collect()
}

#[test]
fn every_value_of_the_state_panel_stands_apart_and_inside_the_picture() {
    for algorithm in Algorithm::ALL {
        for size in [5, 10, 16].into_iter().filter(|&size| size <= algorithm.method().max_size) {
            let query = format!("algorithm={}&size={size}&at=300&panels=state", algorithm.id());
            let mut host = Host::open(&query);
            let (wanted, drawn) = (strips(&host.widget.markup()), panel_texts(&mut host, "state"));
            let texts: Vec<&String> = drawn[1..].iter().map(|(text, _)| text).collect();
            assert!(texts.starts_with(&wanted.iter().collect::<Vec<_>>()), "{query}: {texts:?}");
            assert!(drawn.iter().all(|(_, (x, y))| *x < 1266.0 && *y < 738.0), "{query}");
        }
    }
}

#[test]
fn bits_stand_under_their_rows() {
    let drawn = panel_texts(&mut Host::open("algorithm=bitmask&size=12&at=9"), "state");
    let columns: Vec<Vec<f32>> = drawn[1..=5 * 13]
        .chunks(13)
        .map(|strip| strip.iter().map(|(_, at)| at.0).collect())
        .collect();
    assert!(columns.iter().all(|strip| *strip == columns[0]), "{columns:?}");
}

#[test]
fn lines_that_do_not_fit_are_announced() {
    let mut host = Host::open("algorithm=forward-checking&size=16");
    let has = |texts: &[(String, _)], wanted: &str| texts.iter().any(|(text, _)| text == wanted);
    let (roomy, cramped) =
        (panel_texts(&mut host, "state"), panel_texts(&mut host, "code state tree"));
    assert!(has(&roomy, "col 15") && !roomy.iter().any(|(text, _)| text.starts_with("lines")));
    assert!(has(&cramped, "col 10") && !has(&cramped, "col 11"));
    assert!(has(&cramped, "lines 1 to 11 of 16"));
}

#[test]
fn terminal_codes_reach_neither_the_page_nor_the_file() {
    let mut steps = Vec::new();
    Step::Place(Square::new(0, 0)).write(&mut steps);
    let output = "\x1b[1;31mQ\x1b[0m .\x07 .\0\n".encode_utf16().collect();
    let source = "print('\x1b[0m\x0c\u{ffff}')".into();
    let mut host = Host::open("mode=program&at=1");
    host.widget.show_recording(Some(Recording {
        size: 4,
        steps,
        source,
        output,
        printed: vec![0],
        ..Recording::default()
    }));
    host.settle();
    assert_eq!(host.text("printed"), "Q . .");
    let file = svg(&mut host, &request("svg", "code state", 0)).unwrap();
    assert!(file.contains(">Q . .<") && file.contains("print("));
    assert!(file.chars().all(|letter| letter == '\n' || (' '..'\u{fffe}').contains(&letter)));
}

#[test]
fn an_animation_writes_its_board_once_and_is_refused_when_too_heavy() {
    let file = svg(&mut Host::open("size=12"), &request("animated-svg", "", 20)).unwrap();
    assert_eq!(file.matches(">11</text>").count(), 2, "one label above, and one beside");

    let heavy = request("animated-svg", "", 999);
    let refusal = svg(&mut Host::open("size=32"), &heavy).map(|file| file.len()).unwrap_err();
    assert!(refusal.starts_with("An animated SVG stops at 20 MB"), "{refusal}");
    // The position that it names is one that can be asked for.
    let position = refusal.split(['.', ' ']).filter_map(|word| word.parse().ok()).nth(1).unwrap();
    assert!(svg(&mut Host::open("size=32"), &request("animated-svg", "", position)).is_ok());
}
