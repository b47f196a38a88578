"""The questions that undo asks."""

from bot.locales.catalogue import Catalogue
from bot.services.play.undo import Question
from bot.views.journal import summary
from bot.views.messages import Message, Verb, custom_id
from bot.views.paging import overflowing, question


def undo_question(words: Catalogue, asked: Question, user_id: int) -> Message:
    def lines(words: Catalogue) -> list[str]:
        listed = [f"• {summary(words, seen)}" for seen in asked.dependents]
        if asked.count > len(listed):
            listed.append(words.say("and-more", count=asked.count - len(listed)))
        intro = words.say("undo-question", count=asked.count)
        return [summary(words, asked.target), "", intro, *listed, "", words.say("undo-instead")]

    confirm = custom_id(Verb.UNDO_ALL, user_id, asked.target.entry.number, asked.fingerprint)
    message = overflowing(words, lines, words.say("undo-title"))
    return question(words, message, {"button-undo-all": confirm}, grave=True)
