"""A browser may clear a site's storage, so the phone app asks for a backup once there is much to lose."""

from trainer.app.calls import Access, page_call
from trainer.history.database import open_history
from trainer.history.sittings import amounts_stored
from trainer.storage.cache import keep_document, recall_document
from trainer.text.spellings import counted

MANY_ANSWERS, MANY_VISITS = 1500, 3  # About a week of daily practice, and a trip.
_BACKED_UP = "backed-up"


def note_backup() -> None:
    with open_history() as database:
        keep_document(_BACKED_UP, amounts_stored(database))


@page_call(Access.ALWAYS)
def backup_reminder() -> str:
    """A sentence, or ""."""
    with open_history() as database:
        now, then = amounts_stored(database), recall_document(_BACKED_UP) or (0, 0)
    answers, visits = now[0] - then[0], now[1] - then[1]
    if answers < MANY_ANSWERS and visits < MANY_VISITS:
        return ""
    at_stake = [counted(number, name) for number, name in ((answers, "answer"), (visits, "visit")) if number > 0]
    return f"You have {' and '.join(at_stake)} in no backup from this device, and a browser can clear a site's data."
