"""The app could run in a browser, where Python has no threads and none of the front ends' libraries."""

import json
import subprocess
import sys

from tests.web.lessons import shelve

JOURNEY = """
import json, sys, threading
import trainer.background

def refuse(thread):
    raise RuntimeError("a browser starts no thread")

trainer.background.HAS_THREADS, threading.Thread.start = False, refuse

import trainer.bankroll.scenario
from trainer.app.calls import Caller
from trainer.app.page import Message, make_call
from trainer.app.play.room import Room

trainer.bankroll.scenario.USUAL_ROUNDS = 200_000
room = Room()

def call(name, **arguments):
    message = Message(id=1, call=name, arguments=arguments)
    return json.loads(json.dumps(make_call(message, room, Caller("tab", lambda share: None))))

def play(lesson):
    update = call("start_lesson", lesson=lesson, seed="1", mode="test")
    for _ in range(100):
        if not (cue := update["cue"]):
            return call("summary")
        answer = {}
        if cue["type"] == "Ask":
            answer = {"choice": 0} if cue["choices"] else {"typed": "25" if cue["topic"] == "bet" else "2"}
        update = call("reply", cue=update["id"], seconds=1.0, **answer)
    sys.exit(f"{lesson} never ends: {cue}")

answers = {"way": "type", "goal": "count", "rules": "6D H17 DAS 75%", "seats": "1", "bet": "25", "bankroll": "50000"}
ending = call("setup_step", answers=answers)
call("save_setup", answers=answers)
drill, table = play("drill"), play("short")
print(json.dumps({
    "table": ending["table"],
    "drill": len(drill["answers"]),
    "rounds": len(call("replay", session=table["replay"])["rounds"]),
    "simulated": call("setup_worth", answers=answers)["details"][0],
    "report": call("report")["headline"]["text"],
    "libraries": sorted({"rich", "textual", "click", "aiohttp"} & sys.modules.keys()),
}))
"""


def test_a_journey_through_the_pages_calls_needs_no_thread_and_no_front_end(home):
    shelve(drill="table", rounds=2, seats=1)
    (home / "lessons" / "drill.yaml").write_text("title: A drill\ndrill: basic-strategy\nquestions: 3\n")
    ran = subprocess.run([sys.executable, "-c", JOURNEY], capture_output=True, text=True, timeout=60)
    assert not (ran.returncode or ran.stderr), ran.stderr
    found = json.loads(ran.stdout)
    assert found.pop("simulated").endswith("an hour, at 209 rounds an hour.")
    assert found == {
        "table": ["Your game: 6D H17 DAS, 75% dealt, 1 seat."],
        "drill": 3,
        "rounds": 2,
        "report": "No verdict yet.",
        "libraries": [],
    }
