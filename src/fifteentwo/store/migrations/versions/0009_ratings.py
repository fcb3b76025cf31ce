"""Ratings, the leaderboard, and whether the coach helped in a game."""

import sqlalchemy as sa
from alembic import op

revision = "0009"
down_revision = "0008"


def upgrade() -> None:
    op.create_table(
        "rated_seats",
        sa.Column("table_id", sa.Text(), primary_key=True),
        sa.Column("seat", sa.Integer(), primary_key=True),
        sa.Column("player_id", sa.Text(), nullable=True),
    )
    op.create_index("rated_seats_by_player", "rated_seats", ["player_id"])
    op.create_table(
        "ratings",
        sa.Column("player_id", sa.Text(), primary_key=True),
        sa.Column("players", sa.Integer(), primary_key=True),
        sa.Column("number", sa.Integer(), primary_key=True),
        sa.Column("table_id", sa.Text(), nullable=False),
        sa.Column("game_id", sa.Text(), nullable=True),
        sa.Column("won", sa.Boolean(), nullable=False),
        *(sa.Column(name, sa.Double(), nullable=False) for name in ("ended", "mu_before", "mu", "sigma")),
    )
    op.create_index("ratings_by_table", "ratings", ["table_id"])
    op.add_column(
        "players", sa.Column("on_leaderboard", sa.Boolean(), nullable=False, server_default=sa.false())
    )
    op.add_column("results", sa.Column("hinted", sa.Boolean(), nullable=True))
    # The coach has never helped where two people sat. Of earlier solo games nothing is known.
    op.execute(
        "UPDATE results SET hinted = false WHERE game_id IN"
        " (SELECT game_id FROM results WHERE bot IS NULL GROUP BY game_id HAVING count(*) > 1)"
    )
