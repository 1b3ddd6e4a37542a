"""What the tests of reading lists share."""

import io
import zipfile

from wordquery._base.spelling import Spelling
from wordquery_build.lists import read_list
from wordquery_build.lists.files import Source
from wordquery_build.lists.reading import ListOptions


def read(data, name="list.txt", affixes=None, case="fold", fold_accents=False, **options):
    options |= {"spelling": Spelling(case == "keep", fold_accents), "skip_capitals": case == "skip"}
    beside = None if affixes is None else Source("list.aff", as_bytes(affixes))
    return read_list(Source(name, as_bytes(data), beside), ListOptions(**options))


def as_bytes(data):
    return data.encode() if isinstance(data, str) else data


def zipped(members):
    data = io.BytesIO()
    with zipfile.ZipFile(data, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, text in members.items():
            archive.writestr(zipfile.ZipInfo(name), text, zipfile.ZIP_DEFLATED)
    return data.getvalue()
