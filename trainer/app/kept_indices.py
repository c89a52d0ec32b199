"""A file given to `--indices` is copied to the user's shelf before it is saved, so that backups carry it."""

from pathlib import Path

from trainer.blackjack.strategy.indices import AUTO
from trainer.game.index_files import keep_index_set, load_index_set
from trainer.settings.model import Settings


def kept_indices(settings: Settings) -> Settings:
    name = settings.indices or AUTO
    if name != "-" and not Path(name).is_absolute():
        return settings
    game = settings.game()
    game.index_choice()  # This refuses a set for another system.
    indices, _ = load_index_set(Path(name), game.rules, game.system)
    return settings.model_copy(update={"indices": keep_index_set(indices, Path(name).stem)})
