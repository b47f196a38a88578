"""Copies of all that time can change in a character, whatever fields they have."""

from typing import Any

from pydantic import ValidationError

from engine.belongings import RATION
from engine.character import Character, Checkpoint
from engine.state import State

_TIMELESS = {"id", "name", "owner", "hidden", "absent", "deleted", "scene", "activation", "secrets"}
_LEFT_OUT = _TIMELESS | {"clock", "rest", "sheets"}
_MISSING = object()


def take(state: State[Any]) -> Checkpoint:
    fields = state.character.model_dump(mode="json", exclude=_LEFT_OUT, exclude_defaults=True)
    return fields | {"sheet": state.sheet.model_dump(mode="json", exclude_defaults=True)}


def restore(state: State[Any], checkpoint: Checkpoint) -> bool:
    """False if it holds no playable character, as in an edited export."""
    ruleset, character = state.ruleset, state.character
    fields = checkpoint | {name: getattr(character, name) for name in _LEFT_OUT}
    fields["sheets"] = {**character.sheets, ruleset.key: fields.pop("sheet", {})}
    try:
        restored = Character.model_validate(fields)
        sheet = ruleset.open_sheet(restored)
    except ValidationError:
        return False
    for stat in ruleset.stats:
        value = sheet.stats.get(stat.key)
        if stat.required if value is None else not stat.low <= value <= stat.high:
            return False
    state.character, state.sheet = restored, sheet
    state.watch_tiers()
    return True


def gauge_moved(earlier_sheet: Any, later_sheet: Any) -> bool:
    """A gauge that house rules have added since has not moved."""
    earlier, later = _gauges(earlier_sheet), _gauges(later_sheet)
    return any(later.get(key, value) != value for key, value in earlier.items())


def carry_over(was: Checkpoint, became: Checkpoint, onto: Checkpoint) -> Checkpoint:
    """`onto`, with the changes that led from `was` to `became`."""
    merged: Checkpoint = _merge(was, became, onto)
    for name in ("supplies", "water_supplies"):
        before, after, own = (one.get(name) for one in (was, became, onto))
        if isinstance(before, int) and isinstance(after, int) and isinstance(own, int) and after:
            # Rations that were given or taken add to what is left. A GM who sets the count gives whole ones.
            was_set = after % RATION == 0 and (after - before) % RATION
            merged[name] = after if was_set else max(0, own + after - before)
    return merged


def _merge(was: Any, became: Any, onto: Any) -> Any:
    if became == was:
        return onto
    if not all(isinstance(one, dict) for one in (was, became, onto)):
        return became
    merged = {key: _merge(*(one.get(key, _MISSING) for one in (was, became, onto))) for key in onto | became}
    return {key: value for key, value in merged.items() if value is not _MISSING}


def _gauges(sheet: Any) -> dict[str, Any]:
    gauges = sheet.get("gauges") if isinstance(sheet, dict) else None
    return gauges if isinstance(gauges, dict) else {}
