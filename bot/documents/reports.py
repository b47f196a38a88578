"""Reports to and from JSON. One may hold tens of thousands of events, and is then handled in parts."""

import json
from collections.abc import Iterable
from itertools import chain
from typing import Any

from pydantic import TypeAdapter
from pydantic_core import SchemaValidator, to_json

from bot.documents.large_json import TooLarge, dump_in_parts
from engine.events import Event, Record, Report

_LARGEST_PIECE = 256 * 1024
"""Bytes of an event or a status. The most maluses that rules allow make half of it."""
_AT_ONCE = 2000
"""Events and maluses."""


def _validator(kind: Any) -> SchemaValidator:
    """It stops at the first fault: listing a million of them would fill the memory."""

    def hurried(schema: Any) -> Any:
        if isinstance(schema, list):
            return [hurried(one) for one in schema]
        if not isinstance(schema, dict):
            return schema
        stops = {"fail_fast": True} if schema.get("type") in ("list", "dict") else {}
        return {key: hurried(one) for key, one in schema.items()} | stops

    return SchemaValidator(hurried(TypeAdapter(kind).core_schema))


_REPORT, _RECORD, _EVENT = map(_validator, (Report, Record, Event))
# Three times as fast as pydantic on named tuples and enums.
_as_text = json.JSONEncoder(ensure_ascii=False, separators=(",", ":"), check_circular=False).encode
_RECORD_EVENTS = Record._fields.index("events")


def report_from_text(text: bytes) -> Report:
    report: Report = _REPORT.validate_json(text)
    return report


def report_from_values(values: Any) -> Report:
    """It takes `values` apart, so that memory never holds a report twice."""
    headline, events, records = values
    report: Report = _REPORT.validate_python([headline, [], []])
    report.events.extend(_events(events))
    for index, fields in enumerate(records):
        own, fields[_RECORD_EVENTS] = fields[_RECORD_EVENTS], []
        report.records.append(_RECORD.validate_python(fields))
        report.records[-1].events.extend(_events(own))
        records[index] = None
    return report


def check_pieces(values: Any) -> None:
    """Of a large report that comes from outside: validation copies each event and status whole."""
    headline, events, records = values
    own = (chain(one[:_RECORD_EVENTS], one[_RECORD_EVENTS], one[_RECORD_EVENTS + 1 :]) for one in records)
    if any(len(to_json(piece)) > _LARGEST_PIECE for piece in chain([headline], events, *own)):
        raise TooLarge


def _events(values: Any) -> list[Event]:
    if not isinstance(values, list):
        raise TypeError("events are a list")
    for index, event in enumerate(values):
        values[index] = _EVENT.validate_python(event)
    return values


def is_large(report: Report) -> bool:
    size = len(report.events)
    for record in report.records:
        size += 10 + len(record.events) + len(record.before.maluses) + len(record.after.maluses)
    return size > _AT_ONCE


def report_as_text(report: Report) -> Iterable[bytes]:
    return dump_in_parts(report, _dump) if is_large(report) else [_dump(report)]


def _dump(value: Any) -> bytes:
    return _as_text(value).encode()
