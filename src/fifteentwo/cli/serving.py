"""`fifteentwo`, `serve`, `backup`, `reset-password` and `site`."""

import gc
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from fifteentwo.rules.errors import CribbageError

if TYPE_CHECKING:
    from fifteentwo.api.addresses import Site
    from fifteentwo.store.engines import Location

app = typer.Typer()

USUAL_PORT = 1502
_THIS_COMPUTER = "127.0.0.1"
_MAX_GRACE = 7 * 24 * 3600

Db = Annotated[
    str | None,
    typer.Option(
        "--db",
        metavar="FILE-or-URL",
        help="A SQLite file, or postgresql://USER@HOST/NAME.",
        show_default="in your data folder",
    ),
]


def play() -> None:
    gc.disable()  # as it will be while serving: collecting would only slow the imports
    from fifteentwo.api import runner
    from fifteentwo.api.addresses import Site
    from fifteentwo.server.clock import Timings
    from fifteentwo.server.limits import Limits
    from fifteentwo.store.lease import AlreadyServedError

    def ready(site: Site) -> None:
        from threading import Thread

        _announce(site)
        # A browser in the terminal does not return until it is closed.
        Thread(target=_open_browser, args=[site.local_address], daemon=True).start()

    with _database(None) as location:
        try:
            runner.serve(
                location, Site(_THIS_COMPUTER, USUAL_PORT), Timings(), Limits(), ready, any_port=True
            )
        except AlreadyServedError as running:
            print(f"Fifteen Two is already running at {running.address}", flush=True)
            _open_browser(running.address)


@app.command()
def serve(
    host: Annotated[str, typer.Option(help="0.0.0.0 lets in phones on the home network.")] = _THIS_COMPUTER,
    port: Annotated[int, typer.Option(min=0, max=65535, help="0 takes a free one.")] = USUAL_PORT,
    db: Db = None,
    public_url: Annotated[
        str | None,
        typer.Option(metavar="URL", help="The address that players open, behind a proxy or tunnel."),
    ] = None,
    grace: Annotated[
        float,
        typer.Option(metavar="SECONDS", help="How long a player has to come back after a lost connection."),
    ] = 60,
    proxy: Annotated[
        list[str] | None,
        typer.Option(
            metavar="ADDRESS", help="A proxy whose X-Forwarded-For is believed. It may be repeated."
        ),
    ] = None,
    no_rate_limit: Annotated[
        bool, typer.Option("--no-rate-limit", help="For load tests and programs: limit only sizes.")
    ] = False,
    push_service: Annotated[
        list[str] | None,
        typer.Option(
            metavar="HOST",
            help="A push service that alerts may go to, besides the browsers' own. It may be repeated.",
        ),
    ] = None,
) -> None:
    """Serve the game without opening a browser."""
    if not 0 <= grace <= _MAX_GRACE:
        raise CribbageError(f"--grace must be from 0 to {_MAX_GRACE} seconds, not {grace:g}")

    gc.disable()
    from fifteentwo.api import runner
    from fifteentwo.api.addresses import Site, read_proxy, read_public_url, read_push_service
    from fifteentwo.server.clock import Timings
    from fifteentwo.server.limits import Limits

    public = None if public_url is None else read_public_url(public_url)
    site = Site(
        host,
        port,
        public,
        tuple(map(read_proxy, proxy or [])),
        tuple(map(read_push_service, push_service or [])),
    )
    limits = Limits(enforced=not no_rate_limit)
    with _database(db) as location:
        runner.serve(location, site, Timings(grace=grace), limits, _announce, any_port=False)


@app.command()
def backup(copy: Annotated[Path, typer.Argument(metavar="FILE", help="A new file.")], db: Db = None) -> None:
    """Copy a SQLite database. The server may be running."""
    from fifteentwo.store.backups import back_up

    with _database(db, existing=True) as location:
        if not isinstance(location, Path):
            raise CribbageError("PostgreSQL has its own program for backups: pg_dump")
        back_up(location, copy)
    print(f"Copied {location} to {copy}")


@app.command()
def reset_password(username: str, db: Db = None) -> None:
    """Give an account a new password, and sign it out everywhere. The server may be running."""
    import asyncio

    from fifteentwo.server import accounts
    from fifteentwo.store.database import Database

    with _database(db, existing=True) as location, closing(Database(location)) as database:
        password = asyncio.run(accounts.reset_password(database, username))
    print(f"The new password for {username} is {password}")


@contextmanager
def _database(typed: str | None, *, existing: bool = False) -> Iterator["Location"]:
    """Whatever goes wrong with it becomes the command's one line of error."""
    from platformdirs import user_data_path

    from fifteentwo.store.engines import locate
    from fifteentwo.store.errors import StoreError

    try:
        location = locate(typed or str(user_data_path("fifteentwo", appauthor=False) / "fifteentwo.db"))
        if existing and isinstance(location, Path) and not location.is_file():
            raise CribbageError(f"there is no database at {location}: name the server's with --db")
        yield location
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
        print('Only this computer can open it, until you choose "Let phones join" on its first screen.')
    else:
        print("This computer is on no network, so other devices cannot open it yet.")
    print("Press Ctrl+C to stop. Every game is saved.", flush=True)


def _open_browser(address: str) -> None:
    import webbrowser

    webbrowser.open(address)


@app.command()
def site(
    folder: Annotated[Path, typer.Argument(help="A new or empty folder, or an earlier site to update.")],
    club: Annotated[
        str | None, typer.Option(metavar="URL", help="A server to link to for online play.")
    ] = None,
) -> None:
    """Write the game as files for any static host. It then plays on the visitor's device."""
    from fifteentwo.device.site import write_site

    write_site(folder, club)
    print(f"The site is in {folder}. Publish it over HTTPS, so that phones can keep it for playing offline.")
