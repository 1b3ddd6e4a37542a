"""What the tests of reading lists share."""

import io
import zipfile

from wordquery_build.config import Recipe
from wordquery_build.languages import code_pages_of
from wordquery_build.lists import read_list
from wordquery_build.lists.files import Source
from wordquery_build.lists.reading import ListOptions


def read(data, name="list.txt", affixes=None, case="fold", fold_accents=False, **options):
    language = options.pop("language", None)
    spelling = Recipe("list", case=case, fold_accents=fold_accents, language=language).spelling()
    options |= {"spelling": spelling, "skip_capitals": case == "skip"}
    options |= {"code_pages": code_pages_of(spelling)}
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
