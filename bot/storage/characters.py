"""Characters. Their ids count from 1 in each campaign, in the order of creation, and are never reused."""

from collections.abc import Sequence

from sqlalchemy import bindparam, delete, insert, select, update

from bot.documents import dump_character, load_character
from bot.storage.database import Connection
from bot.storage.tables import characters
from engine.character import Character

_IN_CAMPAIGN = characters.c.campaign_id == bindparam("campaign")
_LOAD = select(characters.c.document, characters.c.owner_id).where(_IN_CAMPAIGN).order_by(characters.c.id)
_SAVE = update(characters).where(_IN_CAMPAIGN, characters.c.id == bindparam("character"))


async def load(connection: Connection, campaign_id: int) -> list[Character]:
    """The deleted ones too: the journal still names them."""
    return [load_character(*row) for row in await connection.execute(_LOAD, {"campaign": campaign_id})]


async def add(connection: Connection, campaign_id: int, created: Sequence[Character]) -> None:
    if created:
        rows = [{"campaign_id": campaign_id, "id": one.id, **_columns(one)} for one in created]
        await connection.execute(insert(characters), rows)


async def save(connection: Connection, campaign_id: int, changed: Sequence[Character]) -> None:
    if changed:
        await connection.execute(
            _SAVE, [{"campaign": campaign_id, "character": one.id, **_columns(one)} for one in changed]
        )


async def clear(connection: Connection, campaign_id: int) -> None:
    await connection.execute(delete(characters).filter_by(campaign_id=campaign_id))


def _columns(character: Character) -> dict[str, object]:
    return {"owner_id": character.owner, "document": dump_character(character)}
