"""Counts a program's work, and stops it at its limits."""

import os
import sys
from collections import deque
from collections.abc import Callable, Iterator
from itertools import chain, compress, count, repeat
from operator import length_hint
from time import monotonic
from types import FrameType
from typing import NoReturn

from .outline import FILENAME
from .protocol import Ending, Job

# How much longer a program runs once its work is spent, to show which loop is still turning.
LAST_TICKS = 2000
# How much work passes between two looks at the real clock.
STRETCH = 512
# A run may take this many seconds, and so much more for each unit of work: 50 times the usual.
GRACE, SECONDS_FOR_WORK = 5, 25e-6
# Opening this device tells the worker that a long run is getting on.
HEARTBEAT = "/dev/heartbeat"


class Halt(BaseException):
    """Ends a run at a limit. If the program catches it, its next loop or call raises it again."""


class Meter:
    """Each tick is one call of an iterator's `__next__`, which costs less than any Python code."""

    last_heard = 0.0

    def __init__(self, job: Job, functions: list[str]) -> None:
        self.job = job
        self.functions = functions
        self.counters = [count(1) for _ in functions]
        self.ending: Ending | None = None
        self.stretch = repeat(True, 0)
        self.granted = 0
        self.began = monotonic()
        self.last_ticks: list[tuple[int, int]] = []
        self.depths: dict[FrameType | None, int] = {None: 0}

    def hooks(self) -> dict[str, Callable[..., object]]:
        """What `count_work` in `program.py` has the program call."""
        fuel = chain.from_iterable(iter(self.next_stretch, None))
        calls = enumerate(self.counters)
        return {
            "__fuel__": fuel.__next__,
            "__spent__": self.spent,
            "__heavy__": self.heavy,
            **{f"__fuel{number}__": compress(fuel, each).__next__ for number, each in calls},
        }

    def work(self) -> int:
        return self.granted - length_hint(self.stretch)

    def calls(self) -> list[dict[str, object]]:
        counts = zip(self.functions, (next(each) - 1 for each in self.counters), strict=True)
        return [{"name": name, "count": times} for name, times in counts if times]

    def spend(self, work: int) -> None:
        """Counts work that the program has done by other means than a loop or a call."""
        self.granted += work
        if self.granted > self.job["mostWork"] + STRETCH:
            self.end_stretch()

    def heavy[T](self, result: T) -> T:
        """A call into NumPy takes as long as several turns of a loop."""
        self.granted += 8
        return result

    def halt(self, kind: str, message: str = "", line: int | None = None) -> NoReturn:
        self.ending = self.ending or {"kind": kind, "line": line or line_now(), "message": message}
        self.end_stretch()
        raise Halt

    def end_stretch(self) -> None:
        self.granted -= length_hint(self.stretch)
        deque(self.stretch, 0)

    def next_stretch(self) -> Iterator[bool]:
        """It must not raise, which would end the fuel's iterator for good."""
        now, left = monotonic(), self.job["mostWork"] - self.granted
        # Watching takes time that is no work of the program's, and has its own limit.
        if now - self.began > GRACE + self.granted * SECONDS_FOR_WORK and not self.job["watch"]:
            self.ending = self.ending or {"kind": "timeout", "line": line_now()}
        if self.ending or left <= 0:
            return repeat(False)
        if now - Meter.last_heard > 1:
            Meter.last_heard = now
            os.close(os.open(HEARTBEAT, os.O_RDONLY))
        self.stretch = repeat(True, min(left, STRETCH))
        self.granted += length_hint(self.stretch)
        return self.stretch

    def spent(self) -> bool:
        if self.ending:
            raise Halt
        frame = sys._getframe(1)
        self.last_ticks.append((self.depth_of(frame), frame.f_lineno))
        most = self.job["mostWork"]
        if len(self.last_ticks) >= min(LAST_TICKS, most // 20) or self.granted > 1.1 * most:
            self.halt("work", line=min(self.last_ticks)[1])
        return True

    def depth_of(self, innermost: FrameType) -> int:
        unknown, frame = [], innermost
        while frame and frame not in self.depths:
            unknown.append(frame)
            frame = frame.f_back
        self.depths.update(zip(reversed(unknown), count(self.depths[frame] + 1)))
        return self.depths[innermost]


def line_now() -> int | None:
    """The line of the program that is running."""
    frame: FrameType | None = sys._getframe()
    while frame and frame.f_code.co_filename != FILENAME:
        frame = frame.f_back
    return frame and frame.f_lineno
