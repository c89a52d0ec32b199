"""Each sheet gives exactly what it means, or is refused. CUTCARD_SHEETS=5000 makes a longer run, and -s prints it."""

import os
from collections import Counter
from random import Random

import pytest

from tests.games import game_of
from tests.importing.layouts import write_chart, write_indices, write_ramp
from trainer.errors import FileError
from trainer.game.solutions import load_solution
from trainer.game.systems import all_systems
from trainer.importing.account import Account
from trainer.importing.sheets import Sheet
from trainer.importing.strategy.charts import read_chart
from trainer.importing.strategy.index_lists import read_index_sheet
from trainer.importing.strategy.kinds import kind_of
from trainer.importing.strategy.ramps import read_ramp

SHEETS = int(os.environ.get("CUTCARD_SHEETS", "100"))
# The rest have a word that is harmless and that Cutcard does not know, so it asks.
LEAST_SHARE_OF_HARMLESS_READ = 0.75


def understood(sheet, game, solution, systems):
    account, kind = Account(sheet), kind_of(sheet, systems)
    if kind == "chart":
        return read_chart(account, solution, systems)
    if kind == "ramp":
        ramp, unit = read_ramp(account, game.rules, game.system, systems)
        return {count: (ramp.boxes(count), ramp.units(count) * (unit or 1)) for count in range(-1, 7)}
    indices = read_index_sheet(account, solution, game.system, systems).indices
    insurance = {None: (indices.insurance.count, "insure")} if indices.insurance else {}
    return insurance | {index.cell: (index.index.count, index.at_or_above) for index in indices.plays}


@pytest.mark.parametrize("kind", ["chart", "indices", "ramp"])
def test_no_sheet_is_misread(kind):
    game = game_of(rules="6D H17 DAS")
    solution, systems = load_solution(game.rules), all_systems()[0]
    writers = {
        "chart": lambda random: write_chart(random, solution.chart.codes),
        "indices": write_indices,
        "ramp": write_ramp,
    }
    tally, wrong = Counter(), []
    for seed in range(SHEETS):
        written = writers[kind](Random(f"{kind} {seed}"))
        sheet = Sheet.decode(written.content, "sheet")
        try:
            outcome = "right" if understood(sheet, game, solution, systems) == written.meant else "wrong"
        except FileError:
            outcome = "refused"
        tally["harmless" if written.harmless else "changed", outcome] += 1
        wrong += [f"seed {seed}:\n{sheet.text}"] * (outcome == "wrong")
    print(kind, sorted(tally.items()))
    assert not wrong, "\n\n".join(wrong[:5])
    read, asked = tally["harmless", "right"], tally["harmless", "refused"]
    assert read >= LEAST_SHARE_OF_HARMLESS_READ * (read + asked)
    assert min(read, tally["changed", "refused"]) > SHEETS // 5
