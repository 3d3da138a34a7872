"""The stopwatch. By default it counts processor time, which other work on the machine disturbs less."""

import statistics
import time
from collections.abc import Callable

Clock = Callable[[], float]


def seconds(work: Callable[[], object], clock: Clock = time.process_time) -> float:
    started = clock()
    work()
    return clock() - started


def warm_seconds(work: Callable[[], object], repeats: int, clock: Clock) -> float:
    """The median, after one run that is not timed."""
    work()
    return statistics.median(seconds(work, clock) for _ in range(repeats))
