"""What a program can import, and what it has without importing."""

import builtins
import sys
from contextlib import suppress
from importlib import import_module
from types import ModuleType
from typing import Any, NoReturn

from .meter import Meter, line_now
from .outline import Outline
from .protocol import Ending

# LeetCode imports these for every `class Solution`. Later names take the place of earlier ones.
LEETCODE = """
from string import *
from re import *
from datetime import *
from collections import *
from heapq import *
from bisect import *
from copy import *
from math import *
from random import *
from itertools import *
from functools import *
from operator import *
from io import *
from sys import maxsize, setrecursionlimit
from json import *
from typing import *
import string, re, datetime, collections, heapq, bisect, copy, math, random
import itertools, functools, operator, io, sys, json
"""

# These can be imported, but nothing in them works in a browser.
UNUSABLE = {"asyncio", "multiprocessing", "subprocess", "socket", "webbrowser"}

# The names that the prepared program has without importing them.
given_names: dict[str, Any] = {}


def load_for(outline: Outline) -> None:
    """Importing a module means compiling it, which takes longer than most runs."""
    given_names.clear()
    exec(LEETCODE if outline.is_leetcode() else "from typing import List", given_names)
    wanted = [name for name in outline.imports if name.partition(".")[0] not in UNUSABLE]
    if outline.uses_numpy and ("random" in outline.source or "import *" in outline.source):
        # NumPy would import it on first use, too late for it to be seeded.
        wanted.append("numpy.random")
    for name in wanted:
        with suppress(Exception):
            import_module(name)


class Importer:
    """A program may not need every module that it imports, such as one for drawing."""

    def __init__(self, outline: Outline, meter: Meter) -> None:
        self.guarded_lines = outline.guarded_lines
        self.meter = meter
        # The first missing module of which the program has taken a member.
        self.missed: Ending | None = None

    def __call__(
        self,
        name: str,
        global_names: Any = None,
        local_names: Any = None,
        members: Any = (),
        level: int = 0,
    ) -> ModuleType:
        try:
            if level or name.partition(".")[0] in UNUSABLE:
                raise ModuleNotFoundError(f"No module named {name!r}", name="." * level + name)
            return builtins.__import__(name, global_names, local_names, members, level)
        except ModuleNotFoundError as error:
            if "*" in (members or ()) or sys._getframe(1).f_lineno in self.guarded_lines:
                raise
            return MissingModule(error.name or name, self)


class MissingModule(ModuleType):
    """Stands in for a module, and for all its members, until one of them is used."""

    def __init__(self, name: str, importer: Importer) -> None:
        super().__init__(name)
        self._importer = importer

    def __getattr__(self, name: str) -> MissingModule:
        if name.startswith("__"):
            raise AttributeError(name)
        ending: Ending = {"kind": "module", "line": line_now(), "message": self.__name__}
        self._importer.missed = self._importer.missed or ending
        return self

    def __call__(self, *_: object, **__: object) -> NoReturn:
        self._importer.meter.halt("module", self.__name__)

    __bool__ = __str__ = __format__ = __iter__ = __getitem__ = __call__  # type: ignore[assignment]
