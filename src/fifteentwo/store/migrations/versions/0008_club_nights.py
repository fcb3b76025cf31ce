"""Clubs, their nights, and each night's players and games."""

import sqlalchemy as sa
from alembic import op

revision = "0008"
down_revision = "0007"


def upgrade() -> None:
    op.create_table(
        "clubs",
        sa.Column("id", sa.Text(), primary_key=True),
        *(sa.Column(name, sa.Text(), nullable=False) for name in ("name", "organiser_id")),
        sa.Column("created", sa.Double(), nullable=False),
    )
    op.create_index("clubs_by_organiser", "clubs", ["organiser_id"])
    op.create_table(
        "nights",
        sa.Column("id", sa.Text(), primary_key=True),
        *(sa.Column(name, sa.Text(), nullable=False) for name in ("club_id", "day", "season")),
        *(sa.Column(name, sa.Integer(), nullable=False) for name in ("version", "rounds")),
        *(sa.Column(name, sa.Boolean(), nullable=False) for name in ("online", "watchers", "finished")),
        *(sa.Column(name, sa.Double(), nullable=False) for name in ("created", "updated")),
    )
    op.create_index("nights_by_club", "nights", ["club_id"])
    op.create_table(
        "night_players",
        sa.Column("night_id", sa.Text(), primary_key=True),
        sa.Column("number", sa.Integer(), primary_key=True),
        *(sa.Column(name, sa.Text()) for name in ("name", "player_id")),
        *(sa.Column(name, sa.Boolean(), nullable=False) for name in ("gone", "unclaimed")),
        *(sa.Column(name, sa.Integer()) for name in ("board", "game_points", "wins", "spread")),
    )
    op.create_index("night_players_by_player", "night_players", ["player_id"])
    op.create_table(
        "night_games",
        sa.Column("night_id", sa.Text(), primary_key=True),
        sa.Column("number", sa.Integer(), primary_key=True),
        sa.Column("table_id", sa.Text()),
        sa.Column("body", sa.Text(), nullable=False),
    )
