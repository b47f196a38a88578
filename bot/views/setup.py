"""Campaigns, servers and exports."""

import discord

from bot.campaign import Server
from bot.files.export.writer import Export
from bot.locales.catalogue import Catalogue
from bot.locales.markup import Markup, join
from bot.services.campaign.setup import Profile
from bot.views.messages import Attachment, Button, Message, Verb, card, custom_id
from bot.views.paging import BLANK


def opened(words: Catalogue, profile: Profile) -> Message:
    example = f"@example-{profile.options.ruleset}"
    text = f"{_profile(words, profile)}\n{BLANK}\n{words.say('opened-next', example_word=example)}"
    message = card(text, _title(words, "opened-title", profile))
    message.buttons = [
        Button(words.say("button-create"), custom_id(Verb.CREATE), discord.ButtonStyle.primary)
    ]
    return message


def options(words: Catalogue, profile: Profile) -> Message:
    return card(_profile(words, profile), _title(words, "profile-title", profile))


def server(words: Catalogue, defaults: Server) -> Message:
    role = Markup(f"<@&{defaults.gm_role_id}>") if defaults.gm_role_id else words.say("server-no-role")
    names = {
        "ruleset_word": f"@ruleset-{defaults.ruleset}",
        "language_word": f"@language-{defaults.language}",
    }
    return card(words.say("server", role=role, **names), words.say("server-title"))


def export(words: Catalogue, written: Export) -> Message:
    cut = words.say("export-cut", count=written.entries_cut) if written.entries_cut else ""
    message = card(join([words.say("export"), cut], "\n"))
    message.attachment = Attachment(written.filename, written.content)
    return message


def _title(words: Catalogue, key: str, profile: Profile) -> str:
    return join([words.say(key), words.literal(profile.options.name or "")])


def _profile(words: Catalogue, profile: Profile) -> str:
    chosen = profile.options
    return words.say(
        "profile",
        ruleset_word=f"@ruleset-{chosen.ruleset}",
        house="yes" if chosen.house_rules.get(chosen.ruleset) else "no",
        gm_users=profile.gms,
        turn_time=chosen.turn_length or chosen.rules.numbers.times.turn,
        language_word=f"@language-{chosen.language}",
        reminder=words.duration(chosen.reminder) if chosen.reminder else "off",
    )
