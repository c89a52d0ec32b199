"""Reading answers back."""

import json
import sqlite3
from collections.abc import Iterable
from functools import lru_cache, partial

from trainer.game.game import Game
from trainer.history.damage import or_none, readable
from trainer.history.filters import LEARNING, UNAIDED
from trainer.history.sessions import StoredSession
from trainer.options import GameChoices
from trainer.practice.kinds.registry import question_class
from trainer.practice.lessons.questions import Grade, Result, answer_from_json
from trainer.practice.lessons.scorecard import Scorecard
from trainer.settings.model import Settings

_ANSWERS = "SELECT answers.*, tables.json FROM answers JOIN tables ON tables.id = table_id"
_game = lru_cache(maxsize=64)(Game.from_stored)


def session_results(database: sqlite3.Connection, session_id: int) -> list[Result]:
    return list(readable(_result, database.execute(f"{_ANSWERS} WHERE session = ? ORDER BY number", [session_id])))


def stored_scorecard(database: sqlite3.Connection, session: StoredSession) -> Scorecard:
    verdict = or_none(lambda: dict(json.loads(session.verdict))) or {}
    shortfalls, notes = verdict.get("shortfalls", ()), verdict.get("notes", ())
    return Scorecard(session_results(database, session.id), session.planned, session.finished, shortfalls, notes)


def session_rounds(database: sqlite3.Connection, session_id: int) -> list[str]:
    rows = database.execute("SELECT json FROM rounds WHERE session = ? ORDER BY number", [session_id])
    return [text for (text,) in rows]


def recent_results(database: sqlite3.Connection, kind: str, system: str, limit: int) -> list[Result]:
    """The latest answers to one kind of question under one system, newest first."""
    query = f"{_ANSWERS} WHERE kind = ? AND system = ? AND {UNAIDED}"
    query += " ORDER BY position DESC, session DESC, number DESC LIMIT ?"
    return list(readable(_result, database.execute(query, [kind, system, limit])))


def latest_result(database: sqlite3.Connection, skill: str, item: str, game_ids: Iterable[int]) -> Result | None:
    """An answer from the last day on which an item was asked in one of these games."""
    asked = f"SELECT rowid FROM answers WHERE skill = ? AND item = ? AND table_id IN ({id_list(game_ids)})"
    rows = database.execute(f"{_ANSWERS} WHERE answers.rowid = ({asked} ORDER BY day DESC LIMIT 1)", [skill, item])
    return next(readable(_result, rows.fetchall()), None)


def stored_games(database: sqlite3.Connection) -> dict[int, Game]:
    rows = database.execute("SELECT id, json FROM tables")
    return {id_: game for id_, text in rows if (game := or_none(partial(_game, text)))}


def settings_of(game: Game) -> Settings:
    """Those that give this game."""
    choices = {name: value for name, value in game if name in GameChoices.model_fields}
    choices["system"] = game.system.id
    return Settings.model_construct(**choices)


def id_list(ids: Iterable[int]) -> str:
    return ", ".join(f"{each:d}" for each in ids)


def _result(row: sqlite3.Row) -> Result:
    measures = {name: row[name] for name in ("note", "cost", "error")}
    grade = Grade(bool(row["correct"]), close_call=bool(row["close_call"]), excused=not row["skill"], **measures)
    question = question_class(row["kind"]).from_stored(row["shown"])
    given, is_learning = answer_from_json(row["given"]), row["skill"] == LEARNING
    return Result(question, _game(row["json"]), given, grade, row["seconds"], row["pace"], is_learning)
