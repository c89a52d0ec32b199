"""The game being practised."""

from collections.abc import Collection
from typing import Any

from trainer.blackjack.conventions import Conventions
from trainer.blackjack.strategy.chart import Chart
from trainer.blackjack.strategy.indices import NONE
from trainer.game.index_choice import IndexChoice, choose_indices
from trainer.game.plain_data import plain_data, plain_fields
from trainer.game.solutions import load_chart
from trainer.progress import Progress

# These change which indices are in force, so whatever depends on `indices` depends on them too.
_INDEX_OPTIONS = ("top_indices", "never", "risk_averse")


class Game(Conventions):
    """The conventions, with the chart and the indices that they call for. Those may be read from files, or solved."""

    def variant(self, fields: Collection[str]) -> dict[str, Any]:
        """These fields as plain data, which is equal for games that agree in them. `decks` stands for that one rule."""
        names = [name for name in fields if name not in ("decks", "system", *_INDEX_OPTIONS)]
        if "indices" in fields and self.indices != NONE:
            names += _INDEX_OPTIONS
        variant = plain_fields(self, names)
        if "decks" in fields:
            variant["decks"] = self.rules.decks
        if "system" in fields:
            tags = {name: plain_data(tag) for name, tag in sorted(self.system.tags.items())}
            variant["system"] = {"id": self.system.id, "tags": tags}
        if "ace_side_count" in variant:
            variant["ace_weight"] = self.ace_weight
        return variant

    def chart(self, progress: Progress | None = None) -> Chart:
        return load_chart(self.rules, progress).overridden(self.overrides)

    def index_choice(self, progress: Progress | None = None) -> IndexChoice:
        """The one place where the set, `top_indices` and `never` become the indices that every answer follows."""
        return choose_indices(self, progress)
