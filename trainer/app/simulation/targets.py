"""Whether a bankroll reaches a target, and how long that takes."""

from dataclasses import dataclass

from trainer.app.calls import page_call
from trainer.app.figures import format_risk, rounded
from trainer.app.handles import held
from trainer.app.settings.forms import read_field
from trainer.app.simulation.running import SimRequest, Simulated, scenario_of
from trainer.bankroll.targets import Target, check_target
from trainer.progress import Progress
from trainer.text.spellings import counted, format_money, parse_money


@held
@dataclass(frozen=True)
class TargetOutlook:
    words: str
    _target: Target


def check_typed_target(request: SimRequest, target: str) -> str:
    """So that a refusal comes before the wait."""
    check_target(scenario_of(request), read_field("target", target, parse_money))
    return target


@page_call()
def chase_target(simulated: Simulated, target: str, progress: Progress | None = None) -> TargetOutlook:
    found = Target.of(simulated._outcome, read_field("target", target, parse_money), progress)
    low, high = (format_risk(min(end, 0.999)) for end in found.chance.interval)
    chance = format_risk(min(found.chance.value, 0.999)) + f" (95%: {low} to {high})" * (low != high)
    start, end = format_money(found.bankroll), format_money(found.money)
    words = f"The chance that {start} reaches {end} before it is lost: {chance}."
    if found.hours is not None and found.chance.value >= 0.001:
        length = counted(rounded(found.hours), "hour") if found.hours >= 1 else "under an hour"
        words += f" When it does, that takes {length} on average."
    return TargetOutlook(f"{words} That is with perfect play, and the bets never resized.", found)
