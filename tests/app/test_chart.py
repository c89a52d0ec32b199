import pytest

from trainer.app.lookups.chart import chart, chart_cell
from trainer.settings.saving import change_settings


def test_two_tables_are_compared_cell_by_cell():
    differing = {name for name, entry in chart(compare="6d s17 das").entries.items() if entry.differs}
    assert differing == {"H11 v A", "S18 v 2", "S19 v 6"}
    own, other = chart_cell("H16 v T", compare="6d s17 das").plays
    assert (own.play, other.rules) == ("Hit", "6D S17 DAS")
    assert own.values.values["hit"] == pytest.approx(-0.535, abs=5e-4)  # Eric Farmer's analyzer.


def test_an_override_holds_only_under_the_users_own_rules():
    change_settings(overrides={"16 v T": "S"})
    assert [chart(rules).entries["H16 v T"].code for rules in ("", "6D H17 DAS", "6D S17 DAS")] == ["S", "S", "H"]
    (own,) = chart_cell("H16 v T").plays
    assert (own.play, own.values.right) == ("Stand (your override)", "hit")
