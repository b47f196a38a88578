"""`launcher.py` on a host whose clock is ahead by the seconds in the file `clock` of its folder."""

import datetime
import runpy
from pathlib import Path
from types import SimpleNamespace

from discord import utils
from discord.ext import tasks


class _Datetimes(type):
    def __instancecheck__(cls, value):
        return isinstance(value, datetime.datetime)


class WrongDatetime(datetime.datetime, metaclass=_Datetimes):
    @classmethod
    def now(cls, tz=None):
        return datetime.datetime.now(tz) + datetime.timedelta(seconds=int(Path("clock").read_text()))


if __name__ == "__main__":
    # The bot and its loops read the time through these two modules.
    utils.datetime = tasks.datetime = SimpleNamespace(**vars(datetime) | {"datetime": WrongDatetime})
    runpy.run_path(str(Path(__file__).with_name("launcher.py")), run_name="__main__")
