"""What was understood of the user's own chart, index list or ramp, for screens and commands alike."""

from collections.abc import Iterable, Sequence

from rich.console import RenderableType
from rich.text import Text

from trainer.blackjack.strategy.chart import CODES, Cell
from trainer.display.accounts import COLUMN_HEADINGS, column_cells, describe_lines_passed_over
from trainer.display.charts import SECTIONS, draw_code, draw_section
from trainer.display.look import Look
from trainer.display.pages import ramp_rows
from trainer.display.pictures import Picture
from trainer.display.simulation import cents
from trainer.display.tables import grid
from trainer.game.game import Game
from trainer.game.generation import GAIN_UNIT
from trainer.importing.account import Account
from trainer.importing.strategy.charts import Comparison
from trainer.importing.strategy.imports import Imported, ImportedRamp, Reading, ReviewedIndices
from trainer.text.spellings import counted, format_money

_MOST_NOTED = 5


def describe_import(imported: Imported) -> str:
    match imported:
        case ReviewedIndices(indices=indices):
            insurance = " and insurance" if indices.insurance else ""
            return f"the index set {indices.name}, with {counted(len(indices.plays), 'play')}{insurance}"
        case ImportedRamp(game=game):
            return f"the ramp {game.ramp} × {format_money(game.bet)}"
    return f"a chart of {counted(len(imported.written.codes), 'cell')}"


def draw_reading(reading: Reading, game: Game, look: Look) -> list[RenderableType]:
    """How the sheet was taken and what it would change come first, since they are what the user must check."""
    account = draw_account(reading.account, look) if reading.account else []
    above = [*account, *map(Text, reading.changes)]
    return [*above, *([Text()] if above else []), *draw_import(reading.found, game, look)]


def draw_account(account: Account, look: Look) -> list[RenderableType]:
    columns: list[RenderableType] = [grid(COLUMN_HEADINGS, map(column_cells, account.columns)), Text()]
    return [
        *(columns if account.columns else []),
        *(Text(words, look.muted) for words in describe_lines_passed_over(account)),
    ]


def draw_import(imported: Imported, game: Game, look: Look) -> list[RenderableType]:
    match imported:
        case ReviewedIndices():
            return _draw_reviews(imported, look)
        case ImportedRamp():
            rows = grid([imported.game.betting_count_name.capitalize(), ">Units", ">Bet"], ramp_rows(imported.game))
            return [rows, *_warnings([imported.game.limits_notice()], look)]
    return _draw_comparison(imported, game, look)


def _warnings(sentences: Iterable[str], look: Look) -> list[Text]:
    return [Text(f"! {sentence}", look.wrong) for sentence in sentences if sentence]


def _draw_comparison(comparison: Comparison, game: Game, look: Look) -> list[RenderableType]:
    codes, differences, bet = comparison.written.codes, comparison.differences, float(game.bet)
    compared = f"{counted(len(codes), 'cell')} read, and compared with the best chart for {game.rules}."
    drawn: list[RenderableType] = [Text(compared)]
    if differences:
        money = f"{cents(comparison.cost * bet)} per 100 hands of {format_money(game.bet)}"
        verb = "differs, and costs" if len(differences) == 1 else "differ, and together cost"
        rows = (
            (each.cell.describe(), CODES[each.yours], CODES[each.best], f"{each.cost:.4f}", cents(each.cost * bet))
            for each in differences
        )
        drawn += [
            look.verdict(False, f"{len(differences)} {verb} {comparison.cost:.4f} bets, or {money}."),
            Text(),
            grid(["Hand", "Yours", "Best", ">Bets", ">Money"], rows),
        ]
    else:
        drawn.append(look.verdict(True, "Every one is the best play."))
    differing = {each.cell for each in differences}

    def draw_cell(cell: Cell) -> Text:
        return draw_code(codes[cell], flagged=cell in differing) if cell in codes else Text(" ·  ", look.muted)

    drawn += [
        Text(),
        Text("Your chart as it was read. * differs, and rows that it leaves out are not shown.", look.muted),
    ]
    given = {cell.row for cell in codes}
    for title, rows_named in SECTIONS.items():
        heading, *lines = draw_section(title, draw_cell, look).lines
        if kept := [line for line, row in zip(lines, rows_named, strict=True) if row in given]:
            drawn.append(Picture([heading, *kept]).text())
    return drawn


def _notes(notes: Sequence[str], look: Look) -> list[Text]:
    more = [f"{counted(len(notes) - _MOST_NOTED, 'more line')} like these."] if len(notes) > _MOST_NOTED else []
    return [Text(note, look.muted) for note in [*notes[:_MOST_NOTED], *more]]


def review_warnings(reviewed: ReviewedIndices) -> list[str]:
    """A sentence for each index that is backwards or far off, the dearest first."""
    sentences = []
    for each in sorted(reviewed.reviews, key=lambda each: -each.cost):
        if not each.verdict.is_wrong:
            continue
        above, below = each.plays
        if not each.computed:
            right = "one of its plays is better at every count that comes up"
        else:
            right = f"{below if each.verdict == 'backwards' else above} at {each.computed} or more"
        money = cents(each.cost * float(reviewed.game.bet))
        name = each.cell.heading() if each.cell else "Insurance"
        sentences.append(f"{name} is {each.verdict}: {right}. It costs {money} ({each.cost:.4f} units) per 100 rounds.")
    return sentences


def _draw_reviews(reviewed: ReviewedIndices, look: Look) -> list[RenderableType]:
    rows = (
        (
            each.cell.describe() if each.cell else "insurance",
            *each.plays,
            each.yours,
            each.computed or "none",
            f"{each.cost:.4f}",
            Text(each.verdict, look.wrong if each.verdict.is_wrong else look.muted),
        )
        for each in reviewed.reviews
    )
    warnings = review_warnings(reviewed)
    return [
        Text(f"Beside the indices computed for {reviewed.game.describe()}."),
        *(_warnings(warnings, look) or [look.verdict(True, "None is backwards or far off.")]),
        Text(),
        grid(["Hand", "At or above", "Below", ">Yours", ">Computed", ">Cost", ""], rows),
        Text(f"\nCost is in {GAIN_UNIT}.", look.muted),
        *_notes(reviewed.notes, look),
    ]
