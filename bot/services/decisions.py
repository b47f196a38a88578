"""Writing what a use case did: characters, entry, changes and jobs, all in its transaction."""

import asyncio
from collections.abc import Sequence
from dataclasses import dataclass

from bot.campaign import OPTIONS, Change, Entry, Options
from bot.documents import dump_change, dump_report
from bot.services import scheduling
from bot.services.context import Table
from bot.services.projection import Audience, SeenEntry, project
from bot.storage import campaigns, characters, journal
from engine.character import Character
from engine.events import Event, Record, Report
from engine.play import Play

_SMALL_REPORT = 200


@dataclass
class Deed:
    """What a use case did, ready to be written."""

    report: Report
    characters: Sequence[Character] = ()
    options: Options | None = None
    rolled: bool = False
    reason: str | None = None
    undoable: bool = True
    secret: bool = False
    """For its author and the GMs alone, whoever it is about."""

    @classmethod
    def of(cls, play: Play, headline: Event) -> "Deed":
        return cls(play.report(headline), play.characters(), rolled=play.rolled)

    @classmethod
    def remark(cls, headline: Event, *events: Event) -> "Deed":
        """Something that touches no character and cannot be undone."""
        return cls(Report(headline, list(events), []), undoable=False)


@dataclass(frozen=True)
class Outcome:
    public: SeenEntry | None
    private: SeenEntry | None


def compare(before: Play, was: Character, after: Play, now: Character) -> Record:
    """A character's record across a change that may replace their whole state, or the rules."""
    # Where a hidden character stood is still a secret once they are revealed.
    former = after.life(now) if was.hidden and not now.hidden else before.life(was)
    return Record(now.id, now.hidden, former.before, after.life(now).status(), [])


async def record(table: Table, deed: Deed) -> Outcome:
    connection, campaign, caller, report = table.connection, table.campaign, table.caller, deed.report
    touched = [one.who for one in report.records]
    only_hidden = bool(touched) and deed.options is None and all(one.hidden for one in report.records)
    entry = Entry(
        number=campaign.last_entry,
        interaction_id=caller.interaction_id,
        actor_id=caller.user_id,
        at=caller.now,
        kind=report.headline.kind,
        touched=tuple([OPTIONS, *touched] if deed.options else touched),
        by_gm=table.is_gm,
        secret=deed.secret or only_hidden,
        rolled=deed.rolled,
        undoable=deed.undoable,
        reason=deed.reason,
    )
    small = sum(1 + len(one.events) for one in report.records) <= _SMALL_REPORT
    blob = dump_report(report) if small else await asyncio.to_thread(dump_report, report)
    await journal.add(connection, campaign.id, [(entry, blob)])
    table.journalled = True
    await _save(table, deed, entry)
    await scheduling.after(table, entry, deed.characters)

    cast = table.by_id | {one.id: one for one in deed.characters}
    private = project(entry, report, cast, Audience.BEHIND_SCREEN) if table.is_gm or deed.secret else None
    return Outcome(project(entry, report, cast, Audience.PLAYERS), private)


async def _save(table: Table, deed: Deed, entry: Entry) -> None:
    connection, campaign = table.connection, table.campaign
    await characters.save(connection, campaign.id, [one for one in deed.characters if one.id in table.by_id])
    await characters.add(
        connection, campaign.id, [one for one in deed.characters if one.id not in table.by_id]
    )
    changes = [Change(entry.number, one.id, table.by_id.get(one.id)) for one in deed.characters]
    if deed.options:
        await campaigns.set_options(connection, campaign.id, deed.options)
        table.caller.language = deed.options.language
        changes.append(Change(entry.number, OPTIONS, campaign.options))
    if deed.undoable:
        await journal.add_changes(connection, campaign.id, [dump_change(one) for one in changes])
    if entry.number % journal.PRUNE_EVERY == 0:
        await journal.prune(connection, campaign.id)
