"""How a long history slows things down: python -m benchmarks.history [ANSWERS ...]

Real sessions of every lesson are recorded, then copied over three years until there are enough answers. Each figure
comes from a new process. Start-up and opening the dashboard are timed in a real pseudo-terminal; the rest are
processor time.
"""

import asyncio
import gc
import json
import os
import random
import shutil
import statistics
import subprocess
import sys
import tempfile
import time
from collections import defaultdict
from collections.abc import Callable
from datetime import date, timedelta
from itertools import count, product
from pathlib import Path

SIZES = (0, 1_000_000)
DAYS, RUNS, SEEDS = 1095, 3, 3
VIEWS = ("Progress", "Sessions", "Chart", "Counting", "Bests", "Calendar")


def record_lessons() -> int:
    """A few sessions of each lesson, with one answer in ten wrong. Returns how many."""
    from trainer.history.recorder import Recorder
    from trainer.practice.catalogue.catalogue import load_catalogue
    from trainer.practice.lessons.drills import DrillSession
    from trainer.settings.saving import load_settings

    chance, recorded = random.Random(1), 0
    for entry in load_catalogue().entries:
        is_skipped = entry.lesson.drill == "table" or entry.id == "real-deck" or entry.lesson.left_out(load_settings())
        for seed in range(0 if is_skipped else SEEDS):
            session = DrillSession.of(entry.id, entry.lesson, load_settings(), seed)
            session.prepare()
            while question := session.next_question():
                others = [c.answer for c in question.choices(session.part.game) if c.answer != question.answer]
                given = question.answer if chance.random() < 0.9 else others[0] if others else question.answer + 1
                session.answer(question, given, chance.uniform(0.5, 4), chance.uniform(0.4, 1.4))
            recorder = Recorder(session)
            recorder.save(session.scorecard(finished=True))
            recorder.close()
            recorded += 1
    return recorded


def grow(recorded: int, answers: int) -> None:
    """Copy the recorded sessions onto days spread over the years until there are this many answers."""
    from trainer.history.database import open_history, transaction

    chance = random.Random(answers)
    with open_history() as database, transaction(database):
        database.execute("PRAGMA cache_size = -300000")

        def copying(table: str, where: str, *changed: str) -> str:
            names = [row[1] for row in database.execute(f"PRAGMA table_info({table})") if row[1] != "id"]
            values = ", ".join(f":{name}" if name in changed else name for name in names)
            return f"INSERT INTO {table} ({', '.join(names)}) SELECT {values} FROM {table} WHERE {where} = :original"

        session = copying("sessions", "id", "uid", "started", "position", "day")
        parts = [copying(table, "session", "session", "position", "day") for table in ("tallies", "answers")]
        stored = database.execute("SELECT count(*) FROM answers").fetchone()[0]
        first, copies = stored, count()
        while stored < answers:
            ago = DAYS * (answers - stored) / (answers - first)
            started = time.time() - ago * 86_400
            values = {
                "original": chance.randint(1, recorded), "uid": f"{answers}/{next(copies)}", "started": started,
                "position": started, "day": (date.today() - timedelta(int(ago))).isoformat(),
            }  # fmt: skip
            values["session"] = database.execute(session, values).lastrowid
            stored += [database.execute(part, values).rowcount for part in parts][-1]


async def time_views() -> dict[str, float]:
    from tests.driving import see
    from trainer.tui.app import CutcardApp

    # Most cells were never asked in the lesson. The system has every answer, and the dates have the oldest.
    filters = {
        "lesson": {"lesson": "pairs"},
        "kind": {"kind": "basic-strategy"},
        "system": {"system": "hi-lo"},
        "dates": {"until": f"{DAYS - 90}d"},
    }
    app, times = CutcardApp(), {}

    async def seconds_to_show(view: str) -> float:
        await pilot.pause()
        start = time.process_time()
        await app.screen.action_view(VIEWS.index(view))
        await pilot.pause()
        return time.process_time() - start

    async with app.run_test(size=(80, 24)) as pilot:
        await see(app, "Trips and ledger")
        gc.freeze()  # As the program does once it has started.
        await pilot.press("s")
        await see(app, "Filter")
        for view in VIEWS[1:]:
            times[f"Then its {view} view"] = await seconds_to_show(view)
        for name, only in filters.items():
            app.screen._wanted = only
            for view in VIEWS:
                times[f"{view}, filtered by {name}"] = await seconds_to_show(view)
    return times


