"""A front end with no screen, whose clock moves only as the cues and its replies say."""

import json

from trainer.app.documents import as_document
from trainer.practice.lessons.cues import Announce, Ask, Deal, Flashes, Page, Verdict, Work
from trainer.practice.lessons.questions import Reply
from trainer.runner.runner import Runner

NOON = 1_790_000_000.0
READING_SECONDS = 60  # Far more than any limit in the tests, so a clock that runs during a page shows.


class FrontEnd:
    """Every cue is written as JSON on its way, as a front end in another process would need."""

    def __init__(self, session, started=NOON):
        self.now, self.cues = 0.0, []
        self.runner = Runner(session, started=started, clock=lambda: self.now)

    def reply(self, given=None, seconds=0.0):
        self.now += seconds
        self.runner.reply(Reply(given, seconds))

    def go_to(self, wanted=Ask):
        """Let cues pass as a patient user would, up to the next of this class. None once the session is over."""
        while cue := self.runner.cue:
            if not self.cues or cue is not self.cues[-1]:
                self.cues.append(cue)
                json.dumps(as_document([None if isinstance(cue, Work) else cue, self.runner.status]))
            if isinstance(cue, wanted):
                return cue
            assert not isinstance(cue, Ask), f"{cue.prompt} came first"
            self.reply(None, _seconds_of(cue))
        return None

    def answer(self, given, seconds=1.0):
        assert self.go_to()
        self.reply(given, seconds)

    def shown(self, wanted):
        return [cue for cue in self.cues if isinstance(cue, wanted)]


def _seconds_of(cue):
    match cue:
        case Work():
            cue.do(lambda _: None)
        case Flashes():
            return min(sum(flash.seconds or 0.5 for flash in cue.flashes), cue.allowed or 1e9)
        case Deal() | Announce() | Verdict():
            return READING_SECONDS if cue.seconds is None else cue.seconds
        case Page():
            return READING_SECONDS
    return 0.0
