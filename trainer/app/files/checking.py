"""Checking any file that a user writes or brings."""

import warnings
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any, NamedTuple

from trainer.app.sheets.naming import open_sheet
from trainer.app.sheets.previews import SheetPreview, preview_index_set, preview_sheet
from trainer.app.sheets.questions import SheetAnswers, Stopped
from trainer.app.user import game_settings
from trainer.blackjack.counting.systems import System
from trainer.errors import CutcardWarning, InputError
from trainer.game.edge import override_cost
from trainer.game.game import Game
from trainer.game.index_files import parse_index_set
from trainer.game.solutions import load_solution
from trainer.game.systems import read_system
from trainer.options import GameChoices
from trainer.practice.catalogue.catalogue import read_lesson
from trainer.practice.lessons.lesson import Lesson
from trainer.progress import Progress
from trainer.settings.model import Settings
from trainer.settings.saved_games import list_games
from trainer.settings.saving import read_settings
from trainer.text.document import is_yaml, read_content
from trainer.text.models import read_yaml
from trainer.text.spellings import fold, format_money


class Checked(NamedTuple):
    """A file as Cutcard understands it. A chart, an index set or a ramp has a `preview`, and any other `remarks`."""

    heading: str
    preview: SheetPreview | None
    remarks: list[str]
    document: dict[str, Any]
    notices: list[str]


def check_file(path: Path, game_name: str, answers: SheetAnswers, progress: Progress | None) -> Checked | Stopped:
    """The user's settings are loaded only if they are needed, since the file may be faulty settings."""
    with warnings.catch_warnings(record=True, action="always", category=CutcardWarning) as caught:
        found = _read(path, game_name, answers, progress)
    notices = list(dict.fromkeys(str(each.message) for each in caught))
    if isinstance(found, Stopped):
        return found
    if isinstance(found, SheetPreview):
        heading = _heading(found.summary, found.document["warnings"])
        return Checked(heading, found, [], found.document, notices)
    summary, remarks, overridden = _describe(found, game_name)
    document = found.model_dump(mode="json", by_alias=True, exclude_none=True, exclude={"id"})
    for game in overridden:
        figures, sentences = _price_overrides(game)
        document["override_costs"] = document.get("override_costs", []) + figures
        remarks += sentences
    return Checked(_heading(summary, notices), None, list(filter(None, remarks)), document, notices)


def _heading(summary: str, warned: Sequence[str]) -> str:
    return f"{'read with warnings' if warned else 'ok'}, {summary}"


def _read(
    path: Path, game_name: str, answers: SheetAnswers, progress: Progress | None
) -> Lesson | System | Settings | SheetPreview | Stopped:
    """A YAML file's sort is told by its keys."""
    name, content = upload = open_sheet(path)
    assert isinstance(content, bytes)
    if not is_yaml(path, content):
        return preview_sheet(upload, game_name, answers, progress)
    keys = set(map(fold, read_content(content, name)[0]))
    if not keys & {"title", "drill"}:
        if "tags" in keys:
            return read_system(path)
        if keys & {"plays", "source"}:
            return preview_index_set(read_yaml(content, name, parse_index_set), game_settings(game_name), progress)
        only_in_settings = set(map(fold, Settings.file_keys())) - {"seats", *map(fold, GameChoices.file_keys())}
        if keys & only_in_settings or keys == {"overrides"} or path.stem == "settings":
            return read_settings(path)
    return read_lesson(path).lesson


def _describe(model: Lesson | System | Settings, game_name: str) -> tuple[str, list[str], list[Game]]:
    """What it is, any remarks on it, and the games whose chart it overrides."""
    if isinstance(model, Settings):
        game = model.game()
        remarks = [game.limits_notice(), *(each.fault for each in list_games(model))]
        return f"settings for {game.describe()}", remarks, [game] if model.overrides else []
    if isinstance(model, Lesson):
        settings = game_settings(game_name)
        overridden = (step.game(settings) for step in model.steps() if step.overrides)
        games = {(game.rules, frozenset(game.overrides.items())): game for game in overridden}
        summary = f"{model.title} ({model.drill}; {'; '.join(model.terms())})"
        return summary, list(_obstacles(model, settings)), list(games.values())
    has_gaps = isinstance(model.starting_count, dict) and len(model.starting_count) < 8
    remark = "With any other number of decks, the count starts where it keeps the nearest one's pivot."
    return f"the {'balanced' if model.is_balanced else 'unbalanced'} system {model.name}", [remark] * has_gaps, []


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
