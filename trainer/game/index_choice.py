"""Which indices a game uses, and what to tell the user about that choice."""

from collections.abc import Mapping
from dataclasses import replace
from fractions import Fraction
from typing import NamedTuple

from trainer.blackjack.counting.systems import System
from trainer.blackjack.counting.true_count import Resolution, Rounding
from trainer.blackjack.engine.plays import Play
from trainer.blackjack.engine.rules import Rules
from trainer.blackjack.strategy.chart import Cell, plays_of
from trainer.blackjack.strategy.indices import AUTO, COMPUTED, NONE, IndexSet, Threshold
from trainer.blackjack.strategy.trimming import ALL, Never, course_of, is_offered, top_of, without
from trainer.errors import FileError, InputError
from trainer.game.index_files import family_of, index_shelf, load_index_set, paths_named
from trainer.game.solutions import load_chart
from trainer.progress import Progress
from trainer.storage.shelf import is_shipped
from trainer.text.document import YAML_ENDINGS
from trainer.text.spellings import counted

_MOST_NAMED = 3  # Of the cells or files in one notice.


class IndexChoice(NamedTuple):
    """The indices in force, already trimmed, and what the user should be told about them."""

    indices: IndexSet | None
    notice: str = ""

    @property
    def name(self) -> str:
        """In plain words, such as "Computed indices for Zen, never splitting tens, top 10"."""
        return self.indices.name if self.indices else "No index plays"


class IndexTerms(NamedTuple):
    """All that computed indices depend on."""

    rules: Rules
    system: System
    rounding: Rounding
    resolution: Resolution
    penetration: Fraction
    risk_averse: bool

    def computed(self, progress: Progress | None = None) -> IndexSet:
        from trainer.game.generation import generate_indices  # Kept out of start-up.

        conventions = self.rules, self.system, self.rounding, self.resolution
        return generate_indices(*conventions, progress, penetration=self.penetration, risk_averse=self.risk_averse)


def choose_indices(
    name: str,
    terms: IndexTerms,
    *,
    top: int | None,
    never: Never,
    overrides: Mapping[Cell, str],
    progress: Progress | None = None,
) -> IndexChoice:
    if name == NONE:
        return IndexChoice(None)
    notices: list[str] = []
    if name == COMPUTED:
        found: IndexSet | None = terms.computed(progress)
    else:
        found = _automatic(terms, notices) if name == AUTO else _named(name, terms, notices, progress)
    indices = _for_game(found, terms, progress) if found else _in_place_of_one(terms, notices, progress)
    indices = without(indices, replace(never, cells=frozenset()))
    if top is not None:
        offered = sum(is_offered(index, terms.rules) for index in indices.plays)
        if offered < top < ALL and not indices.computed:
            notices.append(f"That set has only {counted(offered, 'play')} here; the index set {COMPUTED} has more.")
        indices = top_of(_ranked(indices, terms, progress) if top < offered else indices, top, terms.rules)
    elif not found:
        indices = course_of(indices)
    # Cells go last, so that leaving one out makes the set smaller and brings in no play that was never chosen.
    indices = without(indices, Never(cells=never.cells))
    notices += [_outranked_overrides(indices, overrides, terms.rules), terms.system.start_notice(terms.rules.decks)]
    return IndexChoice(indices, " ".join(filter(None, notices)))


def automatic_set(terms: IndexTerms) -> IndexSet | None:
    """The set that `auto` takes, or None if it would compute one. This computes nothing."""
    return _automatic(terms, [])


