"""What history format 5 stored must open whole. The files under released/ are never edited."""

import json
import shutil
from dataclasses import MISSING, fields
from pathlib import Path

from trainer.blackjack.counting.ramps import Ramp
from trainer.blackjack.engine.rules import Rules
from trainer.blackjack.strategy.trimming import Never
from trainer.coach.course import read_course
from trainer.coach.offers import mode_to_offer
from trainer.game.game import Game
from trainer.game.plain_data import plain_data
from trainer.history.damage import damaged_records
from trainer.history.database import open_history
from trainer.practice.catalogue.catalogue import find_lesson
from trainer.practice.catalogue.reading import lesson_classes
from trainer.practice.kinds.table.lesson import TableMarks
from trainer.settings.model import Settings
from trainer.settings.saving import load_settings

RELEASED = Path(__file__).parent / "released"


def pinned(name):
    return json.loads((RELEASED / name).read_text(encoding="utf-8"))


def defaults():
    models = {"game": Game, "marks": TableMarks, **lesson_classes()}
    found = {
        f"{name}.{key}": field.default
        for name, model in models.items()
        for key, field in model.model_fields.items()
        if not field.is_required()
    }
    found |= {f"{each.__name__}.{field.name}": field.default for each in (Rules, Ramp, Never) for field in fields(each)}
    return {name: plain_data(value) for name, value in found.items() if value is not MISSING}


def test_passes_bests_and_lessons_taught(home):
    shutil.copytree(RELEASED / "5", home, dirs_exist_ok=True)
    passed = {each.lesson.id: bool(each.best) for each in read_course(load_settings())[0] if each.passed}
    assert passed == {"hand-totals": False, "card-tags": True, "bets-in-play": True, "wonging-out": True, "own": True}
    assert mode_to_offer(find_lesson("dealer-rules"), load_settings()) == "test"
    with open_history() as database:
        assert not list(damaged_records(database))


def test_every_released_lesson_still_finds_its_passes():
    """A lesson that is made harder names the new keys under `added_keys`. Any other change needs a migration."""
    for lesson_id, variant in pinned("variants-5.json").items():
        lesson = find_lesson(lesson_id).lesson
        assert variant in [json.loads(each.variant(Settings())) for each in (lesson, *lesson.earlier_forms())]


def test_no_default_has_changed():
    """A variant leaves out what is at its default, so a new default would show passes where they were not earned."""
    assert defaults().items() >= pinned("defaults-5.json").items()
