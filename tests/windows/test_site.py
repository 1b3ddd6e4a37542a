"""`.ci/test-windows` gives Linux's site, and its engine, which Wine cannot compile."""

import shutil
from pathlib import Path

from support import ROOT, files_in, needed, wq
from wordquery import _system


def test_a_site_is_the_same_as_on_linux_and_can_be_replaced():
    exchange = needed(ROOT / "build" / "windows" / "exchange")
    shutil.copytree(exchange / "cache" / "wordquery", _system.cache_folder(), dirs_exist_ok=True)
    site = Path("é site").absolute()
    for title in ("Old", "Слова"):
        done = wq(
            "site", site, "--dict", "plain", "--title", title, "--artifacts", exchange / "linux"
        )
        assert done.returncode == 0, done.stderr
    assert files_in(site) == files_in(exchange / "site")
