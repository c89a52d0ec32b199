"""A kind that is added as docs/architecture.md says is found everywhere."""

import itertools
from fractions import Fraction

import pytest

from tests.coach.days import review
from tests.driving import cutcard, cutcard_json
from tests.front_end import FrontEnd
from tests.history.recording import days_ago
from trainer.app.scores.progress import skill_trends
from trainer.practice.catalogue.catalogue import find_lesson
from trainer.practice.kinds import registry
from trainer.practice.lessons.lesson import Lesson, Skill
from trainer.practice.lessons.questions import Question
from trainer.practice.lessons.scenes import Scene
from trainer.settings.saving import load_settings
from trainer.text.models import Number, Whole


class ChipQuestion(Question):
    kind = skill = "chips"

    answer: Number
    chips: int
    worth: int

    prompt = property(lambda self: "How much?")
    item = property(lambda self: f"${self.worth} chips")

    def scene(self, game):
        return Scene(note=self.describe())

    def describe(self):
        return f"{self.chips} chips of ${self.worth}"

    def explain(self, given, game):
        return [f"{self.chips} × {self.worth}"]


class ChipLesson(Lesson):
    kind = "chips"
    skill = Skill("Counting chips", slow=3, frequency=1, cost=0.01, batch=1)
    depends_on = ()

    worth: Whole = 5

    @classmethod
    def review_keys(cls, item, last):
        return {"worth": last.question.worth}

    def deal(self, game, seed):
        for chips in itertools.count(2):
            yield ChipQuestion(answer=Fraction(chips * self.worth), chips=chips, worth=self.worth)


@pytest.fixture(autouse=True)
def chips():
    registry.KINDS.append(ChipLesson)
    yield
    registry.KINDS.pop()


def test_a_new_kind_is_found_everywhere(home):
    assert cutcard("new", "starter", "--drill", "chips").status == 0
    assert "worth" in cutcard_json("check", home / "lessons/starter.yaml")[0]
    assert '"chips"' in cutcard("schema").out
    (home / "lessons/green.yaml").write_text("title: Green\ndrill: chips\nworth: 25\nquestions: 2\n", encoding="utf-8")
    assert [question["answer"] for question in cutcard_json("worksheet", "green")["questions"]] == [50, 75]

    user = FrontEnd(find_lesson("green").start(load_settings()), started=days_ago(1))
    user.answer(Fraction(50))
    user.answer(Fraction(0))
    assert user.go_to() is None

    assert [each["asked"] for each in cutcard_json("scores", "--kind", "chips")] == [2]
    assert "Counting chips" in cutcard("scores").out
    assert list(skill_trends({})) == ["chips"]
    assert "$25 chips" in cutcard("export").out
    today = review(days_on=1)
    assert (today.agenda[0].title, today.next_question().worth) == ("Counting chips", 25)
