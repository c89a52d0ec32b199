"""Import a sheet of visits, export it and import that again: python -m benchmarks.ledger [SHEETS]

Each step is a command of its own, timed in processor time, at two sizes. It then reads so many sheets from
`tests/importing/visits/layouts.py`. The exit status is 1 if five times the visits take over six times the time or the
memory, or if a sheet is misread.
"""

import os
import subprocess
import sys
import tempfile
from collections import Counter
from datetime import date, timedelta
from pathlib import Path

from tests.importing.visits.test_layouts import outcome

SIZES = (10_000, 50_000)
MOST_GROWTH = 6


def run(arguments: list[object], output: Path) -> tuple[float, float]:
    """Seconds and megabytes."""
    with output.open("wb") as file:
        command = [sys.executable, "-m", "trainer", *map(str, arguments)]
        _, status, usage = os.wait4(subprocess.Popen(command, stdin=subprocess.DEVNULL, stdout=file).pid, 0)
    assert status == 0
    return usage.ru_utime + usage.ru_stime, usage.ru_maxrss / 1024


def measure(folder: Path, visits: int) -> dict[str, tuple[float, float]]:
    sheet, export, said = folder / "sheet.csv", folder / "export.csv", folder / "said.txt"
    rows = (
        f'{date(1990, 1, 1) + timedelta(n // 4):%m/%d/%Y},Casino {n % 37},{1 + n % 9 / 2},"${n * 7919 % 4001 - 2000:,}"'
        for n in range(visits)
    )
    sheet.write_text("Date,Casino,Hours,Result\n" + "\n".join(rows))
    own = ["--profile", f"of{visits}", "ledger"]
    run([*own, "add", "--hours", 1, "--result", 0], said)  # The game is simulated once, and that is not timed.
    steps = {"import": run([*own, "import", sheet], said), "export": run([*own, "--csv"], export)}
    steps["import the export"] = run([*own, "import", export], said)
    assert f"Added 0 visits; {visits + 1:,} already here" in said.read_text()
    return steps


def main(sheets: int = 20_000) -> int:
    with tempfile.TemporaryDirectory() as home:
        os.environ["CUTCARD_HOME"] = home
        small, large = (measure(Path(home), visits) for visits in SIZES)
    for step in small:
        figures = (
            f"{size:,} visits {each[step][0]:.1f} s, {each[step][1]:.0f} MB"
            for size, each in zip(SIZES, (small, large), strict=True)
        )
        print(f"{step}: {'; '.join(figures)}")
    outcomes = Counter(map(outcome, range(1000, 1000 + sheets)))
    for (is_plain, how), times in sorted(outcomes.items()):
        print(f"{'plain' if is_plain else 'strange'} sheets, {how}: {times:,}")
    grows = any(b > MOST_GROWTH * a for step in small for a, b in zip(small[step], large[step], strict=True))
    return int(grows or any(how == "wrong" for _, how in outcomes))


if __name__ == "__main__":
    sys.exit(main(*map(int, sys.argv[1:])))
