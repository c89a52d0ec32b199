import pytest

from trainer.blackjack.engine.rules import Rules
from trainer.blackjack.strategy.chart import Cell
from trainer.game.edge import chart_edge, override_cost, rule_effects
from trainer.game.solutions import load_solution

USUAL = Rules.parse("6D H17 DAS")


def test_each_rule_is_priced_against_the_same_table_without_it():
    reports = []
    effects = rule_effects(Rules.parse("1D H17 DAS LS"), reports.append)
    # Differences between house edges from Eric Farmer's analyzer.
    assert {(effect.token, effect.compared_with): effect.points for effect in effects} == pytest.approx(
        {
            ("1D", "6D"): 0.529847 - 0.012592,
            ("H17", "S17"): -0.160885 - 0.012592,
            ("DAS", "NDAS"): 0.156289 - 0.012592,
            ("LS", "NS"): 0.043977 - 0.012592,
            ("3:2", "6:5"): 1.407366 - 0.012592,
        },
        abs=0.003,
    )
    assert effects[0].words == "1 deck"
    assert reports == sorted(reports)
    assert reports[-1] == 1


def test_an_override_of_one_hand_costs_the_gap_between_its_plays():
    solution, cell = load_solution(USUAL), Cell("PT", "6")
    values = solution.cell_values(cell)
    gap, dealt = values["stand"] - values["double"], 24 / 312 * 96 / 311 * 95 / 310
    assert override_cost(solution, cell, "Ds") == pytest.approx((gap, 100 * gap * dealt))
    overridden = solution.chart.overridden({cell: "Ds"})
    assert chart_edge(overridden) - solution.edge.chart_pct == pytest.approx(100 * gap * dealt)


def test_a_fallback_is_priced_by_the_longer_hands_that_use_it():
    assert override_cost(load_solution(USUAL), Cell("S18", "4"), "Dh").per_100_rounds > 0


def test_an_override_that_changes_nothing_or_gains_is_free():
    solution = load_solution(USUAL)
    assert override_cost(solution, Cell("H16", "T"), "H") == (0, 0)
    assert override_cost(solution, Cell("H16", "T"), "Rh") == (0, 0)
    assert override_cost(load_solution(Rules.parse("1D H17 DAS LS")), Cell("H16", "T"), "Rs") == (0, 0)


def test_a_cell_that_never_comes_up_is_priced_per_time_only():
    cost = override_cost(load_solution(USUAL), Cell("S12", "8"), "S")
    assert cost.per_time > 0.3
    assert cost.per_100_rounds == 0
