"""The `cutcard` program: how it starts, and how its errors end it. `commands.py` lists what it can do."""

import atexit
import gc
import io
import os
import sys
import warnings
from collections.abc import Iterator
from contextlib import contextmanager

from trainer.app import CutcardError, CutcardWarning, FileError, InputError
from trainer.app.program import describe_fault, open_program
from trainer.cli.ending import exit_now
from trainer.collector import pause_collecting

COMPLETION_VARIABLE = "_CUTCARD_COMPLETE"


def main() -> None:
    pause_collecting()
    # The solver's products are small, so further threads only spin, and take the core that the screen needs.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    os.environ.setdefault("PYDANTIC_DISABLE_PLUGINS", "1")  # Looking for them reads every installed package.
    atexit.register(gc.freeze)  # Or Python searches everything for garbage before it gives the prompt back.
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(encoding="utf-8", errors="replace")
    try:
        if sys.stdout is None:
            raise InputError("there is nowhere to print, since standard output is closed")
        open_program()
        with _telling_warnings():
            status = _run()
        sys.stdout.flush()
    except FileError as error:
        status = _fail(str(error))
    except CutcardError as error:
        status = _fail(f"cutcard: {error}")
    except KeyboardInterrupt:
        exit_now(130)
    except BrokenPipeError:
        # Python flushes again as it exits, and would complain then.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        status = 1
    except OSError as error:
        status = _fail(f"cutcard: {describe_fault(error)}")
        sys.stdout = io.StringIO()  # It may be the one that failed.
    sys.exit(status)


def _run() -> int | None:
    if sys.argv[1:] or COMPLETION_VARIABLE in os.environ:
        from trainer.cli.commands import run_command

        return run_command()
    # With nothing to parse, the home screen need not wait for the parser to load.
    from trainer.cli.terminal import run_app

    run_app()
    return 0


@contextmanager
def _telling_warnings() -> Iterator[None]:
    """Each is told once, as a plain line. The app puts its own way of telling in place of this."""
    with warnings.catch_warnings(action="default", category=CutcardWarning):
        warnings.showwarning = lambda message, *_: _say(f"cutcard: {message}")
        yield


def _say(message: str) -> None:
    import click

    click.echo(message, err=True)


def _fail(message: str) -> int:
    _say(message)
    return 2
