"""What a sheet shows, for other programs to read. Durations are minutes."""

from typing import Any

from engine.life import Life


def readings(life: Life[Any]) -> dict[str, Any]:
    character, ruleset = life.character, life.ruleset
    found: dict[str, Any] = {"clock": character.clock, "situation": str(character.situation)}
    if life.missing_stats:
        return found
    found |= {"food": str(character.food), "collapsed": life.sheet.collapsed}
    found |= {"sleep_needed": ruleset.sleep_needed(life), **ruleset.readings(life)}
    built_in = ruleset.book.numbers.get("jauges", {})
    if added := {key: life.value(key) for key in ruleset.numbers.gauges if key not in built_in}:
        found["gauges"] = added
    return found
