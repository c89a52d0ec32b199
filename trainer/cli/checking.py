"""Checking any file that a user writes or brings."""

import warnings
from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path
from typing import Any

import click
from rich.console import RenderableType

from trainer.blackjack.counting.systems import System
from trainer.cli.options import game_option, json_option
from trainer.cli.output import look, progress_bar, show, show_json, warn
from trainer.cli.sheet_flags import given_answers, sheet_flags
from trainer.cli.sheets import read_settled
from trainer.display.imports import describe_import, draw_reading, review_warnings
from trainer.errors import CutcardWarning, FileError, InputError, Problem
from trainer.game.edge import override_cost
from trainer.game.game import Game
from trainer.game.solutions import load_solution
from trainer.importing.checking import describe_file, read_yaml_file
from trainer.importing.strategy.charts import Comparison
from trainer.importing.strategy.imports import Imported, ImportedRamp, Reading, ReviewedIndices, read_import
from trainer.practice.lessons.lesson import Lesson
from trainer.settings.model import Settings
from trainer.settings.saved_games import list_games, with_game
from trainer.settings.saving import load_settings
from trainer.storage.reading import read_limited
from trainer.storage.shelf import read_once
from trainer.text.document import is_yaml
from trainer.text.spellings import format_money

_Report = tuple[dict[str, Any], list[RenderableType]]


@click.command()
@click.argument("files", nargs=-1, required=True, type=click.Path(path_type=Path))
@game_option
@sheet_flags(hidden=False)
@json_option
def check(files: tuple[Path, ...], game: str | None, as_json: bool) -> None:
    """Check a lesson, system, chart, index set, ramp or settings.

    Shows each file as Cutcard understands it. A chart, overrides and indices are priced against the best play.

    \b
    Examples:
      cutcard check my-lesson.yaml
      cutcard check my-indices.csv
    """

    def settings() -> Settings:
        """Loaded only when needed, since the file that is being checked may be faulty settings."""
        return with_game(load_settings(), game) if game else load_settings()

    if len(files) > 1 and given_answers().given:
        raise InputError("a flag that names a line or a column is for one sheet; check the files one at a time")
    read = []
    problems: list[Problem] = []
    for path in files:
        try:
            with warnings.catch_warnings(record=True, action="always", category=CutcardWarning) as caught:
                found = _read_any(path, settings)
            read.append((path, found, list(dict.fromkeys(str(each.message) for each in caught))))
        except FileError as error:
            problems += error.problems
    if problems:
        raise FileError(problems)
    documents = []
    for path, found, doubts in read:
        warn("\n".join(doubts))
        if isinstance(found, Lesson | System | Settings):
            document, remarks = _report_model(found, settings() if isinstance(found, Lesson) else None)
            heading = f"{'read with warnings' if doubts else 'ok'}, {describe_file(found)}"
        else:
            document, remarks = import_document(found), draw_reading(found, settings().game(), look())
            heading = f"{'read with warnings' if document['warnings'] else 'ok'}, {describe_import(found.found)}"
        documents.append(document)
        if not as_json:
            click.echo(f"{path}: {heading}")
            show(*remarks)
    if as_json:
        show_json(documents)


def _read_any(path: Path, settings: Callable[[], Settings]) -> Lesson | System | Settings | Reading:
    if not is_yaml(path, content := read_once(read_limited, path)):
        return read_settled(path, partial(read_import, settings()))[0]
    with progress_bar("Checking") as progress:
        return read_yaml_file(path, content, settings, progress)


def import_document(reading: Reading) -> dict[str, Any]:
    document = _found_document(reading.found)
    if account := reading.account:
        document["columns"] = {column.name: column.role for column in account.columns}
        document["passed_over"] = sorted(account.passed_over)
    return document | {"changes": list(reading.changes)}


def _found_document(imported: Imported) -> dict[str, Any]:
    match imported:
        case ImportedRamp(game=game):
            notices = [notice] if (notice := game.limits_notice()) else []
            return game.model_dump(mode="json", include={"ramp", "bet"}) | {"warnings": notices}
        case ReviewedIndices():
            compared = [
                {
                    "row": each.cell.row if each.cell else "insurance",
                    "up": each.cell.up if each.cell else "A",
                    "yours": each.yours.to_json(),
                    "computed": each.computed.to_json() if each.computed else None,
                    "cost": each.cost,
                    "verdict": each.verdict,
                }
                for each in imported.reviews
            ]
            document = imported.indices.model_dump(mode="json", exclude_none=True)
            return document | {"compared": compared, "warnings": review_warnings(imported), "notes": imported.notes}
    return _comparison_document(imported)


