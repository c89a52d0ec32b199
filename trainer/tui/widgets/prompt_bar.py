"""The last verdict, the question, and the keys or typing that answer it."""

from collections.abc import Sequence

from rich.style import Style
from rich.text import Text

from trainer.display.look import Look
from trainer.display.pictures import Picture, stacked
from trainer.practice.questions import Choice
from trainer.tui.widgets.canvas import Canvas, meter


class PromptBar(Canvas):
    DEFAULT_CSS = "PromptBar { height: 3; padding: 0 1; }"

    def __init__(self, look: Look) -> None:
        super().__init__(self._draw_bar)
        self._look = look
        self.verdict = Text()
        self.prompt = ""
        self.choices: Sequence[Choice] = ()
        self.typed: str | None = None
        self.hint = ""
        self.clock: tuple[float, float | None] | None = None  # Seconds used, and allowed.

    def ask(self, prompt: str = "", choices: Sequence[Choice] = (), typed: str | None = None, hint: str = "") -> None:
        self.prompt, self.choices, self.typed, self.hint, self.clock = prompt, choices, typed, hint, None
        self.redraw()

    def tell(self, verdict: Text) -> None:
        self.verdict = verdict
        self.redraw()

    def _draw_bar(self, width: int, height: int) -> Picture:
        look = self._look
        question = Text.assemble((self.prompt, "bold"))
        if self.typed is not None:
            question.append_text(Text.assemble("  ", (f" {self.typed}▏".ljust(8), f"bold reverse {look.accent}")))
        if self.clock:
            used, allowed = self.clock
            left = max(allowed - used, 0) if allowed else used
            bar = meter(left / allowed, 10, look.wrong if left < 1.5 else look.accent, look.muted) if allowed else ""
            question.append_text(Text.assemble("   ", bar, (f"{left:5.1f}s", look.muted)))
        keys = self._draw_choices(width) if self.choices else Text.assemble((self.hint, Style(meta={"key": "\n"})))
        verdict = self.verdict.copy()
        verdict.truncate(width, overflow="ellipsis")
        lines = [verdict, question, keys][-height:]
        return stacked(Picture([line or Text(" ")]) for line in lines).placed(width, height)

    def _draw_choices(self, width: int) -> Text:
        def buttons(pad: str, space: str, gap: str) -> Text:
            return Text(gap).join(
                Text.assemble(
                    (f"{pad}{choice.keys[0].upper()}{pad}", f"bold reverse {self._look.accent}"),
                    f"{space}{choice.label}",
                    meta={"key": choice.keys[0]},
                )
                for choice in self.choices
            )

        rows = buttons(" ", " ", "   "), buttons("", " ", "  "), buttons("", " ", " "), buttons("", "", " ")
        return next((row for row in rows if row.cell_len <= width), rows[-1])
