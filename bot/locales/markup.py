"""Keeping users' text as text in Discord's markdown."""

import re
from collections.abc import Iterable

_SPECIAL = re.compile(r"[\\*_~|`\[\]<>@]|:(?=//|\w+:)|^#|^-(?=[ #])|(?<=^\d)\.(?= )|(?<=^\d\d)\.(?= )")
_ESCAPE_OR_CODE = re.compile(r"\\.|`(?:[^`\\]|\\.)*`")


class Markup(str):
    """Text that is ready to send, and must not be escaped again."""

    __slots__ = ()


def escape(text: str) -> Markup:
    return text if isinstance(text, Markup) else Markup(_SPECIAL.sub(r"\\\g<0>", text))


def join(parts: Iterable[str], separator: str = " · ") -> Markup:
    """Join parts that are ready to send, less the empty ones."""
    return Markup(separator.join(part for part in parts if part))


def unescape_code(text: str) -> str:
    """Between backticks, Discord shows a backslash as it is."""

    def unescaped(found: re.Match[str]) -> str:
        # A user's own backtick would end the span early, and free what follows.
        is_whole_span = found[0].startswith("`") and "\\`" not in found[0]
        return re.sub(r"\\(.)", r"\1", found[0]) if is_whole_span else found[0]

    return _ESCAPE_OR_CODE.sub(unescaped, text)
