"""Indexes of unfinished rows that SQLite prefers to those of a person's whole history"""

import sqlalchemy as sa
from alembic import op

revision = "0006"
down_revision = "0005"


def upgrade() -> None:
    _index_on("person_id", "done_at", "id")


def downgrade() -> None:
    _index_on("person_id", "id")


def _index_on(*columns: str) -> None:
    unfinished = sa.text("done_at IS NULL")
    for table in ("inbox", "outbox"):
        op.drop_index(f"ix_{table}_open", table)
        op.create_index(
            f"ix_{table}_open", table, columns, sqlite_where=unfinished, postgresql_where=unfinished
        )
