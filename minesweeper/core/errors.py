"""Errors caused by bad input. Each message is one line that a player can act on."""


class MinesweeperError(ValueError):
    """The base of every error that is shown to the player instead of a traceback."""


class BoardError(MinesweeperError):
    """An impossible size, mine count, cell or mode."""


class FormatError(MinesweeperError):
    """A file or text that cannot be read or written."""


class ContradictionError(MinesweeperError):
    """A position that no layout of mines could produce."""


class NoLayoutError(MinesweeperError):
    """No board that logic alone can clear was found."""
