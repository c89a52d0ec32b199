"""Index sets: the counts at which a play departs from the chart."""

from fractions import Fraction
from typing import Annotated, Any, Self

from pydantic import Field, model_validator

from trainer.blackjack.counting.count import Count
from trainer.blackjack.counting.systems import System
from trainer.blackjack.engine.plays import LETTERS, PLAY_BY_LETTER, Play
from trainer.blackjack.engine.rules import RULE_GROUPS, Rules, rule_terms
from trainer.blackjack.strategy.chart import HARD_ROWS, PAIR_ROWS, Cell
from trainer.blackjack.strategy.entries import find_entry
from trainer.blackjack.strategy.thresholds import Side, parse_sided
from trainer.blackjack.strategy.thresholds import Threshold as Threshold
from trainer.errors import InputError
from trainer.text.models import Flag, Line, Model, Number, fault_at, spelt
from trainer.text.spellings import fold, parse_name

MAX_INDICES = 1000


def _parse_play(text: str) -> Play:
    entry = find_entry(text)
    return PLAY_BY_LETTER[entry[0]] if entry else parse_name(text, LETTERS, "play")


def _parse_insurance(text: str) -> Threshold:
    threshold, side = parse_sided(text)
    if side is Side.BELOW and not threshold.sign:
        raise InputError("insurance is taken at high counts, so write the count from which to take it, as in +3")
    return threshold


def parse_fit(text: str) -> str:
    """Unlike a game's rules, these may name several of one group, such as 6D 8D."""
    return " ".join(term.token for term in rule_terms(text))


# Indices for an ordinary game are badly wrong without a hole card or with early surrender.
_UNLESS_NAMED = {"hole_card": ["PEEK", "OBO"], "surrender": ["NS", "LS"]}

CellField = Annotated[Cell, spelt(Cell.parse, str, keep=Cell)]
AUTO, COMPUTED, NONE = "auto", "computed", "none"
_Threshold = Annotated[Threshold, spelt(Threshold.parse, Threshold.to_json, keep=Threshold)]
_Play = Annotated[Play, spelt(_parse_play, str)]


class Index(Model):
    cell: CellField
    index: _Threshold
    at_or_above: _Play
    below: _Play
    gain: Number | None = Field(None, description="What knowing this play is worth, for ranking.")

    @model_validator(mode="before")
    @classmethod
    def _take_fallback(cls, data: Any) -> Any:
        """An entry such as Ds, "double, or else stand", names the play below the index too."""
        given = {fold(key): value for key, value in data.items()} if isinstance(data, dict) else {}
        entry = find_entry(str(given.get("atorabove"))) or ""
        return {**data, "below": entry[1]} if len(entry) == 2 and "below" not in given else data

    @model_validator(mode="after")
    def _check(self) -> Self:
        if self.at_or_above is self.below:
            raise fault_at("below", f"both sides of the index say {self.below}")
        if Play.SPLIT in self.plays and self.cell.row not in PAIR_ROWS:
            raise fault_at("cell", f"{self.cell.describe()} is not a pair, so it cannot be split")
        return self

    @property
    def plays(self) -> tuple[Play, Play]:
        return self.at_or_above, self.below

    @property
    def choice(self) -> tuple[Cell, frozenset[Play]]:
        """What the index decides. A set has one index for each."""
        return self.cell, frozenset(self.plays)

    @property
    def looks_backwards(self) -> bool:
        """Whether it does at high counts what only low ones call for. This takes no solving, and errs toward no."""
        if self.cell.row in HARD_ROWS:
            return self.at_or_above is Play.HIT and self.below in (Play.STAND, Play.DOUBLE)
        return self.cell.row == "PT" and self.below is Play.SPLIT

    def play(self, count: Count) -> Play:
        return self.at_or_above if self.index.is_met(count) else self.below

    def describe(self) -> str:
        if self.index.sign:
            side = "above 0" if self.index.sign == "+" else "of 0 or more"
            return f"{self.at_or_above} at a running count {side}, otherwise {self.below}"
        return f"{self.at_or_above} at {self.index} or more, otherwise {self.below}"


class IndexSet(Model):
    name: Line
    source: Line = Field(description="Who published these indices, or how they were made.")
    system: Line
    rules: Annotated[str, spelt(parse_fit, joins_lists=True)] = Field(
        description="The tables that it fits: 4D 6D 8D H17 is any four-, six- or eight-deck game that hits soft 17."
    )
    computed: Flag = False
    automatic: Flag = Field(True, description="Whether the index set auto may choose it for a table that it fits.")
    ranked: Flag = Field(True, description="Whether the plays are in order of value.")
    chart_below: Flag = Field(False, description="Leave out an index wherever the chart already makes its play.")
    insurance: Annotated[Threshold, spelt(_parse_insurance, Threshold.to_json, keep=Threshold)] | None = None
    plays: tuple[Index, ...] = Field((), max_length=MAX_INDICES, description="The most valuable first.")

    @model_validator(mode="before")
    @classmethod
    def _read_listing(cls, data: Any) -> Any:
        """What `indices --json` prints is a set too."""
        rows = data.get("indices") if isinstance(data, dict) else None
        if not isinstance(rows, list) or not all(isinstance(row, dict) for row in rows):
            return data
        plays = [
            {"cell": f"{row.get('row')} v {row.get('up')}"} | {k: v for k, v in row.items() if k not in ("row", "up")}
            for row in rows
            if row.get("row") != "insurance"
        ]
        insurance = next((row.get("index") for row in rows if row.get("row") == "insurance"), None)
        about = {key: value for key, value in data.items() if key not in ("indices", "count", "notice")}
        return {**about, "insurance": insurance, "plays": plays}

    @model_validator(mode="after")
    def _check(self) -> Self:
        seen = set()
        for index in self.plays:
            if index.choice in seen:
                raise fault_at("plays", f"{index.cell} has two indices for {' and '.join(index.plays)}")
            seen.add(index.choice)
        return self

    def allowed(self, field: str) -> list[str]:
        """The tokens of one group of rules that the set fits. Empty if it fits them all."""
        return [token for token in self.rules.split() if token in RULE_GROUPS[field]] or _UNLESS_NAMED.get(field, [])

    def misfits(self, rules: Rules, system: System) -> list[str]:
        """Why this set is not for this table; empty when it is."""
        reasons = [] if system.id == self.system else [f"it is for {self.system}, not {system.id}"]
        for field in RULE_GROUPS:
            named = self.allowed(field)
            if named and rules.token(field) not in named:
                reasons.append(f"it is for {'/'.join(named)}, not {rules.token(field)}")
        return reasons

    def for_cell(self, cell: Cell) -> list[Index]:
        return [index for index in self.plays if index.cell == cell]


def count_of(deciding: Fraction | int) -> Count:
    """A count known only by its true count, whose sign then stands for the running count's."""
    return Count(Fraction(deciding), Fraction(deciding))
