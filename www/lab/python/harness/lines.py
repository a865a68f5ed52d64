"""Records a watched run line by line, as a debugger would show it."""

import ast
import marshal
import sys
from dataclasses import dataclass, field
from types import FrameType, ModuleType
from typing import Any

from .outline import FILENAME, FUNCTIONS, Outline
from .protocol import Change, LineStep
from .tracer import Tracer
from .values import Encoder, plain, text_of

# How many of the innermost calls are read at each step. Any others catch up later.
MOST_READ = 24
# What has a step at its first line.
STOPS = (ast.stmt, ast.ExceptHandler, ast.GeneratorExp, ast.Lambda)
LOOPS = (ast.For, ast.While, ast.ListComp, ast.SetComp, ast.DictComp, ast.GeneratorExp)


@dataclass
class Level:
    """An open call, or the top level."""

    frame: FrameType | None
    # Each variable's value, as the log last gave it.
    logged: dict[str, int] = field(default_factory=dict)
    # Its variables when it last ran, of which only what is mutable can change while it waits.
    mutable: list[tuple[str, Any]] = field(default_factory=list)
    line: int = 0
    raised: BaseException | None = None


class LineRecorder:
    """It follows the rewritten program, so it passes over lines that only a hook returns to."""

    def __init__(self, outline: Outline, global_names: dict[str, Any], tracer: Tracer) -> None:
        self.global_names = global_names
        self.tracer = tracer
        self.starts = {node.lineno for node in outline.nodes if isinstance(node, STOPS)}
        # Only a loop runs the same line twice in a row. Otherwise a statement has several lines.
        self.loops = {node.lineno for node in outline.nodes if isinstance(node, LOOPS)}
        functions = (node for node in outline.nodes if isinstance(node, FUNCTIONS))
        self.heads = {(f.name, f.lineno) for f in functions if f.body[0].lineno > f.lineno}
        self.levels = [Level(None)]
        self.steps: list[LineStep] = []
        self.shown: list[dict[str, object]] = []
        self.places: dict[object, int] = {}

    def __enter__(self) -> None:
        sys.settrace(self.on_call)

    def __exit__(self, *_: object) -> None:
        sys.settrace(None)

    def log(self) -> dict[str, object]:
        return {"steps": self.steps, "values": self.shown}

    def on_call(self, frame: FrameType, *_: object) -> Any:
        return self.on_event if frame.f_code.co_filename == FILENAME else None

    def on_event(self, frame: FrameType, event: str, given: Any) -> Any:
        """A call is recorded with its first line, since closing a generator is a call with none."""
        is_top = frame.f_code.co_name == "<module>"
        level = self.levels[-1]
        if event == "line":
            if not is_top and level.frame is not frame:
                self.levels.append(Level(frame, line=frame.f_code.co_firstlineno))
                self.record("call", name=frame.f_code.co_name)
            self.on_line(frame)
        elif level.frame is not frame:
            pass
        elif event == "exception" and not isinstance(given[1], StopIteration):
            level.raised = given[1]
        elif event == "return":
            kind, value = ("throw", level.raised) if level.raised else ("return", given)
            self.record(kind, value=self.place_of(value))
            self.levels.pop()
        return self.on_event

    def on_line(self, frame: FrameType) -> None:
        level, line = self.levels[-1], frame.f_lineno
        if line not in self.starts or (frame.f_code.co_name, line) in self.heads:
            return
        if level.line != line or self.steps[-1]["kind"] != "line" or line in self.loops:
            level.line, level.raised = line, None
            self.record("line")
        if len(self.steps) >= self.tracer.watch["lines"]:
            self.tracer.meter.halt("entries")

    def record(self, kind: str, name: str | None = None, value: int | None = None) -> None:
        if self.tracer.meter.ending:
            return
        # Spares reading a list once for each open call that shares it.
        known: dict[int, int] = {}
        depths = [0, *range(1, len(self.levels))[-MOST_READ:]]
        step: LineStep = {
            "kind": kind,
            "line": self.levels[-1].line,
            "depth": len(self.levels) - 1,
            "name": name,
            "value": value,
            "changes": [each for depth in depths for each in self.changes(depth, known)],
            "traced": len(self.tracer.entries) // 3,
            "printed": self.tracer.output.printed,
        }
        self.steps.append(step)

    def changes(self, depth: int, known: dict[int, int]) -> list[Change]:
        level = self.levels[depth]
        frame = level.frame
        if frame and level is not self.levels[-1] and not frame.f_code.co_cellvars:
            now, variables = dict(level.logged), level.mutable
        else:
            now, variables = {}, self.variables_of(frame)
            level.mutable = [each for each in variables if type(each[1]) not in (int, str, bool)]
        for name, value in variables:
            if id(value) not in known:
                known[id(value)] = self.place_of(value)
            now[name] = known[id(value)]
        before, level.logged = level.logged, now
        if before == now:
            return []
        names = (name for name in before | now if before.get(name) != now.get(name))
        return [{"depth": depth, "name": name, "value": now.get(name)} for name in names]

    def variables_of(self, frame: FrameType | None) -> list[tuple[str, Any]]:
        # What a function takes from the one around it is shown there.
        borrowed = frame.f_code.co_freevars if frame else ("self",)
        return [
            (name, value)
            for name, value in (frame.f_locals if frame else self.global_names).items()
            if name[:2] != "__" and name.isidentifier() and name not in borrowed
            if not callable(value) and not isinstance(value, ModuleType)
        ]

    def place_of(self, value: Any) -> int:
        try:
            mark = value if type(value) is int else marshal.dumps(plain(value), 2)
        except ValueError:
            mark = (text_of(value), repr(Encoder(1500).encode(value)))
        if mark not in self.places:
            self.places[mark] = len(self.shown)
            self.shown.append({"text": text_of(value), "value": Encoder(1500).encode(value)})
        return self.places[mark]
