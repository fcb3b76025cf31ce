"""Players, tables, games, reviews and the matchmaker's queue."""

import secrets

import sqlalchemy as sa
from alembic import op

revision = "0001"
down_revision = None

_TOTALS = (
    "deals dealer_hands dealer_hand_points other_hands other_hand_points cribs crib_points "
    "dealer_plays dealer_pegging other_plays other_pegging"
)


def upgrade() -> None:
    op.create_table(
        "chat",
        sa.Column("table_id", sa.Text(), nullable=False),
        sa.Column("seq", sa.Integer(), nullable=False),
        sa.Column("player_id", sa.Text(), nullable=False),
        sa.Column("text", sa.Text(), nullable=False),
        sa.PrimaryKeyConstraint("table_id", "seq"),
    )
    op.create_index("chat_by_player", "chat", ["player_id"])
    op.create_table(
        "club",
        sa.Column("id", sa.Integer(), nullable=False),
        sa.Column("secret", sa.Text(), nullable=False),
        sa.Column("clock", sa.Double(), nullable=False),
        sa.Column("beat", sa.Double(), nullable=False),
        sa.Column("resumed", sa.Double(), nullable=False),
        sa.Column("revocations", sa.Integer(), nullable=False),
        sa.PrimaryKeyConstraint("id"),
    )
    op.create_table(
        "games",
        sa.Column("id", sa.Text(), nullable=False),
        sa.Column("table_id", sa.Text(), nullable=True),
        sa.Column("record", sa.Text(), nullable=False),
        sa.PrimaryKeyConstraint("id"),
    )
    op.create_table(
        "invitations",
        sa.Column("player_id", sa.Text(), nullable=False),
        sa.Column("table_id", sa.Text(), nullable=False),
        sa.Column("sender_id", sa.Text(), nullable=False),
        sa.Column("sent", sa.Double(), nullable=False),
        sa.PrimaryKeyConstraint("player_id", "table_id"),
    )
    op.create_index("invitations_by_table", "invitations", ["table_id"])
    op.create_table(
        "log",
        sa.Column("table_id", sa.Text(), nullable=False),
        sa.Column("seq", sa.Integer(), nullable=False),
        sa.Column("events", sa.Text(), nullable=False),
        sa.Column("move", sa.Text(), nullable=True),
        sa.PrimaryKeyConstraint("table_id", "seq"),
    )
    op.create_table(
        "players",
        sa.Column("id", sa.Text(), nullable=False),
        sa.Column("name", sa.Text(), nullable=True),
        sa.Column("username", sa.Text(), nullable=True),
        sa.Column("password_hash", sa.Text(), nullable=True),
        sa.Column("created", sa.Double(), nullable=False),
        sa.PrimaryKeyConstraint("id"),
    )
    op.create_index("players_by_username", "players", ["username"], unique=True)
    op.create_table(
        "queue",
        sa.Column("player_id", sa.Text(), nullable=False),
        sa.Column("wish", sa.Text(), nullable=False),
        sa.Column("asked", sa.Double(), nullable=False),
        sa.Column("seen", sa.Double(), nullable=False),
        sa.Column("table_id", sa.Text(), nullable=True),
        sa.PrimaryKeyConstraint("player_id"),
    )
    op.create_index("queue_by_wish", "queue", ["wish", "seen"])
    op.create_table(
        "results",
        sa.Column("game_id", sa.Text(), nullable=False),
        sa.Column("seat", sa.Integer(), nullable=False),
        sa.Column("side", sa.Integer(), nullable=False),
        sa.Column("player_id", sa.Text(), nullable=True),
        sa.Column("bot", sa.Text(), nullable=True),
        sa.Column("ended", sa.Double(), nullable=False),
        sa.Column("players", sa.Integer(), nullable=False),
        sa.Column("target", sa.Integer(), nullable=False),
        sa.Column("practice", sa.Boolean(), nullable=False),
        sa.Column("score", sa.Integer(), nullable=False),
        sa.Column("won", sa.Boolean(), nullable=True),
        sa.Column("skunks_given", sa.Integer(), nullable=False),
        sa.Column("skunks_taken", sa.Integer(), nullable=False),
        sa.Column("quit", sa.Boolean(), nullable=False),
        *(sa.Column(name, sa.Integer(), nullable=False, server_default="0") for name in _TOTALS.split()),
        sa.Column("best_hand", sa.Text(), nullable=True),
        sa.Column("best_hand_points", sa.Integer(), nullable=True),
        sa.Column("best_hand_is_crib", sa.Boolean(), nullable=True),
        sa.Column("lost", sa.Double(), nullable=True),
        sa.Column("decisions", sa.Integer(), nullable=True),
        sa.Column("mistakes", sa.Integer(), nullable=True),
        sa.PrimaryKeyConstraint("game_id", "seat"),
    )
    op.create_index("results_by_player", "results", ["player_id", "ended", "game_id"])
    op.create_table(
        "reviews",
        sa.Column("game_id", sa.Text(), nullable=False),
        sa.Column("priority", sa.Integer(), nullable=True),
        sa.Column("queued", sa.Double(), nullable=False),
        sa.Column("worked", sa.Double(), nullable=True),
        sa.Column("progress", sa.Double(), nullable=False),
        sa.Column("tries", sa.Integer(), nullable=False),
        sa.Column("version", sa.Integer(), nullable=True),
        sa.Column("body", sa.LargeBinary(), nullable=True),
        sa.PrimaryKeyConstraint("game_id"),
    )
    queued = sa.text("priority IS NOT NULL")
    op.create_index(
        "reviews_queue", "reviews", ["priority", "queued"], sqlite_where=queued, postgresql_where=queued
    )
    op.create_table(
        "seats",
        sa.Column("table_id", sa.Text(), nullable=False),
        sa.Column("player_id", sa.Text(), nullable=False),
        sa.Column("seen", sa.Double(), nullable=False),
        sa.Column("unfinished", sa.Boolean(), nullable=False),
        sa.Column("watched", sa.Boolean(), nullable=False),
        sa.Column("quit", sa.Boolean(), nullable=False),
        sa.PrimaryKeyConstraint("table_id", "player_id"),
    )
    op.create_index("seats_by_player", "seats", ["player_id", "unfinished"])
    op.create_index("seats_watched", "seats", ["watched", "seen"])
    op.create_table(
        "tables",
        sa.Column("id", sa.Text(), nullable=False),
        sa.Column("seq", sa.Integer(), nullable=False),
        sa.Column("state", sa.Text(), nullable=False),
        sa.Column("due", sa.Double(), nullable=True),
        sa.Column("updated", sa.Double(), nullable=False),
        sa.PrimaryKeyConstraint("id"),
    )
    op.create_index(
        "tables_due",
        "tables",
        ["due"],
        sqlite_where=sa.text("due IS NOT NULL"),
        postgresql_where=sa.text("due IS NOT NULL"),
    )
    op.create_table(
        "tokens",
        sa.Column("hash", sa.Text(), nullable=False),
        sa.Column("player_id", sa.Text(), nullable=False),
        sa.Column("created", sa.Double(), nullable=False),
        sa.PrimaryKeyConstraint("hash"),
    )
    op.create_index("tokens_by_player", "tokens", ["player_id"])
    op.execute(
        sa.text("INSERT INTO club VALUES (1, :secret, 0, 0, 0, 0)").bindparams(secret=secrets.token_hex(32))
    )
