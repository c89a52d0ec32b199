"""The answers that say how the user plays their present game today, in tiers from hard to easy.

Each tier has a window of its own, so that no amount of easy practice pushes harder answers out.
"""

import statistics
from collections import defaultdict
from collections.abc import Collection, Hashable, Iterable, Sequence
from functools import cache, partial
from itertools import chain

from trainer.blackjack.counting.true_count import Resolution
from trainer.game.game import Game
from trainer.history import evidence as stored
from trainer.history.database import History
from trainer.history.evidence import RecentSession, StoredAnswer
from trainer.history.queries import stored_games
from trainer.options import Goal
from trainer.practice.kinds.registry import lesson_class, question_class
from trainer.practice.lessons.marks import RUSH
from trainer.practice.lessons.trials import COSTLIEST_CELLS, TRIALS
from trainer.readiness.table_records import TableRecord, errors_in, rounds_in
from trainer.readiness.tallies import BY_CHANCE, Mistakes, grouped, since_last_change

DRILL_DAYS, TABLE_DAYS = 90, 30
DAY = 86_400
# In seconds a card. Nothing slower than the second is evidence of keeping a count.
BRISK_PACE, SLOWEST_PACE = 0.75, 1.0
USUAL_SECONDS = 5  # That an answer may take.

_REHEARSED, _BRISK, _STEADY, _EASY = _TIERS = range(4)  # An easy table was coached or slow.
_ROUNDS_IN_A_TIER = 1000
_PLAYS = ("basic-strategy", "deviations")
_NEAR_THE_LIMIT = 1.5  # Times the usual answer.
_FEWEST_TO_IMPROVE = 8  # Answers in drills.
_GONE_BY_CHANCE = 0.02  # Looser than for other changes, since a false alarm costs only one more drill.
_DRILLED_AS = {
    "table-play": "basic-strategy", "table-count": "running-count", "table-decks": "deck-estimation",
    "table-true-count": "true-count", "table-bet": "betting", "table-index": "deviations",
    "table-insurance": "deviations", "table-betting-count": "betting-count",
}  # fmt: skip

Tiers = list[list[StoredAnswer]]
Pace = tuple[float, float] | None  # Keeps only the cards that came at a set pace in this range of seconds a card.


