"""Reading the user's own chart, index list or ramp. Nothing is saved until `using.py` is given the preview."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Any, NamedTuple

from trainer.app.output import Part
from trainer.app.sheets import findings
from trainer.app.sheets.accounts import columns_of, describe_account, read_sheet
from trainer.app.sheets.findings import Findings
from trainer.app.sheets.questions import SheetAnswers, SheetColumn, Stopped, Upload
from trainer.app.user import Choices, game_settings, settings_for
from trainer.blackjack.strategy.indices import IndexSet
from trainer.errors import FileError, InputError
from trainer.game.chart_review import Comparison, compare_chart
from trainer.game.index_files import parse_index_set
from trainer.game.solutions import load_solution
from trainer.game.systems import all_systems
from trainer.importing.account import Account
from trainer.importing.strategy.charts import read_chart
from trainer.importing.strategy.index_lists import read_index_sheet
from trainer.importing.strategy.kinds import kind_of
from trainer.importing.strategy.ramps import read_ramp
from trainer.importing.strategy.vocabulary import CHART, INDICES, RAMP
from trainer.progress import Progress
from trainer.settings.model import Settings
from trainer.text.models import read_yaml

_INDEX_FILE = r'(?im)^\W{0,9}(?:plays\s*:\s*(?:$|\[)|indices"\s*:)'  # As YAML or JSON, which may be pasted too.


class OwnChart(NamedTuple):
    """By the names of the cells that the sheet gives."""

    codes: dict[str, str]
    differing: list[str]


class OwnRamp(NamedTuple):
    """As the setting `ramp` spells it, and as the settings that then hold it."""

    spelt: str
    values: dict[str, Any]


@dataclass(frozen=True)
class SheetPreview:
    """`summary` is such as `a chart of 40 cells`. A `chart` is drawn below the `parts`."""

    summary: str
    parts: list[Part]
    document: dict[str, Any]
    _found: Comparison | IndexSet | OwnRamp
    chart: OwnChart | None = None
    columns: Sequence[SheetColumn] = ()
    _account: Account | None = None


def preview_sheet(
    upload: Upload, game_name: str, answers: SheetAnswers, progress: Progress | None = None, *, kind: str = ""
) -> SheetPreview | Stopped:
    """For a saved game, or the one in use. Unless `kind` is `ramp` or `indices`, the sheet tells what it holds."""
    settings = game_settings(game_name)

    def read(account: Account) -> SheetPreview:
        sheet = account.sheet
        if not kind and re.search(_INDEX_FILE, sheet.text):
            indices = read_yaml(sheet.text.encode(), sheet.name, parse_index_set)
            reviewed = findings.index_findings(indices, settings, [], progress)
            return _preview(indices, reviewed, findings.index_changes(indices, settings.game(), progress))
        readers = {CHART: _read_chart, INDICES: _read_indices, RAMP: _read_ramp}
        return readers[kind or kind_of(sheet, all_systems()[0])](account, settings, progress)

    return read_sheet(upload, answers, read)


def preview_chart(
    upload: Upload, choices: Choices, answers: SheetAnswers, progress: Progress | None = None
) -> SheetPreview | Stopped:
    settings = settings_for(choices)
    return read_sheet(upload, answers, lambda account: _read_chart(account, settings, progress))


def preview_index_set(indices: IndexSet, settings: Settings, progress: Progress | None) -> SheetPreview:
    return _preview(indices, findings.index_findings(indices, settings, [], progress), [])


def _read_chart(account: Account, settings: Settings, progress: Progress | None) -> SheetPreview:
    solution = load_solution((game := settings.game()).rules, progress)
    found = compare_chart(read_chart(account, solution, all_systems()[0]), solution, progress)
    preview = _preview(found, findings.chart_findings(found, game), findings.chart_changes(found, game), account)
    codes = {str(cell): code for cell, code in found.written.items()}
    return replace(preview, chart=OwnChart(codes, [str(each.cell) for each in found.differences]))


def _read_indices(account: Account, settings: Settings, progress: Progress | None) -> SheetPreview:
    game = settings.game()
    indices, notes, _ = read_index_sheet(account, load_solution(game.rules, progress), game.system, all_systems()[0])
    changes = findings.index_changes(indices, game, progress)
    return _preview(indices, findings.index_findings(indices, settings, notes, progress), changes, account)


def _read_ramp(account: Account, settings: Settings, _progress: Progress | None) -> SheetPreview:
    before = settings.game()
    try:
        written = read_ramp(account, before.rules, before.system, all_systems()[0])
        changed = settings.changed(ramp=written.spelt())
    except FileError:
        raise
    except InputError as error:
        raise account.sheet.fault(1, str(error)) from None
    values = changed.model_dump(mode="json", include={"ramp", "bet", "limits"} if written.unit else {"ramp"})
    ramp, after = OwnRamp(written.spelt(), values), changed.game()
    return _preview(ramp, findings.ramp_findings(after), findings.ramp_changes(before, after), account)


def _preview(
    found: Comparison | IndexSet | OwnRamp, told: Findings, changes: list[str], account: Account | None = None
) -> SheetPreview:
    """How the sheet was taken and what it would change come first, since they are what the user must check."""
    summary, parts, document = told
    columns = columns_of(account) if account else []
    if account:
        document |= {"columns": {each.name: each.role for each in columns}, "passed_over": sorted(account.passed_over)}
    if above := [*(describe_account(account) if account else []), *changes]:
        parts = [*above, "", *parts]
    return SheetPreview(summary, parts, document | {"changes": changes}, found, columns=columns, _account=account)
