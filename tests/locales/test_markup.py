import pytest

from bot.locales.catalogue import Language, catalogue
from bot.locales.markup import Markup, escape, join


@pytest.mark.parametrize(
    ("typed", "sent"),
    [
        ("**Karl**", r"\*\*Karl\*\*"),
        ("_Karl_", r"\_Karl\_"),
        ("~~Karl~~", r"\~\~Karl\~\~"),
        ("||Karl||", r"\|\|Karl\|\|"),
        ("`Karl`", r"\`Karl\`"),
        ("Karl\\", "Karl\\\\"),
        ("[Karl](there)", r"\[Karl\](there)"),
        ("https://example.invalid", r"https\://example.invalid"),
        ("@everyone", r"\@everyone"),
        ("<@12>", r"\<\@12\>"),
        (":skull:", r"\:skull:"),
        ("> Karl", r"\> Karl"),
        ("# Karl", r"\# Karl"),
        ("-# Karl", r"\-# Karl"),
        ("- Karl", r"\- Karl"),
        ("1. Karl", r"1\. Karl"),
        ("12. Karl", r"12\. Karl"),
    ],
)
def test_markdown_in_a_users_text_is_escaped(typed, sent):
    assert escape(typed) == sent


@pytest.mark.parametrize(
    "typed", ["Jean-Luc", "Éloïse d’Arc", "Unit #2", "-1d6", "21:30", "1.5", "Dr. No", ""]
)
def test_ordinary_text_is_left_alone(typed):
    assert escape(typed) == typed


def test_text_is_escaped_once_only():
    assert escape(escape("*")) == r"\*"


def test_joining_skips_empty_parts_and_gives_text_ready_to_send():
    assert escape(join(["**a**", "", "b"])) == "**a** · b"


@pytest.mark.parametrize(
    ("markdown", "value", "shown"),
    [(True, "*b*", r"\*b\*"), (True, Markup("*b*"), "*b*"), (False, "*b*", "*b*")],
)
def test_a_detail_is_escaped_only_for_markdown_and_unless_it_is_ready(markdown, value, shown):
    assert catalogue(Language.EN, markdown=markdown).say("labelled", label="a", value=value) == f"a: {shown}"


def test_a_detail_is_escaped_outside_code_and_shown_as_it_is_inside():
    words = catalogue(Language.EN)
    assert "`max_rise` needs `rise`" in words.say("refusal-rule-key-needs", name="max_rise", needed="rise")
    said = words.say("refusal-duration-needs-unit", text="*a*")
    assert said.startswith("“\\*a\\*”") and "`*a*min`" in said
    assert "\\*" in words.say("refusal-rule-key-needs", name="`*a*", needed="b")
