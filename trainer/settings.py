"""The user's table and preferences, kept in a YAML file that they may also edit."""

from fractions import Fraction
from pathlib import Path
from typing import Annotated, Any

import yaml
from pydantic import AfterValidator, Field

from trainer.engine.seats import format_money
from trainer.errors import InputError, StorageError
from trainer.files.folders import profile_folder, write_atomically
from trainer.files.models import Money, Whole, between, from_values, one_of, read_file
from trainer.table import Table, TableChoices

FORMAT = 1
STAGES = ("rules", "basic-strategy", "running-count", "true-count", "betting", "deviations", "table")


def stage_name(stage: str) -> str:
    return {"rules": "The rules", "table": "The table"}.get(stage) or stage.replace("-", " ").capitalize()


def _check_format(number: int) -> int:
    if number > FORMAT:
        raise InputError("these settings were saved by a newer Cutcard; upgrade to use them")
    return number


class Settings(TableChoices):
    format: Annotated[Whole, AfterValidator(_check_format)] = Field(FORMAT, description="This file's version.")
    bankroll: Annotated[Money, between(1, 10**9, format_money)] = Field(
        Fraction(10_000), description="The money that you set aside for play."
    )
    rounds_per_hour: Annotated[Whole, between(1, 1000)] = Field(100, description="Rounds that you play in an hour.")
    daily_minutes: Annotated[Whole, between(1, 120)] = Field(10, description="How long Today's practice lasts.")
    start_at: Annotated[str, one_of(STAGES, "stage")] = Field(
        STAGES[0], description="The stage from which the next lesson is suggested; the placement test sets it."
    )
    theme: Annotated[str, one_of(("dark", "light"), "theme")] = Field("dark", description="dark or light.")
    suits: Annotated[str, one_of(("symbols", "letters"), "suit style")] = Field(
        "symbols", description="symbols, or letters for a font that draws suits badly."
    )

    def table(self, *layers: TableChoices) -> Table:
        return Table.of(self, *layers)

    def changed(self, **values: Any) -> "Settings":
        """These settings with some values, typed or ready-made, put in. None returns one to its default."""
        return from_values(Settings, {**self.model_dump(mode="json", exclude_none=True), **values})


def settings_path() -> Path:
    return profile_folder() / "settings.yaml"


def read_settings(path: Path) -> Settings:
    return read_file(path, Settings.model_validate)


def load_settings() -> Settings:
    """A faulty file is an error, never the defaults: drills would then teach another table's answers."""
    return read_settings(settings_path()) if settings_path().exists() else Settings.model_construct()


def save_settings(settings: Settings) -> None:
    entries = []
    for name, value in settings.model_dump(mode="json").items():
        entry = f"# {name}:\n" if value is None else yaml.safe_dump({name: value}, allow_unicode=True, sort_keys=False)
        entries.append(f"# {Settings.model_fields[name].description}\n{entry}")
    try:
        write_atomically(settings_path(), "\n".join(entries).encode())
    except OSError as error:
        raise StorageError(f"settings were not saved to {settings_path()}: {error.strerror}") from None
