"""The last verdict, the question, and the keys or typing that answer it."""

from collections.abc import Sequence

from rich.style import Style
from rich.text import Text

from trainer.display.pictures import Picture, stacked
from trainer.tui.answering import Answering
from trainer.tui.widgets.canvas import Canvas, clipped, meter


class PromptBar(Canvas):
    DEFAULT_CLASSES = "-short"
    DEFAULT_CSS = "PromptBar { height: 3; padding: 0 1; } PromptBar.-short { height: 1; }"

    verdict = Text()
    prompt = hint = ""
    answering: Answering | None = None
    clock: tuple[float, float | None] | None = None  # Seconds used, and allowed.

    @property
    def is_typing(self) -> bool:
        return self.answering is not None and self.answering.typed is not None

    def ask(self, prompt: str = "", answering: Answering | None = None, hint: str = "") -> None:
        self.prompt, self.answering, self.hint, self.clock = prompt, answering, hint, None
        self.redraw()

    def tell(self, verdict: Text) -> None:
        self.verdict = verdict
        self.redraw()

    def draw(self, width: int, height: int) -> Picture:
        look, answering = self.look, self.answering
        question = Text.assemble((self.prompt, "bold"))
        if answering and answering.typed is not None:
            question.append_text(Text.assemble("  ", (f" {answering.typed}▏".ljust(8), f"bold reverse {look.accent}")))
        if self.clock:
            used, allowed = self.clock
            left = max(allowed - used, 0) if allowed else used
            bar = meter(left / allowed, 10, look.wrong if left < 1.5 else look.accent, look.muted) if allowed else ""
            question.append_text(Text.assemble("   ", bar, (f"{left:5.1f}s", look.muted)))
        keys = Text.assemble((answering.hint if answering else self.hint, Style(meta={"key": "\n"})))
        if answering and answering.buttons:
            keys = self._draw_buttons(answering.buttons, width)
        verdict = Text(answering.complaint, look.wrong) if answering and answering.complaint else self.verdict
        lines = [clipped(verdict, width), question, keys][-height:]
        return stacked(Picture([line or Text(" ")]) for line in lines).placed(width, height)

    def _draw_buttons(self, buttons: Sequence[tuple[str, str, str]], width: int) -> Text:
        lit = f"bold reverse {self.look.accent}"

        def row(pad: str, space: str, gap: str) -> Text:
            return Text(gap).join(
                Text.assemble((pad + key + pad, lit), words and space + words, meta={"key": typed})
                for key, words, typed in buttons
            )

        rows = row(" ", " ", "   "), row("", " ", "  "), row("", " ", " "), row("", "", " ")
        return next((each for each in rows if each.cell_len <= width), rows[-1])