def _automatic(terms: IndexTerms, notices: list[str]) -> IndexSet | None:
    """The set that fits the game, the user's own first. None if there is none, or risk-averse ones are wanted."""
    if terms.risk_averse:
        return None
    paths = index_shelf()
    if lists := [id_ for id_, path in paths.items() if path.suffix.lower() not in YAML_ENDINGS]:
        named = ", ".join(lists[:_MOST_NAMED])
        notices.append(f"A list in your indices folder is used only once you choose it as your index set: {named}.")
    published = ""
    own = {id_: path for id_, path in reversed(paths.items()) if not is_shipped(path)}
    for id_, path in (own | paths).items():
        if id_ in lists:
            continue
        try:
            indices, _ = load_index_set(path, terms.rules, terms.system)
        except FileError as error:
            notices.append(f"An index set was passed over: {error.problems[0]}.")
            continue
        if indices.misfits(terms.rules, terms.system):
            continue
        if not indices.automatic:
            published = family_of(id_) if is_shipped(path) else published
        elif backwards := _looks_backwards(indices):
            notices.append(f"Your index set {id_} was passed over. {backwards}")
        else:
            if not is_shipped(path):
                notices.append(f"Your own index set {id_} ({indices.name}) is in use, because it fits this game.")
            return indices
    game = f"{terms.system.name} at {terms.rules}"
    notices.append(
        f"These indices are computed for {game}; for the published ones, choose the index set {published}."
        if published
        else f"No published index set fits {game}, so these indices are computed for it."
    )
    return None


def _in_place_of_one(terms: IndexTerms, notices: list[str], progress: Progress | None) -> IndexSet:
    """The computed set that `auto` falls back on."""
    indices = terms.computed(progress)
    if terms.system.insure_at is None or not indices.insurance:
        return indices
    notices.append("Insurance is at the system's own published count.")
    return indices.model_copy(update={"insurance": Threshold(terms.system.insure_at)})


def _named(name: str, terms: IndexTerms, notices: list[str], progress: Progress | None) -> IndexSet:
    """A set that the user named is used even where its rules do not fit, but never without a notice."""
    rules, system = terms.rules, terms.system
    family = [load_index_set(path, rules, system, progress) for path in paths_named(name)]
    indices, of_reading = min(family, key=lambda each: len(each[0].misfits(rules, system)))
    misfits = indices.misfits(rules, system)
    misfit = f"{indices.name} does not fit this table: {'; '.join(misfits)}." if misfits else ""
    if indices.system != system.id:
        raise InputError(f"{misfit} Use the index set {AUTO} or {COMPUTED}.")
    notices += [misfit, _looks_backwards(indices), *of_reading]
    if terms.risk_averse and not indices.computed:
        notices.append("Only computed indices can be made risk-averse, so these are used as they stand.")
    return indices


def _for_game(indices: IndexSet, terms: IndexTerms, progress: Progress | None) -> IndexSet:
    if not indices.chart_below:
        return indices
    codes = load_chart(terms.rules, progress).codes
    plays = tuple(index for index in indices.plays if index.at_or_above not in plays_of(codes[index.cell]))
    return indices.model_copy(update={"plays": plays})


def _ranked(indices: IndexSet, terms: IndexTerms, progress: Progress | None) -> IndexSet:
    """A list that is in no order of value takes that of the same plays in the computed set."""
    if indices.ranked:
        return indices
    gains = {index.choice: index.gain or 0 for index in terms.computed(progress).plays}
    plays = sorted(indices.plays, key=lambda index: -gains.get(index.choice, 0))
    return indices.model_copy(update={"plays": tuple(plays)})


def _looks_backwards(indices: IndexSet) -> str:
    cells = [index.cell.describe() for index in indices.plays if index.looks_backwards]
    if not cells:
        return ""
    return f"Its index is backwards for {', '.join(cells[:_MOST_NAMED])}; `cutcard check` on the file gives the cost."


def _outranked_overrides(indices: IndexSet, overrides: Mapping[Cell, str], rules: Rules) -> str:
    """Someone who overrides a cell usually means to play it so at every count, which takes `never`."""
    outranked = [index for index in indices.plays if index.cell in overrides and is_offered(index, rules)]
    if not outranked:
        return ""
    cells = list(dict.fromkeys(index.cell for index in outranked))
    plays = [
        "split tens" if cell.row == "PT" and Play.SPLIT not in plays_of(overrides[cell]) else str(cell)
        for cell in cells
    ]
    return (
        f"An index outranks your override of {', '.join(cell.describe() for cell in cells[:_MOST_NAMED])}. "
        f"To play your way at every count, add this to the setting never: {', '.join(dict.fromkeys(plays))}."
    )
