"""How often "Am I ready?" is right about scripted players: python -m benchmarks.verdicts

Each player lives a career of real lessons and tables, and is judged by `cutcard report --json` alone. The truth is from
`benchmarks.true_win`: what they would win at their own table, as they play now, an hour at a sitting, never leaving.

The exit status is 1 if any of these happens:
- A loser is called ready, or someone whose true risk of ruin is over 17%, which is well over the 13.5% allowed.
- Under 90% of the intervals that were given hold the truth, with the sound players or without them.
- Under 90% of the sound players (`benchmarks/sound_players.py`) are ready within two rehearsals.
- A report does not say what its career says that it must.

`benchmarks/career.py` says how to add careers.

Truths are kept in `.truths_cache`. `--keep` also saves the histories, so that only their last reports are run again.
Players do what the checklist asks, so add `--relive` after a change to it or to a lesson.
"""

import argparse
import hashlib
import importlib
import json
import os
import pkgutil
import re
import shutil
import sys
import tempfile
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from pathlib import Path

from benchmarks import careers
from benchmarks.career import Career
from benchmarks.judging import SOUND, Judged, failures, summarise
from benchmarks.living import Life, Lived, read_report
from benchmarks.sound_players import sound_player
from benchmarks.truths import kept_truth


def list_careers(sound: int) -> list[tuple[str, Career]]:
    """Each with the name of its file."""
    files = [module.name for module in pkgutil.iter_modules(careers.__path__)]
    written = [(file, each) for file in files for each in importlib.import_module(f"benchmarks.careers.{file}").CAREERS]
    return written + [(SOUND, sound_player(number)) for number in range(sound)]


def fingerprint(data: object) -> str:
    """Defaults are left out, so that a new habit or option leaves what is kept in use."""

    def stated(part: object) -> object:
        if defaults := getattr(part, "_field_defaults", None):
            given = {name: each for name, each in part._asdict().items() if each != defaults.get(name, ...)}
            return type(part).__name__, {name: stated(each) for name, each in given.items()}
        return [stated(each) for each in part] if isinstance(part, tuple) else part

    return hashlib.sha256(repr(stated(data)).encode()).hexdigest()[:12]


def judge(entry: tuple[str, Career], folder: Path, arguments: argparse.Namespace) -> Judged:
    file, career = entry
    slug = re.sub(r"\W+", "-", career.name)
    home = folder / "homes" / f"{arguments.seed}-{slug}-{fingerprint(career)}"
    os.environ["CUTCARD_HOME"], note = str(home), home / "lived.json"
    if note.exists() and not arguments.relive:
        lived = Lived(*json.loads(note.read_text()))
        report = read_report(lived.ended, arguments.rounds)
    else:
        shutil.rmtree(home, ignore_errors=True)
        home.mkdir(parents=True)
        (home / "cache").symlink_to(folder / "cache")
        life = Life(career, arguments.seed, arguments.rounds)
        lived = life.live()
        note.write_text(json.dumps(lived))
        report = life.report()
    (home / "report.json").write_text(json.dumps(report, indent=1))
    return Judged(file, career, lived, kept_truth(career.habits, career.table, career.pace), report)


def read_arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--seed", type=int, default=1, help="fixes the players' luck")
    parser.add_argument("--only", type=re.compile, default="", metavar="PATTERN", help='to find in "file: name"')
    parser.add_argument("--keep", type=Path, metavar="FOLDER", help="where histories are kept between runs")
    parser.add_argument("--relive", action="store_true", help="play kept careers again")
    parser.add_argument("--rounds", type=int, help="that the report plays, if not its usual number")
    parser.add_argument("--sound", type=int, default=20, help="how many sound players")
    parser.add_argument("--jobs", type=int, help="how many careers at once, if not one for each core")
    return parser.parse_args()


def main() -> int:
    arguments = read_arguments()
    listed = list_careers(arguments.sound)
    if not (chosen := [(file, each) for file, each in listed if arguments.only.search(f"{file}: {each.name}")]):
        sys.exit("No career matches that pattern.")
    players = []
    with tempfile.TemporaryDirectory() as scratch, ProcessPoolExecutor(arguments.jobs) as pool:
        folder = (arguments.keep or Path(scratch)).resolve()
        (folder / "cache").mkdir(parents=True, exist_ok=True)
        for player in pool.map(partial(judge, folder=folder, arguments=arguments), chosen):
            players.append(player)
            print(player.describe(), flush=True)
    seen = [each for each in players if not each.career.is_unseen]
    apart = [
        f"Counted apart: “{each.career.name}”, told {each.report['verdict']}."
        for each in players
        if each.career.is_unseen
    ]
    failed = list(failures(seen))
    print("", *summarise(seen), *apart, *(f"FAILED: {each}" for each in failed), sep="\n")
    return int(bool(failed))


if __name__ == "__main__":
    sys.exit(main())
