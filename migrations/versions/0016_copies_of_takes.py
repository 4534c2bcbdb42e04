"""Which takes a stored voice note was made from"""

import sqlalchemy as sa
from alembic import op

revision = "0016"
down_revision = "0015"

BIG = sa.BigInteger().with_variant(sa.Integer(), "sqlite")


def upgrade() -> None:
    op.create_table(
        "take_copies",
        sa.Column("id", BIG, primary_key=True),
        sa.Column("blob_id", BIG, sa.ForeignKey("blobs.id", ondelete="CASCADE"), nullable=False, index=True),
        sa.Column("take_id", BIG, sa.ForeignKey("blobs.id", ondelete="SET NULL"), index=True),
        sa.Column("without_take", sa.LargeBinary()),
    )


def downgrade() -> None:
    op.drop_table("take_copies")
