"""Classes"""

import sqlalchemy as sa
from alembic import op

revision = "0003"
down_revision = "0002"

BIG = sa.BigInteger().with_variant(sa.Integer(), "sqlite")
# On SQLite a batch may recreate its table, and does not carry this over by itself.
NO_ID_REUSE = {"sqlite_autoincrement": True}


def upgrade() -> None:
    op.create_table(
        "classes",
        sa.Column("id", BIG, nullable=False),
        sa.Column("name", sa.Text(), nullable=False),
        sa.Column("code", sa.Text(), nullable=False),
        sa.Column("teacher_code", sa.Text(), nullable=True),
        sa.Column("roster", sa.JSON(), nullable=False),
        sa.Column("off", sa.JSON(), nullable=False),
        sa.PrimaryKeyConstraint("id", name=op.f("pk_classes")),
        sa.UniqueConstraint("code", name=op.f("uq_classes_code")),
        sa.UniqueConstraint("teacher_code", name=op.f("uq_classes_teacher_code")),
        sqlite_autoincrement=True,
    )
    op.create_table(
        "guesses",
        sa.Column("id", BIG, nullable=False),
        sa.Column("sender", sa.Text(), nullable=False),
        sa.Column("at", sa.DateTime(timezone=True), nullable=False),
        sa.PrimaryKeyConstraint("id", name=op.f("pk_guesses")),
    )
    with op.batch_alter_table("guesses") as batch_op:
        batch_op.create_index(batch_op.f("ix_guesses_at"), ["at"])
        batch_op.create_index(batch_op.f("ix_guesses_sender"), ["sender"])

    op.create_table(
        "floors",
        sa.Column("id", BIG, nullable=False),
        sa.Column("class_id", BIG, nullable=False),
        sa.Column("expected", sa.Text(), nullable=False),
        sa.Column("heard", sa.Text(), nullable=False),
        sa.Column("floor", BIG, nullable=False),
        sa.Column("sentence_id", sa.Text(), nullable=True),
        sa.ForeignKeyConstraint(
            ["class_id"], ["classes.id"], name=op.f("fk_floors_class_id"), ondelete="CASCADE"
        ),
        sa.PrimaryKeyConstraint("id", name=op.f("pk_floors")),
        sqlite_autoincrement=True,
    )
    with op.batch_alter_table("floors") as batch_op:
        batch_op.create_index(batch_op.f("ix_floors_class_id"), ["class_id"])

    op.create_table(
        "homework",
        sa.Column("id", BIG, nullable=False),
        sa.Column("class_id", BIG, nullable=False),
        sa.Column("unit_id", sa.Text(), nullable=False),
        sa.Column("set_on", sa.Date(), nullable=False),
        sa.Column("due_on", sa.Date(), nullable=False),
        sa.ForeignKeyConstraint(
            ["class_id"], ["classes.id"], name=op.f("fk_homework_class_id"), ondelete="CASCADE"
        ),
        sa.PrimaryKeyConstraint("id", name=op.f("pk_homework")),
        sa.UniqueConstraint("class_id", "unit_id", name=op.f("uq_homework_class_id_unit_id")),
        sqlite_autoincrement=True,
    )
    with op.batch_alter_table("homework") as batch_op:
        batch_op.create_index(batch_op.f("ix_homework_class_id_due_on"), ["class_id", "due_on"])

    op.create_table(
        "members",
        sa.Column("id", BIG, nullable=False),
        sa.Column("class_id", BIG, nullable=False),
        sa.Column("person_id", BIG, nullable=False),
        sa.Column("role", sa.Text(), nullable=False),
        sa.Column("name", sa.Text(), nullable=False),
        sa.Column("current", sa.Boolean(), nullable=False),
        sa.Column("joined_at", sa.DateTime(timezone=True), nullable=False),
        sa.ForeignKeyConstraint(
            ["class_id"], ["classes.id"], name=op.f("fk_members_class_id"), ondelete="CASCADE"
        ),
        sa.ForeignKeyConstraint(
            ["person_id"], ["people.id"], name=op.f("fk_members_person_id"), ondelete="CASCADE"
        ),
        sa.PrimaryKeyConstraint("id", name=op.f("pk_members")),
        sa.UniqueConstraint("class_id", "person_id", "role", name=op.f("uq_members_class_id_person_id_role")),
        sqlite_autoincrement=True,
    )
    with op.batch_alter_table("members") as batch_op:
        batch_op.create_index(batch_op.f("ix_members_person_id"), ["person_id"])

    op.create_table(
        "texts",
        sa.Column("id", BIG, nullable=False),
        sa.Column("person_id", BIG, nullable=False),
        sa.Column("title", sa.Text(), nullable=False),
        sa.Column("sentences", sa.Text(), nullable=False),
        sa.ForeignKeyConstraint(
            ["person_id"], ["people.id"], name=op.f("fk_texts_person_id"), ondelete="CASCADE"
        ),
        sa.PrimaryKeyConstraint("id", name=op.f("pk_texts")),
        sqlite_autoincrement=True,
    )
    with op.batch_alter_table("texts") as batch_op:
        batch_op.create_index(batch_op.f("ix_texts_person_id"), ["person_id"])

    op.create_table(
        "wordings",
        sa.Column("id", BIG, nullable=False),
        sa.Column("person_id", BIG, nullable=False),
        sa.Column("sentence_id", sa.Text(), nullable=False),
        sa.Column("hidden", sa.Boolean(), nullable=False),
        sa.Column("masculine", sa.JSON(none_as_null=True), nullable=True),
        sa.Column("feminine", sa.JSON(none_as_null=True), nullable=True),
        sa.ForeignKeyConstraint(
            ["person_id"], ["people.id"], name=op.f("fk_wordings_person_id"), ondelete="CASCADE"
        ),
        sa.PrimaryKeyConstraint("id", name=op.f("pk_wordings")),
        sa.UniqueConstraint("person_id", "sentence_id", name=op.f("uq_wordings_person_id_sentence_id")),
        sqlite_autoincrement=True,
    )
    op.create_table(
        "class_texts",
        sa.Column("class_id", BIG, nullable=False),
        sa.Column("text_id", BIG, nullable=False),
        sa.ForeignKeyConstraint(
            ["class_id"], ["classes.id"], name=op.f("fk_class_texts_class_id"), ondelete="CASCADE"
        ),
        sa.ForeignKeyConstraint(
            ["text_id"], ["texts.id"], name=op.f("fk_class_texts_text_id"), ondelete="CASCADE"
        ),
        sa.PrimaryKeyConstraint("class_id", "text_id", name=op.f("pk_class_texts")),
    )
    with op.batch_alter_table("class_texts") as batch_op:
        batch_op.create_index(batch_op.f("ix_class_texts_text_id"), ["text_id"])

    op.create_table(
        "mentions",
        sa.Column("outbox_id", BIG, nullable=False),
        sa.Column("person_id", BIG, nullable=False),
        sa.ForeignKeyConstraint(
            ["outbox_id"], ["outbox.id"], name=op.f("fk_mentions_outbox_id"), ondelete="CASCADE"
        ),
        sa.ForeignKeyConstraint(
            ["person_id"], ["people.id"], name=op.f("fk_mentions_person_id"), ondelete="CASCADE"
        ),
        sa.PrimaryKeyConstraint("outbox_id", "person_id", name=op.f("pk_mentions")),
    )
    with op.batch_alter_table("mentions") as batch_op:
        batch_op.create_index(batch_op.f("ix_mentions_person_id"), ["person_id"])

    op.create_table(
        "disputes",
        sa.Column("id", BIG, nullable=False),
        sa.Column("class_id", BIG, nullable=False),
        sa.Column("person_id", BIG, nullable=False),
        sa.Column("attempt_id", BIG, nullable=False),
        sa.Column("blob_id", BIG, nullable=True),
        sa.Column("shared", sa.Boolean(), nullable=False),
        sa.Column("upheld", sa.Boolean(), nullable=True),
        sa.ForeignKeyConstraint(
            ["attempt_id"], ["attempts.id"], name=op.f("fk_disputes_attempt_id"), ondelete="CASCADE"
        ),
        sa.ForeignKeyConstraint(
            ["blob_id"], ["blobs.id"], name=op.f("fk_disputes_blob_id"), ondelete="SET NULL"
        ),
        sa.ForeignKeyConstraint(
            ["class_id"], ["classes.id"], name=op.f("fk_disputes_class_id"), ondelete="CASCADE"
        ),
        sa.ForeignKeyConstraint(
            ["person_id"], ["people.id"], name=op.f("fk_disputes_person_id"), ondelete="CASCADE"
        ),
        sa.PrimaryKeyConstraint("id", name=op.f("pk_disputes")),
        sa.UniqueConstraint("attempt_id", name=op.f("uq_disputes_attempt_id")),
        sqlite_autoincrement=True,
    )
    with op.batch_alter_table("disputes") as batch_op:
        batch_op.create_index(batch_op.f("ix_disputes_blob_id"), ["blob_id"])
        batch_op.create_index(batch_op.f("ix_disputes_class_id_upheld"), ["class_id", "upheld"])
        batch_op.create_index(batch_op.f("ix_disputes_person_id"), ["person_id"])

    with op.batch_alter_table("attempts", table_kwargs=NO_ID_REUSE) as batch_op:
        batch_op.add_column(sa.Column("best_before", BIG, nullable=True))
        batch_op.add_column(sa.Column("sounds", sa.JSON(none_as_null=True), nullable=True))
        batch_op.create_index(batch_op.f("ix_attempts_person_id_created_at"), ["person_id", "created_at"])

    with op.batch_alter_table("clips", table_kwargs=NO_ID_REUSE) as batch_op:
        batch_op.add_column(sa.Column("person_id", BIG, nullable=True))
        batch_op.create_index(batch_op.f("ix_clips_person_id"), ["person_id"])
        batch_op.create_foreign_key(
            batch_op.f("fk_clips_person_id"), "people", ["person_id"], ["id"], ondelete="CASCADE"
        )

    with op.batch_alter_table("people", table_kwargs=NO_ID_REUSE) as batch_op:
        batch_op.add_column(sa.Column("erased_at", sa.DateTime(timezone=True), nullable=True))
        batch_op.create_index(batch_op.f("ix_people_erased_at"), ["erased_at"])

    with op.batch_alter_table("schedules") as batch_op:
        batch_op.add_column(sa.Column("weekday", BIG, nullable=True))
    op.execute(
        "UPDATE attempts SET best_before = (SELECT MAX(earlier.score) FROM attempts AS earlier "
        "WHERE earlier.person_id = attempts.person_id AND earlier.sentence_id = attempts.sentence_id "
        "AND earlier.id < attempts.id)"
    )


