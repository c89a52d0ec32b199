"""The house edge, and what moves it: each rule, and each change to the chart."""

from dataclasses import replace
from typing import NamedTuple

from trainer.blackjack.analysis.composition import full_shoe, without
from trainer.blackjack.engine.cards import RANKS
from trainer.blackjack.engine.rules import RULE_GROUPS, Rules
from trainer.blackjack.strategy.chart import UPCARDS, Cell, Chart, plays_of
from trainer.blackjack.strategy.solution import Edge, Solution
from trainer.game.solutions import load_outline, load_solution
from trainer.progress import Progress, in_parts

# The rules that every player asks about, and what each is compared with where the table has the default.
_USUAL_ALTERNATIVES = {
    "decks": "1D",
    "hit_soft_17": "H17",
    "double_after_split": "DAS",
    "surrender": "LS",
    "natural_pays": "6:5",
}


class RuleEffect(NamedTuple):
    """What a rule gives a chart player, in percentage points, over the same table with `compared_with`."""

    token: str
    words: str
    compared_with: str
    points: float


class OverrideCost(NamedTuple):
    """In units of the bet."""

    per_time: float
    per_100_rounds: float


def house_edge(rules: Rules, progress: Progress | None = None) -> Edge:
    """For the first round of a fresh shoe, never insuring."""
    return load_outline(rules, progress).edge


def rule_effects(rules: Rules, progress: Progress | None = None) -> list[RuleEffect]:
    """The effect of each rule that `Rules.describe` names, with the others held as they are."""
    default = Rules()
    alternatives = {
        field: _USUAL_ALTERNATIVES[field] if rules.token(field) == default.token(field) else default.token(field)
        for field in (*RULE_GROUPS, "natural_pays")
        if field in _USUAL_ALTERNATIVES or rules.token(field) != default.token(field)
    }
    first, *later = in_parts(progress, len(alternatives) + 1)
    edge = house_edge(rules, first).chart_pct
    effects = []
    for (field, token), report in zip(alternatives.items(), later, strict=True):
        other = replace(rules, **{field: getattr(Rules.parse(token), field)})
        points = house_edge(other, report).chart_pct - edge
        effects.append(RuleEffect(rules.token(field), rules.words(field), token, points))
    later[-1](1)  # A table from the cache reports nothing.
    return effects


def dealer_chances(rules: Rules) -> dict[str, dict[str, float]]:
    """For each upcard from a full shoe, how the dealer's hand ends, before any peek."""
    from trainer.blackjack.analysis.dealer import dealer_outcomes

    values = {up: RANKS.index(up) + 1 for up in UPCARDS}
    shoe = full_shoe(rules.decks)
    return {up: dealer_outcomes(without(shoe, [value]), value, rules.hit_soft_17) for up, value in values.items()}


def _loss_against(up: str, chart: Chart, instead_of: Chart) -> float:
    """What following one chart instead of another loses per round, through one upcard."""
    from trainer.blackjack.strategy.following import follow_chart
    from trainer.blackjack.strategy.solver import against

    chance, solved = against(chart.rules, up)
    return chance * (follow_chart(instead_of, solved).value - follow_chart(chart, solved).value)


def chart_edge(chart: Chart) -> float:
    """The house edge in percent against any chart, such as one with overridden cells."""
    solution = load_solution(chart.rules)
    changed = {cell.up for cell, code in chart.codes.items() if code != solution.chart.codes[cell]}
    losses = (_loss_against(up, chart, solution.chart) for up in UPCARDS if up in changed)
    return solution.edge.chart_pct + 100 * sum(losses)


def override_cost(solution: Solution, cell: Cell, code: str) -> OverrideCost:
    """What changing one cell costs over every hand that uses it, longer and split hands included.

    A change that gains, as standing on all 16s against a ten can, costs nothing.
    """
    if frequency := solution.frequency(cell):
        loss = max(_loss_against(cell.up, solution.chart.overridden({cell: code}), solution.chart), 0.0)
        return OverrideCost(loss / frequency, 100 * loss)
    # The chart never leads here, so only the cell's own hands can put a price on it.
    values = solution.cell_values(cell)
    best = max(values.values())
    return OverrideCost(best - next((values[play] for play in plays_of(code) if play in values), best), 0.0)
