"""What the table that set-up has been told of is worth. It is apart from `setup.py` since it loads the simulator."""

from trainer.app.calls import page_call
from trainer.app.user import current_settings
from trainer.progress import Progress
from trainer.setup.answers import answered
from trainer.setup.worth import Worth, game_worth


@page_call()
def setup_worth(answers: dict[str, str], progress: Progress | None = None) -> Worth:
    return game_worth(answered(answers, current_settings()), progress)
