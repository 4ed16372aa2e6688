"""Fuzz the readers with atheris, which is not a dependency: `pip install atheris` first.

python tools/fuzz_formats.py CORPUS_FOLDER -max_total_time=120 -timeout=5

Whatever is read must also survive a round trip. RMV and MVF are left out: their library runs in a child
process, where any failure is one error.
"""

import sys

import atheris

with atheris.instrument_imports(include=["minesweeper"]):
    from minesweeper.cli.commands.inspect import describe
    from minesweeper.core.errors import MinesweeperError
    from minesweeper.formats.reading import read_bytes
    from minesweeper.formats.replays import evf_writer, rawvf
    from minesweeper.formats.writing import WRITERS


def try_input(data: bytes) -> None:
    if data.startswith((b"*rmv", b"\x11M")):
        return
    try:
        document = read_bytes(data)
    except MinesweeperError:
        return
    if document.recording:
        before, after = describe(document), describe(read_bytes(rawvf.write(document)))
        assert before | {"player": ""} == after | {"player": ""}
        assert describe(read_bytes(evf_writer.write(document)))["result"] == before["result"]
    for suffix in (".mbf", ".hex", ".mine", ".link") if document.layout else ():
        assert read_bytes(WRITERS[suffix](document)).layout == document.layout


if __name__ == "__main__":
    atheris.Setup(sys.argv, try_input)
    atheris.Fuzz()
