"""The code in the docs. A snippet's name stands after the language on its opening fence."""

import re

from support.shell import ROOT


def snippets(page):
    return re.findall(r"^```\w* ?(.*)\n((?s:.*?))^```$", (ROOT / page).read_text(), re.MULTILINE)


def snippet(place):
    """`place` is a page of docs/ and a name, with a colon between them."""
    page, name = place.split(":")
    return dict(snippets(f"docs/{page}"))[name]


_start, README_PROGRAM, _link, README_CMAKE, *_ = (code for _, code in snippets("README.md"))
README_COMMANDS = _start.splitlines(keepends=True)[0] + _link  # All but `make test`.
