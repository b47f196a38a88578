"""Buttons, forms, files and suggestions, through discord.py's own requests."""

from tests.process.standin import PLAYER, Member, Upload


async def test_a_campaign_is_exported_from_a_forum_post_and_imported_on_another_server(discord, bot):
    post = await discord.open_table(channel=discord.new_thread(discord.new_forum()))
    await discord.play(post, "perso creer", nom="Lena", caracs="3D", joueur=Member(PLAYER))
    export = await discord.ask(post, "campagne exporter")
    [file] = export.messages[0].files.items()

    elsewhere = await discord.open_table(server=1, names=())
    await discord.play(elsewhere, "campagne importer", fichier=Upload(*file))
    assert list(await discord.suggest(elsewhere, "etat", "personnages", "Le")) == ["Lena"]


async def test_a_button_still_works_after_a_restart(discord, host, bot, channel, store):
    turn = await discord.play(channel, "tour", duree="1h")
    await bot.stop()
    await host.start()
    await discord.outcome(await discord.click(turn.messages[-1], "Tour suivant"))
    assert await store.minutes_played(channel) == [70]


async def test_a_board_is_posted_and_pinned_only_where_the_bot_may(discord, bot, channel):
    discord.deny(channel, "view_channel")
    assert (await discord.ask(channel, "mj tableau")).refusal
    discord.deny(channel)
    await discord.ask(channel, "mj tableau")
    [board] = channel.pins
    assert "Karl" in board.text
