"""Writes drills/solved.json from the solver: python -m tests.solved"""

import json
import os
import tempfile
from unittest.mock import patch

from trainer.blackjack.strategy.chart import ROWS, UPCARDS
from trainer.game import removal
from trainer.game import solutions as cache
from trainer.practice.catalogue.catalogue import find_lesson
from trainer.settings.model import Settings
from trainer.storage.folders import shipped_folder

SHIPPED = shipped_folder() / "solved.json"
LESSONS = ("first-table", "pitch-game")


def solve_afresh():
    """All that these lessons need before their first card at a new user's settings, with nothing read from a cache."""
    documents = {}

    def compute_and_note(name, compute):
        documents[name] = compute()
        return documents[name]

    with (
        patch.multiple(
            cache, cached_document=compute_and_note, _shipped=dict, _shipped_outline=lambda _: None, _solutions={}
        ),
        patch.object(removal, "_effects", {}),
    ):
        for lesson in LESSONS:
            game = find_lesson(lesson).start(Settings()).game
            solution = cache.load_solution(game.rules)
            codes = {up: {row: solution.chart.code(row, up) for row in ROWS} for up in UPCARDS}
            documents[cache.document_name("outline", game.rules)] = {"edge": solution.edge, "codes": codes}
            removal.removal_effects(game.rules)
            game.index_choice()
    # A whole solution is a megabyte, and a table does without it.
    return json.loads(json.dumps({name: each for name, each in documents.items() if not name.startswith("solution")}))


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as home:
        os.environ["CUTCARD_HOME"] = home
        lines = [f"{json.dumps(name)}: {json.dumps(document)}" for name, document in solve_afresh().items()]
    SHIPPED.write_text("{\n" + ",\n".join(lines) + "\n}\n", encoding="utf-8")
