"""One small board in every format: 4 wide and 3 high, with mines at (1, 0) and (3, 2)."""

import struct

LAYOUT = (4, 3, {(1, 0), (3, 2)})
MBF = bytes([4, 3, 0, 2, 1, 0, 3, 2])
HEX = "04 03 00 02 01 00 03 02\n"
MINE = "4x3x2\nH?H0\nHHHH\nHHH?\n"
LINK = "https://example.org/#/board?b=43&m=808\n"
TATHAM = "4x3n2:3,0,u401\n"
# Open, flag, a two-button chord that finds nothing new, open, and a last opening at 2.5 s.
RAWVF = """\
RawVF_Version: Rev6.1
Player: Zoë
Width: 4
Height: 3
Mines: 2
Board:
0*00
0000
000*
Events:
-0.20 lc 4 1 (50 3)
0.00 lr 4 1 (50 3)
number0 4 1
0.30 mv (20 9) ()
0.35 rc (20 9)
0.40 rr (20 9)
0.70 lc (60 20)
0.72 rc (60 20) (lr)
0.71 rr (60 20)
0.80 lr (60 20)
1.50 lc (2 47)
1.55 lr (2 47)
2.40 lc (0 0)
2.50 lr (0 0)
2.50 won
"""
FIGURES = {"width": 4, "height": 3, "mines": 2, "bbbv": 3, "openings": 2, "islands": 1, "zini": 3}
PLAYED = FIGURES | {"solved_bbbv": 3, "time": 2.5, "result": "won", "left": 3, "right": 1, "chord": 1}
# From (3, 0), two 1s fill the 2 between them. That opens a zero, and one number does the rest.
PLAYED |= {"turns": {"one": 1, "two": 0, "more": 1, "total": 0}, "needs_guess": False}
TEXTS = {"hex": HEX, "mine": MINE, "link": LINK, "tatham": TATHAM, "rawvf": RAWVF}


def evf():
    """Version 3, with 20 pixel cells: three left clicks that win in 2.5 s."""
    down, up = 2, 3
    header = bytes([3, 0x80, 0, 3, 4]) + struct.pack(">HBHH", 2, 20, 0, 3) + (2500).to_bytes(3)
    texts = b"".join(text + b"\0" for text in (b"test", b"Zoe", b"", b"", b"1", b"2", b"XX", b""))
    clicks = [(0, 70, 10), (1000, 10, 50), (2500, 10, 10)]
    events = b"".join(
        bytes([code]) + time.to_bytes(3) + struct.pack(">HH", x, y)
        for time, x, y in clicks
        for code in (down, up)
    )
    return header + texts + bytes([0x40, 0x10]) + events + b"\xff"
