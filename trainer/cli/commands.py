"""The list of commands. Each group of them is imported only when one of its commands is called."""

import keyword
from importlib import import_module

import click

from trainer import __version__
from trainer.app.program import PROFILE_HELP, using_profile
from trainer.cli.terminal import run_app

GROUPS = {
    "Practice": ("today", "drill", "plan", "web", "site", "lessons", "worksheet", "scores", "report"),
    "Your game": ("settings", "games", "chart", "indices", "sim", "bets", "cover", "bankroll", "ledger"),
    "Look-ups": ("hand", "edge", "count", "deal", "systems", "glossary"),
    "Your own files": ("check", "new", "schema"),
    "Your data and shell": ("export", "backup", "restore", "import", "delete", "profiles", "team", "completion"),
}
# The commands in each module of this package. A function has its command's name, and an underscore after a keyword.
_MODULES = {
    "practice": ("today", "drill", "worksheet"),
    "learning": ("plan", "bankroll", "lessons", "glossary", "new", "schema"),
    "web": ("web", "site"),
    "scores": ("scores", "export"),
    "simulation": ("sim",),
    "bets": ("bets", "cover"),
    "report": ("report",),
    "games": ("settings", "games"),
    "strategy": ("chart", "indices", "edge", "systems"),
    "ledger": ("ledger",),
    "cards": ("hand", "count", "deal"),
    "checking": ("check",),
    "data": ("backup", "restore", "import", "delete", "profiles", "team"),
    "completion": ("completion",),
}
COMMANDS = {command: module for module, commands in _MODULES.items() for command in commands}


class _LazyGroup(click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return [name for names in GROUPS.values() for name in names]

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in COMMANDS:
            return None
        function = f"{cmd_name}_" if keyword.iskeyword(cmd_name) else cmd_name
        command: click.Command = getattr(import_module(f"trainer.cli.{COMMANDS[cmd_name]}"), function)
        return command

    def format_commands(self, ctx: click.Context, formatter: click.HelpFormatter) -> None:
        width = max(map(len, COMMANDS))
        limit = formatter.width - width - 4
        for heading, names in GROUPS.items():
            commands = {name: command for name in names if (command := self.get_command(ctx, name))}
            rows = [(name.ljust(width), each.get_short_help_str(limit)) for name, each in commands.items()]
            with formatter.section(heading):
                formatter.write_dl(rows)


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
