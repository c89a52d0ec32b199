"""The user's indices beside the computed ones, with what each difference costs."""

from collections.abc import Sequence
from enum import StrEnum
from typing import NamedTuple

import numpy as np

from trainer.blackjack.analysis.draws import Floats, Ints
from trainer.blackjack.conventions import Conventions
from trainer.blackjack.engine.cards import Card
from trainer.blackjack.engine.plays import Play
from trainer.blackjack.strategy.chart import UPCARDS, Cell, Chart
from trainer.blackjack.strategy.count_values import FLAT, RAMPED, CountModel, Holding
from trainer.blackjack.strategy.indices import Index, IndexSet, Threshold, count_of
from trainer.blackjack.strategy.key import right_play
from trainer.blackjack.strategy.leaning_shoes import PLAYS
from trainer.blackjack.strategy.trimming import is_offered
from trainer.game.solutions import load_chart
from trainer.progress import Progress, in_parts

# Reprints of one list differ by a true count, and sound lists by two. This many is a mistake.
_FAR = 3
# In units per 100 rounds. A play that is so rare that it costs less cannot be far off in any way that matters.
_LEAST_COST = 0.0005


class Agreement(StrEnum):
    CLOSE = "ok"
    FAR = "far off"
    BACKWARDS = "backwards"
    UNUSED = "not used"

    @property
    def is_wrong(self) -> bool:
        return self in (Agreement.FAR, Agreement.BACKWARDS)


class IndexReview(NamedTuple):
    """One index, with `cell` None for insurance. `cost` is in units per 100 rounds, betting the usual ramp.

    `computed` is None where one of the two plays is better at every count that comes up.
    """

    cell: Cell | None
    yours: Threshold
    plays: tuple[Play, Play]
    computed: Threshold | None
    cost: float
    verdict: Agreement


def review_indices(indices: IndexSet, game: Conventions, progress: Progress | None = None) -> list[IndexReview]:
    """In the set's own order, insurance first."""
    model = CountModel(game.rules, game.system, game.rounding, game.resolution, game.penetration, game.risk_averse)
    chart = load_chart(game.rules)
    # An unbalanced system's running count moves by about half the decks for each true count.
    far = _FAR * game.system.scale * (1 if game.system.is_balanced else max(game.rules.decks / 2, 1))
    insures = indices.insurance and game.rules.offers_insurance(1)
    upcards = [up for up in UPCARDS if any(index.cell.up == up for index in indices.plays) or (insures and up == "A")]
    found: dict[Index | None, IndexReview] = {}
    for up, report in zip(upcards, in_parts(progress, len(upcards)), strict=True):
        holdings = model.holdings(Card(up), report)
        for index in indices.plays:
            if index.cell.up == up and is_offered(index, game.rules):
                lead = _lead(index, indices, chart, holdings, model.counts)
                found[index] = _review(index.cell, index.index, index.plays, lead, model.counts, far)
        if up == "A" and insures and indices.insurance:
            dealt = [each.values[:, PLAYS.index(Play.INSURE)] for each in holdings if len(each.hand.cards) == 2]
            offer = Play.INSURE, Play.DECLINE
            found[None] = _review(None, indices.insurance, offer, np.sum(dealt, axis=0), model.counts, far)
    unused = (IndexReview(index.cell, index.index, index.plays, None, 0.0, Agreement.UNUSED) for index in indices.plays)
    return [*filter(None, [found.get(None)]), *map(found.get, indices.plays, unused)]


def _lead(index: Index, indices: IndexSet, chart: Chart, holdings: Sequence[Holding], counts: Ints) -> Floats:
    """[FLAT or RAMPED, count]: how much more the key wins with this index met than with it not met."""
    others = [each for each in indices.plays if each.cell.up == index.cell.up and each is not index]
    met, unmet = (
        IndexSet.model_construct(plays=(*others, index.model_copy(update={"index": Threshold(int(count))})))
        for count in (counts[0], counts[-1] + 1)
    )
    up, lead = Card(index.cell.up), np.zeros((2, len(counts)))
    for holding in (each for each in holdings if index.cell.row in each.rows):
        for place, count in enumerate(map(count_of, counts.tolist())):
            keys = (right_play(chart, holding.hand, up, holding.legal, each, count) for each in (met, unmet))
            above, below = (holding.values[:, PLAYS.index(key.play), place] for key in keys)
            lead[:, place] += above - below
    return lead


def _review(
    cell: Cell | None, yours: Threshold, plays: tuple[Play, Play], lead: Floats, counts: Ints, far: float
) -> IndexReview:
    if not lead.any():  # Another play, such as surrender, always comes first.
        return IndexReview(cell, yours, plays, None, 0.0, Agreement.UNUSED)
    # [FLAT or RAMPED, place]: what making the first play from each count upward gains. The last place is never.
    from_here = np.pad(lead[:, ::-1].cumsum(axis=1)[:, ::-1], ((0, 0), (0, 1)))
    up_to_here = from_here[:, :1] - from_here
    is_backwards = up_to_here[FLAT].max() > from_here[FLAT].max()
    worth = up_to_here if is_backwards else from_here
    best = int(worth[FLAT].argmax())
    crosses = worth[FLAT, best] > max(worth[FLAT, 0], worth[FLAT, -1])
    computed = Threshold(int(counts[best])) if crosses else None
    cost = max(100 * float(worth[RAMPED, best] - from_here[RAMPED, np.searchsorted(counts, yours.count)]), 0.0)
    if is_backwards and crosses:
        verdict = Agreement.BACKWARDS
    elif cost >= _LEAST_COST and (not computed or abs(computed.count - yours.count) >= far):
        verdict = Agreement.FAR
    else:
        verdict = Agreement.CLOSE
    return IndexReview(cell, yours, plays, computed, cost, verdict)
