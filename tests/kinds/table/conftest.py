import pytest

from tests.scripted_player import nothing_in_advance


@pytest.fixture(autouse=True)
def only_what_is_asked_for():
    """tests/test_one_figure.py covers the warning about bets."""
    with nothing_in_advance():
        yield
