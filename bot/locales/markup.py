"""Keeping users' text as text in Discord's markdown."""

import re
from collections.abc import Iterable

_SPECIAL = re.compile(r"[\\*_~|`\[\]<>@]|:(?=//|\w+:)|^#|^-(?=[ #])|(?<=^\d)\.(?= )|(?<=^\d\d)\.(?= )")


class Markup(str):
    """Text that is ready to send, and must not be escaped again."""

    __slots__ = ()


def escape(text: str) -> Markup:
    return text if isinstance(text, Markup) else Markup(_SPECIAL.sub(r"\\\g<0>", text))


def join(parts: Iterable[str], separator: str = " · ") -> Markup:
    """Join parts that are ready to send, less the empty ones."""
    return Markup(separator.join(part for part in parts if part))
