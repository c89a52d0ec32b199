"""A chart, an index list or a ramp that has been read: what it is, what it costs, and what using it would change."""

from collections.abc import Iterator, Mapping, Sequence
from typing import TYPE_CHECKING, Any, NamedTuple

from trainer.app.figures import cents
from trainer.app.output import Part, Table, Tone, Words, verdict
from trainer.app.printing.strategy import ramp_rows
from trainer.blackjack.engine.rules import RULE_GROUPS, Rules
from trainer.blackjack.strategy.chart import CODES
from trainer.blackjack.strategy.indices import IndexSet
from trainer.errors import InputError
from trainer.game.chart_review import Comparison
from trainer.game.game import Game
from trainer.game.generation import GAIN_UNIT
from trainer.progress import Progress
from trainer.settings.model import Settings
from trainer.text.spellings import counted, format_money

if TYPE_CHECKING:
    from trainer.game.index_review import IndexReview

_MOST_NOTED, _MOST_NAMED = 5, 6


class Findings(NamedTuple):
    summary: str
    parts: list[Part]
    document: dict[str, Any]


def ramp_findings(game: Game) -> Findings:
    warnings = list(filter(None, [game.limits_notice()]))
    steps = Table([game.betting_count_name.capitalize(), ">Units", ">Bet"], ramp_rows(game))
    document = game.model_dump(mode="json", include={"ramp", "bet"}) | {"warnings": warnings}
    return Findings(f"the ramp {game.ramp} × {format_money(game.bet)}", [steps, *map(_warning, warnings)], document)


def ramp_changes(before: Game, after: Game) -> list[str]:
    then, now = (
        {"ramp": str(game.ramp), "unit": format_money(game.bet), "table limits": str(game.limits)}
        for game in (before, after)
    )
    changes = [f"Changes the {name} from {then[name]} to {now[name]}." for name in now if now[name] != then[name]]
    return changes or ["This is the ramp in use already."]


def chart_findings(comparison: Comparison, game: Game) -> Findings:
    cells, differences = len(comparison.written), comparison.differences
    listed = [
        {"row": each.cell.row, "up": each.cell.up, "yours": each.yours, "best": each.best, "cost": each.cost}
        for each in differences
    ]
    document = {"rules": comparison.best.rules, "cells_read": cells, "differences": listed, "cost": comparison.cost}
    parts = [
        f"{counted(cells, 'cell')} read, and compared with the best chart for {game.rules}.",
        *(_differences(comparison, game) if differences else [verdict(True, "Every one is the best play.")]),
        "",
        Words("Your chart as it was read. * differs, and rows that it leaves out are not shown.", Tone.MUTED),
    ]
    return Findings(f"a chart of {counted(cells, 'cell')}", parts, document | {"warnings": []})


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


def chart_changes(comparison: Comparison, game: Game) -> list[str]:
    then, now = game.chart().codes, comparison.best.overridden(comparison.overrides(game.overrides)).codes
    changed = [f"{cell} from {then[cell]} to {code}" for cell, code in now.items() if code != then[cell]]
    return list(_listed({f"As your answer key, it would change {counted(len(changed), 'cell')}": changed}))


def index_findings(indices: IndexSet, settings: Settings, notes: list[str], progress: Progress | None) -> Findings:
    """The set beside the computed indices of the user's game, or of the nearest game that it fits."""
    from trainer.game.index_review import review_indices  # Brings in NumPy.

    game = _game_for(indices, settings)
    reviews = review_indices(indices, game.index_terms, progress)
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
    return Findings(f"the index set {indices.name}, with {plays}", parts, document)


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


def index_changes(indices: IndexSet, game: Game, progress: Progress | None) -> list[str]:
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
