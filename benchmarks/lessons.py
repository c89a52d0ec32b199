"""Every shipped lesson, through the real runner, against players who must pass it and players who must not."""

import argparse
import os
import random
import statistics
import sys
import tempfile
from collections import Counter, defaultdict
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from tests.lesson_players import FAULTLESS, FAULTS, Sitter, Style, best_fixed_style, fixed_styles, human
from trainer.practice.catalogue.catalogue import LessonFile, load_catalogue
from trainer.practice.lessons.scorecard import Scorecard
from trainer.settings.model import Settings
from trainer.storage.folders import history_path

GAMES = {
    "six-decks": {"rules": "6D H17 DAS", "penetration": "75%"},
    "two-decks": {"rules": "2D H17 DAS", "penetration": "50%"},
    "one-deck": {"rules": "1D H17", "penetration": "50%"},
    "ko": {"rules": "6D H17 DAS", "penetration": "75%", "system": "ko"},
    "hi-opt-2": {"rules": "6D S17 DAS LS", "penetration": "75%", "system": "hi-opt-2"},
}
LEFT_OUT = ("free-play", "rehearsal")  # The first has no end, and the second a benchmark of its own.
HUMAN_ERRORS = 0.02
HUMAN = "sound but human"


class Trial(NamedTuple):
    """`must_pass` is None for the human, who is only counted."""

    group: str
    sitter: Sitter
    card: Scorecard
    must_pass: bool | None

    @property
    def fault(self) -> str:
        if self.must_pass in (None, self.card.passed):
            return ""
        outcome = "passed" if self.card.passed else f"failed: {' '.join(self.card.shortfalls)}"
        return f"{self.sitter.style.name} {outcome}"


def trials(entry: LessonFile, settings: Settings, seed: int, *, with_human: bool = True) -> Iterator[Trial]:
    def sit(group: str, style: Style, must_pass: bool | None) -> Trial:
        sitter = Sitter(entry, settings, seed, style)
        return Trial(group, sitter, sitter.play(), must_pass)

    yield (faultless := sit("faultless", FAULTLESS, True))
    if with_human:
        yield sit(HUMAN, human(HUMAN_ERRORS), None)
    game = entry.lesson.steps()[0].game(settings)
    yield sit("fixed answer", best_fixed_style(faultless.sitter), False)
    yield sit("fixed answer", random.Random(f"{entry.id}/{game.rules}/{seed}").choice(fixed_styles(game)), False)
    for fault in FAULTS:
        if entry.id in fault.lessons.split() and fault.applies(game):
            yield sit("one fault", fault.style, False)


def settings_at(game: str) -> Settings:
    return Settings().changed(bankroll=100_000, **GAMES[game])


def lessons_for(settings: Settings) -> list[LessonFile]:
    entries = (entry for entry in load_catalogue().entries if entry.id not in LEFT_OUT)
    return [entry for entry in entries if not entry.lesson.left_out(settings)]


def main(seeds: range, games: list[str], only: list[str]) -> int:
    played, passed, faults = Counter[str](), Counter[str](), 0
    by_human: dict[str, list[bool]] = defaultdict(list)
    rounds: dict[tuple[str, str], list[int]] = defaultdict(list)
    for name in games:
        settings = settings_at(name)
        for entry in (entry for entry in lessons_for(settings) if entry.id in only or not only):
            for seed in seeds:
                # Each game has seeds of its own, since many drills are the same at them all.
                for trial in trials(entry, settings, own_seed := seed * len(GAMES) + list(GAMES).index(name)):
                    played[trial.group] += 1
                    passed[trial.group] += trial.card.passed
                    if trial.must_pass is None:
                        by_human[entry.id].append(trial.card.passed)
                    if trial.fault:
                        faults += 1
                        print(f"FAULT {entry.id}, {name}, seed {own_seed}: {trial.fault}", flush=True)
                    if trial.must_pass and trial.sitter.table:
                        rounds[entry.id, name].append(len(trial.sitter.session.rounds))
            history_path().unlink(missing_ok=True)
        print(f"{name} is done", flush=True)
    for group, sessions in played.items():
        print(f"{group:16} passed {passed[group]:5} of {sessions}")
    hardest = sorted(by_human, key=lambda lesson: statistics.fmean(by_human[lesson]))[:8]
    print(
        "Hardest for the human:", ", ".join(f"{each} {sum(by_human[each])}/{len(by_human[each])}" for each in hardest)
    )
    print("Rounds that the faultless player was dealt, the median and the most:")
    for lesson in dict.fromkeys(lesson for lesson, _ in rounds):
        each = ((name, dealt) for (id_, name), dealt in rounds.items() if id_ == lesson)
        print(f"  {lesson:19}", "  ".join(f"{name} {statistics.median(dealt):g}, {max(dealt)}" for name, dealt in each))
    print(f"{faults} faults")
    return 1 if faults else 0


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seeds", type=int, default=2, help="for each lesson at each game")
    parser.add_argument("--first-seed", type=int, default=0)
    parser.add_argument("--games", nargs="+", choices=GAMES, default=list(GAMES))
    parser.add_argument("--lessons", nargs="+", default=[], help="their ids; left out, all of them")
    arguments = parser.parse_args()
    with tempfile.TemporaryDirectory() as home:
        if cache := os.environ.get("CUTCARD_HOME"):
            (Path(cache) / "cache").mkdir(parents=True, exist_ok=True)
            (Path(home) / "cache").symlink_to(Path(cache).resolve() / "cache")
        os.environ["CUTCARD_HOME"] = home
        seeds = range(arguments.first_seed, arguments.first_seed + arguments.seeds)
        sys.exit(main(seeds, arguments.games, arguments.lessons))
