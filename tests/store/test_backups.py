"""The steps of the hosting guide, taken while people play."""

import shutil
import subprocess
from concurrent.futures import ThreadPoolExecutor

import pytest

from fifteentwo.cli.serving import backup
from fifteentwo.rules.errors import CribbageError
from tests.support.players import eventually, play_on
from tests.support.postgres import programs


def back_up_and_restore(server, make_server, back_up, restore):
    table, ann, ben = server.table(target=61, series="unlimited")
    with ThreadPoolExecutor() as threads:
        copied = []
        playing = threads.submit(play_on, table, ann, ben, until=lambda _: copied)
        before = eventually(lambda: (seq := ann.view(table)["seq"]) > 20 and seq)
        copied.append(back_up())
        playing.result()
    events = ann.events(table)
    server.stop()

    restored = make_server(restore())
    ann, ben = restored.visitor(ann), restored.visitor(ben)
    kept = ann.events(table)
    assert (len(kept) >= before, kept) == (True, events[: len(kept)])
    assert play_on(table, ann, ben, until=lambda view: view["seq"] > len(kept) + 10)


def test_a_sqlite_backup_of_a_running_server_plays_on(server, make_server, tmp_path):
    copy = tmp_path / "copy.db"
    back_up_and_restore(
        server, make_server, lambda: backup(copy, server.db), lambda: shutil.copy(copy, tmp_path / "new.db")
    )
    before = copy.read_bytes()
    with pytest.raises(CribbageError, match="exists"):
        backup(copy, server.db)
    assert copy.read_bytes() == before


def test_a_postgres_dump_of_a_running_server_plays_on(make_server, postgres, tmp_path):
    def run(program, *arguments):
        subprocess.run([programs() / program, *arguments], check=True)

    def restore():
        run(
            "pg_restore",
            "--no-owner",
            "--single-transaction",
            "--dbname",
            url := postgres.new_database(),
            dump,
        )
        return url

    server, dump = make_server(postgres.new_database()), tmp_path / "club.dump"
    back_up_and_restore(
        server, make_server, lambda: run("pg_dump", "--format=custom", "--file", dump, server.db), restore
    )
