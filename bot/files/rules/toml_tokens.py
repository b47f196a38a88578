"""Cutting TOML into statements, even broken TOML: its parsers stop at one error, and keep no line numbers."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import islice, pairwise

from engine.errors import Refusal

MOST_TOKENS = 50_000
"""About three times the longest rules that the limits on gauges and tiers allow."""

_TOKEN = re.compile(
    r"""
      (?P<gap>(?:[\s\u200b\ufeff]|\#[^\n]*+)++)
    | (?P<string>"{3}(?:[^\\]|\\.){0,200}?"{3,5} | '{3}.{0,200}?'{3,5}
                 | "(?:[^"\\\n]|\\[^\n])*+" | '[^'\n]*+')
    | (?P<unclosed>["'][^\n]*)
    | (?P<sign>[\[\]{}=,.])
    | (?P<bare>[^\s\u200b\ufeff\[\]{}=,.\#"']+)
    """,
    re.VERBOSE | re.DOTALL,
)


@dataclass(slots=True)
class Token:
    kind: str
    text: str
    line: int
    spaced: bool
    starts_line: bool
    is_key: bool = False

    @property
    def written(self) -> str:
        return " " + self.text if self.spaced else self.text


@dataclass
class Statement:
    """A `[header]`, or a `key = value` over as many lines as its brackets span."""

    tokens: list[Token] = field(default_factory=list)
    unclosed: list[Token] = field(default_factory=list)
    depth: int = 0
    _expects_key: bool = True

    @property
    def is_header(self) -> bool:
        return self.tokens[0].text == "["

    @property
    def text(self) -> str:
        return "".join(token.written for token in self.tokens)

    def add(self, token: Token) -> None:
        if token.text == "}" and self.tokens and self.tokens[-1].text == ",":
            self.tokens.pop()
        self.tokens.append(token)
        if token.kind == "unclosed":
            # It runs to the end of its line, over brackets that were meant to close.
            for bracket in re.findall(r"[\]}]", token.text):
                self._close(bracket)
        elif token.kind != "sign":
            token.is_key = self.is_header or self._expects_key
        elif token.text != ".":
            if token.text in "[{":
                self.unclosed.append(token)
                self.depth = max(self.depth, len(self.unclosed))
            elif token.text in "]}":
                self._close(token.text)
            self._expects_key = self._in_table and token.text in "{,"

    def ends_before(self, token: Token, following: Token) -> bool:
        if not token.starts_line:
            return False
        if self.is_header or not self.unclosed:
            return True
        # What can only begin a statement also ends one whose brackets were left open.
        opens_header = token.text == "[" and following.text[0].isalpha()
        return opens_header or (following.text == "=" and not self._in_table)

    @property
    def _in_table(self) -> bool:
        return bool(self.unclosed) and self.unclosed[-1].text == "{"

    def _close(self, bracket: str) -> None:
        if bracket == "]":
            # It also ends the tables left open in its list, so that the next statement stands alone.
            while self.unclosed and self.unclosed.pop().text != "[":
                pass
        elif self._in_table:
            self.unclosed.pop()


def split_statements(text: str) -> list[Statement]:
    """Each statement's text is one line with plain spaces, so a `{ table }` may be typed over several."""
    tokens = list(islice(_tokens(text), MOST_TOKENS + 1))
    if len(tokens) > MOST_TOKENS:
        raise Refusal("rule-file-too-long")
    statements: list[Statement] = []
    for token, following in pairwise(tokens + tokens[-1:]):
        if not statements or statements[-1].ends_before(token, following):
            statements.append(Statement())
        statements[-1].add(token)
    return statements


def _tokens(text: str) -> Iterator[Token]:
    line, gap = 1, ""
    for found in _TOKEN.finditer(text):
        if found.lastgroup == "gap":
            gap = found[0]
        else:
            yield Token(str(found.lastgroup), found[0], line, bool(gap), "\n" in gap)
            gap = ""
        line += found[0].count("\n")
