"""Eating and drinking, or not: `/jeun`, `/manger`, `/boire`, `/consommer`, `/mj vivres`."""

from collections.abc import Sequence
from typing import Any

from engine import durations
from engine.actions.sleep import refuse_player_in_danger
from engine.amounts import Amount
from engine.character import RATION, Activity, Character, Food
from engine.errors import Refusal
from engine.events import Event, fact
from engine.life import Life
from engine.play import Play
from engine.rules import Trigger
from engine.rulesets.extras import Consumables
from engine.stretch import Stretch, living, note_lone_laggard, start_of
from engine.text import pick
from engine.workload import check_span

MOST_RATIONS = 9999


def fast(
    play: Play,
    targets: Sequence[Character],
    *,
    length: int | None = None,
    food: Food = Food.NONE,
    water: bool | None = None,
) -> Event:
    counts_water = play.ruleset.counts_water
    if water is not None and not counts_water:
        raise Refusal("option-not-in-rules", option="eau")
    group = play.group(targets)
    already_parched = counts_water and any(not life.character.water for life in group.leaders)
    parched = already_parched if water is None else not water
    if food is Food.FULL and not parched:
        raise Refusal("fast-lacks-nothing")
    length = durations.check_duration(play.ruleset.numbers.times.fast if length is None else length, low=0)
    start = start_of(group.leaders, Activity.FAST)
    stretch = Stretch(start, start + length)
    if length:
        refuse_player_in_danger(play, group)
        check_span(group.leaders, stretch, Activity.FAST, food=food, water=water)
        note_lone_laggard(group.leaders, stretch, Activity.FAST)

    def go_without(life: Life[Any]) -> None:
        life.feed(food)
        if life.character.food is not food:
            life.note("nothing-to-eat")
        if water is not None:
            life.give_water(water)
        if length:
            with living(life, stretch, Activity.FAST):
                life.live_until(stretch.end, Activity.FAST)

    group.each(go_without)
    lacks = "water" if food is Food.FULL else "both" if parched else "food"
    play.events.append(fact("fast-lasts", lacks=lacks, moved="yes" if length else "no", length_time=length))
    headline = fact("fast" if length else "diet", food=food, length_time=length)
    return stretch.frame(headline) if length else headline


def eat(play: Play, targets: Sequence[Character]) -> Event:
    group = play.group(targets)
    hungry = [life for life in group.leaders if life.character.food is not Food.FULL]
    if not hungry:
        raise Refusal("nobody-fasts")
    if all(life.character.supplies == 0 for life in hungry):
        raise Refusal("no-supplies", name=hungry[0].character.name)

    def have_a_meal(life: Life[Any]) -> None:
        if life.character.food is Food.FULL:
            return
        if life.character.supplies == 0:
            life.note("nothing-to-eat")
            return
        lasted = life.character.food_for
        life.feed(Food.FULL)
        life.note("ate", lasted_time=lasted)
        life.fire(Trigger.MEAL, lasted)

    group.each(have_a_meal)
    return fact("eat")


def drink(play: Play, targets: Sequence[Character]) -> Event:
    if not play.ruleset.counts_water:
        raise Refusal("command-not-in-rules", command="boire")
    group = play.group(targets)
    if all(life.character.water for life in group.leaders):
        raise Refusal("nobody-parched")

    def have_a_drink(life: Life[Any]) -> None:
        if not life.character.water:
            lasted = life.character.water_for
            life.give_water(True)
            life.note("drank", lasted_time=lasted)
            life.fire(Trigger.DRINK, lasted)

    group.each(have_a_drink)
    return fact("drink")


def consume(play: Play, targets: Sequence[Character], product: str) -> Event:
    ruleset = play.ruleset
    products = ruleset.products
    if not products or not isinstance(ruleset, Consumables):
        raise Refusal("command-not-in-rules", command="consommer")
    key = pick(product, {key: ruleset.synonyms(key) for key in products})
    if key is None:
        raise Refusal("unknown-product", text=product, known_words=list(products.values()))
    play.group(targets).each_conscious(lambda life: ruleset.consume(life, key))
    return fact("consume", product_word=products[key])


def stock(play: Play, targets: Sequence[Character], rations: Amount | None) -> Event:
    """Count the targets' rations; `None` stops counting."""
    if rations and (rations.dice or rations.number > MOST_RATIONS):
        raise Refusal("rations-unreadable", most=MOST_RATIONS)

    def count(life: Life[Any]) -> None:
        ran_out = life.character.supplies == 0
        if rations is None:
            life.stock(None)
            life.note("supplies-untracked")
        else:
            held = (life.character.supplies or 0) if rations.sign else 0
            supplies = held + (rations.sign or 1) * rations.number * RATION
            life.stock(max(0, min(supplies, MOST_RATIONS * RATION)))
        if ran_out and life.character.supplies != 0:
            life.note("may-eat-again")

    play.group(targets).each(count)
    return fact("supplies")
