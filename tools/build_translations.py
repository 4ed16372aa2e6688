"""Bring `assets/translations/*.po` into step with the source, and compile them.

python tools/build_translations.py [CODE ...]    each CODE starts a new language
"""

import sys
from datetime import UTC, datetime
from pathlib import Path

from babel.messages.catalog import Catalog
from babel.messages.extract import extract_from_dir
from babel.messages.mofile import write_mo
from babel.messages.pofile import read_po, write_po

ROOT = Path(__file__).resolve().parent.parent
FOLDER = ROOT / "assets" / "translations"


def source_messages() -> Catalog:
    template = Catalog()
    found = extract_from_dir(ROOT / "minesweeper", comment_tags=["Translators:"], strip_comment_tags=True)
    for file, _line, message, comments, _context in found:
        template.add(message, locations=[(Path(file).as_posix(), None)], auto_comments=comments)
    return template


def read_catalogue(file: Path) -> Catalog:
    with file.open("rb") as text:
        return read_po(text)


def new_catalogue(code: str) -> Catalog:
    unnamed = dict.fromkeys(("msgid_bugs_address", "last_translator", "language_team"), "-")
    comment = "# Translations for Minesweeper."
    return Catalog(
        code,
        header_comment=comment,
        project="Minesweeper",
        version="1",
        revision_date=datetime.now(UTC),
        fuzzy=False,
        **unnamed,
    )


def main() -> None:
    template = source_messages()
    FOLDER.mkdir(exist_ok=True)
    for file in {*FOLDER.glob("*.po"), *(FOLDER / f"{code}.po" for code in sys.argv[1:])}:
        catalogue = read_catalogue(file) if file.exists() else new_catalogue(file.stem)
        catalogue.update(template, no_fuzzy_matching=True, update_creation_date=False)
        with file.open("wb") as text:
            write_po(text, catalogue, width=0, ignore_obsolete=True, include_lineno=False)
        with file.with_suffix(".mo").open("wb") as binary:
            write_mo(binary, catalogue)


if __name__ == "__main__":
    main()
