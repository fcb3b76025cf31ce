"""How many are watching each table through each process. Nothing is kept of who they are."""

from collections.abc import Mapping

from sqlalchemy import Connection, delete, func, insert, select

from fifteentwo.store.schema import watchers


def note(connection: Connection, process: str, counts: Mapping[str, int], now: float, since: float) -> None:
    """In place of this process's last counts, and of any that have not been renewed `since`."""
    connection.execute(delete(watchers).where((watchers.c.process == process) | (watchers.c.seen <= since)))
    rows = [{"process": process, "table_id": each, "number": n, "seen": now} for each, n in counts.items()]
    if rows:
        connection.execute(insert(watchers), rows)


def elsewhere(connection: Connection, process: str, since: float) -> dict[str, int]:
    """By table, through all the other processes."""
    query = select(watchers.c.table_id, func.sum(watchers.c.number)).group_by(watchers.c.table_id)
    query = query.where(watchers.c.process != process, watchers.c.seen > since)
    return {table_id: int(number) for table_id, number in connection.execute(query)}
