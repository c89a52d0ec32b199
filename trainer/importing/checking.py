"""Reading any YAML file that a user writes, telling its sort by its keys."""

from collections.abc import Callable
from pathlib import Path

from trainer.blackjack.counting.systems import System, read_system
from trainer.blackjack.game import GameChoices, Progress
from trainer.blackjack.strategy.indices import IndexSet
from trainer.catalogue.catalogue import read_lesson
from trainer.files.document import read_content
from trainer.files.models import read_yaml
from trainer.files.spellings import fold
from trainer.importing.strategy.imports import Reading, review
from trainer.lessons.lesson import Lesson
from trainer.settings import Settings, read_settings


def read_yaml_file(
    path: Path, content: bytes, settings: Callable[[], Settings], progress: Progress | None = None
) -> Lesson | System | Settings | Reading:
    """An index set comes back compared with the game that `settings` gives."""
    keys = set(map(fold, read_content(content, str(path))[0]))
    if not keys & {"title", "drill"}:
        if "tags" in keys:
            return read_system(path)
        if keys & {"plays", "source"}:
            return Reading(review(read_yaml(content, str(path), IndexSet.model_validate), settings(), [], progress))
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
