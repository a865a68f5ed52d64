"""Notes each call, and each change to the watched variables."""

import marshal
import sys
from dataclasses import dataclass
from typing import Any

from .instrument import Rewriter
from .meter import Meter
from .protocol import Watch
from .streams import Sink
from .values import Encoder, members, plain

# The kinds of entry, as in crates/lab/src/protocol/watched.rs.
AT, BIND, CHANGE, CALL, RETURN = range(5)
NO_VALUE = -1
UNBOUND = object()
# A longer collection than this is no board, and is left out of a call's label.
MOST_LISTED = 32
SCALARS = (int, str, bool, float, type(None))
# How many values are sent of a variable, and of what a call returns.
VARIABLE_ROOM, RETURN_ROOM = 1500, 200
# No board takes this many bytes. A trace ends once the values that do come to so many.
LARGE, MOST_LARGE_BYTES = 8000, 32 << 20


@dataclass
class Frame:
    # What its slots held before the call.
    saved: list[tuple[int, object]]
    # The exception that was being handled as it began.
    handling: BaseException | None
    returned: object = None


class Tracer:
    """It holds each variable's latest value, and puts back the caller's when a call ends."""

    def __init__(self, program: Rewriter, watch: Watch, output: Sink, meter: Meter) -> None:
        self.program = program
        self.watch = watch
        self.keys = watch["variables"] and set(watch["variables"])
        self.most_numbers = 3 * watch["entries"]
        self.output = output
        self.meter = meter
        self.entries: list[int] = []
        self.held: dict[int, object] = {}
        self.containers: dict[int, object] = {}
        self.frames: list[Frame] = []
        self.variables: dict[tuple[int, str], int] = {}
        self.noted: dict[int, dict[int, int]] = {}
        self.values: list[object] = []
        self.value_numbers: dict[object, int] = {}
        self.arguments: list[object] = []
        self.argument_numbers: dict[str, int] = {}
        self.large_bytes = 0
        self.unwinding: tuple[BaseException | None, int] = (None, 0)

    def hooks(self) -> dict[str, object]:
        names = ("at", "bind", "show", "poll", "write", "enter", "begin", "returning", "leave")
        return {f"__{name}__": getattr(self, name) for name in names}

    def trace(self, error: BaseException | None) -> dict[str, object]:
        """All that was noted, up to where `error` was raised."""
        cause, length = self.unwinding
        slots = self.program.slots
        return {
            "entries": self.entries[:length] if error and error is cause else self.entries,
            "values": self.values,
            "functions": [
                {"name": scope.name, "parameters": scope.parameters}
                for scope in self.program.scopes
            ],
            "arguments": self.arguments,
            "variables": [
                {"key": f"{slot}{path}", "name": slots[slot][1] + path}
                for slot, path in self.variables
            ],
        }

    def at(self, line: int) -> None:
        if self.meter.ending:
            return
        self.entries += (AT, line, self.output.printed)
        if len(self.entries) > self.most_numbers or self.large_bytes > MOST_LARGE_BYTES:
            self.meter.halt("entries")

    def bind(self, slot: int, value: object) -> None:
        self.hold(slot, value)
        self.note(slot, value, BIND)

    def show[T](self, line: int, slot: int, value: T) -> T:
        self.note(slot, value, BIND)
        self.at(line)
        return value

    def poll(self, line: int) -> None:
        self.note_containers()
        if self.entries and self.entries[-3] != AT:
            self.at(line)

    def write(self, line: int) -> None:
        self.note_containers()
        self.at(line)

    def enter(self, function: int, *arguments: object) -> Frame:
        scope = self.program.scopes[function]
        given = [each if is_listed(each) else None for each in map(plain, arguments)]
        number = self.argument_numbers.setdefault(repr(given), len(self.arguments))
        if number == len(self.arguments):
            self.arguments.append(Encoder(VARIABLE_ROOM).encode(given))
        self.entries += (CALL, function, number)
        saved = [(slot, self.held.get(slot, UNBOUND)) for slot in scope.watched_slots]
        if scope.has_closures:
            # Its variables may outlive the call.
            saved = [pair for pair in saved if pair[1] is not UNBOUND]
        self.frames.append(Frame(saved, sys.exception()))
        return self.frames[-1]

    def begin(self) -> None:
        self.at(calling_line())

    def returning[T](self, frame: Frame, value: T) -> T:
        frame.returned = value
        return value

    def leave(self, frame: Frame) -> None:
        error = None if sys.exception() is frame.handling else sys.exception()
        if error is not self.unwinding[0] and not isinstance(error, GeneratorExit | None):
            self.unwinding = (error, len(self.entries))
        if not any(each is frame for each in reversed(self.frames)):
            return
        # A generator that was never finished may still lie above this frame.
        left = None
        while left is not frame:
            left = self.frames.pop()
            has_returned = left is frame and not error
            returned = self.number_of(left.returned, RETURN_ROOM) if has_returned else NO_VALUE
            self.entries += (RETURN, returned, 0)
            for slot, value in left.saved:
                if self.held.get(slot, UNBOUND) is not value:
                    self.hold(slot, value)
                    self.note(slot, value, CHANGE)
        self.at(calling_line())

    def hold(self, slot: int, value: object) -> None:
        self.held[slot] = value
        if type(value) in SCALARS or value is UNBOUND:
            self.containers.pop(slot, None)
        else:
            self.containers[slot] = value

    def note_containers(self) -> None:
        for slot, value in self.containers.items():
            self.note(slot, value, CHANGE)

    def note(self, slot: int, whole: object, kind: int) -> None:
        noted = self.noted.setdefault(slot, {})
        if whole is UNBOUND:
            for variable in self.noted.pop(slot):
                self.entries += (CHANGE, variable, NO_VALUE)
            return
        for path, member in [("", whole)] if type(whole) in (int, list) else members(whole):
            if self.keys and f"{slot}{path}" not in self.keys:
                continue
            variable = self.variables.setdefault((slot, path), len(self.variables))
            value = self.number_of(member)
            if kind == BIND or noted.get(variable) != value:
                noted[variable] = value
                self.entries += (kind, variable, value)

    def number_of(self, value: Any, room: int = VARIABLE_ROOM) -> int:
        """Each distinct value is encoded once. Marshalling tells them apart most quickly."""
        try:
            mark = value if type(value) is int else (room, marshal.dumps(plain(value), 2))
        except ValueError:
            mark = repr(Encoder(room).encode(value))
        if mark not in self.value_numbers:
            if isinstance(mark, tuple) and len(mark[1]) > LARGE:
                self.large_bytes += len(mark[1])
            self.value_numbers[mark] = len(self.values)
            self.values.append(Encoder(room).encode(value))
        return self.value_numbers[mark]


def is_listed(value: Any) -> bool:
    """Whether a call's label may show this argument: a number, or a few numbers or pairs."""
    if type(value) not in (list, tuple, set, frozenset):
        return type(value) is int
    return len(value) <= MOST_LISTED and all(
        type(item) is int or (type(item) in (list, tuple) and len(item) == 2) for item in value
    )


def calling_line() -> int:
    """The line that called the function which called a hook, or else that function's own."""
    function = sys._getframe(2)
    caller = function.f_back
    is_own = caller and caller.f_code.co_filename == function.f_code.co_filename
    return (caller if caller and is_own else function).f_lineno or function.f_code.co_firstlineno
