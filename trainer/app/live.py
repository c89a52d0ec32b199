"""A session in play. It lives here and not in the page, so a reload or a dropped connection finds it as it was."""

import secrets
import time
from typing import NamedTuple

from trainer.app.documents import Document
from trainer.app.speech import speech_for
from trainer.app.wording import for_page, table_sign
from trainer.display.answer_keys import LONGEST_ANSWER, parse_typed_number
from trainer.errors import CutcardError, InputError
from trainer.practice.lessons.cues import Ask, Deal, Flashes, Form, Page, Remark, Verdict, Work
from trainer.practice.lessons.questions import Answer, Reply
from trainer.practice.lessons.sessions import Session
from trainer.progress import Progress
from trainer.runner.runner import Runner


class Given(NamedTuple):
    """An answer as the page sends it. With none of these, time ran out or the cue asked nothing."""

    choice: int | None = None  # A place among an Ask's choices, or among a Page's modes.
    typed: str | None = None
    takes_default: bool = False


class LiveSession:
    """Each cue that the page is sent has an id of its own. A reply names it, so no reply can count twice."""

    def __init__(self, session: Session) -> None:
        self.runner = Runner(session, started=time.time(), clock=time.monotonic, wall_clock=time.time)
        self._flashes = 0  # That the page had shown of the present cue, when it was last paused.
        self._name, self._replies = secrets.token_hex(4), 0
        self._remark: Remark | None = None
        self._replied_at = time.time()

    @property
    def cue_id(self) -> str:
        return f"{self._name}/{self._replies}"

    def reply(self, given: Given, seconds: float) -> None:
        """An answer that cannot be read raises InputError and changes nothing."""
        cue = self.runner.cue
        self._go_on(Reply(self._read(given), max(seconds, self._seconds_with_real_cards())))
        self._replies, self._flashes, self._replied_at = self._replies + 1, 0, time.time()
        if isinstance(cue, Ask | Page | Verdict):
            self._remark = None

    def _seconds_with_real_cards(self) -> float:
        """Real cards go on while the page is reloaded or the phone sleeps, so their time is kept here too."""
        cue = self.runner.cue
        return time.time() - self._replied_at if isinstance(cue, Flashes) and cue.real_cards else 0.0

    def pause(self, seconds: float, flashes: int) -> None:
        self.runner.pause(seconds)
        self._flashes = max(self._flashes, flashes)

    def ask_to_leave(self, seconds: float) -> None:
        self.runner.ask_to_leave(seconds)
        self._replies, self._flashes = self._replies + 1, 0

    def hint(self) -> None:
        if hint := self.runner.hint():
            self._remark = hint

    def update(self, progress: Progress) -> Document:
        """Go on to a cue that takes time on the screen, and give all that the page needs to show it."""
        try:
            self._pass_instant_cues(progress)
        except CutcardError:
            self.runner.leave()
            raise
        status = self.runner.status  # Before the cue is written, since the aid decides whether the felt shows totals.
        return {
            "id": self.cue_id,
            "status": for_page(status),
            "cue": for_page(self.runner.cue),
            "speech": speech_for(self.runner.cue, self.runner.session),
            "remark": for_page(self._remark) if self._remark and self._remark.words else None,
            "spent": {"seconds": max(self.runner.spent, self._seconds_with_real_cards()), "flashes": self._flashes},
            "sign": table_sign(self.runner.session.game),
            "cards": self.runner.session.game.cards,
            "has_begun": self.runner.has_begun,
            "has_summary": self.runner.summary is not None,
        }

    def _pass_instant_cues(self, progress: Progress) -> None:
        while True:
            match cue := self.runner.cue:
                case Work():
                    cue.do(progress)
                case Remark():
                    self._remark = cue
                case Deal(seconds=0):
                    pass
                case _:
                    return
            self._go_on(Reply(None))

    def _go_on(self, reply: Reply) -> None:
        self.runner.reply(reply)
        shows_a_card = isinstance(self.runner.cue, Deal) and self.runner.cue.step.cards
        if shows_a_card and self._remark and self._remark.running_count is not None:
            self._remark = None  # The count that it gave is stale.

    def _read(self, given: Given) -> Answer | None:
        match self.runner.cue:
            case Page(modes=modes) if given.choice in range(len(modes)):
                return modes[given.choice or 0]
            case Ask(choices=choices) if given.choice in range(len(choices)):
                return choices[given.choice or 0].answer
            case Ask(default=default) if given.takes_default and default is not None:
                return default
            case Ask(form=form) if given.typed is not None and form in LONGEST_ANSWER:
                if len(given.typed) > LONGEST_ANSWER[form]:
                    raise InputError("that is too long")
                return given.typed if form is Form.TEXT else parse_typed_number(given.typed)
        if given != Given():
            raise InputError("that answers nothing that was asked")
        return None
