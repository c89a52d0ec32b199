"""The glossary as text."""

from collections.abc import Iterable

from rich.text import Text

from trainer.app.lookups.glossary import Definition


def draw_definitions(definitions: Iterable[Definition]) -> Text:
    return Text("\n\n").join(
        Text.assemble((term, "bold"), also and f" ({also})", f"\n{meaning}") for term, also, meaning in definitions
    )
