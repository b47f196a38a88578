"""A campaign has a revision and several places; a user has several uploads; a reminder belongs to a scene."""

import sqlalchemy as sa
from alembic import op

revision = "0002"
down_revision = "0001"


def upgrade() -> None:
    op.add_column("campaigns", sa.Column("revision", sa.BigInteger(), nullable=False, server_default="0"))
    op.add_column("campaigns", sa.Column("channel_name", sa.Text(), nullable=True))
    op.add_column(
        "campaigns", sa.Column("board_suspended", sa.Boolean(), nullable=False, server_default=sa.false())
    )

    op.create_table(
        "places",
        sa.Column("channel_id", sa.BigInteger(), autoincrement=False, nullable=False),
        sa.Column("campaign_id", sa.Integer(), nullable=False),
        sa.Column("private", sa.Boolean(), nullable=False),
        _campaign_key("places"),
        sa.PrimaryKeyConstraint("channel_id", name=op.f("pk_places")),
    )
    op.create_index(op.f("ix_places_campaign_id"), "places", ["campaign_id"])
    op.execute("INSERT INTO places SELECT channel_id, id, false FROM campaigns")

    op.execute("CREATE TABLE former_uploads AS SELECT * FROM uploads")
    op.drop_table("uploads")
    op.create_table(
        "uploads",
        sa.Column("campaign_id", sa.Integer(), nullable=False),
        sa.Column("user_id", sa.BigInteger(), nullable=False),
        sa.Column("interaction_id", sa.BigInteger(), nullable=False),
        sa.Column("content", sa.LargeBinary(), nullable=False),
        sa.Column("expires_at", sa.BigInteger(), nullable=False),
        _campaign_key("uploads"),
        sa.PrimaryKeyConstraint("campaign_id", "user_id", "interaction_id", name=op.f("pk_uploads")),
    )
    op.create_index(op.f("ix_uploads_user_id"), "uploads", ["user_id"])
    op.execute(
        "INSERT INTO uploads"
        " SELECT campaign_id, user_id, interaction_id, content, expires_at FROM former_uploads"
    )
    op.drop_table("former_uploads")

    op.execute(
        "CREATE TABLE former_jobs AS SELECT jobs.*,"
        " CASE WHEN kind = 'reminder' AND jobs.channel_id <> campaigns.channel_id"
        " THEN jobs.channel_id ELSE 0 END AS scene"
        " FROM jobs JOIN campaigns ON campaigns.id = jobs.campaign_id"
    )
    op.drop_table("jobs")
    op.create_table(
        "jobs",
        sa.Column("campaign_id", sa.Integer(), nullable=False),
        sa.Column("kind", sa.Text(), nullable=False),
        sa.Column("scene", sa.BigInteger(), nullable=False),
        sa.Column("channel_id", sa.BigInteger(), nullable=False),
        sa.Column("number", sa.Integer(), nullable=False),
        sa.Column("due_at", sa.BigInteger(), nullable=False),
        _campaign_key("jobs"),
        sa.PrimaryKeyConstraint("campaign_id", "kind", "scene", name=op.f("pk_jobs")),
    )
    op.create_index(op.f("ix_jobs_due_at"), "jobs", ["due_at"])
    op.execute(
        "INSERT INTO jobs SELECT campaign_id, kind, scene, max(channel_id), max(number), min(due_at)"
        " FROM former_jobs GROUP BY campaign_id, kind, scene"
    )
    op.drop_table("former_jobs")


def _campaign_key(table: str) -> sa.ForeignKeyConstraint:
    return sa.ForeignKeyConstraint(
        ["campaign_id"], ["campaigns.id"], name=op.f(f"fk_{table}_campaign_id"), ondelete="CASCADE"
    )
