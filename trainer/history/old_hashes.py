"""Working out which variant each hash in a history from before format 5 stood for.

A hash cannot be read, only tried against. So each lesson that can be found is hashed as those releases did it, at
each game that the user is known to have had. Nothing that goes into a hash here may ever change.
"""

import hashlib
import json
import sqlite3
from collections import defaultdict
from collections.abc import Callable, Collection, Iterable, Iterator, Mapping, Sequence
from contextlib import suppress
from fractions import Fraction
from functools import cache, cached_property, partial
from itertools import chain, islice, product
from pathlib import Path
from typing import Any, TypeVar

from trainer.blackjack.counting.ramps import Ramp
from trainer.errors import CutcardError
from trainer.game.game import Game
from trainer.history.queries import settings_of, stored_games
from trainer.options import GameChoices
from trainer.practice.catalogue.catalogue import read_lesson
from trainer.practice.lessons.lesson import PRESENTATION, Lesson
from trainer.settings.model import Settings
from trainer.settings.saving import read_settings, settings_path
from trainer.storage.folders import data_folder, reading_from, shipped_folder, yaml_files

_HASHED = {
    "hand-reading": "rules",
    "basic-strategy": "rules overrides",
    "card-values": "system",
    "running-count": "system",
    "countdown": "system",
    "deck-estimation": "decks resolution",
    "true-count": "decks system rounding resolution",
    "betting": "system ramp bet limits rounding resolution ace_side_count",
    "deviations": "rules overrides system indices",
    "table": "rules penetration burn system rounding resolution indices ramp bet limits overrides ace_side_count"
    " wong_out",
    "two-tables": "decks system rounding resolution ramp",
    "quiz": "",
}
_OLD_CHOICES = {*_HASHED["table"].split(), "top_indices", "never", "risk_averse"}
_ASSUMED_PENETRATION = Fraction(3, 4)  # What was hashed for a user who had given none, whatever they were dealt.
_MOST_MIXES = 500  # Of a session's games among a chain's parts.

Choices = TypeVar("Choices", bound=GameChoices)


def variants_by_hash(database: sqlite3.Connection, hashes: Mapping[str, int], folder: Path) -> dict[str, list[str]]:
    """The variants that have each of these hashes, the likeliest first. `hashes` gives a session that holds each.

    `folder` has the files that came with the history. The user's own are tried too.
    """
    search, stored = _Search(hashes, folder), stored_games(database)
    # Settings come first, so that whatever the user sees today is still what they see.
    for path in dict.fromkeys([folder / settings_path().name, settings_path()]):
        search.try_settings(partial(read_settings, path) if path.exists() else Settings.model_construct)
    search.try_games(_games_to_try(database, stored))
    # In a mixed session each part may have had a game of its own, and a part that was left out has none stored.
    query = "SELECT DISTINCT table_id FROM sessions JOIN answers ON session = id WHERE id = ? AND drill = 'chain'"
    played = {tuple(id_ for (id_,) in database.execute(query, [hashes[each]])) for each in search.unmatched}
    for ids in played:
        search.try_mixes([stored[id_] for id_ in ids if id_ in stored])
    for game in _games_to_try(database, {id_: stored[id_] for id_ in chain(*played) if id_ in stored}):
        search.try_settings(partial(settings_of, game))
    return {each: list(variants) for each, variants in search.found.items()}


def _games_to_try(database: sqlite3.Connection, stored: Mapping[int, Game]) -> Iterator[Game]:
    """Newest first."""
    marked = {id_ for (id_,) in database.execute("SELECT id FROM tables WHERE json LIKE '%\"wong_out_rises\"%'")}
    for id_, game in sorted(stored.items(), reverse=True):
        ramps = [game.ramp]
        # The conventional ramp was once an unbalanced system's usual one, and what was earned with it stands.
        if id_ not in marked:
            ramps[:0] = [usual for usual, old in _old_ramps(game).items() if old == game.ramp]
        for ramp, penetration in product(ramps, {game.penetration, _ASSUMED_PENETRATION}):
            yield game.model_copy(update={"ramp": ramp, "penetration": penetration})


def _old_ramps(game: Game) -> dict[Ramp, Ramp]:
    """An unbalanced system's usual ramp, on one box and on two, was hashed as the conventional one."""
    if game.system.is_balanced:
        return {}
    usual, old = (ramp(game.system, game.rules.decks) for ramp in (Ramp.usual, Ramp.conventional))
    return {usual.on_two_boxes(): old.on_two_boxes(), usual: old}


def _dollars(amount: Fraction) -> str:
    dollars, cents = divmod(round(amount * 100), 100)
    return f"${dollars:,}" + (f".{cents:02}" if cents else "")


