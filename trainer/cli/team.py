"""Setting the profiles' results side by side."""

import click

from trainer.cli.options import completing, json_option
from trainer.cli.output import grid, look, show, show_json, warn
from trainer.coach.team import Candidate, read_team
from trainer.practice.catalogue.catalogue import find_lesson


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
    entry = find_lesson(lesson)
    candidates, problems = read_team(entry)
    warn("\n".join(problems))
    if as_json:
        show_json(list(map(_document, candidates)))
    elif not candidates:
        show(f"No profile has taken {entry.id} yet. Start one with `cutcard --profile NAME drill {entry.id}`.")
    else:
        rows = (
            (
                each.profile,
                look().verdict(each.best.passed, each.best.outcome),
                f"{each.best.correct}/{each.best.out_of}",
                str(each.tries),
                f"{each.best.started:%Y-%m-%d}",
            )
            for each in candidates
        )
        flags = [f"! {each.profile} had {words}" for each in candidates for words in each.differences]
        show(entry.lesson.title, grid(["Profile", "Best", ">Right", ">Tries", "Day"], rows), "")
        show(*flags or ["All had the same conditions."])


def _document(candidate: Candidate) -> dict[str, object]:
    best = candidate.best
    return {
        "profile": candidate.profile,
        "passed": best.passed,
        "asked": best.asked,
        "correct": best.correct,
        "out_of": best.out_of,
        "tries": candidate.tries,
        "differences": candidate.differences,
    }
