"""The user's game and preferences, kept in a YAML file that they may also edit."""

from collections.abc import Collection
from contextlib import suppress
from fractions import Fraction
from typing import Annotated, Any, Self

from pydantic import AfterValidator, Field, model_validator

from trainer.blackjack.conventions import USUAL_RULES, USUAL_WONG_MINUTES, RulesField
from trainer.blackjack.engine.dealing import Dealing
from trainer.blackjack.engine.limits import MAX_SEATS
from trainer.blackjack.engine.rules import RULE_GROUPS, Rules
from trainer.errors import InputError, quoted
from trainer.game.game import Game
from trainer.game.linked_choices import spell_out
from trainer.options import GameChoices, game_of
from trainer.text.currencies import parse_currency
from trainer.text.dates import Day
from trainer.text.document import has_control_characters
from trainer.text.models import (
    Flag,
    Line,
    Model,
    Money,
    Number,
    Whole,
    between,
    fault_at,
    from_values,
    listed,
    one_of,
    spelt,
)
from trainer.text.spellings import fold, format_money, format_number, parse_whole

FORMAT = 2
MAX_GAMES = 50
PREVIOUS = "previous"  # The name of the unsaved game that was last switched away from.
_LONGEST_GAME_NAME = 40
AUTO_PACE = "auto"
_FASTEST_PACE = 1000
# Rounds an hour for one to seven players: Jim Kilby's table, as the Wizard of Odds reprints it.
_PACES = (209, 139, 105, 84, 70, 60, 52)
CAUTIOUS_SEATS = 4
PITCH_DECKS = 2  # A game with no more is dealt from the hand, and seldom deeply.
RULE_NAMES = (*RULE_GROUPS, "natural_pays")
STAGES = ("rules", "basic-strategy", "running-count", "true-count", "betting", "deviations", "table")


def stage_name(stage: str) -> str:
    return {"rules": "The rules", "table": "The table"}.get(stage) or stage.replace("-", " ").capitalize()


def _check_format(number: int) -> int:
    if number > FORMAT:
        raise InputError("these settings were saved by a newer Cutcard; upgrade to use them")
    return number


def parse_game_name(text: str) -> str:
    name = " ".join(text.split())
    if len(name) > _LONGEST_GAME_NAME or has_control_characters(name) or not any(map(str.isalnum, name)):
        raise InputError(
            f"{quoted(text)} cannot name a game; use a few words, of up to {_LONGEST_GAME_NAME} characters"
        )
    if fold(name) == PREVIOUS:
        raise InputError(f"the name {PREVIOUS} is kept for the last game that you did not save; choose another")
    return name


def _parse_pace(text: str) -> int | None:
    if fold(text) == AUTO_PACE:
        return None
    with suppress(InputError):
        if 1 <= (rounds := parse_whole(text)) <= _FASTEST_PACE:
            return rounds
    raise InputError(f"{quoted(text)} is not a pace; use {AUTO_PACE}, or 1 to {_FASTEST_PACE:,}")


def cautious_penetration(decks: int) -> Fraction:
    """The poor end of what is common."""
    return Fraction(1, 2) if decks <= PITCH_DECKS else Fraction(2, 3)


_Pace = Annotated[int | None, spelt(_parse_pace, lambda rounds: rounds or AUTO_PACE)]
_Bankroll = Annotated[Money, between(1, 10**9, format_money)]
_Seats = Annotated[Whole, between(1, MAX_SEATS)]
_Dealing = Annotated[Dealing, one_of(Dealing, "way to deal")]
_WongMinutes = Annotated[Number, between(0, 60, format_number)]


class Guessed(Model):
    """Values that Cutcard put in for the user. Each is kept here too, so that editing the setting itself gives it."""

    rules: RulesField | None = None
    unknown: Annotated[tuple[Annotated[str, one_of(RULE_NAMES, "rule")], ...], listed()] | None = None  # Of the rules.
    bet: Money | None = None

    def without(self, names: Collection[str]) -> "Guessed | None":
        gone = {*names, "unknown"} if "rules" in names else set(names)
        left = {name: value for name, value in self if value is not None and name not in gone}
        return Guessed.model_construct(**left) if left else None


class SavedGame(GameChoices):
    """Its system and index set are looked up only when it is used, so that deleting their files stops nothing else."""

    rules_below = USUAL_RULES

    system: Line | None = None
    indices: Line | None = None
    seats: _Seats | None = None
    shuffling_machine: Flag | None = None
    dealing: _Dealing | None = None
    wong_minutes: _WongMinutes | None = None
    guessed: Guessed | None = None


