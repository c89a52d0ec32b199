"""Every shipped lesson, through the real runner, against players who must pass it and players who must not.

python -m benchmarks.lessons [SEEDS] [GAME or LESSON ...]
"""

import os
import statistics
import sys
import tempfile
from collections import Counter, defaultdict
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from tests.lesson_players import FAULTLESS, FAULTS, Sitter, Style, fixed_styles, human
from trainer.catalogue.catalogue import LessonFile, load_catalogue
from trainer.files.folders import history_path
from trainer.kinds.table.lesson import TableLesson
from trainer.settings import Settings

GAMES = {
    "six-decks": {"rules": "6D H17 DAS", "penetration": "75%"},
    "two-decks": {"rules": "2D H17 DAS", "penetration": "50%"},
    "one-deck": {"rules": "1D H17", "penetration": "50%"},
    "ko": {"rules": "6D H17 DAS", "penetration": "75%", "system": "ko"},
    "hi-opt-2": {"rules": "6D S17 DAS LS", "penetration": "75%", "system": "hi-opt-2"},
}
# The first three have no pass mark, and the rehearsal has marks and a benchmark of its own.
UNMARKED = ("free-play", "first-hands", "placement")
LEFT_OUT = ("rehearsal",)
HUMAN_ERRORS = 0.02
_FIXED_AT_A_TABLE = 2  # For each seed, in turn. A table is slow to play, and no fixed answer comes near its marks.
HUMAN = "sound but human"


class Trial(NamedTuple):
    """`must_pass` is None for the human, who is only counted."""

    group: str
    style: Style
    must_pass: bool | None


def trials(entry: LessonFile, settings: Settings, seed: int) -> Iterator[Trial]:
    game = entry.lesson.steps()[0].game(settings)
    yield Trial("faultless", FAULTLESS, True)
    if entry.id in UNMARKED:
        return
    yield Trial(HUMAN, human(HUMAN_ERRORS), None)
    fixed = fixed_styles(game)
    if isinstance(entry.lesson, TableLesson):
        fixed = [fixed[(seed * _FIXED_AT_A_TABLE + turn) % len(fixed)] for turn in range(_FIXED_AT_A_TABLE)]
    yield from (Trial("fixed answer", style, False) for style in fixed)
    for fault in FAULTS:
        if entry.id in fault.lessons.split() and fault.applies(game):
            yield Trial("one fault", fault.style, False)


def lessons_for(settings: Settings) -> list[LessonFile]:
    """Free play goes on for as long as the user likes, so nobody finishes it."""
    entries = (entry for entry in load_catalogue().entries if entry.id not in (*LEFT_OUT, "free-play"))
    return [entry for entry in entries if not entry.lesson.left_out(settings)]


def main(seeds: int, only: list[str]) -> int:
    played, passed, faults = Counter[str](), Counter[str](), 0
    by_human: dict[str, list[bool]] = defaultdict(list)
    rounds: dict[tuple[str, str], list[int]] = defaultdict(list)
    for name in [name for name in GAMES if name in only] or GAMES:
        settings = Settings().changed(bankroll=100_000, **GAMES[name])
        entries = lessons_for(settings)
        for entry in [entry for entry in entries if entry.id in only] or (entries if set(only) <= set(GAMES) else ()):
            for seed in range(seeds):
                for group, style, must_pass in trials(entry, settings, seed):
                    sitter = Sitter(entry, settings, seed, style)
                    card = sitter.play()
                    played[group] += 1
                    passed[group] += card.passed
                    if must_pass is None:
                        by_human[entry.id].append(card.passed)
                    elif card.passed != must_pass:
                        faults += 1
                        outcome = "passed" if card.passed else f"failed: {' '.join(card.shortfalls)}"
                        print(f"FAULT {entry.id}, {name}, seed {seed}: {style.name} {outcome}", flush=True)
                    if must_pass and sitter.table:
                        rounds[entry.id, name].append(len(sitter.session.rounds))
            history_path().unlink(missing_ok=True)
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
    with tempfile.TemporaryDirectory() as home:
        if cache := os.environ.get("CUTCARD_HOME"):
            (Path(cache) / "cache").mkdir(parents=True, exist_ok=True)
            (Path(home) / "cache").symlink_to(Path(cache).resolve() / "cache")
        os.environ["CUTCARD_HOME"] = home
        arguments = sys.argv[1:]
        sys.exit(main(int(arguments.pop(0)) if arguments and arguments[0].isdigit() else 5, arguments))
