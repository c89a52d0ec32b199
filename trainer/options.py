"""Every setting, declared once."""

from typing import Annotated, Any, ClassVar

from pydantic import Field, model_validator

from trainer.blackjack.conventions import (
    USUAL_RULES,
    USUAL_SPREAD,
    BackCountField,
    BetField,
    BurnField,
    LimitsField,
    NeverField,
    PenetrationField,
    RampField,
    ResolutionField,
    RoundingField,
    RulesField,
    TopField,
    WongOutField,
)
from trainer.blackjack.counting.ramps import Ramp
from trainer.blackjack.engine.limits import Limits
from trainer.blackjack.engine.rules import Rules
from trainer.blackjack.strategy.overrides import Overrides
from trainer.game.game import Game
from trainer.game.index_files import parse_index_name
from trainer.game.linked_choices import ChoiceError, spell_out
from trainer.game.systems import SystemId, find_system
from trainer.text.models import Flag, Model, fault_at, spelt


class GameChoices(Model):
    """What settings, a lesson or flags say about the game. Whatever they leave out comes from the layer below."""

    # The rules that apply when these choices name none. A lesson cannot know them, since they are the user's.
    rules_below: ClassVar[Rules | None] = None

    rules: RulesField | None = Field(
        None, description="The table's rules, in words or in shorthand: 6 decks, dealer hits soft 17, DAS."
    )
    penetration: PenetrationField | None = Field(
        None, description="How much of the shoe is dealt before the shuffle: 75%, 4.5/6, or 1.5 cut for decks cut off."
    )
    burn: BurnField | None = Field(None, description="How many cards the dealer discards unseen after a shuffle.")
    system: SystemId | None = Field(None, description="The counting system that you use. Hi-Lo is the usual first one.")
    rounding: RoundingField | None = Field(
        None, description="How you make a true count whole: floor (always down), truncate (toward zero) or round."
    )
    resolution: ResolutionField | None = Field(
        None, description="How finely you judge the decks left: to a half, full or quarter deck, or exact."
    )
    indices: Annotated[str, spelt(parse_index_name)] | None = Field(
        None, description="The counts at which you depart from the chart: auto, computed, none, or a set's name."
    )
    top_indices: TopField | None = Field(
        None, description="How many index plays you learn, the most valuable first, or all. Insurance comes as well."
    )
    never: NeverField | None = Field(
        None, description="Index plays that you will not make: split tens, insure, or a cell such as 16 v 9."
    )
    risk_averse: Flag | None = Field(
        None, description="Whether to compute indices that put off risky doubles and splits until a higher count."
    )
    ramp: RampField | None = Field(
        None,
        description="What you bet at each count: 1:1 2:2 3:4 is four units from +3, and 3:2x4 is two boxes of four. "
        "Amounts of money work too, each with its sign.",
    )
    bet: BetField | None = Field(
        None, description="Your betting unit, usually your smallest bet. Mistakes are priced at it."
    )
    limits: LimitsField | None = Field(None, description="The table's smallest and largest bet, such as 25-1000.")
    overrides: Overrides | None = Field(
        None, description="Cells of the chart that you play your own way, such as H11 v A: hit."
    )
    ace_side_count: Flag | None = Field(
        None, description="Whether you count the aces too, to adjust your bets. For Hi-Opt I, Hi-Opt II and Omega II."
    )
    wong_out: WongOutField | None = Field(
        None,
        description="The count, such as -2, at or below which you leave a shoe for a fresh one. With an unbalanced "
        "system it is for the top of the shoe, and rises with the decks dealt.",
    )

    back_count: BackCountField | None = Field(
        None, description="Watch each shoe and play only part of it: 2:0 sits down at +2 and leaves below 0."
    )

    @model_validator(mode="before")
    @classmethod
    def _spell_out(cls, data: Any) -> Any:
        try:
            return spell_out(data, cls.rules_below, is_stored=True) if isinstance(data, dict) else data
        except ChoiceError as error:
            raise fault_at(error.key, error.cause) from None


def game_of(*layers: GameChoices) -> Game:
    """A new user's game, with each layer's choices laid over it in turn."""
    chosen = choices_of(*layers)
    system = chosen["system"] = find_system(chosen["system"])
    bet = chosen.setdefault("bet", Game.model_fields["bet"].default)
    chosen.setdefault("ramp", Ramp.usual(system, chosen["rules"].decks))
    chosen.setdefault("limits", Limits(bet, bet * USUAL_SPREAD))
    if not system.ace_weight:
        chosen.pop("ace_side_count", None)
    return Game.model_construct(**chosen, wong_out_rises=not system.is_balanced)


def choices_of(*layers: GameChoices) -> dict[str, Any]:
    """The choices that stand once each layer is laid over the last."""
    chosen: dict[str, Any] = {"rules": USUAL_RULES, "system": "hi-lo"}
    for layer in layers:
        choices = {name: value for name in GameChoices.model_fields if (value := getattr(layer, name)) is not None}
        # A choice made for one game, system or unit is wrong for another.
        for name, dependents in (
            ("rules", ["overrides"]),
            ("system", ["ramp", "indices", "wong_out", "back_count"]),
            ("bet", ["limits"]),
        ):
            if choices.get(name, chosen.get(name)) != chosen.get(name):
                chosen = {key: value for key, value in chosen.items() if key not in dependents}
        # So is a running count to bet or leave at, for another number of decks.
        decks_change = choices.get("rules", chosen["rules"]).decks != chosen["rules"].decks
        by_count = chosen.keys() & {"ramp", "wong_out", "back_count"}
        if by_count and decks_change and not find_system(chosen["system"]).is_balanced:
            chosen = {key: value for key, value in chosen.items() if key not in by_count}
        chosen |= choices
    return chosen
