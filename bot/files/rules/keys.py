"""The keys that rules may have at each place, read off their pydantic models."""

from typing import Any, get_args, get_origin

from pydantic import BaseModel

from bot.files.rules.toml_document import KeyPath
from engine.text import fold


def known_keys(model: type[BaseModel], path: KeyPath) -> list[str]:
    kind: object = model
    for part in path:
        kind = _inside(kind, part)
    return list(_fields(kind))


def respell(kind: object, value: Any) -> Any:
    """`value`, with keys such as `Durée` spelled as the model `kind` spells them."""
    if isinstance(value, list) and get_origin(kind) is list:
        return [respell(_inside(kind, 0), item) for item in value]
    if not isinstance(value, dict) or kind is None:
        return value
    spellings = {fold(key): key for key in _fields(kind)}
    renamed = {spellings.get(fold(key), str(key)): item for key, item in value.items()}
    return {key: respell(_inside(kind, key), item) for key, item in renamed.items()}


def _fields(kind: object) -> dict[str, object]:
    if isinstance(kind, type) and issubclass(kind, BaseModel):
        return {field.alias or name: field.annotation for name, field in kind.model_fields.items()}
    return {}


def _inside(kind: object, part: str | int) -> object:
    return get_args(kind)[-1] if get_origin(kind) in (list, dict) else _fields(kind).get(str(part))
