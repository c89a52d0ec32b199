"""What the user's bankroll can do, and adopting one of the ways."""

import time
from fractions import Fraction
from typing import Any, NamedTuple

from trainer.app.calls import page_call
from trainer.app.figures import format_risk, rounded
from trainer.app.user import current_settings, take_up
from trainer.bankroll.trips import USUAL_HOURS
from trainer.bankroll.ways import WAY_RISK, FlatWay, Way, find_flat_way, find_ways
from trainer.blackjack.conventions import METHOD_KEYS
from trainer.coach.learner import Learner
from trainer.errors import InputError
from trainer.options import Goal
from trainer.progress import Progress, part_of
from trainer.settings.model import Settings
from trainer.settings.saved_games import change_game, game_in_use, move_to_game
from trainer.text.spellings import format_count, format_money

_BASIC = "basic"
_FOOTNOTE = (
    "These are rough figures for perfect play. A counter's risk is the chance of ever losing the whole bankroll. "
    f"It is held to {WAY_RISK:.0%} here, which leaves room for mistakes."
)


class WayLine(NamedTuple):
    """`figures` are its win and its risk, and any money to save first."""

    name: str
    title: str
    bets: str
    figures: str
    can_be_adopted: bool


class WaysView(NamedTuple):
    heading: str
    words: str
    ways: list[WayLine]
    footnote: str = _FOOTNOTE


def _found(settings: Settings, progress: Progress | None) -> dict[str, Way]:
    if settings.bankroll is None:
        return {}
    ways = find_ways(settings.toward(Goal.COUNT), progress)
    return {name: way for name, way in ways._asdict().items() if way}


@page_call()
def bankroll_ways(progress: Progress | None = None) -> WaysView:
    settings = current_settings()
    for_stakes, for_flat, for_others = (part_of(progress, *ends) for ends in ((0, 0.2), (0.2, 0.3), (0.3, 1)))
    stakes, flat = Learner(settings, time.time(), for_stakes).stakes, find_flat_way(settings, for_flat)
    found = _found(settings, for_others)
    lines = [_line(name, way, settings) for name, way in found.items()]
    if settings.bankroll is None:
        words = "Give your bankroll in the settings, to see which tables and bets it can carry."
    elif any(line.can_be_adopted for line in lines):
        words = "Choose one of these, and the course, the plan and your trips will follow it."
    elif needed := min((way.needed for way in found.values() if way.needed), default=None):
        words = f"No way of counting is safe on it yet. Save {format_money(needed - settings.bankroll)} more first."
    else:
        words = "No way of counting wins at a table like yours."
    lines.append(_flat_line(flat, settings, is_put_off=bool(stakes)))
    heading = f"What {format_money(settings.bankroll)} can do" if settings.bankroll else "What your bankroll can do"
    if found and (given_up := settings.game().last_round_methods):
        words += f" These ways bet by the count alone, so adopting one gives up your {'; '.join(given_up)}."
    return WaysView(heading, f"{stakes} {words}".strip(), lines)


@page_call()
def adopt_way(name: str, progress: Progress | None = None) -> str:
    """Says what has changed."""
    settings = current_settings()
    if name == _BASIC:
        must_wait = bool(Learner(settings, time.time(), progress).stakes)
        flat, goal = find_flat_way(settings, progress), {"goal": Goal.BASIC, "counts_later": must_wait or None}
        if flat.bet == settings.game().bet:
            take_up(change_game("", **goal))
        else:
            take_up(move_to_game(**goal, bet=flat.bet, limits=flat.limits))
        return f"Your goal is now to play basic strategy perfectly, with flat bets of {format_money(flat.bet)}."
    if not (way := _found(settings, progress).get(name)) or not way.can_be_played:
        raise InputError("your bankroll cannot carry those bets yet")
    changes: dict[str, Any] = way.changes_from(settings)
    is_elsewhere = way.limits != settings.game().limits or "rules" in changes
    if is_elsewhere or not (saved := game_in_use(settings)):
        take_up(move_to_game(**changes))
    else:
        take_up(change_game(saved, **changes))
    return f"Adopted. {_bets(way)}" + " Confirm the table once you have found one." * is_elsewhere


def _line(name: str, way: Way, own: Settings) -> WayLine:
    game, table = way.settings.game(), f"{format_money(way.limits.minimum)} table"
    units = [units for _, units in way.plan.ramp.steps]
    is_narrower = max(units) / min(units) < max(units for _, units in own.game().ramp.steps)
    titles = {
        "other_bets": f"{'A smaller spread' if is_narrower else 'Other bets'} at your table",
        "back_counting": "Back-counting at your table",
        "lower_minimum": f"A {table}",
        "better_game": f"A better game: a {table} with {game.rules}",
    }
    if own.goal is Goal.COUNT and all(getattr(own.game(), key) == value for key, value in _terms(way).items()):
        titles[name] = "Your own table and bets"
    if way.hourly_win <= 0:
        return WayLine(name, titles[name], "", "No bets win here.", False)
    win = round(way.hourly_win) if way.hourly_win >= 10 else Fraction(max(round(2 * way.hourly_win), 1), 2)
    figures = f"Wins about {format_money(win)} an hour, with a risk of {format_risk(way.plan.risk)}."
    if way.hourly_win < 0.25:
        figures = f"Barely wins, with a risk of {format_risk(way.plan.risk)}."
    if way.needed and own.bankroll:
        figures += f" Save {format_money(way.needed - own.bankroll)} more first, for a risk of {WAY_RISK:.0%}."
    return WayLine(name, titles[name], _bets(way), figures, way.can_be_played)


def _terms(way: Way) -> dict[str, Any]:
    game = way.settings.game()
    return {"ramp": way.plan.ramp, "bet": way.plan.bet} | {key: getattr(game, key) for key in ("rules", *METHOD_KEYS)}


def _flat_line(way: FlatWay, own: Settings, *, is_put_off: bool) -> WayLine:
    """It can always be adopted, since learning the chart costs nothing."""
    is_in_use = own.goal is Goal.BASIC and way.bet == own.game().bet
    does = f"{'costs' if way.trip.win < 0 else 'wins'} about {format_money(abs(rounded(way.trip.win)))}"
    figures = f"A trip of {USUAL_HOURS} hours {does}."
    if own.bankroll:
        figures = f"{figures[:-1]}, with a risk of {format_risk(way.trip.risk(float(own.bankroll)))}."
        if own.bankroll < way.trip.needed:
            figures += f" Save {format_money(way.trip.needed - own.bankroll)} more first."
    bets = f"Flat bets of {format_money(way.bet)}, by the chart." + " You go on learning to count." * is_put_off
    return WayLine(_BASIC, "Basic strategy, as now" if is_in_use else "Basic strategy for now", bets, figures, True)


def _bets(way: Way) -> str:
    amounts = [units * way.plan.bet for _, units in way.plan.ramp.steps]
    bets = " to ".join(map(format_money, sorted({min(amounts), max(amounts)})))
    if counts := way.settings.game().back_count:
        return f"Watch until the count is {format_count(counts.entry)}, and then bet {bets}."
    return f"Play every round, and bet {bets}."
