"""What a game is worth to a perfect player, in words for someone who has never counted. It loads the simulator."""

from typing import NamedTuple

from trainer.app.calls import page_call
from trainer.app.user import current_settings
from trainer.bankroll.scenario import Outcome, Scenario
from trainer.blackjack.engine.rules import THREE_TO_TWO
from trainer.blackjack.simulation.risk import round_up
from trainer.options import Goal
from trainer.progress import Progress, in_parts
from trainer.settings.assumptions import assumed, unknown_rules
from trainer.settings.model import Settings
from trainer.setup.answers import answered, with_rule
from trainer.text.spellings import format_money


class Worth(NamedTuple):
    """`is_playable` is None where that turns on a guess, or on money that the user may not have."""

    headline: str
    is_playable: bool | None
    details: list[str]


def game_worth(settings: Settings, progress: Progress | None = None) -> Worth:
    """Its figures are those that `cutcard sim` gives."""
    if settings.goal is Goal.BASIC:
        return _cost_of_flat_bets(settings, progress)
    if "natural_pays" in unknown_rules(settings):
        return _worth_at_either_payout(settings, progress)
    outcome = Scenario.of(settings).run(progress)
    if settings.shuffling_machine:
        return _machine([f"Played perfectly, this game {_an_hour(outcome)}."])
    is_guess = bool(set(assumed(settings)) - {"bankroll"})
    this_game = "As assumed, this game" if is_guess else "This game"
    game = settings.game()
    bets = [game.wager_at(count) for count, units in game.ramp.steps if units]
    counter = f"A perfect counter, betting from {bets[0]} to {bets[-1]},"
    details = [f"{counter} {_an_hour(outcome)}, at {round(outcome.rounds_per_hour)} rounds an hour."]
    if not _wins(outcome):
        pays_less = game.rules.natural_pays < THREE_TO_TWO
        better = "pays 3 to 2" if pays_less else "deals more of the cards or has better rules"
        details.append(f"You can still learn on it, but look for a table that {better}.")
        return Worth(f"{this_game} cannot be beaten with these bets.", False, details)
    swing = format_money(round_up(outcome.hourly_sd.value))
    details += [f"Luck is far larger: a usual hour's swing is {swing}, up or down.", _money_needed(outcome)]
    if outcome.is_overbet:
        details.append("The home screen will show what your bankroll can do instead.")
        return Worth("This bankroll is too small for these stakes.", False, details)
    if settings.bankroll is None or settings.bankroll < (outcome.bankroll_shown() or 0):
        bankroll = "larger" if settings.bankroll else "large enough"
        return Worth(f"{this_game} can be beaten, but only with a {bankroll} bankroll.", None, details)
    return Worth(f"{this_game} can be beaten, by a little.", None if is_guess else True, details)


def _cost_of_flat_bets(settings: Settings, progress: Progress | None) -> Worth:
    outcome = Scenario.of(settings).run(progress)
    swing, bet = format_money(round_up(outcome.hourly_sd.value)), format_money(settings.game().bet)
    details = [
        f"Perfect play at {bet} a hand {_an_hour(outcome)}, at {round(outcome.rounds_per_hour)} rounds an hour.",
        f"Luck is far larger: a usual hour's swing is {swing}, up or down.",
    ]
    if settings.game().rules.natural_pays < THREE_TO_TWO:
        details.append("Most of that is because a blackjack pays less than 3 to 2, so look for a table that pays it.")
    if _wins(outcome):
        return Worth("These rules favour you. Check them, since few casinos do.", None, details)
    return Worth("Basic strategy keeps the cost of playing low, but does not win.", None, details)


def _worth_at_either_payout(settings: Settings, progress: Progress | None) -> Worth:
    details, outcomes = [], []
    for payout, part in zip(("3:2", "6:5"), in_parts(progress, 2), strict=True):
        rules = with_rule(settings.game().rules, "natural_pays", payout)
        outcomes.append(outcome := Scenario.of(settings.changed(rules=rules)).run(part))
        details.append(f"At {payout.replace(':', ' to ')}, perfect play {_an_hour(outcome)}.")
        if _wins(outcome) and not settings.shuffling_machine:
            details[-1] += f" {_money_needed(outcome)}"
    if settings.shuffling_machine:
        return _machine(details)
    if not any(map(_wins, outcomes)):
        return Worth("As assumed, this game cannot be beaten at either payout.", False, details)
    return Worth("Find out what a blackjack pays before you play.", None, details)


def _machine(details: list[str]) -> Worth:
    advice = "You can still learn here, on dealt shoes. To count, look for a table with a cut card."
    return Worth("A shuffling machine cannot be counted.", False, [*details, advice])


def _wins(outcome: Outcome) -> bool:
    """By more than the figure's own error."""
    return outcome.hourly_win.value > 2 * outcome.hourly_win.error


def _an_hour(outcome: Outcome) -> str:
    if not (money := round(outcome.hourly_win.value)):
        return "about breaks even"
    return f"{'wins' if money > 0 else 'loses'} about {format_money(abs(money))} an hour"


def _money_needed(outcome: Outcome) -> str:
    words = f"These bets need a bankroll of {format_money(outcome.bankroll_shown() or 0)}"
    if outcome.risk_of_ruin is None or outcome.scenario.bankroll is None:
        return f"{words}, to keep the chance of losing it all to 5%."
    risk = outcome.risk_of_ruin.value
    chance = "under 1%" if risk < 0.01 else f"about {min(risk, 0.99):.0%}"
    return f"{words}. The chance of ever losing all of your {format_money(outcome.scenario.bankroll)} is {chance}."


@page_call()
def setup_worth(answers: dict[str, str], progress: Progress | None = None) -> Worth:
    return game_worth(answered(answers, current_settings()), progress)
