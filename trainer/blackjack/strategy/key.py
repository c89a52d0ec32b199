"""The answer key: the one function that names the right play."""

from collections.abc import Collection
from dataclasses import dataclass

from trainer.blackjack.counting.count import Count
from trainer.blackjack.engine.cards import TEN, Card
from trainer.blackjack.engine.hands import Hand
from trainer.blackjack.engine.plays import Play, legal_plays
from trainer.blackjack.strategy.chart import Cell, Chart, cell_of, total_row
from trainer.blackjack.strategy.indices import Index, IndexSet

# Surrender outranks a split, a split a double, and all three a stand index.
_PRECEDENCE = (Play.SURRENDER, Play.SPLIT, Play.DOUBLE)


@dataclass(frozen=True, slots=True)
class Key:
    """A play, and the index that decided it, if one did."""

    play: Play
    index: Index | None = None


def right_play(
    chart: Chart,
    hand: Hand,
    up: Card,
    legal: Collection[Play] | None = None,
    indices: IndexSet | None = None,
    count: Count | None = None,
) -> Key:
    """The right one of the `legal` plays, which may also be a round's offer of insurance or early surrender."""
    if legal is None:
        legal = legal_plays(hand, up, chart.rules)
    if Play.DECLINE in legal and Play.SURRENDER in legal:
        key = right_play(chart, hand, up, None, indices, count)
        about_surrender = key.index if key.index and Play.SURRENDER in key.index.plays else None
        return Key(key.play if key.play is Play.SURRENDER else Play.DECLINE, about_surrender)
    if Play.DECLINE in legal:
        wanted = Play.EVEN_MONEY if Play.EVEN_MONEY in legal else Play.INSURE
        return Key(wanted if should_insure(up, indices, count) else Play.DECLINE)
    if indices is None or count is None or hand.total == 21:
        return Key(chart.play(hand, up, legal))
    return _by_count(chart, hand, up, set(legal), indices, count)


def should_insure(up: Card, indices: IndexSet | None, count: Count | None) -> bool:
    """The index is for an ace up. Insuring a ten needs a third of the shoe to be aces, which no count shows."""
    if up.value == TEN or indices is None or count is None or indices.insurance is None:
        return False
    return indices.insurance.is_met(count)


def _by_count(chart: Chart, hand: Hand, up: Card, legal: set[Play], indices: IndexSet, count: Count) -> Key:
    first, total = cells = cell_of(hand, up, legal), Cell(total_row(hand), up.value_rank)
    usable = [index for index in indices.plays if index.cell in cells and legal.issuperset(index.plays)]
    if not usable:
        return Key(chart.play(hand, up, legal))
    candidates = [index for index in usable if index.cell == first] if Play.SPLIT in legal else []
    split_index = next((i for i in candidates if Play.SPLIT in i.plays and Play.SURRENDER not in i.plays), None)
    unless_surrendered = split_index.play(count) if split_index else chart.play(hand, up, legal - {Play.SURRENDER})
    pair_code, total_code = chart.codes[first], chart.codes[total]
    # Where the chart plays an unsplit pair unlike its total (7,7 v T in one deck), the total's indices are not for it.
    plays_apart = Play.SPLIT in legal and "P" not in pair_code.upper() and pair_code != total_code
    if unless_surrendered is not Play.SPLIT and not plays_apart:
        candidates += [index for index in usable if index.cell == total]

    decider = None
    for play in _PRECEDENCE:
        if play not in legal:
            continue
        about = [index for index in candidates if play in index.plays]
        candidates = [index for index in candidates if play not in index.plays]
        if not about:
            if chart.play(hand, up, legal) is play:
                return Key(play, decider)
        elif against := next((index for index in about if index.play(count) is not play), None):
            legal.remove(play)
            decider = against
        else:
            return Key(play, about[0])
    if candidates:
        return Key(candidates[0].play(count), candidates[0])
    # An index that turned a play down also names what to do instead.
    if decider and decider.play(count) in (Play.HIT, Play.STAND) and Play.SURRENDER not in decider.plays:
        return Key(decider.play(count), decider)
    return Key(chart.play(hand, up, legal & {Play.HIT, Play.STAND, Play.SPLIT}), decider)
