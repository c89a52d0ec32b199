"""The page that is read before a drill."""

from collections.abc import Iterable

from rich.text import Text

from trainer.display.look import Look
from trainer.practice.lesson import Lesson
from trainer.practice.session import Part, Session
from trainer.table import Table


def _paragraphs(prose: str) -> Iterable[Text]:
    """Lines run on, so that they wrap to the window, except indented lines and list items."""
    for paragraph in filter(str.strip, prose.split("\n\n")):
        first, *rest = paragraph.strip("\n").splitlines()
        yield Text(first + "".join(("\n" if line.startswith((" ", "- ")) else " ") + line for line in rest))


def draw_lesson(lesson: Lesson, table: Table, look: Look, notices: Iterable[str] = ()) -> Text:
    return Text("\n\n").join(
        [
            Text.assemble((lesson.title, f"bold {look.accent}"), "\n", (" · ".join(lesson.terms()), look.muted)),
            *(Text(f"! {notice}", f"bold {look.wrong}") for notice in notices),
            *_paragraphs(lesson.teach or lesson.description),
            *(Text(line, look.right) for line in lesson.reference(table)),
        ]
    )


def draw_ready(session: Session, look: Look) -> Text:
    if session.lesson:
        page = draw_lesson(session.lesson, session.part.table, look, session.notices)
    else:
        terms = f"{session.planned} question{'s' * (session.planned != 1)} · a miss comes back later"
        page = Text.assemble((session.title, f"bold {look.accent}"), "\n", (terms, look.muted))
        page = Text("\n\n").join([page, *(Text(f"! {notice}", f"bold {look.wrong}") for notice in session.notices)])
    parts = [part for part in session.parts if part.title and (len(session.parts) > 1 or not session.lesson)]
    for number, part in enumerate(parts, start=1):
        page.append("\n\n" if number == 1 else "\n")
        page.append_text(Text.assemble((f"{number}. {part.title}", "bold"), (f"  {part.planned}", look.muted)))
        page.append(f"\n   {part.reason}" * bool(part.reason))
    return page


def draw_part(part: Part, look: Look) -> Text:
    """The page between the parts of a longer session."""
    lesson = part.lesson
    return Text("\n\n").join(
        [
            Text(part.title, f"bold {look.accent}"),
            *_paragraphs(part.reason),
            *_paragraphs(lesson.teach or lesson.description if lesson else ""),
            *(Text(line, look.right) for line in (lesson.reference(part.table) if lesson else ())),
        ]
    )
