"""The user's game and preferences, kept in a YAML file that they may also edit."""

from fractions import Fraction
from pathlib import Path
from typing import Annotated, Any, Self

import yaml
from pydantic import AfterValidator, Field, model_validator

from trainer.blackjack.engine.dealing import Dealing
from trainer.blackjack.engine.limits import MAX_SEATS
from trainer.blackjack.game import DEALERS_TIME, USUAL_RULES, USUAL_WONG_MINUTES, Game, GameChoices
from trainer.blackjack.linked_choices import spell_out
from trainer.errors import InputError, StorageError, quoted
from trainer.files.dates import Day
from trainer.files.document import MAX_BYTES, as_text, has_control_characters, read_content
from trainer.files.editing import with_value
from trainer.files.folders import history_path, profile_folder
from trainer.files.models import (
    Flag,
    Line,
    Money,
    Number,
    Whole,
    between,
    fault_at,
    from_values,
    one_of,
    read_file,
    spelt,
)
from trainer.files.spellings import fold, format_money, format_number
from trainer.files.writing import write_atomically

FORMAT = 1
MAX_GAMES = 50
PREVIOUS = "previous"  # The name of the unsaved game that was last switched away from.
_LONGEST_GAME_NAME = 40
# With the usual unit and ramp, this runs a risk of ruin of about 3%.
_NEW_BANKROLL = Fraction(50_000)
_USUAL_PACE = 100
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


_Seats = Annotated[Whole, between(1, MAX_SEATS)]
_Dealing = Annotated[Dealing, one_of(Dealing, "way to deal")]
_WongMinutes = Annotated[Number, between(0, 60, format_number)]


class SavedGame(GameChoices):
    """Its system and index set are looked up only when it is used, so that deleting their files stops nothing else."""

    rules_below = USUAL_RULES

    system: Line | None = None
    indices: Line | None = None
    seats: _Seats | None = None
    dealing: _Dealing | None = None
    wong_minutes: _WongMinutes | None = None


class Settings(GameChoices):
    rules_below = USUAL_RULES

    format: Annotated[Whole, AfterValidator(_check_format)] = Field(FORMAT, description="This file's version.")
    seats: _Seats = Field(1, description="How many play at your table, you included. A full table deals fewer rounds.")
    dealing: _Dealing = Field(
        Dealing.AUTO,
        description="How the simulator deals: face-up, face-down, or auto for face down with 1 or 2 decks.",
    )
    wong_minutes: _WongMinutes = Field(
        Fraction(USUAL_WONG_MINUTES),
        description="The minutes that it takes you to find a fresh shoe, when you wong out of one.",
    )
    bankroll: Annotated[Money, between(1, 10**9, format_money)] = Field(
        Fraction(10_000), description="The money that you set aside for blackjack, and can afford to lose."
    )
    rounds_per_hour: Annotated[Whole, between(1, 1000)] = Field(
        _USUAL_PACE, description="How many rounds you play in an hour. Left at 100, it falls as the table fills."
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
        return Game.of(self, *layers)

    def changed(self, **values: Any) -> "Settings":
        """These settings with some values, typed or ready-made, put in. None returns one to its default."""
        present = self.model_dump(mode="json", exclude_none=True)
        if isinstance(values.get("ramp"), str) or isinstance(values.get("rules"), str) or values.get("penetration"):
            # Read on their own, a ramp in money brings its own unit, and a line of rules its own penetration.
            below = self.model_copy(update={name: None for name in ("rules", "system") if name in values}).game()
            values = spell_out({"limits": present.get("limits"), **values}, below.rules, below.system)
        return from_values(Settings, present | values)


def pace_at(seats: int, settings: Settings) -> int:
    """Rounds an hour. The usual figure is for playing alone, and falls to 52 with seven; the user's own is kept."""
    if settings.rounds_per_hour != _USUAL_PACE or seats < 1:
        return settings.rounds_per_hour
    return round(_USUAL_PACE * (DEALERS_TIME + 1) / (DEALERS_TIME + seats))


def settings_path() -> Path:
    return profile_folder() / "settings.yaml"


def read_settings(path: Path) -> Settings:
    return read_file(path, Settings.model_validate)


def load_settings() -> Settings:
    """A faulty file is an error, never the defaults: drills would then teach another game's answers."""
    if settings_path().exists():
        return read_settings(settings_path())
    # Someone who has played without ever saving settings keeps the game that they played.
    if history_path().exists():
        return Settings.model_construct(welcomed=False)
    return Settings.model_construct(bankroll=_NEW_BANKROLL, welcomed=False)


def keep_new_settings() -> None:
    """Write a new user's settings, before their history is made.

    A history with no settings beside it is taken for an early user's, who had a smaller bankroll by default.
    """
    if not (settings_path().exists() or history_path().exists()):
        _write(_whole_file(load_settings()))


def change_settings(**values: Any) -> Settings:
    """Save these values on top of what is on disk now, and return the result. The user's comments stay."""
    before = load_settings()
    after = before.changed(**values)
    if not settings_path().exists():
        _write(_whole_file(after))
        return after
    old, new = _as_written(before), _as_written(after)
    text = original = as_text(settings_path().read_bytes())
    changed = [name for name in new if new[name] != old[name]]
    # The file may give the penetration as decks cut off, or the ramp in money. Such values move with others, or come
    # with them, so they are spelt out too if the first edit does not read back as it should.
    for names in (changed, ["rules", "penetration", "system", "ramp", "bet", "limits"]):
        if not _reads_as(text, after):
            for name in names:
                text = with_value(text, name, new[name], Settings.model_fields[name].description or "")
    if text != original:
        if not _reads_as(text, after):
            raise StorageError(f"{settings_path()} is laid out in a way that Cutcard cannot edit; change it by hand")
        _write(text)
    return after


def _as_written(settings: Settings) -> dict[str, Any]:
    """Every key, with None for one that is left out. A saved game holds only the keys that it sets."""
    values = dict.fromkeys(Settings.model_fields) | settings.model_dump(mode="json", exclude_none=True)
    return values | {"games": values["games"] or None}


def _reads_as(text: str, settings: Settings) -> bool:
    try:
        return dict(Settings.model_validate(read_content(text.encode(), "settings")[0])) == dict(settings)
    except ValueError:
        return False


def _whole_file(settings: Settings) -> str:
    entries = []
    for name, value in _as_written(settings).items():
        entry = f"# {name}:\n" if value is None else yaml.safe_dump({name: value}, allow_unicode=True, sort_keys=False)
        entries.append(f"# {Settings.model_fields[name].description}\n{entry}")
    return "\n".join(entries)


def _write(text: str) -> None:
    if len(text.encode()) > MAX_BYTES:
        raise StorageError(
            f"the settings would be larger than the limit of {MAX_BYTES // 1024} KB; delete a saved game"
        )
    try:
        write_atomically(settings_path(), text.encode())
    except OSError as error:
        raise StorageError(f"settings were not saved to {settings_path()}: {error.strerror}") from None
