"""The `cutcard` command. Each group of commands is imported only when one of them is called."""

import io
import os
import sys
from importlib import import_module

import click

from trainer import __version__
from trainer.errors import CutcardError, FileError

# Command -> its module in this package. The function has the command's name.
COMMANDS = {
    "drill": "practice",
    "worksheet": "practice",
    "lessons": "content",
    "check": "content",
    "new": "content",
    "schema": "content",
    "systems": "content",
    "scores": "scores",
    "count": "cards",
    "deal": "cards",
    "chart": "strategy",
    "hand": "strategy",
    "edge": "strategy",
    "indices": "strategy",
    "sim": "simulation",
    "report": "simulation",
    "completion": "completion",
}


class _LazyGroup(click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(COMMANDS)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in COMMANDS:
            return None
        command: click.Command = getattr(import_module(f"trainer.cli.{COMMANDS[cmd_name]}"), cmd_name.replace("-", "_"))
        return command


@click.group(cls=_LazyGroup, invoke_without_command=True, context_settings={"help_option_names": ["-h", "--help"]})
@click.version_option(__version__, prog_name="cutcard", message="%(prog)s %(version)s")
@click.pass_context
def cutcard(context: click.Context) -> None:
    """Cutcard, a blackjack card-counting trainer. With no command, it opens the home screen.

    \b
    Examples:
      cutcard drill running-count-basics
      cutcard hand "T 6" --up T --rules "6D H17 DAS LS"
    """
    if context.invoked_subcommand is None:
        from trainer.cli.terminal import run_app

        run_app()


def main() -> None:
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(encoding="utf-8", errors="replace")
    try:
        status = cutcard.main(prog_name="cutcard", standalone_mode=False)
        sys.stdout.flush()
    except FileError as error:
        status = _fail(str(error))
    except CutcardError as error:
        status = _fail(f"cutcard: {error}")
    except click.ClickException as error:
        status = _fail(f"cutcard: {error.format_message()}")
    except (click.Abort, KeyboardInterrupt):
        status = 130
    except BrokenPipeError:
        # Python flushes again as it exits, and would complain then.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        status = 1
    sys.exit(status)


def _fail(message: str) -> int:
    click.echo(message, err=True)
    return 2
