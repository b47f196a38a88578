"""What each key of the rules means: a comment in files, a label in lists of changes."""

from collections.abc import Sequence

from bot.locales.catalogue import Catalogue
from bot.locales.markup import Markup
from engine.rulesets.registry import AnyRuleset


def label(ruleset: AnyRuleset, path: Sequence[str], words: Catalogue) -> Markup | None:
    """`setting-<ruleset>-<path>`, or `setting-<path>` for the keys that all rulesets share."""
    for key in ("-".join(["setting", ruleset.key, *path]), "-".join(["setting", *path])):
        if words.has(key):
            return words.say(key)
    return None
