"""The roles that the user gave to the columns of a sheet, kept for the next sheet with that header."""

import json
from collections.abc import Mapping

from trainer.history.damage import or_none
from trainer.history.database import open_history, transaction
from trainer.storage.folders import history_path


def recall_roles(header: str) -> Mapping[str, str]:
    if not history_path().exists():  # Only looking at a sheet makes no history.
        return {}
    with open_history() as database:
        row = database.execute("SELECT roles FROM headers WHERE header = ?", [header]).fetchone()
    return (row and or_none(lambda: dict(json.loads(row["roles"])))) or {}


def remember_roles(header: str, roles: Mapping[str, str]) -> None:
    if roles:
        with open_history() as database, transaction(database):
            database.execute("INSERT OR REPLACE INTO headers VALUES (?, ?)", [header, json.dumps(roles)])
