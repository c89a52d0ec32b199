"""Whether the user has a pass at the rehearsal that stands for their present table."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from datetime import date, timedelta
from fractions import Fraction
from itertools import groupby

from trainer.bankroll.scenario import Scenario
from trainer.blackjack.conventions import METHOD_KEYS
from trainer.blackjack.simulation.flaws import Flaws
from trainer.errors import InputError
from trainer.game.game import Game
from trainer.history import evidence as stored
from trainer.history.database import History
from trainer.history.evidence import RecentSession
from trainer.history.queries import stored_games
from trainer.options import Goal
from trainer.practice.kinds.betting import bets_by_count
from trainer.practice.kinds.table.lesson import index_plays
from trainer.practice.kinds.table.rehearsal import own_table, pace_kept
from trainer.practice.kinds.table.rehearsal_marks import Errors
from trainer.practice.lessons.lesson import RehearsedTable
from trainer.practice.lessons.trials import PASS_DAYS
from trainer.readiness.bets import judge_table_bets
from trainer.readiness.evidence import Evidence
from trainer.readiness.table_records import TableRecord, errors_in, rounds_in
from trainer.readiness.tallies import BY_CHANCE, Mistakes
from trainer.settings.model import Settings
from trainer.text.spellings import counted

LATEST_ROUNDS = 50
_DOUBT_BY_CHANCE = 0.1
_DEEPER = Fraction(1, 20)  # Of the shoe. A cut that differs by less is the same to the eye.


@dataclass(frozen=True)
class Rehearsal:
    """The one that speaks for the user's table. `lapse` says why a pass no longer stands, and is "" while it does."""

    session: RecentSession
    lapse: str = ""
    is_contradicted: bool = False
    is_at_own_table: bool = True  # Or at one as hard.
    doubt: str = ""  # What was wrong with the latest play since a pass, where that is too little to end it.

    @property
    def until(self) -> date:
        return self.session.day + timedelta(PASS_DAYS)

    @property
    def stands(self) -> bool:
        return self.session.passed and not self.lapse


def read_evidence(database: History, scenario: Scenario, now: float) -> tuple[Evidence, Rehearsal | None]:
    """A pass lapses if later play contradicts it. Only another rehearsal can then bring it back."""
    rehearsal = _find_rehearsal(database, scenario, date.fromtimestamp(now))
    if not (rehearsal and rehearsal.stands):
        return Evidence(database, scenario.game, now, scenario.goal), rehearsal
    later = _LaterPlay(database, scenario.game, rehearsal.session, now)
    if lapse := next(later.contradictions(), ""):
        return later.evidence, replace(rehearsal, lapse=lapse, is_contradicted=True)
    return later.evidence, replace(rehearsal, doubt=next(later.doubts(), ""))


def pass_stands(database: History, settings: Settings, now: float) -> bool:
    scenario = Scenario.of(settings)
    if not ((rehearsal := _find_rehearsal(database, scenario, date.fromtimestamp(now))) and rehearsal.stands):
        return False
    return not any(_LaterPlay(database, scenario.game, rehearsal.session, now).contradictions())


def _find_rehearsal(database: History, scenario: Scenario, today: date) -> Rehearsal | None:
    """The latest that was passed at a table as hard as the user's, or failed at one as easy.

    Failing that, the latest pass at an easier one. A failure also ends each earlier pass at a table as hard as its own.
    """
    own, games, easier = own_table(scenario), stored_games(database), None
    harder = _harder if scenario.goal is Goal.COUNT else _harder_by_the_chart
    failures: list[tuple[Rehearsal, RehearsedTable, Game]] = []
    for session in stored.rehearsals(database, scenario.goal):
        answers = stored.session_answers(database, session.id, games)
        if not (answers and (table := session.conditions.rehearsal)):
            continue
        game = answers[0].game
        if not session.passed:
            failure = Rehearsal(session, is_at_own_table=not any(harder(own, scenario.game, table, game)))
            if not any(harder(table, game, own, scenario.game)):
                return failure
            failures.append((failure, table, game))
            continue
        rounds = sum(answer.kind == "table-bet" for answer in answers)
        kept = pace_kept(rounds, [(answer.kind, answer.seconds) for answer in answers])
        shown = table.model_copy(update={"rounds_per_hour": max(kept, table.rounds_per_hour)})
        rehearsal = Rehearsal(session, next(harder(own, scenario.game, shown, game), ""))
        if not rehearsal.lapse:
            if ended_by := [each for each, at, of in failures if not any(harder(at, of, shown, game))]:
                return ended_by[0]
            if session.conditions.pass_ended:
                return replace(rehearsal, lapse="later play missed the marks, and was deleted", is_contradicted=True)
            return rehearsal if today < rehearsal.until else replace(rehearsal, lapse=f"it lasts {PASS_DAYS} days")
        easier = easier or replace(rehearsal, is_at_own_table=False)
        if today >= rehearsal.until:
            break
    return easier


