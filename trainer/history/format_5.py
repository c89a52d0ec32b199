"""Converting what a history held before format 5. The sessions are still in `old_sessions` as well."""

import json
import sqlite3
from functools import cache
from pathlib import Path
from urllib.parse import unquote

from trainer.errors import CutcardError
from trainer.history.old_hashes import variants_by_hash
from trainer.history.queries import stored_games
from trainer.history.sessions import variant_id
from trainer.practice.catalogue.catalogue import find_lesson
from trainer.practice.lessons.lesson import Conditions
from trainer.storage.folders import data_folder, reading_from

_TAUGHT = "met:"


def convert(database: sqlite3.Connection, folder: Path) -> None:
    _convert_hashes(database, folder)
    _excuse_better_plays(database)
    _work_out_conditions(database, folder if (folder / "lessons").is_dir() else data_folder())
    _note_counts_to_leave_at(database)


def _convert_hashes(database: sqlite3.Connection, folder: Path) -> None:
    """`likeness` was the hash of a session's variant. `cleared` listed hashes, and the lessons that it taught."""
    tests = database.execute(
        "SELECT id, likeness, finished AND passed FROM old_sessions WHERE likeness != ''"
    ).fetchall()
    cleared = []
    for session, words in database.execute("SELECT id, cleared FROM old_sessions WHERE cleared != ''").fetchall():
        for word in str(words).split():
            if word.startswith(_TAUGHT):
                lesson = unquote(word.removeprefix(_TAUGHT))
                database.execute("INSERT OR IGNORE INTO taught_lessons VALUES (?, ?)", [session, lesson])
            else:
                cleared.append((session, word))
    hashes = {str(hash_): session for session, hash_, *_ in (*cleared, *tests)}
    known = variants_by_hash(database, hashes, folder) if hashes else {}
    # One that nothing matches is a variant of its own, so its sessions keep their passes and their best.
    ids = {
        hash_: [variant_id(database, variant) for variant in known.get(hash_) or [json.dumps({"unknown": hash_})]]
        for hash_ in hashes
    }
    database.executemany(
        "UPDATE sessions SET variant_id = ? WHERE id = ?", [(ids[str(hash_)][0], id_) for id_, hash_, _ in tests]
    )
    # One hash could stand for two ramps, and a pass then counted at both.
    passes = [(id_, each) for id_, hash_, passed in tests if passed for each in ids[str(hash_)][1:]]
    passes += [(id_, each) for id_, hash_ in cleared for each in ids[hash_]]
    database.executemany("INSERT OR IGNORE INTO cleared_lessons VALUES (?, ?)", passes)


def _excuse_better_plays(database: sqlite3.Connection) -> None:
    """Format 1 marked a table play wrong even where it was the better one for the cards unseen.

    It stays a miss in its session, whose score is unchanged, but is charged to no skill.
    """
    plays = database.execute(
        "SELECT answers.rowid, session, skill FROM old_sessions CROSS JOIN answers ON session = old_sessions.id"
        " WHERE conditions IS NULL AND drill = 'table' AND kind = 'table-play' AND NOT answers.correct AND cost = 0"
    )
    for row, *tally in plays.fetchall():
        database.execute("UPDATE answers SET skill = '' WHERE rowid = ?", [row])
        database.execute("DELETE FROM tallies WHERE session = ? AND skill = ? AND asked = 1", tally)
        database.execute("UPDATE tallies SET asked = asked - 1 WHERE session = ? AND skill = ?", tally)


def _work_out_conditions(database: sqlite3.Connection, shelves: Path) -> None:
    """Format 1 kept none. They come from the lesson's file, and from what a table's own record shows."""

    @cache
    def of_lesson(lesson_id: str) -> Conditions:
        try:
            with reading_from(shelves):
                return find_lesson(lesson_id).lesson.conditions
        except CutcardError:
            return Conditions()

    sessions = database.execute(
        "SELECT id, lesson, drill, instr(verdict, 'The coach gave you'), CASE drill WHEN 'table' THEN"
        " (SELECT pace FROM answers WHERE session = id AND pace > 0) END FROM old_sessions WHERE conditions IS NULL"
    )
    for id_, lesson_id, drill, was_helped, pace in sessions.fetchall():
        conditions = of_lesson(str(lesson_id))
        if drill == "table":
            conditions = Conditions(
                coached=conditions.coached or bool(was_helped), table_pace=pace or conditions.table_pace
            )
        text = conditions.model_dump_json(exclude_defaults=True)
        database.execute("UPDATE sessions SET conditions = ? WHERE id = ?", [text, id_])


def _note_counts_to_leave_at(database: sqlite3.Connection) -> None:
    """An unbalanced system once had one count to leave at for the whole shoe, so its game no longer tells."""
    games = stored_games(database)
    answers = database.execute(
        "SELECT answers.rowid, table_id, json_extract(shown, '$.unseen'), json LIKE '%\"wong_out_rises\":true%'"
        " FROM answers JOIN tables ON tables.id = table_id WHERE kind = 'table-wonging' AND json_valid(shown)"
    )
    for row, game_id, unseen, rises in answers.fetchall():
        if (game := games.get(game_id)) and isinstance(unseen, int):
            count = game.leaving_count(unseen or game.cards) if rises else game.wong_out
            database.execute(
                "UPDATE answers SET shown = json_set(shown, '$.leave_at', ?) WHERE rowid = ?", [count, row]
            )
