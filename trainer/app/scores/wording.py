"""Accuracies and speeds in words."""

from trainer.practice.lessons.marks import accuracy_interval
from trainer.text.spellings import format_duration


def percent(share: float) -> str:
    """100% is kept for no miss at all."""
    return f"{min(share, 0.99) if share < 1 - 1e-9 else 1:.0%}"


def likely(correct: int, asked: int) -> str:
    low, high = accuracy_interval(correct, asked)
    return f"{percent(low)[:-1]}-{percent(high)}"


def seconds(speed: float) -> str:
    return f"{speed:.1f}s" if speed < 60 else format_duration(speed)
