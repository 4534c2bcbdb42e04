"""The class that a take was made in, and the times for which a student was out of a class"""

import sqlalchemy as sa
from alembic import op

revision = "0015"
down_revision = "0014"

BIG = sa.BigInteger().with_variant(sa.Integer(), "sqlite")


def upgrade() -> None:
    op.add_column("members", sa.Column("absences", sa.JSON(), nullable=False, server_default="[]"))
    op.add_column("attempts", sa.Column("class_id", BIG, nullable=True))
    # Only a take that is still kept can be played. Where its class is in doubt, no class hears it.
    op.execute(
        "UPDATE attempts SET class_id = coalesce(("
        "SELECT min(homework.class_id) FROM homework_takes JOIN homework ON homework.id = homework_id "
        "WHERE homework_takes.blob_id = attempts.blob_id"
        "), ("
        "SELECT CASE WHEN min(class_id) = max(class_id) THEN min(class_id) END FROM ("
        "SELECT class_id FROM members WHERE person_id = attempts.person_id "
        "UNION SELECT class_id FROM known_names WHERE person_id = attempts.person_id"
        ") AS ever"
        ")) WHERE blob_id IS NOT NULL"
    )


def downgrade() -> None:
    op.drop_column("attempts", "class_id")
    op.drop_column("members", "absences")
