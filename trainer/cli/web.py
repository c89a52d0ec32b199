"""Opening Cutcard in a browser."""

import threading

import click

from trainer.cli.ending import exit_now
from trainer.collector import pause_collecting, resume_collecting
from trainer.settings import load_settings

_LAN_WARNING = (
    "The link is not encrypted: anyone who has it, or who can watch this network, can see and change your practice. "
    "Use it only on a network that you trust. It lasts until Cutcard stops."
)


@click.command()
@click.option("--port", type=click.IntRange(0, 65535), metavar="N", help="The port to listen on. 0 takes a free one.")
@click.option("--no-open", is_flag=True, help="Only print the address, and open no browser.")
@click.option("--lan", is_flag=True, help="Let a phone on your network in too, by a secret link and a QR code.")
def web(port: int | None, no_open: bool, lan: bool) -> None:
    """Practise with real cards, in a browser or on a phone.

    \b
    Examples:
      cutcard web
      cutcard web --lan
    """
    pause_collecting()
    import asyncio
    import webbrowser

    from trainer.web.lan import lan_addresses
    from trainer.web.server import serve

    def announce(links: list[str]) -> None:
        click.echo("\n".join(links))
        if lan:
            _invite_phone(links[1])
        click.echo("Cutcard is open there. Ctrl+C stops it.", err=True)
        if not no_open:
            # Some browsers do not return until they are closed.
            threading.Thread(target=webbrowser.open, args=links[:1], daemon=True).start()

    load_settings()  # A faulty file is better told here than in the page.
    resume_collecting()  # Or a search of all that was imported holds up some verdict by a tenth of a second.
    asyncio.run(serve(port, lan_addresses() if lan else (), announce))
    exit_now(0)


def _invite_phone(link: str) -> None:
    from trainer.web.lan import qr_code

    # A camera needs dark on light, whatever the terminal's own colours.
    lines = (click.style(line, fg="bright_white", bg="black") for line in qr_code(link).splitlines())
    click.echo("\n".join(["", *lines, "", f"Scan this with a phone, or open {link}", _LAN_WARNING]), err=True)