def _comparison_document(comparison: Comparison) -> dict[str, Any]:
    differences = [
        {"row": each.cell.row, "up": each.cell.up, "yours": each.yours, "best": each.best, "cost": each.cost}
        for each in comparison.differences
    ]
    return {
        "rules": comparison.best.rules,
        "cells_read": len(comparison.written.codes),
        "differences": differences,
        "cost": comparison.cost,
        "warnings": [],
    }


def _report_model(model: Lesson | System | Settings, settings: Settings | None) -> _Report:
    document = model.model_dump(mode="json", by_alias=True, exclude_none=True, exclude={"id"})
    remarks: list[str] = []
    games: list[Game] = []
    if isinstance(model, Settings):
        games = [model.game()] if model.overrides else []
        remarks += [model.game().limits_notice(), *(each.fault for each in list_games(model))]
    elif isinstance(model, Lesson) and settings:
        overridden = (step.game(settings) for step in model.steps() if step.overrides)
        games = list({game.fingerprint(["rules", "overrides"]): game for game in overridden}.values())
        remarks += _obstacles(model, settings)
    elif isinstance(model, System) and isinstance(model.starting_count, dict) and len(model.starting_count) < 8:
        remarks.append("With any other number of decks, the count starts where it keeps the nearest one's pivot.")
    for game in games:
        figures, sentences = _price_overrides(game)
        document["override_costs"] = document.get("override_costs", []) + figures
        remarks += sentences
    return document, [f"  {remark}" for remark in remarks if remark]


def _obstacles(lesson: Lesson, settings: Settings) -> Iterator[str]:
    """What would stop a well-formed lesson in this user's game."""
    for step in lesson.steps():
        game = step.game(settings)
        if reason := step.unsuitable(game):
            yield reason
        elif step.drill == "deviations":
            try:
                yield step.prepare(game, None)
            except InputError as error:
                yield f"It cannot start at your table. {error}"


def _price_overrides(game: Game) -> tuple[list[dict[str, Any]], list[str]]:
    solution, bet = load_solution(game.rules), float(game.bet)
    figures, sentences = [], []
    for cell in game.overrides:
        code = game.chart().codes[cell]
        cost, computed = override_cost(solution, cell, code), solution.chart.codes[cell]
        figures.append({"cell": str(cell), "chart": computed, "override": code, **cost._asdict()})
        price = (
            f"costs {format_money(cost.per_time * bet)} each time, and {cost.per_100_rounds * bet * 100:.1f} cents "
            f"per 100 hands of {format_money(game.bet)}"
        )
        instead = "is the chart's own play" if code == computed else f"for the chart's {computed} {price}"
        sentences.append(f"{cell}: {code} {instead}.")
    example = "split tens" if any(cell.row == "PT" for cell in game.overrides) else next(iter(game.overrides))
    outranked = f"Where a count is in play, a cell's index outranks its override, unless you set never: {example}."
    return figures, [*sentences, outranked]


def check_own_chart(path: Path, choices: Any, *, adopt: bool, drill: bool, as_json: bool) -> None:
    from functools import partial

    from trainer.app.user import settings_for
    from trainer.cli.options import chosen_game
    from trainer.cli.output import warn
    from trainer.cli.sheets import accepted, read_settled
    from trainer.cli.terminal import run_app
    from trainer.display.imports import draw_reading
    from trainer.importing.strategy.charts import Comparison
    from trainer.importing.strategy.imports import differences_lesson, import_chart, override_values
    from trainer.settings.saved_games import change_game

    settings, name = settings_for(choices), choices.get("game")
    game = settings.game()
    if adopt and game.rules != (own := chosen_game({"game": name}).rules):
        raise InputError(f"these differences are from the chart for {game.rules}, and your game's rules are {own}")
    read = partial(import_chart, settings)
    reading = accepted(path, read, game) if adopt else read_settled(path, read)[0]
    comparison = reading.found
    assert isinstance(comparison, Comparison)
    if drill:
        lesson = differences_lesson(comparison)
        run_app(lambda app: app.start_lesson(lesson))
    if adopt:
        change_game(name or "", **override_values(comparison, game))
        reading.remember_roles()
        warn("Your chart is now the answer key. `cutcard settings overrides default` undoes this.")
    if as_json:
        show_json(import_document(reading))
    elif not adopt:
        show(*draw_reading(reading, game, look()))
        if comparison.differences:
            show("\nAdd --drill to learn the best plays, or --adopt to be graded by your own.")
