from pathlib import Path

import pytest

from bot.check import check_file
from bot.locales.catalogue import Language

EXAMPLES = Path(__file__).parents[1] / "examples"


def check(data, ruleset=None, language=Language.FR):
    accepted, lines = check_file(data, ruleset, language)
    return accepted, "\n".join(lines).replace("\u00a0", " ")


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_each_kind_of_file_is_told_apart_whatever_its_encoding(encoding):
    rules = (EXAMPLES / "froid-veille.toml").read_text("utf-8").encode(encoding, "replace")
    accepted, text = check(rules)
    assert accepted and "Veille" in text and "Froid" in text

    accepted, text = check("sep=;\r\nNom;Puissance;Fatigue;Notes\r\nÉloïse;2d+1;65 %;x\r\n".encode(encoding))
    assert accepted and "Éloïse · Puissance 2D+1 · Fatigue 65 %" in text and "Notes" in text


def test_every_fault_of_a_roster_is_printed():
    accepted, text = check(b"nom,puissance,fatigue\nKarl,forte,0\nNadia,2D,140\n")
    assert not accepted and "forte" in text and "140" in text


def test_a_row_without_its_required_stat_can_only_update():
    accepted, text = check(b"nom,CON,VOL\nFranck,,12\n", "veille")
    assert accepted and "sans CON" in text


async def test_an_export_is_summed_up(table):
    data = await (await table.run("gm", "/campagne exporter")).file()
    accepted, text = check(data)
    assert accepted and "Karl" in text and "Nadia" in text
    accepted, text = check(data.replace(b'"format": 1', b'"format": 99'))
    assert not accepted and "plus récente" in text
