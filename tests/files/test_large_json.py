import json
from unittest import mock

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from bot.documents.large_json import DEEPEST, PART, Span, TooLarge, dump_in_parts

seeded = settings(derandomize=True, deadline=None, database=None, max_examples=200)
TEXTS = st.text('a"\\[]{},:é\n', max_size=3)
VALUES = st.recursive(
    st.none() | st.booleans() | st.integers(-999, 999) | TEXTS,
    lambda inner: st.lists(inner, max_size=6) | st.dictionaries(TEXTS, inner, max_size=6),
    max_leaves=30,
)
small_parts = mock.patch("bot.documents.large_json.PART", 24)


@seeded
@given(VALUES, st.sampled_from([None, 0, 30]))
def test_a_value_read_in_parts_is_the_value_read_whole(value, indent):
    with small_parts:
        assert Span.whole(json.dumps(value, indent=indent).encode()).build() == value


@seeded
@given(st.lists(VALUES, min_size=5), st.integers(0, 10_000), st.sampled_from(["", *'"[]{},:0']))
def test_damaged_text_is_refused_if_json_refuses_it(value, place, sign):
    text = json.dumps(value)
    place %= len(text)
    text = text[:place] + sign + text[place + 1 :]
    try:
        expected = json.loads(text)
    except ValueError:
        with small_parts, pytest.raises(ValueError):
            Span.whole(text.encode()).build()
    else:
        with mock.patch("bot.documents.large_json.PART", 64):
            assert Span.whole(text.encode()).build() == expected


@seeded
@given(VALUES, st.sampled_from([1, 450]))
def test_a_value_written_in_parts_is_the_value_written_whole(value, times):
    def dump(one):
        return json.dumps(one).encode()

    assert b"".join(dump_in_parts([[value] * times], dump, b", ")) == dump([[value] * times])


def test_depth_and_memory_are_bounded():
    assert Span.whole(b"[" * DEEPEST + b"]" * DEEPEST).build()
    with pytest.raises(ValueError, match="too deep"):
        Span.whole(b"[" * (DEEPEST + 1) + b"]" * (DEEPEST + 1))
    lists = Span.whole(json.dumps([[[]] * 1000] * 50).encode())
    assert len(lists.build(100 * PART)) == 50
    with pytest.raises(TooLarge):
        lists.build(10 * PART)
