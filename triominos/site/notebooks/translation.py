"""Makes a page in another language from the English notebook and its PO file."""

import re
import tomllib
from copy import deepcopy
from io import BytesIO

import yaml
from babel.messages.catalog import Catalog
from babel.messages.pofile import PoFileError, read_po, write_po
from nbformat import NotebookNode, v4

from triominos.site.folders import BuildError
from triominos.site.notebooks.pages import code_cells
from triominos.sources import CONTENTS, EXERCISES
from triominos.words import DEFAULT_LANGUAGE
from triominos.words.prose import COURSE, MENU, po_file, translations

# A translator gets the text of a paragraph, heading or list item, without what marks it as one.
_MARK = r'(?:#+ |- |\d+\. |<a id="[\w-]+"></a>\n?)'
_PARAGRAPH = re.compile(rf"^(?P<marks>{_MARK}*)(?P<text>.+(?:\n(?!{_MARK}).+)*)", re.MULTILINE)

# Babel's own header has dates, which would change with every merge.
_HEADER = """msgid ""
msgstr ""
"Language: {language}\\n"
"Content-Type: text/plain; charset=UTF-8\\n"

"""


def _text_cells(page: NotebookNode) -> list[NotebookNode]:
    return [cell for cell in page.cells if cell.cell_type == "markdown"]


def paragraphs(page: NotebookNode) -> list[str]:
    return [each["text"] for cell in _text_cells(page) for each in _PARAGRAPH.finditer(cell.source)]


def shared_texts() -> dict[str, list[str]]:
    """The English text that is in no notebook, by the name of its PO file."""
    parts = yaml.safe_load(CONTENTS.read_text("utf-8"))["parts"]
    course = []
    for path in sorted(EXERCISES.glob("*.toml")):
        stage = tomllib.loads(path.read_text("utf-8"))
        course += [stage["title"], *(exercise["point"] for exercise in stage["exercise"])]
    return {MENU: [part["caption"] for part in parts if "caption" in part], COURSE: course}


def translated(english: NotebookNode, name: str, language: str) -> NotebookNode:
    """A paragraph with no fresh translation stays English. The outputs are still to be made."""
    page, known = deepcopy(english), translations(name, language)
    for cell in _text_cells(page):
        cell.source = _PARAGRAPH.sub(
            lambda each: each["marks"] + known.get(each["text"], each["text"]), cell.source
        )
    if language != DEFAULT_LANGUAGE and (code := code_cells(page)):
        source = f'from triominos import set_language\n\nset_language("{language}")'
        setting = v4.new_code_cell(source, id="set-language")
        page.cells.insert(page.cells.index(code[0]), setting)
    return page


def merge(texts: list[str], name: str, language: str) -> list[str]:
    """Make a PO file hold these English texts, and give those that need a translator."""
    path = po_file(name, language)
    try:
        catalog = read_po(BytesIO(path.read_bytes() if path.exists() else b""), abort_invalid=True)
    except (PoFileError, ValueError) as error:
        raise BuildError(f"{path} is not a sound PO file: {error}") from error
    template = Catalog()
    for text in texts:
        template.add(text)
    catalog.update(template)
    _write(catalog, language, name)
    known = translations(name, language)
    return [text for text in texts if text not in known]


def _write(catalog: Catalog, language: str, name: str) -> None:
    for message in catalog:
        message.flags &= {"fuzzy"}  # Babel takes "95% interval" for a format string
    entries = BytesIO()
    write_po(entries, catalog, width=0, omit_header=True, ignore_obsolete=True)
    path = po_file(name, language)
    path.parent.mkdir(exist_ok=True)
    path.write_bytes(_HEADER.format(language=language).encode() + entries.getvalue()[:-1])
