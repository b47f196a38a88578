"""Any rules file that is accepted can be exported, described and played."""

import random
from contextlib import suppress

import tomlkit
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from bot.files.roster import read_roster, write_template
from bot.files.rules import describe_changes, read_rules, write_rules
from engine.actions import clocks, diet, pause, rolls, rulings, sleep, turns
from engine.character import Character, Food, Situation
from engine.durations import DAY
from engine.errors import Refusal
from engine.notes import of_stats
from engine.play import Play
from engine.readings import readings
from engine.rulesets.registry import RULESETS, load, merge, numbers_of
from engine.rulesets.summary import summary
from engine.traits import Traits
from engine.triggers import Trigger
from tests.files.reading import FRENCH

NUMBERS = [0, 1, 1, 2, 3, 4, 18, 20, 24, 99, 100, 1000]
DURATIONS = ["0min", "1min", "7min", "1h", "5h30", "24h", "3j", "60j"]
AMOUNTS = ["+1", "-1", "+0", "=0", "=1", "+7", "+1d6", "-3d10+2", "+999999"]
WORDS = ["Transi", "Famine", "@faim-1", "@everyone", "**", 'a"b\\', "é" * 40, "=1", "Nom"]


class SeededDice:
    def __init__(self, chance):
        self.chance = chance

    def roll(self, count, sides):
        return [self.chance.randint(1, sides) for _ in range(count)]


def varied(value, chance):
    """Something of the same shape, often at a limit."""
    if isinstance(value, dict):
        return {key: varied(item, chance) if chance.random() < 0.3 else item for key, item in value.items()}
    if isinstance(value, list):
        return [varied(item, chance) for item in value if chance.random() < 0.6]
    if isinstance(value, int):
        return chance.choice(NUMBERS)
    return chance.choice(DURATIONS if value[0].isdigit() else WORDS if value[0] == "@" else [value])


def any_move(book, chance):
    move = {"quand": str(trigger := chance.choice(list(Trigger))), "valeur": chance.choice(AMOUNTS)}
    options = {"situations": [str(chance.choice(list(Situation)))], "moins": chance.choice(book.stats).key}
    options["a_partir_de"] = 1
    if trigger is Trigger.TURN:
        options["tours"] = chance.randint(1, 4)
    elif trigger not in (Trigger.PAUSE, Trigger.ELLIPSE):
        move["duree"] = chance.choice(DURATIONS[1:])
    return move | {key: value for key, value in options.items() if chance.random() < 0.3}


def any_gauge(book, chance):
    low, falling = chance.choice([0, 0, 1]), chance.random() < 0.3
    high = low + chance.choice([1, 5, 100, 99_999])
    levels = sorted(
        {chance.choice([low, high, chance.randint(low, high)]) for _ in range(chance.randint(0, 4))}
    )
    tiers = [
        {
            "seuil": level,
            "mot": chance.choice(WORDS),
            "malus": {chance.choice(book.malus_targets): chance.choice([0, 1, 99])},
            "fatigue": chance.choice(NUMBERS) if book.frame.has_fatigue else 0,
            "alerte": chance.random() < 0.3,
        }
        for level in (levels[::-1] if falling else levels)
    ]
    moves = [any_move(book, chance) for _ in range(chance.randint(0, 5))]
    gauge = {"minimum": low, "maximum": high, "descend": falling, "effets": moves, "paliers": tiers}
    return gauge | ({"depart": chance.choice([low, high])} if chance.random() < 0.3 else {})


def accepted_rules(key, chance):
    """Many changes at once would seldom all be accepted, so keep each one that is."""
    book, numbers = load(key), numbers_of(load(key))
    gauges = [*numbers.pop("jauges"), "froid", "température"]
    edits = [{name: {one: varied(value, chance)}} for name in numbers for one, value in numbers[name].items()]
    edits += [{"jauges": {gauge: any_gauge(book, chance)}} for gauge in gauges]
    edits += [{"jauges": {chance.choice(gauges): {"nom": chance.choice(WORDS)}}}]
    kept = {"regles": key}
    for edit in edits:
        with suppress(Refusal):
            if chance.random() < 0.5 and read_rules(tomlkit.dumps(edit).encode(), key):
                kept = merge(kept, edit)
    return read_rules(tomlkit.dumps(kept).encode(), None)


def commands(ruleset, chance):
    gauge, stat = chance.choice(list(ruleset.gauge_spellings)), chance.choice(ruleset.stats)
    situation, length = chance.choice(list(Situation)), chance.choice([1, 90, DAY])
    return [
        lambda play, who: turns.play_turns(play, who, count=chance.randint(1, 12), situation=situation),
        lambda play, who: turns.play_turns(play, who, count=1, length=length),
        lambda play, who: sleep.sleep(play, who),
        lambda play, who: sleep.sleep(play, who, length=length, bonus=chance.choice([None, -1, 1])),
        lambda play, who: pause.pause(play, who),
        lambda play, who: diet.fast(play, who, length=length, food=chance.choice(list(Food))),
        lambda play, who: diet.fast(play, who, length=length, water=False),
        lambda play, who: diet.eat(play, who),
        lambda play, who: diet.drink(play, who),
        lambda play, who: diet.consume(play, who, "cafe"),
        lambda play, who: clocks.skip_days(play, who, DAY),
        lambda play, who: rulings.adjust_gauge(play, who, gauge, chance.choice(AMOUNTS)),
        lambda play, who: rulings.set_situation(play, who, situation),
        lambda play, who: rolls.roll_test(play, who, stat, None, None),
        lambda play, _: rolls.fire_bursts(play, 80, 1, None),
    ]


@settings(
    derandomize=True, deadline=None, database=None, max_examples=60, suppress_health_check=list(HealthCheck)
)
@given(st.sampled_from(list(RULESETS)), st.integers(0, 2**32))
def test_any_accepted_rules_can_be_exported_described_and_played(key, seed):
    chance = random.Random(seed)
    house = accepted_rules(key, chance)
    ruleset = load(*house)
    assert read_rules(write_rules(ruleset, FRENCH), key) == house
    assert all(len(line) < 500 for line in describe_changes(load(key), ruleset, FRENCH))
    assert read_roster(write_template(ruleset, FRENCH), ruleset).skipped == []
    assert summary(ruleset)

    # The character may come from before the rules changed.
    life = Play(chance.choice([ruleset, load(key)]), SeededDice(chance)).life(Character(id=1, name="Inès"))
    Traits({stat.key: chance.choice([stat.low, stat.high]) for stat in ruleset.stats}).apply(life)
    character = life.result()
    for _ in range(20):
        play = Play(ruleset, SeededDice(chance), by_gm=True)
        with suppress(Refusal):
            play.report(chance.choice(commands(ruleset, chance))(play, [character]))
            # As played: opening the sheet again would clamp it.
            played = play.life(character)
            assert all(
                one.low <= played.value(key) <= one.high for key, one in ruleset.gauges(played.sheet).items()
            )
            character = Character.model_validate(play.life(character).result().model_dump())
        life = Play(ruleset, SeededDice(chance)).life(character)
        assert readings(life)["sleep_needed"] >= 0
        assert all(one.kind for one in [*ruleset.forecast(life), *of_stats(life)])