def _harder(table: RehearsedTable, game: Game, than: RehearsedTable, than_game: Game) -> Iterator[str]:
    """Each way in which the first table asks for something that the second did not."""
    if table.seats > than.seats:
        yield f"it was at {counted(than.seats, 'seat')}, and you play at {table.seats}"
    if table.rounds_per_hour > than.rounds_per_hour:
        yield f"it was at {than.rounds_per_hour} rounds an hour, and you play {table.rounds_per_hour}"
    if table.face_down and not than.face_down:
        yield "its cards were dealt face up"
    if game.penetration > than_game.penetration + _DEEPER:
        yield "your shoe is now dealt deeper"
    counting = ["decks", "system", "rounding", "resolution"]
    if game.variant(counting) != than_game.variant(counting):
        yield "your decks or your way of counting have changed"
    elif method := next((key for key in METHOD_KEYS if getattr(game, key) != getattr(than_game, key)), None):
        yield f"it was {than_game.with_or_without(method)}, and you play {game.with_or_without(method)}"
    elif _bets_in_units(game) != _bets_in_units(than_game):
        yield "your bets have changed"
    elif not _plays_are_among(game, than_game):
        yield "your chart or your indices have changed"


def _harder_by_the_chart(table: RehearsedTable, game: Game, than: RehearsedTable, than_game: Game) -> Iterator[str]:
    """A flat bettor takes no notice of the other seats, the cut or the pace."""
    if game.chart().codes != than_game.chart().codes:
        yield "your chart has changed"


def _bets_in_units(game: Game) -> list[tuple[int, Fraction]]:
    return [(wager.boxes, wager.bet / game.bet) for wager in bets_by_count(game)]


def _plays_are_among(game: Game, other: Game) -> bool:
    """Giving up some indices asks nothing new."""
    try:
        own, others = (index_plays(each.index_choice().indices) for each in (game, other))
        return game.chart().codes == other.chart().codes and own <= others
    except InputError:  # The other game's index set is gone.
        return False


class _LaterPlay:
    """The tables since a pass, held to the rehearsal's marks."""

    def __init__(self, database: History, game: Game, passed: RecentSession, now: float) -> None:
        # While a pass stands, no answer that it rests on grows too old, so "ready" lasts until the day that was given.
        self.evidence = Evidence(database, game, min(passed.started, now), passed.goal)
        tables = sorted(self.evidence.all_real_tables, key=lambda table: table.session.position)
        self._tables = [table for table in tables if table.session.position > passed.position]
        self._rehearsed = self._errors_of([table for table in tables if table.session.id == passed.id])

    def _errors_of(self, played: Sequence[TableRecord]) -> list[Errors]:
        return errors_in(answer for table in played for answer in self.evidence.at_own_game(table))

    def _worse_than_rehearsed(self, counts: Sequence[Errors], by_chance: float) -> Iterator[Errors]:
        """Those that are over the mark's rate, and worse than at the rehearsal by more than luck would explain."""
        for errors, before in zip(counts, self._rehearsed, strict=True):
            tally, rehearsed = Mistakes(errors.made, errors.asked), Mistakes(before.made, before.asked)
            if errors.made > errors.share and tally.chance_if_no_worse_than(rehearsed) < by_chance:
                yield errors

    def contradictions(self) -> Iterator[str]:
        """In a day's play, or in all the play up to some day."""
        so_far = self._errors_of([])
        for day, played in groupby(self._tables, lambda table: table.session.day):
            that_day = self._errors_of(list(played))
            so_far = [each.plus(more) for each, more in zip(so_far, that_day, strict=True)]
            for span, counts in ((f"on {day:%d %b}", that_day), (f"by {day:%d %b}", so_far)):
                for errors in self._worse_than_rehearsed(counts, BY_CHANCE):
                    if errors.made > errors.allowed:
                        yield f"{span} you had {errors.words}"

    def doubts(self) -> Iterator[str]:
        """In the latest play alone, so that a good sitting clears them.

        No error is free here, as one of each sort is in the marks: in a short sitting that would excuse a loser.
        """
        latest: list[TableRecord] = []
        for table in reversed(self._tables):
            if rounds_in(latest) < LATEST_ROUNDS:
                latest.insert(0, table)
        rounds = counted(rounds_in(latest), "round")
        for errors in self._worse_than_rehearsed(self._errors_of(latest), _DOUBT_BY_CHANCE):
            yield f"your last {rounds} had {errors.words}"
        # One is within the marks, and is lost among the rehearsal's bets, but it is how chasing first shows.
        if splurges := sum(each.bet.is_splurge for table in latest for each in judge_table_bets(table, Flaws())):
            yield f"your last {rounds} had {counted(splurges, 'bet')} of triple your ramp's or more"
