"""Runs an edited copy of a program, whose numbers and functions a job names by the original's."""

import ast
from collections.abc import Callable

from .endings import syntax_ending
from .outline import FILENAME, Outline, number_nodes, value_of
from .program import resize
from .protocol import Job, Outcome, Splice
from .run import run_tree

type Number = ast.Constant | ast.List


def run_copy(outline: Outline, splices: list[Splice], job: Job, most_depth: int) -> Outcome:
    text, line_of = edited(outline.source.encode(), splices)
    try:
        tree = ast.parse(text.decode(errors="replace"), FILENAME)
        numbers = number_nodes(tree) if job["numbers"] else []
        sizes = {}
        for index, offset in sorted(job["numbers"]):
            old = outline.numbers[index]
            among = those(outline.numbers, value_of(old), old.lineno).index(old)
            # A number that the edit has taken away is left out.
            for new in those(numbers, value_of(old), line_of(old.lineno))[among : among + 1]:
                sizes[new] = job["size"] + offset
        resize(sizes)
        return run_tree(outline, tree, job, most_depth)
    except SyntaxError as error:
        return {"ending": syntax_ending(error)}


def those(numbers: list[Number], value: int, line: int) -> list[Number]:
    alike = (each for each in numbers if each.lineno == line and value_of(each) == value)
    return sorted(alike, key=lambda each: each.col_offset)


def edited(source: bytes, splices: list[Splice]) -> tuple[bytes, Callable[[int], int]]:
    """A copy's text, and the line in it to which each line of the source has moved."""
    text, shifts = source, []
    for splice in sorted(splices, key=lambda each: each["start"])[::-1]:
        start, end, new = splice["start"], splice["end"], splice["text"].encode()
        text = text[:start] + new + text[end:]
        # The line on which a splice ends moves only if the splice leaves all its code alone.
        touches_code = bool(source[:end].rpartition(b"\n")[2].strip())
        first_moved = source.count(b"\n", 0, end) + 1 + touches_code
        shifts.append((first_moved, new.count(b"\n") - source.count(b"\n", start, end)))
    return text, lambda line: line + sum(by for first, by in shifts if line >= first)