class _Hashed:
    """A game, and the text that stood for it."""

    def __init__(self, game: Game) -> None:
        self.game = game
        self.text = cache(self._text)

    @cached_property
    def _words(self) -> dict[str, Any]:
        game, system = self.game, self.game.system
        return dict(game) | {
            "decks": f"{game.rules.decks}D",
            "system": " ".join([system.id, *(f"{name}={tag}" for name, tag in sorted(system.tags.items()))]),
            "ramp": _old_ramps(game).get(game.ramp, game.ramp),
            "limits": f"{_dollars(game.limits.minimum)} to {_dollars(game.limits.maximum)}",
            "overrides": " ".join(f"{cell}={code}" for cell, code in sorted(game.overrides.items())),
            "ace_side_count": f"ace_side_count={game.ace_weight}" if game.ace_side_count else None,
            "wong_out": None if game.wong_out is None else f"wong_out={game.wong_out}",
            "top_indices": None if game.top_indices is None else f"top_indices={game.top_indices}",
            "never": f"never={game.never}" if game.never.describe() else None,
            "risk_averse": "risk_averse=True" if game.risk_averse else None,
        }

    def _text(self, drill: str) -> str:
        names = _HASHED[drill].split()
        if "indices" in names and self.game.indices != "none":
            names += ["top_indices", "never", "risk_averse"]
        return "|".join(str(self._words[name]) for name in names if self._words[name] is not None)


def _distinct(games: Iterable[_Hashed], *drills: str) -> Collection[_Hashed]:
    """Less those that make no other variant of these drills."""
    return {(game.game.ramp, *map(game.text, drills)): game for game in games}.values()


def _without_later_choices(choices: Choices) -> Choices:
    return choices.model_copy(update=dict.fromkeys(GameChoices.model_fields.keys() - _OLD_CHOICES))


def _task(lesson: Lesson) -> dict[str, Any]:
    plain = lesson.model_copy(update={"marks": lesson.marks.model_copy(update={"skills": ()})})
    left_out = {*PRESENTATION, "parts", "added_keys", *GameChoices.model_fields}
    task = plain.model_dump(mode="json", exclude=left_out, exclude_defaults=True)
    asks_for_aces = lesson.ace_side_count and lesson.drill in ("running-count", "true-count")
    return task | ({"ace_side_count": True} if asks_for_aces else {})


class _Form:
    """A lesson as it is, or as it was before a key was added."""

    def __init__(self, lesson: Lesson) -> None:
        self.lesson = lesson
        self.drills = [step.drill for step in lesson.steps()]
        self._task, self._tasks = _task(lesson), list(map(_task, lesson.steps()))

    def hash_at(self, games: Sequence[_Hashed]) -> str:
        steps = zip(self.drills, games, self._tasks, strict=True)
        hashed = [[(drill, game.text(drill), task) for drill, game, task in steps], self._task]
        return hashlib.sha256(json.dumps(hashed, sort_keys=True).encode()).hexdigest()[:16]


def _read_forms(shelves: Path) -> Iterator[_Form]:
    """Those of every lesson in a folder, even one that another of its name hides."""
    for path in yaml_files(shelves / "lessons"):
        with suppress(CutcardError):
            lesson = _without_later_choices(read_lesson(path).lesson)
            if all(step.drill in _HASHED for step in lesson.steps()):
                yield from map(_Form, (lesson, *lesson.earlier_forms()))


class _Search:
    def __init__(self, hashes: Collection[str], folder: Path) -> None:
        self.found: dict[str, dict[str, None]] = defaultdict(dict)
        self._hashes = hashes
        self._shipped = list(_read_forms(shipped_folder()))
        self._own: dict[Path, list[_Form]] = {}
        for home in dict.fromkeys([folder, data_folder()]):
            with reading_from(home):
                self._own[home] = list(_read_forms(home))
        self._forms = list(chain(self._shipped, *self._own.values()))

    @property
    def unmatched(self) -> set[str]:
        return set(self._hashes) - self.found.keys()

    def try_settings(self, read: Callable[[], Settings]) -> None:
        """With each folder's lessons, and the systems and index sets that are beside them."""
        for home, own in self._own.items():
            with reading_from(home), suppress(CutcardError):
                settings = _without_later_choices(read())
                for form in self._shipped + own:
                    with suppress(CutcardError):
                        self._try(form, list(map(_Hashed, form.lesson.games(settings))))

    def try_games(self, games: Iterable[Game]) -> None:
        """Each as the game of all of a lesson's parts."""
        distinct = cache(partial(_distinct, list(map(_Hashed, games))))
        for form in self._forms:
            for game in distinct(*form.drills):
                self._try(form, [game] * len(form.drills))

    def try_mixes(self, games: Iterable[Game]) -> None:
        """Shared out among a chain's parts in every way."""
        distinct = cache(partial(_distinct, list(map(_Hashed, games))))
        for form in (form for form in self._forms if len(form.drills) > 1):
            for mix in islice(product(*map(distinct, form.drills)), _MOST_MIXES):
                self._try(form, mix)

    def _try(self, form: _Form, games: Sequence[_Hashed]) -> None:
        if (found := form.hash_at(games)) in self._hashes:
            self.found[found][form.lesson.variant_at([each.game for each in games])] = None
