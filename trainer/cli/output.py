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


def look() -> Look:
    return Look.chosen()


def console(*, stderr: bool = False) -> Console:
    return Console(stderr=stderr, markup=False, emoji=False, highlight=False)


def show(*things: RenderableType, stderr: bool = False) -> None:
    screen = console(stderr=stderr)
    for thing in things:
        screen.print(thing)


def show_parts(*parts: Part, stderr: bool = False) -> None:
    colours = look()
    show(*(draw_part(part, colours) for part in parts), stderr=stderr)


def show_output(output: Output, as_json: bool = False) -> None:
    warn(*output.notices)
    if as_json:
        show_json(output.document)
    else:
        show_parts(*output.parts)


def warn(*messages: str) -> None:
    for message in filter(None, messages):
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
