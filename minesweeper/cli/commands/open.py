"""`minesweeper open`: a file in the window."""

from minesweeper.cli.arguments import add_file_argument, command_parser
from minesweeper.cli.documents import checked_document
from minesweeper.cli.window import add_window_options, open_window


def run(arguments: list[str]) -> None:
    parser = command_parser("open")
    add_file_argument(parser)
    add_window_options(parser)
    options = parser.parse_args(arguments)
    document = checked_document(options.file)
    app = open_window(options)
    app.context.opener.open(lambda: document)
    app.run()
