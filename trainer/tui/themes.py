"""The dark and light themes. The felt and the cards look the same in both.

Backgrounds are nearly grey, so that a 256-colour terminal takes them from its fine ramp of greys and keeps them apart.
"""

from textual.theme import Theme

from trainer.display.look import FELT, ON_FELT

_FELT = {"felt": FELT, "on-felt": ON_FELT}
THEMES = {
    "dark": Theme(
        "cutcard-dark",
        primary="#2f8f6f",
        secondary="#2d4f8f",
        accent="#f2cc60",
        success="#6cc4f5",
        error="#ffab57",
        warning="#ffab57",
        foreground="#e8e6dc",
        background="#121413",
        surface="#1d201f",
        panel="#2b302e",
        variables=_FELT | {"block-cursor-background": "#1f6b52", "block-cursor-foreground": "#ffffff"},
    ),
    "light": Theme(
        "cutcard-light",
        primary="#1f6b52",
        secondary="#2d4f8f",
        accent="#7a5b00",
        success="#00619b",
        error="#a84300",
        warning="#a84300",
        foreground="#1b211f",
        background="#f8f8f6",
        surface="#eaeae7",
        panel="#dadad6",
        dark=False,
        variables=_FELT | {"block-cursor-background": "#bfe0cf", "block-cursor-foreground": "#101614"},
    ),
}
