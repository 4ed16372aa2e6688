"""`minesweeper import`: merge backups and other machines' databases."""

import json
from pathlib import Path

from minesweeper.cli.arguments import command_parser
from minesweeper.cli.stored_data import players_database, warn
from minesweeper.storage.errors import StorageError, UnreadableFile


def run(arguments: list[str]) -> None:
    parser = command_parser("import")
    parser.add_argument(
        "paths", type=Path, nargs="+", metavar="PATH", help="a backup, or another minesweeper.db"
    )
    parser.add_argument("--json", action="store_true", help="print JSON")
    options = parser.parse_args(arguments)
    database = players_database(read_only=False)
    added = known = runs = files_read = 0
    refused: list[dict[str, str]] = []
    for path in options.paths:
        try:
            merged = database.merge_from(path)
        except UnreadableFile as error:
            refused.append({"file": str(path), "reason": str(error)})
            continue
        added, known, files_read = added + merged.added, known + merged.known, files_read + 1
        runs += merged.runs_added
        if merged.damaged:
            refused.append(
                {"file": str(path), "reason": f"{path} has damaged entries, left out: {merged.damaged}"}
            )
    if options.json:
        print(json.dumps({"added": added, "known": known, "refused": refused}))
    elif files_read:
        print(f"Games added: {added}. Already here: {known}." + f" Runs added: {runs}." * bool(runs))
    if not files_read:
        raise StorageError(" ".join(refusal["reason"] for refusal in refused))
    for refusal in refused:
        warn(refusal["reason"])
