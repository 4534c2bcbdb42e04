"""Progress, schedules and clips."""

import sqlalchemy as sa
from alembic import op

revision = "0002"
down_revision = "0001"

BIG = sa.BigInteger().with_variant(sa.Integer(), "sqlite")
# On SQLite a batch may recreate its table, and does not carry this over by itself.
NO_ID_REUSE = {"sqlite_autoincrement": True}


def upgrade() -> None:
    op.create_table(
        "clips",
        sa.Column("id", BIG, nullable=False),
        sa.Column("speech_key", sa.Text(), nullable=False),
        sa.Column("voice", sa.Text(), nullable=False),
        sa.Column("data", sa.LargeBinary(), nullable=False),
        sa.PrimaryKeyConstraint("id", name=op.f("pk_clips")),
        sa.UniqueConstraint("speech_key", "voice", name=op.f("uq_clips_speech_key_voice")),
        sqlite_autoincrement=True,
    )
    op.create_table(
        "baselines",
        sa.Column("clip_id", BIG, nullable=False),
        sa.Column("model", sa.Text(), nullable=False),
        sa.Column("baseline", sa.JSON(none_as_null=True), nullable=True),
        sa.ForeignKeyConstraint(
            ["clip_id"], ["clips.id"], name=op.f("fk_baselines_clip_id"), ondelete="CASCADE"
        ),
        sa.PrimaryKeyConstraint("clip_id", "model", name=op.f("pk_baselines")),
    )
    op.create_table(
        "clip_refs",
        sa.Column("clip_id", BIG, nullable=False),
        sa.Column("channel", sa.Text(), nullable=False),
        sa.Column("ref", sa.Text(), nullable=False),
        sa.ForeignKeyConstraint(
            ["clip_id"], ["clips.id"], name=op.f("fk_clip_refs_clip_id"), ondelete="CASCADE"
        ),
        sa.PrimaryKeyConstraint("clip_id", "channel", name=op.f("pk_clip_refs")),
    )
    op.create_table(
        "notice_days",
        sa.Column("person_id", BIG, nullable=False),
        sa.Column("kind", sa.Text(), nullable=False),
        sa.Column("day", sa.Date(), nullable=False),
        sa.ForeignKeyConstraint(
            ["person_id"], ["people.id"], name=op.f("fk_notice_days_person_id"), ondelete="CASCADE"
        ),
        sa.PrimaryKeyConstraint("person_id", "kind", "day", name=op.f("pk_notice_days")),
    )
    op.create_table(
        "schedules",
        sa.Column("person_id", BIG, nullable=False),
        sa.Column("kind", sa.Text(), nullable=False),
        sa.Column("at", sa.Time(), nullable=False),
        sa.Column("quiet_days", sa.JSON(), nullable=False),
        sa.Column("shabbat", sa.Boolean(), nullable=False),
        sa.Column("paused", sa.Boolean(), nullable=False),
        sa.Column("ignored", BIG, nullable=False),
        sa.Column("next_at", sa.DateTime(timezone=True), nullable=True),
        sa.ForeignKeyConstraint(
            ["person_id"], ["people.id"], name=op.f("fk_schedules_person_id"), ondelete="CASCADE"
        ),
        sa.PrimaryKeyConstraint("person_id", "kind", name=op.f("pk_schedules")),
    )
    with op.batch_alter_table("schedules") as batch_op:
        batch_op.create_index(batch_op.f("ix_schedules_next_at"), ["next_at"])

    op.create_table(
        "sound_days",
        sa.Column("person_id", BIG, nullable=False),
        sa.Column("day", sa.Date(), nullable=False),
        sa.Column("sound", sa.Text(), nullable=False),
        sa.Column("said", BIG, nullable=False),
        sa.Column("flagged", BIG, nullable=False),
        sa.Column("points", sa.Double(), nullable=False),
        sa.ForeignKeyConstraint(
            ["person_id"], ["people.id"], name=op.f("fk_sound_days_person_id"), ondelete="CASCADE"
        ),
        sa.PrimaryKeyConstraint("person_id", "day", "sound", name=op.f("pk_sound_days")),
    )
    op.create_table(
        "standings",
        sa.Column("person_id", BIG, nullable=False),
        sa.Column("sentence_id", sa.Text(), nullable=False),
        sa.Column("best", BIG, nullable=False),
        sa.Column("due_on", sa.Date(), nullable=False),
        sa.Column("tried_on", sa.Date(), nullable=False),
        sa.Column("mastered", sa.Boolean(), nullable=False),
        sa.Column("reviewed_on", sa.Date(), nullable=True),
        sa.Column("failed_reviews", BIG, nullable=False),
        sa.Column("rests_until", sa.Date(), nullable=True),
        sa.Column("blocker", sa.Text(), nullable=True),
        sa.Column("blocker_best", BIG, nullable=True),
        sa.Column("stability", sa.Double(), nullable=True),
        sa.Column("difficulty", sa.Double(), nullable=True),
        sa.ForeignKeyConstraint(
            ["person_id"], ["people.id"], name=op.f("fk_standings_person_id"), ondelete="CASCADE"
        ),
        sa.PrimaryKeyConstraint("person_id", "sentence_id", name=op.f("pk_standings")),
    )
    with op.batch_alter_table("standings") as batch_op:
        batch_op.create_index(batch_op.f("ix_standings_person_id_due_on"), ["person_id", "due_on"])

    with op.batch_alter_table("outbox", table_kwargs=NO_ID_REUSE) as batch_op:
        batch_op.add_column(sa.Column("clip_id", BIG, nullable=True))
        batch_op.create_index(batch_op.f("ix_outbox_clip_id"), ["clip_id"])
        batch_op.create_foreign_key(
            batch_op.f("fk_outbox_clip_id"), "clips", ["clip_id"], ["id"], ondelete="SET NULL"
        )

    with op.batch_alter_table("people", table_kwargs=NO_ID_REUSE) as batch_op:
        batch_op.add_column(sa.Column("gender", sa.Text(), nullable=True))
        batch_op.add_column(sa.Column("zone", sa.Text(), server_default="Asia/Jerusalem", nullable=False))
        batch_op.add_column(
            sa.Column(
                "streak",
                BIG,
                server_default="0",
                nullable=False,
            )
        )
        batch_op.add_column(sa.Column("practised_on", sa.Date(), nullable=True))

    op.execute(
        "INSERT INTO standings (person_id, sentence_id, best, due_on, tried_on, mastered, failed_reviews) "
        "SELECT person_id, sentence_id, max(score), date(max(created_at)), date(max(created_at)), "
        "count(CASE WHEN verdict = 'excellent' THEN 1 END) > 0, 0 "
        "FROM attempts GROUP BY person_id, sentence_id"
    )


def downgrade() -> None:
    with op.batch_alter_table("people", table_kwargs=NO_ID_REUSE) as batch_op:
        batch_op.drop_column("practised_on")
        batch_op.drop_column("streak")
        batch_op.drop_column("zone")
        batch_op.drop_column("gender")

    with op.batch_alter_table("outbox", table_kwargs=NO_ID_REUSE) as batch_op:
        batch_op.drop_constraint(batch_op.f("fk_outbox_clip_id"), type_="foreignkey")
        batch_op.drop_index(batch_op.f("ix_outbox_clip_id"))
        batch_op.drop_column("clip_id")

    with op.batch_alter_table("standings") as batch_op:
        batch_op.drop_index(batch_op.f("ix_standings_person_id_due_on"))

    op.drop_table("standings")
    op.drop_table("sound_days")
    with op.batch_alter_table("schedules") as batch_op:
        batch_op.drop_index(batch_op.f("ix_schedules_next_at"))

    op.drop_table("schedules")
    op.drop_table("notice_days")
    op.drop_table("clip_refs")
    op.drop_table("baselines")
    op.drop_table("clips")
