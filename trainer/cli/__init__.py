"""The `cutcard` program: how it starts, and how its errors end it. `commands.py` lists what it can do."""

import io
import os
import sys
import warnings

import click

from trainer.app import CutcardError, CutcardWarning, FileError, InputError
from trainer.app.program import cause_of, open_program
from trainer.cli.commands import cutcard


def main() -> None:
    # The solver's products are small, so further threads only spin, and take the core that the screen needs.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    os.environ.setdefault("PYDANTIC_DISABLE_PLUGINS", "1")  # Looking for them reads every installed package.
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(encoding="utf-8", errors="replace")
    try:
        if sys.stdout is None:
            raise InputError("there is nowhere to print, since standard output is closed")
        open_program()
        # Each warning is told once, as a plain line. The screens put their own way of telling in place of this.
        with warnings.catch_warnings(action="default", category=CutcardWarning):
            warnings.showwarning = lambda message, *_: click.echo(f"cutcard: {message}", err=True)
            status = cutcard.main(prog_name="cutcard", standalone_mode=False)
        sys.stdout.flush()
    except FileError as error:
        status = _fail(str(error))
    except CutcardError as error:
        status = _fail(f"cutcard: {error}")
    except click.ClickException as error:
        status = _fail(f"cutcard: {error.format_message()}")
    except (KeyboardInterrupt, click.Abort):
        status = 130
    except BrokenPipeError:
        # Python flushes again as it exits, and would complain then.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        status = 1
    except OSError as error:
        status = _fail(f"cutcard: {cause_of(error)}")
        sys.stdout = io.StringIO()  # It may be the one that failed.
    sys.exit(status)


def _fail(message: str) -> int:
    click.echo(message, err=True)
    return 2
