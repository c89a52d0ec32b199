"""Reporting how far slow work has got, from 0 to 1. A report may raise, which stops the work."""

from collections.abc import Callable

Progress = Callable[[float], None]


def part_of(progress: Progress | None, start: float, end: float) -> Progress:
    """For one step of a job, which takes the job's bar from `start` to `end`."""

    def report(share: float) -> None:
        if progress:
            progress(start + share * (end - start) if share < 1 else end)

    return report


def in_parts(progress: Progress | None, steps: int) -> list[Progress]:
    """One for each step of a job, with equal shares of the job's bar."""
    return [part_of(progress, step / steps, (step + 1) / steps) for step in range(steps)]
