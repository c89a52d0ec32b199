"""Kill the program at random moments, and look for what was lost: python -m benchmarks.kills [KILLS]

Drills and tables must keep every answer that had its feedback. An import or a restore must be all or nothing. The
exit status is 1 if one is not, or if a history does not open afterwards.
"""

import os
import random
import re
import shutil
import sqlite3
import subprocess
import sys
import tempfile
import time
from collections import Counter
from contextlib import closing
from pathlib import Path

from tests.driving import cutcard, cutcard_json
from tests.history.recording import record
from tests.terminal import Terminal
from trainer.settings.saving import change_settings

LESSONS = {
    "drill": "title: Drill\ndrill: true-count\nquestions: 500\n",
    # The bet is always wrong, and so is each count, so every answer that is graded at once is shown as a mistake.
    "table": "title: Table\ndrill: table\nseats: 1\nshoes: 9\npace: 50ms\nhelp: coached\nramp: 0:1\n",
}
SESSIONS_IN_BACKUP = 150


def kill_a_session(lesson: Path, chance: random.Random) -> bool:
    """Whether the history holds as many wrong answers as had been shown their feedback."""
    before = {session["id"] for session in cutcard_json("scores")}
    with Terminal("drill", lesson) as terminal:
        terminal.answer("Press Enter to start", "\r")
        deadline, corrected = time.monotonic() + chance.uniform(0.3, 3), 0
        while time.monotonic() < deadline:
            terminal.wait(0.02)
            if prompt := re.search(r"Enter to go on|Type a (bet|number)|Hit +S|Decline", terminal.unread()):
                terminal.expect("")
                corrected += prompt[0] == "Enter to go on"
                terminal.wait(chance.uniform(0.1, 0.15))
                typed = {"bet": "98\r", "number": "9\r" if lesson.stem == "table" else "98\r"}
                terminal.send(typed.get(prompt[1]) or {"E": "\r", "H": "s", "D": "n"}[prompt[0][0]])
                terminal.wait(chance.uniform(0, 0.02))
        terminal.process.kill()
        terminal.wait(0.05)
        corrected += "Enter to go on" in terminal.unread()
    new = [session for session in cutcard_json("scores") if session["id"] not in before]
    return sum(session["asked"] - session["correct"] for session in new) >= corrected


def kill_a_command(command: str, backup: Path, seconds: float, chance: random.Random) -> tuple[bool, bool]:
    """Whether the history is as before or as after, and whether the kill came before the end."""
    before = len(cutcard_json("scores"))
    code = "import sys, trainer.cli.data; print(flush=True); trainer.cli.main()"
    with subprocess.Popen([sys.executable, "-c", code, command, backup], stdout=subprocess.PIPE) as process:
        process.stdout.readline()
        time.sleep(chance.uniform(0, seconds))
        was_running = process.poll() is None
        process.kill()
    after = SESSIONS_IN_BACKUP + (before if command == "import" else 0)
    return len(cutcard_json("scores")) in (before, after), was_running


def is_whole(home: Path) -> bool:
    with closing(sqlite3.connect(home / "history.db")) as database:
        sound = database.execute("PRAGMA integrity_check").fetchone()[0] == "ok"
    answers = cutcard("export").out.count("\n") - 1
    return sound and answers == sum(session["asked"] for session in cutcard_json("scores"))


def main(kills: int = 200) -> int:
    chance, done, faults = random.Random(1), Counter(), Counter()
    with tempfile.TemporaryDirectory() as scratch:
        folder, home = Path(scratch), Path(scratch, "home")
        os.environ["CUTCARD_HOME"] = str(home)
        change_settings(welcomed=True)
        for name, text in LESSONS.items():
            (folder / f"{name}.yaml").write_text(text)
        for seed in range(SESSIONS_IN_BACKUP):
            record(seed=seed, keys={"questions": "200"})
        cutcard("backup", folder / "backup.db")
        started = time.perf_counter()
        cutcard("restore", folder / "backup.db")
        seconds = time.perf_counter() - started
        while done.total() < kills:
            sort = ("drill", "table", "import", "restore")[done.total() % 4]
            for old in home.glob("history*"):
                old.unlink()
            for draft in home.glob(".draft-*"):
                shutil.rmtree(draft)
            record()
            if sort in LESSONS:
                is_kept, counts = kill_a_session(folder / f"{sort}.yaml", chance), True
            else:
                is_kept, counts = kill_a_command(sort, folder / "backup.db", 2 * seconds, chance)
            done[sort] += counts
            faults[sort] += not (is_kept and is_whole(home))
    for sort in done:
        print(f"{sort}: {done[sort]} kills, {faults[sort]} lost something or left a history that does not open")
    return int(bool(faults.total()))


if __name__ == "__main__":
    sys.exit(main(*map(int, sys.argv[1:])))
