"""Every profile's result at one lesson, with any difference in the conditions that they had."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace

from trainer.errors import StorageError
from trainer.game.game import Game
from trainer.history.database import open_history
from trainer.history.filters import Filter
from trainer.history.queries import session_results
from trainer.history.sessions import StoredSession, list_sessions
from trainer.practice.catalogue.catalogue import LessonFile
from trainer.storage.folders import history_path, profile_folder, profile_names


@dataclass(frozen=True)
class Candidate:
    """`best` is their best test of `tries`. Learning is no try."""

    profile: str
    best: StoredSession
    tries: int
    conventions: Mapping[str, str]
    differences: Sequence[str] = ()


def _conventions(game: Game, fields: Sequence[str]) -> dict[str, str]:
    values = game.model_dump(mode="json") | {
        "decks": game.rules.decks,
        "system": f"{game.system.name} ({game.system.describe_tags()})",
        "overrides": " ".join(f"{cell}={code}" for cell, code in sorted(game.overrides.items())),
    }
    return {field.replace("_", " "): str(values[field] or "none") for field in fields}


def _candidate(profile: str, entry: LessonFile) -> Candidate | None:
    if not (path := profile_folder(profile) / history_path().name).is_file():
        return None
    with open_history(path) as database:
        tests = [each for each in list_sessions(database, Filter(lesson=entry.id)) if each.variant]
        if not tests:
            return None
        best = max(tests, key=lambda session: (session.finished, session.merit))
        results = session_results(database, best.id)
    fields = list(dict.fromkeys(field for step in entry.lesson.steps() for field in step.depends_on))
    return Candidate(profile, best, len(tests), _conventions(results[0].game, fields) if results else {})


def _differences(candidate: Candidate, team: Sequence[Candidate]) -> list[str]:
    """Against what most of the team had. With no majority, everyone differs."""

    def is_odd(own: str, everyone: Sequence[str]) -> bool:
        return any(value != own and count >= everyone.count(own) for value, count in Counter(everyone).items())

    differences = []
    for name, own in candidate.conventions.items():
        everyone = [each.conventions.get(name, own) for each in team]
        if is_odd(own, everyone):
            differences.append(f"{name}: {own}, against {' or '.join(sorted(set(everyone) - {own}))}")
    alike = [each.best.variant for each in team if each.conventions == candidate.conventions]
    return [*differences, "another version of the lesson"] if is_odd(candidate.best.variant, alike) else differences


def read_team(entry: LessonFile) -> tuple[list[Candidate], list[str]]:
    """Those who have taken the lesson, and what is wrong with any history that could not be read."""
    team: list[Candidate] = []
    problems = []
    for profile in profile_names():
        try:
            team += filter(None, [_candidate(profile, entry)])
        except StorageError as error:
            problems.append(f"{profile} is left out: {error}")
    return [replace(candidate, differences=_differences(candidate, team)) for candidate in team], problems
