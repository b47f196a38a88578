import pytest

from tests.process.launcher import require_loopback


@pytest.mark.parametrize("url", ["https://discord.invalid/api", "http://127.0.0.1.invalid", "127.0.0.1", ""])
def test_only_a_loopback_address_is_accepted(url):
    require_loopback("ws://127.0.0.1:8765/gateway")
    with pytest.raises(SystemExit, match="Not a loopback address"):
        require_loopback(url)
