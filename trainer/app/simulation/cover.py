"""The price of cover at the user's game, beside what it hides."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any, NamedTuple

from trainer.app.calls import page_call
from trainer.app.figures import SimulatedGame, cents
from trainer.app.handles import held
from trainer.app.plots import Dot, Ink, Plot, ticks
from trainer.app.simulation.running import SimRequest, scenario_of
from trainer.blackjack.counting.cover import COMMON_COVER, Cover, CoverRule
from trainer.options import Goal
from trainer.progress import Progress
from trainer.text.spellings import format_money

if TYPE_CHECKING:
    from trainer.bankroll.cover_prices import CoverPrice

HEADINGS = ("Rules", ">Win", ">At equal risk", ">Follows", ">Jumps")
_MARK = "★"
KEY = [
    "Win is an estimate for an hour. At equal risk, the unit is resized to run the risk that no cover does.",
    "Follows is the bets' correlation with the count. A jump is a bet over double the last, or under half of it.",
    f"{_MARK} marks the sets that lower that figure most cheaply, and keep at least half the win at equal risk.",
    "This is what is visible. We have no data on what gets anyone barred.",
]
_MEASURES: dict[str, tuple[Callable[["CoverPrice"], float], str, str]] = {
    "bet_correlation": (lambda price: price.visibility.correlation or 0.0, "how closely bets follow the count", ".2f"),
    "jumps": (lambda price: price.visibility.jumps, "how often bets jump", ".1%"),
}


class CoverLine(NamedTuple):
    """`cells` go under HEADINGS. The user's own set, and each rule alone, are listed whatever they are worth."""

    cover: str
    words: str
    cells: list[str]
    is_own: bool


@held
@dataclass(frozen=True)
class CoverPrices:
    """`plots` have a dot for every set: one for following the count, and one for jumps."""

    request: SimRequest
    game: SimulatedGame
    headings: tuple[str, ...]
    lines: list[CoverLine]
    plots: list[Plot]
    rules: list[tuple[str, str]]  # The short name of each in the table, and its full one.
    key: list[str]
    _document: list[dict[str, Any]]


@page_call()
def price_cover(request: SimRequest, progress: Progress | None = None) -> CoverPrices:
    from trainer.bankroll.cover_prices import price_covers, worth_their_price  # It brings NumPy.

    request = request.with_choices(goal=Goal.COUNT)
    own = (scenario := scenario_of(request)).game.cover
    bare, prices = price_covers(scenario, progress)
    worth = {name: worth_their_price(prices, shown) for name, (shown, *_) in _MEASURES.items()}
    hourly = bare.hourly_win.value

    def money(share: float) -> str:
        return format_money(round(hourly * share)) if hourly >= 10 else cents(round(hourly * share, 1))

    def line(price: "CoverPrice") -> CoverLine:
        cover, equal = price.cover, f"{money(price.at_equal_risk)} {price.at_equal_risk - 1:+4.0%}"
        hides = [
            f"{shown(price):{form}}{_MARK if price in worth[name] else ' '}"
            for name, (shown, _, form) in _MEASURES.items()
        ]
        name = " ".join(rule.name.lower() for rule in cover.rules) or "none"
        name += " ◆" * (cover == own)
        cells = [name, money(price.win), equal if price.win > 0 else "loses", *hides]
        return CoverLine(str(cover), cover.describe() or "no cover", cells, cover == own)

    def is_listed(price: "CoverPrice") -> bool:
        is_usual = len(price.cover.rules) in (0, 1, len(CoverRule)) or price.cover in (own, COMMON_COVER)
        return is_usual or any(price in each for each in worth.values())

    document = [
        {
            "cover": str(price.cover), "ev_per_hour": hourly * price.win / float(scenario.game.bet),
            "share_of_win": price.win, "share_at_equal_risk": price.at_equal_risk,
            "bet_correlation": price.visibility.correlation, "jumps": price.visibility.jumps,
            "worth_for": [name for name, sets in worth.items() if price in sets],
        }
        for price in prices
    ]  # fmt: skip
    return CoverPrices(
        request,
        SimulatedGame.of(bare.scenario),
        HEADINGS,
        [line(price) for price in sorted(prices, key=lambda price: -price.at_equal_risk) if is_listed(price)],
        [_plot(name, prices, worth[name], own) for name in _MEASURES],
        [(rule.name.lower(), str(rule)) for rule in CoverRule],
        KEY,
        document,
    )


def cover_document(prices: CoverPrices) -> list[dict[str, Any]]:
    return prices._document


@page_call()
def with_cover(request: SimRequest, cover: str) -> SimRequest:
    return request.with_choices(cover=cover)


def _plot(measure: str, prices: list["CoverPrice"], worth: list["CoverPrice"], own: Cover) -> Plot:
    shown, words, form = _MEASURES[measure]
    most, least = max(map(shown, prices)), min(map(shown, prices))

    def dot(price: "CoverPrice") -> Dot:
        ink = Ink.DASHES if price.cover == own else Ink.LINE if price in worth else Ink.PLAIN
        return Dot((most - shown(price)) / (most - least or 1), 1 - price.at_equal_risk, ink)

    dots = sorted(map(dot, prices), key=lambda each: each.ink is not Ink.PLAIN)
    title = [(f"Cost against {words}: ", Ink.PLAIN), (f"{_MARK}\xa0worth\xa0it", Ink.LINE), (" ◆\xa0yours", Ink.DASHES)]
    axis = ticks(lambda cost: f"{cost:.0%}", 0, max(0.01, *(each.value for each in dots)), None)
    return Plot(title, [], *axis, (f"{most:{form}}", f"{least:{form}}"), dots=dots)