class Settings(GameChoices):
    rules_below = USUAL_RULES

    format: Annotated[Whole, AfterValidator(_check_format)] = Field(FORMAT, description="This file's version.")
    cautious: Flag = Field(
        False,
        description="Whether a shoe's penetration and the seats, if left out, take the poor end: two thirds, and "
        "4 seats. Otherwise they are 75% and 1. Set-up turns it on.",
    )
    seats: _Seats = Field(
        default_factory=lambda earlier: CAUTIOUS_SEATS if earlier.get("cautious") else 1,
        description="How many play at your table, you included. A full table deals fewer rounds.",
    )
    shuffling_machine: Flag = Field(
        False, description="Whether the cards go back into a machine after each round. Such a game cannot be counted."
    )
    dealing: _Dealing = Field(
        Dealing.AUTO,
        description="How the simulator deals: face-up, face-down, or auto for face down with 1 or 2 decks.",
    )
    wong_minutes: _WongMinutes = Field(
        Fraction(USUAL_WONG_MINUTES),
        description="The minutes that it takes you to find a fresh shoe, when you wong out of one.",
    )
    bankroll: _Bankroll | None = Field(
        None, description="The money that you set aside for blackjack, and can afford to lose."
    )
    currency: Annotated[str, spelt(parse_currency)] | None = Field(
        None, description="The currency of your money, such as EUR. Left out, it is USD. Nothing is converted."
    )
    rounds_per_hour: _Pace = Field(
        None, description="How many rounds you play in an hour, or auto: 209 alone, down to 52 at a full table."
    )
    daily_minutes: Annotated[Whole, between(1, 120)] = Field(10, description="How many minutes Today's practice lasts.")
    trip: Day | None = Field(None, description="The day of your next casino trip. Today then follows a plan for it.")
    start_at: Annotated[str, one_of(STAGES, "stage")] = Field(
        STAGES[0], description="The stage of the course from which lessons are suggested. The placement test sets it."
    )
    theme: Annotated[str, one_of(("dark", "light"), "theme")] = Field(
        "dark", description="The colours of the screen: dark or light."
    )
    suits: Annotated[str, one_of(("symbols", "letters"), "suit style")] = Field(
        "symbols", description="How suits are drawn: as symbols, or as letters if your font draws them badly."
    )
    welcomed: Flag = Field(True, description="Set to no, the home screen opens with the first questions again.")
    guessed: Guessed | None = Field(
        None, description="What Cutcard guessed of your rules and bet. Delete this once you have checked them."
    )
    unconfirmed_bankroll: _Bankroll | None = Field(
        None, description="A bankroll that an earlier Cutcard may have made up. No figure uses it."
    )
    games: dict[Annotated[str, spelt(parse_game_name)], SavedGame] = Field(
        {}, max_length=MAX_GAMES, description="The games that you have saved, by name."
    )
    previous_game: SavedGame | None = Field(None, description="The last game that you switched from without saving it.")

    @model_validator(mode="after")
    def _check_wong_out(self) -> Self:
        if self.wong_out is not None:
            try:
                self.game().check_wong_out()
            except InputError as error:
                raise fault_at("wong_out", str(error)) from None
        return self

    def game(self, *layers: GameChoices) -> Game:
        decks = (self.rules or USUAL_RULES).decks
        if self.penetration is None and (self.cautious or decks <= PITCH_DECKS):
            shallow = cautious_penetration(decks)
            return game_of(self.model_copy(update={"penetration": shallow}), *layers)
        return game_of(self, *layers)

    def describe(self) -> str:
        """The game in one line."""
        game = self.game()
        return f"{game.rules} · shuffling machine · {game.system.name}" if self.shuffling_machine else game.describe()

    def stated(self) -> dict[str, Any]:
        """The values as a file holds them. Seats that were never given are left out, as a penetration is."""
        left_out = {"seats"} - self.model_fields_set
        return self.model_dump(mode="json", exclude=left_out, exclude_none=True)

    def changed(self, **values: Any) -> "Settings":
        """These settings with some values, typed or ready-made, put in. None returns one to its default.

        Each value is then the user's own, unless `guessed` comes with it.
        """
        present = self.stated()
        if isinstance(values.get("ramp"), str) or isinstance(values.get("rules"), str) or values.get("penetration"):
            # Read on their own, a ramp in money brings its own unit, and a line of rules its own penetration.
            below = self.model_copy(update={name: None for name in ("rules", "system") if name in values}).game()
            values = spell_out({"limits": present.get("limits"), **values}, below.rules, below.system)
        present["guessed"] = self.guessed and self.guessed.without(values)
        if "bankroll" in values:
            present["unconfirmed_bankroll"] = None
        changed = from_values(Settings, present | values)
        if "penetration" not in values and self.has_another_games_cut(changed.rules):
            return changed.changed(penetration=None)
        return changed

    def has_another_games_cut(self, rules: Rules | None) -> bool:
        """Whether the deep cut that was given for more decks would flatter a pitch game with these rules."""
        if not (rules and self.rules and self.penetration and rules.decks <= PITCH_DECKS):
            return False
        return rules.decks < self.rules.decks and self.penetration > cautious_penetration(rules.decks)


def pace_at(seats: int, settings: Settings) -> int:
    """Rounds an hour: the user's own number, or else the usual one for so many players."""
    return settings.rounds_per_hour or _PACES[min(max(seats, 1), MAX_SEATS) - 1]
