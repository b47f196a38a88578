"""The syntax faults of one TOML statement, in terms of what to retype."""

import re
import tomllib
from collections.abc import Sequence
from itertools import groupby, pairwise

from bot.files.faults import Fault
from bot.files.rules.toml_tokens import Statement, Token
from engine.errors import Refusal
from engine.events import fact
from engine.rule_values import LONGEST_WORD
from engine.text import fold

# These keep `tomllib` and the rules' validators clear of deep recursion and of huge integers.
DEEPEST = 8
LONGEST_TOKEN = 400

_CURLY_QUOTE = re.compile(r"[“”„«»″]|^[‘’]|[‘’]$")
_SCALAR = re.compile(r"true|false|[-+]?[0-9][0-9_]*")
_DECIMAL_COMMA = re.compile(r"= ?([-+]?[0-9]+,[0-9]+)\b")
_BOOLEANS = {"true", "false", "vrai", "faux", "oui", "non", "yes", "no"}
_TWICE_INLINE = re.compile(r"Duplicate inline table key '(.+)' ")
_POSITION = re.compile(r"\(at line (\d+), column (\d+)\)$")


def at_line(line: int, refusal: Refusal) -> Fault:
    return Fault(fact("toml-line", line=line), refusal)


def syntax_faults(statement: Statement) -> list[Fault]:
    """At most one for each line. Quotes the accented keys, which TOML refuses bare, on its way."""
    faults = [
        at_line(line, refusal)
        for line, tokens in groupby(statement.tokens, key=lambda token: token.line)
        if (refusal := _mistyped(list(tokens)))
    ]
    if faults:
        return faults
    if statement.unclosed:
        bracket = statement.unclosed[-1]
        return [at_line(bracket.line, Refusal("rule-bracket-unclosed", text=bracket.text))]
    if _too_deep(statement):
        return [at_line(statement.tokens[0].line, Refusal("rule-too-deep"))]
    for token in statement.tokens:
        if token.is_key and token.kind == "bare" and not token.text.isascii():
            token.text = f"'{token.text}'"
    try:
        tomllib.loads(statement.text)
    except tomllib.TOMLDecodeError as error:
        line = token_at(error, statement.text, statement.tokens).line
        if twice := _TWICE_INLINE.match(str(error)):
            return [at_line(line, Refusal("rule-key-twice-inline", text=twice[1]))]
        typed = "".join(token.written for token in statement.tokens if token.line == line)
        return [at_line(line, Refusal("rule-syntax", text=typed))]
    return []


def token_at(error: tomllib.TOMLDecodeError, text: str, tokens: Sequence[Token]) -> Token:
    """The token that `tomllib` stopped at, in the `text` that `tokens` spell."""
    if position := _POSITION.search(str(error)):
        before = text.split("\n")[: int(position[1]) - 1]
        offset = sum(len(line) + 1 for line in before) + int(position[2]) - 1
        for token in tokens:
            offset -= len(token.written)
            if offset < 0:
                return token
    return tokens[-1]


def _mistyped(line: Sequence[Token]) -> Refusal | None:
    unclosed = any(token.kind == "unclosed" for token in line)
    if any(_CURLY_QUOTE.search(token.text) for token in line if unclosed or token.kind == "bare"):
        return Refusal("rule-curly-quotes")
    if unclosed:
        return Refusal("rule-quote-unclosed")
    if any(len(token.text) > LONGEST_TOKEN for token in line):
        return Refusal("rule-word-length", most=LONGEST_WORD)
    if not any(token.text in ("=", "[") for token in line) and line[0].is_key:
        return None
    for first, second in pairwise(line):
        if first.is_key and second.is_key and first.kind == second.kind == "bare":
            return Refusal("rule-key-spaced", text=f"{first.text} {second.text}")
    values = "".join(token.written if token.kind != "string" else '""' for token in line)
    if decimal := _DECIMAL_COMMA.search(values):
        return Refusal("rule-no-decimals", text=decimal[1])
    for token in line:
        if token.kind == "bare" and not token.is_key and not _SCALAR.fullmatch(token.text):
            if re.fullmatch(r"[-+]?[0-9]*%", token.text):
                return Refusal("rule-no-percent")
            if fold(token.text) in _BOOLEANS:
                return Refusal("rule-needs-boolean")
            return Refusal("rule-needs-quotes", text=token.text)
    return None


def _too_deep(statement: Statement) -> bool:
    keys = groupby(statement.tokens, key=lambda token: token.kind != "sign" or token.text == ".")
    dots = (sum(token.text == "." for token in tokens) for _, tokens in keys)
    return max(statement.depth, *dots) > DEEPEST
