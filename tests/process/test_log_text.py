async def test_an_unexpected_error_is_logged_without_the_players_text(discord, bot, channel, store):
    await store.run("""UPDATE characters SET document = '{"version": 1, "content": {"name": "Karl"}}'""")
    await store.run("UPDATE campaigns SET revision = revision + 1")
    turn = await discord.send(channel, "tour")
    await discord.until(lambda: turn.private)
    assert await bot.stop() == 0
    assert "ValidationError" in bot.log and "load_character" in bot.log
    assert "Karl" not in bot.log
