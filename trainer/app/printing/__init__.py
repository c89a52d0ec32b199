"""Printable pages, filled in from the templates beside this file. Every value is escaped."""

from typing import Any

from trainer.app.saving import TextFile


def fill_page(name: str, **values: Any) -> TextFile:
    from jinja2 import Environment, PackageLoader, StrictUndefined  # Kept out of start-up.

    templates = Environment(
        loader=PackageLoader(__name__), autoescape=True, undefined=StrictUndefined, trim_blocks=True, lstrip_blocks=True
    )
    return TextFile(f"cutcard-{name}.html", templates.get_template(f"{name}.html").render(values))
