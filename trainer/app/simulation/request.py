"""Moved."""

from trainer.app.simulation.running import SimRequest as SimRequest
from trainer.app.simulation.running import Terms as Terms
from trainer.app.simulation.running import game_asked_for as game_asked_for
from trainer.app.simulation.running import with_more_rounds as with_more_rounds
