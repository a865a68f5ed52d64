"""What a program finds around it: its streams, a clock, a seed and an empty folder.

Importing this puts them in place of the real ones, before any other module can take hold of those.
"""

import _thread
import builtins
import datetime
import io
import os
import random
import shutil
import sys
import time
from collections.abc import Callable
from typing import Any, NoReturn, Self

from .meter import Meter
from .protocol import Job
from .streams import Sink, Source, as_text

# The clock moves with the program's work, so it reads the same on every computer.
SECONDS_FOR_WORK = 3e-7
# When every run starts, in seconds since 1970, but for its seed.
EPOCH = 1_767_225_600
MOST_ERRORS = 100_000
# How often a program may be told that its input has ended before it is taken to be stuck.
MOST_ENDS = 3
# Under these seeds, which are the defaults, a program's own seed gives what it does elsewhere.
PLAIN_SEEDS = (0, 1)
FOLDER = "/home/learner"
STANDARD_FILES: dict[object, int] = {"/dev/stdin": 0, "/dev/stdout": 1, "/dev/stderr": 2}

real_open, real_read, real_write = open, os.read, os.write
real_seed, set_recursion_limit = random.Random.seed, sys.setrecursionlimit


class Surroundings:
    """Those of one run."""

    def __init__(self, job: Job, meter: Meter, most_depth: int) -> None:
        self.job = job
        self.meter = meter
        self.most_depth = most_depth
        self.source = Source(job["input"])
        self.input = io.BufferedReader(self.source)
        self.output = Sink(1, job["mostOutput"], meter)
        self.errors = Sink(2, MOST_ERRORS, meter)
        self.files = (self.input, self.output, self.errors)
        # Held here, as a wrapper closes its stream once nothing refers to it.
        self.texts: list[Any] = [as_text(each) for each in self.files]
        self.ends_of_input = 0
        self.waited = 0.0
        self.work_at_last_reading = -2
        self.seeds_drawn = 0
        self.has_own_chance = False

    def __enter__(self) -> Self:
        global current
        current = self
        sys.stdin, sys.stdout, sys.stderr = self.texts
        sys.__stdin__, sys.__stdout__, sys.__stderr__ = self.texts  # type: ignore[misc]
        sys.argv = ["program.py", *self.job["arguments"]]
        real_seed(random._inst, self.job["seed"])  # type: ignore[attr-defined]
        if numpy_random := sys.modules.get("numpy.random"):
            numpy_random.seed(self.job["seed"])
        self.chance_at_start = state_of_chance()
        self.limit_recursion(1000)
        os.chdir(FOLDER)
        for name in os.listdir():
            (shutil.rmtree if os.path.isdir(name) else os.remove)(name)
        return self

    def __exit__(self, *_: object) -> None:
        set_recursion_limit(1000)
        self.flush()

    def flush(self) -> None:
        """What Python does as it exits, for a program that has made a wrapper of its own."""
        for stream in (sys.stdout, sys.stderr, *self.texts[3:]):
            try:
                stream.flush()
            except ValueError, AttributeError:
                continue

    def is_random(self) -> bool:
        return self.has_own_chance or state_of_chance() != self.chance_at_start

    def limit_recursion(self, limit: int) -> None:
        """The harness's own calls are not counted against the program."""
        set_recursion_limit(min(limit, self.most_depth) + 10)

    def read_line(self, prompt: object = "") -> str:
        """`input`. Its prompt is left out, as on a terminal that is no line of the output."""
        if line := sys.stdin.readline():
            return line.removesuffix("\n")
        self.ends_of_input += 1
        if self.ends_of_input > MOST_ENDS:
            self.meter.halt("input")
        raise EOFError("EOF when reading a line")

    def open(self, file: Any, mode: str = "r", *more: Any, **named: Any) -> Any:
        number = STANDARD_FILES.get(file, file)
        if number not in (0, 1, 2):
            return real_open(file, mode, *more, **named)
        self.texts.append(self.files[number] if "b" in mode else as_text(self.files[number]))
        return self.texts[-1]

    def sleep(self, seconds: float) -> None:
        """No real time passes."""
        self.waited += seconds

    def read_clock(self) -> float:
        """Seconds since the run began. A program that only reads the clock is waiting on it."""
        work = self.meter.work()
        self.waited += 1e-3 if work - self.work_at_last_reading <= 1 else 1e-6
        self.work_at_last_reading = work
        return self.waited + work * SECONDS_FOR_WORK

    def read_date(self) -> float:
        return EPOCH + self.job["seed"] / 1000 + self.read_clock()

    def seed_for(self, given: Any) -> Any:
        """A search that fixes its own seed still gets other chances under the lab's other seeds."""
        self.has_own_chance = True
        if given is None:
            self.seeds_drawn += 1
            return f"{self.job['seed']} drawn {self.seeds_drawn}"
        return given if self.job["seed"] in PLAIN_SEEDS else f"{self.job['seed']} {given}"


