"""The rules in force, as a commented TOML file."""

import textwrap
from collections.abc import Iterator, Mapping
from typing import Any

from bot.files.rules.faults import FORMAT_KEY, RULESET_KEY
from bot.files.rules.labels import label
from bot.files.rules.reader import FORMAT
from bot.files.rules.words import translate_words
from bot.locales.catalogue import NBSP, Catalogue, catalogue
from engine.events import Unit
from engine.rules import MOST_ADDED_GAUGES, MOST_RULES, MOST_TIERS
from engine.rulesets.registry import AnyRuleset, numbers_of
from engine.triggers import Trigger

COMMENT_WIDTH = 98
_UNSAID: dict[str, object] = {"malus": {}, "fatigue": 0, "alerte": False}
"""What a tier means when it says nothing."""


def write_rules(ruleset: AnyRuleset, words: Catalogue) -> bytes:
    words = catalogue(words.language, markdown=False)
    writer = _Writer(ruleset, words)
    numbers = translate_words(ruleset.key, numbers_of(ruleset), words)
    gauges = numbers.pop("jauges")
    lines = [*_comment(words.say("toml-intro", ruleset_word=f"@ruleset-{ruleset.key}")), ""]
    lines += [*writer.pair(RULESET_KEY, ruleset.key), *writer.pair(FORMAT_KEY, FORMAT)]
    for name, section in numbers.items():
        lines += writer.section((name,), section)
    lines += ["", *writer.gauge_guide()]
    for key, gauge in gauges.items():
        lines += ["", *writer.gauge(key, gauge)]
    lines += ["", *writer.sample_gauge(), ""]
    return "\n".join(lines).encode()


class _Writer:
    def __init__(self, ruleset: AnyRuleset, words: Catalogue) -> None:
        self.ruleset = ruleset
        self.words = words

    def section(self, path: tuple[str, ...], table: Mapping[str, Any]) -> Iterator[str]:
        yield from ["", *self._about(path), f"[{'.'.join(path)}]"]
        for key, value in table.items():
            if not isinstance(value, dict):
                yield from [*self._about((*path, key)), *self.pair(key, value)]
        for key, value in table.items():
            if isinstance(value, dict):
                yield from self.section((*path, key), value)

    def gauge(self, key: str, table: Mapping[str, Any]) -> Iterator[str]:
        yield f"[jauges.{_key(key)}]"
        for name, value in table.items():
            yield from self.pair(name, value)

    def pair(self, key: str, value: Any) -> list[str]:
        if value and isinstance(value, list) and isinstance(value[0], dict):
            return [f"{_key(key)} = [", *(f"    {self._value(item)}," for item in value), "]"]
        return [f"{_key(key)} = {self._value(value)}"]

    def gauge_guide(self) -> list[str]:
        say, ruleset = self.words.say, self.ruleset
        paragraphs = [
            say("toml-gauges"),
            say("toml-moves", most=MOST_RULES, stats=[stat.key for stat in ruleset.stats]),
            *(f"    {one:<17}{say(f'toml-when-{one}')}" for one in Trigger if not one.has_subject),
            say("toml-tiers", most=MOST_TIERS),
            "  " + say(f"toml-malus-{ruleset.malus_unit}", targets=list(ruleset.targets)),
            *(["  " + say("toml-strain")] if ruleset.has_fatigue else []),
        ]
        return _comment("\n".join(paragraphs))

    def sample_gauge(self) -> list[str]:
        say, target = self.words.say, next(iter(self.ruleset.targets))
        malus = {target: "-1D" if self.ruleset.malus_unit is Unit.PIPS else -1}
        sample = {
            "nom": say("toml-sample-name"),
            "maximum": 100,
            "effets": [
                {"quand": "eveil", "duree": "1h", "valeur": "+1d6"},
                {"quand": "sommeil", "duree": "1h", "valeur": "-10"},
            ],
            "paliers": [
                {"seuil": 40, "mot": say("toml-sample-mild"), "malus": malus},
                {"seuil": 100, "mot": say("toml-sample-worst"), "alerte": True},
            ],
        }
        table = [f"# {line}" for line in self.gauge(say("toml-sample-key"), sample)]
        return [*_comment(say("toml-sample", most=MOST_ADDED_GAUGES)), "", *table]

    def _about(self, path: tuple[str, ...]) -> list[str]:
        about = [label(self.ruleset, path, self.words), label(self.ruleset, (*path, "help"), self.words)]
        return _comment("\n".join(text for text in about if text))

    def _value(self, value: Any) -> str:
        if isinstance(value, list):
            return f"[{', '.join(map(self._value, value))}]"
        if not isinstance(value, dict):
            return _scalar(value)
        said = {key: item for key, item in value.items() if item != _UNSAID.get(key)}
        if self.ruleset.malus_unit is Unit.DICE and "malus" in said:
            # These maluses add dice, so a minus sign would read as a bonus.
            said["malus"] = {target: abs(size) for target, size in said["malus"].items()}
        return f"{{ {', '.join(f'{_key(key)} = {self._value(item)}' for key, item in said.items())} }}"


def _key(key: str) -> str:
    import tomlkit  # On first use: most processes never export rules.

    return tomlkit.key(str(key)).as_string()


def _scalar(value: str | int) -> str:
    import tomlkit

    return tomlkit.item(value).as_string()


def _comment(text: str) -> list[str]:
    lines = []
    for paragraph in text.splitlines():
        indent = "    " if paragraph.startswith(" ") else ""
        lines += textwrap.wrap(
            paragraph, COMMENT_WIDTH, subsequent_indent=indent, break_on_hyphens=False
        ) or [""]
    return [f"# {line}".replace(NBSP, " ").rstrip() for line in lines]
