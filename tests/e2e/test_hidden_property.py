"""For any play, all that a player can see is the same with and without hidden characters.

Two campaigns get the same commands. In one, the GM also creates and plays hidden characters.
"""

import re

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.e2e.gm_tools import STATS, edits_of, journal_rows, let_jobs_run, own_posts, pages
from tests.e2e.random_play import (
    PLACES,
    PLAYERS,
    aim,
    aimed_lines,
    fresh_channels,
    fresh_people,
    player_lines,
    shared_server,
    table_lines,
    tries,
)

# Players give these names to characters of their own.
OMBRE, PAUL = "Ombre (secret)", "Paul (secret)"
BUTTONS = ["Tour suivant", "Rattraper éveillé", "Rattraper endormi", "Annuler", "Pourquoi ?"]
PROBES = ["/etat personnages:tous", "/etat personnages:Omb", "/tour personnages:Paule", "/annuler"]
PROBES += [f"/journal personnages:{OMBRE}", "/courbe personnages:Zzz"]
ANYWHERE = PLACES | st.just("lair")


def anonymous(text):
    """Without ids, real times and journal numbers."""
    return re.sub(r"<#\d+>|<t:\d+:\w>|n° \d+|action:\d+", "…", text)


class World:
    """Each step returns what players saw of it."""

    def __init__(self, server, ruleset, *, haunted):
        self.server, self.ruleset, self.haunted = server, ruleset, haunted
        self.reports, self.undoable = [], []

    async def open(self):
        server = self.server
        self.channels = await fresh_channels(server, "thread", "lair")
        await server.run("admin", f"/campagne ouvrir regles:{self.ruleset} mj:@gm")
        await self.secretly(f"/perso creer nom:Ombre caracs:{STATS[self.ruleset]} secret:True")
        await server.run("alice", f"/perso creer nom:Karl caracs:{STATS[self.ruleset]}")
        await server.run("bob", f"/perso creer nom:Nadia caracs:{STATS[self.ruleset]}")
        await self.secretly(f"/perso creer nom:Paul caracs:{STATS[self.ruleset]} secret:True")
        await server.run("gm", "/campagne options rappel:1min")
        await server.run("gm", "/mj tableau")

    def seen(self, who, answer):
        if answer.public:
            self.reports.append(answer)
            if "Annuler" in answer.labels:
                self.undoable.append(answer)
        messages = answer.public if who == "gm" else answer.messages
        colours = [embed.colour for one in messages for embed in one.embeds]
        return anonymous(answer.public_text if who == "gm" else answer.text), colours

    async def command(self, who, line, where):
        return self.seen(who, await self.server.attempt(who, line, where))

    async def aimed(self, line, targets, where, joined):
        if joined and self.haunted and targets:
            targets = f"{OMBRE}, {targets}"
        return await self.command("gm", aim(line, targets), where)

    async def secretly(self, line, where="game", undone=False):
        if self.haunted:
            answer = await self.server.attempt("gm", line, where)
            assert not answer.public
            if undone and "Annuler" in answer.labels:
                assert not (await self.server.click("gm", answer, "Annuler")).public

    async def click(self, who, label, back):
        if label == "Annuler" and who == "gm":
            return await self.undo_latest()
        offering = [one for one in self.reports if label in anonymous(one.public_text).splitlines()]
        if not offering:
            return None
        return self.seen(who, await self.server.click(who, offering[-1 - back % len(offering)], label))

    async def undo_latest(self):
        """An older action could take visible ones along through a hidden character, if the GM confirmed."""
        if not self.undoable:
            return None
        answer = await self.server.click("gm", self.undoable[-1], "Annuler")
        if "Tout annuler" in answer.labels:
            answer = await self.server.click("gm", answer, "Tout annuler")
        if not answer.refused or "déjà annulée" in answer.text:
            self.undoable.pop()
        return self.seen("gm", answer)

    async def suggestions(self, who, where):
        return [
            await self.server.suggest(who, command, "personnages", typed, where)
            for command, typed in (("etat", ""), ("tour", ""), ("journal", "Karl, o"), ("mj jauge", ""))
        ]

    async def posts(self):
        return [
            (where, anonymous(one.text), edits_of(self.server, one))
            for where in self.channels
            for one in own_posts(self.server, where)
        ]

    async def records(self):
        server = self.server
        journal = await server.run("admin", "/journal")
        rows = [[anonymous(cell) for cell in row[2:]] for row in await journal_rows(server, "admin", journal)]
        chart = await server.attempt("admin", "/courbe personnages:Karl")
        image = chart.text if chart.refused else await chart.file()
        reasons = [await self.click("alice", "Pourquoi ?", back) for back in range(3)]
        sheets = await pages(server, "admin", await server.attempt("admin", "/etat"))
        return (
            [anonymous(one) for one in await pages(server, "admin", journal) + sheets],
            rows,
            reasons,
            image,
        )