class Evidence:
    """The windows are counted back from `as_of`, which is Unix time. Whatever is newer is read too."""

    def __init__(self, database: History, game: Game, as_of: float, goal: Goal = Goal.COUNT) -> None:
        self.game, self.goal, self.trial = game, goal, TRIALS[goal]
        self._database = database
        self._as_of, self._since, self._tables_since = as_of, as_of - DRILL_DAYS * DAY, as_of - TABLE_DAYS * DAY
        self._games = stored_games(database)
        self._like = cache(self._games_like)
        self._ids_like = cache(lambda skill: set(map(id, self._like(lesson_class(skill).depends_on).values())))
        self.table_tiers: list[list[TableRecord]] = [[] for _ in _TIERS]  # In each the newest is first.
        # Those with no coach and at a dealer's pace, before the user last changed as well as since.
        self.all_real_tables: list[TableRecord] = []
        self.last_real_table: RecentSession | None = None  # However long ago.
        self._adaptive: list[int] = []
        self._repeats: list[int] = []
        self._sort_sessions()
        self._changed_at = self._last_change()
        for tier in self.table_tiers:
            tier[:] = [table for table in tier if table.session.position >= self._changed_at]
        # The sessions that were played as in a casino, since the user last changed.
        self.real_tables = sorted(chain(*self.table_tiers[:_EASY]), key=lambda table: -table.session.position)

    def _sort_sessions(self) -> None:
        rounds, seen_before = [0 for _ in _TIERS], stored.repeated_seeds(self._database)
        for session in stored.recent_sessions(self._database, self._since):
            if session.conditions.learning:
                continue
            # These answers had been shown, or were hurried until they went wrong.
            is_repeat = session.lesson == "misses" or session.id in seen_before or session.drill == RUSH
            # A flat bettor is judged on few answers, which a drill of a few cells must not crowd out.
            if is_repeat or (self.goal is Goal.BASIC and session.lesson in (COSTLIEST_CELLS, "cell")):
                self._repeats.append(session.id)
            elif session.conditions.adaptive:
                self._adaptive.append(session.id)
            elif session.drill == "table" and session.system == self.game.system.id:
                tier = _tier_of(session) if session.goal is self.goal else _EASY
                if tier != _EASY:
                    self.last_real_table = self.last_real_table or session
                has_room = rounds[tier] < _ROUNDS_IN_A_TIER
                if session.started >= self._tables_since and (has_room or session.started >= self._as_of):
                    record = TableRecord.read(self._database, session, self._games)
                    # One count is easier to keep than two.
                    if self.game.ace_side_count and not any(answer.game.ace_side_count for answer in record.answers):
                        tier = _EASY
                    if has_room:
                        self.table_tiers[tier].append(record)
                    if tier != _EASY:
                        self.all_real_tables.append(record)
                    rounds[tier] += record.rounds

    def _last_change(self) -> float:
        """The position of the first table since the user changed, for better or for worse, or 0 if they have not."""
        tables = self.all_real_tables
        if not tables:
            return 0
        # Short sessions that go well cannot excuse a rehearsal: only another rehearsal can.
        rehearsal = next((place for place, table in enumerate(tables) if table.is_whole_rehearsal), -1)

        def shows_improvement(sessions: int) -> bool:
            is_long = rehearsal >= 0 or rounds_in(tables[:sessions]) >= self.trial.table_rounds
            return is_long and sessions > rehearsal

        by_session = [[Mistakes(each.made, each.asked) for each in errors_in(self.at_own_game(t))] for t in tables]
        kept = since_last_change(list(zip(*by_session, strict=True)), shows_improvement)
        return tables[kept - 1].session.position if kept < len(tables) else 0

    def at_own_game(self, table: TableRecord) -> list[StoredAnswer]:
        """In the order given, the answers whose key would be the same in the user's game."""
        return [each for each in table.answers if id(each.game) in self._ids_like(question_class(each.kind).skill)]

    def at_tables(self, sessions: Iterable[TableRecord], skill: str, *kinds: str) -> list[StoredAnswer]:
        """Newest first, less the wrong answers that only followed from another error."""
        answers = (answer for session in sessions for answer in reversed(session.of_kind(*kinds)))
        games = self._ids_like(skill)
        return [answer for answer in answers if id(answer.game) in games and not answer.excused]

    def in_drills(
        self, skill: str, most: int, *, fields: Collection[str] = (), without: str | None = None, pace: Pace = None
    ) -> list[StoredAnswer]:
        """Newest first, from games that agree with the user's in `fields`, or else in all that decides the skill."""
        like = self._like(tuple(fields) or lesson_class(skill).depends_on)
        left_out = self._repeats + self._adaptive if pace else self._repeats
        latest = partial(stored.latest_answers, self._database, skill, like, since=self._since, most=most)
        answers = latest(except_sessions=left_out, without=without, pace=pace)
        # Those from before the user changed at questions of their sort are dropped.
        sorts = grouped(_given_time(answers) if skill in _PLAYS else answers, _sort_of)
        kept = {id(answer) for alike in sorts.values() for answer in self._not_outgrown(_since_change(alike))}
        return [answer for answer in answers if id(answer) in kept]

    def tiers(self, skill: str, table_kinds: Sequence[str], most: int, *, without: str | None = None) -> Tiers:
        """A skill's answers at each tier of table, and then its latest `most` in drills."""
        at_tables = [self.at_tables(tier, skill, *table_kinds) for tier in self.table_tiers]
        picked = (table._replace(answers=table.weak_spot_plays) for table in chain(*self.table_tiers))
        at_tables[_EASY] += self.at_tables(picked, skill, *table_kinds)
        drilled = self.in_drills(skill, most, without=without)
        return [*not_outdated(at_tables, drilled), drilled]

    def _not_outgrown(self, drilled: Sequence[StoredAnswer]) -> Sequence[StoredAnswer]:
        """Old drills are dropped if the user has since done better at the table, with no need to sit them again."""
        recent = [answer for answer in drilled if answer.position >= max(self._tables_since, self._changed_at)]
        if len(recent) == len(drilled):
            return drilled
        old, sort = drilled[len(recent) :], _sort_of(drilled[0])
        at_tables = [each for table in self.real_tables for each in table.answers if _sort_of(each) == sort]
        return recent if _tally(old).luck_against(_tally([*recent, *at_tables])) < BY_CHANCE else drilled

    def _games_like(self, fields: Sequence[str]) -> dict[int, Game]:
        def is_like(graded_at: Game) -> bool:
            # The course teaches half decks whatever the settings say. Only whole decks are an easier task.
            compared = [name for name in fields if name != "resolution" or graded_at.resolution is Resolution.FULL]
            return graded_at.variant(compared) == self.game.variant(compared)

        return {id_: game for id_, game in self._games.items() if is_like(game)}


