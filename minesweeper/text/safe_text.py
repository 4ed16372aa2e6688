"""Text from outside is only ever shown as text."""

import unicodedata

# Controls, direction overrides, lone surrogates and line separators.
_UNSAFE = {"Cc", "Cf", "Cs", "Zl", "Zp"}


def printable(text: str) -> str:
    """One line that cannot steer a terminal."""
    return "".join("?" if unicodedata.category(character) in _UNSAFE else character for character in text)
