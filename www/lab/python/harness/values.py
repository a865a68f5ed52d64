"""Turns Python's values into the plain ones that the lab reads."""

from collections import deque
from collections.abc import Iterator, Mapping, Sequence, Set
from itertools import islice
from typing import Any

MOST_ITEMS = 1000
MOST_DEPTH = 6
# How many characters of a value are shown.
MOST_SHOWN = 200
BRACKETS = {list: "[]", tuple: "()", set: "{}", frozenset: "{}"}


def plain(value: Any) -> Any:
    """One of NumPy's arrays as lists, or one of its numbers as Python's. Anything else as it is."""
    if type(value).__module__ != "numpy" or not hasattr(value, "tolist"):
        return value
    return value.tolist() if value.size <= MOST_ITEMS**2 else None


def fields_of(value: object) -> dict[str, Any] | None:
    """The attributes of an object of the program's own, or the entries of a dict used as one."""
    if isinstance(value, dict):
        is_record = value and all(isinstance(key, str) and key.isidentifier() for key in value)
        return value if is_record else None
    owner = value if isinstance(value, type) else type(value)
    if owner.__module__ != "__main__" or isinstance(value, Sequence):
        return None
    slots = {name: getattr(value, name, None) for name in getattr(owner, "__slots__", ())}
    fields = {**vars(owner), **slots, **getattr(value, "__dict__", {})}
    return {k: v for k, v in fields.items() if not k.endswith("__") and not hasattr(v, "__get__")}


def members(value: object, path: str = "") -> Iterator[tuple[str, Any]]:
    """A value, or else its fields and theirs, each with a path such as `.board`."""
    fields = fields_of(value) if path.count(".") < 2 else None
    if fields is None:
        yield path, value
        return
    for name, member in islice(fields.items(), 32):
        yield from members(member, f"{path}.{name}")


class Encoder:
    """Gives None for whatever is left once `room` values have been encoded."""

    def __init__(self, room: int) -> None:
        self.room = room

    def encode(self, value: object, depth: int = 0) -> object:
        self.room -= 1
        if self.room < 0 or depth > MOST_DEPTH:
            return None
        match value := plain(value):
            case None | bool():
                return value
            case int() | float():
                return int(value) if abs(value) < 1 << 53 and value == int(value) else None
            case str():
                self.room -= min(len(value), 100_000) // 100
                return value[:100_000]
            case list() if len(value) <= MOST_ITEMS:
                return self.each(value, depth)
            case Mapping():
                pairs = self.each(list(islice(value.items(), MOST_ITEMS)), depth - 1)
                # A pair for which there was no room has become None.
                return {"map": [pair for pair in pairs if pair]}
            case Set() | Sequence():
                items = self.each(list(islice(value, MOST_ITEMS)), depth)
                if len(value) > MOST_ITEMS:
                    return {"long": [len(value), items]}
                return {"set": items} if isinstance(value, Set) else items
        fields = fields_of(value)
        return self.encode(fields, depth) if fields else None

    def each(self, items: list[Any], depth: int) -> list[object]:
        if len(items) <= self.room and depth < MOST_DEPTH and all(map(is_small, items)):
            self.room -= len(items)
            return list(items)
        return [self.encode(item, depth + 1) for item in items]


def is_small(item: object) -> bool:
    return type(item) is int and -1 << 30 < item < 1 << 30


def text_of(value: object) -> str:
    """Much as `repr` has it, but cut short, and without running a `__repr__` of the program's."""
    text = ""
    for piece in pieces_of(value, 0):
        text += piece
        if len(text) > MOST_SHOWN:
            return text[:MOST_SHOWN] + "…"
    return text


def pieces_of(value: Any, depth: int) -> Iterator[str]:
    value = plain(value)
    kind = type(value)
    if isinstance(value, int) and abs(value) >> 1000:
        yield "…"
    elif isinstance(value, int | float | str | range | BaseException | None):
        yield repr(value)
    elif depth > MOST_DEPTH:
        yield "…"
    elif isinstance(value, dict):
        pairs = ((f"{text_of(key)}: ", each) for key, each in value.items())
        yield from listed("{", pairs, "}", depth)
    elif isinstance(value, list | tuple | set | frozenset | deque):
        opening, closing = BRACKETS.get(kind) or (f"{kind.__name__}([", "])")
        if not value and closing == "}":
            opening, closing = "set(", ")"
        closing = ",)" if kind is tuple and len(value) == 1 else closing
        yield from listed(opening, (("", each) for each in value), closing, depth)
    elif (fields := fields_of(value)) is not None:
        named = ((f"{name}=", each) for name, each in fields.items())
        yield from listed(f"{kind.__name__}(", named, ")", depth)
    else:
        yield f"<{kind.__name__}>"


def listed(
    opening: str, items: Iterator[tuple[str, object]], closing: str, depth: int
) -> Iterator[str]:
    yield opening
    for place, (label, item) in enumerate(items):
        yield ", " * bool(place) + label
        yield from pieces_of(item, depth + 1)
    yield closing
