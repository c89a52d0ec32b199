"""Setting the profiles' results side by side."""

import click

from trainer.app.data import team_results
from trainer.cli.options import completing, json_option
from trainer.cli.output import show_output


@click.command()
@click.argument("lesson", shell_complete=completing("lessons"))
@json_option
def team(lesson: str, as_json: bool) -> None:
    """Compare the profiles' best results at a lesson.

    Any difference in their conventions is flagged. A lesson with `fixed: yes` has none.

    \b
    Example:
      cutcard team team-test-out
    """
    show_output(team_results(lesson), as_json)
