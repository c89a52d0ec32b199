"""What the commands that simulate share: their flags, and the game in their JSON."""

from typing import Any

import click

from trainer.bankroll.scenario import Scenario
from trainer.cli.options import WHOLE
from trainer.settings.model import Settings

threads_option = click.option("--threads", type=WHOLE, help="One for each core unless given. No result depends on it.")
bankroll_option = click.option("--bankroll", help=Settings.model_fields["bankroll"].description)
pace_option = click.option("--rounds-per-hour", help=Settings.model_fields["rounds_per_hour"].description)


def chosen_scenario(settings: Settings, flags: dict[str, Any], **run: Any) -> Scenario:
    return Scenario.of(settings, **run)


def game_document(scenario: Scenario) -> dict[str, Any]:
    about = {"rules", "penetration", "burn", "indices", "rounding", "resolution", "ramp", "bet", "limits"}
    about |= {"top_indices", "never", "risk_averse", "ace_side_count", "wong_out"}
    return scenario.game.model_dump(mode="json", include=about) | {
        "system": scenario.game.system.id, "seats": scenario.seats_taken, "bankroll": scenario.bankroll,
        "rounds_per_hour": scenario.rounds_per_hour, "wong_minutes": scenario.wong_minutes,
        "shuffling_machine": scenario.shuffling_machine, "assumed": list(scenario.assumed),
        "face_down": scenario.dealing.is_face_down(scenario.game.rules.decks),
    }  # fmt: skip
