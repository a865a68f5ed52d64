"""The JSON of `crates/lab/src/protocol`, whose tests hold these fields to its own."""

from typing import Any, NotRequired, TypedDict


class Call(TypedDict):
    function: int
    constructor: list[Any]
    arguments: list[Any]
    again: bool


class Watch(TypedDict):
    variables: list[str] | None
    entries: int
    lines: int


class Job(TypedDict):
    size: int
    seed: int
    numbers: list[tuple[int, int]]
    input: str
    arguments: list[str]
    call: Call | None
    watch: Watch | None
    mostWork: int
    mostOutput: int


class Splice(TypedDict):
    start: int
    end: int
    text: str


class Question(TypedDict):
    source: str
    job: Job | None
    copies: list[list[Splice]] | None


class Ending(TypedDict):
    kind: str
    line: NotRequired[int | None]
    message: NotRequired[str]
    undefined: NotRequired[object]


class Change(TypedDict):
    depth: int
    name: str
    value: int | None


class LineStep(TypedDict):
    kind: str
    line: int
    depth: int
    name: str | None
    value: int | None
    changes: list[Change]
    traced: int
    printed: int


class Outcome(TypedDict, total=False):
    ending: Ending
    work: int
    calls: list[dict[str, object]]
    isRandom: bool
    inputsRead: int
    output: str
    isOutputCut: bool
    errors: str
    callPrintedFrom: int
    returned: object
    kept: list[tuple[str, object]]
    again: dict[str, object] | None
    trace: dict[str, object] | None
    lines: dict[str, object] | None
