"""Printing for people and for scripts."""

import json
from collections.abc import Iterator
from contextlib import contextmanager
from fractions import Fraction
from typing import Any

import click
from rich.console import Console, RenderableType
from rich.progress import Progress as ProgressBar

from trainer.app import Progress
from trainer.app.output import Output, Part
from trainer.app.spelling import json_number
from trainer.display.look import Look
from trainer.display.output import draw_part
from trainer.display.tables import grid as grid


def console() -> Console:
    return Console(markup=False, emoji=False, highlight=False)


def look() -> Look:
    return Look.chosen()


def show(*things: RenderableType) -> None:
    screen = console()
    for thing in things:
        screen.print(thing)


def show_parts(*parts: Part) -> None:
    colours = look()
    show(*(draw_part(part, colours) for part in parts))


def show_output(output: Output, as_json: bool = False) -> None:
    for notice in output.notices:
        warn(notice)
    if as_json:
        show_json(output.document)
    else:
        show_parts(*output.parts)


def warn(message: str) -> None:
    if message:
        click.echo(message, err=True)


def show_json(document: Any) -> None:
    def plain(value: Any) -> Any:
        return json_number(value) if isinstance(value, Fraction) else str(value)

    click.echo(json.dumps(document, indent=2, default=plain, allow_nan=False))


@contextmanager
def progress_bar(label: str) -> Iterator[Progress]:
    """Shown on a terminal's stderr once there is progress to report, and gone afterwards."""
    errors = Console(stderr=True)
    bar = ProgressBar(console=errors, transient=True, disable=not errors.is_terminal)
    task = bar.add_task(label, total=1)

    def report(done: float) -> None:
        bar.start()
        bar.update(task, completed=done)

    try:
        yield report
    finally:
        if bar.live.is_started:
            bar.stop()
