"""Habits that the simulated player cannot have. Each withholds "ready", and widens the interval of the win."""

from collections.abc import Iterator, Sequence
from fractions import Fraction

from trainer.blackjack.engine.cards import Card
from trainer.blackjack.simulation.flaws import Flaws
from trainer.history.evidence import StoredAnswer
from trainer.practice.kinds.common.habits import find_habit
from trainer.practice.kinds.common.slips import Run
from trainer.readiness.bets import judge_table_bets
from trainer.readiness.evidence import Evidence
from trainer.readiness.running_count import new_slip
from trainer.readiness.table_records import TableRecord
from trainer.readiness.tallies import Mistakes

# A habit is named only if it was seen this often, and chance would give the pattern less often than this.
_FEWEST, _BY_CHANCE = 3, 0.005
_TIRED_AFTER_MINUTES = 10
_CHECKS_SEARCHED = 200
_WILD_SLIP, _MOST_WILD = 4, 0.02  # In Hi-Lo's terms, and as a share of checks.


def unmodelled_habits(evidence: Evidence, counts: Sequence[StoredAnswer], flaws: Flaws) -> list[str]:
    """Sentences. `counts` are the paced checks of the running count."""
    sessions = evidence.real_tables
    return [*_in_counting(counts), *_in_betting(sessions, flaws), *_tiring(sessions), *_in_payouts(sessions)]


def _in_counting(counts: Sequence[StoredAnswer]) -> Iterator[str]:
    given = [answer for answer in counts if answer.given is not None and answer.shown["cards"]]
    if habit := find_habit([(_run(answer), Fraction(new_slip(answer))) for answer in given[:_CHECKS_SEARCHED]]):
        yield habit
    # Slips of this size are guesses at a count that was lost, and a guess goes on getting worse.
    wild = Mistakes.of(abs(new_slip(answer)) < _WILD_SLIP * answer.game.system.scale for answer in given)
    if wild.wrong >= _FEWEST and wild.rate > _MOST_WILD:
        yield f"Your count was far out at {wild.wrong} of {wild.asked} checks, as if you had lost it and guessed."


def _run(answer: StoredAnswer) -> Run:
    shown = answer.shown
    carried = Fraction(shown["carried"]) if "carried" in shown else None
    return Run(answer.game.system, Fraction(shown["start"]), tuple(map(Card.parse, shown["cards"])), carried)


def _in_betting(sessions: Sequence[TableRecord], flaws: Flaws) -> Iterator[str]:
    overbet_after: dict[str, list[bool]] = {"loss": [], "win": []}
    for session in sessions:
        for answer, bet, _ in judge_table_bets(session, flaws):
            before, now = (session.bankrolls.get(answer.shown["round"] - back) for back in (1, 0))
            if before is not None and now is not None and now != before:
                overbet_after["loss" if now < before else "win"].append(bet.made > bet.asked)
    loss, win = (Mistakes(sum(marks), len(marks)) for marks in overbet_after.values())
    if loss.luck_against(win) < _BY_CHANCE:
        yield f"You chase losses: you bet over your ramp after {loss.rate:.0%} of them."
    if win.luck_against(loss) < _BY_CHANCE:
        yield f"You press your wins: you bet over your ramp after {win.rate:.0%} of them."


def _tiring(sessions: Sequence[TableRecord]) -> Iterator[str]:
    """Since the latest rehearsal began, so that a better one can show that it is mended."""
    latest = next((place for place, session in enumerate(sessions) if session.is_whole_rehearsal), len(sessions))
    answers = [answer for session in sessions[: latest + 1] for answer in session.answers if not answer.excused]
    late, early = (
        Mistakes.of(answer.correct for answer in answers if (answer.elapsed > 60 * _TIRED_AFTER_MINUTES) == is_late)
        for is_late in (True, False)
    )
    if late.luck_against(early) < _BY_CHANCE and late.rate > 2 * early.rate:
        yield (
            f"You tire: after {_TIRED_AFTER_MINUTES} minutes {late.rate:.0%} of your answers are wrong, "
            f"against {early.rate:.0%} before."
        )


def _in_payouts(sessions: Sequence[TableRecord]) -> Iterator[str]:
    calls = (call for session in sessions for call in session.of_kind("table-challenge"))
    payouts = Mistakes.of(call.correct for call in calls if call.expected == "challenge")
    if payouts.wrong >= _FEWEST and payouts.rate > 0.25:
        yield f"You let {payouts.wrong} of {payouts.asked} wrong payouts stand."
