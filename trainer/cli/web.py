"""Opening Cutcard in a browser, and writing it as a phone app."""

import shlex
import threading
import webbrowser
from contextlib import ExitStack
from pathlib import Path

import click

from trainer.app import StorageError
from trainer.app.user import appearance
from trainer.cli.options import PATH, command

_LAN_WARNING = (
    "The link is not encrypted: anyone who has it, or who can watch this network, can see and change your practice. "
    "Use it only on a network that you trust. It lasts until Cutcard stops."
)


@command("cutcard web", "cutcard web --lan")
@click.option("--port", type=click.IntRange(0, 65535), metavar="N", help="The port to listen on. 0 takes a free one.")
@click.option("--no-open", is_flag=True, help="Only print the address, and open no browser.")
@click.option("--lan", is_flag=True, help="Let a phone on your network in too, by a secret link and a QR code.")
def web(port: int | None, no_open: bool, lan: bool) -> None:
    """Practise with real cards, in a browser or on a phone.

    The address holds a secret that keeps this machine's other users out. You can bookmark it.
    """
    import asyncio

    from trainer.web.lan import lan_addresses, qr_code
    from trainer.web.server import serve

    def announce(links: list[str]) -> None:
        click.echo("\n".join(links))
        if lan:
            phone = links[1]
            # A camera needs dark on light, whatever the terminal's own colours.
            lines = (click.style(line, fg="bright_white", bg="black") for line in qr_code(phone).splitlines())
            click.echo("\n".join(["", *lines, "", f"Scan this with a phone, or open {phone}", _LAN_WARNING]), err=True)
        click.echo("Cutcard is open there. Keep that address to yourself. Ctrl+C stops it.", err=True)
        if not no_open:
            _open_browser(links[0], until_stopped)

    appearance()  # A faulty file is better told here than in the page.
    with ExitStack() as until_stopped:
        asyncio.run(serve(port, lan_addresses() if lan else (), announce))


@command("cutcard site public")
@click.argument("folder", type=PATH)
@click.option("--force", is_flag=True, help="Write into a folder that has other files.")
def site(folder: Path, force: bool) -> None:
    """Write Cutcard as a phone app that needs no network.

    Put the folder on any static host that has HTTPS, open it on the phone, and add it to the home screen. It holds
    none of your own data. Building it needs Node.js, and fetches its parts with your npm and pip.
    """
    from trainer.web.site.building import write_site

    click.echo("Building. The first time, fetching and compiling take about a minute.", err=True)
    size = write_site(folder, force=force)
    click.echo(f"Wrote {size / 1e6:.0f} MB to {folder}. To try it here, run this and open http://localhost:8000/")
    click.echo(f"  python -m http.server --bind 127.0.0.1 --directory {shlex.quote(str(folder))}")


def _open_browser(link: str, until_stopped: ExitStack) -> None:
    from trainer.web.tokens import forwarding_page

    try:
        address = until_stopped.enter_context(forwarding_page(link))
    except StorageError as error:
        click.echo(f"Open it yourself, since Cutcard {error}.", err=True)
        return
    # A browser in a sandbox, or outside WSL, may be unable to read that file.
    click.echo("If your browser does not show it, paste the address there.", err=True)
    # Some browsers do not return until they are closed.
    threading.Thread(target=webbrowser.open, args=[address], daemon=True).start()
