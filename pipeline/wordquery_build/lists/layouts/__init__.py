"""The layouts that a list may have. `detect` chooses one, whose `read` yields the entries."""

from ..document import Document
from ..reading import ListOptions
from . import (
    android,
    delimited,
    hunspell,
    json_lists,
    lines,
    source_code,
    spaced,
    workbook,
    xml_lists,
    yaml_lists,
)
from .layout import Layout

# A signature, a suffix or a header comes before any guess from the look of the lines.
_DETECTORS = (
    workbook.detect,
    hunspell.detect,
    android.detect,
    source_code.detect_by_suffix,
    yaml_lists.detect,
    xml_lists.detect,
    json_lists.detect,
    source_code.detect_by_content,
    delimited.detect,
    spaced.detect,
)


def detect(document: Document, options: ListOptions) -> Layout:
    for detector in _DETECTORS:
        if layout := detector(document, options):
            return layout
    return lines.detect(document, options)
