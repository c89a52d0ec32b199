"""How each goal is shown to have been reached: some table time, and then a rehearsal."""

from typing import NamedTuple

from trainer.options import Goal

PASS_DAYS = 30  # For which a rehearsal stands.
COSTLIEST_CELLS = "costliest-cells"  # The id of a drill that the report makes for the user, and that has no file.


class Trial(NamedTuple):
    """`table` and `rehearsal` are lessons' ids."""

    table: str
    table_rounds: int
    rehearsal: str
    rehearsal_seconds: int
    rehearsal_length: str


TRIALS = {
    Goal.COUNT: Trial("fifty-rounds", 150, "rehearsal", 3600, "one hour"),
    Goal.BASIC: Trial("basic-table", 60, "basic-rehearsal", 1200, "twenty minutes"),
}
REHEARSALS = {trial.rehearsal: goal for goal, trial in TRIALS.items()}
TRIAL_LESSONS = {*REHEARSALS, *(trial.table for trial in TRIALS.values())}
