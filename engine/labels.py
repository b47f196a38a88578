"""Telling a roll from what it is for: `1d20+5 # discrétion`, `3D+2 [fusil]`, `Agilité+2 pour sauter`."""

import re
from collections.abc import Iterable

from engine.errors import Refusal
from engine.text import fold, is_visible, plain, tidy

LONGEST_LABEL = 100
_BRACKETED = re.compile(r"\[([^\]]*)\]")
_IN_PARENTHESES = re.compile(r"\(([^()]*)\)")
_SIGNS = "-+*×/<>=≤≥≠"
_NOTATION = re.compile(
    rf"\S*[0-9]|[{_SIGNS}%!),]|(?:d[f%]?|dés?|[kdp][hl]|k)(?![\w'’])|(?:r[roa]?|m[ia]|[pex]) ?[0-9<>]"
)
_CALCULATION = re.compile(r"[+*×<>=≤≥≠] ?[0-9]|(?<!\w)- ?[0-9]|\b[0-9]*d[0-9]+\b|\b[0-9]+d\b")
_ADVANTAGE = re.compile(r"(?:avec |with )?(?:adv|dis|disadv|(?:dis)?advantage|(?:d[ée]s)?avantage)\b")


def split_label(text: str, names: Iterable[str] = ()) -> tuple[str, str]:
    """The roll and its label, or "", both as typed. The roll may begin with one of `names`."""
    typed, _, remark = tidy(text).partition("#")
    roll, trailing = _cut(tidy(_BRACKETED.sub(" ", typed)), names)
    # Other bots would apply these: showing them as text would look as if this one had.
    if _ADVANTAGE.match(plain(trailing)):
        raise Refusal("expression-advantage")
    if _CALCULATION.search(plain(trailing)):
        raise Refusal("expression-split", text=trailing)
    parts = [*_BRACKETED.findall(typed), trailing, remark]
    label = ", ".join(part.strip() for part in parts if is_visible(part))
    if len(label) > LONGEST_LABEL:
        raise Refusal("label-too-long", most=LONGEST_LABEL)
    return roll, label


def _cut(typed: str, names: Iterable[str]) -> tuple[str, str]:
    """Any word that could be notation stays in the roll, to be rolled or refused."""
    name_end = _end_of_name(typed, names)
    for word in re.finditer(r"(?<= )\S+", typed):
        roll, rest = typed[: word.start()].rstrip(), typed[word.start() :]
        unfinished = plain(roll).endswith(tuple(_SIGNS)) or roll.count("(") > roll.count(")")
        if word.start() > name_end and not unfinished and not _NOTATION.match(plain(rest)):
            enclosed = _IN_PARENTHESES.fullmatch(rest)
            return roll.rstrip(",: "), enclosed[1] if enclosed else rest.lstrip(": ")
    return typed, ""


def _end_of_name(typed: str, names: Iterable[str]) -> int:
    keys = {fold(name) for name in names}
    ends = [word.end() for word in re.finditer(r"\w+|\)", typed)]
    return max((end for end in ends if fold(typed[:end]) in keys), default=0)