def steps(ruleset):
    def step(method, *arguments):
        return st.tuples(st.just(method), *arguments)

    gm, flag = st.just("gm"), st.booleans()
    on_hidden = st.builds(aim, aimed_lines(ruleset), st.sampled_from([OMBRE, PAUL, f"{OMBRE}, {PAUL}"]))
    set_aside = [f"/perso {verb} personnage:{PAUL}" for verb in ("absent", "retour", "supprimer")]
    set_aside += [f"/mj scene {verb} personnages:{PAUL}" for verb in ("ouvrir", "fermer")]
    set_aside += [f"/mj horloge heure:1h jour:{day} personnages:{OMBRE}" for day in (1, 3)]
    return st.one_of(
        step("command", PLAYERS, player_lines(ruleset), ANYWHERE),
        step("command", PLAYERS | st.just("admin"), st.sampled_from(PROBES), ANYWHERE),
        step("aimed", aimed_lines(ruleset), st.just(""), PLACES, flag),
        step("aimed", aimed_lines(ruleset), st.sampled_from(["Karl", "Karl, Nadia", "Nadia"]), PLACES, flag),
        step("command", gm, st.sampled_from(["/tour", "/tour", "/mj rappeler"]), PLACES),
        table_lines(ruleset).map(lambda one: ("command", "gm", *one)),
        step("secretly", on_hidden, PLACES, flag),
        step("secretly", st.sampled_from(set_aside), st.just("lair"), flag),
        step("click", gm, st.sampled_from(BUTTONS[:4]), st.integers(0, 1)),
        step("click", PLAYERS, st.sampled_from(BUTTONS), st.integers(0, 2)),
        step("suggestions", PLAYERS, ANYWHERE) | step("wait", st.sampled_from([0, 30])),
    )


async def compare(server, ruleset, face, played):
    async def in_both(method, *arguments):
        views = []
        for world in worlds:
            server.channels = world.channels
            views.append(await getattr(world, method)(*arguments))
        assert views[0] == views[1], (method, arguments)

    server.dice.default = face
    await fresh_people(server)
    worlds = [World(server, ruleset, haunted=haunted) for haunted in (False, True)]
    for world in worlds:
        await world.open()
    for method, *arguments in [*played, ("wait", 60), ("records",)]:
        if method == "wait":
            await let_jobs_run(server, *arguments)
            await in_both("posts")
        else:
            await in_both(method, *arguments)


@pytest.mark.usefixtures("anyio_backend")  # PostgreSQL's fixture is asynchronous.
@pytest.mark.parametrize("ruleset", STATS)
def test_players_see_the_same_with_and_without_hidden_characters(database_url, ruleset):
    @tries(4)
    @given(st.integers(1, 5), st.lists(steps(ruleset), min_size=25, max_size=35))
    def check(face, played):
        call(compare, server, ruleset, face, played)

    with shared_server(database_url) as (server, call):
        check()
