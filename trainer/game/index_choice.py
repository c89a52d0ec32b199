"""Which indices a game uses, and what to tell the user about that choice."""

from dataclasses import replace
from typing import NamedTuple

from trainer.blackjack.conventions import Conventions
from trainer.blackjack.engine.plays import Play
from trainer.blackjack.strategy.chart import plays_of
from trainer.blackjack.strategy.indices import AUTO, COMPUTED, NONE, IndexSet, Threshold
from trainer.blackjack.strategy.trimming import ALL, Never, course_of, is_offered, top_of, without
from trainer.errors import FileError, InputError
from trainer.game.generation import generate_indices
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


def choose_indices(game: Conventions, progress: Progress | None = None) -> IndexChoice:
    name, top, never = game.indices, game.top_indices, game.never
    if name == NONE:
        return IndexChoice(None)
    notices: list[str] = []
    if name == AUTO:
        found = _automatic(game, notices)
    else:
        found = generate_indices(game, progress) if name == COMPUTED else _named(name, game, notices, progress)
    indices = found or generate_indices(game, progress)
    if not found and indices.insurance and game.system.insure_at is not None:
        notices.append("Insurance is at the system's own published count.")
        indices = indices.model_copy(update={"insurance": Threshold(game.system.insure_at)})
    if indices.chart_below:
        codes = load_chart(game.rules, progress).codes
        plays = tuple(index for index in indices.plays if index.at_or_above not in plays_of(codes[index.cell]))
        indices = indices.model_copy(update={"plays": plays})
    indices = without(indices, replace(never, cells=frozenset()))
    if top is not None:
        offered = sum(is_offered(index, game.rules) for index in indices.plays)
        if offered < top < ALL and not indices.computed:
            notices.append(f"That set has only {counted(offered, 'play')} here; the index set {COMPUTED} has more.")
        indices = top_of(_ranked(indices, game, progress) if top < offered else indices, top, game.rules)
    elif not found:
        indices = course_of(indices)
    # Cells go last, so that leaving one out makes the set smaller and brings in no play that was never chosen.
    indices = without(indices, Never(cells=never.cells))
    notices += [_outranked_overrides(indices, game), game.system.start_notice(game.rules.decks)]
    return IndexChoice(indices, " ".join(filter(None, notices)))


def automatic_set(game: Conventions) -> IndexSet | None:
    """The set that `auto` takes, or None if it would compute one. This computes nothing."""
    return _automatic(game, [])


def _automatic(game: Conventions, notices: list[str]) -> IndexSet | None:
    """The set that fits the game, the user's own first. None if there is none, or risk-averse ones are wanted."""
    if game.risk_averse:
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
            indices, _ = load_index_set(path, game.rules, game.system)
        except FileError as error:
            notices.append(f"An index set was passed over: {error.problems[0]}.")
            continue
        if indices.misfits(game.rules, game.system):
            continue
        if not indices.automatic:
            published = family_of(id_) if is_shipped(path) else published
        elif backwards := _looks_backwards(indices):
            notices.append(f"Your index set {id_} was passed over. {backwards}")
        else:
            if not is_shipped(path):
                notices.append(f"Your own index set {id_} ({indices.name}) is in use, because it fits this game.")
            return indices
    table = f"{game.system.name} at {game.rules}"
    notices.append(
        f"These indices are computed for {table}; for the published ones, choose the index set {published}."
        if published
        else f"No published index set fits {table}, so these indices are computed for it."
    )
    return None


def _named(name: str, game: Conventions, notices: list[str], progress: Progress | None) -> IndexSet:
    """A set that the user named is used even where its rules do not fit, but never without a notice."""
    rules, system = game.rules, game.system
    family = [load_index_set(path, rules, system, progress) for path in paths_named(name)]
    indices, of_reading = min(family, key=lambda each: len(each[0].misfits(rules, system)))
    misfits = indices.misfits(rules, system)
    misfit = f"{indices.name} does not fit this table: {'; '.join(misfits)}." if misfits else ""
    if indices.system != system.id:
        raise InputError(f"{misfit} Use the index set {AUTO} or {COMPUTED}.")
    notices += [misfit, _looks_backwards(indices), *of_reading]
    if game.risk_averse and not indices.computed:
        notices.append("Only computed indices can be made risk-averse, so these are used as they stand.")
    return indices


def _ranked(indices: IndexSet, game: Conventions, progress: Progress | None) -> IndexSet:
    """A list that is in no order of value takes that of the same plays in the computed set."""
    if indices.ranked:
        return indices
    gains = {index.choice: index.gain or 0 for index in generate_indices(game, progress).plays}
    plays = sorted(indices.plays, key=lambda index: -gains.get(index.choice, 0))
    return indices.model_copy(update={"plays": tuple(plays)})


def _looks_backwards(indices: IndexSet) -> str:
    cells = [index.cell.describe() for index in indices.plays if index.looks_backwards]
    if not cells:
        return ""
    return f"Its index is backwards for {', '.join(cells[:_MOST_NAMED])}; `cutcard check` on the file gives the cost."


def _outranked_overrides(indices: IndexSet, game: Conventions) -> str:
    """Someone who overrides a cell usually means to play it so at every count, which takes `never`."""
    outranked = [index for index in indices.plays if index.cell in game.overrides and is_offered(index, game.rules)]
    if not outranked:
        return ""
    cells = list(dict.fromkeys(index.cell for index in outranked))
    plays = [
        "split tens" if cell.row == "PT" and Play.SPLIT not in plays_of(game.overrides[cell]) else str(cell)
        for cell in cells
    ]
    return (
        f"An index outranks your override of {', '.join(cell.describe() for cell in cells[:_MOST_NAMED])}. "
        f"To play your way at every count, add this to the setting never: {', '.join(dict.fromkeys(plays))}."
    )
