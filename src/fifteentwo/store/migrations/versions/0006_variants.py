"""Which game was played, and with muggins what each seat lost and won by counting."""

import sqlalchemy as sa
from alembic import op

revision = "0006"
down_revision = "0005"


def upgrade() -> None:
    op.add_column("results", sa.Column("variant", sa.Text(), nullable=False, server_default="six-card"))
    op.add_column("results", sa.Column("muggins", sa.Boolean(), nullable=False, server_default=sa.false()))
    for name in ("counted", "missed", "over_claimed", "wrongly_called", "caught", "awarded"):
        op.add_column("results", sa.Column(name, sa.Integer(), nullable=False, server_default="0"))
