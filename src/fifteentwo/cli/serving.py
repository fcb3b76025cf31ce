"""`fifteentwo`, `serve` and `reset-password`."""

from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from fifteentwo.rules.errors import CribbageError

if TYPE_CHECKING:
    from fifteentwo.api.site import Site

app = typer.Typer()

USUAL_PORT = 1502
_THIS_COMPUTER = "127.0.0.1"
_MAX_GRACE = 7 * 24 * 3600

Location = Annotated[
    str | None, typer.Option("--db", metavar="FILE", help="The database.", show_default="in your data folder")
]


def play() -> None:
    from fifteentwo.api import server
    from fifteentwo.api.site import Site
    from fifteentwo.club.clock import Timings
    from fifteentwo.store.lease import AlreadyServedError

    def ready(site: Site) -> None:
        from threading import Thread

        _announce(site)
        # A browser in the terminal does not return until it is closed.
        Thread(target=_open_browser, args=[site.local_address], daemon=True).start()

    with _database_file(None) as path:
        try:
            server.serve(path, Site(_THIS_COMPUTER, USUAL_PORT), Timings(), ready, any_port=True)
        except AlreadyServedError as running:
            print(f"Fifteen Two is already running at {running.address}", flush=True)
            _open_browser(running.address)


@app.command()
def serve(
    host: Annotated[str, typer.Option(help="0.0.0.0 lets in phones on the home network.")] = _THIS_COMPUTER,
    port: Annotated[int, typer.Option(min=0, max=65535, help="0 takes a free one.")] = USUAL_PORT,
    db: Location = None,
    public_url: Annotated[
        str | None,
        typer.Option(metavar="URL", help="The address that players open, behind a proxy or tunnel."),
    ] = None,
    grace: Annotated[
        float,
        typer.Option(metavar="SECONDS", help="How long a player has to come back after a lost connection."),
    ] = 60,
) -> None:
    """Serve the game without opening a browser."""
    if not 0 <= grace <= _MAX_GRACE:
        raise CribbageError(f"--grace must be from 0 to {_MAX_GRACE} seconds, not {grace:g}")

    from fifteentwo.api import server
    from fifteentwo.api.site import Site, read_public_url
    from fifteentwo.club.clock import Timings

    site = Site(host, port, None if public_url is None else read_public_url(public_url))
    with _database_file(db) as path:
        server.serve(path, site, Timings(grace=grace), _announce, any_port=False)


@app.command()
def reset_password(username: str, db: Location = None) -> None:
    """Give an account a new password, and sign it out everywhere. The server may be running."""
    import asyncio

    from fifteentwo.club import players
    from fifteentwo.store.database import Database

    with _database_file(db) as path:
        if not path.is_file():
            raise CribbageError(f"there is no database at {path}: name the server's with --db")
        with closing(Database(path)) as database:
            password = asyncio.run(players.reset_password(database, username))
    print(f"The new password for {username} is {password}")


@contextmanager
def _database_file(location: str | None) -> Iterator[Path]:
    """Whatever goes wrong with it becomes the command's one line of error."""
    from platformdirs import user_data_path

    from fifteentwo.store.database import database_file
    from fifteentwo.store.errors import StoreError

    try:
        yield database_file(location or str(user_data_path("fifteentwo", appauthor=False) / "fifteentwo.db"))
    except StoreError as error:
        raise CribbageError(str(error)) from None


def _announce(site: "Site") -> None:
    import segno

    print(f"Fifteen Two is at {site.local_address}")
    if address := site.address():
        print(f"On a phone or another computer, open {address} or scan this code:")
        segno.make_qr(address).terminal(compact=True, border=2)
        print("Keep this computer on, and this window open, while anyone is playing.")
    elif site.private:
        print("Only this computer can open it. For phones, stop it and run: fifteentwo serve --host 0.0.0.0")
    else:
        print("This computer is on no network, so other devices cannot open it yet.")
    print("Press Ctrl+C to stop. Every game is saved.", flush=True)


def _open_browser(address: str) -> None:
    import webbrowser

    webbrowser.open(address)