def _tier_of(session: RecentSession) -> int:
    conditions = session.conditions
    if conditions.coached or not conditions.table_pace or conditions.table_pace > SLOWEST_PACE:
        return _EASY
    if conditions.rehearsal and session.finished:
        return _REHEARSED
    return _BRISK if conditions.table_pace <= BRISK_PACE else _STEADY


def _given_time(drilled: Sequence[StoredAnswer]) -> list[StoredAnswer]:
    """Less the time-outs of a steady player in a sprint, who would have had time to answer at a table.

    Someone who is usually quick, and lets a question time out, did not know the answer.
    """
    taken = [answer.seconds for answer in drilled if answer.given is not None]
    limit = min(statistics.median(taken or [0]) * _NEAR_THE_LIMIT, USUAL_SECONDS)
    return [answer for answer in drilled if answer.given is not None or not 0 < answer.seconds < limit]


def not_outdated(at_tables: Tiers, drilled: Sequence[StoredAnswer]) -> Tiers:
    """Answers at tables, less each sort that the user has since done clearly worse in drills."""
    by_sort: dict[Hashable, tuple[list[StoredAnswer], list[StoredAnswer]]] = defaultdict(lambda: ([], []))
    last_table = max((answer.position for tier in at_tables for answer in tier), default=0)
    for answer in chain(*at_tables, drilled):
        by_sort[_sort_of(answer)][answer.position > last_table].append(answer)
    outdated = {sort for sort, (old, new) in by_sort.items() if _tally(new).luck_against(_tally(old)) < _GONE_BY_CHANCE}
    return [[answer for answer in tier if _sort_of(answer) not in outdated] for tier in at_tables]


def _sort_of(answer: StoredAnswer) -> Hashable:
    """Equal for questions of about one difficulty, so that a turn to easy ones is not taken for an improvement."""
    kind = _DRILLED_AS.get(answer.kind, answer.kind)
    match kind:
        case "basic-strategy":
            return kind, answer.item[:1], answer.expected
        case "true-count":
            return kind, answer.expected < 0
        case "betting":
            return kind, answer.expected > answer.game.limits.minimum
        case "deviations":
            return kind, "cell" in answer.shown
    return kind


def _since_change(newest_first: Sequence[StoredAnswer]) -> list[StoredAnswer]:
    sessions = list(grouped(newest_first, lambda answer: answer.session).values())
    kept = since_last_change(
        [list(map(_tally, sessions))], lambda newest: sum(map(len, sessions[:newest])) >= _FEWEST_TO_IMPROVE
    )
    return [answer for session in sessions[:kept] for answer in session]


def _tally(answers: Iterable[StoredAnswer]) -> Mistakes:
    """A running count weighs as many as its cards."""
    charged = [answer for answer in answers if not answer.excused]
    asked = sum(len(answer.shown.get("cards", ())) or 1 for answer in charged)
    return Mistakes(sum(not answer.correct for answer in charged), asked)
