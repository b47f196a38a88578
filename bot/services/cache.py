"""The latest snapshots that this process has seen. Any of them may be out of date: their revision tells."""

from collections import OrderedDict

from bot.campaign import Where
from bot.storage.snapshots import Snapshot

MOST_CHARACTERS = 2000
MOST_PLACES = 5000


class SnapshotCache:
    def __init__(self) -> None:
        self._snapshots: OrderedDict[int, Snapshot] = OrderedDict()
        self._campaigns: dict[Where, int] = {}
        self._size = 0

    def get(self, campaign_id: int) -> Snapshot | None:
        return self._snapshots.get(campaign_id)

    def at(self, where: Where) -> Snapshot | None:
        """That of the campaign last found there, unless it is known to have left."""
        found = self._snapshots.get(self._campaigns.get(where, 0))
        return (
            found if found and found.campaign.closed_at is None and found.campaign.place_of(where) else None
        )

    def place(self, where: Where, campaign_id: int | None) -> None:
        if len(self._campaigns) >= MOST_PLACES:
            self._campaigns.clear()
        self._campaigns[where] = campaign_id or 0

    def keep(self, snapshot: Snapshot) -> None:
        """A slow read may come back after a later commit."""
        if known := self._snapshots.pop(snapshot.campaign.id, None):
            self._size -= _size_of(known)
            snapshot = max(known, snapshot, key=lambda one: one.campaign.revision)
        self._snapshots[snapshot.campaign.id] = snapshot
        self._size += _size_of(snapshot)
        while self._size > MOST_CHARACTERS and len(self._snapshots) > 1:
            self._size -= _size_of(self._snapshots.popitem(last=False)[1])

    def forget_places(self) -> None:
        self._campaigns.clear()

    def clear(self) -> None:
        self._snapshots.clear()
        self._size = 0


def _size_of(snapshot: Snapshot) -> int:
    return 1 + len(snapshot.stored)