def downgrade() -> None:
    op.execute("DELETE FROM schedules WHERE kind IN ('teach', 'digest')")
    with op.batch_alter_table("schedules") as batch_op:
        batch_op.drop_column("weekday")

    with op.batch_alter_table("people", table_kwargs=NO_ID_REUSE) as batch_op:
        batch_op.drop_index(batch_op.f("ix_people_erased_at"))
        batch_op.drop_column("erased_at")

    with op.batch_alter_table("clips", table_kwargs=NO_ID_REUSE) as batch_op:
        batch_op.drop_constraint(batch_op.f("fk_clips_person_id"), type_="foreignkey")
        batch_op.drop_index(batch_op.f("ix_clips_person_id"))
        batch_op.drop_column("person_id")

    with op.batch_alter_table("attempts", table_kwargs=NO_ID_REUSE) as batch_op:
        batch_op.drop_index(batch_op.f("ix_attempts_person_id_created_at"))
        batch_op.drop_column("sounds")
        batch_op.drop_column("best_before")

    with op.batch_alter_table("disputes") as batch_op:
        batch_op.drop_index(batch_op.f("ix_disputes_person_id"))
        batch_op.drop_index(batch_op.f("ix_disputes_class_id_upheld"))
        batch_op.drop_index(batch_op.f("ix_disputes_blob_id"))

    op.drop_table("disputes")
    with op.batch_alter_table("mentions") as batch_op:
        batch_op.drop_index(batch_op.f("ix_mentions_person_id"))

    op.drop_table("mentions")
    with op.batch_alter_table("class_texts") as batch_op:
        batch_op.drop_index(batch_op.f("ix_class_texts_text_id"))

    op.drop_table("class_texts")
    op.drop_table("wordings")
    with op.batch_alter_table("texts") as batch_op:
        batch_op.drop_index(batch_op.f("ix_texts_person_id"))

    op.drop_table("texts")
    with op.batch_alter_table("members") as batch_op:
        batch_op.drop_index(batch_op.f("ix_members_person_id"))

    op.drop_table("members")
    with op.batch_alter_table("homework") as batch_op:
        batch_op.drop_index(batch_op.f("ix_homework_class_id_due_on"))

    op.drop_table("homework")
    with op.batch_alter_table("floors") as batch_op:
        batch_op.drop_index(batch_op.f("ix_floors_class_id"))

    op.drop_table("floors")
    with op.batch_alter_table("guesses") as batch_op:
        batch_op.drop_index(batch_op.f("ix_guesses_sender"))
        batch_op.drop_index(batch_op.f("ix_guesses_at"))

    op.drop_table("guesses")
    op.drop_table("classes")