def time_opening() -> dict[str, float]:
    from tests.terminal import Terminal

    started = time.perf_counter()
    with Terminal() as terminal:
        terminal.expect("Trips and ledger")
        home = time.perf_counter() - started
        terminal.wait(2)  # As long as a glance at the home screen.
        started = time.perf_counter()
        terminal.send("s")
        terminal.expect("plotted here" if sys.argv[-1] == "0" else "Seconds to answer")
        return {"Start-up to the home screen": home, "Open the dashboard": time.perf_counter() - started}


def time_today() -> dict[str, float]:
    from trainer.coach.today import Today
    from trainer.practice.catalogue.catalogue import load_catalogue
    from trainer.settings.saving import load_settings

    load_catalogue()  # As the home screen has.
    start = time.process_time()
    Today(load_settings(), time.time).preview()
    return {"Plan Today": time.process_time() - start}


MEASURES: dict[str, Callable[[], dict[str, float]]] = {
    "opening": time_opening,
    "views": lambda: asyncio.run(time_views()),
    "today": time_today,
}


def run_in(home: Path, *arguments: str) -> bytes:
    command = [sys.executable, "-m", "benchmarks.history", *arguments]
    return subprocess.check_output(command, env=os.environ | {"CUTCARD_HOME": str(home)})


def measure(homes: dict[int, Path]) -> list[dict[str, str]]:
    """The sizes take turns, so that any other load on the machine falls on all alike."""
    times: dict[int, dict[str, list[float]]] = {size: defaultdict(list) for size in homes}
    for _, name, size in product(range(RUNS), MEASURES, homes):
        for what, seconds in json.loads(run_in(homes[size], name, str(size))).items():
            times[size][what].append(seconds)
    columns = []
    for size, home in homes.items():
        medians = {what: statistics.median(runs) for what, runs in times[size].items()}
        medians["The slowest filtered view"] = max(seconds for what, seconds in medians.items() if "filtered" in what)
        column = {what: f"{1000 * seconds:.0f} ms" for what, seconds in medians.items()}
        # A child's peak starts from its parent's size, so the export is started by a small process.
        seconds, kilobytes = run_in(home, "export").split()
        column["Export CSV"], column["  its peak memory"] = f"{float(seconds):.1f} s", f"{int(kilobytes) / 1024:.0f} MB"
        column["Size on disk"] = f"{sum(path.stat().st_size for path in home.glob('*.db')) / 1e6:.0f} MB"
        columns.append(column)
    return columns


def time_export() -> None:
    import resource

    command = [sys.executable, "-m", "trainer", "export", os.devnull]
    subprocess.run(command, stderr=subprocess.DEVNULL, check=True)
    used = resource.getrusage(resource.RUSAGE_CHILDREN)
    print(used.ru_utime + used.ru_stime, used.ru_maxrss // (1024 if sys.platform == "darwin" else 1))


def main(sizes: list[int]) -> None:
    from trainer.settings.saving import change_settings

    homes, recorded = {}, 0
    with tempfile.TemporaryDirectory() as folder:
        growing = Path(folder) / "growing"
        os.environ.update(CUTCARD_HOME=str(growing), CUTCARD_PROFILE="")
        change_settings(welcomed=True)
        for size in sizes:
            if size:
                recorded = recorded or record_lessons()
                grow(recorded, size)
            homes[size] = shutil.copytree(growing, Path(folder) / str(size))
        columns = measure(homes)
    print(f"{'Answers stored':<30}" + "".join(f"{size:>12,}" for size in sizes))
    for what in columns[0]:
        print(f"{what:<30}" + "".join(f"{column[what]:>12}" for column in columns))


if __name__ == "__main__":
    if sys.argv[1:] == ["export"]:
        time_export()
    elif sys.argv[1:] and sys.argv[1] in MEASURES:
        print(json.dumps(MEASURES[sys.argv[1]]()))
    else:
        main(sorted(map(int, sys.argv[1:])) or list(SIZES))
