"""Shell completion."""

import click
from click.shell_completion import get_completion_class

from trainer.cli.commands import cutcard
from trainer.cli.options import command


@command('eval "$(cutcard completion bash)"', "cutcard completion fish | source")
@click.argument("shell", type=click.Choice(["bash", "zsh", "fish"]))
def completion(shell: str) -> None:
    """Print the script that gives a shell tab completion."""
    script = get_completion_class(shell)
    assert script  # Click has all three.
    click.echo(script(cutcard, {}, "cutcard", "_CUTCARD_COMPLETE").source())
