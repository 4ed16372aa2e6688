"""Every sentence that a player reads passes through here, whole, so that it can be translated."""

import gettext

# As usual with gettext, the language belongs to the process.
_catalogue = gettext.NullTranslations()


def _(message: str, **values: object) -> str:
    """Translate a message and fill in its `{placeholders}`."""
    return _catalogue.gettext(message).format(**values)


def ngettext(singular: str, plural: str, n: int, **values: object) -> str:
    """Translate a message whose form depends on the count `{n}`."""
    return _catalogue.ngettext(singular, plural, n).format(n=n, **values)


def N_(message: str) -> str:
    """Mark a message in a table; `_` translates it when it is shown."""
    return message
