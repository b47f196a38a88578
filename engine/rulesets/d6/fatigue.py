"""Fatigue: how it rises, the Endurance test that puts off its tier, and how it falls."""

from engine.codes import PIPS_PER_DIE
from engine.durations import HOUR
from engine.events import Event, Origin, Value, fact
from engine.life import Life
from engine.rulesets.d6.model import FATIGUE, D6Numbers, D6Sheet
from engine.rulesets.d6.pool import chance_to_reach, roll_pool

D6Life = Life[D6Sheet]
MOST_FORECASTS = 6


def _rules(life: D6Life) -> D6Numbers:
    rules: D6Numbers = life.ruleset.rules
    return rules


def might(sheet: D6Sheet) -> int:
    """The dice of unmodified Puissance."""
    return max(1, sheet.stats["puissance"] // PIPS_PER_DIE)


def endurance_pool(life: D6Life) -> int:
    stats = life.sheet.stats
    return max(
        PIPS_PER_DIE, stats.get("endurance", stats["puissance"]) - life.ruleset.malus_on(life, "puissance")
    )


def at_limit(life: D6Life) -> bool:
    return life.value(FATIGUE) >= _rules(life).fatigue.limit


def end_turn(life: D6Life, rise_origin: Origin) -> None:
    sheet, rules = life.sheet, _rules(life).fatigue
    sheet.turns += 1
    rises = sheet.turns >= might(sheet)
    if rises:
        sheet.turns = 0
    if at_limit(life):
        sheet.turns_at_limit += 1
        resist(life)
    elif rises:
        faces = life.roll(1, rules.die)
        details: dict[str, Value] = {"dice": faces, "sides": rules.die, "divisor": _divisor(life)}
        life.shift(FATIGUE, _gain(life, faces[0]), "tiring", rise_origin, **details)
        for gauge, tier in life.ruleset.reached_tiers(sheet):
            origin = life.ruleset.tier_origin(gauge, tier)
            life.shift(FATIGUE, tier.strain, "strain", origin, source_word=gauge.name)
        resist(life)


def resist(life: D6Life) -> None:
    """Roll Endurance if the gauge has outrun the applied tier."""
    sheet, value = life.sheet, life.value(FATIGUE)
    level = life.gauge(FATIGUE).level(value)
    if level <= sheet.applied_tier or life.character.situation.stressful:
        return
    tiers, origin = _rules(life).fatigue.tiers, life.ruleset.origin(f"fatigue.paliers.{level - 1}")
    difficulty, terms = _difficulty(life, value, sheet.turns_at_limit)
    total, roll = roll_pool(life.play, endurance_pool(life))
    outcome = "success" if total >= difficulty else "failure"
    life.note("endurance", origin, outcome=outcome, tier_word=tiers[level - 1].word, **terms, **roll)
    if total < difficulty:
        sheet.applied_tier = level
        if level == len(tiers):
            life.collapse(origin)


def recover(life: D6Life, points: int, cause: str, origin: Origin, /, **details: Value) -> None:
    life.shift(FATIGUE, -points, cause, origin, **details)
    settle(life)


def settle(life: D6Life) -> None:
    """The applied tier follows a falling gauge, with no test."""
    life.sheet.applied_tier = min(life.sheet.applied_tier, life.gauge(FATIGUE).level(life.value(FATIGUE)))
    if not at_limit(life):
        life.sheet.turns_at_limit = 0


def sleep_an_hour(life: D6Life) -> None:
    rules, sheet = _rules(life).sleep, life.sheet
    sheet.turns = 0
    points = _recovery(life, sheet.slept // HOUR)
    withheld = min(points, life.sleep_malus)
    life.sleep_malus -= withheld
    details = {"hourly": rules.hourly, "might": might(sheet), "streak": rules.streak}
    recover(life, points - withheld, "sleeping", life.ruleset.origin("sommeil"), **details)


def sleep_needed(life: D6Life) -> int:
    hours, left = life.sheet.slept // HOUR, life.value(FATIGUE)
    while left > 0 or hours < _rules(life).sleep.least_hours:
        hours += 1
        left -= _recovery(life, hours)
    return max(0, hours * HOUR - life.sheet.slept)


def forecast(life: D6Life) -> list[Event]:
    """The next rise, and the test that each of its outcomes would call for."""
    sheet, rules, value = life.sheet, _rules(life).fatigue, life.value(FATIGUE)
    if sheet.collapsed:
        return []
    if at_limit(life):
        coming, outcomes = [fact("next-turn-tests")], [value]
    else:
        strain = sum(tier.strain for _, tier in life.ruleset.reached_tiers(sheet))
        gains = sorted({_gain(life, face) + strain for face in range(1, rules.die + 1)})
        turns = max(1, might(sheet) - sheet.turns)
        coming = [fact("next-rise", count=turns, low=gains[0], high=gains[-1])]
        outcomes = sorted({min(value + gain, rules.limit) for gain in gains})
    tested = [one for one in outcomes if life.gauge(FATIGUE).level(one) > sheet.applied_tier]
    if not tested:
        return [*coming, fact("next-rise-untested")]
    if life.character.situation.stressful:
        return [*coming, fact("next-test-waits")]
    pool = endurance_pool(life)
    for outcome in tested[:MOST_FORECASTS]:
        difficulty, _ = _difficulty(life, outcome, sheet.turns_at_limit + at_limit(life))
        odds = round(chance_to_reach(pool, difficulty) * 1000)
        coming.append(
            fact("next-test", value=outcome, difficulty=difficulty, pool_code=pool, odds_permille=odds)
        )
    return coming


def _divisor(life: D6Life) -> int:
    rules = _rules(life).fatigue
    return rules.stress_divisor if life.character.situation.stressful else rules.divisor


def _gain(life: D6Life, face: int) -> int:
    return max(_rules(life).fatigue.least_gain, face // _divisor(life))


def _recovery(life: D6Life, hour: int) -> int:
    rules = _rules(life).sleep
    return rules.hourly + might(life.sheet) + (rules.streak if hour > 1 else 0)


def _difficulty(life: D6Life, value: int, turns_at_limit: int) -> tuple[int, dict[str, Value]]:
    """The FD, and the terms of its sum."""
    rules = _rules(life).fatigue
    tier = rules.tiers[life.gauge(FATIGUE).level(value) - 1]
    counts_turns = value >= rules.limit
    steps = turns_at_limit if counts_turns else value - tier.threshold
    difficulty = tier.difficulty + tier.slope * steps
    return difficulty, {
        "difficulty": difficulty,
        "base": tier.difficulty,
        "slope": tier.slope,
        "steps": steps,
        "value": value,
        "threshold": tier.threshold,
        "counting": "turns" if counts_turns else "points",
    }
