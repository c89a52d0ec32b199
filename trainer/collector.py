"""When Python searches for garbage."""

import gc


def pause_collecting() -> None:
    """Start-up makes a great many objects and no garbage, so collecting then is a fifth of its time, wasted."""
    gc.disable()


def resume_collecting() -> None:
    """What was made during the pause lives to the end, so it is never walked."""
    if not gc.isenabled():
        gc.freeze()
        gc.enable()
