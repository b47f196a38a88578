"""A campaign at one revision, and the writes that take it to the next."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property

from bot.campaign import Campaign, Entry
from bot.documents import StoredChange
from bot.storage import campaigns, characters, jobs, journal, posts, uploads
from bot.storage.characters import StoredCharacter
from bot.storage.database import Connection
from bot.storage.jobs import Job, JobKind
from bot.storage.uploads import Upload
from engine.character import Character

MOST_RECENT = 8
LARGEST_RECENT_REPORT = 8192
_ROWS_AT_ONCE = 250
"""Few enough for the event loop to have its turn between two statements."""


@dataclass(frozen=True)
class Writes:
    campaign: Campaign
    """As it stands afterwards."""
    characters: Sequence[StoredCharacter] = ()
    entries: Sequence[tuple[Entry, bytes]] = ()
    changes: Sequence[StoredChange] = ()
    undone: Mapping[int, int | None] = field(default_factory=dict)
    """For an entry's number, that of the entry that undoes it; `None` if it stands again."""
    cancelled_jobs: Sequence[JobKind] = ()
    jobs: Sequence[Job] = ()
    reminded: Mapping[int, int] = field(default_factory=dict)
    kept_upload: Upload | None = None
    used_upload: int | None = None
    starts_over: bool = False
    """Its characters and its journal go first, as for an import."""
    takes_from: int | None = None
    """A campaign that stops covering a thread or a post, because this one gets it."""


@dataclass(frozen=True)
class Snapshot:
    """Shared between commands: nothing in it is ever changed in place."""

    campaign: Campaign
    stored: Mapping[int, StoredCharacter]
    recent: Sequence[tuple[Entry, bytes]] = ()
    """The end of the journal, oldest first, as far as this process has just written it."""

    @cached_property
    def by_id(self) -> dict[int, Character]:
        return {key: one.character for key, one in self.stored.items()}

    @cached_property
    def characters(self) -> list[Character]:
        """Hidden and deleted ones too."""
        return list(self.by_id.values())

    def after(self, writes: Writes) -> "Snapshot":
        stored = {} if writes.starts_over else dict(self.stored)
        stored |= {
            one.character.id: one for one in sorted(writes.characters, key=lambda one: one.character.id)
        }
        recent = [*self.recent, *writes.entries[-MOST_RECENT:]][-MOST_RECENT:]
        if (
            writes.undone
            or writes.starts_over
            or any(len(blob) > LARGEST_RECENT_REPORT for _, blob in recent)
        ):
            recent = []
        return Snapshot(replace(writes.campaign, revision=self.campaign.revision + 1), stored, recent)


async def commit(connection: Connection, snapshot: Snapshot, writes: Writes) -> bool:
    """False, with nothing written, if the campaign has moved since the snapshot."""
    if writes.takes_from:
        await campaigns.lock(connection, [snapshot.campaign.id, writes.takes_from])
    if not await campaigns.advance(connection, snapshot.campaign, writes.campaign):
        return False
    campaign_id, existing = snapshot.campaign.id, snapshot.stored
    if writes.starts_over:
        await journal.clear(connection, campaign_id)
        await characters.clear(connection, campaign_id)
        existing = {}
    await _write_journal(connection, campaign_id, writes)
    await characters.save(
        connection, campaign_id, [one for one in writes.characters if one.character.id in existing]
    )
    await characters.add(
        connection, campaign_id, [one for one in writes.characters if one.character.id not in existing]
    )
    for kind in writes.cancelled_jobs:
        await jobs.cancel(connection, campaign_id, kind)
    for job in writes.jobs:
        await jobs.schedule(connection, job)
    await posts.note_reminded(connection, campaign_id, writes.reminded)
    if writes.kept_upload:
        await uploads.keep(connection, campaign_id, writes.kept_upload)
    if writes.used_upload:
        await uploads.drop(connection, campaign_id, writes.used_upload)
    if writes.takes_from:
        await campaigns.outdate(connection, [writes.takes_from])
    return True


async def _write_journal(connection: Connection, campaign_id: int, writes: Writes) -> None:
    for start in range(0, len(writes.entries), _ROWS_AT_ONCE):
        await journal.add(connection, campaign_id, writes.entries[start : start + _ROWS_AT_ONCE])
    for start in range(0, len(writes.changes), _ROWS_AT_ONCE):
        await journal.add_changes(connection, campaign_id, writes.changes[start : start + _ROWS_AT_ONCE])
    await journal.mark_undone(connection, campaign_id, writes.undone)
    if writes.entries and writes.campaign.last_entry % journal.PRUNE_EVERY == 0:
        await journal.prune(connection, campaign_id)
