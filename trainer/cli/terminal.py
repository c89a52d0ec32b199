"""Starting the full-screen app."""

import gc
import os
import sys
import warnings
from collections.abc import Callable
from typing import TYPE_CHECKING

from trainer.app import InputError
from trainer.app.program import open_screens

if TYPE_CHECKING:
    from trainer.tui.app import CutcardApp


def run_app(opening: "Callable[[CutcardApp], None] | None" = None) -> None:
    """Open on the home screen, or on whatever `opening` puts up."""
    gc.disable()  # Start-up makes many objects and no garbage. The app turns this on again.
    os.environ.setdefault("TEXTUAL_FPS", "240")  # A frame waits for this timer; only changes are ever drawn.
    open_screens()  # A fault in the settings is told first.
    # With no terminal where Textual reads and draws, it would spin.
    drawn_on = sys.stdout if sys.platform == "win32" else sys.stderr
    if not all(stream and stream.isatty() for stream in (sys.stdin, drawn_on)):
        raise InputError("this needs a terminal; `cutcard --help` lists the commands that work without one")
    if os.environ.get("TERM") == "dumb":
        raise InputError("this needs a terminal that can move its cursor, and TERM is dumb")
    from trainer.tui.app import CutcardApp
    from trainer.tui.ending import end_on_signals

    app = CutcardApp(opening)
    end_on_signals(app.exit_from_outside)
    warnings.showwarning = lambda message, category, *_: app.tell_warning(str(message), category)
    app.run()
    sys.exit(app.return_code or 0)
