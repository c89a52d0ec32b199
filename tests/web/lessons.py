"""Short lessons for the page to play, and what the history holds afterwards."""

from fractions import Fraction

import yaml

from tests.driving import cutcard_json
from tests.front_end import FrontEnd
from tests.kinds.table.players import Player
from trainer.history.database import open_history
from trainer.history.queries import session_results, session_rounds
from trainer.practice.catalogue.catalogue import find_lesson
from trainer.practice.lessons.cues import Ask, Mode
from trainer.settings.saving import load_settings
from trainer.storage.folders import profile_folder
from trainer.text.spellings import json_number

SEED = 3
SHORT = {
    "hand-reading": {"questions": 2},
    "basic-strategy": {"questions": 2},
    "card-values": {"questions": 2},
    "running-count": {"questions": 2, "pace": "0.1s", "cards_per_question": 3},
    "countdown": {"questions": 1, "cards_per_flash": 4},
    "deck-estimation": {"questions": 2},
    "true-count": {"questions": 2, "show": "tray"},
    "betting": {"questions": 2},
    "deviations": {"questions": 2},
    "table": {"rounds": 1, "seats": 2, "pace": "0.05s", "check_every": 1, "help": "silent"},
    "two-tables": {"questions": 1, "pace": "0.1s", "cards_per_question": 4},
    "quiz": {"questions": 2},
}
# Seven boxes, of which the first splits once and the user's, the fourth, twice.
SPLITS = {
    "drill": "table",
    "rules": "6D H17 DAS LS",
    "seats": 7,
    "seat": 4,
    "pace": "0.1s",
    "come_and_go": "no",
    "stack": "8h Kd 5c 8s 2d Qs 9h 6d 8c Jh 6s 8d 4c 3h 9c Td 3s 9d Kc 7s 3d Qh 8c 2h 5s Jd 4h 7c 6h Ks 2c 5d 4s 7h",
}


def shelve(**keys):
    """Add the lesson `short`. Returns the address, after #/, that starts it with a fixed seed."""
    folder = profile_folder() / "lessons"
    folder.mkdir(exist_ok=True)
    (folder / "short.yaml").write_text(yaml.safe_dump({"title": "A short one", **keys}), encoding="utf-8")
    return f"drill/short?seed={SEED}"


def _start(seed=SEED):
    return find_lesson("short").start(load_settings(), seed, Mode.TEST)


def answer_key(seed=SEED):
    session = _start(seed)
    session.prepare()
    return [question.answer for question in iter(session.next_question, None)]


def cards_to_count():
    return cutcard_json("worksheet", "short", "--seed", SEED)["questions"][0]["cards"]


def rehearse(seed=SEED):
    """Play `short` with no page, missing only the first question. Returns each prompt, with the answer given."""
    session, script = _start(seed), []
    front_end, is_table = FrontEnd(session), session.drill == "table"
    player, key = (Player(session), None) if is_table else (None, iter(answer_key(seed)))
    while cue := front_end.go_to(object if is_table else Ask):
        given = player.take(cue).given if is_table else next(key)
        if isinstance(cue, Ask):
            given = given if script else _other_than(given, cue)
            script.append((cue.prompt, as_sent(given)))
        front_end.reply(given, 1.0)
    return script


def as_sent(answer):
    return json_number(answer) if isinstance(answer, Fraction) else str(answer)


def _other_than(right, ask):
    return next(each.answer for each in ask.choices if each.answer != right) if ask.choices else right + 5


def stored_sessions():
    """What each holds that does not depend on the clock, the oldest first."""
    with open_history() as database:
        return [
            {
                **{name: session[name] for name in ("lesson", "finished", "asked", "correct")},
                "answers": [
                    (each.question, each.given, each.grade) for each in session_results(database, session["id"])
                ],
                "rounds": session_rounds(database, session["id"]),
            }
            for session in reversed(cutcard_json("scores"))
        ]


def last_answers():
    return cutcard_json("scores", cutcard_json("scores")[0]["id"])["answers"]
