"""The tables as the latest migration leaves them.

Columns named `seen`, `due`, `asked`, `clock` and `resumed` hold club time, which stands still while no server
runs. Other times are Unix times. There are no foreign keys to players, because games outlive accounts.
"""

from sqlalchemy import Boolean, Column, Double, Index, Integer, MetaData, Table, Text, text

metadata = MetaData()

club = Table(
    "club",
    metadata,
    Column("id", Integer, primary_key=True),  # there is one row
    Column("secret", Text, nullable=False),
    Column("clock", Double, nullable=False),
    Column("beat", Double, nullable=False),  # when `clock` was last moved on
    Column("resumed", Double, nullable=False),  # the end of the latest outage
    Column("revocations", Integer, nullable=False),  # rises whenever a token is revoked
)

players = Table(
    "players",
    metadata,
    Column("id", Text, primary_key=True),
    Column("name", Text),
    Column("username", Text),
    Column("password_hash", Text),
    Column("created", Double, nullable=False),
    Index("players_by_username", "username", unique=True),
)

tokens = Table(
    "tokens",
    metadata,
    Column("hash", Text, primary_key=True),
    Column("player_id", Text, nullable=False),
    Column("created", Double, nullable=False),
    Index("tokens_by_player", "player_id"),
)

tables = Table(
    "tables",
    metadata,
    Column("id", Text, primary_key=True),
    Column("seq", Integer, nullable=False),  # of its latest event
    Column("state", Text, nullable=False),
    Column("due", Double),  # when a sweeper should look at it
    Column("updated", Double, nullable=False),
    Index(
        "tables_due", "due", sqlite_where=text("due IS NOT NULL"), postgresql_where=text("due IS NOT NULL")
    ),
)

# One row holds all the events of one change, numbered on from `seq`.
log = Table(
    "log",
    metadata,
    Column("table_id", Text, primary_key=True),
    Column("seq", Integer, primary_key=True),
    Column("events", Text, nullable=False),
    Column("move", Text),  # the move that caused them, by which a resent one is known
)

seats = Table(
    "seats",
    metadata,
    Column("table_id", Text, primary_key=True),
    Column("player_id", Text, primary_key=True),
    Column("seen", Double, nullable=False),
    Column("unfinished", Boolean, nullable=False),
    Column("watched", Boolean, nullable=False),  # whether absence can end the match
    Column("quit", Boolean, nullable=False),  # whether this player abandoned it
    Index("seats_by_player", "player_id", "unfinished"),
    Index("seats_watched", "watched", "seen"),
)

chat = Table(
    "chat",
    metadata,
    Column("table_id", Text, primary_key=True),
    Column("seq", Integer, primary_key=True),
    Column("player_id", Text, nullable=False),
    Column("text", Text, nullable=False),
    Index("chat_by_player", "player_id"),
)

invitations = Table(
    "invitations",
    metadata,
    Column("player_id", Text, primary_key=True),
    Column("table_id", Text, primary_key=True),
    Column("sender_id", Text, nullable=False),
    Column("sent", Double, nullable=False),
    Index("invitations_by_table", "table_id"),
)

games = Table(
    "games",
    metadata,
    Column("id", Text, primary_key=True),
    Column("table_id", Text, nullable=False),
    Column("record", Text, nullable=False),  # without people's names
)

# How each seat did in each game that is over: a player's history is a range of one index.
results = Table(
    "results",
    metadata,
    Column("game_id", Text, primary_key=True),
    Column("seat", Integer, primary_key=True),
    Column("player_id", Text),
    Column("bot", Text),
    Column("ended", Double, nullable=False),
    Column("players", Integer, nullable=False),
    Column("score", Integer, nullable=False),
    Column("won", Boolean),  # null in an abandoned game
    Column("skunk", Integer, nullable=False),
    Column("quit", Boolean, nullable=False),
    Index("results_by_player", "player_id", "ended"),
)

queue = Table(
    "queue",
    metadata,
    Column("player_id", Text, primary_key=True),
    Column("wish", Text, nullable=False),  # equal wishes are matched
    Column("asked", Double, nullable=False),
    Column("seen", Double, nullable=False),
    Column("table_id", Text),
    Index("queue_by_wish", "wish", "seen"),
)
