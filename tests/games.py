"""Tables and lessons for tests."""

from hypothesis import strategies as st

from trainer.blackjack.engine.rules import RULE_GROUPS, Rules
from trainer.practice.catalogue.reading import validate_lesson
from trainer.practice.lessons.drills import DrillSession
from trainer.settings.model import Settings

any_rules = st.tuples(
    *(st.sampled_from(list(group)) for group in RULE_GROUPS.values()), st.sampled_from(["3:2", "6:5", "1:1", "7:3"])
).map(lambda tokens: Rules.parse(" ".join(tokens)))


def game_of(**choices):
    return Settings().changed(**choices).game()


def session_of(drill, seed=1, **keys):
    session = DrillSession.of("test", validate_lesson({"title": "Test", "drill": drill, **keys}), Settings(), seed)
    session.settings = None  # Or each lesson on betting would simulate its game, for a warning.
    session.prepare()
    return session


def questions_of(drill, seed=1, **keys):
    """A lesson's questions, and its table."""
    session = session_of(drill, seed, **keys)
    return list(iter(session.next_question, None)), session.part.game


def words_of(blocks):
    return " ".join(block for block in blocks if isinstance(block, str))
