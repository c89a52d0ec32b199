"""The simple slips that would turn the right running count into the one given."""

from collections.abc import Iterator
from fractions import Fraction
from functools import cached_property
from itertools import accumulate, pairwise

from trainer.blackjack.counting.systems import System
from trainer.blackjack.engine.cards import Card
from trainer.blackjack.strategy.chart import describe_rank
from trainer.practice.lessons.scenes import Record
from trainer.text.spellings import format_count


class Run(Record):
    """The cards between two checkpoints. `carried` is the last shoe's count, if a shuffle came just before."""

    system: System
    start: Fraction
    cards: tuple[Card, ...]
    carried: Fraction | None = None

    @cached_property
    def tags(self) -> tuple[Fraction, ...]:
        return tuple(map(self.system.tag, self.cards))


class Slip(Record):
    """`error` is what it adds to the count, and `places` the cards at which it could have happened."""

    words: str
    error: Fraction
    places: tuple[int, ...] = ()


def mistaggings(system: System) -> Iterator[tuple[str, Fraction, Fraction]]:
    """(rank, its tag, a tag that it might be given instead): its opposite, none, or a neighbour's."""
    tags = list(system.tag_groups())
    for rank in "23456789TA":
        for tag in sorted({system.tag(Card(rank, suit)) for suit in "hs"}):
            place = tags.index(tag)
            for wrong in sorted({-tag, Fraction(0), *tags[max(place - 1, 0) : place + 2]} - {tag}):
                yield rank, tag, wrong


def name_mistagging(system: System, rank: str, tag: Fraction, wrong: Fraction) -> str:
    red, black = (system.tag(Card(rank, suit)) for suit in "hs")
    colour = "" if red == black else "red " if tag == red else "black "
    return f"{colour}{'aces' if rank == 'A' else describe_rank(rank) + 's'} as {format_count(wrong)}"


def lost_signs(run: Run) -> Iterator[Slip]:
    """The count passes to the other side of zero, and the counter keeps its size but not its sign."""
    counts = list(accumulate(run.tags, initial=run.start))
    signs = [count.numerator for count in counts]  # Fractions are slow to compare.
    for place, (before, after) in enumerate(pairwise(signs)):
        if after < 0 <= before or (after > 0 >= before and min(signs[: place + 1]) < 0):
            yield Slip("the sign lost when crossing zero", -2 * counts[place + 1], (place,))
    if counts[-1] < 0:
        yield Slip("the minus sign left off the answer", -2 * counts[-1])


def no_restart(run: Run) -> Iterator[Slip]:
    if run.carried is not None and run.carried != run.start:
        yield Slip(f"no restart at the shuffle (the count was {format_count(run.carried)})", run.carried - run.start)


def slips_giving(run: Run, error: Fraction) -> list[Slip]:
    """Every simple slip that gives exactly this error, the most telling first."""
    tags = run.tags
    whole_rank = []
    for rank, tag, wrong in mistaggings(run.system):
        places = tuple(n for n, card in enumerate(run.cards) if card.value_rank == rank and tags[n] == tag)
        if len(places) > (wrong == 0):  # One card given no tag is a skipped card, which is listed below.
            words = f"counting {name_mistagging(run.system, rank, tag, wrong)}"
            whole_rank.append(Slip(words, (wrong - tag) * len(places), places))
    one_card = [
        Slip(f"a {format_count(tag)} card {what}", tag * times, tuple(n for n, t in enumerate(tags) if t == tag))
        for tag in sorted(set(tags) - {0})
        for what, times in (("skipped", -1), ("counted twice", 1))
    ]
    merged: dict[str, tuple[int, ...]] = {}
    whole_rank.sort(key=lambda slip: -len(slip.places))
    for slip in (*no_restart(run), *lost_signs(run), *one_card, *whole_rank):
        if slip.error == error:
            merged[slip.words] = merged.get(slip.words, ()) + slip.places
    return [Slip(words, error, places) for words, places in merged.items()]
