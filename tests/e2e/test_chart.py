"""`/courbe`."""

import pytest
from matplotlib.figure import Figure

from tests.e2e.gm_tools import STATS, open_table


@pytest.fixture
def draw(server, monkeypatch):
    """Runs `/courbe`, and returns the figure that became its image."""
    figures, save = [], Figure.savefig

    def keep(figure, *args, **options):
        figures.append(figure)
        save(figure, *args, **options)

    async def run(who, line="/courbe"):
        answer = await server.run(who, line)
        assert (await answer.file()).startswith(b"\x89PNG")
        return figures[-1]

    monkeypatch.setattr(Figure, "savefig", keep)
    return run


def curves(figure):
    return [line for line in figure.axes[0].get_lines() if line.get_marker() != "None"]


def points(figure):
    (line,) = curves(figure)
    return [tuple(one) for one in line.get_xydata().tolist()]


def legend(figure):
    return [one.get_text() for one in figure.legends[0].get_texts()][:-1]


@pytest.mark.parametrize(("ruleset", "peak"), [("d6", 100), ("veille", 30), ("empire", 6)])
async def test_it_follows_the_main_gauge_over_game_time_and_shades_the_night(server, draw, ruleset, peak):
    await open_table(server, ruleset)
    await server.run("gm", "/tour duree:30h")
    await server.run("gm", "/dormir duree:12h")
    figure = await draw("alice")
    clocks, values = zip(*points(figure), strict=True)
    assert list(clocks) == sorted(clocks)
    assert (clocks[0], clocks[-1]) == (480, 480 + 42 * 60)
    assert (values[0], max(values), values[-1]) == (0, peak, 0)
    nights = [one for one in figure.axes[0].patches if one.get_hatch()]
    assert nights[-1].get_x() + nights[-1].get_width() == clocks[-1]
    assert len(figure.axes[0].patches) > len(nights)


@pytest.mark.parametrize("ruleset", STATS)
async def test_a_newcomer_is_a_single_point(server, draw, ruleset):
    await open_table(server, ruleset)
    assert set(points(await draw("alice"))) == {(480, 0)}


async def test_odd_names_are_drawn_as_text_and_lines_differ_by_more_than_colour(table, draw):
    names = [r"$\frac{$", "_caché", "東京 🐉", "W" * 40]
    for name in names:
        await table.run("gm", f"/perso creer nom:{name} caracs:2D")
    await table.run("gm", "/perso creer nom:Septième caracs:2D")
    await table.run("gm", "/tour duree:1h")
    figure = await draw("gm")
    assert legend(figure)[:5] == ["Karl", "Nadia", *names[:3]]
    assert len({line.get_marker() for line in curves(figure)}) == 6


async def test_the_line_never_runs_backwards_after_a_clock_is_set_back(table, draw):
    await table.run("gm", "/tour duree:3h")
    await table.run("gm", "/mj horloge heure:9h")
    await table.run("gm", "/tour duree:1h")
    drawn = points(await draw("alice"))
    assert drawn == sorted(drawn)
    assert (drawn[0], drawn[-1]) == ((540, 12), (600, 16))


async def test_undone_actions_and_former_rules_are_left_out(table, draw):
    await table.run("gm", "/tour duree:1h")
    await table.run("gm", "/tour duree:5h")
    await table.run("gm", "/annuler")
    assert max(points(await draw("alice"))) == (540, 4)
    await table.run("gm", "/regles choisir regles:veille")
    assert "CON" in await table.refused("alice", "/courbe")
    await table.run("alice", "/perso modifier personnage:Karl caracs:CON 13")
    await table.run("alice", "/tour")
    drawn = points(await draw("alice"))
    assert (drawn[0], drawn[-1]) == ((540, 0), (600, 1))
