"""What house rules would make too long is refused before it is played."""

import pytest

from engine.actions.clocks import skip_days
from engine.actions.diet import fast
from engine.actions.turns import play_turns
from engine.durations import parse_duration
from engine.errors import Refusal
from tests.engine.table import DAY, Table

RESTLESS = {"jauges": {"froid": {"effets": [{"quand": "temps", "duree": "1min", "valeur": "+1d6"}]}}}


@pytest.mark.parametrize(("action", "options"), [(fast, {}), (skip_days, {}), (play_turns, {"count": 2})])
def test_too_long_a_span_is_refused_before_any_die_with_one_that_is_accepted(action, options):
    table = Table("veille", RESTLESS, Franck="13")
    with pytest.raises(Refusal, match="too-long-at-once") as caught:
        table.gm(action, length=60 * DAY, dice=[], **options)
    table.gm(action, length=parse_duration(caught.value.details["longest"]), **options)
    assert table["Franck"].clock == 480 + 25 * DAY


def test_the_work_of_hidden_characters_never_gets_the_others_refused():
    table = Table("empire", RESTLESS)
    table.add("Ombre", hidden=True)
    table.add("Zora")
    table.add("Spectre", hidden=True)
    table.add("Lia")
    table.add("Brume", hidden=True)
    table.gm(fast, length=9 * DAY)
    assert table["Zora"].clock == table["Lia"].clock == 480 + 9 * DAY
