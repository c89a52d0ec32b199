"""The `cutcard` command. Each group of commands is imported only when one of them is called."""

import atexit
import gc
import io
import keyword
import os
import sys
import warnings
from collections.abc import Iterator
from contextlib import contextmanager
from importlib import import_module

import click

from trainer import __version__
from trainer.cli.ending import exit_now
from trainer.collector import pause_collecting, resume_collecting
from trainer.errors import CutcardError, CutcardWarning, FileError, InputError
from trainer.files.folders import PROFILE_VARIABLE, parse_profile

# Heading in --help -> command -> its module in this package. The function has the command's name, and an underscore
# after a keyword.
GROUPS = {
    "Practice": {
        "today": "today",
        "drill": "practice",
        "plan": "learning",
        "web": "web",
        "lessons": "content",
        "worksheet": "practice",
        "scores": "scores",
        "report": "report",
    },
    "Your game": {
        "settings": "games",
        "games": "games",
        "chart": "strategy",
        "indices": "indices",
        "sim": "simulation",
        "ledger": "ledger",
    },
    "Look-ups": {
        "hand": "strategy",
        "edge": "strategy",
        "count": "cards",
        "deal": "cards",
        "systems": "content",
        "glossary": "learning",
    },
    "Your own files": {
        "check": "checking",
        "new": "content",
        "schema": "content",
    },
    "Your data and shell": {
        "export": "scores",
        "backup": "data",
        "restore": "data",
        "import": "data",
        "delete": "data",
        "profiles": "data",
        "team": "team",
        "completion": "completion",
    },
}
COMMANDS = {command: module for group in GROUPS.values() for command, module in group.items()}


class _LazyGroup(click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(COMMANDS)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in COMMANDS:
            return None
        function = f"{cmd_name}_" if keyword.iskeyword(cmd_name) else cmd_name
        command: click.Command = getattr(import_module(f"trainer.cli.{COMMANDS[cmd_name]}"), function)
        return command

    def format_commands(self, ctx: click.Context, formatter: click.HelpFormatter) -> None:
        width = max(map(len, COMMANDS))
        for heading, names in GROUPS.items():
            commands = {name: command for name in names if (command := self.get_command(ctx, name))}
            limit = formatter.width - width - 4
            with formatter.section(heading):
                formatter.write_dl(
                    [(name.ljust(width), each.get_short_help_str(limit)) for name, each in commands.items()]
                )


@contextmanager
def _using_profile(name: str) -> Iterator[None]:
    before = os.environ.get(PROFILE_VARIABLE, "")
    os.environ[PROFILE_VARIABLE] = name
    try:
        yield
    finally:
        os.environ[PROFILE_VARIABLE] = before


@click.group(cls=_LazyGroup, invoke_without_command=True, context_settings={"help_option_names": ["-h", "--help"]})
@click.version_option(__version__, prog_name="cutcard", message="%(prog)s %(version)s")
@click.option("--profile", metavar="NAME", help=f"Use this person's settings and history. Also {PROFILE_VARIABLE}.")
@click.pass_context
def cutcard(context: click.Context, profile: str | None) -> None:
    """Cutcard, a blackjack card-counting trainer. With no command, it opens the home screen.

    \b
    Examples:
      cutcard today
      cutcard drill running-count-basics
      cutcard hand "T 6" --up T --rules "6D H17 DAS LS"
    """
    if context.invoked_subcommand is not None:
        resume_collecting()
    if profile is not None:
        context.with_resource(_using_profile(parse_profile(profile)))
    if context.invoked_subcommand is None:
        from trainer.cli.terminal import run_app

        run_app()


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
        with _telling_warnings():
            status = cutcard.main(prog_name="cutcard", standalone_mode=False)
        sys.stdout.flush()
    except FileError as error:
        status = _fail(str(error))
    except CutcardError as error:
        status = _fail(f"cutcard: {error}")
    except click.ClickException as error:
        status = _fail(f"cutcard: {error.format_message()}")
    except (click.Abort, KeyboardInterrupt):
        exit_now(130)
    except BrokenPipeError:
        # Python flushes again as it exits, and would complain then.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        status = 1
    except OSError as error:
        status = _fail(f"cutcard: {error.strerror}")
        sys.stdout = io.StringIO()  # It may be the one that failed.
    sys.exit(status)


@contextmanager
def _telling_warnings() -> Iterator[None]:
    """Each is told once, as a plain line. The app puts its own way of telling in place of this."""
    with warnings.catch_warnings(action="default", category=CutcardWarning):
        warnings.showwarning = lambda message, *_: click.echo(f"cutcard: {message}", err=True)
        yield


def _fail(message: str) -> int:
    click.echo(message, err=True)
    return 2
