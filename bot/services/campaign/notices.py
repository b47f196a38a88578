"""What a job that has given up leaves for the GM's next command."""

from collections.abc import Collection
from dataclasses import replace

from bot.storage.snapshots import Snapshot, Writes


def leave(snapshot: Snapshot, notice: str) -> Writes:
    return Writes(snapshot.campaign.telling(notice))


def dismiss(snapshot: Snapshot, read: Collection[str]) -> Writes:
    campaign = snapshot.campaign
    return Writes(replace(campaign, notices=tuple(one for one in campaign.notices if one not in read)))
