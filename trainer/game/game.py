"""The game being practised."""

from collections.abc import Iterable

from trainer.blackjack.conventions import Conventions
from trainer.blackjack.strategy.chart import Chart
from trainer.blackjack.strategy.indices import NONE
from trainer.game.index_choice import IndexChoice, IndexTerms, choose_indices
from trainer.game.solutions import load_chart
from trainer.progress import Progress

_FIRST_RELEASED_FIELDS = frozenset(
    {"rules", "penetration", "burn", "rounding", "resolution", "indices", "ramp", "bet", "limits"}
)
# These change which indices are in force, so whatever depends on `indices` depends on them too.
_INDEX_OPTIONS = ("top_indices", "never", "risk_averse")


class Game(Conventions):
    """The conventions, with the chart and the indices that they call for. Those may be read from files, or solved."""

    def fingerprint(self, fields: Iterable[str]) -> str:
        """Text that is equal for games which agree in these fields. `decks` stands for that one rule.

        Stored passes are found by this text, so it must never change. A field that the first release lacked is
        therefore left out while it has its default.
        """
        tags = " ".join(f"{name}={tag}" for name, tag in sorted(self.system.tags.items()))
        special = {
            "decks": self.rules.token("decks"),
            "limits": self.limits.in_dollars(),
            "system": f"{self.system.id} {tags}",
            "overrides": " ".join(f"{cell}={code}" for cell, code in sorted(self.overrides.items())),
        }
        fields = [field for field in fields if field not in (*_INDEX_OPTIONS, "wong_out_rises")]
        if "wong_out" in fields and self.wong_out is not None:
            fields.append("wong_out_rises")
        if "indices" in fields and self.indices != NONE:
            fields += _INDEX_OPTIONS
        parts = []
        for field in fields:
            if field in special:
                parts.append(special[field])
            elif field in _FIRST_RELEASED_FIELDS:
                parts.append(str(getattr(self, field)))
            elif getattr(self, field) != type(self).model_fields[field].default:
                parts.append(f"{field}={self.ace_weight if field == 'ace_side_count' else getattr(self, field)}")
        return "|".join(parts)

    def as_passed(self) -> "Game":
        """The game that passes and bests are kept under.

        An unbalanced system once had the conventional ramp, and one count to leave at. What was earned then stands.
        """
        if self.system.is_balanced:
            return self
        ramp = self.ramp.conventional_if_usual(self.system, self.rules.decks)
        return self.model_copy(update={"ramp": ramp, "wong_out_rises": False})

    def chart(self, progress: Progress | None = None) -> Chart:
        return load_chart(self.rules, progress).overridden(self.overrides)

    def index_choice(self, progress: Progress | None = None) -> IndexChoice:
        """The one place where the set, `top_indices` and `never` become the indices that every answer follows."""
        return choose_indices(
            self.indices,
            self.index_terms,
            top=self.top_indices,
            never=self.never,
            overrides=self.overrides,
            progress=progress,
        )

    @property
    def index_terms(self) -> IndexTerms:
        return IndexTerms(self.rules, self.system, self.rounding, self.resolution, self.penetration, self.risk_averse)
