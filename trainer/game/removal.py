"""Effects of removal. They take ten solves, so a table has them worked out while the user reads."""

from functools import partial

from trainer.background import Lock, meanwhile
from trainer.blackjack.analysis.composition import VALUES, full_shoe, without
from trainer.blackjack.engine.cards import RANKS
from trainer.blackjack.engine.rules import Rules
from trainer.game.solutions import cached, load_solution
from trainer.progress import Progress, in_parts

_effects: dict[Rules, dict[str, float]] = {}
_locks: dict[Rules, Lock] = {}


def removal_effects(rules: Rules, progress: Progress | None = None) -> dict[str, float]:
    """For A to T, the points that a player of the exact cards gains when one leaves the full shoe."""

    def compute() -> dict[str, float]:
        from trainer.blackjack.analysis.values import round_value

        first, *later = in_parts(progress, len(VALUES) + 1)
        edge = load_solution(rules, first).edge.composition_pct
        return {
            RANKS[card - 1]: 100 * round_value(without(full_shoe(rules.decks), [card]), rules, report) + edge
            for card, report in zip(VALUES, later, strict=True)
        }

    with _locks.setdefault(rules, Lock()):
        if rules not in _effects:
            _effects[rules] = cached("removal", rules, compute)
        return dict(_effects[rules])


def start_removal_effects(rules: Rules) -> None:
    """Whoever asks for them meanwhile waits only for what is left."""
    meanwhile(partial(removal_effects, rules))
