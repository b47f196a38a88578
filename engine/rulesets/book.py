"""A ruleset's `rules.toml`: its numbers, where each comes from, and the other names of its keys."""

import tomllib
from dataclasses import dataclass
from functools import cache
from importlib.resources import files
from typing import Any

from engine.events import Origin


@dataclass(frozen=True)
class Book:
    key: str
    numbers: dict[str, Any]
    origins: dict[str, str]
    synonyms: dict[str, list[str]]

    def origin(self, path: str) -> Origin:
        while path and path not in self.origins:
            path = path.rpartition(".")[0]
        return Origin(self.origins.get(path, Origin.TABLE))


@cache
def read_book(key: str) -> Book:
    numbers = tomllib.loads(files("engine.rulesets").joinpath(key, "rules.toml").read_text("utf-8"))
    origins, synonyms = numbers.pop("origines"), numbers.pop("synonymes")
    return Book(key, numbers, origins, synonyms)


def books() -> list[str]:
    return sorted(
        one.name for one in files("engine.rulesets").iterdir() if one.joinpath("rules.toml").is_file()
    )
