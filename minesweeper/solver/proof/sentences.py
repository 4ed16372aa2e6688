"""The words of a proof. Each sentence is whole and has one count at most that bends its grammar."""

from collections.abc import Sequence

from minesweeper.text.i18n import _, in_sequence, ngettext
from minesweeper.text.wording import listing


def safe_title(cells: int) -> str:
    return _("The ticked cell is safe") if cells == 1 else _("The ticked cells are safe")


def mine_title(cells: int) -> str:
    return _("First, find a mine") if cells == 1 else _("First, find some mines")


def discount(a: str, number: int, known: int) -> str:
    return ngettext(
        "{a} shows {number} and already touches {n} known mine.",
        "{a} shows {number} and already touches {n} known mines.",
        known,
        a=a,
        number=number,
    )


def full(a: str, number: int) -> str:
    if number == 1:
        return _("{a} shows 1 and touches just one covered cell, so that cell is a mine.", a=a)
    return ngettext(
        "{a} shows {n} and touches just {n} covered cell, so each is a mine.",
        "{a} shows {n} and touches just {n} covered cells, so each is a mine.",
        number,
        a=a,
    )


def satisfied(a: str, number: int, safe: int) -> list[str]:
    if not number:
        return [_("{a} is a zero: no mine touches it, so all its neighbours are safe.", a=a)]
    return [discount(a, number, number), in_sequence([_("It needs no more."), others_safe(a, safe)])]


def others_safe(a: str, cells: int) -> str:
    if cells == 1:
        return _("So the other cell that {a} touches is safe.", a=a)
    return _("So the other cells that {a} touches are safe.", a=a)


def confined(a: str, need: int, *, more: bool) -> str:
    if more:
        return ngettext(
            "{a} needs {n} more mine, and only the dotted cells can hold it.",
            "{a} needs {n} more mines, and only the dotted cells can hold them.",
            need,
            a=a,
        )
    return ngettext(
        "{a} needs {n} mine, and it must lie in the dotted cells.",
        "{a} needs {n} mines, and they must lie in the dotted cells.",
        need,
        a=a,
    )


def same_need(b: str) -> str:
    return _("{b} touches all the dotted cells too, so they give it all that it needs.", b=b)


def at_most(a: str, b: str, need: int) -> str:
    return ngettext(
        "{a} needs just {n}, so the dotted cells, which it shares with {b}, hold at most {n} mine.",
        "{a} needs just {n}, so the dotted cells, which it shares with {b}, hold at most {n} mines.",
        need,
        a=a,
        b=b,
    )


def overflow(b: str, need: int, own: int) -> str:
    if own == 1:
        return _("{b} needs {need}, which is one more, so its striped cell is a mine.", b=b, need=need)
    return _(
        "{b} needs {need}, which is {extra} more, so all its striped cells are mines.",
        b=b,
        need=need,
        extra=own,
    )


def rest_fills(a: str, b: str) -> str:
    return _("{b} gets the rest from the dotted cells, and that gives {a} all that it needs.", a=a, b=b)


def mines_left(total: int, known: int) -> str:
    if not known:
        return ngettext("The board holds just {n} mine.", "The board holds just {n} mines.", total)
    return ngettext(
        "The board holds {n} mine. Known: {known}. Still to find: {left}.",
        "The board holds {n} mines. Known: {known}. Still to find: {left}.",
        total,
        known=known,
        left=total - known,
    )


def packed(labels: Sequence[str], need: int) -> str:
    if len(labels) == 1:
        return _("{a} alone needs {need}, in the dotted cells.", a=labels[0], need=need)
    return _(
        "{numbers} share no cells, and between them need {need} in the dotted cells.",
        numbers=listing(labels),
        need=need,
    )


def none_elsewhere() -> str:
    return _("No mine is left for any other cell.")


def suppose(*, nested: bool) -> str:
    if nested:
        return _(
            "Nothing more follows yet. So suppose also a mine in the cell that now has the question mark."
        )
    return _("Suppose that the cell with the question mark held a mine.")


def would_follow(labels: Sequence[str], needs: Sequence[int], safe: int, mines: int) -> str:
    """For two numbers, the needs_more one comes first."""
    if len(labels) == 1:
        if safe:
            return _("Then {a} would have all its mines, so its other cells would be safe.", a=labels[0])
        return ngettext(
            "Then {a} would have just {n} cell left for {n} mine, so a mine would be there.",
            "Then {a} would have just {n} cells left for {n} mines, so all would be mines.",
            mines,
            a=labels[0],
        )
    (b, a), (need, allowed) = labels, needs
    if not mines:
        return _(
            "Then {b} would need {need} more in the dotted cells. That is all that {a} needs, "
            "so the other cells of {a} would be safe.",
            a=a,
            b=b,
            need=need,
        )
    text = _(
        "Then {b} would need {need} more, but {a} would allow only {allowed} in the dotted cells. "
        "So every other cell of {b} would be a mine.",
        a=a,
        b=b,
        need=need,
        allowed=allowed,
    )
    return in_sequence([text, _("Every other cell of {a} would be safe.", a=a)]) if safe else text


def breaks(a: str, number: int, *, too_many: bool) -> str:
    if too_many:
        return _("But then {a}, which shows {number}, would touch too many mines.", a=a, number=number)
    return _(
        "But then {a}, which shows {number}, would have too few cells left for its mines.", a=a, number=number
    )


def pair_breaks(b: str, a: str, need: int, allowed: int) -> str:
    return _(
        "But then {b} would need {need} more. {a} would allow only {allowed} in the dotted cells, "
        "and {b} has too few other cells for the rest.",
        a=a,
        b=b,
        need=need,
        allowed=allowed,
    )


def too_many(labels: Sequence[str], need: int, left: int) -> str:
    if not labels:
        return _("But that is more mines than the board holds.")
    return _(
        "But then the dotted cells would need {need} more to satisfy {numbers}, "
        "and the total leaves only {left}.",
        numbers=listing(labels),
        need=need,
        left=left,
    )


def safe_left(covered: int, mines: int) -> str:
    return ngettext(
        "The board has {covered} covered cells and {mines} mines, so just {n} safe cell is left.",
        "The board has {covered} covered cells and {mines} mines, so just {n} safe cells are left.",
        covered - mines,
        covered=covered,
        mines=mines,
    )


def too_few(labels: Sequence[str], safe: int, left: int) -> str:
    if not labels:
        return _("But that is more safe cells than the board has left.")
    return _(
        "But then {safe} of the dotted cells would have to be safe, because of {numbers}, "
        "and the count leaves only {left}.",
        numbers=listing(labels),
        safe=safe,
        left=left,
    )


def rejected(*, nested: bool) -> str:
    if nested:
        return _("So that extra mine is ruled out, and its cell would have to be safe.")
    return _("That cannot be, so the ticked cell holds no mine.")


def every_case(labels: Sequence[str], *, uses_total: bool) -> str:
    """For a refutation with more cases than anyone would read."""
    if uses_total:
        return _(
            "Try each way to satisfy {numbers} from the dotted cells: none of them fits the mine total.",
            numbers=listing(labels),
        )
    return _(
        "Try each way to place mines in the dotted cells: one of {numbers} always gets too many or too few.",
        numbers=listing(labels),
    )
