"""How soon the expert can be played on a new database, and in how much memory.

python -m benchmarks.server.start
"""

import asyncio
import os
import subprocess
import sys
from statistics import median
from time import perf_counter

from benchmarks.server import rig

STARTS = 11
LIBRARIES = "import alembic.command, fastapi, numpy, typer, uvicorn, wasmtime"


async def play(me, players, until):
    seats = ["me", *["bot:expert"] * (players - 1)]
    view = await me.ask("POST", "/api/tables", {"seats": seats})
    while not until(view):
        if view["turn"]:
            view = await me.move(view["id"], view["turn"])
        else:
            await asyncio.sleep(0.01)
            view = await me.ask("GET", f"/api/tables/{view['id']}")
    return view


async def first_cards(server):
    me = rig.Client(server.port)
    assert (await me.send("GET", "/"))[0] == 200
    await play(await me.sign_up(), 2, lambda view: len(view["plays"]) >= 2)


async def memory(server):
    me = await rig.Client(server.port).sign_up()
    for players in (2, 3, 4):
        [game] = (await play(me, players, lambda view: view["games"]))["games"]
        while (await me.ask("GET", f"/api/games/{game}/review"))["status"] != "done":
            await asyncio.sleep(0.2)
    server_alone, reviewer = rig.megabytes(server.process), rig.megabytes(*server.process.children())
    together = sum(each.memory_full_info().pss for each in rig.family(server.process)) / 1e6
    print(f"After a reviewed game at each table size: the server {server_alone:.0f} MB", end="")
    print(f", the reviewing process {reviewer:.0f} MB, both with shared pages counted once {together:.0f} MB")


def on_new_server(work):
    """The seconds from the command until the work is done."""
    with rig.new_database(postgres=False) as (db, _):
        began = perf_counter()
        with rig.serving(db) as [server]:
            asyncio.run(asyncio.wait_for(work(server), 600))
            return perf_counter() - began


def libraries_alone():
    began = perf_counter()
    subprocess.run([sys.executable, "-c", LIBRARIES], check=True)
    return perf_counter() - began


def main():
    os.environ.pop("PYTHONDONTWRITEBYTECODE", None)  # as `make play` does
    on_new_server(memory)
    times = zip(*((on_new_server(first_cards), libraries_alone()) for _ in range(STARTS)), strict=True)
    for name, each in zip(
        ("To a card each against the expert", "Importing the libraries"), times, strict=True
    ):
        print(f"{name}: a median of {median(each):.1f} s, from {min(each):.1f} to {max(each):.1f}")
    print(rig.machine_load())


if __name__ == "__main__":
    main()
