"""What a new install has to work out before a session's first page."""

import pytest

from trainer.game import solutions as cache
from trainer.practice.catalogue.catalogue import find_lesson
from trainer.practice.lessons.cues import Work
from trainer.settings.model import Settings


@pytest.fixture(autouse=True)
def nothing_solved(indices_against_an_ace, monkeypatch):
    monkeypatch.setattr(cache, "_solutions", {})
    monkeypatch.setattr("trainer.practice.kinds.table.prices.start_removal_effects", lambda _: None)


def bar_of(session):
    shares, work = [], next(session.play())
    assert isinstance(work, Work)
    work.do(shares.append)
    return shares


@pytest.mark.parametrize("lesson", ["first-table", "pitch-game", "hard-totals", "insurance"])
def test_the_bar_fills_once(lesson):
    shares = bar_of(find_lesson(lesson).start(Settings(rules="2D SP1", system="zen")))
    assert shares == sorted(shares)
    assert (shares[0], shares[-1], shares.count(1)) == (0, 1, 1)


def test_the_bar_never_goes_back_between_the_parts_of_a_session(tmp_path):
    path = tmp_path / "two-games.yaml"
    parts = "".join(f"  - {{drill: basic-strategy, rules: {decks}D SP1}}\n" for decks in (1, 2))
    path.write_text(f"title: Two games\ndrill: chain\nparts:\n{parts}")
    shares = bar_of(find_lesson(str(path)).start(Settings()))
    assert shares == sorted(shares)
    assert (shares[0], shares[-1], shares.count(1)) == (0, 1, 1)


def test_a_strategy_drill_solves_behind_its_bar_though_its_chart_is_shipped():
    """Its questions need the whole solution, and are dealt on the screen's thread."""
    session = find_lesson("hard-totals").start(Settings())
    assert bar_of(session)[-1] == 1
    assert session.game.rules in cache._solutions
