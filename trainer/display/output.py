"""Drawing the app's words and tables. No text is ever read as markup."""

from rich import box
from rich.console import RenderableType
from rich.table import Table as Grid
from rich.text import Text

from trainer.app.output import Facts, Part, Phrase, Table, Tone
from trainer.display.look import Look


def draw_phrase(phrase: Phrase, look: Look) -> Text:
    if isinstance(phrase, str):
        return Text(phrase)
    if phrase.tone in (Tone.RIGHT, Tone.WRONG):
        return look.verdict(phrase.tone is Tone.RIGHT, phrase.text)
    styles = {Tone.STRONG: "bold", Tone.MUTED: look.muted, Tone.CHIEF: f"bold {look.accent}"}
    styles |= {Tone.GOOD: look.right, Tone.WARNING: look.wrong}
    return Text.assemble((phrase.text, styles.get(phrase.tone, "")))


def draw_part(part: Part, look: Look) -> RenderableType:
    match part:
        case Table(headings, rows):
            grid = Grid(box=box.SIMPLE_HEAD, show_edge=False, pad_edge=False, collapse_padding=True)
            for heading in headings:
                title = Text(heading.lstrip(">"))
                grid.add_column(title, justify="right" if heading.startswith(">") else "left", overflow="fold")
            for row in rows:
                grid.add_row(*(draw_phrase(cell, look) for cell in row))
            return grid
        case Facts(facts):
            listing = Grid.grid(padding=(0, 2))
            for label, value in facts:
                listing.add_row(Text(label, look.muted), draw_phrase(value, look))
            return listing
    return draw_phrase(part, look)
