"""The user's own chart, index list or ramp: what it is, costs and would change. Only `using.py` saves one."""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import TYPE_CHECKING, Any, NamedTuple

from trainer.app.calls import page_call
from trainer.app.figures import cents, ramp_rows
from trainer.app.handles import held
from trainer.app.output import Part, Table, Tone, Words, verdict
from trainer.app.sheets.accounts import columns_of, describe_account, read_sheet
from trainer.app.sheets.questions import SheetAnswers, SheetColumn, Stopped, Upload
from trainer.app.user import Choices, game_settings, settings_for
from trainer.blackjack.engine.rules import RULE_GROUPS, Rules
from trainer.blackjack.strategy.chart import CODES
from trainer.blackjack.strategy.indices import IndexSet
from trainer.errors import FileError, InputError
from trainer.game.chart_review import Comparison, compare_chart
from trainer.game.game import Game
from trainer.game.generation import GAIN_UNIT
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
from trainer.text.spellings import counted, format_money

if TYPE_CHECKING:
    from trainer.game.index_review import IndexReview

_INDEX_FILE = r'(?im)^\W{0,9}(?:plays\s*:\s*(?:$|\[)|indices"\s*:)'  # As YAML or JSON, which may be pasted too.
_MOST_NOTED, _MOST_NAMED = 5, 6


class OwnChart(NamedTuple):
    """By the names of the cells that the sheet gives."""

    codes: dict[str, str]
    differing: list[str]


class OwnRamp(NamedTuple):
    """As the setting `ramp` spells it, and as the settings that then hold it."""

    spelt: str
    values: dict[str, Any]


@held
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


@page_call()
def preview_sheet(
    upload: Upload, game_name: str, answers: SheetAnswers, progress: Progress | None = None, *, kind: str = ""
) -> SheetPreview | Stopped:
    """For a saved game, or the one in use. Unless `kind` is `ramp` or `indices`, the sheet tells what it holds."""
    settings = game_settings(game_name)

    def read(account: Account) -> SheetPreview:
        sheet = account.sheet
        if not kind and re.search(_INDEX_FILE, sheet.text):
            indices = read_yaml(sheet.text.encode(), sheet.name, parse_index_set)
            preview = _review_indices(indices, settings, [], progress)
            return _with_changes(preview, _index_changes(indices, settings.game(), progress))
        readers = {CHART: _read_chart, INDICES: _read_indices, RAMP: _read_ramp}
        return readers[kind or kind_of(sheet, all_systems()[0])](account, settings, progress)

    return read_sheet(upload, answers, read)


def preview_chart(
    upload: Upload, choices: Choices, answers: SheetAnswers, progress: Progress | None = None
) -> SheetPreview | Stopped:
    settings = settings_for(choices)
    return read_sheet(upload, answers, lambda account: _read_chart(account, settings, progress))


def preview_index_set(indices: IndexSet, settings: Settings, progress: Progress | None) -> SheetPreview:
    return _with_changes(_review_indices(indices, settings, [], progress), [])


def _read_chart(account: Account, settings: Settings, progress: Progress | None) -> SheetPreview:
    solution = load_solution((game := settings.game()).rules, progress)
    found = compare_chart(read_chart(account, solution, all_systems()[0]), solution, progress)
    cells, differences = len(found.written), found.differences
    listed = [
        {"row": each.cell.row, "up": each.cell.up, "yours": each.yours, "best": each.best, "cost": each.cost}
        for each in differences
    ]
    document = {"rules": found.best.rules, "cells_read": cells, "differences": listed, "cost": found.cost}
    parts = [
        f"{counted(cells, 'cell')} read, and compared with the best chart for {game.rules}.",
        *(_differences(found, game) if differences else [verdict(True, "Every one is the best play.")]),
        "",
        Words("Your chart as it was read. * differs, and rows that it leaves out are not shown.", Tone.MUTED),
    ]
    chart = OwnChart(
        {str(cell): code for cell, code in found.written.items()}, [str(each.cell) for each in differences]
    )
    preview = SheetPreview(f"a chart of {counted(cells, 'cell')}", parts, document | {"warnings": []}, found, chart)
    then, now = game.chart().codes, found.best.overridden(found.overrides(game.overrides)).codes
    changed = [f"{cell} from {then[cell]} to {code}" for cell, code in now.items() if code != then[cell]]
    changes = _listed({f"As your answer key, it would change {counted(len(changed), 'cell')}": changed})
    return _with_changes(preview, list(changes), account)


def _differences(comparison: Comparison, game: Game) -> list[Part]:
    differences, bet = comparison.differences, float(game.bet)
    verb = "differs, and costs" if len(differences) == 1 else "differ, and together cost"
    money = f"{cents(comparison.cost * bet)} per 100 hands of {format_money(game.bet)}"
    rows = [
        (each.cell.describe(), CODES[each.yours], CODES[each.best], f"{each.cost:.4f}", cents(each.cost * bet))
        for each in differences
    ]
    total = verdict(False, f"{len(differences)} {verb} {comparison.cost:.4f} bets, or {money}.")
    return [total, "", Table(["Hand", "Yours", "Best", ">Bets", ">Money"], rows)]


def _read_indices(account: Account, settings: Settings, progress: Progress | None) -> SheetPreview:
    game = settings.game()
    indices, notes, _ = read_index_sheet(account, load_solution(game.rules, progress), game.system, all_systems()[0])
    changes = _index_changes(indices, game, progress)
    return _with_changes(_review_indices(indices, settings, notes, progress), changes, account)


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
    game = changed.game()
    warnings = list(filter(None, [game.limits_notice()]))
    steps = Table([game.betting_count_name.capitalize(), ">Units", ">Bet"], ramp_rows(game))
    document = game.model_dump(mode="json", include={"ramp", "bet"}) | {"warnings": warnings}
    summary = f"the ramp {game.ramp} × {format_money(game.bet)}"
    preview = SheetPreview(summary, [steps, *map(_warning, warnings)], document, OwnRamp(written.spelt(), values))
    then, now = _bets(before), _bets(game)
    changes = [f"Changes the {name} from {then[name]} to {now[name]}." for name in now if now[name] != then[name]]
    return _with_changes(preview, changes or ["This is the ramp in use already."], account)


