import asyncio
import sqlite3
from contextlib import closing
from threading import Event

import pytest
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext

from fifteentwo.store import players, tables
from fifteentwo.store.database import Database
from fifteentwo.store.errors import ConflictError, StoreError
from fifteentwo.store.schema import metadata


@pytest.fixture
def database(database_path):
    with closing(Database(database_path)) as opened:
        yield opened


def commit(after, seq):
    return tables.Commit("table", after, seq, state=f"at {seq}", due=None, events=f"from {after + 1}")


def test_the_migrations_build_the_schema(database):
    differences = database.read(
        lambda connection: compare_metadata(MigrationContext.configure(connection), metadata)
    )
    assert asyncio.run(differences) == []


def test_a_commit_waits_for_the_disk(database):
    def settings(connection):
        return [
            connection.exec_driver_sql(f"PRAGMA {name}").scalar() for name in ("journal_mode", "synchronous")
        ]

    assert asyncio.run(database.write(settings)) == ["wal", 2]


def test_writes_that_wait_together_share_a_transaction_and_one_conflict_fails_alone(database):
    def add(connection, player_id, token):
        players.add(connection, player_id, None, token)
        return connection.get_transaction()

    async def write_together(tokens):
        held = Event()
        holding = asyncio.ensure_future(database.write(lambda _: held.wait()))
        writes = [asyncio.ensure_future(database.write(add, f"{n}{t}", t)) for n, t in enumerate(tokens)]
        await asyncio.sleep(0)
        held.set()
        await holding
        return await asyncio.gather(*writes, return_exceptions=True)

    assert len(set(asyncio.run(write_together("abcde")))) == 1
    outcomes = asyncio.run(write_together("vwaxy"))
    assert [isinstance(outcome, ConflictError) for outcome in outcomes] == [False, False, True, False, False]
    stored = asyncio.run(database.read(players.names, ["0v", "1w", "2a", "3x", "4y"]))
    assert set(stored) == {"0v", "1w", "3x", "4y"}


def test_a_table_takes_only_a_change_made_from_its_latest_state(database):
    async def story():
        await database.write_with_others(tables.commit, commit(0, 3))
        await database.write_with_others(tables.commit, commit(3, 5))
        for outdated in (commit(0, 1), commit(3, 4), commit(4, 6)):
            with pytest.raises(ConflictError):
                await database.write_with_others(tables.commit, outdated)
        assert await database.read(tables.state, "table") == "at 5"
        assert await database.read(tables.entries, "table", 2, 5) == [(1, "from 1"), (4, "from 4")]
        assert await database.read(tables.entries, "table", 3, 5) == [(4, "from 4")]

    asyncio.run(story())


@pytest.mark.parametrize(
    ("ours", "script", "cause"),
    [
        (True, "UPDATE alembic_version SET version_num = '9999'", "newer release"),
        (False, "CREATE TABLE recipes (name)", "another program"),
    ],
)
def test_a_database_that_is_not_ours_to_change_is_refused_untouched(database_path, ours, script, cause):
    if ours:
        Database(database_path).close()
    with closing(sqlite3.connect(database_path)) as connection:
        connection.executescript(script)
    before = database_path.read_bytes()
    with pytest.raises(StoreError, match=cause):
        Database(database_path)
    assert database_path.read_bytes() == before
