"""The list of commands. Each group of them is imported only when one of its commands is called."""

import keyword
from importlib import import_module
from typing import cast

import click

from trainer import __version__
from trainer.app import InputError
from trainer.app.program import PROFILE_HELP, using_profile
from trainer.cli.terminal import run_app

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
        "hand": "cards",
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
        "team": "data",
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


@click.group(cls=_LazyGroup, invoke_without_command=True, context_settings={"help_option_names": ["-h", "--help"]})
@click.version_option(__version__, prog_name="cutcard", message="%(prog)s %(version)s")
@click.option("--profile", metavar="NAME", help=PROFILE_HELP)
@click.pass_context
def cutcard(context: click.Context, profile: str | None) -> None:
    """Cutcard, a blackjack card-counting trainer. With no command, it opens the home screen.

    \b
    Examples:
      cutcard today
      cutcard drill running-count-basics
      cutcard hand "T 6" --up T --rules "6D H17 DAS LS"
    """
    if profile is not None:
        context.with_resource(using_profile(profile))
    if context.invoked_subcommand is None:
        run_app()


def run_command() -> int | None:
    """Run what the arguments ask for, and give its exit status."""
    try:
        return cast(int | None, cutcard.main(prog_name="cutcard", standalone_mode=False))
    except click.ClickException as error:
        raise InputError(error.format_message()) from None
    except click.Abort:
        raise KeyboardInterrupt from None
