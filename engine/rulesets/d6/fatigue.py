"""Fatigue: how it rises, the Endurance test that puts off its tier, and how it falls."""

from engine.codes import PIPS_PER_DIE
from engine.durations import HOUR
from engine.events import Event, Origin, Value, fact
from engine.rulesets.d6.model import FATIGUE, D6Numbers, D6Sheet
from engine.rulesets.d6.pool import chance_to_reach, roll_pool
from engine.state import State

D6State = State[D6Sheet]
MOST_FORECASTS = 6


def _numbers(state: D6State) -> D6Numbers:
    numbers: D6Numbers = state.ruleset.numbers
    return numbers


def might(sheet: D6Sheet) -> int:
    """The dice of unmodified Puissance."""
    return max(1, sheet.stats["puissance"] // PIPS_PER_DIE)


def turns_to_rise(sheet: D6Sheet) -> int:
    return max(1, might(sheet) - sheet.turns)


def endurance_pool(state: D6State) -> int:
    return max(PIPS_PER_DIE, _endurance(state.sheet) - state.malus_on("puissance"))


def at_limit(state: D6State) -> bool:
    return state.value(FATIGUE) >= _numbers(state).fatigue.limit


def end_turn(state: D6State, rise_origin: Origin) -> None:
    sheet, numbers = state.sheet, _numbers(state).fatigue
    sheet.turns += 1
    rises = sheet.turns >= might(sheet)
    if rises:
        sheet.turns = 0
    if at_limit(state):
        sheet.turns_at_limit += 1
        resist(state)
    elif rises:
        faces = state.roll(1, numbers.die)
        details: dict[str, Value] = {"dice": faces, "sides": numbers.die, "divisor": _divisor(state)}
        gain = _gain(state, faces[0])
        if gain > faces[0] // _divisor(state):
            state.shift(FATIGUE, gain, "tiring-least", rise_origin, least=gain, **details)
        else:
            state.shift(FATIGUE, gain, "tiring", rise_origin, **details)
        for gauge, tier in state.ruleset.reached_tiers(sheet):
            origin = state.ruleset.tier_origin(gauge, tier)
            state.shift(FATIGUE, tier.strain, "strain", origin, source_word=gauge.name)
        resist(state)


def resist(state: D6State) -> None:
    """Roll Endurance if the gauge has outrun the applied tier."""
    sheet, value = state.sheet, state.value(FATIGUE)
    level = state.gauge(FATIGUE).level(value)
    if level <= sheet.applied_tier or state.character.situation.stressful:
        return
    tiers, origin = _numbers(state).fatigue.tiers, state.ruleset.origin(f"fatigue.paliers.{level - 1}")
    difficulty, terms = _difficulty(state, value, sheet.turns_at_limit)
    _note_pool(state)
    total, roll = roll_pool(state, endurance_pool(state))
    outcome = "success" if total >= difficulty else "failure"
    state.note("endurance", origin, outcome=outcome, tier_word=tiers[level - 1].word, **terms, **roll)
    if total < difficulty:
        sheet.applied_tier = level
        if level == len(tiers):
            state.collapse(origin)


def recover(state: D6State, points: int, cause: str, origin: Origin, /, **details: Value) -> None:
    state.shift(FATIGUE, -points, cause, origin, **details)
    settle(state)


def settle(state: D6State) -> None:
    """The applied tier follows a falling gauge, with no test."""
    state.sheet.applied_tier = min(state.sheet.applied_tier, state.gauge(FATIGUE).level(state.value(FATIGUE)))
    if not at_limit(state):
        state.sheet.turns_at_limit = 0


def sleep_an_hour(state: D6State) -> None:
    numbers, sheet = _numbers(state).sleep, state.sheet
    sheet.turns = 0
    points = _recovery(state, sheet.slept // HOUR)
    withheld = min(points, state.sleep_malus)
    state.sleep_malus -= withheld
    details = {"hourly": numbers.hourly, "might": might(sheet), "streak": numbers.streak}
    recover(state, points - withheld, "sleeping", state.ruleset.origin("sommeil"), **details)


def sleep_needed(state: D6State) -> int:
    hours, left = state.sheet.slept // HOUR, state.value(FATIGUE)
    while left > 0 or hours < _numbers(state).sleep.least_hours:
        hours += 1
        left -= _recovery(state, hours)
    return max(0, hours * HOUR - state.sheet.slept)


def forecast(state: D6State) -> list[Event]:
    """The next rise, and the test that each of its outcomes would call for."""
    sheet, numbers, value = state.sheet, _numbers(state).fatigue, state.value(FATIGUE)
    if sheet.collapsed:
        return []
    if at_limit(state):
        coming, outcomes = [fact("next-turn-tests")], [value]
    else:
        strain = sum(tier.strain for _, tier in state.ruleset.reached_tiers(sheet))
        gains = sorted({_gain(state, face) + strain for face in range(1, numbers.die + 1)})
        coming = [fact("next-rise", count=turns_to_rise(sheet), low=gains[0], high=gains[-1])]
        outcomes = sorted({min(value + gain, numbers.limit) for gain in gains})
    tested = [one for one in outcomes if state.gauge(FATIGUE).level(one) > sheet.applied_tier]
    if not tested:
        return [*coming, fact("next-rise-untested")]
    if state.character.situation.stressful:
        return [*coming, fact("next-test-waits")]
    pool = endurance_pool(state)
    for outcome in tested[:MOST_FORECASTS]:
        difficulty, _ = _difficulty(state, outcome, sheet.turns_at_limit + at_limit(state))
        odds = round(chance_to_reach(pool, difficulty) * 1000)
        coming.append(
            fact("next-test", value=outcome, difficulty=difficulty, pool_code=pool, odds_permille=odds)
        )
    return coming


def _endurance(sheet: D6Sheet) -> int:
    return sheet.stats.get("endurance", sheet.stats["puissance"])


def _note_pool(state: D6State) -> None:
    """The malus at the roll is not always the one that the action ends with."""
    if malus := state.malus_on("puissance"):
        sources = [one.source for one in state.maluses() if one.target == "puissance"]
        state.note(
            "endurance-pool",
            base_code=_endurance(state.sheet),
            effect="malus" if malus > 0 else "bonus",
            size_code=abs(malus),
            source_words=list(dict.fromkeys(sources)),
            pool_code=endurance_pool(state),
            floored="yes" if _endurance(state.sheet) - malus < PIPS_PER_DIE else "no",
        )


def _divisor(state: D6State) -> int:
    numbers = _numbers(state).fatigue
    return numbers.stress_divisor if state.character.situation.stressful else numbers.divisor


def _gain(state: D6State, face: int) -> int:
    return max(_numbers(state).fatigue.least_gain, face // _divisor(state))


def _recovery(state: D6State, hour: int) -> int:
    numbers = _numbers(state).sleep
    return numbers.hourly + might(state.sheet) + (numbers.streak if hour > 1 else 0)


def _difficulty(state: D6State, value: int, turns_at_limit: int) -> tuple[int, dict[str, Value]]:
    """The FD, and the terms of its sum."""
    numbers = _numbers(state).fatigue
    tier = numbers.tiers[state.gauge(FATIGUE).level(value) - 1]
    counts_turns = value >= numbers.limit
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
