"""The user's game and preferences, kept in a YAML file that they may also edit."""

from collections.abc import Collection
from fractions import Fraction
from typing import Annotated, Any, Self

from pydantic import AfterValidator, Field, model_validator

from trainer.blackjack.conventions import METHOD_KEYS, USUAL_RULES, RulesField
from trainer.blackjack.counting.ramps import Ramp
from trainer.blackjack.engine.dealing import MOST_DECKS_IN_A_HAND
from trainer.blackjack.engine.limits import MAX_SEATS
from trainer.blackjack.engine.rules import RULE_GROUPS, Rules
from trainer.blackjack.strategy.indices import NONE
from trainer.errors import InputError, quoted
from trainer.game.game import Game
from trainer.game.linked_choices import spell_out
from trainer.options import (
    AUTO_PACE,
    OPTIONS,
    AllChoices,
    Bankroll,
    GameChoices,
    Goal,
    TableChoices,
    game_of,
    values_of,
)
from trainer.text.document import has_control_characters
from trainer.text.models import Flag, Line, Model, Money, Whole, fault_at, from_values, listed, one_of, spelt
from trainer.text.spellings import fold

FORMAT = 2
MAX_GAMES = 50
PREVIOUS = "previous"  # The name of the unsaved game that was last switched away from.
_LONGEST_GAME_NAME = 40
# Rounds an hour for one to seven players: Jim Kilby's table, as the Wizard of Odds reprints it.
_PACES = (209, 139, 105, 84, 70, 60, 52)
RULE_NAMES = (*RULE_GROUPS, "natural_pays")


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


def cautious_penetration(decks: int) -> Fraction:
    """The poor end of what is common. A game that is dealt from the hand is seldom dealt deeply."""
    return Fraction(1, 2) if decks <= MOST_DECKS_IN_A_HAND else Fraction(2, 3)


class Guessed(Model):
    """Values that Cutcard put in for the user. Each is kept here too, so that editing the setting itself gives it."""

    rules: RulesField | None = None
    unknown: Annotated[tuple[Annotated[str, one_of(RULE_NAMES, "rule")], ...], listed()] | None = None  # Of the rules.
    bet: Money | None = None

    def without(self, names: Collection[str]) -> "Guessed | None":
        gone = {*names, "unknown"} if "rules" in names else set(names)
        left = {name: value for name, value in self if value is not None and name not in gone}
        return Guessed.model_construct(**left) if left else None


class SavedGame(TableChoices):
    """Its system and index set are looked up only when it is used, so that deleting their files stops nothing else."""

    system: Line | None = None
    indices: Line | None = None
    guessed: Guessed | None = None

    def stated(self) -> dict[str, Any]:
        return self.model_dump(mode="json", exclude_unset=True, exclude_none=True)


class _Heading(Model):
    """These come before the settings, since the default of the seats follows from `cautious`."""

    format: Annotated[Whole, AfterValidator(_check_format)] = Field(FORMAT, description="This file's version.")
    cautious: Flag = Field(
        False,
        description="Whether a shoe's penetration and the seats, if left out, take the poor end: two thirds, and "
        "4 seats. Otherwise they are 75% and 1. Set-up turns it on.",
    )


class Settings(AllChoices, _Heading):
    """The settings, with what Cutcard itself notes in their file."""

    welcomed: Flag = Field(True, description="Set to no, the home screen opens with the first questions again.")
    counts_later: Flag | None = Field(
        None, description="Set when a near trip or a small bankroll made basic your goal. You go on learning to count."
    )
    guessed: Guessed | None = Field(
        None, description="What Cutcard guessed of your rules and bet. Delete this once you have checked them."
    )
    unconfirmed_bankroll: Bankroll | None = Field(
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
        if self.penetration is None and (self.cautious or decks <= MOST_DECKS_IN_A_HAND):
            shallow = cautious_penetration(decks)
            return game_of(self.model_copy(update={"penetration": shallow}), *layers)
        return game_of(self, *layers)

    def game_played(self) -> Game:
        """At a casino. With the basic goal that is one unit a round, by the chart. Lessons still teach `game`."""
        if self.goal is Goal.COUNT:
            return self.game()
        return self.game().without(*METHOD_KEYS).model_copy(update={"ramp": Ramp.flat(), "indices": NONE})

    def toward(self, goal: Goal) -> Self:
        return self if goal is self.goal else self.model_copy(update={"goal": goal})

    def describe(self) -> str:
        return describe_table(self.game(), self.goal, shuffling_machine=self.shuffling_machine)

    def in_force(self) -> dict[str, Any]:
        """Every setting as it applies, with the defaults filled in, as JSON has it."""
        own = self.model_dump(mode="json", include=set(OPTIONS))
        return own | values_of(self.game()) | {"rounds_per_hour": self.rounds_per_hour or AUTO_PACE}

    def stated(self) -> dict[str, Any]:
        """The values as a file holds them. Seats that were never given are left out, as a penetration is."""
        left_out = {"games", "previous_game", *({"seats"} - self.model_fields_set)}
        values = self.model_dump(mode="json", exclude=left_out, exclude_none=True)
        values["games"] = {name: game.stated() for name, game in self.games.items()}
        return values | ({"previous_game": self.previous_game.stated()} if self.previous_game else {})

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
        if "goal" in values:
            present["counts_later"] = None
        if "bankroll" in values:
            present["unconfirmed_bankroll"] = None
        changed = from_values(Settings, present | values)
        if "penetration" not in values and self.has_another_games_cut(changed.rules):
            return changed.changed(penetration=None)
        return changed

    def has_another_games_cut(self, rules: Rules | None) -> bool:
        """Whether the deep cut that was given for more decks would flatter a pitch game with these rules."""
        if not (rules and self.rules and self.penetration and rules.decks <= MOST_DECKS_IN_A_HAND):
            return False
        return rules.decks < self.rules.decks and self.penetration > cautious_penetration(rules.decks)


def describe_table(game: Game, goal: Goal, *, shuffling_machine: bool) -> str:
    """In one line."""
    if goal is Goal.BASIC:
        return f"{game.rules}{' · shuffling machine' * shuffling_machine} · basic strategy"
    return f"{game.rules} · shuffling machine · {game.system.name}" if shuffling_machine else game.describe()


def pace_at(seats: int, settings: Settings) -> int:
    """Rounds an hour: the user's own number, or else the usual one for so many players."""
    return settings.rounds_per_hour or _PACES[min(max(seats, 1), MAX_SEATS) - 1]
