"""Reading any YAML file that a user writes, telling its sort by its keys."""

from collections.abc import Callable
from pathlib import Path

from trainer.blackjack.counting.systems import System
from trainer.game.index_files import parse_index_set
from trainer.game.systems import read_system
from trainer.importing.strategy.imports import Reading, review
from trainer.options import GameChoices
from trainer.practice.catalogue.catalogue import read_lesson
from trainer.practice.lessons.lesson import Lesson
from trainer.progress import Progress
from trainer.settings.model import Settings
from trainer.settings.saving import read_settings
from trainer.text.document import read_content
from trainer.text.models import read_yaml
from trainer.text.spellings import fold


def read_yaml_file(
    path: Path, content: bytes, settings: Callable[[], Settings], progress: Progress | None = None
) -> Lesson | System | Settings | Reading:
    """An index set comes back compared with the game that `settings` gives."""
    keys = set(map(fold, read_content(content, str(path))[0]))
    if not keys & {"title", "drill"}:
        if "tags" in keys:
            return read_system(path)
        if keys & {"plays", "source"}:
            return Reading(review(read_yaml(content, str(path), parse_index_set), settings(), [], progress))
        only_in_settings = set(map(fold, Settings.file_keys())) - {"seats", *map(fold, GameChoices.file_keys())}
        if keys & only_in_settings or keys == {"overrides"} or path.stem == "settings":
            return read_settings(path)
    return read_lesson(path).lesson


def describe_file(model: Lesson | System | Settings) -> str:
    match model:
        case Lesson():
            return f"{model.title} ({model.drill}; {'; '.join(model.terms())})"
        case System():
            return f"the {'balanced' if model.is_balanced else 'unbalanced'} system {model.name}"
    return f"settings for {model.game().describe()}"
