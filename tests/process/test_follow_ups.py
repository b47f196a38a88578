"""A follow-up has no nonce: when its answer is lost, its report must still be posted once."""

from tests.process.standin import Upload

FOLLOW_UP = ("POST", "/webhooks/*")
POST = ("POST", "/channels/*/messages")


async def confirm_a_roster(discord, channel, name):
    """The click is answered by updating its question, so the report is a follow-up."""
    roster = Upload("roster.csv", f"nom,Puissance\n{name},3D\n".encode())
    question = await discord.ask(channel, "perso importer", fichier=roster)
    [message] = question.messages
    return await discord.click(message, next(iter(message.buttons)))


async def test_a_confirmations_report_is_posted_once_whether_or_not_a_failed_try_went_through(
    discord, bot, channel
):
    clicks = []
    for name, status, carried_out in (("Lena", 502, True), ("Omar", 502, False), ("Ines", None, True)):
        discord.rest.fail(*FOLLOW_UP, status, carried_out=carried_out)
        clicks.append(await discord.outcome(await confirm_a_roster(discord, channel, name)))
    assert await bot.stop() == 0
    assert [(len(one.public), one.private) for one in clicks] == [(1, [])] * 3
    assert not any(fault.times for fault in discord.rest.faults) and "ERROR" not in bot.log


async def test_where_the_bot_cannot_check_the_report_is_shown_to_its_author_instead(discord, bot, channel):
    discord.deny(channel, "read_message_history")
    discord.rest.fail(*FOLLOW_UP, 502, carried_out=True)
    click = await discord.outcome(await confirm_a_roster(discord, channel, "Lena"))
    assert await bot.stop() == 0
    [copy] = click.private
    assert len(click.public) == 1 and "pas confirmé" in copy and "Lena" in copy


async def test_a_post_whose_answer_is_lost_is_not_followed_up_as_well(discord, bot, channel, store):
    turns = []
    for times in (1, 2):
        discord.rest.fail(*POST, 503, times=times, carried_out=True)
        async with store.locked():
            turns.append(await discord.send(channel, "tour", duree="1h", age=2))
            await discord.until(lambda: turns[-1].callback)
        await discord.until(lambda: not discord.rest.faults[-1].times and turns[-1].public)
    assert await bot.stop() == 0
    assert [len(one.public) for one in turns] == [1, 1]
