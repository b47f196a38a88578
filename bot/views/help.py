"""`/aide`: short, by role, for the campaign's rules."""

from bot.locales.catalogue import Catalogue
from bot.locales.markup import join
from bot.views.messages import Message, card
from bot.views.paging import BLANK


def guide(words: Catalogue, ruleset: str | None, *, is_gm: bool, is_admin: bool) -> Message:
    if ruleset is None:
        parts = [words.say("help-no-campaign")]
    else:
        parts = [words.say("help-player", example_word=f"@example-{ruleset}"), words.say(f"help-{ruleset}")]
    parts += [words.say(key) for key, shown in (("help-gm", is_gm), ("help-admin", is_admin)) if shown]
    title = join([words.say("help-title"), words.word(f"@ruleset-{ruleset}") if ruleset else ""])
    return card(f"\n{BLANK}\n".join(parts), title, footer=words.say("help-footer"))
