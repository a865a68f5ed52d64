"""Runs a learner's Python program for the lab.

`worker.ts` calls `prepare` once for a source, and copies the interpreter's memory. It puts that
copy back before each `answer`, so nothing here need undo what a program has done.
"""

import json
from pathlib import Path

from . import library
from .copies import run_copy
from .endings import syntax_ending
from .outline import Outline
from .protocol import Question
from .run import run

QUESTION, REPLY = Path("/lab/question"), Path("/lab/reply")


def asked() -> Question:
    return json.loads(QUESTION.read_bytes())


def reply(value: object) -> None:
    # Half a surrogate pair is not valid JSON text, so it is replaced.
    REPLY.write_bytes(json.dumps(value, ensure_ascii=False).encode(errors="replace"))


def list_imports() -> None:
    """Replies with the modules that the source names."""
    try:
        reply(Outline.of(asked()["source"]).imports)
    except SyntaxError:
        reply([])


def prepare() -> None:
    """Does once what would be the same for every run of the source."""
    try:
        library.load_for(Outline.of(asked()["source"]))
    except SyntaxError:
        return


def answer(most_depth: int) -> None:
    """Describes a program, or runs it or its copies. `most_depth` bounds its recursion limit."""
    question = asked()
    job, copies = question["job"], question["copies"]
    try:
        outline = Outline.of(question["source"])
    except SyntaxError as error:
        return reply({"ending": syntax_ending(error)})
    if not job:
        reply(outline.facts())
    elif copies is None:
        reply(run(outline, job, most_depth))
    else:
        reply([run_copy(outline, splices, job, most_depth) for splices in copies])