def state_of_chance() -> object:
    numpy_random = sys.modules.get("numpy.random")
    keys, place = numpy_random.get_state()[1:3] if numpy_random else (b"", 0)
    return random.getstate(), bytes(keys), place


def seed(self: random.Random, a: Any = None, version: int = 2) -> None:
    real_seed(self, current.seed_for(a), version)


def lacking(feature: str) -> Callable[..., NoReturn]:
    return lambda *_, **__: current.meter.halt("unsupported", feature)


class DateTime(datetime.datetime):
    @classmethod
    def now(cls, tz: datetime.tzinfo | None = None) -> Self:
        return cls.fromtimestamp(current.read_date(), tz)


def replace(owner: object, **members: object) -> None:
    for name, member in members.items():
        setattr(owner, name, member)


def replace_clock(name: str, read: Callable[[], float]) -> None:
    replace(time, **{name: read, f"{name}_ns": lambda: int(read() * 1e9)})


def install() -> None:
    os.makedirs(FOLDER, exist_ok=True)
    replace_clock("time", lambda: current.read_date())
    for name in ("perf_counter", "monotonic", "process_time", "thread_time"):
        replace_clock(name, lambda: current.read_clock())
    replace(time, sleep=lambda seconds: current.sleep(seconds))
    replace(datetime, datetime=DateTime)

    urandom = lambda size: random.Random().randbytes(size)  # noqa: E731
    replace(random.Random, seed=seed)
    replace(random, seed=random._inst.seed, _urandom=urandom)  # type: ignore[attr-defined]

    replace(builtins, exit=sys.exit, quit=sys.exit)
    replace(builtins, input=lambda prompt="": current.read_line(prompt))
    replace(builtins, open=lambda file, *more, **named: current.open(file, *more, **named))
    replace(io, open=builtins.open)
    replace(sys, setrecursionlimit=lambda limit: current.limit_recursion(limit))
    replace(
        os,
        urandom=urandom,
        read=lambda file, size: real_read(file, size) if file else current.input.read(size or -1),
        write=lambda file, data: (
            current.files[file].write(data) if file in (1, 2) else real_write(file, data)
        ),
        # Programs call this to clear the screen, or to pause.
        system=lambda _: 0,
        _exit=lambda _: current.meter.halt("finished"),
        fork=lacking("os.fork"),
    )
    threads = lacking("threading")
    replace(_thread, start_new_thread=threads, start_joinable_thread=threads)
    replace(_thread, stack_size=lambda _=0: 0)
    if threading := sys.modules.get("threading"):
        replace(threading, _start_joinable_thread=threads, stack_size=_thread.stack_size)


# Modules read the clock and draw seeds as they are imported, before any run.
IDLE = Job(
    size=0,
    seed=0,
    numbers=[],
    input="",
    arguments=[],
    call=None,
    watch=None,
    mostWork=0,
    mostOutput=0,
)
current = Surroundings(IDLE, Meter(IDLE, []), 1000)
install()