def _bets(game: Game) -> dict[str, str]:
    return {"ramp": str(game.ramp), "unit": format_money(game.bet), "table limits": str(game.limits)}


def _with_changes(preview: SheetPreview, changes: list[str], account: Account | None = None) -> SheetPreview:
    """How the sheet was taken and what it would change come first, since they are what the user must check."""
    document, columns = dict(preview.document), columns_of(account) if account else []
    if account:
        document |= {"columns": {each.name: each.role for each in columns}, "passed_over": sorted(account.passed_over)}
    above = [*(describe_account(account) if account else []), *changes]
    parts = [*above, "", *preview.parts] if above else preview.parts
    return replace(preview, parts=parts, document=document | {"changes": changes}, columns=columns, _account=account)


def _review_indices(indices: IndexSet, settings: Settings, notes: list[str], progress: Progress | None) -> SheetPreview:
    """The set beside the computed indices of the user's game, or of the nearest game that it fits."""
    from trainer.game.index_review import review_indices  # Brings in NumPy.

    game = _game_for(indices, settings)
    reviews = review_indices(indices, game, progress)
    dearest_first = sorted(reviews, key=lambda each: -each.cost)
    warnings = [_describe_error(each, game) for each in dearest_first if each.verdict.is_wrong]
    more = [f"{counted(len(notes) - _MOST_NOTED, 'more line')} like these."] if len(notes) > _MOST_NOTED else []
    parts: list[Part] = [
        f"Beside the indices computed for {game.describe()}.",
        *(map(_warning, warnings) if warnings else [verdict(True, "None is backwards or far off.")]),
        "",
        Table(["Hand", "At or above", "Below", ">Yours", ">Computed", ">Cost", ""], list(map(_review_cells, reviews))),
        *(Words(words, Tone.MUTED) for words in (f"\nCost is in {GAIN_UNIT}.", *notes[:_MOST_NOTED], *more)),
    ]
    document = indices.model_dump(mode="json", exclude_none=True)
    document |= {"compared": list(map(_review_document, reviews)), "warnings": warnings, "notes": notes}
    plays = counted(len(indices.plays), "play") + (" and insurance" if indices.insurance else "")
    return SheetPreview(f"the index set {indices.name}, with {plays}", parts, document, indices)


def _game_for(indices: IndexSet, settings: Settings) -> Game:
    own = settings.game().rules
    tokens = []
    for field in RULE_GROUPS:
        allowed = indices.allowed(field)
        tokens.append(own.token(field) if not allowed or own.token(field) in allowed else allowed[0])
    rules = Rules.parse(" ".join([*tokens, own.token("natural_pays")]))
    return settings.model_copy(update={"rules": rules, "system": indices.system}).game()


def _review_cells(review: "IndexReview") -> list[str | Words]:
    hand = review.cell.describe() if review.cell else "insurance"
    figures = map(str, (*review.plays, review.yours, review.computed or "none", f"{review.cost:.4f}"))
    return [hand, *figures, Words(review.verdict, Tone.WARNING if review.verdict.is_wrong else Tone.MUTED)]


def _review_document(review: "IndexReview") -> dict[str, Any]:
    row, up = review.cell or ("insurance", "A")
    indices = {"yours": review.yours.to_json(), "computed": review.computed.to_json() if review.computed else None}
    return {"row": row, "up": up, **indices, "cost": review.cost, "verdict": review.verdict}


def _describe_error(review: "IndexReview", game: Game) -> str:
    above, below = review.plays
    if review.computed:
        right = f"{below if review.verdict == 'backwards' else above} at {review.computed} or more"
    else:
        right = "one of its plays is better at every count that comes up"
    name, money = review.cell.heading() if review.cell else "Insurance", cents(review.cost * float(game.bet))
    return f"{name} is {review.verdict}: {right}. It costs {money} ({review.cost:.4f} units) per 100 rounds."


def _index_changes(indices: IndexSet, game: Game, progress: Progress | None) -> list[str]:
    try:
        choice = game.index_choice(progress)
    except InputError:  # A set that no longer opens is one reason to bring another.
        return [f"Takes the place of the index set {game.indices}."]
    if (then := _by_name(choice.indices)) == (now := _by_name(indices)):
        return ["These are the indices in use already."]
    changes = {
        "Changes": [f"{name} from {then[name]} to {new}" for name, new in now.items() if then.get(name, new) != new],
        "Adds": [name for name in now if name not in then],
        "Drops": [name for name in then if name not in now],
    }
    return [f"Takes the place of: {choice.name}.", *_listed(changes)]


def _by_name(indices: IndexSet | None) -> dict[str, str]:
    if not indices:
        return {}
    insurance = {"insurance": str(indices.insurance)} if indices.insurance else {}
    return insurance | {f"{index.cell} {index.at_or_above}": str(index.index) for index in indices.plays}


def _listed(names_by_verb: Mapping[str, Sequence[str]]) -> Iterator[str]:
    for verb, names in names_by_verb.items():
        more = f", and {len(names) - _MOST_NAMED} more" if len(names) > _MOST_NAMED else ""
        if names:
            yield f"{verb}: {', '.join(names[:_MOST_NAMED])}{more}."


def _warning(sentence: str) -> Words:
    return Words(f"! {sentence}", Tone.WARNING)
