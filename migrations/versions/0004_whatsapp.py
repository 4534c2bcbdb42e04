"""WhatsApp"""

import sqlalchemy as sa
from alembic import op

revision = "0004"
down_revision = "0003"

BIG = sa.BigInteger().with_variant(sa.Integer(), "sqlite")


def upgrade() -> None:
    op.create_table(
        "alert_days",
        sa.Column("cause", sa.Text(), nullable=False),
        sa.Column("day", sa.Date(), nullable=False),
        sa.PrimaryKeyConstraint("cause", "day", name=op.f("pk_alert_days")),
    )
    op.create_table(
        "whatsapp_failures",
        sa.Column("message_id", sa.Text(), nullable=False),
        sa.Column("code", BIG, nullable=False),
        sa.Column("received_at", sa.DateTime(timezone=True), nullable=False),
        sa.PrimaryKeyConstraint("message_id", name=op.f("pk_whatsapp_failures")),
    )
    op.create_table(
        "whatsapp_seen",
        sa.Column("digest", sa.Text(), nullable=False),
        sa.Column("received_at", sa.DateTime(timezone=True), nullable=False),
        sa.PrimaryKeyConstraint("digest", name=op.f("pk_whatsapp_seen")),
    )
    op.create_index(op.f("ix_whatsapp_seen_received_at"), "whatsapp_seen", ["received_at"])

    op.create_table(
        "whatsapp_usage",
        sa.Column("month", sa.Text(), nullable=False),
        sa.Column("messages", BIG, nullable=False),
        sa.Column("templates", BIG, nullable=False),
        sa.PrimaryKeyConstraint("month", name=op.f("pk_whatsapp_usage")),
    )
    op.create_table(
        "whatsapp_contacts",
        sa.Column("person_id", BIG, nullable=False),
        sa.Column("addressed_at", sa.DateTime(timezone=True), nullable=False),
        sa.Column("window_until", sa.DateTime(timezone=True), nullable=True),
        sa.Column("consent", sa.Boolean(), nullable=True),
        sa.Column("consent_at", sa.DateTime(timezone=True), nullable=True),
        sa.Column("muted", sa.Boolean(), nullable=False),
        sa.Column("muted_at", sa.DateTime(timezone=True), nullable=True),
        sa.Column("asked", sa.Boolean(), nullable=False),
        sa.Column("ask_at", sa.DateTime(timezone=True), nullable=True),
        sa.Column("templates_after", sa.DateTime(timezone=True), nullable=True),
        sa.ForeignKeyConstraint(
            ["person_id"], ["people.id"], name=op.f("fk_whatsapp_contacts_person_id"), ondelete="CASCADE"
        ),
        sa.PrimaryKeyConstraint("person_id", name=op.f("pk_whatsapp_contacts")),
    )
    op.create_index(op.f("ix_whatsapp_contacts_ask_at"), "whatsapp_contacts", ["ask_at"])

    op.create_table(
        "whatsapp_sends",
        sa.Column("message_id", sa.Text(), nullable=False),
        sa.Column("person_id", BIG, nullable=False),
        sa.Column("outbox_id", BIG, nullable=False),
        sa.Column("part", sa.Text(), nullable=False),
        sa.Column("template", sa.Boolean(), nullable=False),
        sa.Column("sent_at", sa.DateTime(timezone=True), nullable=False),
        sa.Column("delivered", sa.Boolean(), nullable=True),
        sa.ForeignKeyConstraint(
            ["outbox_id"], ["outbox.id"], name=op.f("fk_whatsapp_sends_outbox_id"), ondelete="CASCADE"
        ),
        sa.ForeignKeyConstraint(
            ["person_id"], ["people.id"], name=op.f("fk_whatsapp_sends_person_id"), ondelete="CASCADE"
        ),
        sa.PrimaryKeyConstraint("message_id", name=op.f("pk_whatsapp_sends")),
    )
    op.create_index(op.f("ix_whatsapp_sends_outbox_id"), "whatsapp_sends", ["outbox_id"])
    op.create_index(op.f("ix_whatsapp_sends_person_id_sent_at"), "whatsapp_sends", ["person_id", "sent_at"])
    op.create_index(op.f("ix_whatsapp_sends_sent_at"), "whatsapp_sends", ["sent_at"])

    op.add_column("aliases", sa.Column("retired_at", sa.DateTime(timezone=True), nullable=True))
    op.add_column("outbox", sa.Column("rounds", BIG, server_default="0", nullable=False))
    op.add_column("outbox", sa.Column("retry_at", sa.DateTime(timezone=True), nullable=True))
    op.create_index(op.f("ix_outbox_retry_at"), "outbox", ["retry_at"])
    op.add_column("people", sa.Column("admitted", sa.Boolean(), server_default=sa.true(), nullable=False))


def downgrade() -> None:
    op.drop_column("people", "admitted")
    op.drop_index(op.f("ix_outbox_retry_at"), "outbox")
    op.drop_column("outbox", "retry_at")
    op.drop_column("outbox", "rounds")
    op.drop_column("aliases", "retired_at")
    for table in ("sends", "contacts", "usage", "seen", "failures"):
        op.drop_table(f"whatsapp_{table}")
    op.drop_table("alert_days")
