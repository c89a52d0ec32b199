"""When Python searches for garbage."""

import gc

# A search of everything takes two frames or more, so it comes once in hundreds of keys and not in dozens. The middle
# search comes more often than Python's own setting, which keeps it to a few milliseconds.
_THRESHOLDS = 700, 4, 200


def pause_collecting() -> None:
    """Start-up makes a great many objects and no garbage, so collecting then is a fifth of its time, wasted."""
    gc.disable()


def resume_collecting() -> None:
    """What was made during the pause lives to the end, so it is never walked."""
    if not gc.isenabled():
        gc.freeze()
        gc.set_threshold(*_THRESHOLDS)
        gc.enable()
