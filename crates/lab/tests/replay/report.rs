//! An examination as text, for a reviewer to read.

use std::fs;

use fluent_bundle::{FluentArgs, FluentBundle, FluentResource};
use nqueens_core::Event;
use nqueens_core::recording::{replay, transposed};
use nqueens_lab::Examination;
use serde_json::Value;

/// More queens than this are not listed.
const MOST_PLACED: usize = 70;

thread_local! {
    static ENGLISH: FluentBundle<FluentResource> = {
        let mut bundle = FluentBundle::new(vec!["en".parse().unwrap()]);
        bundle.set_use_isolating(false);
        for file in fs::read_dir(super::root().join("locales/en")).unwrap() {
            let text = fs::read_to_string(file.unwrap().path()).unwrap();
            bundle.add_resource(FluentResource::try_new(text).unwrap()).unwrap();
        }
        bundle
    };
}

pub fn report(examination: &Examination) -> String {
    let all = serde_json::to_value(examination).unwrap();
    let (finding, events) = (&all["finding"], events(examination, &all));
    let mut lines = Vec::new();
    let mut add = |name: &str, text: String| {
        lines.extend((!text.is_empty()).then(|| format!("{name}: {text}\n")));
    };
    let each = |list: &Value, text: &dyn Fn(&Value) -> String| {
        list.as_array().unwrap().iter().map(text).collect::<Vec<_>>().join(" ")
    };
    let chosen = |choice: &Value| {
        let mut options = choice["options"].as_array().unwrap().iter();
        options
            .find(|it| it["id"] == choice["chosen"])
            .map_or(String::new(), |it| say(&it["description"]))
    };

    add("verdict", plain(&all["verdict"]));
    add("kind", plain(&finding["kind"]));
    add("doubt", plain(&finding["doubt"]));
    add(
        "message",
        format!("{} {}", say(&finding["message"]), say(&finding["detail"])).trim().into(),
    );
    for field in ["size", "line", "square"] {
        add(field, plain(&finding[field]));
    }
    if let Some(position) = finding["position"].as_u64().filter(|_| finding["size"] == all["size"])
    {
        let event = position.checked_sub(1).map(|index| &events[index as usize]);
        add(
            "moment",
            event.map_or("the start".into(), |(event, line)| describe(position, event, *line)),
        );
    }
    for remark in all["remarks"].as_array().unwrap() {
        add(&plain(&remark["kind"]), say(&remark["message"]));
    }
    add("language", plain(&all["language"]));
    add("goal", plain(&all["goal"]));
    add("launch", chosen(&all["launches"]));
    add(
        "found",
        each(&all["sizes"], &|it| {
            let valid = it.get("valid").map_or(String::new(), |valid| format!("({valid})"));
            format!("{}:{}{valid}/{}", it["size"], it["found"], it["expected"])
        }),
    );
    add("board", chosen(&all["boards"]));
    let placed = events.iter().filter_map(|(event, _)| match event {
        Event::Place { row, col } => Some(format!("{row},{col}")),
        _ => None,
    });
    let placed: Vec<String> = placed.take(MOST_PLACED).collect();
    add(&format!("placed at size {}", all["size"]), placed.join(" "));
    lines.concat()
}

/// Whatever is recorded must be playable.
fn events(examination: &Examination, all: &Value) -> Vec<(Event, u32)> {
    let Some(recording) = &examination.recording else { return Vec::new() };
    let [(_, steps), (_, lines), ..] = recording.columns();
    let steps: Vec<u8> = steps.into_iter().map(|byte| byte as u8).collect();
    let is_turned = all["recording"]["fillsRows"] == true && all["recording"]["isWalk"] == false;
    let search = replay(all["size"].as_u64().unwrap() as usize, &steps).unwrap();
    let events: Vec<_> = search.map(|it| if is_turned { transposed(it) } else { it }).collect();
    assert_eq!(events.len(), lines.len());
    events.into_iter().zip(lines).collect()
}

fn describe(position: u64, event: &Event, line: u32) -> String {
    let event = serde_json::to_value(event).unwrap();
    let square = if event["row"].is_null() { String::new() } else { format!(" {}", plain(&event)) };
    format!("step {position}, {}{square}, at line {line}", plain(&event["type"]))
}

fn plain(value: &Value) -> String {
    match value {
        Value::Null => String::new(),
        Value::String(text) => text.clone(),
        Value::Array(items) => items.iter().map(plain).collect::<Vec<_>>().join(", "),
        Value::Object(_) => format!("({}, {})", value["row"], value["col"]),
        _ => value.to_string(),
    }
}

fn say(phrase: &Value) -> String {
    let Some(id) = phrase["id"].as_str() else { return String::new() };
    let mut arguments = FluentArgs::new();
    for (name, value) in phrase["args"].as_object().unwrap() {
        match value.as_i64() {
            Some(number) => arguments.set(name.as_str(), number),
            None => arguments.set(name.as_str(), plain(value)),
        }
    }
    ENGLISH.with(|bundle| {
        let pattern = bundle.get_message(id).and_then(|message| message.value());
        let pattern = pattern.unwrap_or_else(|| panic!("the catalogue has no {id}"));
        let mut errors = Vec::new();
        let text = bundle.format_pattern(pattern, Some(&arguments), &mut errors).into_owned();
        assert!(errors.is_empty(), "{id}: {errors:?}");
        text
    })
}
