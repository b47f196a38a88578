"""Parsing a sentence alone, when it is first said, changes nothing in it."""

import pytest
from fluent.runtime import FluentBundle, FluentResource

from bot.locales import names
from bot.locales.catalogue import Language, sources
from bot.locales.sentences import Sentences
from tests.locales.fluent_files import messages, placeholders


@pytest.mark.parametrize("language", Language)
@pytest.mark.parametrize("value", [0, 2])
def test_each_reads_as_it_would_from_its_whole_file(language, value):
    texts = [names.terms(english=False), *sources(language)]
    whole = FluentBundle([language], use_isolating=False, functions={"SIGN": lambda _: "minus"})
    for text in texts:
        whole.add_resource(FluentResource(text))
    sentences = Sentences(language, texts)
    for key in messages(language):
        details = dict.fromkeys(placeholders(language, key), value)
        expected, _ = whole.format_pattern(whole.get_message(key).value, details)
        assert sentences.format(key, details) == (expected, []), key
