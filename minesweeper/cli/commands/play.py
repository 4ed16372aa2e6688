"""`minesweeper` with no command: open the window."""

from minesweeper import __version__
from minesweeper.cli.arguments import Parser, add_board_options, chosen_board
from minesweeper.cli.catalogue import COMMANDS
from minesweeper.cli.window import add_window_options, open_window
from minesweeper.core.setup import Mode
from minesweeper.ui.destinations import Place


def run(arguments: list[str]) -> None:
    listing = "".join(f"\n  {command:<10}{summary}" for command, summary in COMMANDS.items())
    summary = "Play Minesweeper. A size, level, mine count or seed skips the menus."
    parser = Parser("minesweeper", summary, f"commands, each with its own --help:{listing}")
    add_board_options(parser, required=False)
    add_window_options(parser)
    parser.add_argument("--version", action="version", version=f"minesweeper {__version__}")
    options = parser.parse_args(arguments)
    skips_menus = any(
        value is not None for value in (options.size, options.level, options.mines, options.seed)
    )
    board = chosen_board(options) if skips_menus else None

    app = open_window(options, options.mode and Mode(options.mode))
    if board:
        table = app.context.table
        table.new_game(table.setup(*board), options.seed)
        app.manager.go(Place.GAME)
    app.run()
